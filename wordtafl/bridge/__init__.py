"""The messages that pages send to the engine.

A module here is a topic, and each of its functions marked `@message` answers the message of its
name, as `words.solve`. A function hands its arguments on and holds no rule. Its annotations say how
the JSON is read and written, and `python -m tools.declarations` types the pages' `ask` from them.
"""

from wordtafl.bridge.desk import Desk

__all__ = ["Desk"]
