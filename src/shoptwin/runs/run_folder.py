"""Starting, resuming and replacing a run's folder."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from shoptwin.conversations.shopper.shopper_briefs import ShopperBrief
from shoptwin.core.atomic_files import is_shoptwin_report, write_atomically
from shoptwin.core.errors import InputError
from shoptwin.core.language_models import REPLIES_FILE, LanguageModelSettings
from shoptwin.core.lazy_containers import index_by_id
from shoptwin.core.output_folders import OutputFolderKind, delete_files, files_in, move_output
from shoptwin.core.resume_journal import ResumableCommandRequest, changed_settings, resume_in_place
from shoptwin.core.versioned_record_io import read_json, write_jsonl
from shoptwin.rubrics import built_in_rubrics
from shoptwin.runs.episode_records import EpisodeTrace
from shoptwin.runs.run_records import BRIEFS_FILE, OBSERVATIONS_FILE, RUN_FILE, TRACE_FILE, RunSettings, StoredRun
from shoptwin.sandboxes.shop_folder_files import NOTICE_FILE, REDISTRIBUTION_NOTICE
from shoptwin.taskgen.task_model import ShoppingTask
from shoptwin.taskgen.task_suite import TASKS_FILE

_VERSION_1_MODEL_SETTINGS = LanguageModelSettings(max_tokens=2_000)
_NOT_COMPARED_DIRECTLY = {"version", "versions", "sources", "model_settings", "redistributable"}
_NOT_IN_VERSION_1 = {"endpoint", "endpoint_digest", "step_timeout", "episode_timeout"}
_EPISODE_FILE = re.compile(r"episodes/(?P<name>[^/]+\.\d+)/(?P<file>[^/]+)")
"""Matches a path such as "episodes/shop.returns.1.0/trace.json"."""
_SCREENSHOT_FILE = re.compile(r"step-\d+\.jpg")
_TRACE_START = re.compile(r'"task": "(?P<task>[^"]+)",\s+"repeat": (?P<repeat>\d+)')
"""Matches the first keys of a stored trace, which name its episode."""
_RUBRIC_FILE = re.compile(
    rf"(labels|judgement|calibration)-(?P<rubric>[^/.]+)\.(?P<ending>html|json|{re.escape(REPLIES_FILE)})"
)
"""Matches the files of judging and labelling, such as "judgement-general.json"."""
_JUDGEMENT_START = re.compile(r'\{"version":\d+,"rubric":\{"version":\d+,"name":"(?P<rubric>[^"]+)"')
"""Matches the first keys of a stored judgement, which name its rubric."""
_START_BYTES = 500


def _owns(folder: Path, name: str) -> bool:
    """Whether Shoptwin wrote this file of a run's folder, and so may replace or delete it.

    A copy that the user has made under another name is the user's, so a file's name must fit what it holds.
    """
    if match := _EPISODE_FILE.fullmatch(name):
        return _owns_episode_file(folder / "episodes" / match["name"], match["file"])
    if match := _RUBRIC_FILE.fullmatch(name):
        return _owns_rubric_file(folder / name, match["rubric"], match["ending"])
    if name in (TASKS_FILE, BRIEFS_FILE):
        return name == _tasks_file(read_json(folder / RUN_FILE, RunSettings))
    if name == "report.html":
        return is_shoptwin_report(folder / name)
    if name == NOTICE_FILE:
        return _read_start(folder / name) == REDISTRIBUTION_NOTICE
    return name == RUN_FILE


def _owns_episode_file(episode: Path, file: str) -> bool:
    trace = _TRACE_START.search(_read_start(episode / TRACE_FILE))
    if trace and f"{trace['task']}.{trace['repeat']}" != episode.name:
        return False
    return file == REPLIES_FILE or _is_attempt_file(file)


def _owns_rubric_file(path: Path, rubric: str, ending: str) -> bool:
    """Whether the file is ours: its rubric must be a built-in one, or one that the run was judged by."""
    judgement = _JUDGEMENT_START.match(_read_start(path.with_name(f"judgement-{rubric}.json")))
    is_judged = judgement is not None and judgement["rubric"] == rubric
    if ending == "json":
        return is_judged and path.name.startswith("judgement")
    if not is_judged and rubric not in built_in_rubrics():
        return False
    return ending == REPLIES_FILE or is_shoptwin_report(path)


RUN_FOLDER = OutputFolderKind("a run", RUN_FILE, RunSettings, _owns)


@contextmanager
def open_run_folder(
    output: Path, settings: RunSettings, tasks: Sequence[ShoppingTask | ShopperBrief], *, force: bool
) -> Iterator[StoredRun]:
    """Start a run in `output`, or resume the one there. No other process can play it meanwhile.

    A run that is to replace stored episodes lies beside `output` until `move_run_to_output` moves it there.
    """
    if force and (output / "episodes").is_symlink():
        raise InputError(
            f"{output / 'episodes'} is a link, and --force deletes nothing through one; choose another output"
        )
    work = ResumableCommandRequest(
        RUN_FOLDER,
        changes=lambda folder: _changes(read_json(folder / RUN_FILE, RunSettings), settings),
        write_settings=lambda folder: _write_settings_and_tasks(folder, settings, tasks),
        # A run that was stopped before its first episode, as by a wrong --model, has nothing to lose.
        has_progress=_has_episodes,
    )
    with resume_in_place(output, work, force=force) as folder:
        if folder.is_resumed:
            yield _resume(StoredRun.open(folder.path), settings)
        else:
            yield StoredRun(folder.path, settings, index_by_id(tasks), [])


def move_run_to_output(run: StoredRun, output: Path) -> StoredRun:
    """Move a run from beside `output` to there, unless it is unfinished and the earlier run has more episodes."""
    if run.folder == output:
        return run
    is_finished = not run.not_played and len(run.graded) > len(run.errors)
    if not is_finished and len(run.graded) < _count_traces(output):
        return run
    move_output(run.folder, output, RUN_FOLDER, force=True)
    return replace(run, folder=output)


def store_episode(folder: Path, trace: EpisodeTrace, files: dict[str, bytes]) -> None:
    """Write an episode in place of any earlier attempt, of which only the model's replies stay.

    The trace is written last, and marks the episode as finished.
    """
    folder.mkdir(parents=True, exist_ok=True)
    delete_files(folder, [name for name in files_in(folder) if _is_attempt_file(name)])
    for name, content in files.items():
        (folder / name).write_bytes(content)
    _write_trace(folder, trace)


def _is_attempt_file(file: str) -> bool:
    """Whether a file of an episode's folder belongs to one attempt, and so is replaced by the next."""
    return file in (TRACE_FILE, OBSERVATIONS_FILE) or bool(_SCREENSHOT_FILE.fullmatch(file))


def _read_start(path: Path) -> str:
    """The first few hundred characters of a file, or none if it is not there."""
    if not path.is_file():
        return ""
    with path.open("rb") as file:
        return file.read(_START_BYTES).decode(errors="replace")


def _tasks_file(settings: RunSettings) -> str:
    return BRIEFS_FILE if settings.shopper else TASKS_FILE


def _count_traces(folder: Path) -> int:
    return sum(name.endswith(f"/{TRACE_FILE}") for name in RUN_FOLDER.files(folder))


def _has_episodes(folder: Path) -> bool:
    return any(_owns(folder, path.relative_to(folder).as_posix()) for path in folder.glob("episodes/*/*"))


def _write_settings_and_tasks(
    folder: Path, settings: RunSettings, tasks: Sequence[ShoppingTask | ShopperBrief]
) -> None:
    _write_settings(folder, settings)
    with (folder / _tasks_file(settings)).open("wb") as file:
        write_jsonl(file, tasks)


def _resume(earlier: StoredRun, settings: RunSettings) -> StoredRun:
    """Prepare a stored run for more episodes. Those that it has are graded again, so that one grader judges all."""

    def store(trace: EpisodeTrace) -> None:
        _write_trace(earlier.folder_of(trace), _in_current_format(trace))

    run = earlier.regraded(store)
    if earlier.settings.version == settings.version:
        return run
    settings = settings.model_copy(update={"versions": earlier.settings.versions})
    _write_settings(run.folder, settings)
    return replace(run, settings=settings)


def _write_settings(folder: Path, settings: RunSettings) -> None:
    if settings.redistributable is False:
        write_atomically(folder / NOTICE_FILE, REDISTRIBUTION_NOTICE)
    write_atomically(folder / RUN_FILE, settings.model_dump_json(indent=2) + "\n")


def _write_trace(folder: Path, trace: EpisodeTrace) -> None:
    write_atomically(folder / TRACE_FILE, trace.model_dump_json(indent=1) + "\n")


def _in_current_format(graded: EpisodeTrace) -> EpisodeTrace:
    """A graded trace in the newest format. It has no `error`, so all its failures are of earlier attempts."""
    version = EpisodeTrace.model_fields["version"].default
    return graded.model_copy(
        update={"version": version, "retried": tuple(graded.failures), "usage": graded.known_usage}
    )


def _changes(earlier: RunSettings, settings: RunSettings) -> list[str]:
    """The name of each setting that differs and would change a result."""
    skipped = _NOT_COMPARED_DIRECTLY
    earlier_model_settings = earlier.model_settings
    if earlier.version == 1:
        skipped = skipped | _NOT_IN_VERSION_1
        earlier_model_settings = _VERSION_1_MODEL_SETTINGS
    changes = changed_settings(earlier.model_dump(exclude=skipped), settings.model_dump(exclude=skipped))
    if earlier.model and settings.model and earlier_model_settings != settings.model_settings:
        changes.append(f"model settings ({earlier_model_settings})")
    if earlier.agent == settings.agent and earlier.sources != settings.sources:
        changes.append(f"source of the agent ({_describe_source_changes(earlier, settings)})")
    return changes


def _describe_source_changes(earlier: RunSettings, settings: RunSettings) -> str:
    if not earlier.sources:
        return "it was not recorded"
    edited = {module for module, _ in earlier.sources.items() ^ settings.sources.items()}
    return f"{', '.join(sorted(edited))} changed"
