"""Measures of the 116th on whose politics anyone on the Hill would agree. None had a roll call.

They are model-labelled from their subjects, and were listed before the support model was fitted or tuned.
"""

DEMOCRATIC = "hr1296 hres109 hr2975 hr40 hr1692 s949 s150 s66 s1306".split()
REPUBLICAN = "hr25 hr369 hr2571 hr490 hr155 s92 s69 s215 s525".split()
BIPARTISAN = "hr1175 hr3107 hr1873 hr3077 s362 s2741".split()
TRIVIAL = "hr6029 hr694 hr4969 hr7230 s1954 s2001".split()
