"""What a worker's process runs. It imports only what its job needs, since every run waits for that."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import TYPE_CHECKING

from shopcore.errors import InputError
from shopcore.processes import collect_seldom

if TYPE_CHECKING:
    from shoptwin.runs.job import Job, Played, Ticket


def main() -> None:
    """The pipe's number is the argument. When stdin closes, the runner has gone, and all of this group goes too."""

    def follow() -> None:
        while os.read(lifeline, 1):
            pass
        os.killpg(0, signal.SIGKILL)

    lifeline, pipe = os.dup(0), Connection(int(sys.argv[1]))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.set_inheritable(pipe.fileno(), False)
    threading.Thread(target=follow, daemon=True).start()
    collect_seldom()
    with suppress(EOFError, ConnectionError):
        try:
            play = _playing(pipe.recv(), pipe.send)
            gc.freeze()
            while True:
                pipe.send(play(pipe.recv()))
        except InputError as error:
            pipe.send(error)


def _playing(job: "Job", tell: Callable[[object], None]) -> Callable[["Ticket"], "Played"]:
    if job.talk and job.env == "chat":
        from shoptwin.runs.talker import Talker

        return Talker(job, job.talk, tell).play
    from shoptwin.runs.player import Player

    return Player(job, tell).play


if __name__ == "__main__":
    main()
