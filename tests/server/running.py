"""A real `cairn serve` process on a free loopback port, to start, kill and restart.

with RunningServer(tmp_path) as server:
    httpx.get(server.url + "/healthz")
    server.kill()
    server.start()  # on the same port, with the same data

Imports are most of a start, so it is forked from a process that has done them. One that `is_fresh`,
or has an environment of its own, starts as a user's does.
"""

import multiprocessing
import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Self
from unittest.mock import patch

import psutil

CAIRN = (sys.executable, "-c", "from cairn.cli import main; main()")
PATIENCE = 120.0
_READ_AFTER_IMPORTS = {"CAIRN_PAGE"}


def deputies(server: "RunningServer | psutil.Process") -> list[psutil.Process]:
    """Its further serving processes."""
    found = []
    for child in psutil.Process(server.pid).children():
        with suppress(psutil.NoSuchProcess):  # a zombie too
            if "cairn.server.gateway.deputy" in child.cmdline():
                found.append(child)
    return found


def _serve(arguments: list[str], env: dict[str, str], log: Path) -> None:
    from cairn import cli

    os.environ.clear()
    os.environ.update(env)
    with log.open("ab") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    sys.argv = ["cairn", *arguments]
    cli.main()


class _Fork:
    """As much of a `Popen` as is needed here."""

    def __init__(self, *given: object) -> None:
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.server.preloaded"])
        self._process = context.Process(target=_serve, args=given)
        with patch.dict(os.environ, PYTHONPATH=os.pathsep.join(sys.path)):  # to find that module
            self._process.start()
        self.pid, self.kill = self._process.pid, self._process.kill

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self, seconds: float | None = None) -> int | None:
        self._process.join(seconds)
        return self.poll()


class RunningServer:
    def __init__(
        self,
        folder: Path,
        *flags: str,
        env: Mapping[str, str] | None = None,
        trains: bool = False,
        is_lazy: bool = True,
        is_fresh: bool = False,
    ) -> None:
        """Its data goes in `folder`/data, and all that it prints in `folder`/server.log."""
        folder.mkdir(parents=True, exist_ok=True)
        self.data = folder / "data"
        self.flags = (*flags, *["--no-training"] * (not trains), *["--lazy"] * is_lazy)
        self.port = 0
        self.process: subprocess.Popen[bytes] | _Fork | None = None
        self._env = env or {}
        self._is_fresh = is_fresh or not _READ_AFTER_IMPORTS.issuperset(self._env)
        self._log = folder / "server.log"
        self._log.touch()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def pid(self) -> int:
        assert self.process is not None
        return self.process.pid

    def output(self) -> str:
        """All that it has printed, over all its starts."""
        return self._log.read_text(errors="replace")

    def start(self) -> Self:
        """Returns once it takes connections."""
        assert self.process is None, "it is running already"
        seen = len(self.output())
        where = ("--no-browser", "--port", str(self.port), "--data", str(self.data))
        inherited = {name: value for name, value in os.environ.items() if name != "CAIRN_DATABASE"}
        arguments, env = ["serve", *where, *self.flags], {**inherited, **self._env}
        if self._is_fresh:
            with self._log.open("ab") as log:
                self.process = subprocess.Popen(
                    [*CAIRN, *arguments], stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=env
                )
        else:
            self.process = _Fork(arguments, env, self._log)
        deadline = time.monotonic() + PATIENCE
        while not (found := re.search(r"Cairn is at \S+:(\d+)\n", self.output()[seen:])):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"the server did not start:\n{self.output()[seen:]}")
            time.sleep(0.02)
        self.port = int(found[1])
        return self

    def kill(self) -> None:
        """As `kill -9` does."""
        if self.process is not None:
            self.process.kill()
            self.process.wait()
            self.process = None

    def stop(self) -> int | None:
        """As Ctrl-C does. Returns its exit status."""
        if self.process is None:
            return None
        os.kill(self.pid, signal.SIGINT)
        try:
            return self.process.wait(30)
        finally:
            self.kill()

    def restart(self) -> Self:
        self.kill()
        return self.start()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.kill()
