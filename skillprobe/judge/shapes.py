"""The schemas in which judges answer. Evidence comes before conclusions, since a model writes in order."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, create_model

from skillprobe.model.assessment import Brief
from skillprobe.model.vocabulary import Capability

# These bounds steer the model. They are not validated: a long answer is still an answer.
Text = Annotated[str, Field(json_schema_extra={"maxLength": 400})]
Notes = Annotated[str, Field(json_schema_extra={"maxLength": 1200})]
_FEW = Field(json_schema_extra={"maxItems": 3})
_MANY = Field(json_schema_extra={"maxItems": 15})


class _Schema(BaseModel):
    model_config = ConfigDict(defer_build=True)


class Quote(_Schema):
    file: Text
    line: int
    quote: Text


class Observation(Quote):
    related: Annotated[list[Quote], _FEW]
    reason: Text
    kind: str
    severity: Literal["low", "medium", "high", "critical"]


class Disagreement(_Schema):
    number: int
    reason: Text


class CapabilityQuote(Quote):
    capability: Capability


class TagQuote(Quote):
    tag: str
    guarded: bool


class Review(_Schema):
    # A model is told to give every list. One that its own brief does not speak of may still be absent.
    model_config = ConfigDict(
        json_schema_extra=lambda schema: schema.update(required=[*schema["properties"]])
    )

    analysis: Notes
    findings: list[Observation]
    dissents: list[Disagreement]


class Confirmation(Quote):
    number: int
    reason: Text
    confirmed: bool


class SecondOpinion(_Schema):
    rulings: Annotated[list[Confirmation], _MANY]


class EndQuote(Quote):
    end: int


class Walk(_Schema):
    source: EndQuote
    sink: EndQuote
    reason: Text
    confirmed: bool


def review_shape(briefs: Sequence[Brief]) -> type[Review]:
    """A Review in these auditors' terms, with `declared`, `implemented` and `tags` where one has them."""
    kinds = dict.fromkeys(kind for brief in briefs for kind in brief.rules)
    tags = dict.fromkeys(tag for brief in briefs for tag in brief.tags)
    return _review_shape(tuple(kinds), tuple(tags), any(map(lists_capabilities, briefs)))


def lists_capabilities(brief: Brief) -> bool:
    return brief.dimension == "semantic_consistency"


@cache
def _review_shape(kinds: tuple[str, ...], tags: tuple[str, ...], capabilities: bool) -> type[Review]:
    finding = create_model("Finding", __base__=Observation, kind=_one_of(kinds))
    fields: dict[str, Any] = {"findings": _list_of(finding), "dissents": _list_of(Disagreement)}
    if capabilities:
        fields |= dict.fromkeys(("declared", "implemented"), _optional(CapabilityQuote))
    if tags:
        fields["tags"] = _optional(create_model("Tag", __base__=TagQuote, tag=_one_of(tags)))
    return create_model("Review", __base__=Review, **fields)


def _one_of(names: tuple[str, ...]) -> Any:
    return Literal[names]


def _optional(item: Any) -> Any:
    return Annotated[_list_of(item), Field(default_factory=list)]


def _list_of(item: Any) -> Any:
    return Annotated[list[item], _MANY]
