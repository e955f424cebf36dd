"""How long a raw food needs, from cooking_times.txt."""

from cookgraph.lexicon.phrases import says
from cookgraph.lexicon.tables import Table, read_table
from cookgraph.records.graph import Food

_TIMES = Table(read_table("cooking_times"))


def seconds_to_cook(food: Food) -> int:
    """The least on the stove; 0 for a food that can be eaten as it is, or is not known."""
    minutes = (_TIMES.value_of(name, "minutes") for name in (food.name, *food.kind_of))
    return 0 if "stock" in food.kind_of else 60 * int(next(filter(None, minutes), 0))


def is_raw(line: str) -> bool:
    """Whether a line leaves all the cooking of its food to the steps.

    >>> is_raw("1 cup uncooked rice"), is_raw("2 cups cooked rice")
    (True, False)
    """
    return not says("not-raw", line)
