"""A hash of everything besides a skill's content that decides its result. It loads no rule."""

import hashlib
import os
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from skillprobe.engine.gates import gates_identity
from skillprobe.model.assessment import AuditOptions
from skillprobe.support.bundled import PACKAGE, bundled_folder

_DECIDING = (
    "enrich",
    "knowledge",
    "engine",
    "extract",
    "ingest",
    "judge",
    "model",
    "support",
    "graph.py",
    "jobs",
)
_PARSERS = (
    "confusable_homoglyphs",
    "tree_sitter",
    "pyromark",
    "google_re2",
    "pyyaml",
    "json5",
    "publicsuffixlist",
    "rapidfuzz",
    "rensa",
)


def engine_identity(options: AuditOptions, judge: str = "") -> str:
    """The same on two machines with the same code, rules and settings, wherever those are kept."""
    parts = [_installed(), options.mode.value, options.model or "", judge, gates_identity(options)]
    parts.append(options.config.identity)
    parts += [f"auditors {_hash_tree(folder)}" for folder in options.auditor_dirs]
    parts += [f"policies {_hash_tree(folder)}" for folder in options.policy_dirs]
    return hashlib.sha256(repr(parts).encode()).hexdigest()


@cache
def _installed() -> str:
    # Once a process: its modules and bundled rules stay as they were loaded.
    places = [*(PACKAGE / name for name in _DECIDING), bundled_folder("auditors"), bundled_folder("policies")]
    return repr([*map(_hash_tree, places), unicodedata.unidata_version, _parser_versions()])


def _parser_versions() -> list[str]:
    """From the names of their metadata folders: importlib.metadata would add a tenth to a rescan."""
    import yaml

    names = (name.lower() for name in os.listdir(Path(yaml.__file__).parent.parent))
    return sorted(name for name in names if name.startswith(_PARSERS) and name.endswith(".dist-info"))


def _hash_tree(root: Path) -> str:
    # A folder that is itself an auditor gives that auditor its name.
    is_auditor = (root / "auditor.yaml").is_file() or (root / "rules").is_dir()
    digest = hashlib.sha256(os.fsencode(root.resolve().name) if is_auditor else b"")
    for path in _files(root):
        try:
            content = hashlib.sha256(path.read_bytes()).digest()
        except OSError:
            continue
        digest.update(os.fsencode(path.relative_to(root).as_posix()) + b"\0" + content)
    return digest.hexdigest()


def _files(root: Path) -> Iterator[Path]:
    if root.is_file():
        yield root
    for folder, below, names in os.walk(root, followlinks=True):
        below[:] = sorted(name for name in below if name not in ("__pycache__", ".git"))
        yield from (path for name in sorted(names) if (path := Path(folder, name)).is_file())
