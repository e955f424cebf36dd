"""Take the tour of docs/neo4j.md in headless Chromium, and save its pictures.

It needs a `make neo4j-local` server with the examples loaded, and NEO4J_PASSWORD.

    python scripts/browser_tour.py docs/images
"""

import base64
import os
import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

from cookgraph.queries.neo4j_browser import FAVOURITES, STYLE, write_browser_files

_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
_PATIENCE_MS = 120_000
_LAYOUT_MS = 6_000  # for the nodes to come to rest
_PICTURES = {3: "recipe", 4: "order", 5: "places"}
_WINDOW = {"width": 1400, "height": 900}

_DROP = """([name, data]) => {
  const dataTransfer = new DataTransfer()
  dataTransfer.items.add(new File([Uint8Array.from(atob(data), c => c.charCodeAt(0))], name))
  const target = document.querySelector('[data-testid="main"]')
  for (const type of ["dragenter", "drop"])
    target.dispatchEvent(new DragEvent(type, {dataTransfer, bubbles: true}))
}"""


def sign_in(page: Page) -> None:
    page.goto(f"http://127.0.0.1:{os.environ.get('NEO4J_LOCAL_HTTP_PORT', 7474)}/browser/")
    page.get_by_test_id("username").fill("neo4j")
    page.get_by_test_id("password").fill(os.environ["NEO4J_PASSWORD"])
    page.get_by_test_id("connect").click()
    page.get_by_text("You are connected").wait_for()


def drop_files(page: Page) -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_browser_files(Path(folder))
        for name in (STYLE, FAVOURITES):
            page.evaluate(_DROP, [name, base64.b64encode(Path(folder, name).read_bytes()).decode()])
            page.wait_for_timeout(_LAYOUT_MS)


def run_favourite(page: Page, number: int) -> None:
    page.locator(f'[data-testid^="scriptTitle-{number}."] >> xpath=..').get_by_title("Run").click()
    page.wait_for_timeout(_LAYOUT_MS)


def photograph(page: Page, path: Path) -> None:
    """The newest frame, which must hold a drawing, with the favourites beside it."""
    frame = page.get_by_test_id("frame").first
    expect(frame.locator("svg g.node").first).to_be_visible(timeout=_PATIENCE_MS)
    for button in frame.get_by_title("Collapse the node properties display").all():
        button.click()
    frame.get_by_label("zoom-to-fit").click()
    page.wait_for_timeout(_LAYOUT_MS)
    box = frame.bounding_box()
    height = box["y"] + box["height"] + 8
    page.screenshot(path=path, clip={"x": 0, "y": 0, "width": _WINDOW["width"], "height": height})


def main(images: Path) -> None:
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=_OFFLINE
        )
        page = chromium.new_page(viewport=_WINDOW, device_scale_factor=1.5)
        page.set_default_timeout(_PATIENCE_MS)
        page.route(lambda url: not url.startswith("http://127.0.0.1:"), lambda route: route.abort())
        sign_in(page)
        drop_files(page)
        page.get_by_test_id("navigationFavorites").click()
        page.get_by_text("Cookgraph tour").click()
        for number in range(1, max(_PICTURES) + 1):
            run_favourite(page, number)
            if number in _PICTURES:
                photograph(page, images / f"neo4j-{_PICTURES[number]}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
