"""Runs one spider to its end, as an ordinary function call that raises what went wrong."""

import asyncio
import logging
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any

from scrapy import Spider, signals
from scrapy.crawler import Crawler
from scrapy.settings import Settings
from scrapy.utils.log import configure_logging
from twisted.python.failure import Failure

from cookgraph.errors import UsageError

_CHATTY_LOGGERS = ("scrapy", "protego", "asyncio")


def run_spider(spider: type[Spider], settings: Settings, **arguments: Any) -> None:
    """Crawl until the spider has nothing more to ask for, or one of its callbacks raises."""
    with _logging(settings):
        crawling = _crawl(Crawler(spider, settings), arguments)
        if _has_event_loop():  # as in a notebook
            with ThreadPoolExecutor(1) as thread:
                thread.submit(asyncio.run, crawling).result()
        else:
            asyncio.run(crawling)


def _has_event_loop() -> bool:
    with suppress(RuntimeError):
        return bool(asyncio.get_running_loop())
    return False


async def _crawl(crawler: Crawler, arguments: dict[str, Any]) -> None:
    """Scrapy only logs a callback's exception, but a full disk has to end the crawl."""
    failures: list[Failure] = []
    closing: list[asyncio.Task[None]] = []  # asyncio forgets a task that nothing refers to

    def stop(failure: Failure) -> None:
        failures.append(failure)
        closing.append(asyncio.create_task(crawler.engine.close_spider_async(reason="failed")))

    crawler.signals.connect(stop, signals.spider_error)
    try:
        await crawler.crawl_async(**arguments)
    except (ValueError, TypeError, ImportError, NameError) as error:
        raise UsageError(f"Scrapy cannot start: {error}; check the -s settings") from error
    if failures:
        failures[0].raiseException()


@contextmanager
def _logging(settings: Settings) -> Iterator[None]:
    """Keep Scrapy's own log quiet unless a LOG_ setting asks for it."""
    if settings.getbool("LOG_ENABLED"):
        configure_logging(settings)
        yield
        return
    levels = {logger: logger.level for logger in map(logging.getLogger, _CHATTY_LOGGERS)}
    for logger in levels:
        logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        for logger, level in levels.items():
            logger.setLevel(level)
