"""Warnings that belong on the page being made, such as that a food to avoid is misspelt."""

import logging

from flask import g, has_request_context


class _ToRequest(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        if has_request_context():
            g.setdefault("warnings", []).append(record.getMessage())


_HANDLER = _ToRequest(logging.WARNING)


def collect_warnings() -> None:
    """From now on, what is logged during a request is also kept in its `g.warnings`."""
    logging.getLogger("cookgraph").addHandler(_HANDLER)
