"""What the seeded commands leave in `lexicons/*/tables/`: the tuned dice and the study."""

import json
from collections import Counter
from itertools import chain
from pathlib import Path
from typing import Any

from site_builder.dice.graphotactics import FACES_PER_DIE, Letters, share_faces
from site_builder.files.resources import CHECKOUT, LEXICONS
from wordtafl.errors import InputError


def tuned_path(code: str, number: int) -> Path:
    return LEXICONS / code / "tables" / f"tuned-dice-{number}.txt"


def study_path(code: str) -> Path:
    return LEXICONS / code / "tables" / "dice-study.json"


def tuned_dice(code: str, letters: Letters, number: int) -> list[list[str]] | None:
    """The tuned set, as long as it has the very faces that the frequencies call for."""
    path = tuned_path(code, number)
    lines = path.read_text(encoding="utf-8").splitlines() if path.is_file() else []
    dice = [line.split() for line in lines]
    sound = all(len(die) == FACES_PER_DIE for die in dice)
    shares = share_faces(letters, number * FACES_PER_DIE)
    return dice if sound and Counter(chain(*dice)) == Counter(shares) else None


def load_study(code: str) -> dict[str, Any] | None:
    path = study_path(code)
    return dict(json.loads(path.read_text(encoding="utf-8"))) if path.is_file() else None


def require_checkout() -> None:
    if CHECKOUT is None:
        raise InputError("--save writes to lexicons/, so it works only in a checkout.")
