"""Runs an AuditJob on other machines, through Celery.

A message holds hashes only. Workers take the files from the store and leave results and completions there,
so the broker may lose or repeat any message: whatever has no completion is sent again.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

from pydantic import Field

from skillprobe.jobs.job import AuditJob
from skillprobe.jobs.recovery import STALL_SECONDS, STORING_SECONDS, Recovery
from skillprobe.jobs.runners import BATCH_SKILLS, OnDone, StoredSkills
from skillprobe.model.errors import MissingExtraError, SkillProbeError
from skillprobe.model.report import Record
from skillprobe.model.vocabulary import Mode
from skillprobe.store.completions import Completion, take_completions

try:
    from celery import Celery
    from kombu.exceptions import ChannelError, KombuError
    from redis.exceptions import RedisError
except ImportError:
    raise MissingExtraError("a queue", "cluster") from None

AUDIT_TASK = "skillprobe.audit"
QUEUE = "skillprobe"

_POLL_SECONDS = 0.2
_SCHEMES = {"redis": "redis", "rediss": "rediss", "valkey": "redis", "valkeys": "rediss"}


class AuditMessage(Record):
    """An AuditJob and its skills, as the broker carries them. Each worker adds its own rules."""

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


class CeleryRunner:
    def __init__(self, url: str, timeout: float, warn: Callable[[str], None], *, fresh: bool) -> None:
        """With `fresh`, workers use no cached result. Raises if the broker can't be reached."""
        self._app = connect(url)
        self._timeout, self._warn, self._fresh = timeout, warn, fresh
        self._warned_of_backlog = False

    def run(self, job: AuditJob, skills: StoredSkills, on_done: OnDone) -> None:
        pending = dict.fromkeys(skills.hashes)
        recovery, timeout = Recovery[int](self._backlog), STALL_SECONDS
        with self._app:
            self._send(job, skills, BATCH_SKILLS)
            while pending:
                time.sleep(_POLL_SECONDS)
                for completion in take_completions(skills.store, skills.run_id):
                    if completion.sha256 in pending:
                        if completion.fatal:
                            raise SkillProbeError(f"a worker could not work: {completion.error}")
                        del pending[completion.sha256]
                        on_done(completion)
                        timeout, self._warned_of_backlog = STALL_SECONDS, False
                # The run is watched as one job, whose state is how many skills it has left.
                if not recovery.lost({len(pending): timeout}):
                    continue
                if timeout > self._timeout + STORING_SECONDS:
                    break
                self._warn(
                    f"sending {len(pending):,} again: a worker took them and stored nothing; "
                    f"it may have died, or not use the store {skills.store.name}"
                )
                # One to a message, so that a skill which takes a whole worker down takes no other with it.
                self._send(job, skills._replace(hashes=list(pending)), 1)
                timeout *= 2
        for sha256 in pending:
            on_done(Completion(sha256, "workers took it and stored no result; see their logs"))

    def _backlog(self) -> int:
        if (waiting := messages_waiting(self._app)) and not self._warned_of_backlog:
            self._warned_of_backlog = True
            self._warn("waiting for a worker: start 'skillprobe worker' with this queue and store")
        return waiting

    def _send(self, job: AuditJob, skills: StoredSkills, batch_size: int) -> None:
        # Round-robin, since the list starts with all the largest skills.
        messages = -(-len(skills.hashes) // batch_size)
        with _explained(), self._app.producer_or_acquire() as producer:
            for number in range(messages):
                message = AuditMessage(
                    run_id=skills.run_id,
                    engine=job.engine,
                    mode=job.options.mode,
                    fresh=self._fresh,
                    timeout=self._timeout,
                    hashes=skills.hashes[number::messages],
                )
                self._app.send_task(AUDIT_TASK, [message.model_dump(mode="json")], producer=producer)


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
