"""Editing a copy of the project, and running commands in it."""

import os
import subprocess


def rewrite(path, old, new, count=1):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, count), encoding="utf-8")


def run_at(root, *command, **variables):
    """The copy's own modules come before those that are installed."""
    environment = {**os.environ, "PYTHONPATH": str(root), **variables}
    return subprocess.run(command, cwd=root, env=environment, capture_output=True, encoding="utf-8")
