"""A page as a reader sees it: lines of text, each a heading, a list item or a paragraph."""

import re
from dataclasses import dataclass

from lxml import etree

from cookgraph.crawler.cues import opens_with_amount
from cookgraph.crawler.text import tidy
from cookgraph.errors import RecipeError

Element = etree._Element

_HEADING_LEVELS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = frozenset(
    (
        *("address", "article", "aside", "blockquote", "body", "br", "center", "dd", "details"),
        *("div", "dl", "dt", "fieldset", "figure", "form", "header", "hr", "legend", "li", "main"),
        *("ol", "p", "pre", "section", "summary", "table", "tr", "ul", *_HEADING_LEVELS),
    )
)
_LISTS = frozenset(("ol", "ul", "li"))
_BOLD = frozenset(("b", "strong", "u", "dt", "th", "summary", "legend"))
_UNREAD = frozenset(
    (
        *("title", "script", "style", "svg", "noscript", "template", "iframe", "video", "nav"),
        *("footer", "button", "select", "textarea", "figcaption", "del", "s", "strike"),
    )
)
# Class names and ids, common to many themes, of what is never part of a recipe.
_CLUTTER = re.compile(
    r"(?:^| )(?:comments?(?:-?list|-area|-body)?|sr-only|screen-reader-text|visually-?hidden"
    r"|sharedaddy|breadcrumbs?|advert(?:isement)?|ads?|wp-caption-text|tooltip)(?: |$)"
    r"|(?:instruction|step)[-_]+ingredient",  # the foods that a step uses, listed again beneath it
    re.I,
)
# Controls that sites put among the lines of a recipe.
_CONTROL = re.compile(
    r"(?:add (?:all )?(?:ingredients )?to )?(?:my |your )?(?:shopping list|basket|cart)"
    r"|advertisement.{0,30}|cook mode.{0,60}|prevent your screen.{0,30}|(?:de)?select all"
    r"|(?:scale ?)?(?:[\d./½]{1,4}x ?){2,5}|(?:units|scale|us|customary|metric|imperial|[ /|–-])+",
    re.I,
)
_LINE_CLASSES = frozenset(("ingredient", "step", "instruction", "direction"))
_KEEPS_BREAKS = re.compile(r"white-?space(?:: ?|-)pre")  # as a style, or as a class
_LABEL = re.compile(r"((ingredients)|method|directions|instructions): (?=.{20})", re.I)
_END_OF_PAGE = re.compile(rb"</(?:html|HTML)>")  # browsers read on past it, and libxml2 does not
_MAX_LINES = 50_000  # a hundred times a long post; more would take minutes to search
_MAX_CONTROL = 70  # characters
_OPENING_PIECES = 12  # of a line: enough to hold an amount, a unit and a food


@dataclass(frozen=True, slots=True)
class Line:
    """One line, and the element where it starts."""

    text: str
    element: Element
    level: int = 0  # 1 to 6 for a heading
    within: Element | None = None  # the list that it is an item of
    bold: bool = False  # from end to end
    linked: bool = False  # likewise


def parse(html: str) -> Element:
    """The document tree. Any text has one, if only an empty one."""
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    root = etree.fromstring(_END_OF_PAGE.sub(b"", html.encode(errors="replace")), parser)
    return etree.Element("html") if root is None else root


def outline(root: Element) -> list[Line]:
    """The lines under an element, without navigation, comments and controls."""
    writer = _Writer(root)
    walk = etree.iterwalk(root, events=("start", "end"))
    skipped = None
    for event, element in walk:
        if event == "end":
            if element is not skipped:
                writer.close(element)
            if element.tail and element is not root:
                writer.write(element.tail, element)
        elif element is not root and _is_unread(element):
            skipped = element
            walk.skip_subtree()
        else:
            writer.open(element)
        if len(writer.lines) > _MAX_LINES:
            raise RecipeError(f"past the limit of {_MAX_LINES:,} lines of text on a page")
    writer.end_line()
    return writer.lines


def text_of(element: Element) -> str:
    """An element's lines as one."""
    return " ".join(line.text for line in outline(element))


def _is_unread(element: Element) -> bool:
    tag = element.tag
    if tag in _UNREAD:
        return not (tag == "button" and element.get("role") == "checkbox")
    if tag == "a" and element.text and _is_control(element.text.strip()):
        return True
    if tag == "aside" and next(element.iterancestors("li"), None) is not None:
        return True
    if tag == "span" and element.get("itemprop") == "position":  # a step's number
        return True
    names = element.get("class") or element.get("id")
    return bool(names and tag != "body" and _CLUTTER.search(names))


def _is_control(text: str) -> bool:
    return len(text) <= _MAX_CONTROL and bool(_CONTROL.fullmatch(text))


class _Writer:
    """Gathers text into lines as the tree is walked. A list item is one line, whatever it holds."""

    def __init__(self, root: Element) -> None:
        self.lines: list[Line] = []
        self._pieces: list[str] = []
        self._start = root
        self._lists: list[Element] = []  # the open ul, ol and li elements
        self._level = self._bold = self._links = self._preformatted = 0
        self._has_plain = self._has_unlinked = self._after_block = False

    def open(self, element: Element) -> None:
        tag = element.tag
        if tag in _BLOCKS or _is_styled_as_block(element):
            self._break(tag)
            self._level = _HEADING_LEVELS.get(tag, self._level)
            if tag in _LISTS:
                self._lists.append(element)
        elif self._pieces and _stands_apart(element):
            self._pieces.append(" ")
        self._count(tag, +1)
        if element.text:
            self.write(element.text, element)

    def close(self, element: Element) -> None:
        tag = element.tag
        if tag in _BLOCKS or _is_styled_as_block(element):
            self._break(tag)
            if tag in _HEADING_LEVELS:
                self._level = 0
            elif tag in _LISTS:
                self._lists.pop()
        self._count(tag, -1)

    def write(self, text: str, element: Element) -> None:
        if "\n" in text and (self._preformatted or _keeps_breaks(element, text)):
            for line in text.split("\n"):
                self.write(line, element)
                self.end_line()
        elif not text.isspace():
            if self._after_block and self._is_next_ingredient(text):
                self.end_line()
            self._after_block = False
            if not self._pieces:
                self._start = element
            self._pieces.append(text)
            if text.strip(" :\n\t\xa0"):
                self._has_plain |= not self._bold
                self._has_unlinked |= not self._links
        elif self._pieces:
            self._pieces.append(" ")

    def end_line(self) -> None:
        if not self._pieces:
            return
        text = tidy("".join(self._pieces))
        if (label := _LABEL.match(text)) and not self._level:  # "Ingredients: 2 eggs; 1 cup milk"
            self.lines.append(Line(label[1], self._start, bold=True))
            *firsts, text = text[label.end() :].split(_separator(text) if label[2] else "\n")
            self.lines += (Line(first.strip(), self._start) for first in firsts if first.strip())
            text = text.strip()
        if text and not _is_control(text):
            within = self._lists[-1].getparent() if self._is_in_item() else None
            bold, linked = not self._has_plain, not self._has_unlinked
            self.lines.append(Line(text, self._start, self._level, within, bold, linked))
        self._pieces.clear()
        self._has_plain = self._has_unlinked = False

    def _is_in_item(self) -> bool:
        return bool(self._lists) and self._lists[-1].tag == "li"

    def _break(self, tag: str) -> None:
        if tag in _LISTS or tag in _HEADING_LEVELS or not (self._level or self._is_in_item()):
            self.end_line()
        elif self._pieces:
            self._pieces.append(" ")
            self._after_block = True

    def _is_next_ingredient(self, text: str) -> bool:
        """Whether a second amount follows a first and its food, within one list item."""
        above = tidy("".join(self._pieces[:_OPENING_PIECES]))
        return (
            opens_with_amount(text.lstrip()) and opens_with_amount(above) and above.count(" ") > 1
        )

    def _count(self, tag: str, change: int) -> None:
        if tag == "a":
            self._links += change
        elif tag in _BOLD:
            self._bold += change
        elif tag == "pre":
            self._preformatted += change


def _keeps_breaks(element: Element, text: str) -> bool:
    has_lines = text.strip().count("\n") > 1
    return has_lines and any(_KEEPS_BREAKS.search(element.get(n, "")) for n in ("style", "class"))


def _separator(ingredients: str) -> str:
    return "•" if "•" in ingredients else "; "


def _is_styled_as_block(element: Element) -> bool:
    """A cell of several lines, or one of a row of tick boxes, steps or a site's own elements."""
    tag = element.tag
    if tag == "td":
        return len(element.findall("br")) > 1
    if tag == "span":
        return element.get("class") in _LINE_CLASSES and element.find("../../li") is None
    if tag != "label" and "-" not in str(tag):
        return False
    neighbours = (element.getprevious(), element.getnext())
    return any(other is not None and other.tag == tag for other in neighbours)


def _stands_apart(element: Element) -> bool:
    """Whether only style parts this from the text before it: a cell, or a span unlike the last."""
    if element.tag in ("td", "th"):
        return True
    before = element.getprevious()
    return (
        element.tag == "span"
        and before is not None
        and before.tag == "span"
        and not before.tail
        and (before.get("class") != element.get("class") or _follows_amount(element, before))
        and (element.text or "")[:1].isalnum()
    )


def _follows_amount(element: Element, before: Element) -> bool:
    """`2` and `eggs` are two words, while `250` and `g` are written as one."""
    text = element.text or ""
    return (before.text or "").isnumeric() and len(text) > 2 and text[:3].isalpha()
