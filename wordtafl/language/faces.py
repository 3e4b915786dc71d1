"""What a die shows."""

Face = str
"""One folded letter, or a few."""

BLOCKED: Face = "."
