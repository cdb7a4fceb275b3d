import os
from itertools import islice
from random import Random

import pytest

from shopcore.errors import CheckError, InputError
from shopcore.formats import to_jsonl
from taskgen import errands
from taskgen.errands import Errand
from taskgen.families import FAMILIES, Family
from taskgen.generate import drafts, generate
from taskgen.model import Holds
from taskgen.stock import Stock
from taskgen.suite import Suite, read_tasks
from tests.small_shop import write_small_shop


def drawn(draw, shop):
    stock = Stock(shop)
    found = (draw(stock, Random(seed)) for seed in range(300))
    return {errand.checks[0].about: set(errand.checks[0].any_of) for errand in found if errand}


def test_the_cheapest_is_the_cheapest_that_can_be_bought(shop):
    right = drawn(errands.cheapest, shop)
    assert right["the cheapest available item from Kettles"] == {"round-kettle-1"}
    assert right["the cheapest available item from Mugs"] == {"tea-mug-1"}
    assert right["the cheapest available item made of steel from Kitchen"] == {"camp-mug-2"}


def test_a_filter_accepts_every_variant_that_meets_it(shop):
    right = drawn(errands.filtered, shop)
    assert right["something made of clay from Mugs"] == {"tea-mug-1", "tea-mug-2", "big-mug-1"}
    assert right["something in red from Kitchen"] == {"tea-mug-1"}


def test_each_family_is_proven_against_its_near_misses(task_file):
    tasks = {task.family: task for task in read_tasks(task_file)}
    assert list(tasks) == ["exact_search", "substitute_search", "browse", "filter", "shipping", "returns", "journey"]
    assert all({"doing_nothing", "extra_item"} <= set(task.certificate.rejected) for task in tasks.values())
    assert {"wrong_quantity", "missed_filter"} <= set(tasks["filter"].certificate.rejected)
    assert "hedged_answer" in tasks["returns"].certificate.rejected
    assert tasks["journey"].horizon == "long"


def test_no_goal_gives_its_answer_away_or_repeats(shop):
    tasks = [task for task, _ in islice(drafts(Stock(shop), "s", shop.folder, 1), 80)]
    assert len({task.goal for task in tasks}) == len(tasks) > 40
    assert not [task.goal for task in tasks if task.answer in task.goal]


def test_another_process_writes_the_same_bytes(cli, shop, task_file):
    again = task_file.with_name("again.jsonl")
    done = cli("tasks", shop.folder, "-o", again, "--count", 7, "--json", env=os.environ | {"PYTHONHASHSEED": "7"})
    assert (done.json["tasks"], done.json["certified"], done.json["rejected"]) == (7, 7, 0)
    assert again.read_bytes() == task_file.read_bytes()


def test_a_shop_with_few_features_still_gets_proven_tasks(tmp_path):
    off = dict.fromkeys(("search", "filters", "sort", "quantity", "breadcrumbs", "returns_policy"), False)
    shop = write_small_shop(tmp_path / "shop", features=off, layout={"menu": "plain", "variant_picker": "swatches"})
    generated = generate([shop], tmp_path, 7, 0)
    assert ({task.family for task in generated.tasks}, generated.rejected) == ({"browse", "shipping", "journey"}, {})


def test_a_task_whose_checks_are_too_loose_is_dropped(shop, monkeypatch):
    def loose(stock, rng):
        errand = errands.named_product(stock, rng)
        anything = Holds(
            about="it", any_of=tuple(o.variant.sku for o in stock.offers), quantity=errand.checks[0].quantity
        )
        return [Errand(errand.wish, (anything,), errand.solution, decoys=errand.decoys)]

    monkeypatch.setitem(FAMILIES, "exact_search", Family(loose, "short", 1))
    generated = generate([shop], shop.folder, 1, 0)
    assert [task.family for task in generated.tasks] == ["substitute_search"]
    assert "accept a near miss" in generated.rejected["corner-shop.exact_search.0.1"]


def test_a_shop_that_cannot_be_used_gets_no_tasks(tmp_path):
    shop = write_small_shop(tmp_path / "shop", features={"shipping_policy": False, "returns_policy": False})
    (shop.folder / "theme/templates/product.html").write_text("<h1>Closed</h1>")
    with pytest.raises(CheckError, match="most tasks fail their proof"):
        generate([shop], tmp_path, 5, 0)


def test_tasks_follow_a_new_theme_and_refuse_new_rules(task_file, tmp_path):
    for name, changes in {"styled": {"design": {"corner_px": 20}}, "changed": {"policies": {"returns": {}}}}.items():
        write_small_shop(tmp_path / name / "shop", **changes)
        (tmp_path / name / "tasks.jsonl").write_text(to_jsonl(read_tasks(task_file)), encoding="utf-8")
    assert len(Suite.open(tmp_path / "styled/tasks.jsonl").stale()) == 7
    with pytest.raises(InputError, match="have changed"):
        Suite.open(tmp_path / "changed/tasks.jsonl")
