"""The result of `vet confine` as text."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from skillprobe.model.vetting import Confinement, Unbounded
from skillprobe.report.diff import indent
from skillprobe.report.terminal import location, without_runner_commands
from skillprobe.support.quoting import escape
from skillprobe.support.userfiles import shown_path


def render_confinement(name: str, rights: Confinement, saved: Sequence[Path]) -> str:
    lines = [
        *rights_lines(rights),
        *_unbounded(rights),
        *(f"Saved {escape(shown_path(path))}" for path in saved),
    ]
    return without_runner_commands("\n".join([name, *indent(lines), ""]))


def render_unbounded(rights: Confinement) -> str:
    return without_runner_commands("\n".join(_unbounded(rights)))


def rights_lines(rights: Confinement) -> Iterator[str]:
    for kind in ("hosts", "reads", "writes", "variables"):
        yield f"{kind}: {', '.join(getattr(rights, kind)) or 'none'}"


def _unbounded(rights: Confinement) -> Iterator[str]:
    by_effect: dict[str, list[Unbounded]] = {}
    for each in rights.unbounded:
        by_effect.setdefault(each.effect, []).append(each)
    yield "Could not be bounded:" if by_effect else "All that it was seen to do is bounded."
    for effect, together in by_effect.items():
        yield f"  {effect}"
        yield from (f"    {each.what}  ({location(each)})" for each in together)
