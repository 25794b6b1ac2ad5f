import json
import subprocess
import sys
from typing import get_type_hints

import duckdb
import pytest

from congress_platform import api

DRAFT = ("To expand farm programs.", "X900001", "Agriculture")
CALLS = {
    "bill": (("hr5-114",), ("hr5-114",)),
    "member": (("X900001", 113), ("X900001", "--congress", 113)),
    "whip": (("hr300-114",), ("hr300-114",)),
    "recruit": (("hr300-114",), ("hr300-114",)),
    "draft": (DRAFT, ("--title", DRAFT[0], "--sponsor", DRAFT[1], "--committee", DRAFT[2])),
    "influence": ((113,), ("--congress", 113)),
    "status": ((), ()),
}


@pytest.mark.parametrize("name", CALLS)
def test_a_function_gives_what_its_command_does_with_the_keys_of_its_type(demo, cli, name):
    function, (arguments, typed) = getattr(api, name), CALLS[name]
    answer = function(*arguments, home=demo.root)
    assert answer == json.loads(cli(name, *typed, "--home", demo.root, "--format", "json")[1])
    assert get_type_hints(function)["return"].__required_keys__ <= answer.keys() and function.__doc__


def test_no_function_imports_dagster(demo, tmp_path):
    calls = [f"api.{name}(*{arguments}, home=home)" for name, (arguments, _) in CALLS.items()]
    calls += ["api.export('set', home=home)", "api.score('set/bill_predictions.parquet', home=home)"]
    calls += [
        "api.search('farm', home=home)",
        "open('list', 'w').write('hr5')",
        "api.watch('list', home=home)",
    ]
    calls += ["api.graph('chair', 'chair.graphml', home=home)", "assert 'dagster' not in sys.modules"]
    script = "\n".join(["import sys", "from congress_platform import api", "home = sys.argv[1]", *calls])
    subprocess.run([sys.executable, "-c", script, demo.root], check=True, cwd=tmp_path)


def test_errors_can_be_told_apart(demo, tmp_path):
    with pytest.raises(api.NotFound, match="nearest"):
        api.bill("hr99999", home=demo.root)
    with pytest.raises(api.Ambiguous) as unclear:
        api.bill("farm programs", home=demo.root)
    assert api.bill(unclear.value.candidates[0], home=demo.root)["congress"] == 114
    with pytest.raises(api.NotPublished):
        api.member("Alder", home=tmp_path)
    with pytest.raises(api.UserError, match="not one of house, senate"):
        api.whip("hr300", chamber="lords", home=demo.root)
    with pytest.raises(api.UserError, match="absent"):
        api.score(tmp_path / "absent.csv", home=demo.root)
    with pytest.raises(api.UserError, match="no_such") as refusal:
        api.query("select no_such from bills", demo.root)
    assert isinstance(refusal.value, duckdb.Error)
