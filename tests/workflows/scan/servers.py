"""Valkey and PostgreSQL, started for a test on loopback."""

import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.skills import need_program
from tests.workflows.scan.market import wait_until


def _free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def refusing_port():
    """A port that this test holds and on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


class _Server:
    ready_words = ""
    stop_signal = signal.SIGTERM

    def __enter__(self):
        # Not pytest's folder, which only its owner may enter.
        self.folder = Path(tempfile.mkdtemp(prefix="skillprobe-test-"))
        self.port = _free_port()
        self.identity = {}
        self.prepare()
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def prepare(self):
        pass

    def start(self):
        log = self.folder / "log"
        with log.open("w") as stream:
            self.process = subprocess.Popen(
                self.command(), stdout=stream, stderr=stream, cwd=self.folder, **self.identity
            )
        wait_until(lambda: self.ready_words in log.read_text() or self.process.poll() is not None)
        assert self.process.poll() is None, log.read_text()

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait()


class Valkey(_Server):
    ready_words = "Ready to accept connections"

    def __init__(self):
        self.program = need_program("valkey-server")

    @property
    def url(self):
        return f"redis://:queue-password@127.0.0.1:{self.port}/0"

    def command(self):
        return [
            self.program,
            *f"--bind 127.0.0.1 --port {self.port} --requirepass queue-password".split(),
            "--save",
            "",
        ]


class Postgres(_Server):
    ready_words = "ready to accept connections"
    stop_signal = signal.SIGQUIT

    def __init__(self):
        self.program, self.initdb = need_program("postgres"), need_program("initdb")

    @property
    def url(self):
        return f"postgresql://tester:store-password@127.0.0.1:{self.port}/postgres"

    def prepare(self):
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
            self.identity = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        command = [self.initdb, "-Ddata", "-Utester", "-Atrust", "-EUTF8", "--no-locale", "--no-sync"]
        subprocess.run(command, check=True, capture_output=True, cwd=self.folder, **self.identity)

    def command(self):
        settings = ("listen_addresses=127.0.0.1", "unix_socket_directories=", "fsync=off")
        return [self.program, "-D", "data", "-p", str(self.port), *(f"--{setting}" for setting in settings)]
