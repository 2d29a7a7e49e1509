"""Lists what was extracted from skills, without judging them."""

from collections.abc import Sequence

from skillprobe.engine.assess import find_hits
from skillprobe.engine.library import Auditor, Library, load_library
from skillprobe.engine.listing import list_profile
from skillprobe.engine.selectors import Index
from skillprobe.extract.profile import build_profile
from skillprobe.ingest import SkillRef, discover
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.errors import SkillProbeError, TargetError
from skillprobe.model.listing import Listing, SkillListing
from skillprobe.model.report import TargetFailure
from skillprobe.support.quoting import escape


def list_facts(targets: Sequence[str], options: AuditOptions, rules: Sequence[str] = ()) -> Listing:
    """With `rules`, only the skills that one of them matches. Raises if no target could be read.

    One skill's files are in memory at a time.
    """
    library = load_library(options.auditor_dirs, options.policy_dirs)
    owners = {rule: _auditor_of(rule, library) for rule in rules}
    skills: list[SkillListing] = []
    errors: list[TargetError] = []
    for found in discover(targets):
        try:
            if isinstance(found, TargetError):
                raise found
            skills.append(_list_skill(found, owners))
        except TargetError as error:
            errors.append(error)
    if not skills:
        more = f" (and {len(errors) - 1} more)" if len(errors) > 1 else ""
        raise SkillProbeError(f"{errors[0]}{more}" if errors else "no target was given")
    return Listing(
        skills=tuple(sorted((s for s in skills if s.matches or not rules), key=lambda skill: skill.source)),
        errors=tuple(TargetFailure(source=escape(e.source), message=escape(e.reason)) for e in errors),
    )


def _auditor_of(rule: str, library: Library) -> Auditor:
    auditor = next((auditor for auditor in library.auditors.values() if rule in auditor.rules), None)
    if auditor is None:
        raise SkillProbeError(f"--rule: there is no rule {rule!r}; 'skillprobe explain' lists them")
    if auditor.rules[rule].gate == "model" or not (auditor.rules[rule].when or auditor.check):
        raise SkillProbeError(f"--rule: {rule} is not raised from facts; see 'skillprobe explain {rule}'")
    return auditor


def _list_skill(found: SkillRef, owners: dict[str, Auditor]) -> SkillListing:
    bundle = found.load()
    try:
        profile = build_profile(bundle)
        if not owners:
            return list_profile(bundle, profile)
        index = Index(profile)
        hits = {rule: find_hits(auditor, index).get(rule, []) for rule, auditor in owners.items()}
        return list_profile(bundle, profile, hits)
    except SkillProbeError:
        raise
    except Exception as error:
        # The exception's own message may hold a secret of the skill's or a path of this machine.
        raise TargetError(bundle.source, f"not read: an internal {type(error).__name__}") from error
