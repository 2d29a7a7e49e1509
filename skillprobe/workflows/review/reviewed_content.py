"""The content that a contract is for: kept in the store, and found again there or in git."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from skillprobe.ingest import SkillRef
from skillprobe.ingest.entries import UnreadableError
from skillprobe.ingest.revisions import commit_of, last_commit_of, url_at
from skillprobe.ingest.urls import is_remote, shown_url, spelled_out
from skillprobe.model.bundle import Bundle
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.review import Contract
from skillprobe.store.packing import pack_bundle

_COMMIT = re.compile(r"[0-9a-f]{7,64}")


def keep_contents(bundles: Sequence[Bundle]) -> None:
    """Raises SkillProbeError if the store can't be written."""
    if not bundles:
        return
    from skillprobe.store.contents import contracted_among, put_contracted
    from skillprobe.store.database import open_store

    with open_store() as store:
        kept = contracted_among(store, [bundle.sha256 for bundle in bundles])
        if missing := [pack_bundle(bundle) for bundle in bundles if bundle.sha256 not in kept]:
            put_contracted(store, missing)


def revision_of(bundle: Bundle) -> str | None:
    """The commit that was fetched, or the one that a local folder's repository is at."""
    folder = _local_folder(bundle)
    return commit_of(folder) if folder else bundle.revision


class ContentFinder:
    """Finds earlier versions. Whatever it returns has the contract's hash.

    It asks only repositories that the user's targets lie in, never one that a contract names.
    """

    def __init__(self, targets: Sequence[str], bundles: Sequence[Bundle]) -> None:
        self._targets, self._bundles = list(map(spelled_out, targets)), bundles
        self._fetched: dict[tuple[str, str], list[Bundle]] = {}

    def find(self, wanted: Sequence[tuple[Bundle, Contract, Path]]) -> dict[str, Bundle]:
        """By the source of today's version, under which each is returned too."""
        stored = _stored([contract.sha256 for _, contract, _ in wanted if contract.sha256])
        found = {}
        for bundle, contract, path in wanted:
            candidates = (
                iter([stored[contract.sha256]])
                if contract.sha256 in stored
                else self._in_git(bundle, contract, path)
            )
            if earlier := next(
                (c for c in candidates if contract.sha256 in (c.sha256, c.former_sha256)), None
            ):
                found[bundle.source] = replace(
                    earlier, source=bundle.source, folder=bundle.folder, plugin=bundle.plugin
                )
        return found

    def _in_git(self, bundle: Bundle, contract: Contract, path: Path) -> Iterator[Bundle]:
        revisions = [contract.revision] if _COMMIT.fullmatch(contract.revision) else []
        if bundle.revision:
            for target in self._targets:
                if is_remote(target) and bundle.source.startswith(shown_url(target)) and revisions:
                    yield from self._fetch(target, contract.revision)
            return
        # A plugin's skill is read with its plugin, whose files it may borrow.
        holders = (each for each in self._bundles if f"{bundle.source}/".startswith(f"{each.source}/"))
        if folder := _local_folder(min(holders, key=lambda each: len(each.source))):
            # A skill that is committed with its contract was not in git yet when it was reviewed.
            for revision in dict.fromkeys(filter(None, [*revisions, last_commit_of(path)])):
                if (commit := commit_of(folder, revision)) and (url := url_at(folder, commit)):
                    yield from self._fetch(url, commit)

    def _fetch(self, target: str, revision: str) -> list[Bundle]:
        from skillprobe.ingest.remote.repositories import find_in_repository

        if (target, revision) not in self._fetched:
            try:
                refs = find_in_repository(target, shown_url(target), None, revision=revision)
            except UnreadableError:
                refs = []
            self._fetched[target, revision] = [ref.load() for ref in refs if isinstance(ref, SkillRef)]
        return self._fetched[target, revision]


def _stored(hashes: Sequence[str]) -> dict[str | None, Bundle]:
    from skillprobe.store.contents import load_bundle
    from skillprobe.store.database import open_store

    # The check fails with or without the diff, and git may still have the content.
    with suppress(SkillProbeError), open_store() as store:
        return {sha256: bundle for sha256 in hashes if (bundle := load_bundle(store, sha256))}
    return {}


def _local_folder(bundle: Bundle) -> Path | None:
    folder = os.path.expanduser(bundle.source)
    return Path(folder) if os.path.isdir(folder) else None
