"""What an address gives away before it is fetched: its kind, and how likely it is a recipe."""

import re
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from scrapy.linkextractors import IGNORED_EXTENSIONS

_NOT_PAGES = frozenset((*IGNORED_EXTENSIONS, "json", "jsonl", "xml", "gz", "txt", "woff", "woff2"))
# Links that do something, or that lead to machinery.
_NEVER = re.compile(
    r"/(?:wp-(?:admin|json|login\.php)|xmlrpc\.php|cdn-cgi|log-?out|sign-?out|feed|trackback)(?:/|$)"
    r"|[?&](?:add[-_]to[-_]\w+|share|_wpnonce|action=(?:edit|delete|history|log\w+))(?:[=&]|$)",
    re.I,
)
# The marks of a page's copy: for the printer, for phones, or with other comments.
_COPY = re.compile(
    r"/(?:\w+_|\w*recipe-?)?print(?:able|(?:er)?[-_]?(?:recipe|view|friendly))?(?:/\d+)?(?=/|$)"
    r"|/(?:amp|comment-page-\d+)(?=/|$)"
    r"|[-_.]print(?=\.\w+$|/?$)"
    r"|[?&](?:(?:\w+[-_])?print\w*(?:=[^&]*)?|\w+=print\w*|amp(?:=1)?)(?=&|$)",
    re.I,
)
_SITEMAP = re.compile(r"sitemap[^/]*\.(?:xml|xml\.gz|txt)$", re.I)
_DIGITS = re.compile(r"\d+")
_WORDS = re.compile(r"[a-z]{2}[-_][a-z]", re.I)

# Each is added to a kind's observed share of recipes, which lies between 0 and 1.
_HINTS = (
    (re.compile(r"recipe", re.I), +0.5),
    (re.compile(r"[a-z]{2}[-_][a-z][^/?]*/?$", re.I), +0.2),
    (
        re.compile(r"\b(?:tags?|categor(?:y|ies)|authors?|page|archives?|collections?)\b", re.I),
        -0.5,
    ),
    (re.compile(r"\?"), -0.3),
    (
        re.compile(
            r"\b(?:about|contact|privacy|terms|log-?in|account|shop|cart|products?|search|calendar"
            r"|events?|news|forums?|attachment|filters?)\b",
            re.I,
        ),
        -0.7,
    ),
    (_COPY, -5.0),
)


class Kind(NamedTuple):
    """What look-alike addresses share, such as all of `/calendar/2031/05` and its neighbours."""

    folder: str
    depth: int
    ending: str  # "query", "number", "words" or "sitemap"


SITEMAP = Kind("", 0, "sitemap")


def kind_of(url: str) -> Kind:
    """The kind of a page's address."""
    parts = urlsplit(url)
    *folders, name = parts.path.strip("/").split("/")
    folder = _DIGITS.sub("0", folders[0] if folders else name if parts.query else "")
    is_numbered = _DIGITS.search(name) and not _WORDS.search(name)
    ending = "query" if parts.query else "number" if is_numbered else "words"
    return Kind(folder, min(len(folders), 2), ending)


def local_part(url: str) -> str:
    """The path and query, as a person would read them."""
    parts = urlsplit(url)
    return unquote(f"{parts.path}?{parts.query}" if parts.query else parts.path)


def promise_of(url: str) -> float:
    """How much an address looks like a recipe's: above 0 if it does."""
    local = local_part(url)
    return sum(weight for pattern, weight in _HINTS if pattern.search(local))


def is_sitemap(url: str) -> bool:
    """Whether an address is named as sitemaps are."""
    return bool(_SITEMAP.search(urlsplit(url).path))


def may_be_page(url: str) -> bool:
    """Whether a link is worth following at all."""
    _, dot, extension = urlsplit(url).path.rpartition(".")
    return not (dot and extension.lower() in _NOT_PAGES) and not _NEVER.search(local_part(url))


def original_of(url: str) -> str | None:
    """The address of the page that this one is a print view or other copy of, if it is."""
    parts = urlsplit(url)
    local = f"{parts.path}?{parts.query}" if parts.query else parts.path
    original, copies = _COPY.subn("", local)
    if "?" not in original:
        original = original.replace("&", "?", 1)
    return f"{parts.scheme}://{parts.netloc}{original or '/'}" if copies else None
