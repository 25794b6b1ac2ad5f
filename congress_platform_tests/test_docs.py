import re
import shlex
from pathlib import Path

from congress_platform.defs.dictionary import dictionary

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(kind):
    return [
        block for page in PAGES for block in re.findall(rf"```{kind}\n(.*?)```", page.read_text(), re.DOTALL)
    ]


def test_the_documented_commands_work_on_the_demo(demo, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CONGRESS_HOME", str(demo.root))
    (tmp_path / "bills.txt").write_text("H.R. 5\nS. 2\n")
    commands = [
        shlex.split(line)[1:]
        for block in blocks("sh")
        for line in block.replace("\\\n", "").splitlines()
        if line.startswith("congress ")
    ]
    readers = [command for command in commands if command[0] not in ("run", "demo", "ui")]
    assert {command[0] for command in readers} == {
        "status",
        "sql",
        "bill",
        "draft",
        "recruit",
        "member",
        "whip",
        "influence",
        "graph",
        "export",
        "score",
        "search",
        "watch",
    }
    for command in readers:
        status, output, error = cli(*command)
        assert status == 0 and output, (command, error)
    for code in blocks("python"):
        exec(code, {})
    assert "yours less ours" in cli("score", "mine.csv", "--target", "survived_committee")[1]


def test_the_data_dictionary_is_current(parsed):
    assert (ROOT / "docs" / "data-dictionary.md").read_text() == dictionary(parsed), "run `make docs`"


def test_every_row_of_a_bad_night_names_a_test_that_exists():
    table = (ROOT / "docs/operations.md").read_text().partition("## A bad night")[2].partition("\n## ")[0]
    source = "".join(path.read_text() for path in Path(__file__).parent.rglob("test_*.py"))
    named = [re.findall(r"`(test_\w+)`", row) for row in table.splitlines() if row.startswith("| ")][1:]
    assert named and all(named)
    assert [name for names in named for name in names if f"def {name}(" not in source] == []


def test_links_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), (page.name, target)
