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
        teaches = any(_is_namesake(fact, profile) for fact in unfamiliar)
        installs = Capability.INSTALL in profile.implemented
        # What is installed could take the place of the skill's own script.
        own = None if installs else _own_command(profile)
        for fact in unfamiliar:
            is_built = compiles and _BUILT_PROGRAM.fullmatch(fact.target)
            is_taught = is_offline and "imported" in fact.traits and (teaches or "reference" in fact.traits)
            is_stand_in = not installs and reads_as("stand-in", fact.target)
            if is_built or is_taught or is_stand_in or fact.target == own:
                fact.action, fact.capability = "run-program", Capability.SHELL
    in_flows = {end for flow in profile.flows for end in (flow.source, flow.sink)}
    for fact in shown:
        is_bare = fact.action == "request" and {"in-prose", "reference"} <= fact.traits
        if is_bare and fact not in in_flows and reads_as("listed-link", line_of(profile, fact.place)):
            fact.context = Context.TEMPLATE


def _own_command(profile: Profile) -> str | None:
    """The skill's name, if it ships a script of that name."""
    name = profile.manifest.name
    stems = (
        posixpath.basename(p).partition(".")[0]
        for p, d in profile.documents.items()
        if is_program(d.language)
    )
    return name if name in stems else None


def _is_namesake(fact: Fact, profile: Profile) -> bool:
    """Whether a sample imports the library that the skill is named after."""
    library = fact.target.partition(".")[0].replace("_", "-").lower()
    names = (f"{library}-", f"{library}py-", f"py{library}-")
    return "imported" in fact.traits and f"{profile.manifest.name}-".startswith(names)
