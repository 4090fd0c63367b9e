import os

import pytest

from cairn import FileError
from cairn.core.io.files import read_text, write_atomically
from cairn.core.io.text import printable, spreadsheet_text

TEXT = 'name = "{}"\nsummit = 70\n'
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
WESTERN = ["Dunai", "Crête", "ÉÈÀÇ", "Zoë\u2019s “hill”, €5", "ÅÄÖåäö ÜÉ"]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_text_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    others = ["Kāgkot", "山田", "xЖy山z", "🦖🦖🦖", "Ã©"] if encoding in UNICODE else []
    for text in map(TEXT.format, WESTERN + others):
        (tmp_path / "file").write_bytes(text.replace("\n", newline).encode(encoding))
        assert read_text(tmp_path / "file", 1024) == text


@pytest.mark.parametrize(
    ("content", "fault"),
    [(b"ok\n\x81\n", "file: not text in UTF-8"), (b"x" * 1025, "larger than the limit of 1 KB")],
)
def test_unreadable_content_is_named(tmp_path, content, fault):
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(FileError, match=fault):
        read_text(tmp_path / "file", 1024)


@pytest.mark.parametrize("name", ["missing", ".", "nul\0"])
def test_a_path_that_is_no_file_is_named(tmp_path, name):
    with pytest.raises(FileError, match="cannot read it"):
        read_text(f"{tmp_path}/{name}", 1024)


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    write_atomically(tmp_path / "file", "old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(FileError, match="no space left"):
        write_atomically(tmp_path / "file", "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_writing_keeps_a_link_and_the_mode_of_its_target(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.touch(0o600)
    link.symlink_to(target)
    write_atomically(link, "new")
    assert (link.is_symlink(), target.read_text(), target.stat().st_mode & 0o777) == (
        True,
        "new",
        0o600,
    )


def test_users_text_stays_text():
    assert printable("a\x1b[2J\n\u202eb 🦖") == "a\\x1b[2J\\n\\u202eb 🦖"
    assert [spreadsheet_text(name) for name in ("=1+1", "Ann")] == ["'=1+1", "Ann"]
