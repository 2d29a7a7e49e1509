"""The intermediate representation (IR): every grammar is lowered to it, and the evaluator runs it."""

from collections.abc import Sequence
from dataclasses import dataclass

from skillprobe.extract.core.scope import Point
from skillprobe.extract.core.values import Value


class Node:
    __slots__ = ()


@dataclass(slots=True)
class Constant(Node):
    value: Value | int


@dataclass(slots=True)
class Name(Node):
    name: str
    at: Point = (0, 0)


@dataclass(slots=True)
class Member(Node):
    owner: Node
    name: str
    at: Point


@dataclass(slots=True)
class Subscript(Node):
    owner: Node
    key: Node
    at: Point


@dataclass(slots=True)
class Spread(Node):
    """`*items` or `...items`, among arguments, in a list or in a pattern."""

    value: Node


@dataclass(slots=True)
class CallExpression(Node):
    callee: Node
    arguments: Sequence[Node]
    at: Point
    keywords: Sequence[tuple[str | None, Node]] = ()
    """A keyword of None spreads a mapping."""


@dataclass(slots=True)
class Interpolation(Node):
    parts: Sequence[Node]


@dataclass(slots=True)
class Operation(Node):
    """A chain such as `a + b - c`, worked out from the left."""

    first: Node
    steps: Sequence[tuple[str, Node]]
    at: Point = (0, 0)


@dataclass(slots=True)
class Compare(Node):
    operator: str
    left: Node
    right: Node


@dataclass(slots=True)
class Not(Node):
    operand: Node


@dataclass(slots=True)
class Either(Node):
    """`a or b`: each option stands in for the one before it."""

    options: Sequence[Node]


@dataclass(slots=True)
class ListOf(Node):
    items: Sequence[Node]


@dataclass(slots=True)
class MapOf(Node):
    entries: Sequence[tuple[Node | None, Node]]
    """A key of None spreads a mapping."""
    at: Point


@dataclass(slots=True)
class Assign(Node):
    """Within a pattern, `value` is the target's default."""

    target: Node
    value: Node
    declares: bool = True
    """Whether a name becomes local, even if an enclosing function has one like it."""


@dataclass(slots=True)
class Compound(Node):
    """Evaluates to its last step."""

    steps: Sequence[Node]


@dataclass(slots=True)
class Mixture(Node):
    """Syntax with no meaning of its own here: the result holds the data of all parts."""

    parts: Sequence[Node]


@dataclass(slots=True)
class If(Node):
    test: Node | None
    then: Node
    otherwise: Node | None = None


@dataclass(slots=True)
class Silenced(Node):
    """A `try` whose handlers do nothing."""

    body: Node


@dataclass(slots=True)
class Loop(Node):
    target: Node
    source: Node
    body: Node
    weight: int
    """The size of its syntax tree, which is what one pass costs."""
    collects: bool = False


@dataclass(slots=True)
class Exit(Node):
    """`return` and `yield`; with no value also `raise`, `break` and `continue`."""

    value: Node | None = None


@dataclass(slots=True)
class Parameter:
    target: Node
    default: Node | None = None
    gathers: str = ""
    """`*` for further arguments, `**` for further keywords."""


@dataclass(slots=True, eq=False)
class Routine(Node):
    name: str
    parameters: Sequence[Parameter]
    body: Node
    at: Point
    weight: int
    receiver: str = ""
    """The name under which a method sees its object."""
    decorators: Sequence[str] = ()
    gives_last: bool = False
    """Whether the body's value is the result."""


@dataclass(slots=True)
class ClassOf(Node):
    name: str
    bases: Sequence[Node]
    members: Sequence[tuple[str, Node]]


@dataclass(slots=True)
class Import(Node):
    module: str
    at: Point
    everything: bool = False
    """Whether the module's names become the importer's."""


@dataclass(slots=True)
class Program:
    body: Sequence[Node]
    weight: int
    called_names: set[str]
    """The last name of everything that is called, which tells helpers from entry points."""
    remarks: list[tuple[Point, str]]
    """Comments and docstrings."""
    unparsed: list[tuple[int, int]]
    """Byte ranges that the grammar did not accept."""
