import ast
import re
from itertools import pairwise

from skillprobe.support import limits
from tests.skills import ROOT


def shown(name, value):
    if name.endswith("_BYTES"):
        return limits.in_mib(value) if value >> 20 else f"{value >> 10} KiB"
    return f"{value:,} s" if name.endswith("_SECONDS") else f"{value:,}"


def rows():
    """A row for each constant, with its docstring."""
    statements = ast.parse((ROOT / "skillprobe/support/limits.py").read_text()).body
    meanings = {
        one.targets[0].id: doc.value.value for one, doc in pairwise(statements) if isinstance(one, ast.Assign)
    }
    return [
        f"| `{name}` | {shown(name, getattr(limits, name))} | {text} |" for name, text in meanings.items()
    ]


def test_the_manual_lists_every_limit():
    assert re.findall(r"(?m)^\| `MAX_.*", (ROOT / "docs/reference/limits.md").read_text()) == rows()


def test_every_limit_is_in_force():
    sources = [path.read_text() for path in (ROOT / "skillprobe").rglob("*.py") if path.name != "limits.py"]
    used = set(re.findall(r"\bMAX_[A-Z_]+\b(?! =)", "\n".join(sources)))
    assert {name for name in vars(limits) if name.startswith("MAX_")} <= used
