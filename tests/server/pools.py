"""Workers without a server."""

import asyncio
from contextlib import asynccontextmanager

from cairn.server.background import Background
from cairn.server.limits import Limits
from cairn.server.work.processes.pool import Pool
from tests.server.running import PATIENCE


@asynccontextmanager
async def own_pool(**limits):
    background = Background()
    workers = Pool(Limits(**limits), background)
    try:
        async with asyncio.timeout(PATIENCE):
            yield workers, background
    finally:
        await background.stop()
        await workers.close()
