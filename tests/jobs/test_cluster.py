import json
import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

import pytest
from sqlalchemy import select

from skillprobe.store import tables
from skillprobe.store.database import open_store
from tests.skills import ROOT, write_skill
from tests.workflows.scan.market import is_running, started, wait_until
from tests.workflows.scan.servers import Postgres, Valkey

pytestmark = pytest.mark.slow


@pytest.fixture
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def valkey():
    with Valkey() as server:
        yield server


@contextmanager
def worker(folder, *options):
    """A worker with a home and a working folder of its own."""
    folder.mkdir()
    (folder / "celeryconfig.py").write_text("raise SystemExit('imported from the working folder')\n")
    environment = {"SKILLPROBE_HOME": str(folder)}
    with (
        (folder / "log").open("w") as log,
        started(
            "worker", "--jobs", 1, "--health-file", "alive", *options, cwd=folder, env=environment, stderr=log
        ) as process,
    ):
        wait_until((folder / "alive").exists)
        yield process


def test_two_workers_of_which_one_is_killed_give_the_local_result(
    cli, market, probe, postgres, valkey, tmp_path
):
    for number in range(20):
        write_skill(market, f"filler-{number}")
    write_skill(market, "crashes")
    write_skill(market, "waits")
    shared = ("--store", postgres.url, "--queue", valkey.url, *probe.options)
    with ExitStack() as stack:
        workers = [stack.enter_context(worker(tmp_path / name, *shared)) for name in ("one", "two")]
        scan = stack.enter_context(started("scan", market, "--format", "json", *shared))
        auditing = wait_until(lambda: dict(probe.audits).get("waits"))
        # Each worker leads a session, which its processes share.
        [victim] = [process for process in workers if process.pid == os.getsid(auditing)]
        victim.kill()
        wait_until(lambda: not is_running(auditing), 20)
        probe.release()
        output, errors = scan.communicate(timeout=200)

        differing = cli("scan", market, "--store", postgres.url, "--queue", valkey.url)
        assert differing.status == 2
        assert "differ from the scan's" in differing.err

        [survivor] = set(workers) - {victim}
        survivor.terminate()
        assert survivor.wait(60) == 0

    assert scan.returncode == 1, errors
    assert probe.names.count("waits") >= 2
    assert [error["source"] for error in json.loads(output)["errors"]] == ["market/crashes"]
    assert output == cli("scan", market, "--format", "json", *probe.options).out
    with open_store(postgres.url) as store, store.reading() as connection:
        hashes = connection.scalars(select(tables.results.c.sha256)).all()
    assert len(hashes) == len(set(hashes)) == 25


def test_a_lost_database_is_one_line_and_the_scan_can_be_given_again(cli, market, probe, postgres):
    write_skill(market, "waits")
    command = ("scan", market, "--format", "json", *probe.options)
    with started(*command, "--store", postgres.url) as scan:
        wait_until(lambda: "waits" in probe.names)
        postgres.stop()
        probe.release()
        output, errors = scan.communicate()
    assert (scan.returncode, output) == (2, "")
    assert errors.splitlines()[-1].startswith("skillprobe: the store postgresql://127.0.0.1/postgres failed")
    assert "Traceback" not in errors
    assert "store-password" not in errors

    postgres.start()
    local = cli(*command).out
    for again in ((), (), ("--no-cache",)):
        assert cli(*command, *again, "--store", postgres.url).out == local
    assert "5 unchanged" in cli("runs", "changes", "--store", postgres.url).out


def compose_command(environment):
    """The Docker client is often installed without its compose plugin."""
    for command in (["docker", "compose"], ["docker-compose"]):
        if shutil.which(command[0]):
            answer = subprocess.run([*command, "version", "--short"], env=environment, capture_output=True)
            if answer.returncode == 0 and not answer.stdout.startswith(b"1."):
                return command
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(
        "Docker Compose 2 or later is not installed"
    )


def compose_config(tmp_path, **secrets):
    arguments = ["--env-file", os.devnull, "--profile", "tools", "config", "--format", "json"]
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(tmp_path),
        "DOCKER_HOST": f"unix://{tmp_path}/none",
        **secrets,
    }
    command = [*compose_command(environment), *arguments]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


def test_the_compose_file_is_valid_and_has_no_default_secret(tmp_path):
    secrets = {"POSTGRES_PASSWORD": "a", "VALKEY_PASSWORD": "b", "SKILLPROBE_TOKEN": "c"}
    for missing in secrets:
        refused = compose_config(
            tmp_path, **{name: value for name, value in secrets.items() if name != missing}
        )
        assert refused.returncode != 0
        assert missing in refused.stderr
    services = json.loads(compose_config(tmp_path, **secrets).stdout)["services"]
    published = {
        name: [port["host_ip"] for port in s["ports"]] for name, s in services.items() if "ports" in s
    }
    assert published == {"server": ["127.0.0.1"]}
    assert all(service["user"] not in ("", "0", "root") for service in services.values())
    assert {name for name, service in services.items() if "healthcheck" not in service} == {"cli"}
