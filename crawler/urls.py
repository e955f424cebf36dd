"""Web addresses: the one spelling of each, and the site that it belongs to."""

import re
from functools import lru_cache
from urllib.parse import urljoin, urlsplit, urlunsplit

from w3lib.url import safe_url_string

_REMEMBERED = 4096  # addresses: every page of a site repeats the same few hundred links
_DEFAULT_PORTS = {"http": 80, "https": 443}
# Parameters that say who is visiting or where from, and never which page is meant.
_TRACKING = re.compile(
    r"(?:utm_\w+|(?:fb|g|d|ms|y|tt|tw)clid|[gw]braid|gad_\w+|mc_[ce]id|_ga|_gl|_hs\w+|igshid|epik"
    r"|srsltid|ref_src|referrer|replytocom|phpsessid|jsessionid|session_?id)(?:=|$)|ref=\D",
    re.I,
)
_SESSION_IN_PATH = re.compile(r";jsessionid=[^/]*", re.I)


def clean_url(url: str, base: str | None = None) -> str | None:
    """The address without fragment, password or tracking. None unless it is a sound http(s) one."""
    try:
        return _cleaned(urljoin(base or "", url.strip()))
    except ValueError:
        return None


@lru_cache(_REMEMBERED)
def _cleaned(url: str) -> str | None:
    parts = urlsplit(safe_url_string(url))
    host, port = parts.hostname, parts.port
    if parts.scheme not in _DEFAULT_PORTS or not host:
        return None
    host = f"[{host}]" if ":" in host else host
    if port not in (None, _DEFAULT_PORTS[parts.scheme]):
        host = f"{host}:{port}"
    pairs = filter(None, parts.query.split("&"))
    query = "&".join(pair for pair in pairs if not _TRACKING.match(pair))
    return urlunsplit((parts.scheme, host, _SESSION_IN_PATH.sub("", parts.path) or "/", query, ""))


@lru_cache(_REMEMBERED)
def site_of(url: str) -> str:
    """The host and port of a clean address. A domain and its www form are one site."""
    host = urlsplit(url).netloc
    return host.removeprefix("www.") if has_domain(url) else host


def has_domain(url: str) -> bool:
    """Whether an address has a domain name, and not a number or a bare name such as localhost."""
    _, dot, ending = (urlsplit(url).hostname or "").rpartition(".")
    return bool(dot) and not ending.isdigit()


@lru_cache(_REMEMBERED)
def page_key(url: str) -> str:
    """What all the spellings of one page's clean address share."""
    parts = urlsplit(url)
    return f"{site_of(url)}{parts.path}?{'&'.join(sorted(parts.query.split('&')))}"


def is_home_page(url: str) -> bool:
    """Whether a clean address is that of a site's front page."""
    parts = urlsplit(url)
    return parts.path == "/" and not parts.query
