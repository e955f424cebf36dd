"""Nothing that a site says can lead the crawl to another host or to a local file."""

import pytest

from cookgraph.errors import InputError
from tests.crawling.sites import links, recipe_page, redirect, sitemap


def test_no_link_redirect_or_sitemap_reaches_another_port(site, other, crawl):
    other.otherwise = lambda path: recipe_page("Theirs")
    away = other.url.removeprefix("http:")
    site.pages = {
        "/robots.txt": f"Sitemap: {other.url}/a.xml\nSitemap: /index.xml\nSitemap: /moved.xml",
        "/index.xml": sitemap(f"{other.url}/b.xml", f"{site.url}/pages.xml", index=True),
        "/pages.xml": sitemap(f"{other.url}/c", f"{site.url}/toast"),
        "/moved.xml": redirect(f"{other.url}/d.xml"),
        "/": links(
            f"{other.url}/e", f"{away}/f", f"{site.url}@{away[2:]}/g", "/out", "/meta", "/base"
        ),
        "/out": redirect(f"{other.url}/h"),
        "/meta": f'<meta http-equiv="refresh" content="0; url={other.url}/i">',
        "/base": f'<base href="{other.url}/">{links("j")}',
        "/toast": recipe_page("Toast", f'<link rel="canonical" href="{other.url}/k">'),
    }
    summary = crawl(site.url)
    assert other.paths == []
    assert [(one["title"], one["url"]) for one in crawl.records] == [("Toast", f"{site.url}/toast")]
    assert summary.skipped["redirected off the site"] == 3


def test_robots_txt_cannot_redirect_to_another_host(site, other, crawl):
    site.with_recipes("Toast")
    site.pages["/robots.txt"] = redirect(f"{other.url}/robots.txt")
    crawl(site.url)
    assert (crawl.titles, other.paths) == (["Toast"], [])


def test_a_local_file_is_never_read(site, crawl, tmp_path):
    private = tmp_path / "private.html"
    private.write_text(recipe_page("Private"))
    site.pages = {
        "/": links(
            private.as_uri(), "/out", "/toast", "mailto:a", "javascript:void(0)", "http://["
        ),
        "/sitemap.xml": sitemap(private.as_uri()),
        "/out": redirect(private.as_uri()),
        "/toast": recipe_page("Toast"),
    }
    crawl(site.url)
    assert crawl.titles == ["Toast"]


def test_a_start_page_that_moved_away_names_its_new_address(site, other, crawl):
    site.pages["/"] = redirect(f"{other.url}/new")
    with pytest.raises(InputError, match=f"off the site; to read {other.url}/new, give that"):
        crawl(site.url)
    assert other.paths == []


def test_two_given_sites_are_both_crawled(site, other, crawl):
    site.with_recipes("Toast")
    other.with_recipes("Soup")
    crawl(site.url, other.url)
    assert crawl.titles == ["Soup", "Toast"]


def test_a_domain_may_redirect_to_its_www_form_but_not_to_a_subdomain(site, crawl, monkeypatch):
    """The loopback server stands in as a proxy, so no name is ever looked up."""
    monkeypatch.setenv("http_proxy", site.url)
    monkeypatch.setenv("no_proxy", "")
    site.pages = {
        "http://food.test/": redirect("http://www.food.test/"),
        "http://www.food.test/": links(
            "/toast", "http://food.test/toast", "http://shop.food.test/"
        ),
        "http://www.food.test/toast": recipe_page("Toast"),
    }
    crawl("http://food.test")
    assert crawl.titles == ["Toast"]
    assert [path for path in site.paths if "toast" in path or "shop" in path] == [
        "http://www.food.test/toast"
    ]
