import pytest

from tests.cli.helpers import command


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    return command(monkeypatch, capsys, tmp_path)
