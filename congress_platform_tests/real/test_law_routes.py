"""Texts and laws on real records."""

import csv
import re
import zipfile
from datetime import datetime

import pytest

from congress_platform.features.routes.runs import hash_runs
from congress_platform.sources.bill_text import parse_text
from congress_platform_tests.real.conftest import SHARED, link
from congress_platform_tests.support.pipeline import build, new_home, rows, staged


@pytest.fixture(scope="module")
def the_111th(real_archive, parsed, tmp_path_factory):
    folder = tmp_path_factory.mktemp("routes")
    archive = link(
        real_archive, folder / "archive", "bills/11[01]/*", "text/11[01]/*", "legislators/*", "committees/*"
    )
    return build(new_home(folder / "home", parsed), archive, "law_routes")


def test_the_pairs_of_casas_denny_and_wilkerson_are_found(the_111th):
    with (SHARED / "reference" / "carried-bills-111.csv").open() as file:
        labels = {
            (row["bill_id"], row["law_bill_id"]): row["is_carried"] == "1" for row in csv.DictReader(file)
        }
    found = labels.keys() & set(
        staged(the_111th, "select bill_id, law_bill_id from law_routes where route = 'carried'")
    )
    right = sum(labels[pair] for pair in found)
    assert right / len(found) >= 0.95 and right / sum(labels.values()) >= 0.88


def test_the_health_care_law_is_a_shell_and_goes_by_its_new_name(the_111th):
    assert staged(
        the_111th,
        """select bill_id, is_shell, current_short_title from law_routes join bills using (bill_id)
        where route = 'own_number' and bill_id in ('hr3590-111', 's181-111') order by 1""",
    ) == [
        ("hr3590-111", True, "Patient Protection and Affordable Care Act"),
        ("s181-111", False, "Lilly Ledbetter Fair Pay Act of 2009"),
    ]


def test_a_law_whose_text_is_absent_marks_its_congress(the_111th):
    assert staged(the_111th, "select congress, labels_are_complete from law_text_coverage order by 1") == [
        (110, True),
        (111, False),
    ]
    assert ("hr2913-111",) in staged(the_111th, "select bill_id from law_routes where not has_law_text")


def test_versions_have_the_day_that_gpo_prints_on_them(real_archive, real_slice):
    made_on = dict(
        rows(
            real_slice,
            "select split_part(bill_id, '-', 1) || version, made_on from bill_versions where congress = 114",
        )
    )
    gaps = []
    with zipfile.ZipFile(real_archive / "text/114/BILLS-114-later.zip") as zipped:
        for member in zipped.namelist():
            if ours := made_on.get(member.removeprefix("BILLS-114").removesuffix(".txt")):
                ending = " ".join(zipped.read(member).decode()[-2500:].split())
                last = re.findall(
                    r"(?:Passed the (?:House of Representatives|Senate)|_) (\w+ \d+)(?: \(legis[^)]*\))?, (20\d\d)",
                    ending,
                )
                gaps += [
                    (ours - datetime.strptime(" ".join(printed), "%B %d %Y").date()).days
                    for printed in last[-1:]
                ]
    assert len(gaps) > 500 and sum(gap == 0 for gap in gaps) > 0.97 * len(gaps)


def test_govinfos_xml_of_every_kind_of_version_is_read(real_archive):
    bodies = {
        path.stem.removeprefix("BILLS-119"): parse_text(path.read_bytes(), path.name, "119")["texts"][0][-1]
        for path in (real_archive / "samples/versions-119").glob("*.xml")
    }
    assert len(bodies) > 50 and bodies["hr4eas"].startswith("1. Short Title")
    assert bodies["s5enr"].startswith("SECTION 1. SHORT TITLE.")
    passed, enrolled = ({*hash_runs(bodies[name].encode())[0]} for name in ("s146es", "s146enr"))
    assert len(passed & enrolled) > 0.95 * len(passed)  # the same words in two schemas
    assert bodies["s320rs"].count("may be cited as") == 1  # the struck bill has a short title too
    assert "4872(f)(2)" in bodies["s244rs"] and "4872(d)(2)" not in bodies["s244rs"]
