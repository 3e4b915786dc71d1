"""Lexicons, the engine, the pages and Pyodide, gathered into a static site."""

from collections.abc import Callable

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""

Note = Callable[[str], None]
"""Tells the user what the build is doing."""
