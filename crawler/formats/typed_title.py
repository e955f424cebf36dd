"""Which of a typed recipe's first lines is its title, if any is."""

from collections.abc import Sequence
from itertools import pairwise

from cookgraph.crawler import cues
from cookgraph.crawler.formats.typed_lines import Line
from cookgraph.crawler.text import heading_in

MAX_LEAD_IN = 12  # lines of story and facts between a title and its ingredients


def split_title(lines: list[Line]) -> tuple[str | None, list[Line]]:
    """The title, and the lines below it. A book's title gives way to the recipe's own."""
    lines = [line for line in lines if not line.facts]
    if len(lines) > 1 and lines[0].opens == "steps" and lines[0].text.lower().startswith("how"):
        lines[0] = lines[0]._replace(opens=None)  # "How to make pancakes"
    if len(lines) > 1 and lines[0].text.endswith(".") and lines[1].opens == "ingredients":
        unstopped = lines[0]._replace(text=lines[0].text[:-1])
        lines[0] = unstopped if unstopped.is_title_case else lines[0]
    if len(lines) < 2 or not lines[0].may_be_title or _is_story(lines[0]):
        return _title_below_story(lines)
    for index, (line, below) in enumerate(pairwise(lines[:3])):
        if (
            line.level
            and not line.opens
            and not (below.level > line.level and _has_parts(lines[index + 1 :]))
        ):
            return (line.text, lines[index + 1 :]) if not heading_in(line.text) else (None, lines)
        if not line.level:
            break
    if not _is_title(lines[0], lines[1], lines[2:]):
        return None, lines
    return lines[0].text.removesuffix(":"), lines[1:]


def _is_title(first: Line, second: Line, further: Sequence[Line]) -> bool:
    """Whether an unmarked first line names the dish, and is not its first ingredient or step."""
    if heading_in(first.text) and first.text.lower().startswith("for "):
        return False
    stands_apart = second.gap or second.opens or second.is_listed or heading_in(second.text)
    if first.is_measured and first.text[0].isalpha():  # "Pound Cake"
        return first.is_title_case or bool(second.opens)
    if first.is_measured:  # "3 Bean Chili", but not "2 Eggs"
        is_name = first.is_title_case and not cues.names_measure(first.text)
        return bool(second.opens or (stands_apart and is_name and not second.is_sentence))
    if first.is_sentence:  # "Roast chicken", but not "Roast the chicken"
        return not second.is_sentence or first.is_title_case
    return bool(
        stands_apart
        or second.is_measured
        or second.is_sentence
        or first.text[0].isupper() > second.text[0].isupper()
        or (first.is_title_case and any(line.is_measured for line in further[:3]))
        or any(line.opens == "ingredients" for line in further)
    )


def _is_story(line: Line) -> bool:
    text = line.text
    is_remark = text.endswith(("!", ":")) and text.count(" ") > 3 and not line.is_title_case
    return is_remark and not (line.opens or cues.gives_command(text) or text.startswith("For "))


def _title_below_story(lines: list[Line]) -> tuple[str | None, list[Line]]:
    """As in a mail: some sentences, a name on its own, and the ingredients."""
    for index, (line, below) in enumerate(pairwise(lines[:MAX_LEAD_IN])):
        if _is_story(line) or (line.is_sentence and not cues.opens_with_command(line.text)):
            continue
        is_name = line.may_be_title and not line.is_measured and not heading_in(line.text)
        if index and is_name and line.gap and (below.opens or below.gap or line.is_title_case):
            return line.text, lines[index + 1 :]
        break
    return None, lines[1:] if lines and _is_story(lines[0]) else lines


def _has_parts(lines: Sequence[Line]) -> bool:
    """Whether the first line is a heading with the recipe's own parts below it, as a title has."""
    first = lines[0]
    labels = [line for line in lines if line.opens == "ingredients"]
    return not first.opens and len(labels) == 1 and labels[0].level > first.level
