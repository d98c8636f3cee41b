"""Walk from @ to $ in keys.txt. A capital letter is a door, and its small letter is the key."""

import os

with open(os.path.join(os.path.dirname(__file__), "keys.txt"), encoding="utf-8-sig") as file:
    GRID = file.read().split()
STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}

# The row, the column, and the keys that are held.
State = tuple[int, int, frozenset[str]]


def start() -> State:
    return next((r, row.index("@"), frozenset[str]()) for r, row in enumerate(GRID) if "@" in row)


def is_goal(s: State) -> bool:
    return GRID[s[0]][s[1]] == "$"


def moves(s: State) -> dict[str, State]:
    row, column, keys = s
    found = {}
    for name, (down, right) in STEPS.items():
        r, c = row + down, column + right
        cell = GRID[r][c]
        if cell != "#" and (not cell.isupper() or cell.lower() in keys):
            found[name] = (r, c, keys | {cell} if cell.islower() else keys)
    return found
