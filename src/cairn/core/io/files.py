"""Reading users' text files however they were saved, and writing files atomically."""

from __future__ import annotations

import math
import os
import secrets
import shutil
from pathlib import Path
from typing import TYPE_CHECKING

from cairn.core.errors import FileError

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

FilePath = str | os.PathLike[str]

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def read_text(path: FilePath, limit: int | None, error: type[FileError] = FileError) -> str:
    """The text of a file of at most `limit` bytes. Faults raise `error`, naming the file."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(-1 if limit is None else limit + 1)
    except (OSError, ValueError) as fault:
        raise error(f"{path}: cannot read it: {_reason(fault)}") from None
    if limit is not None and len(data) > limit:
        raise error(f"{path}: larger than the limit of {limit // 1024:,} KB")
    try:
        return decode(data)
    except FileError as fault:
        raise error(f"{path}: {fault}") from None


def decode(data: bytes) -> str:
    """Unicode or Windows-1252 text, with any line endings."""
    from charset_normalizer import from_bytes

    # No threshold, as JSON and TOML are not prose.
    readings = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    if not readings:
        raise FileError("not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8")
    return str(min(readings, key=_unlikelihood)).replace("\r\n", "\n").replace("\r", "\n")


def _unlikelihood(reading: CharsetMatch) -> tuple[bool, ...]:
    """The library ranks by how natural the words look, and so misreads an unusual name."""
    return "\0" in str(reading), reading.encoding != "utf_8", reading.encoding != "cp1252"


def write_atomically(path: FilePath, content: str | bytes) -> None:
    """Leaves either the whole new file or the old one, whatever interrupts it."""
    data = content.encode() if isinstance(content, str) else content
    try:
        target = Path(path).resolve()
        if target.exists() and not target.is_file():
            raise FileError(f"{path}: cannot write it: it is not a regular file")
        _replace(target, data)
    except (OSError, ValueError) as fault:
        raise FileError(f"{path}: cannot write it: {_reason(fault)}") from None


def require_new(path: FilePath) -> None:
    """Refuses a path that is taken, so that nothing of the user's is overwritten."""
    if os.path.lexists(path):
        raise FileError(f"{path} exists; choose another name")


def require_writable(path: FilePath) -> None:
    """Fails now, rather than after long work, if a file cannot be written there."""
    try:
        target = Path(path).resolve()
        fits = not target.is_dir() and target.parent.is_dir() and os.access(target.parent, os.W_OK)
    except (OSError, ValueError):
        fits = False
    if not fits:
        raise FileError(f"{path}: cannot write it: name a file in a folder that you may write to")


def make_folder(path: FilePath) -> Path:
    """The folder, made if it is missing."""
    try:
        Path(path).mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as fault:
        raise FileError(f"{path}: cannot make this folder: {_reason(fault)}") from None
    return Path(path)


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".cairn-{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _reason(fault: Exception) -> str:
    return str(getattr(fault, "strerror", None) or fault).lower()
