"""The three abilities that together let a stranger take private data from an agent."""

from collections.abc import Iterable

from skillprobe.engine.chains import ends_by_tag
from skillprobe.model.report import SkillReport, Triangle


def find_triangle(skills: Iterable[SkillReport]) -> Triangle | None:
    """The skills at each corner, or None if a corner has no skill that is unguarded."""
    ends = ends_by_tag(skills)
    untrusted, private, outward = (
        ends[tag, False] for tag in ("untrusted-content", "sensitive-data", "sends-anywhere")
    )
    if not (untrusted and private and outward):
        return None
    return Triangle(reads_untrusted=untrusted, reaches_private=private, sends_out=outward)
