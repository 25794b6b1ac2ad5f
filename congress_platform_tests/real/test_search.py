"""Search among the 114th to 116th."""

from congress_platform import api
from congress_platform_tests.real.popular_names import LAWS

NAMES = {
    **{name: bill_id for name, bill_id in LAWS.items() if bill_id[-3:] >= "114"},
    **{
        "For the People Act": "hr1-116",
        "PACT Act": "hr724-116",
        "PRO Act": "hr2474-116",
        "robocalls": "s151-116",
    },
    **{"Public Law 116-136": "hr748-116", "NDAA 2021": "hr6395-116", "HB 3": "hr3-116"},
}


def test_well_known_names_come_first(last_three):
    assert {
        name: api.search(name, limit=1, home=last_three.root)["bills"][0]["bill_id"] for name in NAMES
    } == NAMES


def test_members_by_nickname_and_state(last_three):
    names = {
        "Bernie Sanders": "S000033",
        "Sanders, Bernard": "S000033",
        "Dick Durbin": "D000563",
        "Lee of Utah": "L000577",
    }
    found = {name: api.search(name, home=last_three.root)["members"] for name in names}
    assert {name: member["legislator_id"] for name, [member] in found.items()} == names
    assert len(api.search("Vermont", home=last_three.root)["members"]) == 3
