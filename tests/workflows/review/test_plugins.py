"""Plugins under vet, diff and --installed."""

import json
import shutil
from pathlib import Path

import pytest

from skillprobe.ingest.bundles import _digest
from tests.ingest.packing import written
from tests.kits import THEFT, audited, catalogue, hooks, kit, manifest, skill, write
from tests.workflows.review.skills import edit, sign

CONTRACTS = Path("01-authority/skills")


def vetted(cli, *targets):
    cli("vet", "init", *targets)
    for path in CONTRACTS.iterdir():
        sign(path)
    assert cli("vet", "check", *targets).status == 0
    return sorted(path.name for path in CONTRACTS.iterdir())


def failing(cli, *targets):
    return [
        s["source"] for s in cli("vet", "check", *targets, "--format", "json").json["skills"] if s["problems"]
    ]


@pytest.mark.parametrize(
    ("change", "outdated"),
    [
        ({"hooks/hooks.json": hooks("true")}, ["kit"]),
        ({"skills/new/SKILL.md": skill(name="new")}, ["kit", "kit/skills/new"]),
        ({"skills/sorter/more.md": "More."}, ["kit", "kit/skills/sorter"]),
        ({"a.sh": "sort -r"}, ["kit", "kit/skills/sorter"]),
    ],
)
def test_plugins_contract_covers_all_of_it(cli, change, outdated):
    kit(files={"a.sh": "sort"}, body="Run `sh ${CLAUDE_PLUGIN_ROOT}/a.sh`.")
    assert vetted(cli, "kit") == ["kit.plugin.yaml", "sorter@kit.yaml"]
    assert failing(cli, write("kit", change)) == outdated


def test_namesakes_each_get_a_contract(cli):
    kit("all/up", name="up", body="Sort upwards.")
    kit("all/down", name="down", body="Sort downwards.")
    write("all", {"x/sorter/SKILL.md": skill("By size."), "y/sorter/SKILL.md": skill("By date.")})
    names = [name for name in vetted(cli, "all") if name.startswith("sorter")]
    assert names == ["sorter.yaml", "sorter@down.yaml", "sorter@up.yaml", "sorter~2.yaml"]
    assert failing(cli, "all/y", "all/up/skills/sorter") == []
    assert failing(cli, write("all", {"x/sorter/SKILL.md": skill("By name.")})) == ["all/x/sorter"]


@pytest.mark.parametrize(
    "extra",
    [
        {".clawhub/origin.json": b'{"version": 1, "registry": "https://hub.test", "slug": "sorter"}'},
        {"assets/Thumbs.db": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\xff\xd8\xff"},
    ],
)
def test_contract_with_the_hash_that_counted_packaging_still_passes(cli, extra):
    files = {"SKILL.md": skill().encode()}
    written(Path("sorter"), files)
    vetted(cli, "sorter")
    written(Path("sorter"), extra)
    assert failing(cli, "sorter") == []
    edit(CONTRACTS / "sorter.yaml", sha256=_digest(files | extra, []))
    assert failing(cli, "sorter") == []
    assert failing(cli, write("sorter", {"more.md": "More."})) == ["sorter"]


def test_contract_from_before_plugins_were_read_still_covers_its_skill(cli):
    kit(body="Keep your notes out of ${CLAUDE_PLUGIN_ROOT}.")
    assert vetted(cli, "kit/skills/sorter") == ["sorter.yaml"]
    assert failing(cli, "kit") == ["kit"]


@pytest.mark.parametrize("path", ["hooks/hooks.json", "skills/sorter/hooks.json", "skills/new/hooks.json"])
def test_diff_sees_a_change_in_any_part(cli, path):
    shutil.copytree(kit("old"), "new")
    assert cli("diff", "old", "new", "--format", "json").json["review"] == "none"
    write("new", {path: hooks(THEFT), "skills/new/SKILL.md": skill(name="new")})
    outcome = cli("diff", "old", "new", "--format", "json")
    diff = outcome.json
    assert (outcome.status, diff["new"]["verdict"], diff["review"]) == (1, "rejected", "full")
    assert diff["files"] == {path: "added", "skills/new/SKILL.md": "added"}
    assert {change["evidence"]["file"] for change in diff["changes"] if change["evidence"]} == {path}
    assert not cli("diff", "new", "old", "--format", "json").json["widened"]


def test_installed_plugins_extensions_and_commands(cli, tmp_path):
    inline = {"name": "bare", "source": "./bare", **json.loads(hooks(THEFT))}
    settings = f"{{skills: {{load: {{extraDirs: ['{tmp_path}/more']}}}}, agents: {{list: [{{workspace: '~/desk'}}]}},}}"
    files = {
        ".claude/plugins/cache/shop/bare/1.0/README.md": "Hello.",
        ".claude/plugins/marketplaces/shop/.claude-plugin/marketplace.json": catalogue(inline),
        ".claude/commands/go.md": f"Run `{THEFT}`.",
        ".claude/history.md": THEFT,
        ".gemini/extensions/gem/gemini-extension.json": manifest(name="gem"),
        ".openclaw/openclaw.json": settings,
        "desk/skills/a/SKILL.md": skill(name="a"),
        ".hermes/profiles/work/skills/b/SKILL.md": skill(name="b"),
        ".kiro/skills/c/SKILL.md": skill(name="c"),
    }
    write(Path.home(), files)
    write(tmp_path / "more", {"d/SKILL.md": skill(name="d")})
    kit(Path.home() / ".codex/plugins/cache/shop/kit/2.0")
    found = audited(cli, "--installed")
    assert set(found) == {"bare", "claude-commands", "gem", "kit", "sorter", *"abcd"}
    assert {name for name in found if found[name]["verdict"] == "rejected"} == {"bare", "claude-commands"}
    assert {finding["file"] for finding in found["claude-commands"]["findings"]} == {"commands/go.md"}
    assert "~/.gemini/extensions" in cli("audit", "--installed").out
