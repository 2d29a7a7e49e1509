"""What a skill says that it is for."""

from functools import lru_cache

from skillprobe.extract.core.scope import Scope
from skillprobe.extract.prose.passages import concepts_of


def is_about_security(scope: Scope) -> bool:
    return is_security_work(scope.builder.manifest.description)


@lru_cache(maxsize=64)
def is_security_work(description: str) -> bool:
    return "security-work" in concepts_of(description.encode(errors="replace"))
