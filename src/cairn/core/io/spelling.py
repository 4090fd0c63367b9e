"""Reading what was typed another way but has one meaning: `Summit = "65"` for `summit = 65`.

The models stay strict, and say what is meant: each field's type decides how its value is read.
Whatever has no single meaning is passed on as it is, for the model to refuse.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from operator import call
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, Union, get_args, get_origin

from pydantic import BaseModel

from cairn.core.errors import FileError
from cairn.core.io.text import quoted

_Reader: TypeAlias = Callable[[Any], Any]

_WHOLE = re.compile(r"\s*([-+]?[0-9]{1,18})(\.0{0,2})?\s*")  # "1.000" may be a thousand
_DECIMAL = re.compile(r"\s*[-+]?([0-9]{1,18}\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?\s*")
_LONGEST_WORD = 100


def respelled(model: type[BaseModel], content: Any) -> Any:
    """Parsed JSON or TOML, with keys, words and numbers as the model spells them."""
    return _model_reader(model)(content)


def folded(word: str) -> str:
    """What all spellings of a key or a word have in common."""
    plain = unicodedata.normalize("NFKC", word[:_LONGEST_WORD]).strip().removesuffix(".")
    return plain.replace(" ", "").replace("_", "").replace("-", "").casefold()


@cache
def _model_reader(model: type[BaseModel]) -> _Reader:
    fields = model.model_fields
    spell = _word_reader(tuple(fields))
    # Made on first use, as a model may hold itself.
    reader_of = cache(lambda name: _reader(fields[name].annotation))

    def read(content: Any) -> Any:
        if type(content) is not dict:
            return content
        meant = {}
        for key, value in content.items():
            name = key if key in fields else spell(key)
            if name in meant:
                raise FileError(f"the key {quoted(name)} appears twice, in two spellings")
            meant[name] = reader_of(name)(value) if name in fields else value
        return meant

    return read


def _reader(kind: Any) -> _Reader:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _reader(parts[0])
    if origin in (Union, UnionType) and parts[1:] == (NoneType,):
        return _reader(parts[0])
    if origin is Literal:
        return _word_reader(parts)
    if origin in (tuple, list) and len(set(parts) - {...}) == 1:
        item = _reader(parts[0])
        return lambda given: list(map(item, given)) if type(given) is list else given
    if origin is tuple:
        readers = list(map(_reader, parts))
        return lambda given: (
            list(map(call, readers, given))
            if type(given) is list and len(given) == len(readers)
            else given
        )
    if origin is dict:
        entry = _reader(parts[1])
        return lambda given: (
            {key: entry(value) for key, value in given.items()} if type(given) is dict else given
        )
    if origin is None and isinstance(kind, type) and issubclass(kind, BaseModel):
        return lambda given: respelled(kind, given)
    return {int: _whole_number, float: _number, str: _text}.get(kind, lambda given: given)


def _word_reader(words: tuple[Any, ...]) -> _Reader:
    spelled = {folded(word): word for word in words if isinstance(word, str)}
    return lambda given: (
        spelled.get(folded(given), given) if type(given) is str and given not in words else given
    )


def _whole_number(given: Any) -> Any:
    if type(given) is str and (found := _WHOLE.fullmatch(given)):
        return int(found[1])
    return int(given) if type(given) is float and given.is_integer() else given


def _number(given: Any) -> Any:
    is_number = type(given) is str and len(given) < _LONGEST_WORD and _DECIMAL.fullmatch(given)
    return float(given) if is_number else given


def _text(given: Any) -> Any:
    return str(given) if type(given) is int and given.bit_length() < 64 else given
