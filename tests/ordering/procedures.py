"""Small procedures, none of them about cooking, and a crude way to find their events."""

from cookgraph.extractor.ordering.events import as_event, sentences
from cookgraph.records.recipe import Recipe


def repair(part, tool):
    return (
        f"Unplug the machine and fetch a {tool}.",
        f"Open the cover with the {tool}.",
        f"Remove the old {part}.",
        f"Fit a new {part} in its place.",
        "Close the cover.",
        f"Test the {part} before you leave.",
    )


REPAIRS = [
    Recipe(steps=repair(part, tool))
    for part, tool in zip(
        ("belt", "fuse", "filter", "fan", "pump"),
        ("spanner", "screwdriver", "key", "lever", "wrench"),
        strict=True,
    )
]


def first_words(recipe):
    return [as_event(sentence) for sentence in sentences(recipe)]
