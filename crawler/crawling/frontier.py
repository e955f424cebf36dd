"""The links of one site that wait to be followed: likely recipes first, endless pages not at all.

Addresses fall into kinds. The kind that has given the most recipes so far goes first.

No page has endless links, so a trap must be a chain: a calendar that leads to a calendar, a filter
to a filter. A link is *suspect* once a kind repeats on the way to it from the last recipe. Each
kind may spend `patience` requests in a row on suspect links, and a new recipe restores the patience
of every kind that led to it. So a long paginated index is read to its end, and a calendar is not.
"""

from collections import Counter, defaultdict, deque
from dataclasses import dataclass

from cookgraph.crawler.crawling.links import SITEMAP, Kind, kind_of, original_of
from cookgraph.crawler.urls import page_key

URGENT = 100.0  # the promise of a start page, or of one that is being refreshed
_MAX_TRAIL = 5  # kinds of page in a row without a recipe, after which any link is suspect
_MAX_SITEMAP_NESTING = 3
_KINDS_OF_PATIENCE = 4  # the whole site's patience, for traps that keep changing their looks
_SUSPICION = 0.2  # taken from the promise of a suspect link


@dataclass(frozen=True, slots=True)
class Link:
    """An address to fetch, and the way that led to it."""

    url: str
    kind: Kind
    depth: int = 0
    trail: frozenset[Kind] = frozenset()  # the kinds of page passed since the last recipe
    suspect: bool = False

    @classmethod
    def fresh(cls, url: str, depth: int = 0) -> "Link":
        """A link with no past: a start page, a sitemap's entry, or one on a recipe's page."""
        return cls(url, kind_of(url), depth)

    def leading_to(self, url: str) -> "Link":
        """A link on this page, which holds no new recipe."""
        kind, trail = kind_of(url), self.trail | {self.kind}
        suspect = self.suspect or kind in trail or len(trail) >= _MAX_TRAIL
        return Link(url, kind, self.depth + 1, trail, suspect)

    def naming_sitemap(self, url: str) -> "Link":
        """A sitemap that this page or sitemap names."""
        is_deep = self.kind == SITEMAP and self.depth >= _MAX_SITEMAP_NESTING
        return Link(url, SITEMAP, self.depth + 1, suspect=is_deep)


class Frontier:
    """Gives each page of a site once, the most promising first."""

    def __init__(self, patience: int) -> None:
        self._patience = patience
        self._queues: dict[tuple[Kind, bool, float], deque[Link]] = defaultdict(deque)
        self._seen: set[str] = set()
        self._known: set[str] = set()  # recipe pages of an earlier run, not yet met in this one
        self._recipe_pages: set[str] = set()
        self._fetched: Counter[Kind] = Counter()
        self._fruitful: Counter[Kind] = Counter()
        self._fruitless: Counter[Kind] = Counter()  # suspect links followed since the last recipe

    def __len__(self) -> int:
        return sum(map(len, self._queues.values()))

    def pass_over(self, url: str) -> None:
        """Never give this page."""
        self._seen.add(page_key(url))

    def pass_over_copies_of(self, url: str) -> None:
        """Never give the print view of this page, whose recipes are in hand."""
        self._recipe_pages.add(page_key(url))

    def know(self, url: str) -> None:
        """Take a page as one whose recipes an earlier run has kept."""
        self._known.add(page_key(url))
        self.pass_over_copies_of(url)

    def add(self, link: Link, promise: float) -> None:
        """Let a link wait, unless its page has been met before."""
        key = page_key(link.url)
        if key in self._known and promise < URGENT:
            if link.trail:  # the way here was fruitful in the earlier run, so it is now
                self._known.remove(key)
                self.reward(link)
        elif key not in self._seen:
            self._queues[link.kind, link.suspect, round(promise, 1)].append(link)
        self._seen.add(key)

    def reward(self, link: Link) -> None:
        """Note that a link led to a new recipe."""
        self._fruitful[link.kind] += 1
        for kind in (link.kind, *link.trail):
            del self._fruitless[kind]

    def pop(self, *, only_urgent: bool = False) -> Link | None:
        """The best link to follow now. One that is held back may be given later."""
        while True:
            has_patience = self._fruitless.total() < _KINDS_OF_PATIENCE * self._patience
            open_queues = (
                (kind, suspect, promise)
                for kind, suspect, promise in self._queues
                if promise >= URGENT or not only_urgent
                if not suspect or (has_patience and self._fruitless[kind] < self._patience)
            )
            if (best := max(open_queues, key=self._score, default=None)) is None:
                return None
            link = self._queues[best].popleft()
            if not self._queues[best]:
                del self._queues[best]
            if best[2] >= URGENT or not self._is_needless_copy(link.url):
                self._fetched[link.kind] += 1
                self._fruitless[link.kind] += link.suspect
                return link

    def _score(self, queue: tuple[Kind, bool, float]) -> float:
        kind, suspect, promise = queue
        share = min(1, (self._fruitful[kind] + 1) / (self._fetched[kind] + 2))
        return promise + share - _SUSPICION * suspect

    def _is_needless_copy(self, url: str) -> bool:
        original = original_of(url)
        spellings = (original, f"{original}/") if original else ()
        return any(page_key(spelling) in self._recipe_pages for spelling in spellings)
