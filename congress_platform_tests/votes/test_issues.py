import numpy as np
import pandas as pd
import pytest

from congress_platform.features.votes.issues import is_routine, party_issues


@pytest.mark.parametrize(
    ("title", "of_republicans", "of_democrats"),
    [
        ("To license the sale of FIREARMS by lighthouse keepers.", "guns", "guns"),
        ("To fine aliens who overstay in lighthouses.", "immigration", None),
        ("A bill to abolish the Lighthouse Commission.", "cutting programs", None),
        ("To require paid sick time for lighthouse keepers.", None, "workers"),
        ("To bar illegal aliens from buying ammunition.", "guns", "guns"),
        ("To fund the preparation of teachers.", None, None),
        ("To settle claims of the Confederated Tribes at Gun Lake.", None, None),
        ("To mark the fossil beds near Rifle and Keystone.", None, None),
        (None, None, None),
    ],
)
def test_an_issue_is_a_partys_position_only_from_its_side(title, of_republicans, of_democrats):
    found = party_issues(pd.Series([title, title], [7, 3]), np.array([1, -1]))
    assert found.fillna("").to_dict() == {7: of_republicans or "", 3: of_democrats or ""}


def test_routine_business():
    titles = ["To convey a lighthouse to a town.", "To tax conveyor belts.", None]
    assert is_routine(pd.Series(titles)).tolist() == [True, False, False]
