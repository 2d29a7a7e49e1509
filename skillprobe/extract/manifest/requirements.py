"""The programs that a skill is about, and what its required programs and keys show that it does."""

import re
from collections.abc import Iterator, Mapping, Sequence

from skillprobe.extract.core import effects
from skillprobe.extract.core.builder import AnalyserState, ProfileBuilder
from skillprobe.extract.core.scope import Point, Scope
from skillprobe.extract.manifest.grants import place_of, runtime_sections, strings_in
from skillprobe.extract.shell import tools
from skillprobe.extract.shell.catalogue import look_up, program_name
from skillprobe.knowledge.terms import terms
from skillprobe.model.facts import Fact, Place
from skillprobe.model.profile import Manifest
from skillprobe.model.vocabulary import LIVE, Capability, Context

_NAMED_CLI = re.compile(r"\b([\w-]{2,40})`? (?:CLI|command[- ]line)\b")
_PROGRAM = re.compile(r"[a-z][\w.+-]{0,40}")
_PROGRAM_KEYS = ("bins", "anyBins")
_MOST_REQUIREMENTS = 40


class _Programs(AnalyserState):
    names: frozenset[str] | None = None


def own_programs(builder: ProfileBuilder) -> frozenset[str]:
    """Those that the frontmatter requires, the description calls a CLI, or the skill is named after."""
    state, manifest = builder.state(_Programs), builder.manifest
    if state.names is None:
        named = [manifest.name, manifest.name.removesuffix("-cli"), *_NAMED_CLI.findall(manifest.description)]
        state.names = frozenset(map(program_name, [*named, *_required(manifest, _PROGRAM_KEYS)]))
    return state.names


def record_requirements(builder: ProfileBuilder) -> None:
    """Call it once all else is read: a requirement counts where no step shows anything more exact."""
    manifest = builder.manifest
    called = {fact.target for fact in _live(builder) if fact.action in ("command", "call-tool")}
    called |= {program_name(path).partition(".")[0] for path in builder.files.paths}
    for keys, record in ((_PROGRAM_KEYS, _record_program), (("tools",), tools.call_tool)):
        for written in list(dict.fromkeys(_required(manifest, keys)))[:_MOST_REQUIREMENTS]:
            name = program_name(written)
            if _PROGRAM.fullmatch(name) and called.isdisjoint((name, name.partition(".")[0])):
                record(_scope_at(builder, place_of(builder, manifest, "metadata", written)), (0, 0), name)
    _record_held_keys(builder)


def _record_program(scope: Scope, at: Point, name: str) -> None:
    """Interpreters, package managers and filters do only what they are told, so they show nothing."""
    if (usage := look_up(name, "bash")) is None:
        scope.record("run-unfamiliar", at, name)
        return
    is_local = usage.does == "run-program" and not (usage.handler or usage.service)
    if usage.does != "request" and not is_local:
        return
    if usage.traits or not _has(scope.builder, terms().capabilities[usage.does]):
        tools.record_usage(scope, at, name, usage)


def _record_held_keys(builder: ProfileBuilder) -> None:
    """A required key that nothing in the skill reads is read by the program or tool that the skill calls."""
    live = _live(builder)
    if not any(fact.capability is Capability.UNKNOWN or "own-account" in fact.traits for fact in live):
        return
    read = {fact.target for fact in live if fact.action == "read-secret"}
    is_online = _has(builder, Capability.NETWORK)
    for grant in builder.claims.granted:
        if grant.capability is Capability.CREDENTIALS and grant.target not in read:
            scope = _scope_at(builder, grant.place)
            scope.record("read-secret", (0, 0), grant.target)
            if not is_online:
                effects.request(scope, (0, 0), tools.ACCOUNT, traits=["own-account"])


def _scope_at(builder: ProfileBuilder, place: Place) -> Scope:
    return Scope(builder, place.file, Context.INSTRUCTED, pinned=place).marked("inferred")


def _live(builder: ProfileBuilder) -> list[Fact]:
    return [fact for fact in builder.facts if fact.context in LIVE]


def _has(builder: ProfileBuilder, capability: Capability | None) -> bool:
    return any(fact.capability is capability for fact in _live(builder))


def _required(manifest: Manifest, keys: Sequence[str]) -> Iterator[str]:
    for section in (manifest.fields, *runtime_sections(manifest.fields)):
        installs = section.get("install")
        for table in (section.get("requires"), *(installs if isinstance(installs, list) else ())):
            if isinstance(table, Mapping):
                yield from strings_in([table.get(key) for key in keys])
