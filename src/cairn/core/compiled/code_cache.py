"""Machine code on disk. A file that is stale, damaged or cannot be written only costs a compile.

Numba's own cache looks only at a function's own file, so it misses an edit to a callee or a
constant in another one. It also runs whatever it finds, damaged or not.
"""

import ast
import hashlib
import pickle
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from numba.core import caching, compiler, serialize
from numba.core.runtime import rtsys

from cairn.core.io.cache_folders import folder_for, keep

_SEAL_BYTES = hashlib.sha256().digest_size


class CodeCache(caching.NullCache):  # type: ignore[misc]
    """One function's code at one stage: a file for each signature, sealed by its hash."""

    def __init__(self, function: Any, stage: str) -> None:
        self._folder = _folder_of(function.__module__)
        self._name = f"{function.__module__}.{function.__name__}-{stage}"
        enclosed = [cell.cell_contents for cell in function.__closure__ or ()]
        self._origin = function.__code__.co_firstlineno, serialize.dumps(enclosed)

    def code_for(self, signature: Any, context: Any) -> bytes | None:
        try:
            content = self._file(signature, context).read_bytes()
        except OSError:
            return None
        seal, code = content[:_SEAL_BYTES], content[_SEAL_BYTES:]
        return code if hashlib.sha256(code).digest() == seal else None

    def load(self, signature: Any, context: Any) -> Any:
        code = self.code_for(signature, context)
        return code and pickle.loads(code)

    def save(self, signature: Any, context: Any, content: object) -> None:
        code = serialize.dumps(content)
        keep(self._file(signature, context), hashlib.sha256(code).digest() + code)

    def load_overload(self, signature: Any, context: Any) -> Any:
        if not (parts := self.load(signature, context)):
            context.refresh()
            return None
        # The whole compiler takes 0.4 s and 20 MB. Unpickling has imported what this code calls.
        rtsys.initialize(context)
        return compiler.CompileResult._rebuild(context, *parts)

    def save_overload(self, signature: Any, result: Any) -> None:
        if not result.library.has_dynamic_globals:  # addresses that hold in this process alone
            self.save(signature, result.target_context, result._reduce())

    def _file(self, signature: Any, context: Any) -> Path:
        variant = repr((self._origin, signature, context.codegen().magic_tuple()))
        return self._folder / f"{self._name}-{hashlib.sha256(variant.encode()).hexdigest()[:16]}"


@cache
def _folder_of(module: str) -> Path:
    """The folder for all that the module's machine code depends on."""
    packages = ("cairn", module.partition(".")[0])
    modules, unread = {module}, [module]
    while unread:
        found = {name for name in _imports(unread.pop()) if name.partition(".")[0] in packages}
        unread += found - modules
        modules |= found
    return folder_for(map(_source, sorted(modules)))


@cache
def _source(module: str) -> bytes:
    file = sys.modules[module].__file__
    return Path(file).read_bytes() if file else b""


@cache
def _imports(module: str) -> tuple[str, ...]:
    return tuple(name for name in _imported_names(module) if name in sys.modules)


def _imported_names(module: str) -> Iterator[str]:
    for statement in ast.parse(_source(module)).body:
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom) and statement.module:
            yield statement.module
            yield from (f"{statement.module}.{alias.name}" for alias in statement.names)
