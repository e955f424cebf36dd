"""The charts on a verb's page and a food's. Each shows the first rows of a named query."""

from dataclasses import dataclass

BARS = 8


@dataclass(frozen=True)
class Chart:
    """Bars with the text of the column `label` and the length of the column `value`."""

    title: str
    note: str
    query: str
    label: str
    value: str  # a probability or share, unless it is the same as `count`
    count: str
    recipes: str | None = None  # the query for the recipes behind a bar, which takes its `label`

    @property
    def is_learned(self) -> bool:
        return self.value == "probability"


def _learned(title: str, note: str, query: str, label: str, recipes: str) -> Chart:
    return Chart(title, note, query, label, "probability", "support", recipes)


CHARTS = {
    "verb": (
        _learned(
            "Where it happens",
            "Learned: the chance of each place",
            *("verb-locations", "location", "recipes-at"),
        ),
        _learned(
            "What it takes",
            "Learned: the chance of each set of arguments",
            *("verb-signatures", "signature", "recipes-phrasing"),
        ),
        _learned(
            "What it comes before",
            "Learned: the chance, when a recipe has both",
            *("verb-order", "later", "recipes-ordering"),
        ),
        Chart(
            "What is done next",
            "Counted in this database",
            *("next-verbs", "verb", "share", "times"),
        ),
    ),
    "food": (
        _learned(
            "What it becomes",
            "Learned: the chance of each name",
            *("composites", "composite", "recipes-making"),
        ),
        Chart(
            "How it is cooked",
            "Counted in this database, with the median time",
            *("how-to-cook", "verb", "times", "times"),
        ),
        Chart(
            "What it goes with",
            "Recipes here that have both, the most telling first",
            *("goes-with", "food", "recipes", "recipes", "recipes-with"),
        ),
        Chart(
            "What can replace it",
            "Lines in this database that offer either",
            *("substitutes", "substitute", "times", "times"),
        ),
    ),
}
