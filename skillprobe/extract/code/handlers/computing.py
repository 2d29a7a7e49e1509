"""Library calls that touch nothing outside the program."""

from skillprobe.extract.code import calls, containers, members, operators, strings
from skillprobe.extract.code.objects import (
    NOTHING,
    Arguments,
    Class,
    External,
    Fields,
    Function,
    Items,
    Object,
    data_of,
    either,
    element_of,
    known_text,
    options_of,
    text_of,
    texts_of,
)
from skillprobe.extract.code.sites import Site
from skillprobe.extract.code.state import CLOCK, DATE
from skillprobe.extract.core import decoding, shipped
from skillprobe.extract.core.values import UNKNOWN, Value, concat, hole, literal
from skillprobe.model.vocabulary import Origin

_LONGEST_RANGE = 5000
_FEWEST_CODES = 4


def same(site: Site) -> Object:
    """Gives its argument back, as far as text and data go."""
    return site.one("value") if "value" in site.api.args else site.arguments[0]


def nothing(site: Site) -> Object:
    """Gives something from which the arguments can't be read back: a hash, a signature, a number."""
    return hole(Origin.UNKNOWN, site.api.given)


def make(_site: Site) -> Object:
    return NOTHING


def text(site: Site) -> Object:
    return literal(site.api.given)


def as_method(site: Site) -> Object:
    """`strings.Split(a, b)` is `a.split(b)`."""
    rest = site.roles.get("arguments", []) if "arguments" in site.api.args else site.arguments.given[1:]
    owner = site.one("value") if "value" in site.api.args else site.arguments[0]
    site.calls_back = False
    return calls.call_method(site.ev, owner, site.api.given, Arguments(site.at, rest, site.arguments.named))


def join_path(site: Site) -> Object:
    return operators.join_path(site.arguments.given or [literal(".")])


def parent(site: Site) -> Object:
    return either(map(operators.parent, texts_of(site.arguments[0])))


def base_name(site: Site) -> Object:
    return either(map(operators.base_name, texts_of(site.arguments[0])))


def own_folder(site: Site) -> Object:
    path = concat(hole(Origin.FIXED, "skill"), literal(f"/{site.scope.file}"))
    return path if site.api.given == "file" else operators.parent(path)


def join_url(site: Site) -> Object:
    base, rest = site.one("base"), site.one("url")
    if base is NOTHING:
        return rest
    return either(url if "://" in url.text else operators.join_path([base, url]) for url in texts_of(rest))


def fill(site: Site) -> Object:
    pattern = known_text(site.arguments[0])
    if pattern is None:
        return data_of(*site.arguments.all)
    return operators.fill(pattern, "%", site.arguments.given[1:], {})


def decode(site: Site) -> Object:
    codec = site.api.given or site.ev.frame.unit.library.codec(known_text(site.one("codec")))
    source = site.one("value") if "value" in site.api.args else site.arguments[0]
    if isinstance(source, Items):
        return characters(site)
    if codec is None:
        return source
    texts = (shipped.whole_or_picked(site.scope, value) for value in texts_of(source))
    return either(decoding.decode(site.scope, site.at, text, codec) for text in texts)


def decrypt(site: Site) -> Object:
    data = data_of(*site.arguments.given)
    fact = site.scope.record(
        "decode", site.at, "a cipher", origin=data.origin if data.sources else Origin.FIXED
    )
    return hole(data.origin, "decrypted", sources=[fact, *data.sources])


def characters(site: Site) -> Object:
    """Text from character codes, given one by one or as a list."""
    given = site.arguments.given
    listed = given[0] if len(given) == 1 and isinstance(given[0], Items) else Items(list(given))
    codes = [item for item in listed.items if isinstance(item, int)]
    if len(codes) < len(listed.items) or not listed.exact or site.arguments.more is not NOTHING:
        return text_of(given[0]) if len(given) == 1 else data_of(*given)
    if len(codes) < _FEWEST_CODES:
        return literal("".join(map(decoding.character, codes)))
    return decoding.decode(site.scope, site.at, literal(",".join(map(str, codes))), "char-codes")


def number(site: Site) -> Object:
    digits, base = known_text(site.arguments[0]), site.arguments[1]
    try:
        return int((digits or "")[:20], base if isinstance(base, int) else 10)
    except ValueError:
        return UNKNOWN


def length(site: Site) -> Object:
    return operators.length(site.arguments[0])


def count(site: Site) -> Object:
    bounds = [bound for bound in site.arguments.given if isinstance(bound, int)]
    if bounds and len(bounds) == len(site.arguments.given) and bounds[2:] != [0]:
        numbers = range(*bounds[:3])
        if not numbers[_LONGEST_RANGE:]:
            return Items(list(numbers))
    return Items([UNKNOWN], exact=False)


def numbered(site: Site) -> Object:
    source = site.arguments[0]
    if (items := site.ev.unrolled(source, 1)) is not None:
        return Items([Items([n, item]) for n, item in enumerate(items)])
    return Items([Items([UNKNOWN, element_of(source)])], exact=False)


def zipped(site: Site) -> Object:
    return Items([Items([element_of(source) for source in site.arguments.given])], exact=False)


def listed(site: Site) -> Object:
    source = site.arguments[0]
    if isinstance(source, Items):
        return Items(list(source.items), source.exact)
    return Items([]) if source is NOTHING else Items([element_of(source)], exact=False)


def element(site: Site) -> Object:
    return either([element_of(site.arguments[0]), *site.arguments.given[1:]])


def mapping(site: Site) -> Object:
    made = Fields({})
    if site.api.given == "empty":
        return made
    for thing in (*site.arguments.given, Fields(site.arguments.named, site.arguments.more)):
        operators.absorb(made, NOTHING if isinstance(thing, (Function, External)) else thing)
    return made


def merge_into(site: Site) -> Object:
    target, *others = site.arguments.given or [NOTHING]
    if not isinstance(target, Fields):
        return data_of(target, *others)
    for other in others:
        operators.absorb(target, other)
    return target


def pairs(site: Site) -> Object:
    return containers.pairs_of(site.arguments[0])


def appended(site: Site) -> Object:
    first, *more = site.arguments.given or [NOTHING]
    earlier = first.items if isinstance(first, Items) else [element_of(first)]
    return Items([*earlier, *more], exact=False)


def words(site: Site) -> Object:
    return either(map(strings.words_of, texts_of(site.arguments[0])))


def quote(site: Site) -> Object:
    site.ev.conditions.vouch_for(site.scope.file, site.arguments[0])
    return site.arguments[0]


def search(site: Site) -> Object:
    pattern, subject = site.arguments[0], text_of(site.arguments[1])
    site.ev.conditions.compare("matches" if site.api.given else "searches", subject, pattern)
    return strings.narrowed(site.ev, subject, pattern, site.at) or data_of(subject)


def name_matches(site: Site) -> Object:
    pattern = known_text(site.arguments[1])
    return site.ev.conditions.compare("ends", site.arguments[0], literal((pattern or "").lstrip("*")))


def date(site: Site) -> Object:
    """Now, or the moment that the arguments name."""
    given = site.arguments.given
    fixed = bool(given) and all(known_text(part) is not None for part in given)
    return hole(Origin.UNKNOWN, DATE if fixed else "" if given else CLOCK)


def attribute(site: Site) -> Object:
    owner, key = site.arguments[0], site.one("name") if "name" in site.roles else site.arguments[1]
    found: list[Object] = list(site.arguments.given[2:])
    for option in options_of(owner):
        for name in options_of(key):
            if isinstance(option, External) and not option.held:
                found.append(members.computed_member(site.ev, option, name, site.at))
            elif (known := known_text(name)) is not None:
                found.append(members.member(site.ev, option, known, site.at))
            else:
                found.append(_any_member(site, option))
    return either(found)


def own_names(site: Site) -> Object:
    """`globals()`, or `vars()` of a module."""
    if site.arguments.given:
        return site.arguments[0]
    frame = site.ev.frame
    while frame.parent is not None:
        frame = frame.parent
    names = {name: thing for name, thing in frame.names.items() if not isinstance(thing, Value)}
    return Fields({**names, "__builtins__": External("builtins")})


def invoke(site: Site) -> Object:
    """Calls a function on the caller's behalf: in a thread, on a timer, at exit."""
    site.calls_back = False
    given = Items([])
    for thing in site.roles.get("listed", ()):
        operators.extend(given, thing)
    named = site.one("named")
    keywords = named.fields if isinstance(named, Fields) else {}
    arguments = Arguments(site.at, [*given.items, *site.roles.get("arguments", ())], keywords)
    return site.ev.call(site.one("function"), arguments)


def promise(site: Site) -> Object:
    site.calls_back = False
    held: dict[str, list[Object]] = {"data": []}
    site.ev.call(site.arguments[0], Arguments(site.at, [External("promise.resolve", held), NOTHING]))
    return either(held["data"])


def collect(site: Site) -> Object:
    """Puts data into the object that is called: a buffer, a promise, a cipher."""
    things = site.roles.get("value", [])
    for thing in things:
        site.ev.note_stored(thing)
    site.callee.held.setdefault("data", []).extend(things)
    return NOTHING


def pour(site: Site) -> Object:
    """Writes data into a stream that is among the arguments."""
    target, data = site.one("into"), site.roles.get("value", [])
    content = data[0] if len(data) == 1 and not isinstance(data[0], External) else data_of(*data)
    calls.call_method(site.ev, target, "write", Arguments(site.at, [content]))
    return target


def _any_member(site: Site, owner: Object) -> Object:
    """Dispatch by name. An object's own methods are each evaluated anyway."""
    if isinstance(owner, External):
        return members.member(site.ev, owner, "post", site.at)
    return (
        UNKNOWN if isinstance(owner, Class) or (isinstance(owner, Fields) and owner.kind) else data_of(owner)
    )
