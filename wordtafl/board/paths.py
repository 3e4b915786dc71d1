"""The moves on a grid, and the precomputed paths over the 4×4 one."""

from collections.abc import Iterator
from functools import cache

Cell = int
Path = tuple[Cell, ...]
Steps = tuple[tuple[Cell, "Steps | None"], ...]
"""Each cell that a path may enter next, with the steps from there. `None` where the tree ends."""

TREE_SIDE = 4
TREE_DEPTH = 7


@cache
def neighbours(side: int) -> tuple[tuple[Cell, ...], ...]:
    """For each cell, those that touch it by an edge or a corner."""
    places = [divmod(cell, side) for cell in range(side * side)]
    return tuple(
        tuple(cell for cell, (r, c) in enumerate(places) if max(abs(r - row), abs(c - col)) == 1)
        for row, col in places
    )


@cache
def path_tree(side: int) -> Steps:
    """Every path of up to seven dice as a prefix tree, sharing subtrees by (cell, cells used).

    The trees of larger grids would take too long to build, so theirs end after one die.
    """
    depth = TREE_DEPTH if side == TREE_SIDE else 1
    around = neighbours(side)

    @cache
    def enter(cell: Cell, used: int) -> tuple[Cell, Steps | None]:
        if used.bit_count() == depth:
            return cell, None
        return cell, tuple([enter(n, used | 1 << n) for n in around[cell] if not used >> n & 1])

    return tuple(enter(cell, 1 << cell) for cell in range(side * side))


def paths_of(steps: Steps | None, start: Path = ()) -> Iterator[Path]:
    """The paths that a tree holds, each before its extensions."""
    for cell, onward in steps or ():
        yield (*start, cell)
        yield from paths_of(onward, (*start, cell))
