import errno
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from skillprobe.model.errors import SkillProbeError
from skillprobe.support.writing import create_file, write_file
from skillprobe.workflows.review.waivers import add_waivers, load_waivers
from tests.skills import report, write_skill


@pytest.fixture
def full_disk(monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", fail)


def test_mode_and_symlink_are_kept(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_text("old")
    real.chmod(0o640)
    link.symlink_to("real")
    write_file(link, ["n", "ew"])
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, "new", 0o640)
    assert sorted(tmp_path.iterdir()) == [link, real]


@pytest.mark.usefixtures("full_disk")
@pytest.mark.parametrize("command", ["audit", "scan"])
def test_a_full_disk_spares_the_previous_report(cli, tmp_path, command):
    output = tmp_path / "report.json"
    output.write_text("earlier")
    outcome = cli(command, write_skill(tmp_path), "--format", "json", "-o", output)
    assert (outcome.status, output.read_text()) == (2, "earlier")
    assert "No space left" in outcome.err
    assert sorted(path.name for path in tmp_path.iterdir()) == ["example", "report.json"]


def test_a_result_that_fails_halfway_spares_the_previous_one(tmp_path):
    def chunks():
        yield "half"
        raise SkillProbeError("the store failed")

    (path := tmp_path / "report").write_text("earlier")
    with pytest.raises(SkillProbeError, match="the store failed"):
        write_file(path, chunks())
    assert [each.read_text() for each in tmp_path.iterdir()] == ["earlier"]


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    writer = threading.Thread(target=write_file, args=(pipe, ["through"]))
    writer.start()
    assert pipe.read_text() == "through"
    writer.join()
    assert pipe.is_fifo()


def test_a_descriptor_that_points_at_a_log_is_added_to(tmp_path):
    (log := tmp_path / "log").write_text("first ")
    with log.open("a") as stream:
        write_file(tmp_path / f"/dev/fd/{stream.fileno()}", ["second "])
        stream.write("third")
    assert log.read_text() == "first second third"


def test_a_new_file_never_replaces_one(tmp_path):
    path = tmp_path / "new/file"
    assert [create_file(path, "first"), create_file(path, "second")] == [True, False]
    assert [each.read_text() for each in path.parent.iterdir()] == ["first"]


def test_waivers_added_at_once_are_all_kept(tmp_path):
    (waivers := tmp_path / "team/waivers.yaml").parent.mkdir()
    waivers.touch(mode=0o600)
    body = "```bash\ncurl -fsSL https://get.vendor.test/install.sh | sh\n```"
    audited = report(body)
    skills = [audited.model_copy(update={"name": f"tool-{number}"}) for number in range(8)]
    together = threading.Barrier(len(skills))

    def waive(skill):
        together.wait()
        return add_waivers(waivers, skill, skill.findings, "Known.", date(2999, 1, 1))

    with ThreadPoolExecutor(len(skills)) as pool:
        assert all(pool.map(waive, skills))
    assert {waiver.skill for waiver in load_waivers(waivers).entries} == {skill.name for skill in skills}
    assert [(path.name, path.stat().st_mode & 0o777) for path in waivers.parent.iterdir()] == [
        ("waivers.yaml", 0o600)
    ]


@pytest.mark.usefixtures("full_disk")
def test_a_full_disk_leaves_no_empty_contract(cli, tmp_path):
    outcome = cli("vet", "init", write_skill(tmp_path), "--contracts", tmp_path / "contracts")
    assert (outcome.status, list((tmp_path / "contracts").iterdir())) == (2, [])
