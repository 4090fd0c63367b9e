import io
import os
import sys

import pytest
from hypothesis import HealthCheck, settings

# Numba checks no bounds unless told to, and it reads this when first imported.
os.environ.setdefault("NUMBA_BOUNDSCHECK", "1")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture
def cairn_command(tmp_path, monkeypatch, capsys):
    """Runs `cairn ARGS` in a temporary folder. Returns its status, output and errors."""
    from cairn import cli

    monkeypatch.chdir(tmp_path)

    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "argv", ["cairn", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as stop:
            cli.main()
        out, err = capsys.readouterr()
        status = stop.value.code or 0
        return (1, out, err + status) if isinstance(status, str) else (status, out, err)

    return run


@pytest.fixture(scope="session")
def postgres():
    from tests.server.postgres import RunningPostgres, programs

    if programs() is None:
        absent = pytest.fail if os.environ.get("CI") else pytest.skip
        absent("PostgreSQL is not installed")
    with RunningPostgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'tables.db'}"
    return request.getfixturevalue("postgres").new_database()
