import csv
import io
import json
from datetime import date

import pytest
from lxml import etree

from congress_platform import api
from congress_platform.answers.watch import changes
from congress_platform.cli.watch import print_watch
from congress_platform_tests.support.pipeline import one, rows
from congress_platform_tests.support.records import workbook, write

IDS = ["hr5-114", "s2-114", "hr7-113"]
SINCE = date(2016, 6, 1)


@pytest.fixture(scope="module")
def moved(demo):
    return one(
        demo,
        f"""select min(bill_id) from bill_stages join recent_backtests using (bill_id)
        where bill_stages.stage = 'reported' and reached_on >= '{SINCE}' and known_on < '{SINCE}' and p_enact > 0""",
    )


@pytest.mark.parametrize(
    "text",
    [
        "hr5-114\ns2-114\nhr7-113",
        "My bills\r\n\r\nH.R. 5\r\nS. 2\r\nH.R. 7, 113th Congress\r\nHR5\r\n",
        "# mine\n- H.R. 5 \u2013 the one on farms\n2. SB 2, like H.R. 9\n* House Bill 7 (113th)",
        "H.R. 5, S. 2; hr7-113",
        "hr5-114 s2-114 and hr7-113",
        "Watchlist\nNote;Bill Number;Congress\nsee S. 9;H.R. 5;114\n;;\n;S 2;\n;HR 7;113th",
        "Bills\nH.R. 5, S. 2\nhr7-113",
        "H.R. 5,farms\nS. 2,link\nhr7-113,old",
        "Bill,Note\nH.R. 5 / S. 2,twins\nhr7-113,",
        "type,number,congress\nhr,5,114\ns,2,114\nHR,7.0,113.0",
        "H.R. 5\t114\nS. 2\t114\nhttps://www.congress.gov/bill/113th-congress/house-bill/7?q=a,b",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_lists_as_people_save_them(demo, tmp_path, text, encoding):
    answer = api.watch(write(tmp_path / "list.txt", text.encode(encoding)), home=demo.root)
    assert [bill["bill_id"] for bill in answer["bills"]] == IDS
    assert [problem for problem in answer["problems"] if "taken for a title" not in problem] == []


def test_a_workbook_and_entries_that_are_no_bill(demo, cli, tmp_path):
    book = workbook(tmp_path / "list.xls", [("Bill",), ("H.R. 5",), ("H.R. 99999",), ("farm programs",)])
    status, output, error = cli("watch", book, "--home", demo.root)
    assert status == 0 and "H.R. 5 (114th)" in output
    assert "Row 3: There is no bill hr99999-114" in error and "Row 4: " in error
    status, _, error = cli("watch", write(tmp_path / "empty.txt", "zebra"), "--home", demo.root)
    assert status == 1 and "names no bill" in error
    assert (
        "'last' is no Congress"
        in cli("watch", write(tmp_path / "a.csv", "bill,congress\nhr5,last"), "--home", demo.root)[2]
    )
    assert "--since takes a date" in cli("watch", book, "--since", "6/1", "--home", demo.root)[2]


def test_it_tells_what_happened_and_why_in_every_format(demo, cli, moved, tmp_path):
    def ask(*options):
        return cli(
            "watch", write(tmp_path / "list.txt", moved), "--since", SINCE, "--home", demo.root, *options
        )[1]

    [bill] = json.loads(ask("--format", "json"))["bills"]
    assert [(bill["p_enact_then"], bill["p_enact"], bill["then_on"])] == rows(
        demo,
        f"""select own.p_enact, now.p_enact, known_on::text from recent_backtests as own
        join bill_forecasts as now using (bill_id) where bill_id = '{moved}' order by known_on limit 1""",
    )
    assert len(bill["actions"]) == one(
        demo, f"select count(*) from bill_actions where bill_id = '{moved}' and acted_on >= '{SINCE}'"
    )
    [line] = csv.DictReader(io.StringIO(ask("--format", "csv")))
    assert float(line["p_enact"]) == bill["p_enact"] and line["is_simulated"] == "true"
    for text in (line["why"], ask(), ask("--format", "markdown")):
        assert "Reported by committee" in text


def test_cosponsors_count_from_the_first_day_and_markdown_keeps_text_as_text(capsys):
    signers = [
        {"name": "Old", "joined_on": date(2016, 5, 31), "withdrawn_on": SINCE},
        {"name": "<b>New</b>", "joined_on": SINCE, "withdrawn_on": None},
    ]
    bill = dict.fromkeys(
        "status link p_survive p_enact p_enact_any last_action is_final can_become_law".split()
    ) | {
        **{"bill_id": "hr1-114", "name": "[a](b)", "standing": "Introduced"},
        **{"history": [], "actions": [], "signers": signers},
    }
    found = changes(bill, SINCE)
    assert (found["joined"], found["withdrew"], found["cosponsors"]) == (["<b>New</b>"], ["Old"], 1)
    print_watch(
        {"since": SINCE, "through": SINCE, "bills": [found], "problems": [], "feed": None}, "markdown", False
    )
    output = capsys.readouterr().out
    assert r"\[a\](b)" in output and r"\<b\>New" in output


def test_the_feed_keeps_its_ids_and_never_replaces_another_file(demo, moved, tmp_path):
    listed, feed = write(tmp_path / "list.txt", moved), tmp_path / "feed.xml"

    def ids(since):
        api.watch(listed, since, feed=feed, home=demo.root)
        return set(etree.parse(feed).xpath("//*[local-name() = 'entry']/*[local-name() = 'id']/text()"))

    assert set() < ids(SINCE) < ids(date(2015, 1, 1))
    with pytest.raises(api.UserError, match="not one of our feeds"):
        api.watch(listed, feed=listed, home=demo.root)
    assert listed.read_text() == moved
