"""The example site gives back the recipes that it was made from."""

import msgspec

import cookgraph
from examples.site import RECIPES, serving


def without_address(records):
    return sorted(
        ({**record, "id": "", "url": None} for record in records), key=lambda one: one["title"]
    )


def test_crawling_the_example_site_gives_the_example_recipes_whole(crawl):
    with serving() as url:
        summary = crawl(url)
    written = msgspec.json.decode(msgspec.json.encode(list(cookgraph.read(RECIPES))))
    assert without_address(crawl.records) == without_address(written)
    assert not summary.skipped
