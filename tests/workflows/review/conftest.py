import pytest


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """An empty project and an empty home, so that no test meets the skills of whoever runs it."""
    for name in ("project/.git", "home"):
        (tmp_path / name).mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "project")
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    for name in (
        "CLAUDE_CONFIG_DIR",
        "CODEX_HOME",
        "XDG_CONFIG_HOME",
        "HERMES_HOME",
        "OPENCLAW_STATE_DIR",
        "OPENCLAW_CONFIG_PATH",
    ):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "project"
