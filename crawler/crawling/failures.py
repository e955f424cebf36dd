"""Why a page could not be had, or a whole crawl found nothing, in a user's words."""

import re
from collections.abc import Sequence
from http.client import responses

from scrapy import exceptions
from scrapy.http import Response
from scrapy.spidermiddlewares.httperror import HttpError

from cookgraph.crawler.crawling.manners import RefusedError, Site
from cookgraph.crawler.crawling.options import CrawlOptions
from cookgraph.crawler.crawling.summary import CrawlSummary
from cookgraph.crawler.dishes import NOT_MATCHING
from cookgraph.crawler.urls import clean_url
from cookgraph.errors import RecipeError
from cookgraph.records.limits import MAX_ENTRY_BYTES

_UNREACHABLE, _TIMED_OUT = NO_ANSWER = ("unreachable", "timed out")
_FORBIDDEN = "forbidden by robots.txt"
_SAVE_IT = "save the page from a browser and use `cookgraph read` on the file"
_SIZE_LIMIT = re.compile(r"(?:max size|MAXSIZE) \((\d+)")
_ADVICE = {
    401: "it needs a login; pass -s HTTPAUTH_USER=… -s HTTPAUTH_PASS=… -s HTTPAUTH_DOMAIN=…",
    403: f"the site refuses crawlers; {_SAVE_IT}",
    429: "try again later, with a longer --delay",
    503: "try again later",
}


def explained(error: BaseException, site: Site | None) -> RecipeError:
    """The reason to count and the detail to show for one of Scrapy's exceptions."""
    if isinstance(error, RefusedError):
        return _unanswered_robots(error.__cause__) if error.__cause__ else error.why
    if isinstance(error, HttpError):
        return _bad_status(error.response)
    if isinstance(error, exceptions.DownloadCancelledError) or "DOWNLOAD_MAXSIZE" in str(error):
        return _too_big(str(error))
    if isinstance(error, exceptions.IgnoreRequest):
        return _ignored(str(error), site.robots_status if site else 200)
    if isinstance(error, exceptions.DownloadTimeoutError):
        return RecipeError(_TIMED_OUT, "for a slow site, pass -s DOWNLOAD_TIMEOUT=60")
    if isinstance(error, exceptions.CannotResolveHostError):
        return RecipeError(_UNREACHABLE, "no host has this name; check the address")
    if isinstance(error, exceptions.DownloadConnectionRefusedError):
        return RecipeError(_UNREACHABLE, _first_line(error))
    if "Got more than" in str(error):  # aiohttp's limit, for which Scrapy has no setting
        return RecipeError("past the limit of 8 KB for a header", _SAVE_IT)
    return RecipeError("broken response", _first_line(error))


def _unanswered_robots(cause: BaseException) -> RecipeError:
    why = explained(cause, None)
    if why.reason in NO_ANSWER:
        return why
    return RecipeError(_FORBIDDEN, f"robots.txt itself could not be read ({why})")


def _too_big(message: str) -> RecipeError:
    """The limit is a sitemap's or the user's own, if Scrapy's message names another."""
    stated = _SIZE_LIMIT.search(message)
    return RecipeError(
        f"past the limit of {int(stated[1] if stated else MAX_ENTRY_BYTES) / 1e6:g} MB"
    )


def not_a_page(response: Response) -> RecipeError:
    """The refusal of an image, a document or other data."""
    kind = (response.headers.get("Content-Type") or b"of no stated type").decode("latin-1")
    return RecipeError("not a web page", f"it is {kind}")


def _bad_status(response: Response) -> RecipeError:
    status = response.status
    target = (response.headers.get("Location") or b"").decode("latin-1")
    if 300 <= status < 400 and target and not clean_url(target, response.url):
        return RecipeError("redirected off the site", "its target is no http(s) address")
    return RecipeError(
        f"HTTP {status} {responses.get(status, '')}".strip(), _ADVICE.get(status, "")
    )


def _ignored(message: str, robots_status: int) -> RecipeError:
    if "robots.txt" not in message:
        return RecipeError("redirected in a loop" if "redirections" in message else message)
    if robots_status < 300:
        return RecipeError(_FORBIDDEN)
    return RecipeError(_FORBIDDEN, f"robots.txt itself gave HTTP {robots_status}; try again later")


def _first_line(error: BaseException) -> str:
    return str(error).partition("\n")[0][:200] or type(error).__name__


def why_nothing(starts: Sequence[str], options: CrawlOptions, summary: CrawlSummary) -> str:
    """The likeliest cause of an empty crawl, and what to try."""
    if others := summary.skipped[NOT_MATCHING]:
        dishes = " or ".join(f'"{dish}"' for dish in options.match)
        return f"no recipe's title matches {dishes}, of {others:,} found; try fewer words"
    if summary.failed_starts:
        causes = (f"{url}: {error}" for url, error in summary.failed_starts.items())
        return f"no recipes from {' / '.join(causes)}"
    cause = (
        f"no page has recipe markup, or an ingredient list and a method ({summary.pages:,} read)"
    )
    if summary.skipped:
        reason, count = summary.skipped.most_common(1)[0]
        return f"no recipes from {', '.join(starts)}: {cause}; {count:,} skipped: {reason}"
    return f"no recipes from {', '.join(starts)}: {cause}; if JavaScript draws them, {_SAVE_IT}"
