import pytest

from tests.workflows.scan.market import Probe, write_market


@pytest.fixture(autouse=True)
def no_other_store(monkeypatch):
    monkeypatch.delenv("SKILLPROBE_STORE", raising=False)
    monkeypatch.delenv("SKILLPROBE_QUEUE", raising=False)


@pytest.fixture
def market(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_market(tmp_path / "market")


@pytest.fixture
def probe(tmp_path):
    return Probe(tmp_path / "probing")
