"""A plan as a page to keep open in the kitchen, or to print: the chart, then steps to tick off."""

from html import escape

from cookgraph.planning import wording
from cookgraph.planning.gantt import colour, gantt
from cookgraph.planning.schedule import Plan

_STYLE = """
body { font: 16px/1.45 system-ui, sans-serif; color: #222; margin: 0 auto; max-width: 1160px }
figure { margin: 0; overflow-x: auto }
svg { width: 100%; min-width: 800px; height: auto }
main { padding: 8px 20px 32px }
table { border-collapse: collapse; width: 100% }
th, td { text-align: left; vertical-align: top; padding: 6px 12px 6px 0 }
td { border-top: 1px solid #ddd }
td:nth-child(-n+3) { white-space: nowrap; font-variant-numeric: tabular-nums }
small { display: block; font-weight: 600 }
tr { break-inside: avoid }
tr:has(:checked) { opacity: .45 }
.critical { font-weight: 600 }
"""


def page(plan: Plan) -> str:
    """A whole HTML document, with no script."""
    rows = "\n".join(_row(plan, line) for line in wording.lines(plan))
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(wording.heading(plan))}</title>
<style>{_STYLE}</style>
<figure>{gantt(plan)}</figure>
<main>
<table>
<tr><th>Start</th><th>Takes</th><th>Who</th><th>What</th></tr>
{rows}
<tr><td>{wording.finish(plan)}</td><td></td><td></td><td>Ready</td></tr>
</table>
<p>{escape(wording.critical_path(plan))}</p>
</main>
</html>"""


def _row(plan: Plan, line: wording.Line) -> str:
    dish = escape(wording.title(plan, line.recipe))
    label = f'<small style="color: {colour(plan, line.recipe)}">{dish}</small>'
    cells = (
        f'<label><input type="checkbox"> {wording.moment(plan, line.start)}</label>',
        line.takes,
        wording.who(plan, line),
        label * (len(plan.titles) > 1) + escape(line.text),
    )
    opening = '<tr class="critical">' if line.critical else "<tr>"
    return opening + "".join(f"<td>{cell}</td>" for cell in cells) + "</tr>"
