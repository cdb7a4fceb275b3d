"""Looking after this process."""

import ctypes
import gc
import multiprocessing
import os
import signal
import threading
from contextlib import suppress


def follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does, even if it is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def give_back_memory() -> None:
    """glibc keeps what is freed in small pieces, which the next program to start then cannot have."""
    gc.collect()
    with suppress(OSError, AttributeError, TypeError):
        ctypes.CDLL(None).malloc_trim(0)
