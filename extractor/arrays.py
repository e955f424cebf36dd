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
