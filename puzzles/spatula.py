"""Sort pancakes by flipping the top few. A flip costs one for each pancake that it lifts."""

Stack = tuple[int, ...]


def start() -> Stack:
    return (3, 6, 1, 5, 2, 4)


def is_goal(s: Stack) -> bool:
    return list(s) == sorted(s)


def moves(s: Stack) -> dict[int, Stack]:
    return {n: s[:n][::-1] + s[n:] for n in range(2, len(s) + 1)}


def cost(s: Stack, key: int, next: Stack) -> int:
    return key
