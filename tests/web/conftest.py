"""One explorer for all these tests, started as a user starts it, and a browser to look at it."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.web.cookbook import Client, load_cookbook

_BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def pytest_collection_modifyitems(items):
    """Under xdist, one worker starts the explorer and the browser."""
    for item in items:
        if "explorer" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("explorer"))


@pytest.fixture(scope="session")
def cookbook_db(tmp_path_factory):
    path = tmp_path_factory.mktemp("web") / "recipes.db"
    load_cookbook(path)
    return path


@pytest.fixture(scope="session")
def explorer(cookbook_db):
    """A client of `cookgraph serve`, which must log no traceback."""
    command = [sys.executable, "-m", "cookgraph", "serve", "--db", cookbook_db, "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            greeting = server.stderr.readline()
            address = re.search(r"http://127\.0\.0\.1:(\d+)/", greeting)
            assert address, greeting
            yield Client(int(address[1]))
        finally:
            server.terminate()
        assert "Traceback" not in server.stderr.read()


@pytest.fixture(scope="module")
def browser():
    """Headless Chromium. Its tests are skipped where there is none, except in CI."""
    path = next(filter(None, map(shutil.which, _BROWSERS)), None)
    if path is None:
        refuse = pytest.fail if os.environ.get("CI") else pytest.skip
        refuse(f"the browser tests need one of these on the PATH: {', '.join(_BROWSERS)}")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser, explorer):
    """A tab in which no script fails, no dialog opens and nothing is fetched from elsewhere."""
    faults = []

    def check_request(request):
        if not request.url.startswith((explorer.url, "file:")):
            faults.append(request.url)

    def check_message(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    with browser.new_context(base_url=explorer.url) as context:
        page = context.new_page()
        page.on("request", check_request)
        page.on("console", check_message)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        yield page
    assert faults == []
