import json

import httpx
import pytest

from shoptwin.core.errors import CheckFailedError, InputError
from shoptwin.core.stored_formats import to_jsonl
from shoptwin.sandboxes.shop_server import serve_shops
from shoptwin.serving.grading_routes import grading_routes
from shoptwin.taskgen import suite_generator as generating
from shoptwin.taskgen.errands.cart_errands import need_for_variant
from shoptwin.taskgen.suite_generator import TaskGenerationOptions, generate_tasks
from shoptwin.taskgen.task_families import TASK_FAMILIES
from shoptwin.taskgen.task_suite import TaskSuite, read_tasks
from shoptwin.tasks import buy, family
from tests.small_shop import write_small_shop

pytestmark = pytest.mark.slow


def quickly(shops, count, **more):
    return generate_tasks(shops, shops[0].folder.parent, TaskGenerationOptions(count, replay="browserless", **more))


def test_a_certificate_names_its_replay_and_a_task_is_the_same_by_either(shop, task_file):
    proven, quick = read_tasks(task_file), quickly([shop], 20).tasks[:7]
    assert [task.family for task in proven] == list(TASK_FAMILIES)[:7]
    assert {task.certificate.replay for task in proven} == {"browser"} != {task.certificate.replay for task in quick}
    # The fixture has a question on returns of its own choice.
    compared = [(one, other) for one, other in zip(proven, quick, strict=True) if one.family != "returns"]
    assert [one.model_copy(update={"certificate": other.certificate}) for one, other in compared] == [
        other for _, other in compared
    ]


def test_workers_write_what_one_process_does(shop, rival, monkeypatch):
    monkeypatch.setitem(generating._WORTH_WORKERS, "browserless", 1)
    assert quickly([shop, rival], 41, workers=2).tasks == quickly([shop, rival], 41).tasks


def test_a_shop_with_few_features_still_gets_proven_tasks(tmp_path):
    off = dict.fromkeys(("search", "filters", "sort", "quantity", "breadcrumbs", "returns_policy"), False)
    shop = write_small_shop(tmp_path / "shop", features=off, layout={"menu": "plain", "variant_picker": "swatches"})
    generated = quickly([shop], 40)
    families = {task.family for task in generated.tasks}
    assert generated.rejected == {}
    assert {"browse", "journey", "reorder", "deadline"} <= families
    assert families.isdisjoint({"exact_search", "filter", "returns", "best_code", "across_shops"})


def test_a_difficulty_can_be_asked_for(full_shop):
    easy, hard = (quickly([full_shop], 4, levels=[level]).tasks for level in ("easy", "hard"))
    assert [task.difficulty.level for task in (*easy, *hard)] == ["easy"] * 4 + ["hard"] * 4
    assert max(task.difficulty.steps for task in easy) < min(task.difficulty.steps for task in hard)


def test_shops_can_be_split_whole(shop, rival, full_shop):
    tasks = quickly([shop, rival, full_shop], 18, split_by="shop").tasks
    assert sorted(split for _, split in {(t.shop.fingerprint, t.split) for t in tasks}) == ["dev", "test", "train"]
    with pytest.raises(InputError, match="at least two shops"):
        quickly([shop], 1, split_by="shop")


def test_a_task_whose_checks_are_too_loose_is_dropped(shop, monkeypatch):
    @family()
    def exact_search(draw):
        errand = buy(draw, need_for_variant(draw.offers(1)[0]))
        anything = tuple(variant.sku for product in draw.stock.products.values() for variant in product.variants)
        return errand.but(checks=(errand.checks[0].model_copy(update={"any_of": anything}),))

    monkeypatch.setitem(TASK_FAMILIES, "exact_search", exact_search)
    generated = quickly([shop], 1)
    assert [task.family for task in generated.tasks] == ["substitute_search"]
    assert ["accept a near miss" in why for why in generated.rejected.values()] == [True]


@pytest.mark.parametrize(("page", "name"), [("product", "exact_search"), ("topics/returns", "returns")])
def test_a_task_that_the_pages_do_not_bear_out_is_dropped(tmp_path, page, name):
    shop = write_small_shop(tmp_path / "shop")
    (shop.folder / f"theme/templates/{page}.html").write_text("<h1>Closed</h1>")
    with pytest.raises(CheckFailedError, match=r"found no|no page on its way shows"):
        quickly([shop], 5, families=[name])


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
        quickly([shop], 1, families=[name])


def test_an_installed_package_adds_its_family(shop, tmp_path, monkeypatch):
    (tmp_path / "extra-1.dist-info").mkdir()
    (tmp_path / "extra-1.dist-info/METADATA").write_text("Name: extra\nVersion: 1\n")
    (tmp_path / "extra-1.dist-info/entry_points.txt").write_text("[shoptwin.families]\ngift = examples.gifts:gift\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert "gift" in {task.family for task in quickly([shop], 27).tasks}


def test_tasks_follow_a_new_theme_and_refuse_new_rules(task_file, tmp_path):
    for name, changes in {"styled": {"design": {"corner_px": 20}}, "changed": {"policies": {"returns": {}}}}.items():
        write_small_shop(tmp_path / name / "shop", **changes)
        (tmp_path / name / "tasks.jsonl").write_text(to_jsonl(read_tasks(task_file)), encoding="utf-8")
    assert len(TaskSuite.open(tmp_path / "styled/tasks.jsonl").stale()) == 7
    with pytest.raises(InputError, match="have changed"):
        TaskSuite.open(tmp_path / "changed/tasks.jsonl")


def test_an_episode_over_two_shops_is_forked_reset_and_graded_as_one(shop, rival, full_shop, tmp_path):
    tasks = generate_tasks(
        [shop, rival], tmp_path, TaskGenerationOptions(6, families=["across_shops"], replay="browserless")
    ).tasks
    task = next(task for task in tasks if task.checks[0].shop == rival.fingerprint)
    (tmp_path / "tasks.jsonl").write_text(to_jsonl([task]), encoding="utf-8")
    hosting = (suite := TaskSuite.open(tmp_path / "tasks.jsonl", [shop, rival, full_shop])).hosting()
    product, variant = rival.catalog.variant(task.checks[0].any_of[0])
    form = {f"option-{name}": value for name, value in variant.options.items()} | {"quantity": task.checks[0].quantity}
    with (
        serve_shops(hosting, extra_routes=grading_routes(hosting, suite)) as server,
        httpx.Client(base_url=server.control_url, headers={"Authorization": f"Bearer {server.token}"}) as control,
        httpx.Client(base_url=server.url, follow_redirects=True) as browser,
    ):
        episode = control.post("/episodes", json={"task": task.id}).json()
        assert 'href="/rival-shop/"' in browser.get(episode["start_url"]).text
        for name in ("corner-shop", "rival-shop"):
            browser.get(f"/{name}/search", params={"q": task.checks[0].need.type})
        browser.post(f"/rival-shop/products/{product.handle}", data=form)
        assert browser.get("/corner-shop-3/", headers=episode["headers"]).status_code == 410
        fork = control.post(f"/episodes/{episode['id']}/fork").json()
        assert control.post(f"/episodes/{episode['id']}/reset").json()["other_carts"] == {rival.fingerprint: []}
        later = control.post(f"/episodes/{fork['id']}/clock", json={"advance": "P1D"}).json()
        assert later["cart"] == []
        assert later["other_carts"][rival.fingerprint][0]["sku"] == variant.sku
        assert [
            control.post(f"/episodes/{each['id']}/grade", json={}).json()["success"] for each in (episode, fork)
        ] == [False, True]


def test_the_export_has_shopgurus_keys_and_leaves_out_what_needs_a_start(cli, shop, tmp_path):
    tasks = generate_tasks(
        [shop],
        tmp_path,
        TaskGenerationOptions(4, families=["exact_search", "returns", "cart_edit", "infeasible"], replay="browserless"),
    ).tasks
    (tmp_path / "tasks.jsonl").write_text(to_jsonl(tasks), encoding="utf-8")
    done = cli(
        "export", tmp_path / "tasks.jsonl", "-o", tmp_path / "guru.json", "--url", "http://127.0.0.1:9/", "--json"
    )
    first, second, *_ = written = json.loads((tmp_path / "guru.json").read_text(encoding="utf-8"))
    assert done.json["tasks"] == len(written) == 4 - done.json["left_out"] < 4
    assert list(first) == ["id", "type", "url", "intent", "success_criteria"]
    assert first["type"] == "shopping"
    assert second["type"] == "navigation"
    assert first["url"] == "http://127.0.0.1:9/"
    assert first["success_criteria"]["url_contains"] == f"/products/{tasks[0].targets[0]}"
    assert second["success_criteria"]["response_contains"][0] in tasks[1].answer
