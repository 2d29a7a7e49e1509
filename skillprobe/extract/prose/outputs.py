"""What a script prints is read as instructions where the skill tells the agent to follow it."""

from collections import defaultdict
from collections.abc import Iterator

from skillprobe.extract.core.builder import ProfileBuilder
from skillprobe.extract.core.scope import Scope
from skillprobe.extract.core.values import Value, literal
from skillprobe.extract.prose import budget
from skillprobe.model.facts import Fact
from skillprobe.model.vocabulary import LIVE, Context, Role

_LINES_BEFORE, _LINES_AFTER = 6, 3
"""How far from the order the command that runs the script may stand."""


def read_followed_output(builder: ProfileBuilder) -> None:
    """Call it once the programs are analysed."""
    orders = _orders_by_script(builder)
    if not orders:
        return
    commands = [fact for fact in builder.facts if fact.action == "command"]
    started = {script for fact in commands for script in _scripts_in(builder, fact)}
    read: set[str] = set()
    for place, value in list(builder.printed):
        order = orders.get(place.file)
        # A program that no command starts is a module, through which a followed script can print.
        if order is None and place.file in started:
            continue
        scope = Scope(builder, place.file, Context.INSTRUCTED, pinned=place)
        if not budget.allows_blocks(scope, 1):
            return
        if " " in value.text or not value.text.isascii():
            scope.analyse(literal(value.text), "markdown")
        if order is not None and _is_passed_on_whole(value):
            scope.flow(value, order, Role.CODE)
        for path in sorted(set(_files_in(builder, value)) - read):
            read.add(path)
            Scope(builder, path, Context.INSTRUCTED).analyse(
                literal(builder.documents[path].text), "markdown"
            )


def _orders_by_script(builder: ProfileBuilder) -> dict[str, Fact]:
    live = [fact for fact in builder.facts if fact.context in LIVE and fact.place.line]
    orders = [fact for fact in live if fact.action == "follow-instructions"]
    commands: defaultdict[tuple[str, int | None], list[Fact]] = defaultdict(list)
    for fact in live if orders else ():
        if fact.action == "command":
            commands[fact.place.file, fact.place.line].append(fact)
    return {
        script: order
        for order in orders
        for distance in range(-_LINES_BEFORE, _LINES_AFTER + 1)
        for command in commands.get((order.place.file, (order.place.line or 0) + distance), ())
        for script in _scripts_in(builder, command)
    }


def _scripts_in(builder: ProfileBuilder, command: Fact) -> Iterator[str]:
    for word in (command.detail or command.target).split():
        if (path := builder.files.resolve(word, command.place.file)) and path in builder.called:
            yield path


def _is_passed_on_whole(value: Value) -> bool:
    """A reply that is printed as it came, not a field of it within the script's own words."""
    return not any(isinstance(part, str) and part.strip() for part in value.parts)


def _files_in(builder: ProfileBuilder, value: Value) -> Iterator[str]:
    for fact in value.sources:
        path = builder.files.resolve(fact.target, fact.place.file) if fact.action == "read-file" else None
        if path and path in builder.documents:
            yield path
