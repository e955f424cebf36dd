"""Two loopback sites, and a crawl into a scratch file."""

import gzip
import json

import pytest

from cookgraph.crawler import crawling
from cookgraph.records.skips import Skips
from tests.crawling.sites import Site


@pytest.fixture
def site():
    with Site() as server:
        yield server
        server.shutdown()


@pytest.fixture
def other():
    """Another host: the same address, another port."""
    with Site() as server:
        yield server
        server.shutdown()


class Crawl:
    """Call it to crawl; then ask what the file holds."""

    def __init__(self, output):
        self.output = output

    def __call__(self, *urls, strict=False, **options):
        options = crawling.CrawlOptions(**{"delay": 0} | options)
        return crawling.crawl(urls, self.output, options, Skips(strict=strict))

    @property
    def records(self):
        data = self.output.read_bytes()
        data = gzip.decompress(data) if self.output.suffix == ".gz" else data
        return [json.loads(line) for line in data.splitlines()]

    @property
    def titles(self):
        return sorted(record["title"] for record in self.records)


@pytest.fixture
def crawl(tmp_path):
    return Crawl(tmp_path / "recipes.jsonl")
