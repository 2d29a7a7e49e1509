"""The data that ships with SkillProbe."""

import contextlib
import hashlib
import marshal
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from skillprobe.support.userfiles import LOADER

PACKAGE = Path(__file__).resolve().parent.parent
_PARSED = PACKAGE / "__pycache__"


def bundled_folder(name: str) -> Path:
    """`auditors` or `policies`: inside the package in a wheel, beside it in a checkout."""
    packed = PACKAGE / "_bundled" / name
    return packed if packed.is_dir() else PACKAGE.parent / name


def load_data(
    path: Path, expand: Callable[[bytes], bytes] = bytes, validate: Callable[[Any], object] | None = None
) -> Any:
    """One of the package's own YAML files.

    The parsed form is kept beside the package's bytecode, where that can be written. It is used only if its
    checksum, which also covers the YAML, is right. `expand` rewrites the text before it is parsed, and
    `validate` is called with the data before it is stored.
    """
    source = path.read_bytes()
    stored = _PARSED / f"{path.parent.name}.{path.name}.{sys.implementation.cache_tag}"
    with contextlib.suppress(OSError):
        checksum, _, parsed = stored.read_bytes().partition(b"\n")
        if checksum == _checksum(source, parsed):
            return marshal.loads(parsed)
    data = yaml.load(expand(source), LOADER)
    if not sys.dont_write_bytecode and os.access(_PARSED, os.W_OK):
        if validate is not None:
            validate(data)
        parsed = marshal.dumps(data)
        with contextlib.suppress(OSError):
            unfinished = stored.with_name(f"{stored.name}.{os.getpid()}")
            unfinished.write_bytes(_checksum(source, parsed) + b"\n" + parsed)
            unfinished.replace(stored)
    return data


def _checksum(source: bytes, parsed: bytes) -> bytes:
    return hashlib.sha256(hashlib.sha256(source).digest() + parsed).hexdigest().encode()
