"""Which of the recipes that a crawl meets are kept: the wanted ones, once each, up to the limit."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

from cookgraph.crawler.crawling.journal import Journal, Titles
from cookgraph.crawler.crawling.options import CrawlOptions
from cookgraph.crawler.crawling.output import RecipeFile
from cookgraph.crawler.crawling.summary import CrawlSummary
from cookgraph.crawler.dishes import NOT_MATCHING, Dishes
from cookgraph.crawler.urls import clean_url, site_of
from cookgraph.errors import RecipeError
from cookgraph.records.limits import check_size
from cookgraph.records.recipe import Recipe
from cookgraph.records.skips import Skips


class Taken(NamedTuple):
    """What became of one page's recipes."""

    titles: Titles  # of them all; a copy has the id of its original
    any_new: bool  # to this run, wanted or not
    added: list[Recipe]


class Harvest:
    """The recipes of the file and of this run."""

    def __init__(
        self,
        starts: Sequence[str],
        options: CrawlOptions,
        file: RecipeFile,
        journal: Journal,
        skips: Skips,
    ) -> None:
        self.summary = CrawlSummary()
        self.dishes = Dishes(options.match)
        self.journal = journal
        self._options, self._file, self._skips = options, file, skips
        self._sites = set(map(site_of, starts))
        self._digests: dict[str, bytes] = {}  # of each record in the file, by id
        self._owners: dict[bytes, str] = {}  # the id that each fingerprint belongs to
        self._filed: dict[str, list[str]] = defaultdict(list)  # earlier runs' wanted ids, by page
        self._met: set[str] = set()  # the ids that this run has come across
        self._changes: dict[str, Recipe] = {}  # by the id of the record to replace
        for recipe in file.recover():
            self._digests[recipe.id] = _digest(recipe)
            if (page := _page_of(recipe)) and site_of(page) in self._sites:
                self._owners.update(dict.fromkeys(_fingerprints(recipe), recipe.id))
                if self.dishes.include(recipe.title) and not self.is_full:
                    self.summary.ids.add(recipe.id)
                    self._filed[page].append(recipe.id)

    @property
    def is_full(self) -> bool:
        """Whether the limit is reached, counting the recipes of earlier runs."""
        return self._options.limit is not None and len(self.summary.ids) >= self._options.limit

    def pages_to_refresh(self) -> list[str]:
        """The pages of the wanted recipes in the file, if the user wants them fetched anew."""
        return list(self._filed) if self._options.refresh else []

    def known_pages(self) -> Iterator[str]:
        """The pages that need no fetching: each recipe on them is in the file, or is not wanted."""
        for url, titles in [] if self._options.refresh else self.journal.pages():
            wanted = {one for one, title in titles.items() if self.dishes.include(title)}
            if site_of(url) in self._sites and wanted <= self._digests.keys():
                unwanted = titles.keys() - wanted - self._met
                self.summary.skipped.update(NOT_MATCHING for _ in unwanted)
                self._met |= unwanted
                yield url

    def take(self, recipes: Sequence[Recipe]) -> Taken:
        """Keep those of one page's recipes that are wanted and new, or changed."""
        titles: Titles = {}
        met, added = len(self._met), []
        for recipe in recipes:
            known_as = self._known_as(recipe, alone=len(recipes) == 1)
            titles[known_as] = recipe.title
            if known_as in self._met:
                self.summary.skipped["duplicate"] += 1
            elif self._meet(recipe, known_as):
                added.append(recipe)
        return Taken(titles, len(self._met) > met, added)

    def finish(self) -> None:
        """Put the changed recipes in the places of their old records."""
        if self._changes:
            self._file.rewrite(self._changes)

    def _known_as(self, recipe: Recipe, *, alone: bool) -> str:
        """A recipe's own id, or that of the record it is a copy or a renamed version of."""
        if recipe.id in self._digests:
            return recipe.id
        prints = _fingerprints(recipe)[: 2 if alone else 1]  # a page's recipes share its address
        owners = [self._owners[one] for one in prints if one in self._owners]
        filed = self._filed.get(_page_of(recipe), [])
        if self._options.refresh and alone and len(filed) == 1 and filed[0] not in self._met:
            owners += filed
        return owners[0] if owners else recipe.id

    def _meet(self, recipe: Recipe, known_as: str) -> bool:
        """Deal with a recipe that is new to this run, and tell whether it was added."""
        self._met.add(known_as)
        self._owners.update(dict.fromkeys(_fingerprints(recipe), known_as))
        try:
            check_size(recipe)
        except RecipeError as error:
            self.summary.skipped[error.reason] += 1
            self._skips.add(recipe.url or "", error)
            return False
        if not self.dishes.include(recipe.title):
            self.summary.skipped[NOT_MATCHING] += 1
        elif known_as not in self._digests and not self.is_full:
            self._file.append(recipe)
            self._digests[recipe.id] = _digest(recipe)
            self.summary.ids.add(recipe.id)
            self.summary.added += 1
            return True
        elif self._is_change(recipe, known_as):
            self._changes[known_as] = recipe
            self.summary.ids.remove(known_as)
            self.summary.ids.add(recipe.id)
            self.summary.changed += 1
        return False

    def _is_change(self, recipe: Recipe, known_as: str) -> bool:
        is_filed = known_as in self._filed.get(_page_of(recipe), [])
        return self._options.refresh and is_filed and self._digests[known_as] != _digest(recipe)


def _page_of(recipe: Recipe) -> str:
    return clean_url(recipe.url or "") or ""


def _digest(value: object) -> bytes:
    return hashlib.blake2b(msgspec.json.encode(value), digest_size=12).digest()


def _fingerprints(recipe: Recipe) -> tuple[bytes, bytes]:
    """A copy has the same text, and either the same title or the same canonical address."""
    text = _digest((recipe.ingredients, recipe.steps))
    return _digest((text, "title", recipe.title)), _digest((text, "url", recipe.url))
