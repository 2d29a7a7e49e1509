"""Arguments and options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from skillprobe.model.assessment import SKILL_SECONDS
from skillprobe.model.config import FailOn as FailOn
from skillprobe.model.vocabulary import Mode
from skillprobe.report import formats

TIMEOUT = int(SKILL_SECONDS)
_DAY = 86_400

if TYPE_CHECKING:
    Format = str
else:
    Format = Literal[formats.NAMES]


def _unless_dash(path: Path | None) -> Path | None:
    """A dash means standard output, as it does to other tools."""
    return None if str(path) == "-" else path


def model_or_default(named: str | None) -> str | None:
    from skillprobe.judge.settings import chosen_model

    return chosen_model(named)


TARGET_HELP = "A skill or plugin, a folder of them, a marketplace.json, an archive, a URL, or clawhub:SLUG."

Targets = Annotated[list[str], typer.Argument(metavar="TARGET...", help=TARGET_HELP, show_default=False)]
ModeOption = Annotated[
    Mode, typer.Option("--mode", help="quick stops at the Gatekeeper's veto and finds no chains.")
]
ModelOption = Annotated[
    str | None,
    typer.Option(
        "--model",
        metavar="MODEL",
        callback=model_or_default,
        help="Add the judgement of claude-code, codex, gemini-cli, PROVIDER:NAME or a model in config.toml. "
        "It is sent the skill's text. none overrides the configured default.",
    ),
]
FormatOption = Annotated[Format, typer.Option("--format", help="How to write the result.")]
OutputOption = Annotated[
    Path | None,
    typer.Option("-o", "--output", metavar="FILE", callback=_unless_dash, help="Write the result here."),
]
FailOnOption = Annotated[FailOn, typer.Option("--fail-on", help="Exit with 1 from this verdict up.")]
BaselineOption = Annotated[
    Path | None,
    typer.Option("--baseline", metavar="REPORT.json", help="Fail only on what this earlier report lacks."),
]
AuditorsOption = Annotated[
    list[Path] | None, typer.Option("--auditors", metavar="DIR", help="Further auditors or rules.")
]
PoliciesOption = Annotated[
    list[Path] | None, typer.Option("--policies", metavar="DIR", help="Further link policies.")
]
KnownOption = Annotated[
    list[Path] | None,
    typer.Option(
        "--known", metavar="DIR", help="Skills that you trust. An altered copy of one is a high finding."
    ),
]
FetchPluginsOption = Annotated[
    bool, typer.Option("--fetch-plugins", help="Download and audit a marketplace's remote plugins too.")
]
OsvOption = Annotated[bool, typer.Option("--osv", help="Send dependencies' names and versions to OSV's API.")]
OsvDumpOption = Annotated[
    Path | None,
    typer.Option("--osv-dump", metavar="PATH", help="Look dependencies up in a downloaded OSV dump."),
]
MaxCostOption = Annotated[
    float | None,
    typer.Option("--max-cost", metavar="AMOUNT", min=0, help="Stop asking the model at this cost."),
]
MaxTokensOption = Annotated[
    int | None,
    typer.Option("--max-tokens", metavar="N", min=0, help="Stop asking the model at this many tokens."),
]
TimeoutOption = Annotated[
    int,
    typer.Option("--timeout", metavar="SECONDS", min=1, max=_DAY, help="Give up on a skill after this long."),
]
