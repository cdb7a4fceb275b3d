"""Measures how many seconds a new user waits for each of the first commands.

python -m benchmarks.waits [--quick]
"""

import subprocess
import sys
import time
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.harness import benchmark_parser, shoptwin_command

COMMANDS = (
    "demo -o demo --force",
    "build apparel -o shop --force",
    "tasks shop -o tasks.jsonl --force",
    "run tasks.jsonl --agent oracle -o run --force",
    "run tasks.jsonl --agent oracle --env text -o run --force",
    "chat shop --agent session -o talks --force",
)


def median_seconds(command, folder, repeats):
    """Run the command several times in the folder, by the wall clock."""
    times_s = []
    for _ in range(repeats):
        started = time.monotonic()
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        times_s.append(time.monotonic() - started)
    return median(times_s)


def main():
    """Print the seconds of `--help`, and of each command in turn."""
    parser = benchmark_parser(__doc__)
    parser.add_argument("--quick", action="store_true", help="each command once, and not the median of three")
    repeats = 1 if parser.parse_args().quick else 3
    with TemporaryDirectory() as folder:
        bare_python_s = median_seconds([sys.executable, "-c", ""], folder, 5 * repeats)
        help_s = median_seconds(shoptwin_command("--help"), folder, 5 * repeats)
        print(f"{help_s:7.2f}  --help, {help_s / bare_python_s:.0f} times a bare Python", flush=True)
        for line in COMMANDS:
            seconds = median_seconds(shoptwin_command(*line.split()), folder, repeats)
            print(f"{seconds:7.1f}  {line}", flush=True)


if __name__ == "__main__":
    main()
