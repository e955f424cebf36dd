"""What a crawl tells its user, and a single page fetched for `read`."""

import asyncio
import json
import socket
from pathlib import Path

import pytest

from cookgraph.crawler.crawling.fetch import fetch_page
from cookgraph.errors import InputError, UsageError
from tests.crawling.sites import Reply, links, recipe_page, redirect


def test_the_command_writes_records_and_closes_with_a_summary(site, cli):
    site.pages["/"] = links(*site.with_recipes("Toast"), "/gone")
    done = cli("crawl", site.url, "--delay", "0", "-s", "RETRY_TIMES=0")
    assert [json.loads(line)["title"] for line in done.stdout.splitlines()] == ["Toast"]
    assert done.stderr.splitlines() == [
        f"skipped {site.url}/gone: HTTP 404 Not Found",
        "crawled 2 pages: 1 recipe, 1 skipped (1 HTTP 404 Not Found)",
    ]


def test_an_unreachable_site_is_one_line_and_status_1(cli, tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        done = cli(
            "crawl", f"http://127.0.0.1:{closed.getsockname()[1]}", "-o", "out", "--delay", "0"
        )
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert "unreachable" in line
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("pages", "cause"),
    [
        ({"/robots.txt": "User-agent: *\nDisallow: /"}, "forbidden by robots.txt"),
        ({"/robots.txt": Reply(status=500)}, "robots.txt itself gave HTTP 500"),
        ({"/robots.txt": lambda: None}, "robots.txt itself could not be read"),
        ({"/robots.txt": Reply("User-agent: *\nDisallow: /", 203)}, "forbidden by robots.txt$"),
        ({"/": Reply(status=304)}, "HTTP 304 Not Modified"),
        ({"/": Reply(headers=[("Link", "a" * 9000)])}, "past the limit of 8 KB for a header"),
        ({"/": Reply(status=403)}, "HTTP 403 Forbidden; the site refuses crawlers"),
        ({"/": links("/a"), "/a": Reply(status=403)}, "1 skipped: HTTP 403"),
        ({"/": links()}, "no page has recipe markup"),
        ({"/": recipe_page("Toast")}, 'no recipe\'s title matches "soup", of 1 found'),
    ],
)
def test_a_crawl_that_finds_nothing_says_why(site, crawl, pages, cause):
    site.pages = pages
    with pytest.raises(InputError, match=cause):
        crawl(site.url, match=("soup",))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"delay": -1}, "--delay -1"),
        ({"match": ("?",)}, "no word in it"),
        ({"settings": {"RETRY_TIMES": "many"}}, "like its default, 3"),
        ({"settings": {"JOBDIR": "job"}}, "resumes from its output file"),
        ({"settings": {"EXTENSIONS": '{"no.such.Thing": 1}'}}, "Scrapy cannot start"),
    ],
)
def test_a_senseless_option_is_refused_before_any_request(site, crawl, options, message):
    with pytest.raises(UsageError, match=message):
        crawl(site.url, **options)
    assert site.paths == []


def test_an_address_without_a_scheme_gets_a_hint(crawl):
    with pytest.raises(UsageError, match=r"try https://food\.test/soup"):
        crawl("food.test/soup")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_ends_the_crawl(site, crawl):
    site.with_recipes("Toast")
    crawl.output = Path("/dev/full")
    with pytest.raises(OSError, match="No space left"):
        crawl(site.url)


def test_single_pages_are_fetched_again_and_again_also_inside_an_event_loop(site):
    latin = [("Content-Type", "text/html; charset=iso-8859-1")]
    site.pages = {
        "/": redirect("/new"),
        "/new": Reply(recipe_page("Crème").encode("latin-1"), 200, latin),
    }

    async def in_a_notebook():
        return fetch_page(site.url)

    for (recipe,) in (fetch_page(site.url), fetch_page(site.url), asyncio.run(in_a_notebook())):
        assert (recipe.title, recipe.url) == ("Crème", f"{site.url}/new")
    assert site.paths == ["/", "/new"] * 3
    assert site.visits[0].user_agent.startswith("cookgraph/")


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Reply(status=404), "HTTP 404"),
        (Reply(headers=[("Content-Length", 21_000_000)]), "past the limit of 20 MB"),
        (Reply(b"%PDF", headers=[("Content-Type", "application/pdf")]), "not a web page"),
    ],
)
def test_a_single_page_that_cannot_be_had_says_why(site, reply, cause):
    site.pages["/"] = reply
    with pytest.raises(InputError, match=f"{site.url}: {cause}"):
        fetch_page(site.url)


def test_a_size_limit_of_the_users_own_is_the_one_named(site, crawl):
    site.pages["/"] = " " * 200_000
    with pytest.raises(InputError, match=r"past the limit of 0\.1 MB"):
        crawl(site.url, settings={"DOWNLOAD_MAXSIZE": "100000"})
