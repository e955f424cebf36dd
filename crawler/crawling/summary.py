"""The account of a crawl."""

import logging
from collections import Counter
from dataclasses import dataclass, field

from cookgraph.errors import RecipeError

log = logging.getLogger("cookgraph")

_SHOWN_PER_REASON = 3  # a large site has thousands of dead links; the rest are only counted


@dataclass
class CrawlSummary:
    """What a crawl has done so far."""

    pages: int = 0  # read in this run
    waiting: int = 0  # links not yet followed
    ids: set[str] = field(default_factory=set)  # of the wanted recipes in the file, old and new
    added: int = 0
    changed: int = 0
    skipped: Counter[str] = field(default_factory=Counter)
    failed_starts: dict[str, RecipeError] = field(default_factory=dict)

    def skip(self, url: str, error: RecipeError) -> None:
        """Count a page that could not be had, and log the first few of its kind."""
        self.skipped[error.reason] += 1
        level = (
            logging.WARNING if self.skipped[error.reason] <= _SHOWN_PER_REASON else logging.DEBUG
        )
        log.log(level, "skipped %s: %s", url, error)
