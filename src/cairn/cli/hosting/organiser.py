"""`cairn organiser`: the link to a server's club."""

from typing import Annotated

import typer

from cairn.cli.hosting.serve import Database, DataFolder, data_folder, origin
from cairn.core.io.text import printable


def organiser(
    data: DataFolder = None,
    database: Database = None,
    new: Annotated[
        bool, typer.Option("--new", help="Make a new link, and shut out all who used the old one.")
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The server's address.", show_default="where it last ran"),
    ] = None,
) -> None:
    """Print the link that lets one run a club's tables and leagues. The server may be running."""
    from cairn.server.players.club import organisers_link
    from cairn.server.storage import database as storage

    url = storage.database_url(database, data_folder(data))
    address = public_url and origin(public_url)
    storage.require_database(url)
    with storage.faults_reported(url), storage.transaction(storage.open_database(url)) as writing:
        link = organisers_link(writing, new, address)
    print(printable(link))
    typer.echo(
        "Keep it private: whoever opens it can rename players, and give them away.", err=True
    )
