"""Recipe text made safe to print."""

import re

# Terminals obey these, XML forbids most of them, and the last ones reverse the line.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufffe\uffff]")


def printable(text: str) -> str:
    """The text on one line and of the same length, with a space for each control character."""
    return _CONTROLS.sub(" ", text)
