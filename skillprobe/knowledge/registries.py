"""The addresses of package registries. They come from libraries, and this project spells out none.

A knowledge file writes `<host:npm>` or `<domain:npm>`. In a pattern it writes `<host-pattern:npm,yarn>` or
`<domain-pattern:npm,yarn>`, which become an escaped group of alternatives.
"""

import re
from functools import cache
from urllib.parse import urlsplit

_REFERENCE = re.compile(rb"<(host|domain)(-pattern)?:([a-z,-]+)>")
_ROUTE_HOST = re.compile(r"https\?://([\w.]+)/")


def expand(source: bytes) -> bytes:
    """The text of a knowledge file, with each reference to a registry written out."""
    return _REFERENCE.sub(_written_out, source)


def _written_out(reference: re.Match[bytes]) -> bytes:
    addresses = [hosts()[name] for name in reference[3].decode().split(",")]
    if reference[1] == b"domain":
        addresses = [".".join(host.split(".")[-2:]) for host in addresses]
    text = f"(?:{'|'.join(map(re.escape, addresses))})" if reference[2] else ", ".join(addresses)
    return text.encode()


@cache
def hosts() -> dict[str, str]:
    """Each registry's host, by the name that knowledge files use."""
    # Imported late: a run that finds every file cached needs none of them.
    from packageurl.contrib.purl2url import get_download_url, get_repo_url
    from packageurl.contrib.url2purl import purl_router

    # Only pip ships the host of PyPI's files, which every uv.lock names.
    from pip._internal.models.index import PyPI, TestPyPI

    urls = {
        name: get_download_url(f"pkg:{name}/a/b@1")
        for name in ("npm", "cargo", "gem", "golang", "nuget", "conda")
    }
    urls |= {"npm-site": get_repo_url("pkg:npm/a"), "pypi": PyPI.url, "pypi-test": TestPyPI.url}
    # The library can read addresses of these two, but does not write them.
    routed = [match[1] for match in map(_ROUTE_HOST.match, purl_router.keys()) if match]
    return {
        "pypi-files": PyPI.file_storage_domain,
        **{name: urlsplit(url).netloc for name, url in urls.items()},
        **{name: next(host for host in routed if name in host) for name in ("yarn", "maven")},
    }
