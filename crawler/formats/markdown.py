"""Markdown as plain lines. Only bullets, numbers, rules and `#` headings keep their marks.

Typed recipes are seldom valid Markdown: lists without bullets and `1.Mix` would be run together
by a conforming parser, so the marks are taken off line by line.
"""

import io
import re
from collections.abc import Iterator
from itertools import chain, pairwise

from cookgraph.crawler.cues import names_measure
from cookgraph.crawler.formats.columns import part_named
from cookgraph.crawler.text import tidy, without_html
from cookgraph.records.limits import MAX_CHARACTERS, check_limit

RULE = "---"

_COMMENT = re.compile(r"<!--(?:(?!<!--|-->).)*+-->", re.S)
_RULE = re.compile(r"([-=*_~])(?: ?\1){2,}+")
_TABLE_RULE = re.compile(r"\|? ?:?-++:? ?\|[-:| ]*+")
_UNPRINTED = re.compile(r"```|~~~|\[[^\]]{1,100}\]: \S|\{\{[<%]|\{%")
_TARGET = r"(?:\((?:[^()]|\([^()]{0,200}\)){0,1000}+\)|\[[^\[\]]{0,100}\])"
_INLINE = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (rf"!\[[^\[\]]{{0,300}}\]{_TARGET}|!\[\[[^\[\]]{{0,300}}\]\]|\[\^\w{{1,20}}\]", ""),
        (r"\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]|]{1,200})\]\]", r"\1"),
        (rf"\[([^\[\]]{{0,300}})\]{_TARGET}", r"\1"),
        (r"(?<![\w*\\])(\*{1,3}|_{1,3}|`)(?=[^\s*_])((?:(?!\1).){1,500}+)(?<=\S)\1", r"\2"),
        (r"<(https?://[^<>\s]{1,1000})>", r"\1"),
        (r"\\([!-/:-@\[-`{-~]|$)", r"\1"),
    )
]
# Between two ingredients that are typed side by side: "250 g flour      175 g butter".
_COLUMN_GAP = re.compile(
    r"(?<=[a-z]{3})(?: {3,}+| ?\t\s*+)(?=[\d¼-¾][\d/. ]{0,6}+(?:[a-z]+ [a-z]{3}|eggs?\b))"
)
_MARKS = re.compile(r"[\[*_`<\\]")
_BOLD_LINE = re.compile(r"(\*\*|__)[^*_.]{1,80}\1:?")
_HEADING = re.compile(r"(#{1,6})(?: |(?=[A-Z]))")
_SOURCE_LINK = re.compile(r"(?i)(\W*+source\W*+)\[[^\[\]]*+\]\((http[^()\s]*+)\)")


def plain_lines(markdown: str) -> Iterator[str]:
    """One tidy line for each line of the text; what is not printed leaves an empty one."""
    markdown = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), markdown)
    above = ""
    underlined = False
    lines = chain(map(_tidy, io.StringIO(markdown)), [""])
    for line, below in pairwise(lines):
        if not line or underlined or _UNPRINTED.match(line):
            plain, underlined = "", False
        elif _RULE.fullmatch(line):
            plain = RULE
        elif _TABLE_RULE.fullmatch(below):  # a header row, which may be all that says what follows
            plain, underlined = "###### Ingredients" if _names_ingredients(line) else "", True
        elif not above and _is_underlined(line, below):
            plain, underlined = _without_marks(f"{'#' if '=' in below else '##'} {line}"), True
        else:
            plain = _without_marks(line)
        yield plain
        above = "" if plain == RULE else plain


def _tidy(line: str) -> str:
    if len(line) > 3 * MAX_CHARACTERS:
        check_limit(len(line), MAX_CHARACTERS, "characters")
    if line.lstrip()[:1].isnumeric():
        line = _COLUMN_GAP.sub(" • ", line)
    return tidy(line).lstrip("> ")


def _is_underlined(line: str, below: str) -> bool:
    is_rule = below.startswith(("=", "-")) and bool(_RULE.fullmatch(below))
    return is_rule and line[0].isalpha() and len(line) < 80 and not line.endswith(".")


def _names_ingredients(header: str) -> bool:
    return any(part_named(word) == "ingredients" for word in header.split())


def _without_marks(line: str) -> str:
    level = ""
    if heading := _HEADING.match(line):
        level, line = f"{heading[1]} ", line[heading.end() :].rstrip("# ")
    elif _BOLD_LINE.fullmatch(line):
        level = "###### "
    elif line.startswith("|"):
        line = "- " + _table_row([cell.strip() for cell in line.strip("|").split("|")])
    if source := _SOURCE_LINK.match(line):
        line = source[1] + source[2]
    if _MARKS.search(line):
        for pattern, replacement in _INLINE:
            line = pattern.sub(replacement, line)
    line = tidy(without_html(line))
    return level + line if line else ""


def _table_row(cells: list[str]) -> str:
    """`| flour | 2 cups |` reads `2 cups flour`."""
    if len(cells) > 1 and cells[1][:1].isnumeric() and not cells[0][:1].isnumeric():
        amount = 3 if len(cells) > 2 and names_measure(cells[2]) else 2
        cells = [*cells[1:amount], cells[0], *cells[amount:]]
    return " ".join(cells)
