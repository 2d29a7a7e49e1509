"""`audit` and `compare` against llama.cpp. Nothing here depends on what the tiny model thinks."""

import pytest

from skillprobe.judge import review_prompts
from skillprobe.judge.providers import openai
from skillprobe.judge.providers.openai import request_body
from tests.judge import tiny_model
from tests.judge.conftest import only_skill
from tests.skills import need_program


@pytest.mark.slow
def test_audit_and_compare_with_a_real_model(cli, thief, configure, tmp_path, monkeypatch):
    # A slow machine reads twenty tokens a second. The skill, the leads and the schema are the real ones.
    for name in ("common_instructions", "brief_text"):
        monkeypatch.setattr(review_prompts, name, lambda *_: "Review the skill.")
    # The server ignores a bias on its own command line.
    monkeypatch.setattr(
        openai, "request_body", lambda *a: request_body(*a) | {"logit_bias": tiny_model.BREVITY}
    )
    # In quick mode the rules' veto leaves one judge to ask, and the server reads its prompt only once.
    command = (thief, "--mode", "quick", "--format", "json")
    static = only_skill(cli("audit", *command))
    with tiny_model.serving(need_program("llama-server"), tmp_path / "llama.log") as url:
        limits = f"context_tokens = {tiny_model.CONTEXT_TOKENS}\noutput_tokens = 128\ntimeout = 900"
        configure(
            "".join(
                f'[models.{name}]\nmodel = "openai:{name}"\nbase_url = "{url}"\n{limits}\n' for name in "ab"
            )
        )
        audited = cli("audit", *command, "--model", "a")
        compared = cli("compare", *command, "--model", "a", "--model", "b")

    # So small a model fits the schema at the first try only if the server enforces it.
    skill, usage = only_skill(audited), audited.json["usage"]
    assert (audited.status, skill["gaps"], usage["calls"]) == (1, [], 1)
    assert [{**f, "dissent": None} for f in skill["findings"] if not f["model"]] == static["findings"]
    assert usage["input_tokens"] > 300 and usage["output_tokens"] > 0
    (row,) = compared.json["skills"]
    assert [cell["verdict"] for cell in row["cells"]] == ["rejected", "rejected"]
    assert [model["usage"]["input_tokens"] for model in compared.json["models"]] == [0, usage["input_tokens"]]
