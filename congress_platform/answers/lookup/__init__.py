"""From what people type to the bill, member or committee that they mean.

The site's `search.js` applies the same rules, with the constants that `site/rules.py` hands it.
"""

from congress_platform.answers.lookup.bills import BILL_TABLES, find_bill
from congress_platform.answers.lookup.committees import find_committee
from congress_platform.answers.lookup.members import Members

__all__ = ["BILL_TABLES", "Members", "find_bill", "find_committee"]
