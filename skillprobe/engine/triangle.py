"""The three abilities that together let a stranger take private data from an agent."""

from collections.abc import Collection, Iterable

from skillprobe.engine.chains import ends_by_tag
from skillprobe.model.report import SkillReport, Triangle


def find_triangle(
    skills: Iterable[SkillReport], confined: Collection[tuple[str, str]] = ()
) -> Triangle | None:
    """The skills at each corner, or None if a corner has no skill that is unguarded.

    `confined` holds the source and the tag of each end that a sandbox guards.
    """
    ends = ends_by_tag(skills)
    untrusted, private, outward = (
        [end for end in ends[tag, False] if (end.source, tag) not in confined]
        for tag in ("untrusted-content", "sensitive-data", "sends-anywhere")
    )
    if not (untrusted and private and outward):
        return None
    return Triangle(reads_untrusted=untrusted, reaches_private=private, sends_out=outward)
