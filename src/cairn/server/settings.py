"""How the host started the server."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from cairn.server.limits import Limits


def _page_folder() -> Path:
    return Path(os.environ.get("CAIRN_PAGE") or Path(__file__).with_name("page"))


@dataclass(frozen=True, kw_only=True)
class Settings:
    data: Path
    """Holds the SQLite database, and the host's component sets."""
    database: str | None = None
    bots: Mapping[str, str] = field(default_factory=dict)
    """The host's own, each as "module:Class"."""
    limits: Limits = field(default_factory=Limits)
    public_url: str | None = None
    """The address of a proxy in front of this server."""
    trusted_proxies: str = "127.0.0.1,::1"
    """Whose `X-Forwarded-For` is believed."""
    trains: bool = True
    """Whether the master and the coach learn the host's component sets in the background."""
    compiles_ahead: bool = True
    """Whether every game is compiled from the start, rather than once it is wanted."""
    is_deputy: bool = False
    """Whether this process helps one that holds the database, and does all work ahead of need."""
    page: Path = field(default_factory=_page_folder)
