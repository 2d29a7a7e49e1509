"""The data that ships with SkillProbe."""

from pathlib import Path
from typing import Any

import yaml

from skillprobe.support.userfiles import LOADER

PACKAGE = Path(__file__).resolve().parent.parent


def bundled_folder(name: str) -> Path:
    """`auditors` or `policies`: inside the package in a wheel, beside it in a checkout."""
    packed = PACKAGE / "_bundled" / name
    return packed if packed.is_dir() else PACKAGE.parent / name


def load_data(path: Path) -> Any:
    """One of the package's own YAML files."""
    return yaml.load(path.read_bytes(), LOADER)
