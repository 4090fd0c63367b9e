"""`cairn serve`'s own refusals and greetings."""

import socket
import subprocess

import pytest

from cairn.cli.hosting.serve import _greet
from cairn.server.gateway.network import reach
from cairn.server.qr import qr_text
from tests.server.running import CAIRN, PATIENCE


def test_a_port_in_use_is_said_plainly(server, tmp_path):
    command = [*CAIRN, "serve", "--no-browser", "--port", str(server.port), "--data", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert f"port {server.port} is already in use" in line


@pytest.mark.parametrize(
    ("flags", "mention"),
    [
        (["--limit", "speed=1"], "choose from body_bytes"),
        (["--limit", "tables=none"], "whole number"),
        (["--bot", "mine"], "NAME=module:Class"),
        (["--bot", "mine=nowhere:Bot"], "cannot load bot"),
        (["--bot", "master=tests.server.own_bots:Last"], "is taken"),
        (["--public-url", "cairn.example.org/play"], "without a path"),
        (["--trusted-proxies", "10.0.0.5/24"], "10.0.0.5 to trust that address, or 10.0.0.0/24"),
        (["--trusted-proxies", "::1,proxy.example"], "addresses or networks"),
        (["--database", "mysql://cairn:hunter2@127.0.0.1/cairn"], "postgresql://"),
        (["--database", "sqlite:///notes.txt"], "not a database"),
        (["--data", "notes.txt"], "cannot open the database"),
    ],
)
def test_a_bad_flag_gets_one_line(cairn_command, tmp_path, flags, mention):
    notes = "These are my notes, and not a database.\n" * 100
    (tmp_path / "notes.txt").write_text(notes)
    status, _, err = cairn_command("serve", "--no-browser", "--port", 0, "--data", "data", *flags)
    assert (status, len(err.splitlines())) == (1, 1)
    assert mention in err
    assert "hunter2" not in err
    assert (tmp_path / "notes.txt").read_text() == notes


def test_a_second_server_on_one_file_is_refused_under_any_of_its_names(
    server, cairn_command, tmp_path
):
    (tmp_path / "link.db").symlink_to(server.data / "cairn.db")
    for flags in (("--data", server.data), ("--database", "sqlite:///link.db")):
        status, _, err = cairn_command("serve", "--no-browser", "--port", 0, *flags)
        assert (status, "a Cairn server is running" in err) == (1, True)


def test_an_unreachable_database_is_named_without_its_password(cairn_command):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"postgresql://cairn:hunter2@127.0.0.1:{closed.getsockname()[1]}/cairn"
        status, _, err = cairn_command("serve", "--port", 0, "--database", url)
    assert status == 1
    assert "cannot open the database postgresql://cairn:***@127.0.0.1" in err
    assert "hunter2" not in err


def test_a_party_is_greeted_with_the_home_address_and_its_qr_code(capsys, monkeypatch):
    monkeypatch.setattr(
        "cairn.server.gateway.network._interfaces", lambda: [("wlan0", "192.168.1.5")]
    )
    _greet("http://127.0.0.1:8000", reach("0.0.0.0", 8000, None))
    greeting = capsys.readouterr().out
    assert "Other devices open http://192.168.1.5:8000\n" in greeting
    assert qr_text("http://192.168.1.5:8000") in greeting
