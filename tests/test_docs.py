"""Runs the manual. CONTRIBUTING.md says how its blocks are marked."""

import re
import shlex
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest
from markdown_it import MarkdownIt

from tests import surface
from tests.ingest.packing import zipped
from tests.ingest.servers import serving
from tests.ingest.test_clawhub import DOWNLOAD, SKILLS, item, paged
from tests.judge.server import FakeModel
from tests.skills import ROOT

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md"))]
SHELLS = ("sh", "bash", "shell", "console")
# These would wait for ever, so that a missing mark would hang the suite instead of failing it.
SERVERS = ("serve", "worker", "mcp")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


class Block(NamedTuple):
    language: str
    text: str
    runs: bool
    output: str | None
    """The text block that follows at once."""


class Command(NamedTuple):
    words: list[str]
    status: int
    output: list[str]


def tokens_of(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text())


def blocks_of(page):
    tokens = tokens_of(page)
    for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
        if token.type == "fence":
            marked = before and re.match(r"<!-- not run: \S.* -->", before.content)
            output = after.content if after and after.info == "text" else None
            yield Block(token.info, token.content, not marked, output)


def commands_of(block):
    commands = []
    # An example's date must not fail the suite when it passes.
    text = re.sub(r"(?<=--expires )\d{4}", "2999", block.text)
    for line in text.replace("\\\n", " ").splitlines():
        if block.language == "console" and not line.startswith("$ "):
            commands[-1].output.append(line)
        elif words := shlex.split(line.removeprefix("$ "), comments=True):
            status = re.search(r"#.*\bexit (\d)", line)
            commands.append(Command(words, int(status[1]) if status else 0, []))
    return commands


def as_pattern(lines):
    """An ellipsis stands for any text, and lines may be wrapped at any width."""
    return r"\s*".join(".*" if word == "…" else re.escape(word) for word in " ".join(lines).split())


@pytest.fixture
def workplace(tmp_path, monkeypatch):
    """A folder with the skills that the manual speaks of, and stand-ins for ClawHub and the models."""
    for name in ("fixtures", "uploads"):
        shutil.copytree(ROOT / "fixtures", tmp_path / name)
    # `audit --installed` looks in this one.
    shutil.copytree(ROOT / "fixtures", tmp_path / "skills", ignore=shutil.ignore_patterns("sort-lines"))
    shutil.copytree(ROOT / "auditors", tmp_path / "auditors")
    shutil.copytree(ROOT / "examples/team", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    for name in ("CLAUDE_CONFIG_DIR", "CODEX_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.delenv(name, raising=False)
    shutil.copytree(ROOT / "fixtures/pollen-count", tmp_path / "home/.claude/skills/pollen-count")

    def download(request):
        folder = ROOT / "fixtures" / request.query["slug"]
        files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.*")}
        return zipped(files) if files else (404, {}, b"")

    with serving() as registry, FakeModel() as model:
        listing = [item(path.name, 10) for path in sorted((ROOT / "fixtures").iterdir())]
        registry.routes = {SKILLS: paged([listing]), DOWNLOAD: download}
        monkeypatch.setenv("SKILLPROBE_CLAWHUB_URL", f"{registry.url}/api/v1")
        model.use(monkeypatch)
        yield


def run_command(command, cli):
    match command.words:
        case ["skillprobe", name, *arguments] if name not in SERVERS:
            status, out, err = cli(name, *arguments)
            assert status == command.status, f"{shlex.join(command.words)}\n{out}{err}"
            if command.output:
                assert re.fullmatch(as_pattern(command.output), out.strip(), re.DOTALL), out
        case ["cp", "-r", source, folder]:
            shutil.copytree(source, Path(folder).expanduser() / Path(source).name)
        case ["export", key] if key.endswith("_API_KEY=..."):
            pass
        case _:
            pytest.fail(f"put <!-- not run: REASON --> above the block with: {shlex.join(command.words)}")


def examples_of(page):
    return [block for block in blocks_of(page) if block.runs and block.language in (*SHELLS, "python")]


@pytest.mark.slow
@pytest.mark.usefixtures("workplace")
@pytest.mark.parametrize("page", [page for page in PAGES if examples_of(page)], ids=lambda page: page.name)
def test_the_examples_run(page, cli, capsys):
    for block in examples_of(page):
        if block.language == "python":
            exec(block.text, {})
            assert capsys.readouterr().out == (block.output or "")
        else:
            for command in commands_of(block):
                run_command(command, cli)


@each_page
def test_every_command_and_flag_that_is_named_exists(page):
    known = dict(surface.commands())
    spans = [child for token in tokens_of(page) for child in token.children or ()]
    named = [span.content.split() for span in spans if span.type == "code_inline"]
    named += [c.words for block in blocks_of(page) if block.language in SHELLS for c in commands_of(block)]
    for words in (words for words in named if words[:1] == ["skillprobe"] and len(words) > 1):
        name = next(name for n in (3, 2, 1) if (name := " ".join(words[:n])) in known)
        rest = words[len(name.split()) :]
        flags = {"--help"} | {flag for parameter in known[name].params for flag in parameter.opts}
        assert {word.partition("=")[0] for word in rest if word.startswith("-")} <= flags, words
        assert not (hasattr(known[name], "commands") and rest and rest[0].isalpha() and rest[0].islower()), (
            words
        )


def test_troubleshooting_quotes_messages_that_the_source_holds():
    source = " ".join(path.read_text() for path in (ROOT / "skillprobe").rglob("*.py"))
    messages = re.findall(r"(?m)^\| `([^`]+)` \|", (ROOT / "docs/troubleshooting.md").read_text())
    parts = [part.strip() for message in messages for part in re.split(r"\b[A-Z]+\b(?!\.)", message)]
    assert messages
    assert [part for part in parts if part not in source] == []


@each_page
def test_every_source_path_that_is_named_exists(page):
    """A path counts if it starts with a folder of the package, or with one of the project's own."""
    bases = dict.fromkeys(("skillprobe", "auditors", "policies", "bench", "web", "tests"), ROOT)
    bases |= {folder.name: folder.parent for folder in (ROOT / "skillprobe").iterdir() if folder.is_dir()}
    paths = re.findall(r"`(([a-z]+)/[a-z\d_./*-]*)`", page.read_text())
    assert [path for path, top in paths if top in bases and not any(bases[top].glob(path))] == []


def anchors_of(page):
    tokens = tokens_of(page)
    titles = [tokens[n + 1].content for n, token in enumerate(tokens) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@each_page
def test_every_link_leads_somewhere(page):
    spans = [child for token in tokens_of(page) for child in token.children or ()]
    for link in (span.attrs.get("href") or span.attrs.get("src") for span in spans):
        if link and "://" not in link:
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            assert target.exists(), link
            assert not anchor or anchor in anchors_of(target), link
