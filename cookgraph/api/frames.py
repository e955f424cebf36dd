"""Values from pandas as plain Python, without importing it."""

from collections.abc import Mapping
from typing import Any

from cookgraph.records.recipe import Recipe


def row_as_dict(value: Any) -> Any:
    """A DataFrame's row as a dict, since iterating gives only its cells. All else is unchanged."""
    if getattr(value, "ndim", None) != 1 or not hasattr(value, "to_dict"):
        return value
    cells = value.to_dict()
    is_column = any(
        not isinstance(key, str) or isinstance(cell, Recipe) for key, cell in cells.items()
    )
    return value if is_column else cells


def plain_fields(record: Mapping[Any, Any]) -> dict[str, Any]:
    """Python's own values for NumPy's, in which pandas holds numbers and Parquet's lists."""
    return {str(k): v.tolist() if hasattr(v, "tolist") else v for k, v in record.items()}
