"""The chains that a sandboxed skill's settings break."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from skillprobe import knowledge
from skillprobe.engine.chains import fewest_to_cut
from skillprobe.engine.library import load_library
from skillprobe.engine.triangle import find_triangle
from skillprobe.engine.veto import verdict_of_set
from skillprobe.extract.classify import hosts, paths
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.report import Chain, ChainEnd, Report, SkillReport
from skillprobe.model.review import Decision
from skillprobe.model.vetting import Confinement
from skillprobe.model.vocabulary import SandboxLimit, Verdict, worst
from skillprobe.support.userfiles import shown_path
from skillprobe.workflows.review.behaviour import refuse_if_inside
from skillprobe.workflows.review.contract_files import ContractFolder
from skillprobe.workflows.review.contracts import contract_problems
from skillprobe.workflows.review.sandbox import places
from skillprobe.workflows.review.sandbox.settings import SrtSettings, load_srt_settings, srt_path

_OPEN_TO_STRANGERS = frozenset({
    "drop-host", "paste-host", "chat-hook", "shared-host", "registry-host", "known-service", "metadata-host",
    "public-content",
})  # fmt: skip


def apply_sandboxes(report: Report, contracts: ContractFolder, options: AuditOptions) -> Report:
    """The report without the ends that a sandbox guards. A chain with no link left is marked as waived.

    A sandbox counts if its skill passes its contract, the decision is `sandbox`, and its settings are saved.
    """
    in_chains = {end.source for chain in report.chains for end in (*chain.sources, *chain.sinks)}
    guarded = {
        (skill.source, tag.name)
        for skill in report.skills
        if skill.source in in_chains and (limits := _limits_of(skill, contracts, report.skills))
        for tag in skill.tags
        if tag.guarded_by and limits.issuperset(tag.guarded_by)
    }
    if not guarded:
        return report
    policies = load_library(options.auditor_dirs, options.policy_dirs).policies
    content = {skill.source: skill.sha256 for skill in report.skills}
    chains = []
    for chain in report.chains:
        policy = policies[chain.policy]
        sources = [end for end in chain.sources if (end.source, policy.source) not in guarded]
        sinks = [end for end in chain.sinks if (end.source, policy.sink) not in guarded]
        chains.append(chain if chain.waived else _narrowed(chain, sources, sinks, content))
    live = [chain for chain in chains if chain.waived is None]
    # A skill whose audit failed counts against the set whatever is confined.
    floor = (
        Verdict.CONDITIONAL if report.errors and report.verdict is not Verdict.APPROVED else Verdict.APPROVED
    )
    verdict = worst([verdict_of_set(report.skills, [*live, *report.notices]), floor])
    update = {"chains": tuple(chains), "cut": tuple(fewest_to_cut(live)), "verdict": verdict}
    return report.model_copy(update=update | {"triangle": find_triangle(report.skills, guarded)})


def profile_advice(contract: Path, rights: Confinement) -> Iterator[str]:
    path = srt_path(contract)
    if not os.path.lexists(path):
        yield "its sandbox has no settings yet: write them with skillprobe vet confine"
        return
    settings = load_srt_settings(path)
    if lacking := sorted(set(rights.hosts).difference(settings.network.allowed_domains)):
        yield f"{shown_path(path)} does not allow {', '.join(lacking)}, which this version contacts"
    if others := settings.other_settings:
        yield f"{shown_path(path)} breaks no chain, as it also sets {', '.join(others)}"


def limits_in(settings: SrtSettings) -> set[SandboxLimit]:
    if settings.other_settings:
        return set()
    domains, files = settings.network.allowed_domains, settings.filesystem
    readable = [path for path in files.allow_read if path not in knowledge.load("sandbox")["toolchains"]]
    holds = {
        SandboxLimit.NO_NETWORK: not domains,
        SandboxLimit.CLOSED_HOSTS: all(map(_is_closed, domains)),
        SandboxLimit.NARROW_WRITES: all(map(_is_narrow, files.allow_write)),
        SandboxLimit.HIDDEN_HOME: bool({"~", "~/"} & {*files.deny_read})
        and not any(map(_shows_secrets, readable)),
    }
    return {limit for limit, held in holds.items() if held}


def _limits_of(
    skill: SkillReport, contracts: ContractFolder, skills: Sequence[SkillReport]
) -> set[SandboxLimit]:
    contract, path = contracts.read(skill), srt_path(contracts.path_of(skill))
    if contract is None or contract.decision is not Decision.SANDBOX or not os.path.lexists(path):
        return set()
    refuse_if_inside(path, skills, "--contracts")
    is_vetted = contract.sha256 == skill.sha256 and skill.complete and not contract_problems(skill, contract)
    return limits_in(load_srt_settings(path)) if is_vetted else set()


def _narrowed(chain: Chain, sources: list[ChainEnd], sinks: list[ChainEnd], content: dict[str, str]) -> Chain:
    if sources and sinks and len({content[end.source] for end in (*sources, *sinks)}) > 1:
        return chain.model_copy(update={"sources": tuple(sources), "sinks": tuple(sinks)})
    confined = [*(e for e in chain.sources if e not in sources), *(e for e in chain.sinks if e not in sinks)]
    names = ", ".join(dict.fromkeys(end.skill for end in confined))
    return chain.model_copy(update={"waived": f"Broken by the sandbox of {names}."})


def _is_closed(domain: str) -> bool:
    """Whether it is one host, and none at which a stranger can have an account or leave text."""
    host = domain.lower().partition(":")[0]
    return bool(places.HOST.fullmatch(domain.lower())) and not hosts.traits_of(host) & _OPEN_TO_STRANGERS


def _is_narrow(entry: str) -> bool:
    """The working folder is not: it holds the user's code and the agent's instructions."""
    fixed, is_whole = places.fixed_part(entry.removesuffix("/**"))
    path = _as_shown(fixed)
    return is_whole and not (_holds_project(path) or places.is_shared(path) or places.acts_outside(path))


def _shows_secrets(entry: str) -> bool:
    path = _as_shown(places.fixed_part(entry)[0])
    return places.is_shared(path) or paths.classify(paths.normalise(path)).read_as != "read-file"


def _as_shown(path: str) -> str:
    return places.rooted(shown_path(os.path.expanduser(path or ".")))


def _holds_project(path: str) -> bool:
    return Path.cwd().is_relative_to(os.path.realpath(os.path.expanduser(path)))
