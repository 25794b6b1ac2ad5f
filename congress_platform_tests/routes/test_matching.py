import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from congress_platform.features.routes.matching import MOST_BILLS, index_texts
from congress_platform_tests.routes.texts import WORDS, held, matched, prose


def post_office(number, street, town, name):
    return (
        f"1. {name} Post Office Building (a) Designation The facility of the United States Postal Service "
        f"located at {number} {street} Street in {town}, Utopia, shall be known and designated as the {name} "
        "Post Office Building. "
        "(b) References Any reference in a law, map, regulation, document, paper, or other record of the United States "
        f"to the facility referred to in subsection (a) shall be deemed to be a reference to the {name} "
        "Post Office Building."
    )


def test_a_bill_is_found_after_it_is_renumbered_and_loses_its_findings():
    first, second = prose(1), prose(2)
    bill = (
        f"1. Short title This Act may be cited as the Ferry Act. 2. Findings {prose(3, 900)} "
        f"3. Grants (a) In general {first} Under section 4 of this Act, (1) {second}"
    )
    law = f"{prose(4, 3000)} SEC. 1203. GRANTS. (c) In General.--{first} Under section 1204 of this title, (A) {second}"
    overlaps, _ = matched({"hr1 ih": bill, "hr2 enr": law})
    assert overlaps[["bill_id", "holder_id", "is_held"]].to_numpy().tolist() == [["hr1-114", "hr2-114", True]]
    assert overlaps.share[0] > 0.95


@pytest.mark.parametrize(
    "form",
    [
        "2. Findings {} 3. Grants {}",
        "SEC. 2. DEFINITIONS. {} SEC. 3. GRANTS. {}",
        "2. Grants (a) Effective date {} (b) Duties {}",
        "2. Sense of Congress In 2008. Then {} 3. Grants {}",
    ],
)
def test_shared_boilerplate_is_no_match(form):
    shared = prose(1, 600)
    assert held({"hr1 ih": form.format(shared, prose(2)), "hr2 enr": form.format(shared, prose(3))}) == set()


def test_the_front_matter_of_an_appropriation_ends_where_its_first_division_begins():
    text = f"SEC. 5. AVAILABILITY OF FUNDS. {prose(1)} DIVISION A--FERRIES Sec. 101. {prose(2)}"
    assert ("hr1", "hr2") in held({"hr1 eh": text, "hr2 enr": f"{prose(3, 900)} {prose(2)}"})


def test_a_section_that_amends_a_definition_is_substance():
    text = f"1. Definition of ferry Section 4 of the Ferry Act is amended by adding {prose(1)}"
    assert ("hr1", "hr2") in held({"hr1 ih": text, "hr2 enr": f"{prose(2, 900)} {text}"})


def test_a_post_office_matches_only_the_same_post_office():
    same, other = (
        post_office(12, "Main", "Erewhon", "Lemuel Gulliver"),
        post_office(12, "Main", "Avalon", "Robinson Crusoe"),
    )
    assert held({"hr1 ih": same, "hr2 ih": other, "s1 enr": same}) == {("hr1", "s1"), ("s1", "hr1")}


def test_a_short_bill_about_another_project_is_no_match():
    form = "The Commission may extend the license of the project numbered {} " + prose(1, 60)
    others = {
        f"s{n} is": " ".join(np.random.default_rng(n).permutation(form.split()))
        for n in range(MOST_BILLS + 1)
    }
    pairs = held(
        others | {"hr1 ih": form.format(12715), "hr2 ih": form.format(12737), "hr3 enr": form.format(12715)}
    )
    assert {bill for bill, law in pairs if law == "hr3"} == {"hr1"}


def test_a_short_bill_needs_more_of_its_text_found_than_a_long_one():
    def is_found(words):
        common = np.random.default_rng(0).choice(WORDS[:8], 1000)  # so that its words do not decide
        bill = [*common[:words]]
        law = [*bill[: 3 + round(0.55 * (words - 3))], *prose(1, 2000).split(), *sorted(WORDS[:8])]
        return ("hr1", "hr2") in held({"hr1 ih": " ".join(bill), "hr2 enr": " ".join(law)})

    assert is_found(120) and not is_found(15)


def test_one_form_filled_in_for_another_place_is_no_match():
    form = prose(1, 300)
    texts = {f"hr{n} ih": f"{form} {prose(100 + n, 12)}" for n in range(MOST_BILLS + 2)}
    assert not {pair for pair in held(texts | {"s1 enr": f"{form} {prose(99, 12)}"}) if "s1" in pair}


def test_a_text_that_lost_its_titles_is_known_by_its_name():
    stub = (
        "1. Short title This Act may be cited as the “Ferry Safety Act of 2015”. "
        "2. Table of contents The table of contents is as follows:"
    )
    law = (
        f"{prose(1)} 301. SHORT TITLE. This title may be cited as the “Ferry Safety Act of 2016”. {prose(2)}"
    )
    whole = f"1. Short title This Act may be cited as the “Ferry Safety Act”. 2. Duties {prose(3)}"
    overlaps, profiles = matched({"hr1 ih": stub, "hr3 ih": whole, "hr2 enr": law})
    in_law = overlaps[overlaps.holder_id == "hr2-114"]
    assert in_law.bill_id.tolist() == ["hr1-114"] and in_law.share.isna().all()
    assert profiles.is_cut.tolist() == [True, False, False]


@pytest.mark.parametrize(
    ("version", "name", "body", "is_shell"),
    [
        ("enr", "Harbor Dredging", prose(2), True),
        ("enr", "Ferry Safety Improvement", prose(2), False),
        ("enr", "Omnibus", f"{prose(2, 2000)} {prose(1)}", False),
        ("eas part", "Harbor Dredging", prose(2), False),
    ],
)
def test_a_shell_has_lost_both_its_text_and_its_subject(version, name, body, is_shell):
    form = "1. Short title This Act may be cited as the {} Act. 2. Duties {}"
    _, profiles = matched(
        {"hr1 ih": form.format("Ferry Safety", prose(1)), f"hr1 {version}": form.format(name, body)}
    )
    assert profiles.is_shell.tolist() == [False, is_shell]


PASSAGES = st.lists(st.lists(st.integers(0, 3), min_size=1, max_size=3), min_size=2, max_size=2 * MOST_BILLS)


@given(PASSAGES, st.data())
def test_no_later_text_changes_what_was_found(passages, data):
    texts = [" ".join(prose(seed, 12) for seed in seeds).encode() for seeds in passages]
    kept = data.draw(st.integers(1, len(texts)))

    def pairs(count):
        runs, _ = index_texts(enumerate(texts[:count]), np.arange(count))
        found = runs.pairs(pd.DataFrame({"text": [], "holder": []}, dtype=int), 1)
        return found[(found.text < kept) & (found.holder < kept)].sort_values(
            ["text", "holder"], ignore_index=True
        )

    pd.testing.assert_frame_equal(pairs(len(texts)), pairs(kept))


@given(PASSAGES)
def test_shares_equal_a_count_by_hand(passages):
    words = [" ".join(prose(seed, 8)[:-1] for seed in seeds).split() for seeds in passages]
    sets = [{tuple(own[n : n + 4]) for n in range(len(own) - 3)} for own in words]
    expected = {}
    for later in range(len(sets)):
        rare = {
            run for run in set().union(*sets) if sum(run in own for own in sets[: later + 1]) <= MOST_BILLS
        }
        for text, holder in [pair for other in range(later) for pair in ((other, later), (later, other))]:
            if shared := sets[text] & sets[holder] & rare:
                expected[text, holder] = (len(shared), len(sets[text] & rare))
    runs, _ = index_texts(enumerate(" ".join(own).encode() for own in words), np.arange(len(words)))
    found = runs.pairs(pd.DataFrame({"text": [], "holder": []}, dtype=int), 1)
    assert {(row.text, row.holder): (row.shared, row.terms) for row in found.itertuples()} == expected
