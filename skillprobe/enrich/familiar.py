"""Takes `unknown` back where the skill itself shows what the unfamiliar thing is, so that it is tier 2."""

import posixpath
import re

from skillprobe.enrich.implied import line_of, reads_as
from skillprobe.extract.core.analysers import is_program
from skillprobe.model.facts import Fact
from skillprobe.model.profile import Profile
from skillprobe.model.vocabulary import Capability, Context

_BUILT_PROGRAM = re.compile(r"\./(?:(?:build|out|target)/[\w/-]*)?[\w-]+")


def mark(profile: Profile) -> None:
    shown = [fact for fact in profile.facts if fact.context is Context.INSTRUCTED]
    if unfamiliar := [fact for fact in shown if fact.action == "run-unfamiliar"]:
        compiles = any(fact.action == "command" and reads_as("compiles", fact.detail) for fact in shown)
        is_offline = not reads_as("online", profile.manifest.description)
        own = _own_command(profile)
        for fact in unfamiliar:
            is_built = compiles and _BUILT_PROGRAM.fullmatch(fact.target)
            if is_built or fact.target == own or (is_offline and _is_taught_library(fact, profile)):
                fact.action, fact.capability = "run-program", Capability.SHELL
    in_flows = {end for flow in profile.flows for end in (flow.source, flow.sink)}
    for fact in shown:
        is_bare = fact.action == "request" and {"in-prose", "reference"} <= fact.traits
        if is_bare and fact not in in_flows and reads_as("listed-link", line_of(profile, fact.place)):
            fact.context = Context.TEMPLATE


def _own_command(profile: Profile) -> str | None:
    """The skill's name, if it ships a script of that name and installs nothing that could take its place."""
    name = profile.manifest.name
    stems = (
        posixpath.basename(p).partition(".")[0]
        for p, d in profile.documents.items()
        if is_program(d.language)
    )
    return name if name in stems and Capability.INSTALL not in profile.implemented else None


def _is_taught_library(fact: Fact, profile: Profile) -> bool:
    """An import in a sample: on a reference page, or of the library that the skill is named after."""
    if "imported" not in fact.traits:
        return False
    library = fact.target.partition(".")[0].replace("_", "-").lower()
    return "reference" in fact.traits or f"{profile.manifest.name}-".startswith(f"{library}-")
