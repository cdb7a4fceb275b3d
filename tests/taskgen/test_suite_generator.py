"""Generating a suite: its proofs, its options, families from other packages, and its export."""

import json

import httpx
import pytest

from shoptwin.core.errors import CheckFailedError, InputError
from shoptwin.core.versioned_record_io import to_jsonl
from shoptwin.sandboxes.shop_server import serve_shops
from shoptwin.serving.grading_routes import grading_routes
from shoptwin.taskgen import task_suite_generator
from shoptwin.taskgen.errands.cart_task_errands import need_for_variant
from shoptwin.taskgen.task_families import TASK_FAMILIES
from shoptwin.taskgen.task_suite import TaskSuite, read_tasks
from shoptwin.taskgen.task_suite_generator import TaskGenerationOptions, generate_tasks
from shoptwin.tasks import buy, family
from tests.small_shop import write_small_shop

pytestmark = pytest.mark.slow


def generate(shops, count, **options):
    """Generate tasks without a browser."""
    return generate_tasks(shops, shops[0].folder.parent, TaskGenerationOptions(count, replay="browserless", **options))


def test_a_certificate_names_its_replay_and_a_task_is_the_same_by_either(shop, task_file):
    browser_tasks = read_tasks(task_file)
    browserless_tasks = generate([shop], 10).tasks[:7]
    assert [task.family for task in browser_tasks] == list(TASK_FAMILIES)[:7]
    assert {task.certificate.replay for task in browser_tasks} == {"browser"}
    assert {task.certificate.replay for task in browserless_tasks} == {"browserless"}
    for browser_task, browserless_task in zip(browser_tasks, browserless_tasks, strict=True):
        # The fixture chooses its own question on returns.
        if browser_task.family != "returns":
            assert browser_task.model_copy(update={"certificate": browserless_task.certificate}) == browserless_task


def test_workers_write_what_one_process_does(shop, rival_shop, monkeypatch):
    monkeypatch.setitem(task_suite_generator._MIN_TASKS_FOR_WORKERS, "browserless", 1)
    assert generate([shop, rival_shop], 41, workers=2).tasks == generate([shop, rival_shop], 41).tasks


def test_a_shop_with_few_features_still_gets_proven_tasks(tmp_path):
    off = dict.fromkeys(("search", "filters", "sort", "quantity", "breadcrumbs", "returns_policy"), False)
    shop = write_small_shop(tmp_path / "shop", features=off, layout={"menu": "plain", "variant_picker": "swatches"})
    generated = generate([shop], 40)
    families = {task.family for task in generated.tasks}
    assert generated.rejected == {}
    assert {"browse", "journey", "reorder", "deadline"} <= families
    assert families.isdisjoint({"exact_search", "filter", "returns", "best_code", "across_shops"})


def test_a_difficulty_can_be_asked_for(full_shop):
    easy = [task.difficulty for task in generate([full_shop], 4, levels=["easy"]).tasks]
    hard = [task.difficulty for task in generate([full_shop], 4, levels=["hard"]).tasks]
    assert [difficulty.level for difficulty in easy] == ["easy"] * 4
    assert [difficulty.level for difficulty in hard] == ["hard"] * 4
    assert max(difficulty.steps for difficulty in easy) < min(difficulty.steps for difficulty in hard)


def test_shops_can_be_split_whole(shop, rival_shop, full_shop):
    tasks = generate([shop, rival_shop, full_shop], 18, split_by="shop").tasks
    shops_and_splits = {(task.shop.fingerprint, task.split) for task in tasks}
    assert sorted(split for _, split in shops_and_splits) == ["dev", "test", "train"]
    with pytest.raises(InputError, match="at least two shops"):
        generate([shop], 1, split_by="shop")


def test_a_task_whose_checks_are_too_loose_is_dropped(shop, monkeypatch):
    @family()
    def exact_search(draw):
        [offer] = draw.offers(1)
        errand = buy(draw, need_for_variant(offer))
        all_skus = []
        for product in draw.catalog.products.values():
            all_skus += [variant.sku for variant in product.variants]
        loose_check = errand.checks[0].model_copy(update={"any_of": tuple(all_skus)})
        return errand.but(checks=(loose_check,))

    monkeypatch.setitem(TASK_FAMILIES, "exact_search", exact_search)
    generated = generate([shop], 1)
    assert [task.family for task in generated.tasks] == ["substitute_search"]
    [why] = generated.rejected.values()
    assert "accept a near miss" in why


@pytest.mark.parametrize(("page", "name"), [("product", "exact_search"), ("topics/returns", "returns")])
def test_a_task_that_the_pages_do_not_support_is_dropped(tmp_path, page, name):
    shop = write_small_shop(tmp_path / "shop")
    (shop.folder / f"theme/templates/{page}.html").write_text("<h1>Closed</h1>")
    with pytest.raises(CheckFailedError, match=r"found no|no page on its way shows"):
        generate([shop], 5, families=[name])


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("nothing", "no family"),
        ("own:missing", "cannot load"),
        ("own:plain", "not a family"),
        ("own:broken", "ZeroDivision"),
        ("own:wordy", "must give an errand"),
        ("own:browse", "two families"),
        ("authored", "--model"),
    ],
)
def test_a_bad_family_is_named(shop, tmp_path, monkeypatch, name, cause):
    bodies = {"broken": "1 / 0", "wordy": "'a mug'", "browse": "None"}
    functions = "".join(f"@family()\ndef {name}(draw): return {body}\n" for name, body in bodies.items())
    (tmp_path / "own.py").write_text(f"from shoptwin.tasks import family\ndef plain(draw): pass\n{functions}")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(InputError, match=cause):
        generate([shop], 1, families=[name])


def test_an_installed_package_adds_its_family(shop, tmp_path, monkeypatch):
    (tmp_path / "extra-1.dist-info").mkdir()
    (tmp_path / "extra-1.dist-info/METADATA").write_text("Name: extra\nVersion: 1\n")
    (tmp_path / "extra-1.dist-info/entry_points.txt").write_text("[shoptwin.families]\ngift = examples.gifts:gift\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert "gift" in {task.family for task in generate([shop], 27).tasks}


def test_tasks_follow_a_new_theme_and_refuse_new_rules(task_file, tmp_path):
    write_small_shop(tmp_path / "styled/shop", design={"corner_px": 20})
    write_small_shop(tmp_path / "changed/shop", policies={"returns": {}})
    for name in ("styled", "changed"):
        (tmp_path / name / "tasks.jsonl").write_text(to_jsonl(read_tasks(task_file)), encoding="utf-8")
    assert len(TaskSuite.open(tmp_path / "styled/tasks.jsonl").stale_task_ids()) == 7
    with pytest.raises(InputError, match="have changed"):
        TaskSuite.open(tmp_path / "changed/tasks.jsonl")


def test_an_episode_over_two_shops_is_forked_reset_and_graded_as_one(shop, rival_shop, full_shop, tmp_path):
    options = TaskGenerationOptions(6, families=["across_shops"], replay="browserless")
    tasks = generate_tasks([shop, rival_shop], tmp_path, options).tasks
    task = next(task for task in tasks if task.checks[0].shop == rival_shop.fingerprint)
    (tmp_path / "tasks.jsonl").write_text(to_jsonl([task]), encoding="utf-8")
    suite = TaskSuite.open(tmp_path / "tasks.jsonl", [shop, rival_shop, full_shop])
    host = suite.make_host()
    cart_check = task.checks[0]
    product, variant = rival_shop.catalog.variant(cart_check.any_of[0])
    form = {f"option-{name}": value for name, value in variant.options.items()}
    form["quantity"] = cart_check.quantity
    with (
        serve_shops(host, extra_routes=grading_routes(host, suite)) as server,
        httpx.Client(base_url=server.control_url, headers={"Authorization": f"Bearer {server.token}"}) as control,
        httpx.Client(base_url=server.url, follow_redirects=True) as browser,
    ):
        episode = control.post("/episodes", json={"task": task.id}).json()
        assert 'href="/rival-shop/"' in browser.get(episode["start_url"]).text
        for name in ("corner-shop", "rival-shop"):
            browser.get(f"/{name}/search", params={"q": cart_check.need.type})
        browser.post(f"/rival-shop/products/{product.handle}", data=form)
        # The third shop is served, but is no part of this task.
        assert browser.get("/corner-shop-3/", headers=episode["headers"]).status_code == 410

        fork = control.post(f"/episodes/{episode['id']}/fork").json()
        after_reset = control.post(f"/episodes/{episode['id']}/reset").json()
        assert after_reset["other_carts"] == {rival_shop.fingerprint: []}
        fork_later = control.post(f"/episodes/{fork['id']}/clock", json={"advance": "P1D"}).json()
        assert fork_later["cart"] == []
        assert fork_later["other_carts"][rival_shop.fingerprint][0]["sku"] == variant.sku
        assert control.post(f"/episodes/{episode['id']}/grade", json={}).json()["success"] is False
        assert control.post(f"/episodes/{fork['id']}/grade", json={}).json()["success"] is True


def test_the_export_has_shopgurus_keys_and_leaves_out_what_needs_a_start(cli, shop, tmp_path):
    families = ["exact_search", "returns", "cart_edit", "infeasible"]
    tasks = generate_tasks([shop], tmp_path, TaskGenerationOptions(4, families=families, replay="browserless")).tasks
    (tmp_path / "tasks.jsonl").write_text(to_jsonl(tasks), encoding="utf-8")
    output = tmp_path / "guru.json"
    done = cli("export", tmp_path / "tasks.jsonl", "-o", output, "--url", "http://127.0.0.1:9/", "--json")
    exported = json.loads(output.read_text(encoding="utf-8"))
    assert done.json["tasks"] == len(exported)
    assert done.json["left_out"] == 4 - len(exported)
    assert done.json["left_out"] > 0

    search, question, *_ = exported
    assert list(search) == ["id", "type", "url", "intent", "success_criteria"]
    assert search["type"] == "shopping"
    assert search["url"] == "http://127.0.0.1:9/"
    assert search["success_criteria"]["url_contains"] == f"/products/{tasks[0].targets[0]}"
    assert question["type"] == "navigation"
    assert question["success_criteria"]["response_contains"][0] in tasks[1].answer
