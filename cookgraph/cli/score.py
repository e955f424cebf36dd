"""`cookgraph score`."""

from pathlib import Path
from typing import Annotated

import typer

from cookgraph.cli.messages import counted, say
from cookgraph.cli.tables import Format, FormatOption, print_rows
from cookgraph.errors import InputError

_COLUMNS = ("metric", "precision", "recall", "f1", "right", "gold", "predicted")


def score(
    gold: Annotated[Path, typer.Argument(metavar="GOLD", help="Recipe records with labels.")],
    graphs: Annotated[
        Path, typer.Argument(metavar="GRAPHS", help="Their graph records, or - for standard input.")
    ],
    errors: Annotated[
        bool, typer.Option("--errors", help="List the missed and wrong flows instead.")
    ] = False,
    format: FormatOption = Format.TABLE,
) -> None:
    """Compare graphs with labelled recipes: precision, recall and F1, in percent."""
    from cookgraph.evaluation import scoring
    from cookgraph.evaluation.labels import read_labelled, read_predictions

    recipes, predictions = read_labelled(gold), read_predictions(graphs)
    missing = [recipe.id for recipe in recipes if recipe.id not in predictions]
    if len(missing) == len(recipes):
        raise InputError(
            f"no graph has the id of a labelled recipe, such as {missing[0]!r}; "
            f"`cookgraph extract {gold}` writes them"
        )
    if missing:
        some = counted(len(missing), "recipe")
        say(f"no graph for {some}, such as {missing[0]!r}; their labels count as missed")
    if errors:
        print_rows(scoring.FlowError._fields, scoring.flow_errors(recipes, predictions), format)
    else:
        scores = scoring.score(recipes, predictions).items()
        rows = [(metric, s.precision, s.recall, s.f1, *s) for metric, s in scores]
        print_rows(_COLUMNS, rows, format)
