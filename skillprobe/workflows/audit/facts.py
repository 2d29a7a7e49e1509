"""Lists what was extracted from skills, without judging them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from skillprobe.engine.assess import find_hits
from skillprobe.engine.library import Auditor, Library, load_library
from skillprobe.engine.listing import list_profile
from skillprobe.engine.selectors import Index
from skillprobe.enrich import enrich
from skillprobe.extract.profile import build_profile
from skillprobe.ingest import SkillRef, discover
from skillprobe.jobs.pool import Failed, Pool
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.errors import SkillProbeError, TargetError, nothing_read
from skillprobe.model.listing import SkillListing
from skillprobe.model.report import TargetFailure
from skillprobe.support.quoting import escape
from skillprobe.workflows.inside import refuse_config_in_targets


def list_facts(
    targets: Sequence[str], options: AuditOptions, rules: Sequence[str] = ()
) -> Iterator[SkillListing | TargetFailure]:
    """Each skill as it is read, then the failures. With `rules`, only the skills that one of them matches.

    Raises, having yielded nothing, if no target could be read.
    """
    refuse_config_in_targets(options.config, targets)
    task = _ListSkill(options, tuple(rules))
    task.owners()
    any_read = False
    errors: list[TargetError] = []

    def refs() -> Iterator[SkillRef]:
        for found in discover(targets):
            if isinstance(found, TargetError):
                errors.append(found)
            else:
                yield found

    with Pool(task, 1, options.timeout) as pool:
        for ref, outcome in pool.map(refs()):
            if isinstance(outcome, Failed):
                errors.append(TargetError(ref.source, outcome.reason))
            else:
                any_read = True
                if outcome.matches or not rules:
                    yield outcome
    if not any_read:
        raise nothing_read(errors)
    yield from (TargetFailure(source=escape(e.source), message=escape(e.reason)) for e in errors)


def _auditor_of(rule: str, library: Library) -> Auditor:
    auditor = next((auditor for auditor in library.auditors.values() if rule in auditor.rules), None)
    if auditor is None:
        raise SkillProbeError(f"--rule: there is no rule {rule!r}; 'skillprobe explain' lists them")
    if auditor.rules[rule].gate == "model" or not (auditor.rules[rule].when or auditor.check):
        raise SkillProbeError(f"--rule: {rule} is not raised from facts; see 'skillprobe explain {rule}'")
    return auditor


@dataclass(frozen=True)
class _ListSkill:
    """A worker process's job, which puts each skill under the time limit."""

    options: AuditOptions
    rules: tuple[str, ...]

    def owners(self) -> dict[str, Auditor]:
        """Raises if a rule is unknown."""
        library = load_library(self.options.auditor_dirs, self.options.policy_dirs)
        return {rule: _auditor_of(rule, library) for rule in self.rules}

    def __call__(self, found: SkillRef) -> SkillListing | Failed:
        try:
            bundle = found.load()
        except TargetError as error:
            return Failed(error.reason)
        profile = enrich(build_profile(bundle))
        if not self.rules:
            return list_profile(bundle, profile)
        index = Index(profile)
        hits = {rule: find_hits(auditor, index).get(rule, []) for rule, auditor in self.owners().items()}
        return list_profile(bundle, profile, hits)
