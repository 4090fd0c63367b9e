import pytest

from cairn.server import typescript

pytestmark = pytest.mark.skipif(
    not (typescript.WEB / "node_modules").is_dir(), reason="the page's packages are not installed"
)


@pytest.mark.parametrize(("target", "path"), typescript.targets().items())
def test_the_pages_types_are_current(target, path):
    assert path.read_text(encoding="utf-8") == typescript.generate(target), (
        "run `python -m cairn.server.typescript`"
    )
