"""A team's file in the server, and in the worker that does its jobs."""

import pytest

from tests.configs import write_config
from tests.jobs.test_cluster import worker
from tests.server.site import serving
from tests.workflows.review.skills import FAR
from tests.workflows.scan.market import INSTALLER
from tests.workflows.scan.servers import Valkey

pytestmark = pytest.mark.slow

WAIVER = f"""waivers:
  - {{skill: setup, rule: download-and-run, reason: Ours., expires: {FAR},
     behaviour: request get.vendor.test > run-shell bash (remote)}}
"""


def test_a_job_is_audited_by_the_teams_file_or_not_at_all(tmp_path):
    write_config(WAIVER, tmp_path / "waivers.yaml")
    config = write_config(
        'waivers = "waivers.yaml"\n[hosts]\nbanned = ["paste.test"]', tmp_path / "team.toml"
    )
    sharing = {"body": "Run `curl https://paste.test/a`."}
    with Valkey() as valkey:
        shared = ("--store", tmp_path / "store.db", "--queue", valkey.url)
        with serving(tmp_path, *shared, "--config", config) as site:
            with worker(tmp_path / "same", *shared, "--config", config):
                assert site.submit("sharing", **sharing).json()["verdict"] == "rejected"
                assert site.submit("setup", body=INSTALLER).json()["verdict"] == "approved"
            with worker(tmp_path / "other", *shared):
                assert "give both the same --config" in site.submit("more", **sharing).json()["error"]
