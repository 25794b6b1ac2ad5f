"""The tables that search reads."""

from congress_platform.tables.table import Table

BILL_NAMES = Table(
    "bill_names",
    "One row per bill and name, official title or law number that search finds it by.",
    "bill_id place",
    "congress name name_kind words years acronyms progress cosponsors",
    own_columns={
        "place": ("int", "Order among the bill's names, the present one first within a kind."),
        "name": ("str", "As it is written."),
        "name_kind": (
            "str",
            "`name` for a short or popular title, `title` for an official one, or `law_number`.",
        ),
        "words": ("str", "Its words in lower case, without years and words such as `the` and `act`."),
        "years": ("str", "The years in it."),
        "acronyms": (
            "str",
            "The initials of a name that ends in Act, with and without those of small words.",
        ),
        "cosponsors": ("int", "How many the bill has, which settles a tie."),
        "progress": (
            "int",
            "What the bill's progress adds to a match: from 0 if only introduced to 450 for a law.",
        ),
    },
)

SEARCH_WORDS = Table(
    "search_words",
    "One row per Congress and word of `bill_names`.",
    "congress word",
    "stem",
    own_columns={
        "word": ("str", "In lower case, without accents."),
        "stem": ("str", "Words with the same stem match one another. A few synonyms share one."),
    },
)
