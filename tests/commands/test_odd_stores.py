"""Any survey with products gives a spec, a shop and tasks. `python -m benchmarks.odd_stores` adds the browser."""

from decimal import Decimal

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from benchmarks.odd_stores.surveys import ODDITIES, odd_store, survey_of
from shoptwin.core.seeded_random import seeded_rng
from shoptwin.core.versioned_record_io import to_jsonl
from shoptwin.explorer.survey.store_survey_records import SurveyedPolicies
from shoptwin.pipeline.shop_verification_messages import verification_lines
from shoptwin.pipeline.store_anonymizer import StoreAnonymizer
from shoptwin.sandboxes.shop import Shop
from shoptwin.sandboxes.shop_folder_files import VERIFICATION_FILE
from shoptwin.sitegen.shop_builder import write_shop
from shoptwin.sitegen.verification.verification_report import ShopVerificationFinding, ShopVerificationReport
from shoptwin.specgen.survey_to_spec.store_policy_anonymizer import anonymize_policies
from shoptwin.taskgen.task_suite_generator import TaskGenerationOptions, generate_tasks
from tests.small_shop import write_small_shop

pytestmark = pytest.mark.slow


ONE_OF_EACH_GROUP = st.tuples(*(st.sampled_from(list(group)) for group in ODDITIES.values()))


@settings(max_examples=4, derandomize=True, deadline=None)
@given(ONE_OF_EACH_GROUP)
@example(("one_product", "sold_out", "nothing_works", "tiny", "misread"))
@example(("no_collections", "unknown_currency", "nothing_known"))
def test_an_odd_store_gets_a_shop_and_tasks(tmp_path_factory, oddities):
    anonymizer = StoreAnonymizer([survey_of(odd_store(*oddities))])
    spec = anonymizer.distil().spec
    small_catalog = spec.catalog.model_copy(update={"products": min(spec.catalog.products, 8)})
    folder = tmp_path_factory.mktemp("shop")
    write_shop(spec.model_copy(update={"catalog": small_catalog}), folder, 0, is_leak=anonymizer.identifies)
    generated = generate_tasks([Shop.open(folder)], folder.parent, TaskGenerationOptions(3, replay="browserless"))
    assert generated.tasks
    assert generated.rejected == {}


def test_a_measure_below_its_bounds_is_raised_to_them():
    survey = survey_of(odd_store("one_product", "tiny"))
    design = StoreAnonymizer([survey]).distil().spec.design
    assert design.font_size_px == 12
    assert design.page_width_px == 800
    assert design.picture_ratio == 0.5


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.fixed_dictionaries(dict.fromkeys(SurveyedPolicies.model_fields, st.none() | st.integers(0, 10**14))))
def test_any_numbers_read_from_policy_pages_give_valid_policies(facts):
    shipping = anonymize_policies(SurveyedPolicies(**facts), Decimal(40), "USD", seeded_rng(0, "policies")).shipping
    assert 1 <= shipping.min_days <= shipping.max_days


FAILED_VERIFICATION = ShopVerificationReport(
    passed=False,
    checks=("policies",),
    findings=(ShopVerificationFinding(check="policies", name="wrong_policy", message="no days"),),
    sampled=10_000,
    fingerprint="",
    look="",
)


def test_a_failed_verdict_ends_with_its_reason(tmp_path):
    assert (
        verification_lines(tmp_path, FAILED_VERIFICATION)[-1]
        == f"{tmp_path} failed verification: policies/wrong_policy: no days"
    )


@pytest.mark.parametrize(
    "words", [("tasks", "shop", "--count", 1, "--browserless"), ("run", "t.jsonl", "--agent", "noop", "--env", "text")]
)
def test_a_command_says_that_its_shop_did_not_verify(cli, tmp_path, words):
    shop = write_small_shop(tmp_path / "shop")
    (shop.folder / VERIFICATION_FILE).write_text(FAILED_VERIFICATION.model_dump_json(), encoding="utf-8")
    tasks = generate_tasks([shop], tmp_path, TaskGenerationOptions(1, replay="browserless")).tasks
    (tmp_path / "t.jsonl").write_text(to_jsonl(tasks), encoding="utf-8")
    done = cli(*words, "-o", "out", "--json", cwd=tmp_path)
    assert "did not pass verification: policies/wrong_policy: no days" in done.err
    assert len(done.json["warnings"]) == 1
