"""Measure `check` on planted faults: `python -m cookgraph.evaluation.faults DEV`."""

import sys

import typer

from cookgraph.errors import CookgraphError
from cookgraph.evaluation.faults.measuring import evaluate

if __name__ == "__main__":
    try:
        typer.run(evaluate)
    except CookgraphError as error:
        sys.exit(f"error: {error}")
