"""The same command again finishes the job, with nothing lost or doubled."""

import gzip
import signal
import subprocess
import sys
import threading
from contextlib import closing

import pytest

from cookgraph.crawler.crawling.journal import Journal
from cookgraph.errors import InputError
from tests.crawling.sites import links, recipe_page

FIFTY = sorted(f"Dish {n}" for n in range(50))


def chain_of_fifty(site):
    """Each recipe is reached only through the one before it."""
    site.pages = {f"/{n}": recipe_page(f"Dish {n}", links(f"/{(n + 1) % 50}")) for n in range(50)}
    site.pages["/"] = links("/0")


@pytest.mark.parametrize(
    ("name", "stop"), [("recipes.jsonl", signal.SIGKILL), ("recipes.jsonl.gz", signal.SIGINT)]
)
def test_a_crawl_stopped_after_twenty_of_fifty_is_finished_by_the_next(site, crawl, name, stop):
    chain_of_fifty(site)
    crawl.output = crawl.output.with_name(name)
    page, reached, ended = site.pages["/20"], threading.Event(), threading.Event()
    site.pages["/20"] = lambda: reached.set() or (ended.wait(60) and page)
    command = [
        sys.executable,
        "-m",
        "cookgraph",
        "crawl",
        site.url,
        "--delay",
        "0",
        "-o",
        crawl.output,
    ]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert reached.wait(60)
        process.send_signal(stop)
        assert "Traceback" not in process.stderr.read()
    ended.set()
    assert len(crawl.titles) == 20
    summary = crawl(site.url)
    assert crawl.titles == FIFTY
    assert (summary.added, site.paths.count("/7")) == (30, 1)


@pytest.mark.parametrize("name", ["recipes.jsonl", "recipes.jsonl.gz"])
@pytest.mark.parametrize("lost", [1, 12, 90])
def test_a_half_written_record_is_cut_off_and_fetched_again(site, crawl, name, lost):
    crawl.output = crawl.output.with_name(name)
    site.with_recipes("A", "B", "C")
    crawl(site.url, limit=2)
    crawl.output.write_bytes(crawl.output.read_bytes()[:-lost])
    crawl(site.url)
    assert crawl.titles == ["A", "B", "C"]


@pytest.mark.parametrize("lost", ["recipes.jsonl", ".recipes.jsonl.crawl"])
def test_either_file_may_be_deleted(site, crawl, lost):
    site.with_recipes("A", "B")
    crawl(site.url)
    crawl.output.with_name(lost).unlink()
    crawl(site.url)
    assert crawl.titles == ["A", "B"]


def test_a_later_run_fetches_only_the_new_recipe(site, crawl):
    old, _ = site.with_recipes("Old", "Older")
    crawl(site.url)
    site.with_recipes("Old", "Older", "New")
    summary = crawl(site.url)
    assert (summary.added, len(summary.ids), site.paths.count(old)) == (1, 3, 1)


def test_a_later_run_may_want_other_dishes(site, crawl):
    site.with_recipes("Pea soup", "Toast")
    crawl(site.url, match=("soup",))
    summary = crawl(site.url, match=("toast",))
    assert crawl.titles == ["Pea soup", "Toast"]
    assert summary.ids == {crawl.records[1]["id"]}


def test_the_limit_counts_earlier_runs_of_the_same_site_only(site, other, crawl):
    site.with_recipes(*"ABCDE")
    other.with_recipes(*"VWXYZ")
    for url in (site.url, site.url, other.url):
        crawl(url, limit=2)
    assert len(crawl.titles) == 4


def test_refresh_replaces_changed_and_renamed_recipes_in_place(site, crawl):
    toast, soup, _ = site.with_recipes("Toast", "Soup", "Stew")
    crawl(site.url)
    urls = [record["url"] for record in crawl.records]
    site.pages |= {toast: recipe_page("Toast", step="Grill it."), soup: recipe_page("Broth")}
    assert crawl(site.url).changed == 0
    assert crawl(site.url, refresh=True, limit=3).changed == 2
    assert crawl.titles == ["Broth", "Stew", "Toast"]
    assert [record["url"] for record in crawl.records] == urls
    assert ["Grill it."] in [record["steps"] for record in crawl.records]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("notes.txt", b"My notes"),
        ("users.jsonl", b'{"id": 7}'),
        ("plain.jsonl.gz", b'{"steps": []}\n'),
        ("cut.jsonl.gz", gzip.compress(b'{"steps": ["Stir."]}\n' * 9)[:-3]),
    ],
    ids=["text", "other records", "not gzipped", "cut short"],
)
def test_a_file_of_something_else_is_left_as_it_is(site, crawl, name, content):
    crawl.output = crawl.output.with_name(name)
    crawl.output.write_bytes(content)
    with pytest.raises(InputError, match=f"cannot add to .*{name}"):
        crawl(site.url)
    assert crawl.output.read_bytes() == content
    assert list(crawl.output.parent.iterdir()) == [crawl.output]


def test_two_crawls_cannot_share_a_file(site, crawl):
    with closing(Journal(crawl.output)), pytest.raises(InputError, match="another crawl is adding"):
        crawl(site.url)
