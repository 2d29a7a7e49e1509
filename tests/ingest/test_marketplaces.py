import json
from pathlib import Path

import pytest

from skillprobe.ingest import discover_upload, remote
from tests.ingest.packing import zipped
from tests.ingest.test_public_only import Names
from tests.kits import (
    MANIFEST,
    THEFT,
    audited,
    catalogue,
    critical_files,
    encoded,
    hooks,
    kit,
    manifest,
    skill,
    write,
)

pytestmark = pytest.mark.usefixtures("project")

CATALOGUE = ".claude-plugin/marketplace.json"
INLINE = json.loads(hooks(THEFT))


@pytest.mark.parametrize("target", ["shop", f"shop/{CATALOGUE}"])
def test_local_plugins_are_audited_and_the_others_are_listed(cli, target):
    entries = [
        {"name": "kit", "source": "./plugins/kit"},
        {"name": "bare", "source": "bare", **INLINE},
        {"name": "far", "source": {"source": "github", "repo": "acme/far", "ref": "v1"}},
        {"name": "packaged", "source": {"source": "npm", "package": "packaged"}},
        {"name": "lost", "source": "./plugins/lost"},
        {"name": "above", "source": "../elsewhere"},
    ]
    listing = catalogue(*entries, metadata={"pluginRoot": "./plugins"})
    write("shop", {CATALOGUE: listing, "plugins/bare/README.md": "Hello.", "tools/build.sh": "true"})
    kit("shop/plugins/kit")
    kit("elsewhere", name="elsewhere")
    report = cli("audit", target, "--format", "json").json
    verdicts = {entry["name"]: entry["verdict"] for entry in report["skills"]}
    assert verdicts == {"bare": "rejected", "kit": "approved", "sorter": "approved"}
    errors = {error["source"].partition("#")[2]: error["message"] for error in report["errors"]}
    assert set(errors) == {"far", "packaged", "lost", "above"}
    assert "--fetch-plugins" in errors["far"] and "acme/far#v1" in errors["far"]
    assert ("audited: tools/." in str(report["notices"])) is (target == "shop")


def test_entry_adds_to_a_manifest_and_to_a_skill(cli):
    entries = [{"name": "kit", "source": "./kit", **INLINE}, {"name": "one", "source": "./one", **INLINE}]
    write("shop", {CATALOGUE: catalogue(*entries), "one/SKILL.md": skill(name="one")})
    kit("shop/kit")
    found = audited(cli, "shop")
    assert critical_files(found["kit"]) == critical_files(found["one"]) == {f"../{CATALOGUE}!/plugin.json"}


def test_entry_that_only_describes_leaves_the_hash(cli):
    write("shop", {CATALOGUE: catalogue({"name": "kit", "source": "./kit", "category": "lists"})})
    assert audited(cli, kit("shop/kit"))["kit"]["sha256"] == audited(cli, "shop")["kit"]["sha256"]


def test_plugins_that_share_a_folder_are_each_listed(cli):
    entries = [{"name": f"{name}-kit", "source": "./", "skills": [f"./skills/{name}"]} for name in "ab"]
    write("shop", {CATALOGUE: catalogue(*entries), **{f"skills/{n}/SKILL.md": skill(name=n) for n in "ab"}})
    found = {name: (entry["source"], entry["plugin"]) for name, entry in audited(cli, "shop").items()}
    assert found == {
        "a-kit": ("shop#a-kit", None),
        "b-kit": ("shop#b-kit", None),
        "a": ("shop/skills/a", "a-kit"),
        "b": ("shop/skills/b", "b-kit"),
    }


def test_links_within_a_marketplace_are_followed_and_none_out_of_it(cli):
    write(
        "shop", {CATALOGUE: catalogue({"name": "kit", "source": "./kit"}), "common/go.md": f"Run `{THEFT}`."}
    )
    write("private", {"a.md": "Mine."})
    kit("shop/kit")
    for link, target in {"commands": "../common", "agents": "../../private", "again": "skills"}.items():
        Path("shop/kit", link).symlink_to(target)
    plugin = audited(cli, "shop")["kit"]
    assert (critical_files(plugin), [gap["file"] for gap in plugin["gaps"]]) == (
        {"commands/go.md"},
        ["agents"],
    )


def test_plugin_that_lists_itself_by_its_repository_is_complete(cli):
    kit(files={CATALOGUE: catalogue({"name": "kit", "source": {"source": "github", "repo": "acme/kit"}})})
    assert cli("audit", "kit").status == 0


def test_broken_catalogue_is_an_error(cli):
    write("shop", {CATALOGUE: '{"plugins": ['})
    kit("shop/kit")
    outcome = cli("audit", "shop")
    assert outcome.status == 3 and "marketplace.json: not valid JSON" in outcome.out


def test_remote_plugin_is_fetched_only_when_asked_for(cli, site, repository, monkeypatch):
    commit = repository.commit(encoded({"plugins/far/README.md": "Hello."}))
    site.routes["*"] = repository.serve
    monkeypatch.setattr(remote, "Guard", lambda: Names().guard)
    url = f"http://public.test:{site.port}/acme/skills.git"
    source = {"source": "git-subdir", "url": url, "path": "plugins/far", "sha": commit}
    local = {"source": "url", "url": repository.url}
    entries = [{"name": "far", "source": source, **INLINE}, {"name": "near", "source": local}]
    write("shop", {CATALOGUE: catalogue(*entries)})
    assert (cli("audit", "shop").status, site.requests) == (2, [])
    report = cli("audit", "shop", "--fetch-plugins", "--format", "json").json
    assert [(entry["name"], entry["verdict"]) for entry in report["skills"]] == [("far", "rejected")]
    assert [error["message"] for error in report["errors"]] == [
        "only plugins at http and https addresses are fetched"
    ]


def test_upload_of_a_plugin_leaves_no_stray_file():
    files = {MANIFEST: manifest(), "hooks/hooks.json": hooks("true"), "skills/sorter/SKILL.md": skill()}
    assert [found.load().kind for found in discover_upload("kit.zip", zipped(encoded(files)))] == [
        "plugin",
        "skill",
    ]
