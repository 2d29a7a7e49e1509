import pytest

from skillprobe.model.errors import SkillProbeError
from skillprobe.support.config import load_config
from skillprobe.support.settings import load_section, using_team_file
from skillprobe.workflows.audit.installed import Limits
from tests.configs import write_config

pytestmark = pytest.mark.usefixtures("project")


def load(text):
    with using_team_file(write_config(text)):
        load_section("installed", Limits)
        return load_config()


def test_the_teams_file_lies_on_top_of_the_users(state_folder, project):
    own = 'fail-on = "never"\nwaivers = "mine.yaml"\n[hosts]\nbanned = "a.test"\n[severity]\na = "low"\nb = "low"\n'
    write_config(own + "[installed]\ntier3_skills = 7\nshell_skills = 7\n", state_folder / "config.toml")
    team = 'fail-on = "conditional"\ncontracts = "reviews"\n[hosts]\nbanned = ["B.test."]\n[severity]\nb = "High"\n'
    with using_team_file(write_config(team + "[installed]\nshell_skills = 2\n", "policy/team.toml")):
        config = load_config()
        assert load_section("installed", Limits) == Limits(tier3_skills=7, shell_skills=2)
    assert [str(pattern) for pattern in config.banned] == ["a.test", "b.test"]
    assert {entry.rule: entry.severity for entry in config.severities} == {"a": "low", "b": "high"}
    assert config.fail_on == "conditional"
    assert (config.waivers, config.contracts) == (state_folder / "mine.yaml", project / "policy/reviews")


def test_a_models_table_is_replaced_whole(state_folder):
    """Else the user's key would go to the team's endpoint."""
    write_config('[models.a]\nkey_variable = "MINE"\n', state_folder / "config.toml")
    with using_team_file(write_config('[models.a]\nbase_url = "https://a.test"\n')):
        assert load_section("models", dict) == {"a": {"base_url": "https://a.test"}}


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (
            '[hosts]\ntrusted = [\n  "a.test",\n  # ours\n  "https://b.test",\n]',
            "5: hosts.trusted: .*write 'b.test'",
        ),
        ('[hosts]\nbanned = ["a.test:443"]', "2: hosts.banned: leave out the port"),
        ('[hosts]\nbanned = ["10.0.0.0/8"]', "2: hosts.banned: .*is a range"),
        ('[hosts]\nbanned = ["a.test, b.test"]', "2: hosts.banned: .*is no host"),
        ("[hosts]\nbanned = [7]", "2: hosts.banned: expected a host in quotes"),
        ('[hosts]\ntrusted = ["*"]', "2: hosts.trusted: .*is no host"),
        ('[hosts]\ntrusted = ["*acme.test"]', "2: hosts.trusted: .*is no host"),
        ('[hosts]\ntrusted = ["*.github.io"]', "2: hosts.trusted: anyone can have a name under github.io"),
        ('\n[hosts]\ntrusted = []\nbaned = ["a.test"]', "4: hosts.baned: unknown field"),
        ('hosts = { banned = ["a b"] }', "1: hosts.banned: "),
        ('hosts = ["a.test"]', "1: hosts: expected a table"),
        ('trusted = ["a.test"]', r"1: trusted: .*put it under \[hosts\]"),
        (
            'waivers = """\na\n"""\n\n[severities]\n',
            "5: severities: unknown table 'severities'; use severity",
        ),
        ('[severity]\na = "low"\nb = "severe"', "3: severity.b: .*'high' or 'critical'"),
        ('[severity]\nfail-on = "never"', r"2: severity.fail-on: move fail-on above the first \[table\]"),
        ('fail-on = "high"', "1: fail-on: .*'conditional'"),
        ('auditors = [\n".",\n"absent"]', "3: auditors: no folder 'absent'"),
        ("[installed]\n\nshell_skills = 0", "3: installed.shell_skills: "),
        ("[severity]\na = low\n", "2: a: not valid TOML: .*put quotes around the value"),
        ("[hosts]\nbanned = [\u201ca.test\u201d]\n", "2: banned: not valid TOML: .*use straight quotes"),
        ('[hosts]\nbanned = ["a.test"\n', "2: banned: not valid TOML"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_names_file_line_and_field(text, complaint):
    with pytest.raises(SkillProbeError, match=f"^team.toml:{complaint}"):
        load(text)


def test_a_mistake_is_traced_to_the_file_that_has_it(state_folder):
    write_config("[installed]\nshell_skills = 0\n", state_folder / "config.toml")
    with pytest.raises(SkillProbeError, match=r"config.toml:2: installed.shell_skills"):
        load("[installed]\ntier3_skills = 3\n")
