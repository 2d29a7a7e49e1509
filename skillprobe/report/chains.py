"""What every format says of a set's triangle and chains, apart from how each writes it."""

from collections.abc import Sequence
from typing import NamedTuple

from skillprobe.model.report import Chain, ChainEnd, Report, Triangle
from skillprobe.model.vocabulary import Stake

TRIANGLE_TITLE = "The dangerous triangle"
TRIANGLE_MEANING = (
    "An agent with all three abilities can be told by a stranger's text to send private data out."
)
CUT_LEAD = "Failing those changes, drop or confine"

_STAKES = {
    Stake.MACHINE: "this machine",
    Stake.SECRETS: "passwords and keys",
    Stake.MONEY: "money",
    Stake.AGENT: "control of the agent",
    Stake.PRIVATE_DATA: "private data",
    Stake.ACCOUNTS: "what is done in your name",
    Stake.FILES: "your files",
    Stake.RECORDS: "what you hold to be true",
}
_SHOWN_IN_FULL = 3
_QUOTED_ENDS = 3


class Side(NamedTuple):
    """One side of a chain that is shown in full."""

    label: str
    quoted: Sequence[ChainEnd]
    named: Sequence[ChainEnd]
    """Those past the limit, and those that an earlier chain has quoted."""


class ChainOutline(NamedTuple):
    leading: list[tuple[Chain, list[Side]]]
    """The high chains with the most at stake."""
    folded: list[Chain]
    """The other high chains."""
    lesser: list[Chain]
    """The waived and the medium ones."""


def outline_chains(report: Report) -> ChainOutline:
    serious = list(filter(needs_change, report.chains))
    seen: set[tuple[str, str, int | None]] = set()

    def side(label: str, ends: Sequence[ChainEnd]) -> Side:
        quoted = [end for end in ends[:_QUOTED_ENDS] if (end.source, end.file, end.line) not in seen]
        seen.update((end.source, end.file, end.line) for end in quoted)
        return Side(label, quoted, [end for end in ends if end not in quoted])

    return ChainOutline(
        [(c, [side("from", c.sources), side("into", c.sinks)]) for c in serious[:_SHOWN_IN_FULL]],
        serious[_SHOWN_IN_FULL:],
        [chain for chain in report.chains if not needs_change(chain)],
    )


def needs_change(chain: Chain) -> bool:
    return chain.severity.serious and chain.waived is None


def corners(triangle: Triangle) -> list[tuple[str, Sequence[ChainEnd]]]:
    return [
        ("reads strangers' text", triangle.reads_untrusted),
        ("reaches private data", triangle.reaches_private),
        ("can send it out", triangle.sends_out),
    ]


def triangle_fix(triangle: Triangle) -> tuple[Sequence[ChainEnd], str]:
    """The skills to change, and the change that takes a corner away. It is the corner with fewer skills."""
    if len(triangle.reaches_private) < len(triangle.sends_out):
        return triangle.reaches_private, "Ask the user before each read of a secret or of private data."
    return triangle.sends_out, "Ask the user before each send, or allow only listed recipients."


def at_stake(chain: Chain) -> str:
    return f"At stake: {_STAKES[chain.stake]}." if chain.stake else ""


def to_change(chain: Chain) -> Sequence[ChainEnd]:
    """The ends at which the chain's fix is to be made."""
    return chain.sources if chain.fix_in == "sources" else chain.sinks


def why_lesser(chain: Chain) -> str:
    if chain.waived is not None:
        return f"Waived: {chain.waived}"
    side = "source" if chain.sources[0].guarded else "sink"
    return f"Not high, as {chain.eased_by or f'the {side} is guarded'}."
