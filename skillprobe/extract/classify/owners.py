"""Whether a text names the owner of a host."""

from skillprobe.extract.classify import hosts, services

SHORTEST_TELLING_WORD = 3
_AFFIXES = ("api", "app", "get", "use", "try", "hq", "cdn", "cloud", "labs", "ai")


def is_named(host: str, words: set[str], *, joined: bool = False) -> bool:
    """Whether the words name the host's owner. With `joined`, "open meteo" names open-meteo."""
    if owner := services.owner_of_host(host):
        return not words.isdisjoint(services.names_for(owner))
    name = name_of(host)
    spelled_out = hosts.site_of(host).replace(".", "")
    names = {
        name,
        spelled_out,
        *(name.removeprefix(a) for a in _AFFIXES),
        *(name.removesuffix(a) for a in _AFFIXES),
    }
    if any(n in words and (len(n) >= SHORTEST_TELLING_WORD or (n == name and joined)) for n in names):
        return True
    return joined and any(
        n[:cut] in words and n[cut:] in words for n in names for cut in range(2, len(n) - 1)
    )


def name_of(host: str) -> str:
    return hosts.site_of(host).partition(".")[0].replace("-", "")
