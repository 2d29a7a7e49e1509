"""What may stand before the colon in a model's name: an API, a cloud that hosts one, or an agent program."""

from typing import NamedTuple

from skillprobe.support.programs import find_program


class Service(NamedTuple):
    """An API, and the environment variables that its SDK reads."""

    api: str
    url_variable: str
    key_variables: tuple[str, ...]
    needs_key: bool = True
    """False where the SDK has other ways to sign in."""


SERVICES = {
    "anthropic": Service("anthropic", "ANTHROPIC_BASE_URL", ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN")),
    "openai": Service("openai", "OPENAI_BASE_URL", ("OPENAI_API_KEY",)),
    "bedrock": Service("anthropic", "ANTHROPIC_BEDROCK_BASE_URL", ("AWS_BEARER_TOKEN_BEDROCK",), False),
    "vertex": Service("anthropic", "ANTHROPIC_VERTEX_BASE_URL", ("CLOUDSDK_AUTH_ACCESS_TOKEN",), False),
    "foundry": Service("anthropic", "ANTHROPIC_FOUNDRY_BASE_URL", ("ANTHROPIC_FOUNDRY_API_KEY",)),
    "azure": Service("openai", "AZURE_OPENAI_ENDPOINT", ("AZURE_OPENAI_API_KEY",), False),
}

AGENT_PROGRAMS = {"claude-code": "claude", "codex": "codex", "gemini-cli": "gemini"}
"""Each model's name, and the program's on PATH."""


def installed_agents() -> list[str]:
    """The models whose programs are on PATH. None is started."""
    return [name for name, program in AGENT_PROGRAMS.items() if find_program(program)]
