"""What a user may have meant by an unknown name."""

from collections.abc import Iterable
from difflib import get_close_matches

_MOST = 3
_LONGEST = 100  # characters that are compared; difflib is quadratic


def did_you_mean(typed: str, names: Iterable[str]) -> str:
    """A question that offers similar names, or nothing if there are none."""
    typed = typed.lower()[:_LONGEST]
    by_lower = {name.lower(): name for name in sorted(names)}
    close = get_close_matches(typed, by_lower, _MOST, cutoff=0.7)
    longer = sorted((name for name in by_lower if typed in name), key=len)
    offers = [repr(by_lower[name]) for name in dict.fromkeys([*close, *longer])][:_MOST]
    return f"did you mean {' or '.join(offers)}?" if offers else ""
