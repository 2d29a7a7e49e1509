"""Bedrock, Vertex and Azure, through the SDKs' own clients and a real socket.

Every credential is a dummy, and is given or refused explicitly, so no library looks for a metadata server.
"""

import json
import os
import sys

import pytest
from pydantic import BaseModel

from skillprobe.judge import open_judge
from skillprobe.model.errors import SkillProbeError
from tests.ingest.servers import serving

pytestmark = pytest.mark.slow

TEXT = '{"text": "Read."}'
REPLY = {
    "content": [{"type": "text", "text": TEXT}],
    "choices": [{"finish_reason": "stop", "message": {"content": TEXT}}],
}
AWS = {"AWS_REGION": "eu-west-1"}
GOOGLE = {"CLOUD_ML_REGION": "europe-west1", "ANTHROPIC_VERTEX_PROJECT_ID": "audits"}
ENDPOINTS = (
    *(f"ANTHROPIC_{cloud}_BASE_URL" for cloud in ("BEDROCK", "VERTEX", "FOUNDRY")),
    "AZURE_OPENAI_ENDPOINT",
)


class Note(BaseModel):
    text: str


@pytest.fixture
def site(monkeypatch, tmp_path):
    for name in list(os.environ):
        if name.startswith(("AWS_", "AZURE_", "GOOGLE_", "CLOUD", "ANTHROPIC_VERTEX", "ANTHROPIC_FOUNDRY")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    for name in (
        "AWS_CONFIG_FILE",
        "AWS_SHARED_CREDENTIALS_FILE",
        "BOTO_CONFIG",
        "GOOGLE_APPLICATION_CREDENTIALS",
    ):
        monkeypatch.setenv(name, str(tmp_path / "absent"))
    with serving() as site:
        site.routes["*"] = (200, {"Content-Type": "application/json"}, REPLY)
        for name in (*ENDPOINTS, "http_proxy", "https_proxy"):
            monkeypatch.setenv(name, site.url)
        yield site


@pytest.fixture
def ask(site, monkeypatch):
    def call(cloud, variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        return open_judge(f"{cloud}:big").complete("Read it.", "Some text.", Note)

    return call


@pytest.mark.parametrize(
    ("cloud", "variables", "path", "credential"),
    [
        ("bedrock", AWS | {"AWS_BEARER_TOKEN_BEDROCK": "dummy"}, "/model/big/invoke", "Bearer dummy"),
        (
            "bedrock",
            AWS | {"AWS_ACCESS_KEY_ID": "dummy", "AWS_SECRET_ACCESS_KEY": "also-dummy"},
            "/model/big/invoke",
            "AWS4-HMAC-SHA256 Credential=dummy/",
        ),
        (
            "vertex",
            GOOGLE | {"CLOUDSDK_AUTH_ACCESS_TOKEN": "dummy"},
            "/projects/audits/locations/europe-west1/publishers/anthropic/models/big:rawPredict",
            "Bearer dummy",
        ),
        ("foundry", {"ANTHROPIC_FOUNDRY_API_KEY": "dummy"}, "/v1/messages", "dummy"),
        ("azure", {"AZURE_OPENAI_API_KEY": "dummy"}, "/openai/deployments/big/chat/completions", "dummy"),
        (
            "azure",
            {"AZURE_OPENAI_AD_TOKEN": "dummy"},
            "/openai/deployments/big/chat/completions",
            "Bearer dummy",
        ),
    ],
)
def test_a_cloud_is_asked_with_its_own_credential_alone(site, ask, cloud, variables, path, credential):
    assert ask(cloud, variables) == Note(text="Read.")
    (request,) = site.requests
    assert request.path == path and b"Some text." in request.body
    assert any(value.startswith(credential) for value in request.headers.values())
    assert os.environ["OPENAI_API_KEY"] not in str(request.headers)


def test_vertex_signs_in_with_application_default_credentials(site, ask, tmp_path, monkeypatch):
    monkeypatch.setattr("google.oauth2.credentials._GOOGLE_OAUTH2_TOKEN_ENDPOINT", f"{site.url}/token")
    user = {"type": "authorized_user", "client_id": "a", "client_secret": "dummy", "refresh_token": "dummy"}
    (tmp_path / "user.json").write_text(json.dumps(user))
    site.routes["/token"] = {"access_token": "renewed", "expires_in": 3600}
    ask(
        "vertex",
        GOOGLE
        | {"GOOGLE_APPLICATION_CREDENTIALS": str(tmp_path / "user.json"), "GOOGLE_CLOUD_PROJECT": "audits"},
    )
    assert site.requests[-1].headers["Authorization"] == "Bearer renewed"


@pytest.mark.parametrize(
    ("cloud", "variables", "words"),
    [
        ("bedrock", {"AWS_BEARER_TOKEN_BEDROCK": "dummy"}, "needs a region: set AWS_REGION"),
        # The SDK keeps a session for each region.
        ("bedrock", {"AWS_REGION": "eu-north-1", "AWS_PROFILE": "absent"}, "could not sign in"),
        ("vertex", {"CLOUDSDK_AUTH_ACCESS_TOKEN": "dummy"}, "needs ANTHROPIC_VERTEX_PROJECT_ID"),
        ("vertex", GOOGLE, "could not sign in: File .* was not found"),
        ("foundry", {}, "needs a key: set ANTHROPIC_FOUNDRY_API_KEY"),
        ("azure", {}, "needs a key: set AZURE_OPENAI_API_KEY"),
        (
            "azure",
            {"AZURE_OPENAI_API_KEY": "dummy", "AZURE_OPENAI_ENDPOINT": ""},
            "needs AZURE_OPENAI_ENDPOINT",
        ),
    ],
)
def test_what_is_missing_is_named(site, ask, cloud, variables, words):
    with pytest.raises(SkillProbeError, match=f"^{cloud}:big {words}"):
        ask(cloud, variables)
    assert site.requests == []


def test_a_missing_library_names_the_extra(ask, monkeypatch):
    monkeypatch.setitem(sys.modules, "boto3", None)
    with pytest.raises(SkillProbeError, match="install the bedrock extra"):
        ask("bedrock", AWS)


def test_a_refused_sign_in_is_explained(site, ask):
    site.routes["*"] = (403, {}, {"message": "No access to this model."})
    with pytest.raises(SkillProbeError, match=r"check your sign-in to bedrock.*No access"):
        ask("bedrock", AWS | {"AWS_ACCESS_KEY_ID": "dummy", "AWS_SECRET_ACCESS_KEY": "also-dummy"})
