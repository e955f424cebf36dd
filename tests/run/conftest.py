"""The crawler's loopback sites."""

from tests.crawling.conftest import other, site

__all__ = ["other", "site"]
