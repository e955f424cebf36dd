"""The account of everything that a run left out."""

import logging
from collections import Counter

from cookgraph.errors import InputError, RecipeError

log = logging.getLogger("cookgraph")


class Skips:
    """Logs each skipped recipe with its place, and counts them by reason."""

    def __init__(self, *, strict: bool = False) -> None:
        self.strict = strict
        self.reasons: Counter[str] = Counter()

    def add(self, place: str, error: RecipeError) -> None:
        """Record one skip or, when strict, end the run."""
        if self.strict:
            raise InputError(f"{place}: {error}") from error
        self.reasons[error.reason] += 1
        log.warning("skipped %s: %s", place, error)

    def __str__(self) -> str:
        reasons = ", ".join(f"{count:,} {reason}" for reason, count in self.reasons.most_common())
        return f"{self.reasons.total():,} skipped ({reasons})" if reasons else "0 skipped"
