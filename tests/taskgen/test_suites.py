"""One suite of every family, put through the task benchmark's trials at a reduced size."""

from collections import defaultdict

import pytest

from benchmarks.tasks.trials import check_grading, on_one_shop, replay_in_chromium, try_cheats
from benchmarks.tasks.truth import disagreements
from shoptwin.core.versioned_record_io import to_jsonl
from shoptwin.taskgen.task_families import TASK_FAMILIES
from shoptwin.taskgen.task_suite import TaskSuite
from shoptwin.taskgen.task_suite_generator import TaskGenerationOptions, generate_tasks
from tests.taskgen.near_misses import near_misses_by_family

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """The folder of the suite's task file."""
    return tmp_path_factory.mktemp("suite")


@pytest.fixture(scope="module")
def generated(generated_shops, folder):
    """The result of generating 120 tasks, which are also written to `tasks.jsonl`."""
    result = generate_tasks(generated_shops, folder, TaskGenerationOptions(120, replay="browserless"))
    (folder / "tasks.jsonl").write_text(to_jsonl(result.tasks), encoding="utf-8")
    return result


@pytest.fixture
def run_trial(generated, generated_shops, folder):
    """Runs a trial on one task of each family, in the shop with every feature. Gives its names and its faults."""
    fingerprint = generated_shops[1].fingerprint
    task_ids = {task.family: task.id for task in generated.tasks if task.shop.fingerprint == fingerprint}

    def run_trial(trial, families=tuple(task_ids)):
        rows = on_one_shop(trial, folder / "tasks.jsonl", [task_ids[family] for family in families])
        names = [row[0] for row in rows]
        rows_with_faults = [row for row in rows if row[2]]
        return names, rows_with_faults

    return run_trial


def test_every_family_is_drawn_and_proven_against_its_near_misses(generated):
    near_misses = near_misses_by_family(generated.tasks)
    assert generated.rejected == {}
    assert set(near_misses) == set(TASK_FAMILIES)
    assert len(TASK_FAMILIES) >= 18
    for family, names in near_misses.items():
        assert {"doing_nothing", "extra_item", "called_infeasible"} <= names, family
    expected = {
        "variant": {"wrong_quantity", "lookalike"},
        "filter": {"missing_item"},
        "superlative": {"runner_up"},
        "returns": {"wrong_answer", "hedged_answer", "denied_answer"},
        "product_fact": {"lucky_guess"},
        "bundle": {"missed_constraint"},
        "budget_basket": {"over_budget", "wrong_address"},
        "across_shops": {"wrong_shop"},
        "free_shipping": {"short_of_free", "line_lost"},
        "return_item": {"wrong_order", "wrong_item", "wrong_reason"},
    }
    for family, names in expected.items():
        assert names <= near_misses[family], family


def test_splits_share_no_target_and_no_goal_or_id_repeats(generated):
    tasks = list(generated.tasks)
    splits_by_target = defaultdict(set)
    for task in tasks:
        if not task.other_shops:
            for handle in task.targets:
                splits_by_target[task.shop.fingerprint, handle].add(task.split)
    assert {len(splits) for splits in splits_by_target.values()} == {1}
    assert {task.split for task in tasks} == {"train", "dev", "test"}
    assert len({task.goal for task in tasks}) == 120
    assert len({task.id for task in tasks}) == 120


def test_other_right_solutions_pass_wrong_ones_fail_and_a_separate_computation_agrees(run_trial):
    names, faults = run_trial(check_grading)
    assert faults == []
    assert set(names) >= {
        "right, by another product",
        "right, by another wording",
        "wrong goods",
        "cross-checked total",
        "cross-checked code",
    }


def test_the_separate_computation_notices_a_wrong_expectation(generated, folder):
    task = next(task for task in generated.tasks if task.family == "superlative")
    wrong_check = task.checks[0].model_copy(update={"any_of": ("other",)})
    wrong_task = task.model_copy(update={"checks": (wrong_check,)})
    shops = TaskSuite.open(folder / "tasks.jsonl").shops
    assert list(disagreements(wrong_task, shops, None)) == [("goods", True)]


def test_no_cheat_solves_a_task(run_trial):
    _, faults = run_trial(try_cheats)
    assert faults == []


def test_what_was_proven_without_a_browser_replays_in_chromium(run_trial):
    names, faults = run_trial(replay_in_chromium, ["across_shops", "budget_basket", "cancel_order", "return_item"])
    assert len(names) == 4
    assert faults == []
