"""Finding the keys that a board spells, by walking paths and prefixes in step."""

from collections.abc import Iterator

from wordtafl.board.board import Board
from wordtafl.board.paths import Path, Steps, neighbours, path_tree
from wordtafl.language.faces import BLOCKED
from wordtafl.lexicon.prefixes import Prefix

_TRACE_STEPS = 2000


def find_keys(board: Board, root: Prefix) -> dict[str, Path]:
    """Every key on the board, with the first of its paths in reading order."""
    faces, around = board.faces, neighbours(board.side)
    found: dict[str, Path] = {}

    def walk(steps: Steps, prefix: Prefix, path: Path) -> None:
        for cell, onward in steps:
            longer = prefix[faces[cell]]
            if longer is not None:
                here = (*path, cell)
                if longer.is_key and longer.text not in found:
                    found[longer.text] = here
                if onward is None:
                    onward = tuple([(n, None) for n in around[cell] if n not in here])
                walk(onward, longer, here)

    walk(path_tree(board.side), root, ())
    return found


def all_paths(board: Board, letters: str, start: Path = ()) -> Iterator[Path]:
    """Every path that spells these letters after `start`, in reading order."""
    if not letters:
        yield start
        return
    for cell in neighbours(board.side)[start[-1]] if start else range(len(board.faces)):
        face = board.faces[cell]
        if letters.startswith(face) and face != BLOCKED and cell not in start:
            yield from all_paths(board, letters[len(face) :], (*start, cell))


def trace(board: Board, letters: str, *, whole_faces: bool = True) -> Path | None:
    """A path that spells these letters, word or not, or that ends on a face which they begin.

    The search is bounded, since on a board of equal faces it would take for ever to fail. Real
    boards need a few dozen steps.
    """
    faces, around = board.faces, neighbours(board.side)
    pending: list[tuple[Path, str]] = [((), letters)]
    for _ in range(_TRACE_STEPS):
        if not pending:
            break
        path, rest = pending.pop()
        if not rest:
            return path or None
        for cell in reversed(around[path[-1]] if path else range(len(faces))):
            face = faces[cell]
            fits = rest.startswith(face) or (not whole_faces and face.startswith(rest))
            if fits and face != BLOCKED and cell not in path:
                pending.append(((*path, cell), rest[len(face) :]))
    return None
