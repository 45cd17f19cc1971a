"""The types of the arrays that a recording is read into."""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
Arrays = dict[str, Any]
