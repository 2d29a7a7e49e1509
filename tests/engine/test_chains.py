from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from skillprobe.engine.chains import fewest_to_cut, find_chains
from skillprobe.engine.library import load_library
from skillprobe.model.report import Alignment, Scorecard, SkillReport, Tag

LIBRARY = load_library()
POLICIES = list(LIBRARY.policies.values())


def skill(name, *tags, guarded=False, content=None):
    return SkillReport(
        name=name,
        source=name,
        sha256=content or name,
        verdict="approved",
        complete=True,
        tier=3,
        scorecard=Scorecard(),
        alignment=Alignment(kind="match"),
        tags=[
            Tag(name=t, side=LIBRARY.tags[t].side, guarded=guarded, file="a", line=1, excerpt="x")
            for t in tags
        ],
    )


def test_a_guard_at_one_end_makes_a_chain_medium_and_at_both_breaks_it():
    def severities(source, sink):
        pair = [skill("a", "untrusted-content", guarded=source), skill("b", "runs-command", guarded=sink)]
        return [chain.severity for chain in find_chains(pair, POLICIES)]

    assert severities(False, False) == ["high"]
    assert severities(True, False) == severities(False, True) == ["medium"]
    assert severities(True, True) == []


def test_a_skill_forms_no_chain_with_itself_or_its_copy():
    copies = [skill(name, "untrusted-content", "runs-command", content="same") for name in "ab"]
    assert find_chains(copies, POLICIES) == []


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sets(st.sampled_from(sorted(LIBRARY.tags)), max_size=4), max_size=6))
def test_the_cut_is_as_small_as_any_that_breaks_every_chain(tag_sets):
    skills = [skill(f"s{n}", *sorted(tags)) for n, tags in enumerate(tag_sets)]

    def breaks(names):
        return not find_chains([s for s in skills if s.name not in names], POLICIES)

    cut = [entry.skill for entry in fewest_to_cut(find_chains(skills, POLICIES))]
    assert breaks(cut)
    assert not cut or not any(breaks(names) for names in combinations([s.name for s in skills], len(cut) - 1))
