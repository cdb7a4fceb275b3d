"""Playing every episode that a run still lacks."""

import multiprocessing
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool

from shopcore.errors import CheckError, InputError
from shopcore.formats import read_json, to_jsonl
from shopcore.outputs import staged_folder
from shopcore.progress import Progress, silent
from shoptwin.runs.store import RUN_FILE, TASKS_FILE, Run
from shoptwin.runs.worker import Job, play, prepare_process
from taskgen.model import Task

_ATTEMPTS = 2


def run(job: Job, tasks: Sequence[Task], workers: int, *, force: bool, progress: Progress = silent) -> Run:
    """An episode that ends in an error is played once more."""
    _prepare_folder(job, tasks, force)
    episodes = [(task.id, repeat) for repeat in range(job.settings.repeats) for task in tasks]
    for _ in range(_ATTEMPTS):
        finished = {(trace.task, trace.repeat) for trace in Run.open(job.folder).traces if trace.verdict}
        if waiting := [episode for episode in episodes if episode not in finished]:
            _play_all(job, waiting, workers, len(episodes), progress)
    return Run.open(job.folder)


def _prepare_folder(job: Job, tasks: Sequence[Task], force: bool) -> None:
    if not force and (job.folder / RUN_FILE).is_file():
        earlier = read_json(job.folder / RUN_FILE, type(job.settings))
        if changed := [name for name, value in job.settings if getattr(earlier, name) != value]:
            raise InputError(
                f"{job.folder} holds a run with other {' and '.join(changed)};"
                " choose another output, or pass --force to replace it"
            )
        return
    with staged_folder(job.folder, RUN_FILE, force=force) as folder:
        (folder / RUN_FILE).write_text(job.settings.model_dump_json(indent=2) + "\n", encoding="utf-8")
        (folder / TASKS_FILE).write_text(to_jsonl(list(tasks)), encoding="utf-8")


def _play_all(job: Job, waiting: list[tuple[str, int]], workers: int, total: int, progress: Progress) -> None:
    activity, context = f"Running {job.settings.agent}", multiprocessing.get_context("spawn")
    progress(activity, total - len(waiting), total)
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(min(workers, len(waiting)), context, prepare_process)
    try:
        futures = [pool.submit(play, job, *episode) for episode in waiting]
        for done, future in enumerate(as_completed(futures), total - len(waiting) + 1):
            future.result()
            progress(activity, done, total)
    except BrokenProcessPool as error:
        raise CheckError("a worker was killed; finished episodes are kept, and the same command goes on") from error
    finally:
        # Playwright's driver closes a worker's browsers when the worker goes.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown(cancel_futures=True)
