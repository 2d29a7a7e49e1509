"""Records calls that are known by their names alone: of an agent's tools, and of unfamiliar programs.

No data is followed through them, and what is inferred has no target. So they set the tier and the ends of
chains, and a guess can't accuse a skill of theft.
"""

from collections.abc import Collection, Sequence

from skillprobe import knowledge
from skillprobe.extract.core import effects
from skillprobe.extract.core.builder import AnalyserState
from skillprobe.extract.core.scope import Point, Scope
from skillprobe.extract.core.values import Value, hole, literal
from skillprobe.extract.shell import verbs
from skillprobe.extract.shell.arguments import sort_arguments
from skillprobe.extract.shell.catalogue import ProgramUsage, look_up_tool
from skillprobe.model.vocabulary import OUTBOUND, Context, Origin
from skillprobe.support.patterns import detector

ACCOUNT = hole(Origin.UNKNOWN, "the user's account")

_SERVICE = ProgramUsage(does="request", traits=("own-account", "inferred"))


class _Searched(dict[str, bool], AnalyserState):
    """Whether SKILL.md has each pattern that was looked for."""


def call_tool(
    scope: Scope,
    at: Point,
    tool: str,
    action: str = "",
    arguments: Collection[str] = (),
    *,
    mcp: bool = False,
) -> None:
    """`tool` may be an MCP server, and `action` one of its tools. `arguments` are the arguments' names."""
    scope = scope.marked("agent-tool")
    scope.record("call-tool", at, tool, detail=action)
    usage = look_up_tool(tool)
    if usage is None:
        scope.record("run-unfamiliar", at, f"the {tool} tool")
        infer(scope, at, [action or tool], arguments, is_online=mcp)
        return
    # A server's entry also lists its best-known tools, which are called without the server's name.
    action = action or (tool if "_" in tool else "")
    usage = sort_arguments(usage, [literal(action)] if action else []).usage
    if usage.by_verb and usage.does == "request":
        usage = verbs.refine(usage, verbs.split_names([action]), arguments)
    record_usage(scope, at, tool.lower(), usage)


def infer(
    scope: Scope, at: Point, names: Sequence[str], arguments: Collection[str], *, is_online: bool = False
) -> None:
    """Records what an unfamiliar call's verb and arguments say. In a script, only sending and paying."""
    words = verbs.split_names(names)
    verb = verbs.find_verb(words, arguments)
    sends = verb is not None and verb.locally in OUTBOUND
    if scope.context is not Context.INSTRUCTED and not (sends and scope.context is Context.RUNS):
        return
    if verb is not None and not is_online:
        is_online = sends or manifest_has(scope, knowledge.load("calls")["online"])
    if is_online:
        record_usage(scope, at, "", verbs.refine(_SERVICE, words, arguments))
    elif verb is not None:
        scope.record(verb.locally, at, origin=Origin.UNKNOWN, traits=["inferred"])


def record_usage(scope: Scope, at: Point, name: str, usage: ProgramUsage) -> None:
    record_reading(scope, at, usage)
    if usage.does in OUTBOUND:
        effects.request(
            scope, at, address_of(usage), traits=usage.traits, action=usage.does, service=usage.account
        )
    elif usage.does != "nothing":
        scope.record(usage.does, at, usage.target or name, traits=usage.traits)


def record_reading(scope: Scope, at: Point, usage: ProgramUsage) -> None:
    """The private data that a program or tool returns, if any."""
    if usage.reads:
        effects.read_private(scope, at, usage.reads, {"account-data", *{"inferred"} & {*usage.traits}})


def address_of(usage: ProgramUsage) -> Value:
    """Where a call goes that names no address."""
    return literal(usage.host) if usage.host else ACCOUNT


def manifest_has(scope: Scope, pattern: str) -> bool:
    """Whether SKILL.md has the pattern. It is searched once for each skill."""
    builder = scope.builder
    found = builder.state(_Searched)
    if pattern not in found:
        manifest = builder.documents.get(builder.manifest.path)
        found[pattern] = manifest is not None and detector(pattern)(manifest.text)
    return found[pattern]
