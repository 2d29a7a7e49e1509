"""Known-malicious and known-vulnerable packages, by OSV."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from skillprobe.engine.gates.advisories import Advisory, Database
from skillprobe.engine.gates.osv_api import OsvApi
from skillprobe.engine.gates.osv_dump import OsvDump
from skillprobe.engine.selectors import Hit
from skillprobe.extract.config.dependencies.lookalikes import is_popular
from skillprobe.model.profile import Dependency, Profile

_IDS_SHOWN = 3


class OsvCheck:
    def __init__(self, where: str) -> None:
        self._database: Database = OsvApi() if where == "api" else OsvDump(Path(where))

    def identity(self) -> str:
        return f"osv {self._database.identity()}"

    def hits(self, profile: Profile) -> Iterator[tuple[str, Hit]]:
        # What was taken for a name may be a secret, and must not leave the machine.
        dependencies = [one for one in profile.dependencies if one.name not in profile.secrets]
        for dependency, advisories in self._database.look_up(dependencies) if dependencies else ():
            rule, reasons = _gravest(dependency, [one for one in advisories if not one.withdrawn])
            if reasons:
                ids = sorted({advisory.id for advisory in reasons})
                more = f" and {len(ids) - _IDS_SHOWN} more" if len(ids) > _IDS_SHOWN else ""
                package = f"{dependency.name} {dependency.version or ''}".strip()
                yield (
                    rule,
                    Hit(dependency.place, package, ", ".join(ids[:_IDS_SHOWN]) + more, f"install {package}"),
                )


def _gravest(dependency: Dependency, advisories: Sequence[Advisory]) -> tuple[str, Sequence[Advisory]]:
    malicious = [one for one in advisories if one.malicious]
    if certain := [one for one in malicious if dependency.version or one.covers_every_version(dependency)]:
        return "malicious-package", certain
    if dependency.version is None:
        # A popular package's hijacked release is soon pulled, so an unpinned install does not get it.
        return "package-with-malicious-release", () if is_popular(
            dependency.ecosystem, dependency.name
        ) else malicious
    if critical := [one for one in advisories if one.critical]:
        return "critically-vulnerable-package", critical
    return "vulnerable-package", advisories
