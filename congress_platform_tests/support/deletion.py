"""The proof against leaks: a copy of an archive from which everything dated after a day is gone.

Only the two stated exceptions stay: the Congress's first committee roster, and earlier Congresses' bills with
their final outcomes. Facts without a date (later titles, subjects, related bills, DW-NOMINATE) are deleted too.
"""

import io
import json
import re
import shutil
import zipfile
from datetime import date, datetime, timedelta
from pathlib import Path

import pandas as pd
import xlwt
import yaml
from lxml import etree
from python_calamine import CalamineWorkbook

from congress_platform.core.congresses import first_day, last_day, sitting_on
from congress_platform.defs.catalog import TABLES
from congress_platform_tests.support.pipeline import result, staged
from congress_platform_tests.support.records import write


def delete_after(home, copy, day):
    """Of the home's archive. A text has no date of its own, so it goes by the day that the whole archive gives it."""
    archive, congress, kept_bills = home.archive, sitting_on(day), set()
    later = staged(
        home,
        f"select congress || split_part(bill_id, '-', 1) || version from bill_versions where made_on > '{day}'",
    )
    later_texts = {f"BILLS-{name}" for (name,) in later}
    for path in sorted(archive.rglob("*")):
        name = path.relative_to(archive).as_posix()
        found = re.match(r"(?:bills/|text/|votes/|voteview/[HS])(\d+)", name)
        number = int(found[1]) if found else 0
        if path.is_dir() or name.startswith((".", "samples")) or number > congress:
            continue
        data = path.read_bytes() if not number or number == congress or "members" in name else None
        if name.endswith("members.csv"):
            data = (
                pd.read_csv(path, dtype=str)
                .assign(nominate_dim1=None, nominate_dim2=None)
                .to_csv(index=False)
            )
        elif data is None:
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy / name)
        elif name.startswith("bills/"):
            data = _rezip(data, lambda member, content: _bill(member, content, str(day), kept_bills))
        elif name.startswith("text/"):
            data = _rezip(
                data,
                lambda member, content: (
                    content
                    if re.search(r"\d+([a-z]+\d+)", member)[1] in kept_bills
                    and Path(member).stem not in later_texts
                    else None
                ),
            )
        elif name.startswith("votes/"):
            data = _rezip(
                data, lambda _, content: content if json.loads(content)["date"][:10] <= str(day) else None
            )
        elif name.startswith("voteview/"):
            rolls = pd.read_csv(str(path).replace("_votes.csv", "_rollcalls.csv"), dtype=str)
            table = pd.read_csv(path, dtype=str)
            data = table[table.rollnumber.isin(rolls.rollnumber[rolls.date <= str(day)])].to_csv(index=False)
        elif name.startswith("committees/membership/"):
            first = min(
                other.stem for other in path.parent.iterdir() if other.stem >= str(first_day(congress))
            )
            data = data if path.stem <= max(str(day), first) else None
        elif name.endswith(".xls"):
            data = _assignments(path, day)
        elif name.startswith("legislators/"):
            data = _people(data, day)
        elif name.startswith("fec/"):
            data = (
                None
                if int(path.parent.name) > day.year + 1
                else _rezip(data, lambda _, content, path=path: _money(path.name, content, day))
            )
        if data is not None:
            write(copy / name, data)
    return copy


def _rezip(data, change):
    buffer = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(buffer, "w") as new:
        for member in old.namelist():
            if (content := change(member, old.read(member))) is not None:
                new.writestr(member, content)
    return buffer.getvalue()


def _bill(member, content, day, kept):
    assert member.endswith(".xml"), "cut within a Congress that has XML only"
    root = etree.fromstring(content)
    bill = root.find("bill")
    if bill.findtext("introducedDate") > day:
        return None
    kept.add(re.search(r"\d+([a-z]+\d+)", member)[1])

    def later(path, stamps):
        return [
            item for item in bill.xpath(path) if max([s[:10] for s in item.xpath(stamps)], default="") > day
        ]

    def on_later_day(activity):  # stamped in UTC
        return datetime.fromisoformat(activity.findtext("date")[:19]) - timedelta(
            hours=4
        ) >= datetime.fromisoformat(day) + timedelta(1)

    gone = [
        *later("actions/item", "actionDate/text()"),
        *later("cosponsors/item", "sponsorshipDate/text()"),
        *later("cosponsors/item/sponsorshipWithdrawnDate", "text()"),
        *later("summaries/summary|summaries/*/item", "updateDate/text()|lastSummaryUpdateDate/text()"),
        *later("amendments/amendment/actions/actions/item", "actionDate/text()"),
        *filter(on_later_day, bill.xpath("committees//activities/item[date/text()]")),
        *bill.xpath("titles/item[not(contains(titleType, 'as Introduced'))]"),
        *bill.xpath("subjects|policyArea|relatedBills|laws|latestAction|title"),
    ]
    for element in gone:
        element.getparent().remove(element)
    for committee in bill.xpath("committees//item[systemCode and not(.//activities/item)]"):
        committee.getparent().remove(committee)
    bill.find("updateDate").text = f"{day}T23:00:00Z"
    return etree.tostring(root)


def _people(data, day):
    def cut(spells):
        kept = [spell for spell in spells if spell["start"] <= str(day)]
        for spell in kept:
            if spell.get("end", "") > str(day):
                spell["end"] = str(last_day(sitting_on(day)))
            if affiliations := cut(spell.pop("party_affiliations", [])):
                spell.update(party_affiliations=affiliations, party=affiliations[-1]["party"])
        return kept

    people = [
        {**person, "terms": cut(person["terms"]), "leadership_roles": cut(person.get("leadership_roles", []))}
        for person in yaml.load(data, yaml.CBaseLoader)
    ]
    return yaml.dump([person for person in people if person["terms"]], Dumper=yaml.CSafeDumper)


def _assignments(path, day):
    header, *lines = (
        CalamineWorkbook.from_path(path).get_sheet_by_index(0, load_merged_cells=False).to_python()
    )
    kept = [header]
    for line in lines:
        is_later = isinstance(line[7], date) and line[7] > day
        if line[0] and line[0] <= sitting_on(day) and (not is_later or line[4] <= 3):
            kept.append(
                [*line[:8], "" if isinstance(line[8], date) and line[8] > day else line[8], *line[9:]]
            )
    book, buffer = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("assignments")
    for row, line in enumerate(kept):
        for column, cell in enumerate(line):
            sheet.write(row, column, str(cell) if isinstance(cell, date) else cell)
    book.save(buffer)
    return buffer.getvalue()


def _money(name, content, day):
    place = {"web": 27, "pas": 13}.get(name[:3])

    def is_known(line):
        written = line.split(b"|")[place].decode().replace("/", "")
        return f"{written[4:]}-{written[:2]}-{written[2:4]}" <= str(day)

    return b"".join(filter(is_known, content.splitlines(keepends=True))) if place else content


def assert_same_predictions(whole, cut, day):
    """Every table that claims to predict holds the same rows for what had been introduced or voted on by `day`."""
    known = {
        "bill_id": {
            bill for (bill,) in staged(whole, f"select bill_id from bills where introduced_on <= '{day}'")
        },
        "roll_call_id": {
            roll
            for (roll,) in staged(whole, f"select roll_call_id from roll_calls where voted_on <= '{day}'")
        },
    }
    assert staged(cut, "select max(reached_on) from bill_stages")[0][0] <= day
    assert staged(whole, "select max(reached_on) from bill_stages")[0][0] > day
    # Some bill that was known by the day must have lost a text.
    lost = f"select count(*) from bill_versions join bills using (bill_id) where introduced_on <= '{day}'"
    assert staged(cut, lost)[0][0] < staged(whole, lost)[0][0]
    for name in PREDICTIONS:
        expected, found = result(whole, name), result(cut, name)
        for key in known.keys() & expected.columns:
            expected = expected[expected[key].isin(known[key])]
        if "known_on" in expected:
            expected = expected[expected.known_on <= day]
        congresses = (
            expected.congress
            if "congress" in expected
            else expected.iloc[:, 0].str.extract(r"-(\d+)")[0].astype(int)
        )
        assert (congresses == sitting_on(day)).any(), name
        pd.testing.assert_frame_equal(found, expected.reset_index(drop=True), rtol=0, atol=1e-9, obj=name)


PREDICTIONS = [name for name, table in TABLES.items() if table.predicts]
