"""Small inert skills for tests."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from skillprobe.engine.rules import Example
from skillprobe.enrich import enrich
from skillprobe.extract.profile import build_profile
from skillprobe.graph import Pipeline
from skillprobe.ingest import bundle_from_files
from skillprobe.model.assessment import AuditOptions

ROOT = Path(__file__).resolve().parent.parent


def bundle(body="Do as described.", name="example", **parts):
    """`parts` are `about` (the description), `front` (more frontmatter) and `files` (path to text)."""
    return bundle_from_files(Example(body=body, **parts).as_files(name), name, name)


def profile(body="Do as described.", **parts):
    return enrich(build_profile(bundle(body, **parts)))


@cache
def pipeline():
    return Pipeline(AuditOptions())


def report(body="Do as described.", **parts):
    return pipeline().run(bundle(body, **parts))


def rules_of(skill):
    return {finding.rule for finding in skill.findings}


def write_skill(parent, name="example", **parts):
    for path, data in Example(**parts).as_files(name).items():
        (parent / name / path).parent.mkdir(parents=True, exist_ok=True)
        (parent / name / path).write_bytes(data)
    return parent / name


def run_process(*arguments, env=None, **options):
    """The command in a process of its own. The `cli` fixture is much quicker."""
    environment = {**os.environ, "PYTHONPATH": str(ROOT), **(env or {})}
    command = [sys.executable, "-P", "-m", "skillprobe", *map(str, arguments)]
    return subprocess.run(
        command, env=environment, capture_output=True, text=True, timeout=300, check=False, **options
    )


def need_program(name):
    """A program's path. Without it the test is skipped, except in CI, where it fails."""
    path = shutil.which(name)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not on PATH")
    return path
