"""`cairn serve`: the web table."""

from __future__ import annotations

import ipaddress
import re
import sys
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cairn.core.errors import OptionError
from cairn.core.io.text import quoted

if TYPE_CHECKING:
    from cairn.server.schemas.lobby import Host

DataFolder = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        help="The folder for saved tables and your own components.",
        show_default="your user data folder",
    ),
]
Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="CAIRN_DATABASE",
        help="postgresql://... lets several servers share all tables.",
        show_default="SQLite in the data folder",
    ),
]


def data_folder(given: Path | None) -> Path:
    from platformdirs import user_data_path

    return (given or user_data_path("cairn", appauthor=False)).expanduser()


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 lets other devices in.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8000,
    data: DataFolder = None,
    database: Database = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
    lazy: Annotated[
        bool, typer.Option("--lazy", help="Compile a game only once somebody wants it.")
    ] = False,
    no_training: Annotated[
        bool, typer.Option("--no-training", help="Do not teach the master your own components.")
    ] = False,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=MODULE:CLASS", help="Offer a bot of your own. Repeatable."),
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="Change a limit of docs/hosting.md. Repeatable."),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address of a proxy, or another name for Cairn."),
    ] = None,
    trusted_proxies: Annotated[
        str, typer.Option(metavar="ADDRESSES", help="Proxies that may name the client's address.")
    ] = "127.0.0.1,::1",
) -> None:
    """Play in the browser, alone or with friends."""
    from cairn.server.gateway.launch import launch
    from cairn.server.limits import Limits
    from cairn.server.routes.page import NOT_BUILT
    from cairn.server.settings import Settings

    settings = Settings(
        data=data_folder(data),
        database=database,
        bots=_own_bots(bot or []),
        limits=Limits.parse(limit or []),
        public_url=None if public_url is None else origin(public_url),
        trusted_proxies=_networks(trusted_proxies),
        trains=not no_training,
        compiles_ahead=not lazy,
    )

    def ready(url: str, reach: Host) -> None:
        _greet(url, reach)
        if not (settings.page / "index.html").is_file():
            print(NOT_BUILT, flush=True)
        elif not no_browser:
            threading.Thread(target=_open_browser, args=(url,), daemon=True).start()

    launch(settings, host, port, ready)


def _own_bots(given: list[str]) -> dict[str, str]:
    bots: dict[str, str] = {}
    for text in given:
        name, _, source = text.partition("=")
        if not source or not re.fullmatch(r"[\w-]{1,24}", name):
            raise OptionError(
                f"--bot takes NAME=module:Class, with a name of up to 24 letters, digits and "
                f"dashes, not {quoted(text)}"
            )
        if name in bots:
            raise OptionError(f"--bot: two bots are named {quoted(name)}")
        bots[name] = source
    return bots


def origin(url: str) -> str:
    if not re.fullmatch(r"https?://([\w.-]+|\[[0-9a-fA-F:]+\])(:\d{1,5})?/?", url):
        raise OptionError(
            f"--public-url takes an address without a path, such as https://cairn.example.org, "
            f"not {quoted(url)}"
        )
    default_port = ":443" if url.startswith("https") else ":80"
    return url.rstrip("/").removesuffix(default_port)


def _networks(given: str) -> str:
    """Uvicorn takes whatever it cannot read for a name, which no address ever matches."""
    texts = given.replace(",", " ").split()
    for text in texts:
        try:
            place = ipaddress.ip_interface(text)
        except ValueError:
            raise OptionError(
                f"--trusted-proxies takes addresses or networks, such as 10.0.0.5,10.1.0.0/24, "
                f"not {quoted(text)}"
            ) from None
        if place.ip != place.network.network_address:
            raise OptionError(
                f"--trusted-proxies: for {text}, write {place.ip} to trust that address, "
                f"or {place.network} to trust its whole network"
            )
    return ",".join(texts)


def _greet(url: str, reach: Host) -> None:
    from cairn.server.qr import qr_text

    print(f"Cairn is at {url}")
    if reach.address:
        print(f"Other devices open {reach.address}")
        if "\N{UPPER HALF BLOCK}".encode(sys.stdout.encoding, errors="ignore"):
            sys.stdout.write(qr_text(reach.address))
        else:
            print("(This terminal cannot draw its QR code. The waiting room shows one.)")
    elif reach.loopback_only:
        print("Only this computer can open it. To let others in: cairn serve --host 0.0.0.0")
    else:
        print("This computer seems to be on no network, so no other device can open it yet.")
    print("Press Ctrl-C to stop. Tables are saved after every move.", flush=True)


def _open_browser(url: str) -> None:
    import os
    import webbrowser

    # Without a display, Python would start a text browser in this terminal.
    has_screen = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if sys.platform != "linux" or has_screen:
        webbrowser.open(url)
