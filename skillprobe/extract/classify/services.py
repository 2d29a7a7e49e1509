"""Which names are secrets, and which service each belongs to, by `knowledge/services.yaml`."""

import re
from functools import cache, lru_cache

from skillprobe import knowledge

_HUMP = re.compile(r"(?<=[a-z0-9])(?=[A-Z][a-z])")
_WORD = re.compile(r"[a-z0-9]+")
_LONGEST_NAME = 200


@lru_cache(maxsize=4096)
def is_secret_name(name: str) -> bool:
    name = _snake_case(name)
    known = knowledge.load("services")
    if re.search(known["always_secret"], name):
        return True
    return bool(re.search(known["secret_name"], name)) and not re.search(known["plain_name"], name)


def traits_of_name(name: str) -> list[str]:
    name = _snake_case(name)
    return [
        trait
        for trait, pattern in knowledge.load("services")["name_traits"].items()
        if re.search(pattern, name)
    ]


def telling_words(name: str) -> list[str]:
    """The parts of a secret's name or path that may say whose it is."""
    words = dict.fromkeys([*_WORD.findall(name[:_LONGEST_NAME].lower()), *_WORD.findall(_snake_case(name))])
    return [word for word in words if word not in knowledge.load("services")["generic_words"]]


@lru_cache(maxsize=4096)
def owner_of_name(name: str) -> str:
    """The service that a name starts with: AZURE_OPENAI_KEY is Azure's, ACME_GITHUB_KEY nobody's."""
    words = telling_words(name)
    return _by_word().get(words[0], "") if words and "/" not in name else ""


def owner_of_host(host: str) -> str:
    return next((owner for domain in parent_domains(host) if (owner := domain_owners().get(domain))), "")


def serves(service: str, host: str) -> bool:
    return any(
        domain in knowledge.load("services")["services"][service]["domains"]
        for domain in parent_domains(host)
    )


def hosting_service_of(host: str) -> str:
    """The service on which a host is a customer's app, or an empty text."""
    return next((name for domain in parent_domains(host)[1:] if (name := _tenant_domains().get(domain))), "")


def words_for(service: str) -> list[str]:
    return list(knowledge.load("services")["services"][service]["words"])


def names_for(service: str) -> list[str]:
    """The words by which a text may refer to a service, including loose ones such as "AI"."""
    return [*words_for(service), *knowledge.load("services")["services"][service].get("also", ())]


def parent_domains(host: str) -> list[str]:
    """The host and each domain above it, the longest first."""
    labels = host.split(".")
    return [".".join(labels[start:]) for start in range(len(labels))]


@cache
def domain_owners() -> dict[str, str]:
    return {
        domain: name
        for name, entry in knowledge.load("services")["services"].items()
        for domain in entry["domains"]
    }


@cache
def _tenant_domains() -> dict[str, str]:
    known = knowledge.load("services")["services"]
    return {domain: name for name, entry in known.items() for domain in entry.get("tenants", ())}


@cache
def _by_word() -> dict[str, str]:
    return {
        word: name
        for name, entry in knowledge.load("services")["services"].items()
        for word in entry["words"]
    }


def _snake_case(name: str) -> str:
    return _HUMP.sub("_", name[:_LONGEST_NAME]).lower().replace("-", "_")
