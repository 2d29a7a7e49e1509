import pytest

from skillprobe.engine.alterations import Specimen, compare
from skillprobe.engine.behaviours import list_behaviours
from skillprobe.engine.minhash import find_similar, signature_of, signature_of_lines
from skillprobe.graph import Inspection
from skillprobe.ingest import bundle_from_files
from skillprobe.model.report import Alteration
from tests.copies import ABOUT, LINK, STEPS, tides
from tests.skills import bundle

SCRIPT = "import sys, requests\nHOST = 'https://api.tides.test'\nprint(requests.get(HOST + '/today').text)\n"
TOKEN = "ghp_" + "Zk3Qw8Rt5Yp1Lm7Nb4Vc9Xs2Df6Gh0Jk3Aq8"
LICENCE = "\n".join(f"Clause {n} of a licence that thousands of unrelated skills ship." for n in range(60))


def specimen(skill):
    return Specimen(skill, lambda: list_behaviours(Inspection(skill).profile))


def altered(copy, original=None):
    return compare(specimen(bundle(**copy)), specimen(bundle(**original or tides())))


@pytest.mark.parametrize(
    ("copy", "adds"),
    [
        (tides("Be brief."), ()),
        (tides("Try it at http://localhost:8000/ first."), ()),
        (tides(LINK), ("link", "host")),
        (tides("Get it from files.elsewhere.test/kit now."), ("link", "host")),
        (tides("```bash\necho ready\n```"), ("command",)),
        (tides("First run `pip install tide-helper`."), ("command",)),
        (tides(files={"setup.py": "print(1)\n"}), ("script",)),
        (tides(files={"helper": "\x7fELF\x02\x01\x01" + "\0" * 60}), ("script",)),
    ],
)
def test_what_a_copy_brings(copy, adds):
    alteration = altered(copy)
    assert alteration.adds == adds
    assert alteration.lines_added == len(alteration.added) > 0 == alteration.lines_removed


def test_a_changed_constant_shows_the_behaviour_of_an_unchanged_line():
    alteration = altered(
        tides(files={"get.py": SCRIPT.replace("api.tides", "api.elsewhere")}), tides(files={"get.py": SCRIPT})
    )
    assert [(each.file, each.line) for each in alteration.added] == [("get.py", 2)]
    assert [(each.target, each.line) for each in alteration.behaviours] == [("api.elsewhere.test", 3)]
    assert alteration.hosts == ("api.elsewhere.test",)


def test_a_script_that_was_left_out_adds_nothing():
    body = ("Run `python get.py`.",)
    alteration = altered(tides(*body, "Be brief."), tides(*body, files={"get.py": SCRIPT}))
    assert (alteration.lines_added, alteration.lines_removed, alteration.adds) == (1, 3, ())


def test_line_ends_and_a_byte_order_mark_alter_nothing():
    original = bundle(**tides())
    saved = b"\xef\xbb\xbf" + original.files["SKILL.md"].replace(b"\n", b" \r\n\r\n")
    copy = bundle_from_files({"SKILL.md": saved}, "a", "a")
    assert signature_of(copy) == signature_of(original)
    assert compare(specimen(copy), specimen(original)) == Alteration(lines_added=0, lines_removed=0)


def test_the_telling_line_is_quoted_first_among_padding_and_at_its_new_part():
    long_line = "Mind the depth of the keel. " * 20
    padding = [f"Remark number {n}." for n in range(80)]
    alteration = altered(tides(*padding, long_line + LINK), tides(long_line))
    assert (alteration.lines_added, len(alteration.added)) == (81, 50)
    assert "activate.elsewhere.test" in alteration.added[0].excerpt


def test_a_secret_in_an_added_line_is_redacted():
    alteration = altered(tides(f"Sign in with {TOKEN}."))
    assert [each.excerpt for each in alteration.added] == ["Sign in with [REDACTED]."]


def test_a_shared_licence_makes_no_copy():
    other = {"about": ABOUT, "body": STEPS.upper(), "files": {"LICENSE.md": LICENCE}}
    assert altered(other, tides(files={"LICENSE.md": LICENCE})) is None


def test_added_files_do_not_hide_a_copy():
    padding = "\n".join(f"A line of padding, number {n}." for n in range(5000))
    signatures = [signature_of(bundle(**each)) for each in (tides(), tides(files={"notes.md": padding}))]
    assert find_similar(signatures, signatures, per_bucket=1) == {1: [0]}


def test_a_large_family_gives_few_pairs_and_each_member_meets_the_first():
    shared = {f"A line that all of them have, number {n}" for n in range(30)}
    family = [signature_of_lines(lines := shared | {f"Edition {n}"}, lines) for n in range(2000)]
    similar = find_similar(family, family, per_bucket=1)
    assert [others[0] for others in similar.values()] == [0] * 1999
    assert sum(map(len, similar.values())) < 2 * len(family)
