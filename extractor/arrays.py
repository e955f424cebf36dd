"""The form in which each part of a model is stored: named NumPy arrays."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

Arrays = Mapping[str, NDArray[Any]]


def pack(strings: Iterable[str]) -> NDArray[np.uint8]:
    """Strings without line breaks as one array of bytes, which loads far faster than `str_`."""
    return np.frombuffer("".join(f"{string}\n" for string in strings).encode(), np.uint8)


def unpack(packed: NDArray[np.uint8]) -> list[str]:
    """The strings given to `pack`."""
    return packed.tobytes().decode().split("\n")[:-1]


def pack_table(name: str, table: Mapping[str, float]) -> dict[str, NDArray[Any]]:
    """Numbers by key, as two arrays."""
    keys = sorted(table)
    values = np.array([table[key] for key in keys], np.float32)
    return {f"{name}_keys": pack(keys), f"{name}_values": values}


def unpack_table(name: str, arrays: Arrays) -> dict[str, float]:
    """The table given to `pack_table`."""
    return dict(zip(unpack(arrays[f"{name}_keys"]), arrays[f"{name}_values"].tolist(), strict=True))


def pack_tables(tables: Mapping[str, Mapping[str, float]]) -> Arrays:
    """Several tables, by name."""
    return {k: v for name, table in tables.items() for k, v in pack_table(name, table).items()}


def unpack_tables(arrays: Arrays) -> dict[str, dict[str, float]]:
    """The tables given to `pack_tables`."""
    names = (key.removesuffix("_keys") for key in arrays if key.endswith("_keys"))
    return {name: unpack_table(name, arrays) for name in names}
