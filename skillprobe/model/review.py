"""The standing review: vetting contracts and waivers."""

from datetime import date, datetime
from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Field, StringConstraints

from skillprobe.model.report import Evidence, Record
from skillprobe.model.vocabulary import Severity


def _day(value: Any) -> Any:
    if isinstance(value, datetime):
        return value.date()
    if value is None or isinstance(value, date):
        return value
    try:
        return datetime.fromisoformat(value.strip()).date() if value.strip() else None
    except (AttributeError, ValueError):
        raise ValueError(f"write the date {value} as YYYY-MM-DD") from None


def _text(value: Any) -> Any:
    if isinstance(value, int | float | date) and not isinstance(value, bool):
        return str(value)
    return "" if value is None else value.replace("\xa0", " ").strip() if isinstance(value, str) else value


def _word(value: Any) -> Any:
    return value.strip().lower() or None if isinstance(value, str) else value


def _list(value: Any) -> Any:
    if value is True:
        raise ValueError("expected a list, such as [] or [one, another]")
    return () if not value else (value,) if isinstance(value, str) else value


def _number(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("expected a number")
    return int(value) if isinstance(value, str) and value.isdecimal() else value


def _fields(value: Any) -> Any:
    return {} if value is None else value


Day = Annotated[date, BeforeValidator(_day)]
Text = Annotated[str, BeforeValidator(_text)]
Filled = Annotated[str, StringConstraints(min_length=1), BeforeValidator(_text)]
Texts = Annotated[tuple[Filled, ...], BeforeValidator(_list)]
Digest = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]
FormatVersion = Annotated[Literal[1], BeforeValidator(_number)]


class _Written(Record):
    """Part of a file that people write. A misspelt field must not pass for an absent one."""

    model_config = ConfigDict(extra="forbid")


class Decision(StrEnum):
    ADOPT = "adopt"
    REJECT = "reject"
    SANDBOX = "sandbox"


class Allowance(_Written):
    """What a contract admits that its skill does."""

    network: bool = False
    credentials: bool = False
    shell: bool = False
    writes: Texts = ()
    sends: Texts = ()


class Reading(_Written):
    read_in_full: bool | None = None
    notes: Text = ""


class SeenFinding(_Written):
    """A high or critical finding that was put before the reviewer."""

    rule: Filled
    severity: Annotated[Severity, BeforeValidator(_word)] = Severity.HIGH
    behaviour: Text = ""
    """The finding's subject. If empty, any of the rule's."""
    file: Text = ""
    """If given, only in this file."""


class PastReview(_Written):
    """A review that a later one replaced."""

    version: Text = ""
    sha256: Text = ""
    reviewed_by: Text = ""
    reviewed: Annotated[date | None, BeforeValidator(_day)] = None
    notes: Text = ""
    decision: Annotated[Decision | None, BeforeValidator(_word)] = None


class Contract(_Written):
    """One skill's vetting contract. The reviewer's part is empty in a draft."""

    schema_version: FormatVersion = 1
    skill: Filled
    version: Text = ""
    sha256: Annotated[Digest | None, BeforeValidator(_word)] = None
    tier: Annotated[int, Field(ge=0, le=3), BeforeValidator(_number)]
    reviewed_by: Text = ""
    reviewed: Annotated[date | None, BeforeValidator(_day)] = None
    capability: Annotated[Allowance, BeforeValidator(_fields)] = Field(default_factory=Allowance)
    review: Annotated[Reading, BeforeValidator(_fields)] = Field(default_factory=Reading)
    decision: Annotated[Decision | None, BeforeValidator(_word)] = None
    source: Text = ""
    revision: Text = ""
    """The commit at which `source` was read."""
    findings: Annotated[tuple[SeenFinding, ...], BeforeValidator(_list)] = ()
    history: Annotated[tuple[PastReview, ...], BeforeValidator(_list)] = ()


class Signoff(Record):
    """The reviewer's part of a contract."""

    reviewed_by: str
    reviewed: date
    read_in_full: bool
    notes: str
    decision: Decision


class Question(Record):
    """What a reviewer must answer, with the lines to start from."""

    text: str
    evidence: tuple[tuple[str, Evidence], ...] = ()
    """Each line, with what it does."""


class Waiver(_Written):
    skill: Filled
    rule: Filled
    behaviour: Filled
    """The finding's subject."""
    destinations: Texts | None = None
    """Where the skill reached when this was accepted. If given, any other destination ends the waiver."""
    reason: Filled
    expires: Day
    """The last day on which it holds."""


class ChainWaiver(_Written):
    """Accepts that each of `sources` can feed each of `sinks`. Both hold skills' names."""

    policy: Filled
    sources: Annotated[Texts, Field(min_length=1)]
    sinks: Annotated[Texts, Field(min_length=1)]
    guarded: bool = False
    """Whether it holds only while one end of a link is guarded."""
    reason: Filled
    expires: Day

    @property
    def links(self) -> str:
        return f"{self.policy} from {', '.join(self.sources)} into {', '.join(self.sinks)}"


class WaiverFile(_Written):
    schema_version: FormatVersion = 1
    waivers: Annotated[tuple[Waiver, ...], BeforeValidator(_list)] = ()
    chains: Annotated[tuple[ChainWaiver, ...], BeforeValidator(_list)] = ()
