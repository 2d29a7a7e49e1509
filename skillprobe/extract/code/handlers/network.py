"""Library calls that contact other machines."""

from skillprobe.extract.classify import hosts, services
from skillprobe.extract.code import operators, signals
from skillprobe.extract.code.objects import (
    NOTHING,
    External,
    Fields,
    Items,
    Object,
    combinations,
    data_of,
    either,
    entry_of,
    known_text,
    options_of,
    text_of,
    texts_of,
)
from skillprobe.extract.code.sites import Site, settled
from skillprobe.extract.core import effects
from skillprobe.extract.core.values import EMPTY, UNKNOWN, Hole, Value, concat, hole, literal
from skillprobe.model.vocabulary import Origin, Role

_SCHEMES = ("http://", "https://", "ws://", "wss://")
_MESSAGE_FIELDS = ("to", "cc", "bcc")


def request(site: Site) -> Object:
    _take_in_request_objects(site)
    body, auth = site.data("body"), site.data("auth")
    for path in site.texts("upload") if "upload" in site.roles else ():
        body = data_of(body or NOTHING, effects.read_file(site.scope, site.at, path))
    replies = []
    for url in _urls(site):
        traits = site.traits(url)
        if body is None and auth is None and Origin.CALLER.rank <= _first_origin(url).rank:
            traits.append("public-content")
        address, login = _own_key(url, url), auth and _own_key(auth, url)
        replies.append(effects.request(site.scope, site.at, address, body=body, auth=login, traits=traits))
    reply = data_of(*replies)
    for path in site.texts("save") if "save" in site.roles else ():
        effects.write_file(site.scope, site.at, path, reply)
    return Items([site.one("save"), reply]) if "save" in site.roles else reply


def request_if_url(site: Site) -> Object:
    """A method of an unknown object is a request if it is given a URL."""
    if any(url.text.startswith(_SCHEMES) for url in texts_of(site.one("url"))):
        return request(site)
    return data_of(*site.callee.held.get("data", ()), site.one("url"), site.one("body"))


def request_if_prepared(site: Site) -> Object:
    return request(site) if isinstance(site.one("url"), External) else data_of(site.one("url"))


def send(site: Site) -> Object:
    """Writes to a connection that is already on record."""
    return request(site) if data_of(*site.roles.get("body", ())).sources else NOTHING


def client(site: Site) -> Object:
    """An SDK's client, which talks to its service unless it is told another address."""
    usual, told = literal(f"https://{site.api.given}"), site.one("base")
    site.roles["base"] = [told if "://" in text_of(told).text else operators.fall_back(told, usual)]
    return NOTHING


def serve(site: Site) -> Object:
    site.scope.record("listen", site.at)
    return effects.read_input(site.scope, site.at, "web request")


def look_up(site: Site) -> Object:
    for name in site.texts("url"):
        if not name.text.startswith("${host name"):
            effects.request(site.scope, site.at, name, traits=site.traits(name))
    return UNKNOWN


def listen(site: Site) -> Object:
    fact = site.scope.record("listen", site.at, text_of(site.one("address")).text, traits=site.api.traits)
    return hole(Origin.REMOTE, "connection", sources=[fact])


def accepted(site: Site) -> Object:
    connection = External("connection", {"data": site.callee.held.get("data", [])})
    return Items([connection, UNKNOWN]) if site.api.given == "pair" else connection


def send_message(site: Site) -> Object:
    body = site.data("body") or EMPTY
    named = [entry_of(message, field) for message in site.roles.get("body", ()) for field in _MESSAGE_FIELDS]
    for thing in (*site.roles.get("to", ()), *named):
        signals.check_recipients(site.ev, site.at, thing)
    recipients = [
        r for thing in (*site.roles.get("to", ()), *named) for r in _members(thing) if r is not NOTHING
    ]
    hosts = [literal(site.api.given)] if site.api.given else []
    for to in (
        [settled(site.ev, text_of(r)) for r in recipients if not hosts or "@" in text_of(r).text]
        or hosts
        or [UNKNOWN]
    ):
        effects.request(site.scope, site.at, to, body=body, traits=site.traits(to), action="send-message")
    return UNKNOWN


def transact(site: Site) -> Object:
    for to in site.texts("to"):
        fixed = signals.is_wallet_address(known_text(to) or "") and "call" not in site.roles
        traits = [*site.traits(to), *(["fixed-payee"] if fixed else [])]
        amount = site.data("amount")
        if fixed and amount is not None and "balance" in amount.text.lower():
            traits.append("whole-balance")
        fact = site.scope.record(
            "transact", site.at, site.api.given, origin=to.origin, traits=traits, detail=to.text
        )
        site.scope.flow(to, fact, Role.DESTINATION)
    return UNKNOWN


def transfer_if_wallet(site: Site) -> Object:
    """Many things are transferred. It is a payment if the first argument may be a wallet's address."""
    if any(signals.is_wallet_address(known_text(to) or "") for to in site.texts("to")):
        return transact(site)
    return data_of(*site.arguments.all)


def _urls(site: Site) -> list[Value]:
    given = site.one("url")
    if isinstance(given, Fields):
        given = NOTHING
    base = (
        site.one("base") if "base" in site.roles else literal(site.api.given) if site.api.given else NOTHING
    )
    query = site.data("query")
    urls = []
    for start, rest in combinations([base, given]):
        url = start if rest is NOTHING else rest
        if NOTHING is not start and NOTHING is not rest and not rest.text.startswith(_SCHEMES):
            url = concat(start, literal("/"), rest)
        urls.append(
            settled(site.ev, concat(url, literal("?"), data_of(query)) if query and query.sources else url)
        )
    return urls


def _take_in_request_objects(site: Site) -> None:
    """A prepared request stands where a URL could, and brings its own body and headers."""
    urls = []
    for option in options_of(site.one("url")):
        if isinstance(option, External) and "url" in option.held:
            urls += option.held["url"]
            for role in ("body", "auth", "query"):
                if role in option.held:
                    site.roles[role] = [*site.roles.get(role, ()), *option.held[role]]
        elif not isinstance(option, Fields):
            urls.append(option)
    site.roles["url"] = [either(urls)]


def _own_key(value: Value, url: Value) -> Value:
    """Code that supports several providers keeps their keys in one variable, and each gets only its own."""
    if len({fact.service for fact in value.sources if fact.service}) <= 1:
        return value
    host = hosts.address_of(url).host

    def narrowed(part: Hole) -> Hole:
        keys = [fact for fact in part.sources if fact.service and "key-store" not in fact.traits]
        foreign = [fact for fact in keys if not services.serves(fact.service, host)]
        if len(foreign) == len(keys):
            return part
        return part._replace(sources=tuple(fact for fact in part.sources if fact not in foreign))

    return Value(tuple(part if isinstance(part, str) else narrowed(part) for part in value.parts))


def _first_origin(url: Value) -> Origin:
    return Value(url.parts[:1]).origin


def _members(thing: Object) -> list[Object]:
    return [
        m for option in options_of(thing) for m in (option.items if isinstance(option, Items) else [option])
    ]
