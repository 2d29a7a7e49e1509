import json
import os
import signal
import socket
from pathlib import Path
from typing import NamedTuple

import pytest

from skillprobe.cli.app import run
from tests.workflows.scan.market import Probe, write_market

AGENT_PROGRAMS = ("claude", "codex", "gemini")


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def pytest_configure():
    # A shell's background job ignores Ctrl-C, and so would every process that a test starts and interrupts.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(items):
    """Starts the real model's test first, so that its minutes overlap with the rest.

    The server's tests go last: beside a thread that they leave, each scan must spawn its workers, not fork them.
    """
    items.sort(key=lambda item: (item.path.name != "test_llama.py", item.path.parent.name == "server"))


def pytest_make_parametrize_id(val, argname):
    """Packed bytes hold the time of day, and xdist's workers must all give a test the same name."""
    return argname if isinstance(val, bytes) or (isinstance(val, str) and len(val) > 80) else None


@pytest.fixture(autouse=True, scope="session")
def own_surroundings():
    """No test reaches the developer's store or queue, or a real registry. The port is held and refuses."""
    with pytest.MonkeyPatch.context() as patch, socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        for name in [name for name in os.environ if name.startswith("SKILLPROBE_")]:
            patch.delenv(name)
        for name in ("SKILLPROBE_CLAWHUB_URL", "SKILLPROBE_OSV_URL"):
            patch.setenv(name, f"http://127.0.0.1:{held.getsockname()[1]}")
        yield


@pytest.fixture(autouse=True, scope="session")
def no_agent_programs(tmp_path_factory):
    """No test finds the developer's own coding agent: its folder on PATH gives way to links to the rest."""

    def without_agents(folder):
        if not any(os.path.lexists(Path(folder, name)) for name in AGENT_PROGRAMS):
            return folder
        links = tmp_path_factory.mktemp("path")
        for program in Path(folder).absolute().iterdir():
            if program.name not in AGENT_PROGRAMS:
                (links / program.name).symlink_to(program)
        return str(links)

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", os.pathsep.join(map(without_agents, os.get_exec_path())))
        yield


@pytest.fixture(autouse=True)
def state_folder(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("state")
    monkeypatch.setenv("SKILLPROBE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def audits_in_this_process(request, monkeypatch):
    """Beside a test's server threads a worker can't be forked, and takes seconds to start.

    Tests that use `probe` or `run_process` still audit in workers.
    """
    if "probe" not in request.fixturenames:
        monkeypatch.setattr("skillprobe.workflows.audit.run.in_worker", lambda: True)


@pytest.fixture
def cli(capsys):
    """Runs the command line in this process."""

    def call(*arguments):
        capsys.readouterr()
        status = run([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return call


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An empty project and an empty home, so that no test meets the skills of whoever runs it."""
    for name in ("project/.git", "home"):
        (tmp_path / name).mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "project")
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    for name in (
        "CLAUDE_CONFIG_DIR",
        "CODEX_HOME",
        "XDG_CONFIG_HOME",
        "HERMES_HOME",
        "OPENCLAW_STATE_DIR",
        "OPENCLAW_CONFIG_PATH",
    ):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "project"


@pytest.fixture
def market(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_market(tmp_path / "market")


@pytest.fixture
def probe(tmp_path):
    return Probe(tmp_path / "probing")
