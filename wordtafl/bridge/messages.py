"""The register of messages."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import Any, TypeVar, get_type_hints

from wordtafl.bridge.wire import from_json, to_json

_Function = TypeVar("_Function", bound=Callable[..., object])


@dataclass(frozen=True)
class Message:
    function: Callable[..., object]

    @cached_property
    def arguments(self) -> dict[str, Any]:
        """The type of each argument that a page gives, which is all but the desk."""
        _desk, *given, _answer = get_type_hints(self.function).items()
        return dict(given)

    @cached_property
    def result(self) -> Any:
        return get_type_hints(self.function)["return"]

    def answer(self, desk: object, given: dict[str, object]) -> object:
        arguments = {name: from_json(value, self.arguments[name]) for name, value in given.items()}
        return to_json(self.function(desk, **arguments), self.result)


MESSAGES: dict[str, Message] = {}
"""Those of the topics imported so far."""


def message(function: _Function) -> _Function:
    """Let pages call a function, as `topic.function`."""
    topic = function.__module__.rpartition(".")[2]
    MESSAGES[f"{topic}.{function.__name__}"] = Message(function)
    return function


def message_named(name: str) -> Message:
    """A topic is imported on first use, so a page pays only for what it calls."""
    if name not in MESSAGES:
        import_module(f"{__package__}.{name.partition('.')[0]}")
    return MESSAGES[name]
