"""Hands a scan's audits to workers on other machines.

A message holds hashes only. Workers take the files from the store and leave results and receipts there,
so the broker may lose or repeat any message: the scan sends again whatever has no receipt.
"""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

from pydantic import Field

from skillprobe.model.errors import MissingExtraError, SkillProbeError
from skillprobe.model.report import Record
from skillprobe.model.vocabulary import Mode
from skillprobe.store.database import Store
from skillprobe.store.receipts import take_receipts
from skillprobe.workflows.scan.context import Work

try:
    from celery import Celery
    from kombu.exceptions import ChannelError, KombuError
    from redis.exceptions import RedisError
except ImportError:
    raise MissingExtraError("a queue", "cluster") from None

AUDIT_TASK = "skillprobe.audit"
QUEUE = "skillprobe"
STALL_SECONDS = 10.0
"""With an empty queue and no receipt for this long, a worker is taken to have died with its jobs."""

_SKILLS_A_JOB = 16
_POLL_SECONDS = 0.2
_LAST_CHANCE_SECONDS = 60
_SCHEMES = {"redis": "redis", "rediss": "rediss", "valkey": "redis", "valkeys": "rediss"}


class AuditJob(Record):
    run_id: int
    engine: str
    mode: Mode
    fresh: bool
    timeout: float = Field(gt=0)
    hashes: tuple[str, ...]


def connect(url: str) -> Any:
    """The Celery app for a broker, which must be reachable."""
    scheme, _, rest = url.partition("://")
    try:
        parts = urlsplit(url)
        valid = scheme in _SCHEMES and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid:
        raise SkillProbeError("the queue must be a URL such as redis://:PASSWORD@HOST:6379/0")
    # Celery's own loader would import a celeryconfig.py from the working folder.
    app = Celery("skillprobe", broker=f"{_SCHEMES[scheme]}://{rest}", loader="app", fixups=[])
    app.conf.update(
        accept_content=["json"],
        broker_connection_max_retries=None,
        broker_connection_retry_on_startup=True,
        broker_transport_options={
            "socket_connect_timeout": 10,
            "socket_timeout": 60,
            "socket_keepalive": True,
        },
        task_acks_late=True,
        task_default_queue=QUEUE,
        task_ignore_result=True,
        worker_enable_remote_control=False,
        worker_prefetch_multiplier=2,
    )
    with _explained(), app.connection_for_write() as connection:
        connection.ensure_connection(max_retries=0)
    return app


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (KombuError, RedisError, OSError, ValueError) as error:
        raise SkillProbeError(f"the queue failed: {' '.join(str(error).split())}") from None


class Dispatcher:
    def __init__(self, url: str, store: Store) -> None:
        if not store.kept:
            raise SkillProbeError("--queue needs a store that the workers share: give --store")
        self._app = connect(url)

    def __call__(self, work: Work, wanted: Sequence[str]) -> dict[str, str]:
        pending = dict.fromkeys(wanted)
        failures: dict[str, str] = {}
        work.settings.on_progress("Auditing", 0, len(wanted))
        with self._app:
            self._send(work, wanted, _SKILLS_A_JOB)
            patience = STALL_SECONDS
            while pending:
                if self._collect(work, pending, failures, patience):
                    work.settings.on_progress("Auditing", len(wanted) - len(pending), len(wanted))
                    patience = STALL_SECONDS
                    continue
                if messages_waiting(self._app):
                    work.settings.warn(
                        "waiting for a worker: start 'skillprobe worker' with this queue and store"
                    )
                elif patience > work.settings.timeout + _LAST_CHANCE_SECONDS:
                    return failures | dict.fromkeys(
                        pending, "workers took it and stored no result; see their logs"
                    )
                else:
                    work.settings.warn(
                        f"sending {len(pending):,} again: a worker took them and stored nothing; "
                        f"it may have died, or not use the store {work.store.name}"
                    )
                    # One to a job, so that a skill which takes a whole worker down takes no other with it.
                    self._send(work, list(pending), 1)
                patience = min(2 * patience, 2 * (work.settings.timeout + _LAST_CHANCE_SECONDS))
        return failures

    @staticmethod
    def _collect(work: Work, pending: dict[str, None], failures: dict[str, str], patience: float) -> bool:
        """Waits for receipts and strikes them off. False if none came in time."""
        deadline = time.monotonic() + patience
        while time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)
            receipts = [r for r in take_receipts(work.store, work.run_id) if r.sha256 in pending]
            for receipt in receipts:
                if receipt.fatal:
                    raise SkillProbeError(f"a worker could not work: {receipt.error}")
                del pending[receipt.sha256]
                if receipt.error is not None:
                    failures[receipt.sha256] = receipt.error
            if receipts:
                return True
        return False

    def _send(self, work: Work, hashes: Sequence[str], size: int) -> None:
        # Dealt out like cards, since the list starts with all the largest skills.
        hands = -(-len(hashes) // size)
        with _explained(), self._app.producer_or_acquire() as producer:
            for hand in range(hands):
                job = AuditJob(
                    run_id=work.run_id,
                    engine=work.engine,
                    mode=work.options.mode,
                    fresh=not work.settings.cache,
                    timeout=work.settings.timeout,
                    hashes=hashes[hand::hands],
                )
                self._app.send_task(AUDIT_TASK, [job.model_dump(mode="json")], producer=producer)


def messages_waiting(app: Any) -> int:
    """How many messages no worker has taken yet."""
    with _explained(), app.connection_for_read() as connection:
        connection.ensure_connection(max_retries=3)
        try:
            count: int = connection.default_channel.queue_declare(QUEUE, passive=True).message_count
        except ChannelError:
            # Redis keeps no empty list.
            return 0
    return count
