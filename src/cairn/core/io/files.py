"""Reading users' text files however they were saved, and writing files atomically."""

import codecs
import os
import secrets
import shutil
from pathlib import Path

from cairn.core.errors import FileError

FilePath = str | os.PathLike[str]

# UTF-32 first: its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: FilePath, limit: int, error: type[FileError] = FileError) -> str:
    """The text of a file of at most `limit` bytes. Faults raise `error`, naming the file."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as fault:
        raise error(f"{path}: cannot read it: {_reason(fault)}") from None
    if len(data) > limit:
        raise error(f"{path}: larger than the limit of {limit // 1024:,} KB")
    try:
        return decode(data)
    except FileError as fault:
        raise error(f"{path}: {fault}") from None


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32 text with any line endings."""
    try:
        text = data.decode(_encoding_of(data))
    except UnicodeDecodeError as fault:
        line = data.count(b"\n", 0, fault.start) + 1
        raise FileError(f"line {line}: not UTF-8 or UTF-16 text; save it as UTF-8") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Our files start with an ASCII character, so a zero byte beside it means unmarked UTF-16.
    if data[:1] == b"\0":
        return "utf-16-be"
    return "utf-16-le" if data[1:2] == b"\0" else "utf-8-sig"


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
