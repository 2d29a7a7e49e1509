"""Which of a sandbox's limits would guard an end of a chain."""

from collections.abc import Iterable

from skillprobe.engine.selectors import Hit
from skillprobe.model.facts import Fact, Flow
from skillprobe.model.vocabulary import Capability, Context, Origin, SandboxLimit

_NOT_A_COMMAND = frozenset({"in-prose", "automatic", "inferred", "agent-tool"})
_CHOSEN = (Origin.CALLER, Origin.REMOTE)


def runs_in_sandbox(fact: Fact) -> bool:
    """A sandbox holds the commands that an agent runs. It holds neither the agent's other tools nor hooks."""
    return fact.context in (Context.RUNS, Context.INSTRUCTED) and not fact.traits & _NOT_A_COMMAND


def limits_needed(hits: Iterable[Hit], side: str) -> tuple[SandboxLimit, ...]:
    """The limits that together guard all the hits. Empty if one of them is beyond any sandbox."""
    needed: set[SandboxLimit] = set()
    for hit in hits:
        facts = [(c.source if side == "source" else c.sink) if isinstance(c, Flow) else c for c in hit.causes]
        if not (facts and all(runs_in_sandbox(fact) and _limits_for(fact) for fact in facts)):
            return ()
        needed.update(*map(_limits_for, facts))
    return tuple(sorted(needed))


def _limits_for(fact: Fact) -> tuple[SandboxLimit, ...]:
    if fact.capability in (Capability.NETWORK, Capability.SEND):
        # A list of hosts does not limit who is written to, or who writes, within one service.
        picks_host = fact.action == "request" and fact.origin in _CHOSEN and "own-account" not in fact.traits
        return (SandboxLimit.CLOSED_HOSTS if picks_host else SandboxLimit.NO_NETWORK,)
    if fact.capability in (Capability.FILE_WRITE, Capability.FILE_DELETE):
        return (SandboxLimit.NARROW_WRITES,)
    if fact.capability in (Capability.SHELL, Capability.DYNAMIC_CODE, Capability.PRIVILEGE):
        return SandboxLimit.CLOSED_HOSTS, SandboxLimit.NARROW_WRITES, SandboxLimit.HIDDEN_HOME
    return ()
