"""Contents that may be other versions of a skill."""

from collections.abc import Collection
from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import Row, func, select

from skillprobe.store.database import Store
from skillprobe.store.runs import SUBMISSION_SERIES
from skillprobe.store.tables import alterations, runs, skills


class Candidate(NamedTuple):
    """A content, as the last run that had it lists it."""

    sha256: str
    run: int
    name: str
    version: str
    source: str
    seen: datetime
    submitted: bool


def candidates(
    store: Store, sha256: str, name: str, sources: Collection[str], also: Collection[str], limit: int
) -> list[Candidate]:
    """Those with the name or a source, among `also`, or found alike by a run. The last seen first."""
    alike = select(alterations).where(alterations.c.alteration.is_not(None))
    ties = (
        skills.c.name == name,
        skills.c.source.in_(sources),
        skills.c.sha256.in_(also)
        | skills.c.sha256.in_(alike.with_only_columns(alterations.c.original).filter_by(sha256=sha256))
        | skills.c.sha256.in_(alike.with_only_columns(alterations.c.sha256).filter_by(original=sha256)),
    )
    columns = (skills.c[column] for column in ("sha256", "run_id", "name", "version", "source"))
    found: dict[str, Candidate] = {}
    listed = select(*columns, runs.c.finished, runs.c.series).select_from(skills.join(runs))
    with store.reading() as connection:
        # Each tie has its own limit, or uploads that are all named skill.zip would crowd out the rest.
        for tie in ties:
            others = select(skills.c.sha256).where(tie, skills.c.sha256 != sha256).group_by(skills.c.sha256)
            hashes = connection.scalars(others.order_by(func.max(skills.c.run_id).desc()).limit(limit)).all()
            query = listed.where(tie, skills.c.sha256.in_(hashes)).order_by(skills.c.run_id)
            for each in map(_candidate, connection.execute(query)):
                if each.run >= found.get(each.sha256, each).run:
                    found[each.sha256] = each
    return sorted(found.values(), key=lambda each: (-each.run, each.sha256))


def _candidate(row: Row[*tuple[Any, ...]]) -> Candidate:
    seen, submitted = row.finished.replace(tzinfo=UTC), row.series.startswith(SUBMISSION_SERIES)
    return Candidate(row.sha256, row.run_id, row.name, row.version, row.source, seen, submitted)
