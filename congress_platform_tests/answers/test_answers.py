import io
import shutil
import subprocess
import sys
from datetime import date

import networkx as nx
import pandas as pd
import pytest

from congress_platform import api
from congress_platform_tests.support.pipeline import one, rows
from congress_platform_tests.support.records import write


@pytest.fixture(scope="module")
def partisan(demo):
    return one(
        demo,
        "select min(bill_id) from bill_forecasts join bill_context using (bill_id) "
        "where stage = 'introduced' and republican_share = 1 and cosponsor_count > 2 "
        "and bill_id like 'hr%'",
    )


def test_bill(demo, ask, partisan):
    answer = ask("bill", partisan)
    assert (
        answer["p_enact"]
        == one(demo, f"select p_enact from bill_forecasts where bill_id = '{partisan}'")
        == answer["history"][-1]["p_enact"]
    )
    assert {reason["phase"] for reason in answer["reasons"]} == {"usual", "introduction", "since"} and answer[
        "similar_bills"
    ][0]["fate"]
    assert answer["link"] is None
    assert ask("bill", "hr1-111")["p_enact"] in (0, 1)


def test_a_draft_does_better_with_the_chair_and_a_telling_word(demo, ask, tmp_path):
    chair, outsider = (
        one(demo, f"select min(legislator_id) from committee_seats where congress = 114 and {where}")
        for where in ("committee_id = 'HSZA' and is_chair", "committee_id = 'HSZJ' and not in_majority")
    )
    text = write(tmp_path / "body.txt", "Simulated text about a farm.")

    def chance(verb, sponsor):
        return ask(
            "draft",
            "--title",
            f"To {verb} farm programs.",
            "--sponsor",
            sponsor,
            "--committee",
            "agriculture",
            "--text",
            text,
        )["p_survive"]

    assert chance("designate", chair) > chance("abolish", chair) > chance("abolish", outsider)


def test_member(demo, ask):
    key, name = rows(
        demo,
        "select legislator_id, full_name from legislators join bills on sponsor_id = legislator_id "
        "order by full_name not like '%é%', 1",
    )[0]
    answer = ask("member", name.replace("é", "e").upper())
    assert answer["legislator_id"] == key and all(
        answer[part] for part in ("scores", "committees", "bills", "collaborators", "money")
    )
    assert sum(row["sponsored"] for row in answer["bills"]) == one(
        demo, f"select count(*) from bills where sponsor_id = '{key}'"
    )


def test_whip(ask, partisan):
    count, swapped = ask("whip", partisan), ask("whip", partisan, "--sponsors", "d")
    assert (count["chamber"], count["yeas_needed"], len(count["members"])) == ("house", 41, 80)
    assert (
        count["interval"][0] <= count["expected_yeas"] <= count["interval"][1]
        and "roll call under passage" in count["assumes"]
    )
    assert swapped["parties"]["Democrat"]["expected_yeas"] > count["parties"]["Democrat"]["expected_yeas"] + 5
    assert [
        ask("whip", partisan, "--procedure", name)["yeas_needed"] for name in ("suspension", "cloture")
    ] == [54, 24]


def test_a_procedure_that_the_user_picks_sets_the_threshold_and_changes_no_mind(ask, partisan):
    counts = [ask("whip", partisan, "--procedure", name) for name in ("passage", "suspension", "override")]
    assert counts[0]["members"] == counts[1]["members"] and counts[1]["p_pass"] < counts[0]["p_pass"]
    assert [count["threshold"] for count in counts] == ["1/2", "2/3", "2/3"]
    assert sum(pattern["chance"] for pattern in counts[0]["patterns"].values()) == pytest.approx(1)


def test_the_path_has_every_step_and_a_law_has_none(demo, ask, cli, partisan):
    path = [
        (step["step"], step.get("chamber"), step.get("procedure")) for step in ask("whip", partisan)["path"]
    ]
    assert path == [
        ("vote", "house", "passage"),
        ("vote", "senate", "cloture"),
        ("vote", "senate", "passage"),
        ("president", None, None),
        ("if_vetoed", "house", "override"),
        ("if_vetoed", "senate", "override"),
    ]
    law = one(demo, "select min(bill_id) from bill_outcomes where congress = 114 and enacted")
    status, printed, _ = cli("whip", law, "--home", demo.root)
    assert status == 0 and "It is law." in printed and "yeas" not in printed


def test_the_table_of_counts_has_every_bill_that_has_moved_and_agrees_with_the_command(demo, ask):
    waiting = (
        "select bill_id from bill_forecasts where stage in ('hearing', 'out_of_committee', 'passed_origin')"
    )
    assert rows(demo, waiting) and not rows(demo, f"{waiting} except select bill_id from whip_counts")
    for bill_id, *stored in rows(
        demo,
        "select distinct on (chamber) bill_id, procedure, expected_yeas, p_pass from whip_counts order by 1",
    ):
        found = ask("whip", bill_id)
        assert [found[name] for name in ("procedure", "expected_yeas", "p_pass")] == pytest.approx(
            stored, abs=1e-4
        )


def test_leans_and_absences_and_the_count_as_csv(demo, ask, cli, partisan, tmp_path):
    before = ask("whip", partisan)
    doubter, *others, backer = sorted(before["members"], key=lambda row: row["p_yea"])
    others = others[:4]
    said = ["Lean-Yes", "leaning no", *["ABSENT"] * 4]
    lines = (
        f"{row['legislator_id']},{word}\n" for row, word in zip([doubter, backer, *others], said, strict=True)
    )
    known = write(tmp_path / "known.csv", "member,position\n" + "".join(lines))
    after = ask("whip", partisan, "--known", known)
    assert after["yeas_needed"] == before["yeas_needed"] - 2
    printed = cli("whip", partisan, "--known", known, "--format", "csv", "--home", demo.root)[1]
    table = pd.read_csv(io.StringIO(printed), index_col="legislator_id")
    assert (
        table.p_yea.tolist() == pytest.approx([row["p_yea"] for row in after["members"]])
        and table.is_simulated.all()
    )
    assert 0.5 < table.p_yea[doubter["legislator_id"]] < 1 and 0 < table.p_yea[backer["legislator_id"]] < 0.5
    assert table.declared.value_counts().to_dict() == {"absent": 4, "lean yes": 1, "lean no": 1}
    assert table.in_play.any() and table.reason[table.in_play].notna().all()


def test_known_positions_move_the_rest_however_the_file_was_saved(ask, partisan, tmp_path):
    before = ask("whip", partisan)
    people = [row for row in before["members"] if "(D-" in row["member"]][:6]
    clean = write(
        tmp_path / "clean.csv",
        "member,position\n" + "".join(f"{row['legislator_id']},yea\n" for row in people[:5]),
    )
    lines = [
        "\ufeffWhip list;",
        ";",
        " Name ;VOTE",
        *(f'"{row["member"].upper()}"; Yes ' for row in people[:5]),
        f"{people[5]['member']};undecided",
        ";",
    ]
    after = ask("whip", partisan, "--known", clean)
    assert ask("whip", partisan, "--known", write(tmp_path / "saved.csv", "\r\n".join(lines))) == after
    chances = {row["legislator_id"]: row["p_yea"] for row in after["members"]}
    assert (
        chances[people[0]["legislator_id"]] == 1 and chances[people[5]["legislator_id"]] > people[5]["p_yea"]
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("who,what\n", "no header with the columns"),
        ("name,vote\nNobody,yea", "row 2 ('Nobody,yea'): No sitting"),
        ('name,vote,note\n{0},yea,"says so\nNobody,nay,', "row 2: a quote is opened and not closed"),
        ("name,vote\n{0},lean", "'lean' is not yea"),
        ("name,vote\n{0},yea\n{0},nay", "both yea and nay"),
    ],
)
def test_a_bad_list_of_positions_names_its_row(demo, cli, partisan, tmp_path, content, message):
    member = one(demo, "select min(legislator_id) from whip_members where chamber = 'house'")
    status, _, error = cli(
        "whip",
        partisan,
        "--known",
        write(tmp_path / "known.csv", content.format(member)),
        "--home",
        demo.root,
    )
    assert status == 1 and message in error


def test_a_bill_that_is_newer_than_the_stalest_file_gets_no_forecast_and_no_count(demo, cli, tmp_path):
    path = shutil.copytree(demo.release, tmp_path / "current") / "tables/bills.parquet"
    bills = pd.read_parquet(path)
    bills.loc[bills.bill_id == "hr5-114", "introduced_on"] = date(2016, 7, 2)
    bills.to_parquet(path)
    for command, status in (("bill", 0), ("whip", 1)):
        found, *printed = cli(command, "hr5-114", "--home", tmp_path)
        assert found == status and "introduced after 2016-06-30" in "".join(printed)


def test_influence(demo, ask, cli):
    free = ask("influence", "--congress", 114)
    assert free["is_complete"] and free["equilibria_found"] == sum(row["outcomes"] for row in free["tallies"])
    assert free["equilibria_found"] == one(
        demo, "select equilibria from influence_cases where case_name = 'polarity +0.0'"
    )
    senators = [
        f"--fix={key}=nay"
        for (key,) in rows(demo, "select legislator_id from influence_senators where congress = 114 limit 21")
    ]
    blocked = ask("influence", "--congress", 114, *senators)
    assert (blocked["passing"], blocked["securing_set"]) == (0, None)
    assert ask("influence", "--bill", "s1-113", "--select")["grid"]
    assert [row["legislator_id"] for row in free["most_influential"]] == [
        key
        for (key,) in rows(
            demo,
            "select legislator_id from influence_senators where congress = 114 and influence_order > 0 "
            "order by influence_order",
        )
    ]
    weighed = ask("influence", "--bill", "s1-114")
    assert sum(row["chance"] for row in weighed["tallies"]) == pytest.approx(1) and free["p_majority"] is None
    unseen = "select min(bill_id) from bills anti join influence_bills using (bill_id) where congress = 111"
    blind = ask("influence", "--bill", one(demo, unseen))
    assert (blind["polarity_from"], blind["securing_set"]) == ("nothing to go on", None)
    assert "NAME=yea" in cli("influence", "--fix", "X", "--home", demo.root)[2]


@pytest.mark.parametrize("kind", ["chair", "comembership", "cosponsorship", "money", "influence"])
def test_graphs_export_as_graphml(demo, cli, tmp_path, kind):
    arguments = "graph", kind, "--output", tmp_path / "graph.graphml", "--home", demo.root
    assert cli(*arguments)[0] == 0
    graph = nx.read_graphml(tmp_path / "graph.graphml")
    assert graph.size() > 20 and "SIMULATED" in graph.graph["note"]
    assert {kind for _, kind in graph.nodes(data="kind")} == (
        {"member", "donor", "bill"} if kind == "money" else {"member"}
    )
    assert "exists" in cli(*arguments)[2]


def test_the_python_entry_point_needs_no_dagster(demo):
    code = (
        "import sys; from congress_platform import api; print(len(api.table('congresses', sys.argv[1])), "
        "'dagster' in sys.modules)"
    )
    assert (
        subprocess.run([sys.executable, "-c", code, demo.root], capture_output=True, text=True).stdout
        == "4 False\n"
    )
    with pytest.raises(api.UserError, match="Did you mean bill_forecasts"):
        api.table("forecasts", demo.root)
