"""Runs git on a bare scratch repository. Nothing is checked out, so no hook, filter or submodule can act."""

import os
import re
import signal
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from skillprobe.ingest.entries import UnreadableError
from skillprobe.ingest.remote.network import Guard, port_of, web_url
from skillprobe.ingest.urls import shown_url
from skillprobe.support import limits

_SETTINGS = (
    f"core.hooksPath={os.devnull}",
    "core.fsmonitor=false",
    "fetch.unpackLimit=1",
    "gc.auto=0",
    "maintenance.auto=false",
    "fetch.recurseSubmodules=false",
    "transfer.bundleURI=false",
)
_VARIABLES = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_NO_LAZY_FETCH": "1",
    "GIT_NO_REPLACE_OBJECTS": "1",
    "LC_ALL": "C",
}
# Set when SkillProbe itself runs from a git hook. They would turn git on the user's own repository.
_OF_ANOTHER_REPOSITORY = re.compile(
    r"GIT_(\w*DIR|WORK_TREE|INDEX_FILE|\w*OBJECT_DIRECTOR\w+|NAMESPACE|SHALLOW_FILE)"
)
_KEPT_WHEN_GUARDED = ("PATH", "SYSTEMROOT", "SSL_CERT_FILE", "GIT_SSL_CAINFO")
_FIRST_TO_PIN_ADDRESSES = (2, 37)
_POLL_SECONDS = 0.1
_LONGEST_OUTPUT = 64 << 20


class GitError(UnreadableError):
    """Git ran, and failed."""


class Git:
    def __init__(self, scratch: Path, url: str, guard: Guard | None) -> None:
        self._scratch = scratch
        self._deadline = time.monotonic() + limits.MAX_FETCH_SECONDS
        self._settings = list(_SETTINGS)
        self._environment = self._variables(guarded=guard is not None)
        self.url = url if guard is None else self._pin(url, guard)
        self.run("init", "--quiet", "--bare", "--template=")

    def run(self, *arguments: str) -> bytes:
        """What the command prints. Raises UnreadableError."""
        out, err = self._scratch / "out", self._scratch / "err"
        with (
            out.open("wb") as stdout,
            err.open("wb") as stderr,
            self.start(arguments, stdout, stderr) as process,
        ):
            status = self._wait(process, out)
        if status:
            raise GitError(f"git failed: {self._complaint(err.read_bytes())}")
        return out.read_bytes()

    @contextmanager
    def start(
        self, arguments: Sequence[str], stdout: IO[bytes] | int, stderr: IO[bytes] | int
    ) -> Iterator["subprocess.Popen[bytes]"]:
        settings = [word for setting in self._settings for word in ("-c", setting)]
        try:
            process = subprocess.Popen(
                ["git", "--git-dir=repository", *settings, *arguments],
                cwd=self._scratch,
                env=self._environment,
                stdin=subprocess.PIPE,
                stdout=stdout,
                stderr=stderr,
                start_new_session=True,
            )
        except FileNotFoundError:
            raise UnreadableError("a git URL needs git, which is not installed") from None
        except (OSError, ValueError):
            raise UnreadableError("git could not be started with this URL") from None
        with process:
            try:
                yield process
            finally:
                if process.poll() is None:
                    os.killpg(process.pid, signal.SIGKILL)

    def _wait(self, process: "subprocess.Popen[bytes]", out: Path) -> int:
        while True:
            with suppress(subprocess.TimeoutExpired):
                process.wait(_POLL_SECONDS)
            if self._bytes_on_disk() > limits.MAX_ARCHIVE_BYTES or out.stat().st_size > _LONGEST_OUTPUT:
                raise UnreadableError(
                    f"the repository is larger than {limits.in_mib(limits.MAX_ARCHIVE_BYTES)}"
                )
            if process.returncode is not None:
                return process.returncode
            if time.monotonic() > self._deadline:
                raise UnreadableError(f"the clone took more than {limits.MAX_FETCH_SECONDS} s")

    def _bytes_on_disk(self) -> int:
        total = 0
        for folder, _, names in os.walk(self._scratch):
            for name in names:
                with suppress(OSError):  # Git renames its files as it goes.
                    total += os.path.getsize(os.path.join(folder, name))
        return total

    def _variables(self, *, guarded: bool) -> dict[str, str]:
        if not guarded:
            own = {
                name: value
                for name, value in os.environ.items()
                if not _OF_ANOTHER_REPOSITORY.fullmatch(name)
            }
            return own | _VARIABLES | {"GIT_ALLOW_PROTOCOL": "http:https:ssh:git:file"}
        # None of the operator's logins, proxies or URL rewrites may serve a stranger's URL.
        kept = {name: os.environ[name] for name in _KEPT_WHEN_GUARDED if name in os.environ}
        bare = {"HOME": str(self._scratch), "GIT_CONFIG_NOSYSTEM": "1", "GIT_ALLOW_PROTOCOL": "http:https"}
        return kept | _VARIABLES | bare

    def _pin(self, text: str, guard: Guard) -> str:
        url = web_url(text)
        address = guard.address_for(url)
        version = re.search(rb"(\d+)\.(\d+)", self.run("version"))
        if version is None or (int(version[1]), int(version[2])) < _FIRST_TO_PIN_ADDRESSES:
            raise UnreadableError("cloning for others needs git 2.37 or later")
        address = f"[{address}]" if ":" in address else address
        self._settings += ["http.followRedirects=false", f"http.curloptResolve=*:{port_of(url)}:{address}"]
        return str(url)

    def _complaint(self, printed: bytes) -> str:
        lines = printed.decode("utf-8", "replace").splitlines()
        line = next(
            (line for line in lines if line.startswith(("fatal: ", "error: "))), "no reason was given"
        )
        if "could not read Username" in line or "could not read Password" in line:
            return "no such repository, or it needs a login"
        # Git quotes URLs and paths, which may hold a password or a user's name.
        return shown_url(re.sub(r" ?'[^ ]*/[^ ]*'", "", line.removeprefix("fatal: ")))[:200].strip()
