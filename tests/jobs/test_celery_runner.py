import pytest

from skillprobe.jobs import cluster
from skillprobe.jobs.job import AuditJob
from skillprobe.jobs.runners import StoredSkills
from skillprobe.model.assessment import AuditOptions
from skillprobe.store.database import open_store
from tests.workflows.scan.servers import Valkey

pytestmark = pytest.mark.slow


def test_skills_that_workers_keep_losing_are_sent_singly_and_end_as_errors(monkeypatch):
    messages_waiting, dropped, warnings, completions = cluster.messages_waiting, [], [], []

    def drop_all(app):
        dropped.append(messages_waiting(app))
        app.control.purge()
        return 0

    monkeypatch.setattr(cluster, "messages_waiting", drop_all)
    monkeypatch.setattr(cluster, "STALL_SECONDS", 0.1)
    monkeypatch.setattr(cluster, "STORING_SECONDS", 0)
    with Valkey() as valkey, open_store() as store:
        runner = cluster.CeleryRunner(valkey.url, 0.3, warnings.append, fresh=False)
        runner.run(AuditJob(AuditOptions(), "e"), StoredSkills(store, 1, ["a", "b", "c"]), completions.append)
    assert dropped == [1, 3, 3]
    assert [warning.partition(":")[0] for warning in warnings] == ["sending 3 again"] * 2
    assert [(each.sha256, "stored no result" in each.error) for each in completions] == [
        ("a", True),
        ("b", True),
        ("c", True),
    ]
