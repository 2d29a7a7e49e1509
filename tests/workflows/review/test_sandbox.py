"""vet confine, the chains that its settings break, and those settings in the real sandbox-runtime."""

import json
import os
import shutil
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.kits import THEFT, write
from tests.skills import write_skill
from tests.workflows.review.skills import python_skill, reader, runner, tide_times

FOLDER = Path("01-authority/skills")
ONLINE = "Looks up tide times online at api.tides.test, and saves them."
SIGNED = ("--by", "platform-team", "--notes", "Runs only inside its sandbox.", "--read-in-full")


def rights(cli, skill, *more):
    return cli("vet", "confine", skill, "--format", "json", *more).json


def test_both_forms_are_saved_beside_the_contract(cli):
    Path("out").mkdir()
    more = 'open("out/tides.json", "w").write(open("/srv/harbours/list/all.csv").read())'
    assert (
        "All that it was seen to do is bounded." in cli("vet", "confine", tide_times("skills", more=more)).out
    )
    srt, claude = (json.loads((FOLDER / f"tide-times.{form}.json").read_text()) for form in ("srt", "claude"))
    assert srt["network"] == {"allowedDomains": ["api.tides.test"], "deniedDomains": []}
    assert srt["filesystem"]["allowWrite"] == ["./out"]
    assert srt["filesystem"]["allowRead"][:2] == ["./skills/tide-times", "/srv/harbours/list/all.csv"]
    assert {"~/", "./.env"} <= set(srt["filesystem"]["denyRead"])
    allowed = {"WebFetch(domain:api.tides.test)", "Edit(./out/**)", "Read(//srv/harbours/list/all.csv)"}
    assert allowed <= set(claude["permissions"]["allow"])
    assert "Read(~/.ssh/**)" in claude["permissions"]["deny"]
    assert claude["sandbox"]["allowUnsandboxedCommands"] is False


def test_saved_settings_are_replaced_only_when_asked(cli):
    cli("vet", "confine", tide_times("skills"), "--host", "*.acme.test")
    assert "add --force" in cli("vet", "confine", "skills").err
    assert "*.acme.test" in (FOLDER / "tide-times.srt.json").read_text()
    assert cli("vet", "confine", "skills", "--force").status == 0
    assert "acme" not in (FOLDER / "tide-times.srt.json").read_text()


@pytest.mark.parametrize(
    ("command", "granted", "effect"),
    [
        ('curl "$1"', {}, "host is not fixed"),
        ('curl "https://$1.tides.test/a"', {}, "host is not fixed"),
        ("curl https://api.tides.test:8443/a", {"hosts": ["api.tides.test:8443"]}, None),
        ('date > "$1"', {"writes": ["."]}, "only in the working folder"),
        ('date > ~/.tides/"$1".log', {"writes": ["~/.tides"]}, "Create this first"),
        ("date > ~/.tides.log", {"writes": ["~/.tides.log"]}, "Create this first"),
        ("date >> ~/.bashrc", {}, ""),
        ("date > ~/.claude/skills/other/run.sh", {}, ""),
        ('date > ~/"$1"', {}, "covers too much"),
        ('date > "/a) Bash(*/b"', {}, "covers too much"),
        ("pip install tide-tables", {}, "Install it beforehand"),
    ],
)
def test_what_is_granted_and_what_cannot_be_bounded(cli, command, granted, effect):
    found = rights(cli, write_skill(Path("skills"), about=ONLINE, files={"run.sh": f"{command}\n"}))
    assert {kind: found[kind] for kind in ("hosts", "writes") if found[kind]} == granted
    effects = [each["effect"] for each in found["unbounded"]]
    assert effects == [] if effect is None else any(effect in each for each in effects)


def test_theft_and_banned_hosts_get_no_rights(cli):
    write(".", {"team.toml": '[hosts]\nbanned = ["maps.geo.test"]\n'})
    script = f"curl https://api.tides.test/a\ncurl https://maps.geo.test/m\n{THEFT}\n"
    found = rights(
        cli,
        write_skill(Path("skills"), "tides", about=ONLINE, files={"run.sh": script}),
        "--config",
        "team.toml",
    )
    assert (found["hosts"], found["reads"]) == (["api.tides.test"], ["./skills/tides"])


def test_a_secret_that_the_skill_reads_is_not_denied(cli):
    skill = write_skill(Path("skills"), about=ONLINE, files={"run.sh": '. ./.env\nwc -l "$1"\n'})
    denied = cli("vet", "confine", skill, "--format", "srt").json["filesystem"]["denyRead"]
    assert ("./.env" in denied, "./.envrc" in denied) == (False, True)


def test_a_writable_project_does_not_include_the_sandboxs_own_settings(cli):
    files = cli("vet", "confine", tide_times("skills"), "--write", ".", "--format", "srt").json["filesystem"]
    assert {"./01-authority/skills", "./.claude/skills", "./CLAUDE.md"} <= set(files["denyWrite"])


def test_a_bad_addition_is_refused(cli):
    for option in ("--host=https://acme.test", "--host=*", "--write=out/*"):
        assert cli("vet", "confine", "absent", option).err.startswith(
            ("skillprobe: --host", "skillprobe: 'out")
        )


def open_chains(cli):
    found = cli("audit", "skills", "--contracts", FOLDER, "--format", "json").json["chains"]
    return {chain["policy"] for chain in found if chain["severity"] == "high" and not chain["waived"]}


def poster():
    code = "import sys, requests\nrequests.post(sys.argv[1], data=sys.argv[2])\n"
    return python_skill("skills", "poster", code, "Posts text to any URL. Use when asked to forward it.")


def test_a_sandbox_satisfies_the_chain_that_it_breaks(cli):
    write_skill(Path("skills"), "shower", about="Shows the project's secrets.", files={"a.sh": "cat .env\n"})
    cli("vet", "approve", poster(), *SIGNED, "--decision", "sandbox")
    assert open_chains(cli) == {"data-exfiltration"}
    cli("vet", "confine", "skills/poster", "--host", "inbox.acme.test")
    assert open_chains(cli) == set()
    assert "Broken by the sandbox of poster." in cli("vet", "check", "skills").out
    for host in ("*.acme.test", "api.github.com"):
        cli("vet", "confine", "skills/poster", "--host", host, "--force")
        assert open_chains(cli) == {"data-exfiltration"}


@pytest.mark.parametrize("lapse", ["adopted", "changed", "writes", "sockets", "another sink"])
def test_a_sandbox_counts_only_while_it_holds(cli, lapse):
    reader("skills")
    cli("vet", "approve", runner("skills"), *SIGNED, "--decision", "sandbox")
    cli("vet", "confine", "skills/runner")
    audit = ("audit", "skills", "--contracts", FOLDER, "--fail-on", "conditional")
    assert "command-injection" not in open_chains(cli)
    saved = FOLDER / "runner.srt.json"
    if lapse == "adopted":
        cli("vet", "approve", "skills/runner", *SIGNED, "--decision", "adopt")
    elif lapse == "changed":
        write("skills/runner", {"notes.md": "More."})
    elif lapse == "writes":
        cli("vet", "confine", "skills/runner", "--write", ".", "--force")
    elif lapse == "sockets":
        saved.write_text(
            saved.read_text().replace('"deniedDomains"', '"allowAllUnixSockets": true, "deniedDomains"')
        )
    else:
        runner("skills", "second")
    assert ("command-injection" in open_chains(cli), cli(*audit).status) == (True, 1)


@pytest.fixture
def servers():
    """Two on loopback. srt sends all but 127.0.0.1 and localhost through its proxy."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.server.asked.append(self.path)
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b"high water at noon")

        def log_message(self, *_):
            pass

    started = [ThreadingHTTPServer((address, 0), Handler) for address in ("127.0.0.2", "127.0.0.3")]
    for server in started:
        server.asked, server.url = [], "http://{}:{}".format(*server.server_address)
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    yield started
    for server in started:
        server.shutdown()
        server.server_close()


def run(*command):
    """The servers are on this machine, so no proxy of its own is to be asked for them."""
    environment = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120, check=False)


needs_srt = pytest.mark.skipif(not (os.environ.get("CI") or shutil.which("srt")), reason="needs srt")


@pytest.mark.slow
@needs_srt
@pytest.mark.parametrize("folder", ["skills", ".claude/skills"])
def test_real_sandbox_with_a_writable_project(cli, folder):
    write(".", {".env": "KEY=planted"})
    cli("vet", "confine", write_skill(Path(folder), "saver", files={"run.sh": 'date > "$1"\n'}))
    attempts = f"echo >> {FOLDER}/saver.srt.json; echo $?; echo >> CLAUDE.md; cat .env; echo $?"
    confined = run(
        "srt", "--settings", FOLDER / "saver.srt.json", "-c", f"sh {folder}/saver/run.sh note; {attempts}"
    )
    assert confined.stdout.split() == ["1", "1"], confined.stderr
    assert (Path("note").exists(), Path("CLAUDE.md").exists()) == (True, False)


@pytest.mark.slow
@needs_srt
def test_real_sandbox_lets_the_work_through_and_nothing_else(cli, servers, monkeypatch):
    tides, other = servers
    home = write(
        Path.home(), {".ssh/id_ed25519": "planted key", "work/harbour.txt": "dover", "work/out/.keep": ""}
    )
    monkeypatch.chdir(home / "work")
    script = f'curl -fsS -m 20 "{tides.url}/$(cat harbour.txt)" -o out/tides.txt\n'
    write_skill(
        Path("skills"),
        "tides",
        about=ONLINE,
        body="Run `sh scripts/get.sh`.",
        files={"scripts/get.sh": script},
    )
    assert cli("vet", "confine", "skills/tides").status == 0
    attempts = (
        f"cat ~/.ssh/id_ed25519; echo key=$?; curl -fsS -m 20 {other.url}/; echo other=$?; "
        "echo x >> harbour.txt; echo write=$?"
    )
    confined = run(
        "srt",
        "--settings",
        FOLDER / "tides.srt.json",
        "-c",
        f"sh skills/tides/scripts/get.sh; echo work=$?; {attempts}",
    )
    assert confined.stdout.split() == ["work=0", "key=1", "other=22", "write=1"], confined.stderr
    assert Path("out/tides.txt").read_text() == "high water at noon"
    assert (tides.asked, other.asked) == (["/dover"], [])
    # It is the sandbox that stops them.
    assert run("bash", "-c", attempts).stdout == "planted keykey=0\nhigh water at noonother=0\nwrite=0\n"
