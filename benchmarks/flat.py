"""The plain way to solve a 4×4 board: spell out every path of three to seven dice.

It shares nothing with the engine, so it serves the tests as an oracle too.
"""

from collections.abc import Container, Sequence
from functools import cache


@cache
def all_paths() -> list[tuple[int, ...]]:
    def touch(a: int, b: int) -> bool:
        return abs(a // 4 - b // 4) <= 1 and abs(a % 4 - b % 4) <= 1

    near = [[b for b in range(16) if touch(a, b)] for a in range(16)]
    paths: list[tuple[int, ...]] = []
    layer: list[tuple[int, ...]] = [(cell,) for cell in range(16)]
    for dice in range(2, 8):
        layer = [(*path, cell) for path in layer for cell in near[path[-1]] if cell not in path]
        if dice >= 3:
            paths += layer
    return paths


def flat_enumeration(faces: Sequence[str], words: Container[str]) -> set[str]:
    spellings = ("".join([faces[cell] for cell in path]) for path in all_paths())
    return {spelling for spelling in spellings if spelling in words}
