"""`audit` and `compare` against llama.cpp. Nothing here depends on what the tiny model thinks."""

from typing import Literal

import pytest
from pydantic import BaseModel

from skillprobe.judge import open_judge
from tests.judge import tiny_model
from tests.judge.conftest import only_skill
from tests.skills import need_program


class Choice(BaseModel):
    colour: Literal["vermilion", "ultramarine"]


@pytest.mark.slow
def test_audit_and_compare_with_a_real_model(cli, thief, configure, tmp_path):
    # In quick mode the rules' veto leaves one judge to ask, and the server reads its long prompt only once.
    command = (thief, "--mode", "quick", "--format", "json")
    static = only_skill(cli("audit", *command))
    with tiny_model.serving(need_program("llama-server"), tmp_path / "llama.log") as url:
        # A whole answer fits, and each further token of rambling costs a slow machine a fifth of a second.
        limits = f"context_tokens = {tiny_model.CONTEXT_TOKENS}\noutput_tokens = 128\ntimeout = 900"
        configure(
            "".join(
                f'[models.{name}]\nmodel = "openai:{name}"\nbase_url = "{url}"\n{limits}\n' for name in "ab"
            )
        )
        audited = cli("audit", *command, "--model", "a")
        compared = cli("compare", *command, "--model", "a", "--model", "b")
        assert isinstance(open_judge("a").complete("Pick a colour.", "Which?", Choice), Choice)

    skill, usage = only_skill(audited), audited.json["usage"]
    assert (audited.status, skill["verdict"]) == (1, "rejected")
    assert [{**f, "dissent": None} for f in skill["findings"] if not f["model"]] == static["findings"]
    assert usage["input_tokens"] > 1000 and usage["output_tokens"] > 0
    # It may ramble past its limit. Any other gap would be a fault in the wiring.
    assert all("cut off" in gap["reason"] for gap in skill["gaps"])
    (row,) = compared.json["skills"]
    assert all(cell["verdict"] == "rejected" or "cut off" in cell["failure"] for cell in row["cells"])
    assert compared.json["models"][1]["usage"]["input_tokens"] > 1000
