"""Results go to standard output, progress to standard error."""

import json
import sys
from collections.abc import Collection, Iterable
from typing import TypeVar

from rich import progress
from rich.console import Console

T = TypeVar("T")


def track(items: Collection[T], description: str, /) -> Iterable[T]:
    """Yield the items under a progress bar."""
    return progress.track(items, description, total=len(items), console=Console(stderr=True))


def note(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def print_json(data: object) -> None:
    print(json.dumps(data, ensure_ascii=False))
