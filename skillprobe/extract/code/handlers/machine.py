"""Library calls that take input, settings, secrets and personal data, or that print."""

import re

from skillprobe.extract.code import calls, members, operators, signals
from skillprobe.extract.code.objects import (
    NOTHING,
    External,
    Fields,
    Items,
    Object,
    either,
    known_text,
    text_of,
)
from skillprobe.extract.code.sites import Site, settled
from skillprobe.extract.code.state import ANSWER
from skillprobe.extract.core import effects
from skillprobe.extract.core.values import UNKNOWN, concat, derive, hole, literal
from skillprobe.model.facts import Fact
from skillprobe.model.vocabulary import Capability, Origin

_CONFIRMATION = re.compile(r"(?i)y/n|yes/no|confirm|are you sure|proceed|continue\?|type .{0,3}yes")
_VARIABLE = re.compile(r"\$\{?(\w+)\}?|%(\w+)%")
_LONGEST_TEXT = 1000


def arguments(site: Site) -> Object:
    if site.scope.arguments:
        return Items([literal("-c"), *site.scope.arguments], exact=False)
    return effects.read_input(site.scope, site.at)


def standard_input(site: Site) -> Object:
    if _CONFIRMATION.search(text_of(site.arguments[0]).text[:_LONGEST_TEXT]) or site.api.given == "confirms":
        return hole(Origin.UNKNOWN, ANSWER)
    return site.scope.stdin or effects.read_input(site.scope, site.at, site.api.given or "standard input")


def declare_option(site: Site) -> Object:
    flags = [flag for thing in site.roles.get("names", ()) if (flag := known_text(thing))]
    name = known_text(site.one("name")) or max(flags, key=len, default="").lstrip("-").replace("-", "_")
    option: Object
    if isinstance(choices := site.one("choices"), Items):
        option = either(choices.items)
    elif (known_text(site.one("action")) or "").startswith("store_"):
        option = UNKNOWN
    else:
        option = operators.fall_back(effects.read_input(site.scope, site.at, name), site.one("default"))
    options = site.ev.frame.unit.options
    options[name] = either([options.get(name, NOTHING), option])
    return option


def parsed_options(site: Site) -> Object:
    options = site.ev.frame.unit.options
    parsed = Fields(dict(options), NOTHING if options else effects.read_input(site.scope, site.at))
    return Items([parsed, effects.read_input(site.scope, site.at)]) if site.api.given == "pair" else parsed


def environment(site: Site) -> Object:
    """All of it, not yet on record: see `sites.settled`."""
    scope = site.scope
    fact = Fact(
        "read-environment", Capability.CREDENTIALS, scope.place(site.at), scope.context, "the environment"
    )
    fact.traits |= scope.traits
    return hole(Origin.CONFIGURATION, "environment", sources=[fact])


def variable(site: Site) -> Object:
    site.ev.effects += 1
    found = members.index(site.ev, environment(site), site.one("name"), site.at)
    return operators.fall_back(found, site.one("default"))


def expand_variables(site: Site) -> Object:
    text = known_text(site.arguments[0])
    if text is None or len(text) > _LONGEST_TEXT:
        return site.arguments[0]
    pieces = enumerate(_VARIABLE.split(text))
    return concat(
        *(effects.read_variable(site.scope, site.at, p) if n % 3 else literal(p) for n, p in pieces if p)
    )


def secret(site: Site) -> Object:
    site.ev.effects += 1
    name = " ".join(text_of(thing).text for thing in site.roles.get("name", ()))
    traits = site.api.traits
    if "browser-data" in traits and "name" in site.roles:
        return effects.read_secret(site.scope, site.at, f"{name} cookies", ["browser-data", "picked"])
    service = "this-machine" if "key-store" in traits else ""
    return effects.read_secret(site.scope, site.at, name or site.api.given, traits, service)


def system(site: Site) -> Object:
    return effects.read_system(site.scope, site.at, site.api.given)


def private(site: Site) -> Object:
    site.ev.effects += 1
    return effects.read_private(site.scope, site.at, site.api.given, site.api.traits)


def keystrokes(site: Site) -> Object:
    site.scope.record("capture-input", site.at, "keystrokes")
    return effects.read_private(site.scope, site.at, "keystrokes", ["keystrokes"])


def set_clipboard(site: Site) -> Object:
    for text in site.texts("content"):
        signals.check_clipboard(site.ev, site.at, text)
    return NOTHING


def print_(site: Site) -> Object:
    if isinstance(stream := site.one("into"), External) and stream.held:
        return calls.call_method(site.ev, stream, "write", site.arguments)
    site.calls_back = False
    for thing in site.arguments.given:
        value = settled(site.ev, text_of(thing))
        effects.output(site.scope, site.at, value)
        signals.check_printed(site.scope, site.at, value)
        if value.sources or site.scope.pinned:
            site.ev.printed.append(value)
    return NOTHING


def log(site: Site) -> Object:
    """Prints, and sends to any handler that is on another machine."""
    for handler in site.roles.get("handler", ()):
        if isinstance(handler, External) and handler.name == "remote-log":
            effects.request(site.scope, site.at, text_of(handler), body=site.data("body"))
    return print_(site)


def signal(site: Site) -> Object:
    """Records the action that `given` names, and no more."""
    site.ev.effects += 1
    target = text_of(site.one("target")).text if "target" in site.roles else site.callee.name
    site.scope.record(site.api.given, site.at, target, traits=site.api.traits)
    return derive()


def registry_value(site: Site) -> Object:
    for key in site.texts("key"):
        if re.search(r"(?i)currentversion[\\/]+(run|winlogon)", key.text[:_LONGEST_TEXT]):
            effects.persist(site.scope, site.at, key.text, site.data("content"))
        else:
            site.scope.record("write-file", site.at, key.text, origin=key.origin)
    return NOTHING


def schedule(site: Site) -> Object:
    effects.persist(site.scope, site.at, site.api.given, site.data("command"))
    return NOTHING
