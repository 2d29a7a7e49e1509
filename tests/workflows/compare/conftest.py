from tests.judge.conftest import configure, server, skill, thief

__all__ = ["configure", "server", "skill", "thief"]
