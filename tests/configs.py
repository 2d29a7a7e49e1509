"""A team's configuration, for tests."""

from functools import cache
from pathlib import Path

from skillprobe.graph import Pipeline
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.config import Config
from skillprobe.support.hostnames import parse_host_pattern
from tests.skills import bundle

TRUSTED = ("*.acme.test", "get.toolsmith.test", "raw.githubusercontent.com/acme", "bücher.test")
BANNED = ("paste.test", "old.acme.test", "203.0.113.9", "github.com/mallory", "zürich.test")


def write_config(text, path="team.toml"):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, encoding="utf-8")
    return Path(path)


@cache
def _pipeline():
    trusted, banned = (tuple(map(parse_host_pattern, hosts)) for hosts in (TRUSTED, BANNED))
    return Pipeline(AuditOptions(config=Config(trusted=trusted, banned=banned)))


def team_report(body="Do as described.", **parts):
    """A skill's report for a team that trusts TRUSTED and bans BANNED."""
    return _pipeline().run(bundle(body, **parts))


def shell(command):
    return f"```bash\n{command}\n```"
