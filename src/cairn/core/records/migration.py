"""Bringing a record of older rules forward."""

import pkgutil

from cairn.core.errors import RecordError
from cairn.core.io.text import quoted
from cairn.core.records.format import Record
from cairn.core.spec import GameSpec


def migrated(spec: GameSpec, record: Record, version: int) -> Record:
    """The record under the newest rules, up to that version, that the game's migrations reach."""
    if version > spec.rules_version:
        raise RecordError(
            f"rules version {quoted(version)} is newer than this release plays "
            f"({spec.rules_version}); update Cairn"
        )
    while record.rules < version and record.rules in spec.migrations:
        rewritten: Record = pkgutil.resolve_name(spec.migrations[record.rules])(record)
        record = rewritten.model_copy(update={"rules": record.rules + 1})
    return record
