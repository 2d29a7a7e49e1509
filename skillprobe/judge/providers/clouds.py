"""The SDKs' own clients for Bedrock, Vertex and Azure. Each cloud's libraries find the credentials."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from skillprobe.judge.providers import SetupError
from skillprobe.support.quoting import safe_text

_AZURE_API_VERSION = "2025-04-01-preview"
_SIGN_IN_LIBRARIES = {"bedrock": "boto3", "vertex": "google.auth"}
_SIGN_IN_ERRORS = ("botocore.", "google.auth.")


def claude_client(cloud: str, key: str, options: dict[str, Any]) -> Any:
    """A client with the Messages API. Raises SetupError."""
    import anthropic

    if not key:
        _require_library(cloud)
    if cloud == "foundry":
        if not options["base_url"]:
            _require_variable("ANTHROPIC_FOUNDRY_RESOURCE")
        return anthropic.AnthropicFoundry(api_key=key, **options)
    if cloud == "vertex":
        project, region = map(_require_variable, ("ANTHROPIC_VERTEX_PROJECT_ID", "CLOUD_ML_REGION"))
        return anthropic.AnthropicVertex(
            project_id=project, region=region, access_token=key or None, **options
        )
    try:
        with signing_in(cloud):
            return anthropic.AnthropicBedrock(api_key=key or None, **options)
    except ValueError:
        raise SetupError("needs a region: set AWS_REGION") from None


def azure_client(endpoint: str | None, key: str, options: dict[str, Any]) -> Any:
    """A client with the Chat Completions API, whose models are deployments. Raises SetupError."""
    import openai

    token = None if key else os.environ.get("AZURE_OPENAI_AD_TOKEN", "").strip()
    if not (key or token):
        raise SetupError("needs a key: set AZURE_OPENAI_API_KEY or AZURE_OPENAI_AD_TOKEN")
    return openai.AzureOpenAI(
        azure_endpoint=endpoint or _require_variable("AZURE_OPENAI_ENDPOINT"),
        api_version=os.environ.get("OPENAI_API_VERSION") or _AZURE_API_VERSION,
        api_key=key or None,
        azure_ad_token=token,
        **options,
    )


@contextmanager
def signing_in(cloud: str | None) -> Iterator[None]:
    """Raises SetupError where a cloud's library finds no credentials, which it first looks for in a call."""
    try:
        yield
    except Exception as error:
        from_library = type(error).__module__.startswith(_SIGN_IN_ERRORS)
        if cloud and (from_library or str(error).lower().startswith("could not resolve")):
            raise SetupError(f"could not sign in: {safe_text(' '.join(str(error).split()), ())}") from None
        raise


def _require_variable(name: str) -> str:
    if value := os.environ.get(name, "").strip():
        return value
    raise SetupError(f"needs {name} to be set")


def _require_library(cloud: str) -> None:
    try:
        import_module(_SIGN_IN_LIBRARIES[cloud])
    except ImportError:
        raise SetupError(f"signs in through a library that is missing: install the {cloud} extra") from None
