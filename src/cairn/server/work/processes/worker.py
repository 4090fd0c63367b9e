"""A worker process: runs the jobs that arrive on its input, one at a time, and ends with it."""

import os
import queue
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from typing import Any, BinaryIO

from numba.core import event

from cairn.core.errors import CairnError, FileError, RecordError
from cairn.core.hurry import hurrying
from cairn.core.io.cache_folders import has_kept
from cairn.core.io.words import language
from cairn.server.work.processes.wire import LENGTH, pack, unpack


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends us
    _lower_priority(int(sys.argv[1]))
    # A bot that prints or reads must not get at the pipes.
    inbox, outbox = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_receive, args=(inbox, jobs), daemon=True).start()
    while True:
        _run(jobs.get(), outbox)


def _lower_priority(niceness: int) -> None:
    if sys.platform != "win32":
        os.nice(niceness)
    elif niceness:
        import ctypes

        idle, below_normal, this_process = 0x40, 0x4000, ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(
            this_process, idle if niceness > 9 else below_normal
        )


def _receive(inbox: BinaryIO, jobs: queue.SimpleQueue[bytes]) -> None:
    while header := inbox.read(LENGTH.size):
        jobs.put(inbox.read(*LENGTH.unpack(header)))
    os._exit(0)  # the server is gone, perhaps killed in mid-job


class _FirstCompile(event.Listener):  # type: ignore[misc]
    def __init__(self, send: Callable[[str, object], None]) -> None:
        self._send, self._has_told = send, False

    def on_start(self, _: Any) -> None:
        if not self._has_told:
            self._has_told = True
            self._send("compiling", None)

    def on_end(self, _: Any) -> None:
        """Numba requires it."""


def _run(content: bytes, outbox: BinaryIO) -> None:
    def send(kind: str, value: object) -> None:
        try:
            outbox.write(pack((kind, value)))
            outbox.flush()
        except BrokenPipeError:
            os._exit(0)

    def answer(kind: str, value: object) -> None:
        if has_kept.is_set():
            send("spent", None)
        send(kind, value)

    try:
        with event.install_listener("numba:compile", _FirstCompile(send)):
            with hurrying():  # a game that is unpickled loads its rules
                job, reports_progress, tag = unpack(content)
            language.set(tag)
            if reports_progress:
                answer("done", job(progress=lambda *progress: send("progress", progress)))
            else:
                answer("done", job())
    except CairnError as error:
        # A record is the client's. Any other file is the host's, and its path is not for clients.
        if isinstance(error, FileError) and not isinstance(error, RecordError):
            answer("failed", str(error))
        else:
            answer("refused", error)
    except Exception:
        answer("failed", traceback.format_exc())


if __name__ == "__main__":
    main()
