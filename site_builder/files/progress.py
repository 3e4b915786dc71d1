"""Showing how far a long job has come."""

from collections.abc import Collection, Iterable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Track(Protocol):
    """Shows progress over the items that it yields."""

    def __call__(self, items: Collection[T], description: str, /) -> Iterable[T]: ...


def untracked(items: Collection[T], _description: str, /) -> Iterable[T]:
    """A `Track` that shows nothing."""
    return items
