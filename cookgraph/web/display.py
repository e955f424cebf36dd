"""What the templates may call, to turn values into words."""

from urllib.parse import urlsplit

from jinja2 import Environment
from markupsafe import Markup

from cookgraph.drawing.page import figure, link_of
from cookgraph.drawing.rows import title_of
from cookgraph.planning import wording
from cookgraph.records.printable import printable

# The columns of named queries whose values have a page of their own.
_PROFILE_COLUMNS = {"verb": "verb", "later": "verb", "food": "food", "substitute": "food"}
_SIGNATURES = {
    "{}": "no food",
    "{DOBJ}": "a food",
    "{PP}": "to or on a food",
    "{DOBJ,PP}": "one food to another",
}


def equip(templates: Environment) -> None:
    templates.filters.update(number=_number, percent=_percent, printable=printable)
    templates.globals.update(
        figure=figure,
        gantt=lambda plan: Markup(plan.to_svg()),
        in_words=_in_words,
        link_of=link_of,
        profile_columns=_PROFILE_COLUMNS,
        site_of=_site_of,
        title_of=title_of,
        wording=wording,
    )


def _number(value: float) -> str:
    return f"{value:.3g}" if abs(value) < 100 else f"{value:,.0f}"


def _percent(share: float) -> str:
    return "<1%" if 0 < share < 0.01 else f"{share:.0%}"


def _in_words(signature: str) -> str:
    """`{DOBJ}:leaf` is "a food, from scratch"."""
    roles, _, leaf = signature.partition(":")
    return _SIGNATURES.get(roles, roles) + ", from scratch" * bool(leaf)


def _site_of(url: str) -> str:
    try:
        return printable(urlsplit(url).hostname or url).removeprefix("www.")
    except ValueError:
        return printable(url)
