"""Line breaking for SVG, which has none of its own."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from cookgraph.drawing.rows import Piece

# These fonts have the same widths. A system that has none of them fits its own to those widths.
FONT = "Helvetica, Arial, 'Liberation Sans', Arimo, sans-serif"

# In thousandths of the font size. Any other character is as wide as a digit.
_REGULAR = {
    200: "'\u2009",
    222: "ijl’‘",
    278: " !,./:;I[\\]ft|",
    333: '()-`r“”{}"',
    400: "°*⁄",
    500: "Jcksvxyz",
    611: "FTZ+<=>~×",
    667: "&ABEKPSVXY",
    722: "CDHNRUw",
    778: "GOQ",
    833: "Mm%½¼¾⅓⅔⅛⅜⅝⅞",
    1000: "W—…@",
}
_BOLD = {
    278: "ijl",
    333: "ft",
    389: "r",
    556: "Jcksvxy",
    611: "Lbdghnopqu",
    722: "ABK",
    778: "w",
    889: "m",
}
_PADDING = 3.5  # inside the box around a food or a place
_WORD = re.compile(r" ?[^ ]{1,24}| ")  # a longer word is broken


class Run(NamedTuple):
    """A piece's words on one line, and the box that they fill."""

    piece: Piece
    text: str
    x: float
    width: float
    padding: float


def width_of(text: str, size: float, *, bold: bool = False) -> float:
    return sum(_character_width(character, bold) for character in text) * size / 1000


def set_lines(
    pieces: Iterable[Piece], width: float, size: float, *, bold: bool = False
) -> list[list[Run]]:
    """Break text into lines. Punctuation stays with its word, and a short box stays whole."""
    lines: list[list[Run]] = [[]]
    x = 0.0
    for piece in pieces:
        padding = _PADDING * (piece.kind in ("food", "place"))
        heavy = bold or piece.kind == "verb"
        whole = padding and width_of(piece.text, size) < width / 2
        for word in [piece.text] if whole else _WORD.findall(piece.text):
            line = lines[-1]
            overflows = x + width_of(word, size, bold=heavy) + 2 * padding > width
            if line and overflows and word.strip(" .,;:!?)"):
                lines.append(line := [])
                x, word = 0, word.lstrip()
            needed = width_of(word, size, bold=heavy)
            if line and line[-1].piece is piece:
                last = line[-1]
                line[-1] = last._replace(text=last.text + word, width=last.width + needed)
            else:
                line.append(Run(piece, word, x, needed + 2 * padding, padding))
            x = line[-1].x + line[-1].width
    return lines


@lru_cache(maxsize=4096)
def _character_width(character: str, bold: bool) -> int:
    if unicodedata.combining(character):
        return 0
    if unicodedata.east_asian_width(character) in "WF":
        return 1000
    letter = unicodedata.normalize("NFD", character)[0]
    widths = [*_BOLD.items(), *_REGULAR.items()] if bold else _REGULAR.items()
    return next((width for width, characters in widths if letter in characters), 556)
