"""Guns by Kuhn's algorithm, with the marks shared by all searches of a round."""
import sys


def most_guns(rows):
    def targets(y, x):
        for dy, dx in (-1, -1), (-1, 1), (1, -1), (1, 1):
            if (y + 2 * dy, x + 2 * dx) in cells and rows[y + dy][x + dx] != "P":
                yield y + 2 * dy, x + 2 * dx

    def augment(cell):
        for other in sorted(edges[cell], key=mate.__contains__):
            if other not in seen:
                seen.add(other)
                if other not in mate or augment(mate[other]):
                    mate[other] = cell
                    return True
        return False

    def places(letter):
        return [(y, x) for y, row in enumerate(rows) for x, it in enumerate(row) if it == letter]

    cells = set(places("F"))
    cells -= {cell for gun in places("G") for cell in targets(*gun)}
    edges = {cell: list(targets(*cell)) for cell in sorted(cells) if cell[1] % 4 < 2}
    mate, free, before = {}, list(edges), -1
    while before < len(mate):
        before, seen = len(mate), set()
        free = [cell for cell in free if not augment(cell)]
    usable, pairs = len(cells), len(mate)
    return usable - pairs


def main():
    sys.setrecursionlimit(10**6)
    words = iter(sys.stdin.read().split())
    while height := int(next(words)):
        next(words)
        print(most_guns([next(words) for _ in range(height)]))
