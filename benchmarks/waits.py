"""What a new user waits for, in seconds.

python -m benchmarks.waits [--quick]
"""

import argparse
import subprocess
import sys
import time
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.served import SHOPTWIN

WAITS = (
    "demo -o demo --force",
    "build apparel -o shop --force",
    "tasks shop -o tasks.jsonl --force",
    "run tasks.jsonl --agent oracle -o run --force",
    "run tasks.jsonl --agent oracle --env text -o run --force",
    "chat shop --agent session -o talks --force",
)


def seconds(command, folder, times):
    def once():
        started = time.monotonic()
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        return time.monotonic() - started

    return median(once() for _ in range(times))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--quick", action="store_true", help="each command once, and not the median of three")
    times = 1 if parser.parse_args().quick else 3
    with TemporaryDirectory() as folder:
        bare, helped = (
            seconds(each, folder, 5 * times) for each in ([sys.executable, "-c", ""], [*SHOPTWIN, "--help"])
        )
        print(f"{helped:7.2f}  --help, {helped / bare:.0f} times a bare Python", flush=True)
        for words in WAITS:
            print(f"{seconds([*SHOPTWIN, *words.split()], folder, times):7.1f}  {words}", flush=True)


if __name__ == "__main__":
    main()
