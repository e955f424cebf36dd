"""Whole sites to recipe records, with Scrapy.

`spider` asks `frontier` what to fetch next, fetches it within the rules of `manners`, and hands
the recipes to `harvest`, which keeps them in `output` and notes the page in `journal`.
"""

from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path

from cookgraph.crawler.crawling.engine import run_spider
from cookgraph.crawler.crawling.failures import why_nothing
from cookgraph.crawler.crawling.harvest import Harvest
from cookgraph.crawler.crawling.journal import Journal
from cookgraph.crawler.crawling.options import CrawlOptions, start_url
from cookgraph.crawler.crawling.output import RecipeFile
from cookgraph.crawler.crawling.settings import crawl_settings
from cookgraph.crawler.crawling.spider import RecipeSpider
from cookgraph.crawler.crawling.summary import CrawlSummary
from cookgraph.errors import InputError
from cookgraph.records.skips import Skips

__all__ = ["CrawlOptions", "CrawlSummary", "crawl"]


def crawl(
    urls: Iterable[str],
    output: Path | None,
    options: CrawlOptions,
    skips: Skips,
    watch: Callable[[CrawlSummary], None] = lambda _: None,
) -> CrawlSummary:
    """Add the recipes of some sites to a file, carrying on from whatever it holds already.

    With no file, they go to standard output. `watch` is called after each page. A crawl that
    finds nothing raises an InputError that says why.
    """
    starts = [start_url(url) for url in urls]
    settings = crawl_settings(options, len(starts))
    file = RecipeFile(output)
    with closing(Journal(file.path)) as journal, closing(file):
        harvest = Harvest(starts, options, file, journal, skips)
        if options.refresh or not harvest.is_full:
            run_spider(RecipeSpider, settings, starts=starts, harvest=harvest, watch=watch)
            harvest.finish()
            if not harvest.summary.ids or not harvest.summary.pages:
                raise InputError(why_nothing(starts, options, harvest.summary))
    for url, error in harvest.summary.failed_starts.items():
        harvest.summary.skip(url, error)
    return harvest.summary
