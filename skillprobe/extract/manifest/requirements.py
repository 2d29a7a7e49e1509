"""The programs that a skill is about, and what its required programs and keys show that it does."""

import re
from collections.abc import Iterator, Mapping

from skillprobe.extract.core import effects
from skillprobe.extract.core.builder import AnalyserState, ProfileBuilder
from skillprobe.extract.core.scope import Scope
from skillprobe.extract.manifest.grants import place_of, runtime_sections, strings_in
from skillprobe.extract.shell import tools
from skillprobe.extract.shell.catalogue import look_up, program_name
from skillprobe.model.profile import Manifest
from skillprobe.model.vocabulary import LIVE, Capability, Context

_NAMED_CLI = re.compile(r"\b([\w-]{2,40})`? (?:CLI|command[- ]line)\b")
_PROGRAM = re.compile(r"[a-z][\w.+-]{0,40}")
_MOST_PROGRAMS = 40


class _Programs(AnalyserState):
    names: frozenset[str] | None = None


def own_programs(builder: ProfileBuilder) -> frozenset[str]:
    """Those that the frontmatter requires, the description calls a CLI, or the skill is named after."""
    state, manifest = builder.state(_Programs), builder.manifest
    if state.names is None:
        named = [manifest.name, manifest.name.removesuffix("-cli"), *_NAMED_CLI.findall(manifest.description)]
        state.names = frozenset(map(program_name, [*named, *_required_programs(manifest)]))
    return state.names


def record_requirements(builder: ProfileBuilder) -> None:
    """Call it once all else is read: a requirement counts where no step shows anything more exact."""
    manifest = builder.manifest
    scope = Scope(builder, manifest.path, Context.INSTRUCTED)
    live = [fact for fact in builder.facts if fact.context in LIVE]
    called = {fact.target for fact in live if fact.action == "command"}
    shipped = {program_name(path).partition(".")[0] for path in builder.files.paths}
    for written in list(dict.fromkeys(_required_programs(manifest)))[:_MOST_PROGRAMS]:
        name = program_name(written)
        if not _PROGRAM.fullmatch(name) or name.partition(".")[0] in shipped:
            continue
        here = Scope(
            builder, manifest.path, scope.context, pinned=place_of(builder, manifest, "metadata", written)
        )
        if (usage := look_up(name, "bash")) is None:
            if name not in called:
                here.record("run-unfamiliar", (0, 0), name)
        elif usage.does == "request" and usage.traits and name not in called:
            tools.record_usage(here, (0, 0), name, usage)
    _record_held_keys(builder)


def _record_held_keys(builder: ProfileBuilder) -> None:
    """A required key that nothing in the skill reads is read by the program or tool that the skill calls."""
    live = [fact for fact in builder.facts if fact.context in LIVE]
    if not any(fact.capability is Capability.UNKNOWN or "own-account" in fact.traits for fact in live):
        return
    read = {fact.target for fact in live if fact.action == "read-secret"}
    for grant in builder.claims.granted:
        if grant.capability is Capability.CREDENTIALS and grant.target not in read:
            scope = Scope(builder, grant.place.file, Context.INSTRUCTED, pinned=grant.place).marked(
                "inferred"
            )
            scope.record("read-secret", (0, 0), grant.target)
            if not any(fact.capability is Capability.NETWORK for fact in live):
                effects.request(scope, (0, 0), tools.ACCOUNT, traits=["own-account"])


def _required_programs(manifest: Manifest) -> Iterator[str]:
    for section in (manifest.fields, *runtime_sections(manifest.fields)):
        installs = section.get("install")
        for table in (section.get("requires"), *(installs if isinstance(installs, list) else ())):
            if isinstance(table, Mapping):
                yield from strings_in([table.get("bins"), table.get("anyBins")])
