from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from cairn.server import typescript

pytestmark = pytest.mark.skipif(
    not (typescript.WEB / "node_modules").is_dir(), reason="the page's packages are not installed"
)


@pytest.fixture(scope="module")
def fresh_process():
    """As the command has. Where a model has been used, pydantic writes some schemas inline."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        yield process


@pytest.mark.parametrize(("target", "path"), typescript.targets().items())
def test_the_pages_types_are_current(fresh_process, target, path):
    generated = fresh_process.submit(typescript.generate, target).result()
    assert path.read_text(encoding="utf-8") == generated, "run `python -m cairn.server.typescript`"
