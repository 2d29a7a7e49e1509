"""What the routes share."""

import logging
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import Annotated

from fastapi import Depends, HTTPException, Request

from skillprobe.model.report import SkillReport
from skillprobe.server.admission import Admissions
from skillprobe.server.catalogue import Catalogue
from skillprobe.server.dispatch import Dispatcher
from skillprobe.server.embedder import model_folder
from skillprobe.server.host_index import HostIndex
from skillprobe.server.listings import CatalogueItem, merged_report
from skillprobe.server.other_audits import OtherAuditsReader
from skillprobe.server.relations import CurrentRelations
from skillprobe.server.repository import SUBMISSIONS, RunRepository
from skillprobe.server.search import Searcher
from skillprobe.server.semantic import EmbeddingIndex
from skillprobe.server.settings import Settings
from skillprobe.server.source import SourceViewer
from skillprobe.server.versions import VersionFinder
from skillprobe.store import contents, decisions, runs
from skillprobe.store.database import Store, StoreError
from skillprobe.support.quoting import escape
from skillprobe.workflows.scan.history import reports_of

_SOURCES_KEPT = 8
_LOOK_AGAIN_SECONDS = 5


class AppContext:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store, self.settings = store, settings
        self.stopping = False
        """Once set, requests that wait for a job answer with what they have."""
        self.dispatcher = Dispatcher(store, settings)
        self.embeddings = EmbeddingIndex(store, model_folder(settings.section.search_model))
        self.repository = RunRepository(store, settings.options, self.embeddings.enqueue)
        self._hosts = HostIndex(store)
        self.searcher = Searcher(self.embeddings, self._hosts, self.repository.rules)
        self.versions = VersionFinder(store)
        self.source = lru_cache(_SOURCES_KEPT)(self._read_source)
        self._rulings = lru_cache(1)(lambda _count: decisions.latest(store))
        self._relations = lru_cache(1)(lambda count, _runs: CurrentRelations(store, self._rulings(count)))
        reader = OtherAuditsReader(store)
        self._other_audits = lru_cache(1)(lambda _runs: reader.current())

    def catalogue(self, run: str) -> Catalogue:
        try:
            return self.repository.catalogue(run)
        except LookupError:
            raise HTTPException(404, f"there is no finished run {escape(run)}") from None

    def admissions(self, catalogue: Catalogue) -> Admissions:
        decided, finished = decisions.count(self.store), runs.finished_state(self.store)
        objections = [self._other_audits(finished).objections, self._relations(decided, finished).objections]
        return Admissions(catalogue, self._rulings(decided), objections)

    def relations(self) -> CurrentRelations:
        return self._relations(decisions.count(self.store), runs.finished_state(self.store))

    def with_latest_scan(self, catalogue: Catalogue) -> list[Catalogue]:
        latest = self.repository.latest_scan()
        return [catalogue] if latest is None or latest.run.id == catalogue.run.id else [catalogue, latest]

    def runs_holding(self, hashes: Collection[str], first: Catalogue) -> dict[str, str]:
        """For each hash, the first run that lists it of `first`, the latest scan and the submissions."""
        places = [first]
        if not first.listings.keys() >= set(hashes):
            gate = self.gate()
            places += filter(None, [self.repository.latest_scan(), gate.catalogue if gate else None])
        return {each: place.run.id for place in reversed(places) for each in hashes if each in place.listings}

    def gate(self) -> Admissions | None:
        """Those of all submissions. None before the first."""
        try:
            return self.admissions(self.repository.catalogue(SUBMISSIONS))
        except LookupError:
            return None

    def reports(self, *listings: CatalogueItem) -> list[SkillReport]:
        current = self.relations()
        return [
            merged_report(list(reports_of(self.store, each.results))).model_copy(
                update={"relations": current.of(each)}
            )
            for each in listings
        ]

    @contextmanager
    def indexing(self) -> Iterator[None]:
        """Reads and embeds new runs in the background, so that no reviewer waits for that."""
        stop = threading.Event()
        thread = threading.Thread(target=self._index, args=(stop,), daemon=True)
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join(_LOOK_AGAIN_SECONDS)

    def _index(self, stop: threading.Event) -> None:
        self.embeddings.load()
        while not stop.is_set():
            try:
                catalogues = [self.repository.latest_scan()]
                with suppress(LookupError):
                    catalogues.append(self.repository.catalogue(SUBMISSIONS))
                for catalogue in filter(None, catalogues):
                    while not stop.is_set() and self._hosts.read_batch(catalogue):
                        pass
            except StoreError as error:
                logging.getLogger(__name__).warning("%s", error)
            while not stop.is_set() and self.embeddings.embed_batch():
                pass
            stop.wait(_LOOK_AGAIN_SECONDS)

    def _read_source(self, sha256: str) -> SourceViewer:
        if (bundle := contents.load_bundle(self.store, sha256)) is None:
            raise HTTPException(404, f"the store has no skill with the hash {sha256}")
        return SourceViewer(bundle)


def listing_in(catalogue: Catalogue, sha256: str) -> CatalogueItem:
    if sha256 not in catalogue.listings:
        raise HTTPException(404, f"run {catalogue.run.id} has no skill with the hash {sha256}")
    return catalogue.listings[sha256]


async def _context(request: Request) -> AppContext:
    context: AppContext = request.app.state.context
    return context


Shared = Annotated[AppContext, Depends(_context)]
