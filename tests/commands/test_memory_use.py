"""What stays in memory, counted in objects. The garbage collector is off, so nothing here waits for it."""

import gc
import weakref
from contextlib import contextmanager

import pytest

import shoptwin
from shoptwin.browser.browserless import browserless_tab
from shoptwin.browser.browserless.browserless_page import BrowserlessPage
from shoptwin.browser.browserless.dom_view_cache import DomViewCache
from shoptwin.browser.browserless.http_session import BrowserlessPageResponse
from shoptwin.browser.page_model.dom_node import DomNode
from shoptwin.core.byte_cache import SizeLimitedCache
from shoptwin.core.errors import InputError
from shoptwin.envs.text_env import browserless_window
from shoptwin.evaluation.report.run_html_report import write_report
from shoptwin.runs import episode_scheduler
from shoptwin.runs.episode_records import EpisodeTrace
from shoptwin.runs.episode_worker_protocol import EpisodeResult
from shoptwin.runs.run_folder import open_run_folder
from shoptwin.runs.run_records import RunSettings, StoredRun
from shoptwin.sandboxes.catalog import catalog_reader
from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.sandboxes.shop import Shop
from shoptwin.taskgen.product_interning import intern_product_values
from shoptwin.taskgen.solution_replay import SolutionReplayer
from shoptwin.taskgen.task_grading import Verdict
from shoptwin.taskgen.task_model import ShoppingTask
from shoptwin.taskgen.task_suite import TaskSuite, read_tasks
from shoptwin.taskgen.task_suite_generator import TaskGenerationOptions, generate_tasks


@contextmanager
def counting_objects():
    """Yields a function that counts the live objects of a class which were made within the block."""
    gc.disable()
    gc.freeze()
    try:
        yield lambda cls: sum(type(instance) is cls for instance in gc.get_objects())
    finally:
        gc.unfreeze()
        gc.enable()


def page_of(name, items):
    """A page with a `<details>` and so many paragraphs."""
    html = f"<details><summary>More</summary></details>{'<p>Mug</p>' * items}"
    return BrowserlessPage(BrowserlessPageResponse(f"http://shop.test/{name}", 200, html), str)


def count_nodes(step_result):
    """The number of nodes on the page that a `step` or a `reset` returned."""
    return len(step_result[0]["view"].nodes)


def test_fewer_large_pages_are_kept_than_small_ones():
    kept = {}
    for items in (10, 100):
        views = DomViewCache(1_000_000)
        seen = [weakref.ref(views.view_of(page_of(number, items))) for number in range(20)]
        views.free_dropped()
        kept[items] = sum(view() is not None for view in seen)
    assert kept == {10: 20, 100: 3}


def test_one_page_that_keeps_changing_stays_within_the_limit_and_keeps_its_refs():
    views = DomViewCache(1_000_000)
    page = page_of("folds", 100)
    seen = []
    refs = set()
    for _ in range(20):
        page.toggle(page.tree.css_first("details"))
        seen.append(weakref.ref(views.view_of(page)))
        refs.add(views.view_of(page).body.ref)
    views.free_dropped()
    assert sum(view() is not None for view in seen) == 3
    assert len(refs) == 1


def test_a_dropped_view_can_be_read_until_it_is_freed():
    views = DomViewCache(0)
    first = views.view_of(page_of("first", 2))
    views.view_of(page_of("second", 1))
    assert first.body.text == "More Mug Mug"


def test_the_pages_of_earlier_replays_are_freed(shop, task_file, monkeypatch):
    monkeypatch.setattr(browserless_tab, "_VIEWS_BYTES", 0)
    with SolutionReplayer([shop]) as replayer, counting_objects() as alive:
        faults = [replayer.replay(task, "browserless").fault for task in read_tasks(task_file)[:3]]
        replayer.browserless_tab.free_old_views()
        assert faults == [None, None, None]
        assert alive(DomNode) == len(replayer.browserless_tab.view().nodes)


def test_the_pages_of_earlier_text_episodes_are_freed(task_file, monkeypatch):
    monkeypatch.setattr(browserless_window, "_VIEWS_BYTES", 0)
    with shoptwin.make(task_file, "text", observations=["axtree_txt", "view"]) as env, counting_objects() as alive:
        for _ in range(4):
            env.reset()
            env.step("goto('/cart')")
            # An observation that was kept in a variable would keep its page alive.
            last_page_nodes = count_nodes(env.step("goto('/search?q=a')"))
        first_page_nodes = count_nodes(env.reset())
        assert alive(BrowserlessPage) == 1
        assert alive(DomNode) == last_page_nodes + first_page_nodes


def test_all_catalogs_share_one_limit_on_products(shop, monkeypatch):
    monkeypatch.setattr(catalog_reader, "_PRODUCTS", SizeLimitedCache(20_000))
    catalogs = [Shop.open(shop.folder).catalog for _ in range(3)]
    skus = [product.variants[0].sku for product in shop.catalog.products()]
    with counting_objects() as alive:
        found = 0
        for catalog in catalogs:
            found += sum(catalog.variant(sku) is not None for sku in skus)
        assert found == 24
        # No product is smaller than 2,000 bytes.
        assert 0 < alive(Product) <= 10


def test_products_with_shared_values_are_equal_and_repeat_no_options(shop):
    products = list(intern_product_values(shop.catalog.products()))
    options = []
    for product in products:
        options += [variant.options for variant in product.variants]
    assert products == list(shop.catalog.products())
    assert len(set(map(id, options))) == len(set(map(repr, options)))


def test_written_tasks_are_not_held_as_objects(shop, tmp_path):
    with counting_objects() as alive:
        generated = generate_tasks([shop], tmp_path, TaskGenerationOptions(3, replay="browserless"))
        gc.collect()
        assert len(generated.tasks) == 3
        assert alive(ShoppingTask) == 0


def test_an_environment_holds_only_the_task_that_it_plays(task_file):
    with counting_objects() as alive, shoptwin.make(task_file, "tools") as env:
        for task in env.task_ids:
            env.reset(options={"task": task})
        assert alive(ShoppingTask) == 1


class AlwaysSolvingWorker:
    """A worker that plays nothing, and says that the episode was solved."""

    def ready(self):
        """It needs no start."""
        return True

    def play(self, request):
        """A solved episode with no steps."""
        verdict = Verdict(success=True, score=1, checks=())
        trace = EpisodeTrace(task=request.task, repeat=request.repeat, seed=0, verdict=verdict, seconds=1)
        return EpisodeResult(trace, {})

    def close(self):
        """It holds nothing."""


def play_fake_run(task_file, folder):
    """A run of every task twice, by an `AlwaysSolvingWorker`."""
    settings = RunSettings(agent="noop", env="text", repeats=2, max_steps=None, tasks="", looks={})
    with open_run_folder(folder, settings, TaskSuite.open(task_file).select(), force=False) as run:
        return episode_scheduler.run_remaining_episodes(run, [AlwaysSolvingWorker()], episode_scheduler.RunBudget())


def test_a_run_holds_no_trace_or_task_once_played_opened_regraded_and_reported(task_file, tmp_path):
    with counting_objects() as alive:
        runs = [play_fake_run(task_file, tmp_path / "run"), StoredRun.open(tmp_path / "run")]
        runs.append(runs[1].regraded(lambda trace: None))
        write_report(runs, tmp_path / "report.html")
        gc.collect()
        assert [len(run.episodes) for run in runs] == [14, 14, 14]
        assert [run.success_rate for run in runs] == [1, 1, 0]
        assert alive(EpisodeTrace) == 0
        assert alive(ShoppingTask) == 0


def test_a_trace_in_another_episodes_folder_is_refused(task_file, tmp_path):
    run = play_fake_run(task_file, tmp_path / "run")
    first, second = (run.folder_of(trace) / "trace.json" for trace in run.traces[:2])
    second.write_bytes(first.read_bytes())
    with pytest.raises(InputError, match="is of another episode"):
        StoredRun.open(run.folder)
