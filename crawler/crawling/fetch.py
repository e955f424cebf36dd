"""One page from the web, fetched as the spider would fetch it."""

from collections.abc import AsyncIterator
from typing import Any

from scrapy import Request
from scrapy.http import HtmlResponse, Response, TextResponse
from twisted.python.failure import Failure

from cookgraph.crawler.crawling.engine import run_spider
from cookgraph.crawler.crawling.failures import explained, not_a_page
from cookgraph.crawler.crawling.manners import GuestSpider
from cookgraph.crawler.crawling.options import CrawlOptions, start_url
from cookgraph.crawler.crawling.settings import crawl_settings
from cookgraph.crawler.pages import recipes_on
from cookgraph.crawler.pages.page import Page
from cookgraph.errors import InputError, RecipeError
from cookgraph.records.recipe import Recipe

# A person who asks for one page is a reader, whom robots.txt does not address.
_AS_A_READER = CrawlOptions(delay=0, settings={"ROBOTSTXT_OBEY": "0"})


def fetch_page(url: str) -> list[Recipe]:
    """The recipes at an address. Raises an InputError if the page cannot be had."""
    pages: list[Page] = []
    try:
        run_spider(
            _PageSpider, crawl_settings(_AS_A_READER, 1), starts=[start_url(url)], pages=pages
        )
        return recipes_on(pages[0])
    except RecipeError as error:
        raise InputError(f"{url}: {error}") from None


def page_in(response: Response) -> Page:
    """The page that a response holds, also when its server calls it plain text."""
    if not isinstance(response, TextResponse):
        raise not_a_page(response)
    if not isinstance(response, HtmlResponse) and not response.text.lstrip().startswith("<"):
        raise not_a_page(response)
    return Page(response.text, response.url)


class _PageSpider(GuestSpider):
    name = "cookgraph"

    def __init__(self, pages: list[Page], **arguments: Any) -> None:
        super().__init__(**arguments)
        self._pages = pages

    async def start(self) -> AsyncIterator[Request]:
        yield Request(self.starts[0], self._arrived, errback=self._failed, dont_filter=True)

    def _arrived(self, response: Response) -> None:
        self._pages.append(page_in(response))

    def _failed(self, failure: Failure) -> None:
        assert failure.value is not None
        raise explained(failure.value, None)
