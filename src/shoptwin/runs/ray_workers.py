"""Workers on a Ray cluster. The nodes share no disk: shops and tasks go out to them, and episodes come back."""

import io
import logging
import os
import subprocess
import tarfile
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import ray

from shoptwin.core.atomic_files import write_atomically
from shoptwin.core.errors import InputError
from shoptwin.core.language_models import REPLIES_FILE
from shoptwin.core.output_folders import files_in
from shoptwin.core.process_resources import run_in_background
from shoptwin.core.versioned_record_io import to_jsonl
from shoptwin.runs.episode_records import EpisodeFailure
from shoptwin.runs.episode_worker_protocol import EpisodeRequest, EpisodeResult, EpisodeWorkerConfig
from shoptwin.runs.local_episode_worker import LocalEpisodeWorker
from shoptwin.sandboxes.shop_folder_files import shop_files
from shoptwin.taskgen.task_model import ShoppingTask
from shoptwin.taskgen.task_suite import TaskSuite

_CONNECT_TIMEOUT_S = 30
_READY_TIMEOUT_S = 0.5
_ARCHIVED_TASKS_FILE = "tasks.jsonl"


@contextmanager
def open_ray_workers(
    address: str, config: EpisodeWorkerConfig, suite: TaskSuite, tasks: Sequence[ShoppingTask], count: int | None
) -> Iterator[list["RayWorker"]]:
    """Connect to the cluster, upload the run's files, and give `count` workers: by default one for each core."""
    _connect(address)
    try:
        fingerprints: set[str] = set()
        for task in tasks:
            fingerprints.update(link.fingerprint for link in task.shops)
        files = {}
        shops_on_node = []
        for number, fingerprint in enumerate(sorted(fingerprints)):
            name = f"shop-{number}"
            folder = suite.shops[fingerprint].folder
            shops_on_node.append(Path(name))
            for file in shop_files(folder):
                files[f"{name}/{file}"] = folder / file
        files |= _agent_files(config)
        archive_ref = ray.put(_tar_archive(files, to_jsonl(tasks).encode()))

        node_config = replace(config, tasks=Path(_ARCHIVED_TASKS_FILE), shops=tuple(shops_on_node), sources=())
        if not count:
            count = max(1, int(ray.cluster_resources().get("CPU", 1)))
        yield [RayWorker(node_config, archive_ref) for _ in range(count)]
    finally:
        ray.shutdown()


class RayWorker:
    """A worker on whichever node has a core free. If that node is lost, it looks for another."""

    def __init__(self, config: EpisodeWorkerConfig, archive_ref: Any) -> None:
        """`archive_ref` is Ray's reference to the archive of the run's files."""
        self._config = config
        self._archive_ref = archive_ref
        self._actor: Any = None
        self._unpacked_ref: Any = None

    def ready(self) -> bool:
        """Whether an actor has a core and has unpacked the files. It starts an actor if there is none."""
        if self._actor is None:
            self._actor = ray.remote(_RayWorkerActor).options(num_cpus=1, scheduling_strategy="SPREAD").remote()
            self._unpacked_ref = self._actor.unpack.remote(self._config, self._archive_ref)
        try:
            return bool(ray.get(self._unpacked_ref, timeout=_READY_TIMEOUT_S))
        except ray.exceptions.GetTimeoutError:
            return False
        except ray.exceptions.RayTaskError as error:
            raise InputError(f"a node cannot take the run: {error.cause}") from error
        except ray.exceptions.RayError as error:
            if "No module named" in str(error):
                raise InputError("a node cannot take the run; install the same Shoptwin on every node") from error
            self._actor = None
            return False

    def play(self, request: EpisodeRequest) -> EpisodeResult:
        """Play one episode on the node. The log of the model's replies travels there and back."""
        reply_log = request.replies
        earlier_replies = b""
        if reply_log and reply_log.is_file():
            earlier_replies = reply_log.read_bytes()
        try:
            returned: tuple[EpisodeResult, bytes] = ray.get(self._actor.play.remote(request, earlier_replies))
        except ray.exceptions.RayTaskError as error:
            raise InputError(f"on a node: {error.cause}") from error
        except ray.exceptions.RayError as error:
            self._actor = None
            message = f"its node or process was lost ({type(error).__name__})"
            return request.failed(EpisodeFailure(cause="worker", message=message))
        result, replies = returned
        if reply_log and replies:
            write_atomically(reply_log, replies)
        return result

    def close(self) -> None:
        """Kill the actor, which frees its core."""
        if self._actor is not None:
            ray.kill(self._actor)


class _RayWorkerActor:
    """The part of a `RayWorker` that runs on the node: a `LocalEpisodeWorker` in a temporary folder."""

    def unpack(self, config: EpisodeWorkerConfig, archive: bytes) -> bool:
        """Extract the run's files, and make the worker that plays from them."""
        folder = Path(tempfile.mkdtemp(prefix="shoptwin-"))
        self._cleanup_process = _remove_after_this_process(folder)
        with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
            # Python has filters from 3.11.4, and Debian 12 has 3.11.2.
            tar.extraction_filter = getattr(tarfile, "data_filter", None)
            tar.extractall(folder)
        self._worker = LocalEpisodeWorker(replace(config, agent_folder=folder))
        self._reply_log = folder / REPLIES_FILE
        return True

    def play(self, request: EpisodeRequest, replies: bytes) -> tuple[EpisodeResult, bytes]:
        """Play one episode, given the log of the model's replies so far. Returns the log as it then is, too."""
        self._reply_log.write_bytes(replies)
        result = self._worker.play(replace(request, replies=self._reply_log))
        return result, self._reply_log.read_bytes()


def _connect(address: str) -> None:
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    try:
        # Ray goes on trying an address that does not answer for many minutes.
        connecting = run_in_background(
            lambda: ray.init(address, logging_level=logging.ERROR, log_to_driver=False), "ray"
        )
        connecting.result(_CONNECT_TIMEOUT_S)
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(f"cannot reach a Ray cluster at {address}: {str(error) or 'no answer'}") from error


def _remove_after_this_process(folder: Path) -> object:
    """Start a shell that deletes the folder when its input closes. Ray kills an actor without notice."""
    command = ["sh", "-c", 'cat; rm -rf "$0"', str(folder)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, start_new_session=True)


def _agent_files(config: EpisodeWorkerConfig) -> dict[str, Path]:
    """The package and the imported modules of a user's agent that lie in the current folder, by relative path.

    Hidden files, such as `.env`, are left out.
    """
    files = {}
    if ":" in config.agent.name and not config.agent.pickled:
        package = config.agent.name.partition(":")[0].partition(".")[0]
        names = [f"{package}.py"]
        names += [f"{package}/{name}" for name in files_in(config.agent_folder / package)]
        for name in names:
            if "/." not in name and (config.agent_folder / name).exists():
                files[name] = config.agent_folder / name
    for source in config.sources:
        if source.path.is_relative_to(config.agent_folder):
            files[source.path.relative_to(config.agent_folder).as_posix()] = source.path
    return files


def _tar_archive(files: dict[str, Path], tasks_jsonl: bytes) -> bytes:
    output = io.BytesIO()
    with tarfile.open(fileobj=output, mode="w", dereference=True) as tar:
        for name, path in files.items():
            tar.add(path, name)
        entry = tarfile.TarInfo(_ARCHIVED_TASKS_FILE)
        entry.size = len(tasks_jsonl)
        tar.addfile(entry, io.BytesIO(tasks_jsonl))
    return output.getvalue()
