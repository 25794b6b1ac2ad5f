"""The figures that the papers published, each beside the metric that is ours."""

from dataclasses import dataclass

from congress_platform.core.congresses import ordinal
from congress_platform.site import words
from congress_platform.site.blocks import Facts

NO_REASON = "We know of no reason."


@dataclass(frozen=True)
class Claim:
    what: str
    published: float
    key: str
    """Task, model, split and metric of our figure."""
    tolerance: float
    better: int = 0
    """1 if higher is better, -1 if lower, 0 if only agreement counts."""
    style: str = ".1%"
    gap: str = NO_REASON
    """How our work differs from the paper's. It is shown if the figures do."""
    tuned: str = ""
    """What we chose with this figure in view. Agreement then proves nothing."""

    def _verdict(self, ours: float) -> tuple[str, str]:
        if abs(ours - self.published) <= self.tolerance:
            return ("close, but tuned toward it", self.tuned) if self.tuned else ("reproduced", "")
        verdict = (
            "differs"
            if not self.better
            else "better"
            if (ours - self.published) * self.better > 0
            else "worse"
        )
        return verdict + ", after tuning" * bool(self.tuned), f"{self.tuned} {self.gap}".strip()

    def row(self, facts: Facts, is_simulated: bool) -> list[str]:
        ours, congresses = facts.value(*self.key.split()), self.key.split()[2].partition(":")[0]
        if is_simulated:
            verdict, why = "simulated: no comparison", ""
        elif ours is None:
            verdict, why = (
                "not run",
                f"It needs the {words.cases(congresses)} Congress, and a run with the studies.",
            )
        else:
            verdict, why = self._verdict(ours)
        return [
            self.what,
            verdict,
            why,
            f"{self.published:{self.style}}",
            facts.figure(*self.key.split(), style=self.style),
        ]


BY_RULE = "Our categories are rule-labelled, as the paper's labels are not public."
PROXY = "Our proxy votes are drawn by title. As the paper writes them they hardly tell bills apart: see the next table."
WORDS = "We learn words from at most two earlier Congresses' texts, where the paper had six or more."
YANO_ERRORS = {
    ("base_rate", "Majority class", NO_REASON): (11.8, 14.5, 12.6),
    ("yano_metadata", "Metadata", NO_REASON): (11.1, 13.9, 11.8),
    ("yano_categories", "With categories", BY_RULE): (10.9, 13.6, 11.7),
    ("yano_proxy", "With proxy votes", PROXY): (9.9, 12.7, 10.9),
    ("yano_words", "With words", WORDS): (8.9, 10.6, 9.8),
    ("yano_all", "All together", f"{WORDS} Our proxy votes are drawn by title."): (8.9, 10.9, 9.6),
    ("best", "Our model, against the paper's best", "It is another model, with other evidence."): (
        8.9,
        10.6,
        9.6,
    ),
}
YANO = [
    *(
        Claim(
            f"{label}: error in the {ordinal(congress)}",
            error / 100,
            f"survived_committee {model} {congress}:hr error",
            0 if model == "best" else 0.007,
            -1,
            gap=gap,
            tuned="Its design was chosen on these Congresses." * (model == "best"),
        )
        for (model, label, gap), errors in YANO_ERRORS.items()
        for congress, error in zip((109, 110, 111), errors, strict=True)
    ),
    *(
        Claim(
            f"Weighted features with impact: {label}",
            share,
            f"yano_features yano_{model} 111:hr share_with_impact",
            0.1,
            style=".0%",
        )
        for model, label, share in (
            ("metadata", "metadata", 0.36),
            ("categories", "with categories", 0.55),
            ("proxy", "with proxy votes", 0.58),
            ("words", "with words", 0.98),
        )
    ),
]

ROSTER = "The paper does not say which day's roster it used, or which titles it counted as a chair."
ROSTER_CHOSEN = (
    "We chose the roster, and counted subcommittees and vice chairs, with the paper's counts in view."
)
CLASSIFIER = (
    "The paper had an unfinished 113th and not quite our features. We do not know which matters more."
)
GINGERICH = [
    *(
        Claim(what, count, f"committee_graph {key}", within, style=",.0f", gap=ROSTER, tuned=ROSTER_CHOSEN)
        for what, count, key, within in (
            ("Chair graph: members", 531, "chair 113:all nodes", 10),
            ("Chair graph: edges", 5031, "chair 113:all edges", 100),
            ("Co-membership graph: edges", 19468, "comembership 113:all edges", 390),
        )
    ),
    Claim(
        "Factorisation, three Congresses",
        0.95,
        "hidden_votes factors_logistic 111-113:15% accuracy",
        0.01,
        1,
        tuned="Its loss and settings were chosen on these Congresses.",
    ),
    Claim(
        "Each member's usual vote, three Congresses",
        0.77,
        "hidden_votes member_majority 111-113:15% accuracy",
        0.02,
    ),
    Claim(
        "Factorisation from sponsors only",
        0.47,
        "sponsors_only factors_logistic 113:passage accuracy",
        0.02,
        1,
        gap="We place a new bill by conditioning on its signers' yeas; the paper fitted it to those alone.",
    ),
    *(
        Claim(
            f"{outcome}: {label}",
            share,
            f"gingerich_{task} {model} 113:all accuracy",
            0.02,
            int(model != "always_no"),
            gap=NO_REASON if model == "always_no" else CLASSIFIER,
        )
        for task, outcome, shares in (
            ("out", "Out of committee", (0.8417, 0.8801, 0.7066)),
            ("enacted", "Enacted once out", (0.8217, 0.986, 0.8112)),
        )
        for (model, label), share in zip(
            {
                "always_no": "always no",
                "naive_bayes_with_rounds": "naive Bayes with voting rounds",
                "naive_bayes_without_rounds": "naive Bayes without",
            }.items(),
            shares,
            strict=True,
        )
    ),
]

KORNILOVA = [
    Claim(f"{label}, {years}", share, f"party_matters {model} {split} accuracy", 0.02, better, gap=gap)
    for model, label, better, shares, gap in (
        (
            "party_matters",
            "Party Matters",
            1,
            (0.86, 0.84, 0.72),
            "Our word vectors are learned here, not pretrained. We do not know that this is the cause.",
        ),
        ("always_yea", "Always yea", 0, (0.68, 0.66, 0.61), NO_REASON),
    )
    for share, years, split in zip(
        shares,
        ("2005-12", "2013-14", "2015-16"),
        ("109-112:in_session", "113:forward", "114:forward"),
        strict=True,
    )
]

LOSS = "Our loss is a reading of the paper's prose, so the same penalties need not give the same game."
SELECTED = (
    "The penalties were chosen on this Senate, for the least error with about the paper's number of edges."
)
ANCHORS = "The scale is set by the paper's four anchors, and the penalties were chosen on this Senate."
IRFAN = [
    Claim(what, value, f"influence {model} 114:{session}_session {metric}", within, better, style, LOSS, tuned)
    for what, value, model, session, metric, within, better, style, tuned in (
        ("Edges at the paper's penalties", 998, "paper_penalties", "first", "edges", 50, 0, ",.0f", ""),
        ("Edges at the selected penalties", 998, "selected", "first", "edges", 50, 0, ",.0f", SELECTED),
        ("Error at the paper's penalties", 0.16, "paper_penalties", "second", "response_error", 0.01, -1, ".1%", ""),
        ("Error at the selected penalties", 0.16, "selected", "second", "response_error", 0.01, -1, ".1%", SELECTED),
        ("Mean Democratic ideal point", -1.49, "selected", "first", "democratic_point", 0.5, 0, ".2f", ANCHORS),
        ("Mean Republican ideal point", 2.47, "selected", "first", "republican_point", 0.5, 0, ".2f", ANCHORS),
        ("Most influential senators", 4, "selected", "first", "influential_senators", 1, 0, ".0f", SELECTED),
        ("The same in the plain game", 9, "plain_game", "first", "influential_senators", 1, 0, ".0f", ""),
    )
]  # fmt: skip
