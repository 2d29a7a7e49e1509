import os
import subprocess
from urllib.parse import urlencode

import pytest

from tests.ingest.packing import FILES, under, written
from tests.ingest.servers import serving
from tests.skills import need_program


@pytest.fixture
def site(monkeypatch):
    """ClawHub's URL points at it too, so that no test can reach the real one."""
    with serving() as site:
        monkeypatch.setenv("SKILLPROBE_CLAWHUB_URL", f"{site.url}/api/v1")
        yield site


class Repository:
    def __init__(self, folder):
        self.folder = folder
        self.url = folder.as_uri()

    def git(self, *arguments):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@mail.test"]
        done = subprocess.run(
            ["git", *identity, *arguments], cwd=self.folder, check=True, capture_output=True
        )
        return done.stdout.decode().strip()

    def commit(self, files):
        written(self.folder, files)
        self.git("add", "--all")
        self.git("commit", "--message", "Change the skill")
        return self.git("rev-parse", "HEAD")

    def serve(self, request):
        """Answers as git's own smart HTTP server does."""
        variables = {
            "PATH": os.environ["PATH"],
            "GIT_PROJECT_ROOT": str(self.folder.parent.parent),
            "GIT_HTTP_EXPORT_ALL": "1",
            "REQUEST_METHOD": request.method,
            "PATH_INFO": request.path.replace(".git/", "/"),
            "QUERY_STRING": urlencode(request.query),
            "CONTENT_TYPE": request.headers.get("Content-Type", ""),
            "GIT_PROTOCOL": request.headers.get("Git-Protocol", ""),
        }
        done = subprocess.run(
            ["git", "http-backend"], env=variables, input=request.body, capture_output=True, check=False
        )
        head, _, body = done.stdout.partition(b"\r\n\r\n")
        headers = dict(line.split(": ", 1) for line in head.decode().split("\r\n"))
        return int(headers.pop("Status", "200")[:3]), headers, body


@pytest.fixture
def repository(tmp_path, monkeypatch):
    """acme/skills, with one skill in skills/tides."""
    need_program("git")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    repository = Repository(tmp_path / "acme" / "skills")
    repository.folder.mkdir(parents=True)
    repository.git("init", "--initial-branch=main")
    repository.commit(under("skills/tides", FILES))
    return repository
