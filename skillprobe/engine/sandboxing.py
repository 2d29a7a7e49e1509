"""Which of a sandbox's limits would guard an end of a chain."""

from collections.abc import Iterable, Sequence
from itertools import chain

from skillprobe.engine.selectors import Hit
from skillprobe.model.facts import Fact, Flow
from skillprobe.model.vocabulary import Capability, Context, Origin, SandboxLimit

_NOT_A_COMMAND = frozenset({"in-prose", "automatic", "inferred", "agent-tool"})
_CHOSEN = (Origin.CALLER, Origin.REMOTE)


def runs_in_sandbox(fact: Fact) -> bool:
    """A sandbox holds the commands that an agent runs. It holds neither the agent's other tools nor hooks."""
    return fact.context in (Context.RUNS, Context.INSTRUCTED) and not fact.traits & _NOT_A_COMMAND


def without_descriptions(facts: Sequence[Fact]) -> list[Fact]:
    """Leaves out each sentence that tells of an action which the skill also has code or a command for."""
    in_code = {fact.action for fact in facts if runs_in_sandbox(fact)}
    return [f for f in facts if f.traits & _NOT_A_COMMAND != {"in-prose"} or f.action not in in_code]


def limits_needed(hits: Iterable[Hit], side: str) -> tuple[SandboxLimit, ...]:
    """The limits that together guard all the hits. Empty if one of them is beyond any sandbox."""
    causes = [hit.causes for hit in hits]
    ends = [(c.source if side == "source" else c.sink) if isinstance(c, Flow) else c for c in chain(*causes)]
    # What the description offers is provided by the other hits, if there are any.
    ends = [fact for fact in ends if fact.action != "offer"] or ends
    if not (
        all(causes) and all(map(_limits_for, ends)) and all(map(runs_in_sandbox, without_descriptions(ends)))
    ):
        return ()
    return tuple(sorted({limit for fact in ends for limit in _limits_for(fact)}))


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
