import pytest


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test reads or writes the weights that the user has trained."""
    folder = tmp_path / "data"
    monkeypatch.setattr("cairn.core.offers.weights.user_data_path", lambda name: folder)
    return folder
