"""Measures the peak memory of each process of the real commands, at N and at 10 N tasks or episodes.

    python -m benchmarks.memory [SHOP…] [--count N] [--parts PART…] [--agent AGENT] [--workers N] [--quick]

With no shops it takes those of `benchmarks.envs`. A peak is Linux's VmHWM, read ten times a second.
It exits with 1 if a process passes 700 MB, or takes more than 1.5 times as much at 10 N.
"""

import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.envs.suites import varied_suite
from benchmarks.harness import benchmark_parser, results_folder, shoptwin_command
from shoptwin.taskgen.task_suite import TaskSuite

PARTS = ("tasks", "text", "grade", "report", "make", "tools", "chat")
MAX_MB = 700
MAX_RATIO = 1.5
_RANDOM_CLICKS_PROGRAM = """
import random, sys
import shoptwin

rng = random.Random(0)
with shoptwin.make(sys.argv[1], env="text") as env:
    for _ in range(int(sys.argv[2])):
        observation, _ = env.reset()
        for _ in range(4):
            links = [node for node in observation["axtree_object"]["nodes"] if node["role"]["value"] == "link"]
            bid = rng.choice(links)["browsergym_id"] if links else "0"
            observation, *_ = env.step(f"click({bid!r})")
"""


@dataclass(frozen=True)
class CommandUsage:
    """What one command took."""

    peak_mb: dict[str, float]
    """Of the command's own process as `parent`, and of its largest worker as `worker`."""
    cpu_s: float
    """Of all its processes together."""


def command_for(part, shops, count, folder, options):
    """The command line of one part. `grade` and `report` read the run that `text` wrote."""
    tasks = folder / "tasks.jsonl"
    workers = ["--workers", options.workers]
    if part == "make":
        return [sys.executable, "-c", _RANDOM_CLICKS_PROGRAM, tasks, str(count)]
    if part == "tasks":
        return shoptwin_command("tasks", *shops, "--browserless", "--count", count, *workers, "-o", tasks)
    if part == "chat":
        return shoptwin_command("chat", shops[0], "--agent", "session", "--count", count, *workers, "-o", folder / part)
    if part in ("grade", "report"):
        return shoptwin_command(part, folder / "text")
    return shoptwin_command("run", tasks, "--env", part, "--agent", options.agent, *workers, "-o", folder / part)


def measure(command, log):
    """Run the command with its output in the file `log`, and return its `CommandUsage`."""
    peak_mb_by_pid = {}
    cpu_s_by_pid = {}
    with log.open("w") as output:
        parent = psutil.Popen(command, stdout=output, stderr=subprocess.STDOUT)
        while parent.poll() is None:
            with suppress(psutil.Error, OSError):
                for process in (parent, *parent.children(recursive=True)):
                    peak_mb_by_pid[process.pid] = max(peak_mb_by_pid.get(process.pid, 0), _peak_mb(process.pid))
                    times = process.cpu_times()
                    cpu_s_by_pid[process.pid] = times.user + times.system
            time.sleep(0.1)
    if parent.returncode:
        sys.exit(log.read_text())
    peak_mb = {"parent": peak_mb_by_pid.pop(parent.pid)}
    if peak_mb_by_pid:
        peak_mb["worker"] = max(peak_mb_by_pid.values())
    return CommandUsage(peak_mb, sum(cpu_s_by_pid.values()))


def _peak_mb(pid):
    """The process's VmHWM, or 0 if it has just ended."""
    for line in Path(f"/proc/{pid}/status").read_text().splitlines():
        if line.startswith("VmHWM:"):
            return int(line.split()[1]) * 1024 / 10**6
    return 0


def compare_sizes(part, shops, scratch, options):
    """Run a part at N and at 10 N, and print a row for each kind of process. Returns whether all are within limits."""
    usages = []
    for count in (options.count, 10 * options.count):
        folder = scratch / str(count)
        folder.mkdir(exist_ok=True)
        command = command_for(part, shops, count, folder, options)
        usages.append(measure(command, folder / f"{part}.log"))
        if part == "tasks" and len((folder / "tasks.jsonl").read_bytes().splitlines()) < count:
            sys.exit(f"the shops give fewer than {count:,} tasks; name more shops, or a lower --count")
    small, large = usages
    within_limits = True
    for process, small_mb in small.peak_mb.items():
        large_mb = large.peak_mb[process]
        ratio = large_mb / small_mb
        figures = f"{small_mb:10.0f}{large_mb:10.0f}{ratio:8.2f}{small.cpu_s:10.0f}{large.cpu_s:10.0f}"
        print(f"{part:8}{process:8}{figures}", flush=True)
        if ratio > MAX_RATIO or max(small_mb, large_mb) >= MAX_MB:
            within_limits = False
    return within_limits


def default_shops():
    """The folders of the six shops that `benchmarks.envs` uses, which are written if need be."""
    suite = TaskSuite.open(varied_suite(results_folder("envs")))
    return [shop.folder for shop in suite.shops.values()]


def main():
    """Print a table of the peaks, and exit with 1 if one is past its limit."""
    parser = benchmark_parser(__doc__)
    parser.add_argument("shops", nargs="*", type=Path)
    parser.add_argument("--count", type=int, default=1_000, help="N")
    parser.add_argument("--quick", action="store_const", const=100, dest="count", help="N is 100")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS, help="with those whose output they read")
    parser.add_argument("--agent", default="oracle")
    parser.add_argument("--workers", type=int, default=1)
    options = parser.parse_args()
    shops = options.shops or default_shops()
    parts = set(options.parts)
    if parts & {"grade", "report"}:
        parts.add("text")
    if parts != {"chat"}:
        parts.add("tasks")
    print(f"N is {options.count:,}. CPU seconds are of the whole command.")
    print(f"{'':16}{'MB, N':>10}{'MB, 10 N':>10}{'ratio':>8}{'CPU, N':>10}{'CPU, 10 N':>10}", flush=True)
    with TemporaryDirectory() as scratch:
        within_limits = [compare_sizes(part, shops, Path(scratch), options) for part in PARTS if part in parts]
    sys.exit(not all(within_limits))


if __name__ == "__main__":
    main()
