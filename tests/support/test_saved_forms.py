"""Contracts, waivers and configuration, as editors save them and as people mistype them."""

import pytest

from skillprobe.model.errors import SkillProbeError
from skillprobe.support.settings import load_section
from skillprobe.workflows.review.contract_yaml import load_contract
from skillprobe.workflows.review.waivers import load_waivers
from tests.workflows.review.skills import DATA

FILES = {
    "contract.yaml": ((DATA / "tide-times.yaml").read_text(), load_contract),
    "waivers.yaml": ((DATA / "waivers.yaml").read_text(), lambda path: load_waivers(path).entries),
    "config.toml": ("[installed]\ntier3_skills = 20\n", lambda _: load_section("installed", dict)),
}
FORMS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "tab after the key": lambda text: text.replace(": ", ":\t").replace(" = ", "\t=\t").encode(),
    "loose": lambda text: ("\n\n" + text.replace("\n", "  \n").rstrip()).encode(),
}


def load(folder, name, data):
    (folder / name).write_bytes(data)
    return FILES[name][1](folder / name)


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("form", FORMS)
def test_every_ordinary_form_reads_the_same(state_folder, name, form):
    text = FILES[name][0]
    assert load(state_folder, name, FORMS[form](text)) == load(state_folder, name, text.encode())


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("contract.yaml", "tier:", "Tier:", ":3: Tier: unknown field; fields are in lower case"),
        ("contract.yaml", "tier: 3", "tier: !!bool high", "not valid YAML"),
        ("contract.yaml", "sandbox", "sandbox\n---", ":9: .*remove this line of dashes"),
        ("waivers.yaml", "    rule", "\trule", ":4: .*indent with spaces"),
        ("waivers.yaml", "reason: The", "reason: Checked: the", ":10: .*put quotes around"),
        ("waivers.yaml", ": ", ":\xa0", "no-break spaces"),
        ("config.toml", "20", "[" * 5000, "config.toml: "),
        ("config.toml", "20", "9" * 9000, "config.toml: "),
    ],
    ids=range(8),
)
def test_a_slip_is_named(state_folder, name, old, new, cause):
    with pytest.raises(SkillProbeError, match=cause):
        load(state_folder, name, FILES[name][0].replace(old, new).encode())
