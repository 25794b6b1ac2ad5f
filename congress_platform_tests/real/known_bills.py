"""Measures of the 116th on whose politics anyone on the Hill would agree. None had a roll call.

They are model-labelled from their subjects. The first thirty were listed before the support model was fitted or tuned.
"""

DEMOCRATIC = "hr1296 hres109 hr2975 hr40 hr1692 s949 s150 s66 s1306".split()
REPUBLICAN = "hr25 hr369 hr2571 hr490 hr155 s92 s69 s215 s525".split()
BIPARTISAN = "hr1175 hr3107 hr1873 hr3077 s362 s2741".split()
TRIVIAL = "hr6029 hr694 hr4969 hr7230 s1954 s2001".split()

# Of a random draw of 600 that one party signed and that never moved, those whose titles leave no doubt. They were
# drawn and model-labelled after the party issues were listed, and before the answers for them were seen.
DRAWN_PARTISAN = """
    hconres89 hjres47 hjres51 hjres71 hr1011 hr1069 hr1111 hr1115 hr1121 hr1190 hr122 hr1277 hr1419 hr144
    hr1460 hr1712 hr1860 hr2010 hr2183 hr2233 hr2743 hr2867 hr310 hr32 hr3234 hr330 hr3472 hr3617 hr3923
    hr4294 hr4744 hr4872 hr523 hr611 hr6606 hr7043 hr7285 hr8081 hr8171 hr8312 hr8799 hr98 hr997 hres1241
    hres1260 hres306 hres490 hres555 hres560 hres582 hres988 s1440 s1726 s1904 s2219 s2226 s2272 s2284 s2449
    s272 s274 s2848 s292 s3056 s3254 s3286 s351 s377 s4317 s4360 s4424 s4829 s534 s779 s940 s964 sjres16
    sjres70 sres110 sres653
""".split()
DRAWN_UNCONTROVERSIAL = """
    hconres101 hr1779 hr2171 hr2285 hr2432 hr288 hr3045 hr3713 hr4152 hr4758 hr4888 hr4969 hr4989 hr5237
    hr5404 hr5439 hr6039 hr7444 hr7542 hr7576 hr8224 hr8234 hr8397 hres1095 hres1266 hres332 hres362 hres417
    hres529 hres572 hres609 hres617 hres62 hres674 hres684 hres699 hres76 hres923 s140 s1635 s1718 s1892 s1925
    s2564 s3074 s3464 s3809 s4273 s4281 s43 s4365 s4656 s4744 s4821 s93 sres219 sres269 sres308 sres489
    sres761
""".split()
