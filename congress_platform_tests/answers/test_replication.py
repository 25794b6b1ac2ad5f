"""`export` and `score`."""

import hashlib
import json

import pandas as pd
import pytest

from congress_platform import api
from congress_platform_tests.support.pipeline import rows
from congress_platform_tests.support.records import workbook, write

FORMATS = ("parquet", "csv")


@pytest.fixture(scope="module")
def exported(demo, tmp_path_factory):
    folder = tmp_path_factory.mktemp("a user's sets")
    for name in FORMATS:
        api.export(folder / name, name, home=demo.root)
    return folder


@pytest.fixture(scope="module")
def mine(exported):
    ours = pd.read_parquet(exported / "parquet/bill_predictions.parquet")
    chosen = ours[(ours.target == "enacted") & ours.bill_id.str.endswith("-113")]
    return [(row.bill_id, round(row.probability, 3)) for row in chosen.itertuples()]


@pytest.fixture
def score(demo, tmp_path):
    def run(text, target="enacted", name="mine.csv"):
        return api.score(write(tmp_path / name, text), target, home=demo.root)

    return run


def lines(pairs):
    return "bill_id,probability\n" + "".join(f"{bill},{chance}\n" for bill, chance in pairs)


@pytest.mark.parametrize("name", FORMATS)
def test_the_package_describes_its_files(exported, name):
    folder = exported / name
    package = json.loads((folder / "datapackage.json").read_text())
    assert package["is_simulated"] and package["version"] and len(package["resources"]) == 5
    codebook = pd.read_csv(folder / "codebook.csv")
    for resource in package["resources"]:
        table = getattr(pd, f"read_{name}")(folder / resource["path"])
        assert (
            len(table)
            and table.is_simulated.all()
            and not table.duplicated(resource["schema"]["primaryKey"]).any()
        )
        described = codebook[codebook.file == resource["name"]].dropna().column.tolist()
        assert list(table) == [field["name"] for field in resource["schema"]["fields"]] == described
    sums = dict(line.split("  ")[::-1] for line in (folder / "SHA256SUMS").read_text().splitlines())
    others = [path for path in folder.iterdir() if path.name != "SHA256SUMS"]
    assert sums == {path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in others}


def test_an_open_congress_has_no_labels_and_nothing_is_overwritten(demo, exported):
    labels = pd.read_parquet(exported / "parquet/bill_labels.parquet").groupby("split")
    assert labels.survived_committee.count().to_dict() == {"design": labels.size()["design"], "open": 0}
    with pytest.raises(api.UserError, match="not an empty folder"):
        api.export(exported / "csv", home=demo.root)


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("kind", ["bill", "vote"])
def test_our_own_predictions_score_exactly_as_in_metrics(demo, exported, kind, name):
    answer = api.score(exported / name / f"{kind}_predictions.{name}", home=demo.root)
    metrics = {tuple(row[:4]): row[4:] for row in rows(demo, "select * exclude (is_simulated) from metrics")}
    assert {row["task"] for row in answer["scores"]} == (
        {"vote"} if kind == "vote" else {"survived_committee", "enacted", "enacted_any"}
    )
    models = {"yours": "best", "ours": "best", "baseline": "party_rule" if kind == "vote" else "base_rate"}
    for row in answer["scores"]:
        assert row["yours_less_ours"] == row["yours_less_ours_high"] == 0
        for column, model in models.items():
            if row[column] is not None:
                found = (row[column], row[f"{column}_low"], row[f"{column}_high"], row["rows"])
                assert found == pytest.approx(
                    metrics[row["task"], model, row["split"], row["metric"]], abs=1e-12
                )
    assert answer["unknown"]["count"] == answer["left_out"]["count"] == 0


def test_a_worse_model_is_seen_to_be_worse(score, mine):
    found = {row["metric"]: row for row in score(lines((bill, 0.5) for bill, _ in mine))["scores"]}
    assert found["auc"]["yours"] == 0.5 and found["auc"]["yours_less_ours_high"] < 0
    assert found["log_loss"]["yours_less_baseline_low"] > 0


def test_files_as_people_save_them_score_like_a_clean_one(demo, score, mine, tmp_path):
    clean = score(lines(mine))["scores"]
    cited = [
        (bill.upper().replace("HR", "H.R. ").replace("-113", " (113th)"), chance) for bill, chance in mine
    ]
    european = "My model\n\nBill;Chance\n" + "".join(
        f"{b};{str(p).replace('.', ',')}\r\n;\r\n" for b, p in cited
    )
    wide = "bill_id\tp_enact\n" + "".join(f" {bill} \t{chance}\n" for bill, chance in mine)
    book = workbook(tmp_path / "mine.xls", [("Bill ID", "Probability"), *mine])
    assert score(european.encode("utf-16"))["scores"] == score(wide, None)["scores"] == clean
    assert api.score(book, "enacted", home=demo.root)["scores"] == clean
    in_percent = score(lines((bill, f"{100 * chance:.1f}%") for bill, chance in mine))["scores"]
    assert [row["yours"] for row in in_percent] == pytest.approx([row["yours"] for row in clean])


def test_what_is_not_scored_is_named(demo, cli, score, mine, tmp_path):
    odd = [("hr99999-113", 0.1), mine[2], (mine[0][0], ""), ("hr5-114", 0.2)]
    answer = score(lines([*mine[2:], *odd]))
    named = {name: answer[name]["examples"] for name in ("unknown", "duplicates", "empty", "not_scored")}
    assert named == {name: [f"{bill} enacted"] for name, (bill, _) in zip(named, odd, strict=True)}
    assert answer["left_out"]["count"] == 2 and answer["rows_scored"] == len(mine) - 2
    status, text, _ = cli("score", tmp_path / "mine.csv", "--target", "enacted", "--home", demo.root)
    assert status == 0 and "hr99999-113" in text and "leaves out" in text


@pytest.mark.parametrize(
    ("text", "target", "message"),
    [
        (
            lines([("hr1-113", 0.1), ("hr2-113", 35), ("hr3-113", "soon")]),
            "enacted",
            "row 3: 35; row 4: soon",
        ),
        (lines([("hr1-113", 0.1), ("H.R. 1-113", 0.2)]), "enacted", "duplicates .* hr1-113 enacted in row 3"),
        (lines([("hr1-113", "0,35")]), "enacted", "row 2: it has more cells"),
        (lines([('"hr1-113', 0.1)]), "enacted", "quote"),
        (lines([("x1", 0.1)]), "enacted", "unknown ids, such as x1"),
        (lines([]), "enacted", "No row"),
        (lines([("hr1-113", 0.1)]), None, "--target"),
        ("bill_id,target,p\nhr1-113,vetoed,0.1\n", None, "targets other than"),
        ("name,number\nAlder,3\n", None, "no header"),
    ],
)
def test_a_bad_file_gets_its_cause(score, text, target, message):
    with pytest.raises(api.UserError, match=message):
        score(text, target)
