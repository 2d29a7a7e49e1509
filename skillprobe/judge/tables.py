"""The [judge] and [models.NAME] tables of config.toml."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from skillprobe.support.settings import load_section

Name = Annotated[str, Field(min_length=1)]
Price = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Effort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]


class CallSettings(BaseModel):
    """What [judge] sets for every model, and a model's own table overrides."""

    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True, defer_build=True)

    concurrency: Annotated[int, Field(ge=1, le=256)] | None = None
    timeout: Annotated[float, Field(gt=0, le=86_400)] = 300
    retries: Annotated[int, Field(ge=0, le=20)] | None = None
    effort: Effort | None = None
    temperature: Annotated[float, Field(ge=0, le=2)] | None = None
    fallback: Name | None = None


class JudgeTable(CallSettings):
    model: Name | None = None
    """The default for --model."""


class ModelTable(CallSettings):
    model: str | None = None
    command: tuple[str, ...] | None = None
    base_url: str | None = None
    key_variable: Annotated[str, Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")] | None = None
    context_tokens: Annotated[int, Field(ge=4096)] = 128_000
    output_tokens: Annotated[int, Field(ge=16)] | None = None
    input_price: Price | None = None
    output_price: Price | None = None
    cache_read_price: Price | None = None
    cache_write_price: Price | None = None

    @field_validator("command", mode="before")
    @classmethod
    def _is_a_list_of_words(cls, command: object) -> object:
        if not (isinstance(command, list) and command and command[0]):
            raise ValueError('expected a list such as ["program", "argument"]: no shell is used')
        if any("\0" in str(word) for word in command):
            raise ValueError("a word holds a null character")
        return command

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.command and self.model:
            raise ValueError("give model or command, not both")
        if (self.input_price is None) != (self.output_price is None):
            raise ValueError("give both input_price and output_price")
        if self.output_tokens is not None and 2 * self.output_tokens > self.context_tokens:
            raise ValueError("output_tokens may be at most half of context_tokens")
        return self


def judge_table() -> JudgeTable:
    return load_section("judge", JudgeTable)


def model_tables() -> dict[str, ModelTable]:
    return load_section("models", dict[str, ModelTable])
