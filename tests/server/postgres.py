"""A real PostgreSQL in a temporary folder, on a free loopback port."""

import itertools
import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg


def programs():
    """The folder of PostgreSQL's programs, which Debian keeps off the PATH; or None."""
    installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = installed[-1] if installed else shutil.which("initdb")
    return Path(found).resolve().parent if found else None


class RunningPostgres:
    def __init__(self):
        # Not in pytest's folder, which is closed to the user that PostgreSQL needs instead of root.
        self._folder = Path(tempfile.mkdtemp(prefix="cairn-postgres-"))
        self._user = "nobody" if os.geteuid() == 0 else None
        self._password = secrets.token_hex(8)
        self._names = itertools.count()
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]

    def __enter__(self):
        (self._folder / "password").write_text(self._password)
        if self._user:
            shutil.chown(self._folder, self._user)
            (self._folder / "password").chmod(0o644)
        access = ("--username=cairn", "--auth=scram-sha-256", "--pwfile=password")
        self._run("initdb", "--pgdata=data", "--no-sync", "--no-locale", "--encoding=UTF8", *access)
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k ''"
        self._run("pg_ctl", "start", "--pgdata=data", "--log=log", "--options", options)

    def stop(self):
        """As a crash does."""
        self._run("pg_ctl", "stop", "--pgdata=data", "--mode=immediate")

    def new_database(self):
        """The URL of an empty database."""
        name = f"cairn{next(self._names)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://cairn:{self._password}@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        done = subprocess.run(
            [programs() / program, *arguments],
            cwd=self._folder,
            user=self._user,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
