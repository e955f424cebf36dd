"""What a user can ask of a crawl."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from cookgraph.crawler.dishes import Dishes
from cookgraph.crawler.urls import clean_url
from cookgraph.errors import UsageError


@dataclass(frozen=True, kw_only=True)
class CrawlOptions:
    """The options of `cookgraph crawl`. With no `delay`, the polite default is used."""

    limit: int | None = None
    match: tuple[str, ...] = ()
    delay: float | None = None
    refresh: bool = False
    settings: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.delay is not None and not 0 <= self.delay < math.inf:
            raise UsageError(f"--delay {self.delay}: give the seconds between requests, 0 or more")
        Dishes(self.match)  # refuses a name without words


def start_url(text: str) -> str:
    """The clean form of an address that a user typed."""
    if url := clean_url(text):
        return url
    is_bare = "://" not in text and "." in text.partition("/")[0].strip(".")
    hint = f"try https://{text}" if is_bare else "for a file, use `cookgraph read`"
    raise UsageError(f"{text} is not an http(s) address; {hint}")
