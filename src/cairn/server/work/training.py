"""Teaching the master and the coach the host's own component sets, while the server runs."""

import asyncio
from functools import partial

from cairn import games
from cairn.core.components import ComponentSet
from cairn.core.errors import CairnError
from cairn.core.io.text import printable
from cairn.core.spec import GameSpec
from cairn.server.background import log
from cairn.server.catalog import Catalog
from cairn.server.errors import REFUSALS
from cairn.server.storage.locks import try_lock
from cairn.server.work import jobs
from cairn.server.work.processes.pool import Lane, Pool

_LOOK_SECONDS = 5.0

_Pupil = tuple[GameSpec, ComponentSet]


async def train_own_sets(catalog: Catalog, pool: Pool) -> None:
    """One after another, for ever. A trainer goes on from its own checkpoint after a restart."""
    failed: list[_Pupil] = []
    while True:
        await asyncio.sleep(_LOOK_SECONDS)
        for pupil in await asyncio.to_thread(_untrained, catalog):
            if pupil not in failed:
                try:
                    await _train(pupil, catalog, pool)
                except REFUSALS as error:
                    failed.append(pupil)
                    name = printable(pupil[1].name)
                    log.error("Training on %s is put off until the next start: %s", name, error)
                break


async def _train(pupil: _Pupil, catalog: Catalog, pool: Pool) -> None:
    from cairn.core.offers.weights import (
        trained_folder,  # loads NumPy, which the lobby does without
    )

    # Servers on one machine share that folder.
    lock = try_lock(trained_folder() / ".training.lock")
    if lock is None:
        return
    name = printable(pupil[1].name)
    log.info("Training the master and the coach on %s, in the background.", name)
    job = asyncio.create_task(pool.run(Lane.TRAINING, partial(jobs.train, *pupil)))
    try:
        while not job.done() and pupil in await asyncio.to_thread(_own_sets, catalog):
            await asyncio.wait([job], timeout=_LOOK_SECONDS)
        if job.done():
            job.result()
            if pupil in await asyncio.to_thread(_untrained, catalog):
                raise CairnError("its trainer left no weights")
            log.info("The master and the coach have learned %s.", name)
    finally:
        job.cancel()
        lock.close()


def _own_sets(catalog: Catalog) -> list[_Pupil]:
    specs = [spec for spec in map(games.find, games.names()) if spec.trainer and spec.weights]
    return [(spec, found) for spec in specs for found in catalog.own_sets(spec)]


def _untrained(catalog: Catalog) -> list[_Pupil]:
    return [(spec, found) for spec, found in _own_sets(catalog) if not spec.weights_file(found)]
