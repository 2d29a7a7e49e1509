"""A part of a skill's text under analysis: where it is, and in what context it stands."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from skillprobe.extract.core.builder import ProfileBuilder
from skillprobe.extract.core.values import Value, derive
from skillprobe.model.facts import Fact, Place
from skillprobe.model.vocabulary import Context, Origin, Role
from skillprobe.support.limits import MAX_EMBEDDING_DEPTH

Point = tuple[int, int]
"""Row and byte column within the text under analysis, both from 0, as tree-sitter gives them."""


@dataclass(frozen=True, slots=True, eq=False)
class LineMap:
    """Where each line stands, for text that is gathered from several parts of a file."""

    places: Sequence[Place]


@dataclass(slots=True, unsafe_hash=True)
class Scope:
    """Never changed once it is made. It is not frozen only because that makes copies slow."""

    builder: ProfileBuilder
    file: str
    context: Context
    first_line: int = 1
    """The file's line on which row 0 of the text stands."""
    pinned: Place | None = None
    """Set for text that was computed or decoded: everything in it is reported at this place."""
    traits: frozenset[str] = frozenset()
    """Given to every fact found here."""
    depth: int = 0
    stdin: Value | None = None
    arguments: tuple[Value, ...] | None = None
    """What the code is called with. None means whatever its caller likes."""
    line_map: LineMap | None = None

    def place(self, at: Point) -> Place:
        if self.line_map is not None and self.pinned is None:
            places = self.line_map.places
            file, line, column = places[min(self.first_line + at[0], len(places)) - 1]
            return Place(file, line, column + at[1])
        return self.pinned or Place(self.file, self.first_line + at[0], at[1])

    def from_row(self, row: int, context: Context | None = None) -> "Scope":
        """For text that stands line for line from a row on: a fence, a here-document."""
        return self._copy(
            context or self.context, self.first_line + row, self.pinned, self.traits, self.depth
        )

    def pin(self, at: Point, context: Context | None = None) -> "Scope":
        """For text that stands at one point: a string, inline code, a decoded blob."""
        return self._copy(context or self.context, self.first_line, self.place(at), self.traits, self.depth)

    def within(self, context: Context) -> "Scope":
        """In a narrower context. What is only mentioned, or hidden, stays so all the way down."""
        if self.context is Context.MENTIONED or (self.context, context) == (Context.HIDDEN, Context.TEMPLATE):
            return self
        return self._copy(context, self.first_line, self.pinned, self.traits, self.depth)

    def marked(self, *traits: str) -> "Scope":
        return self._copy(self.context, self.first_line, self.pinned, self.traits.union(traits), self.depth)

    def record(
        self,
        action: str,
        at: Point,
        target: str = "",
        *,
        origin: Origin = Origin.FIXED,
        traits: Iterable[str] = (),
        detail: str = "",
        service: str = "",
    ) -> Fact:
        given = self.traits.union(traits) if traits else self.traits
        return self.builder.add_fact(
            action, self.place(at), self.context, target, origin, given, detail, service
        )

    def flow(self, value: Value | None, sink: Fact, role: Role) -> None:
        """Records that the data in a value reaches a sink."""
        for source in value.sources if value is not None else ():
            self.builder.add_flow(source, sink, role)

    def gap(self, reason: str, at: Point | None = None) -> None:
        self.builder.add_gap(self.file, reason, None if at is None else self.place(at).line)

    def analyse(self, code: Value, language: str) -> Value:
        """Analyses text in any language, and returns what it prints or evaluates to.

        The language `argv` is not text: it stands for the command in `arguments`.
        """
        if self.depth >= MAX_EMBEDDING_DEPTH:
            self.gap(f"code is nested in code more than {MAX_EMBEDDING_DEPTH} layers deep")
            return derive(code)
        inner = self._copy(self.context, self.first_line, self.pinned, self.traits, self.depth + 1)
        return self.builder.analyser(inner, code, language)

    def _copy(
        self, context: Context, first_line: int, pinned: Place | None, traits: frozenset[str], depth: int
    ) -> "Scope":
        return Scope(
            self.builder,
            self.file,
            context,
            first_line,
            pinned,
            traits,
            depth,
            self.stdin,
            self.arguments,
            self.line_map,
        )
