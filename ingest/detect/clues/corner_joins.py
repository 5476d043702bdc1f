"""Cages that go on through a corner, and so are outlined in several pieces of which only one has the sum."""

from collections.abc import Mapping

from puzzle_model.grid import Cell, diagonal

Cages = list[frozenset[Cell]]


def joined_at_corners(pieces: Cages, sums: Mapping[Cell, int]) -> Cages:
    """Each piece without a sum joins a cage that it touches there: of several, the one with most left to hold."""
    cages = {cell: piece for piece in pieces for cell in piece & sums.keys()}
    loose = [piece for piece in pieces if not piece & sums.keys()]

    def hosts(piece: frozenset[Cell]) -> list[Cell]:
        around = {other for cell in piece for other in diagonal(cell)}
        return [start for start, cage in cages.items() if cage & around and start < min(piece)]

    while next_to_one := [piece for piece in loose if hosts(piece)]:
        piece = min(next_to_one, key=lambda piece: len(hosts(piece)))
        cages[max(hosts(piece), key=lambda start: sums[start] / len(cages[start]))] |= piece
        loose.remove(piece)
    return sorted([*cages.values(), *loose], key=min)


def are_in_pieces(pieces: Cages, sums: Mapping[Cell, int], highest: int) -> bool:
    """Whether the grid shows it: a sum is more than its piece can hold, or a lone cell is outlined for nothing."""
    joined = joined_at_corners(pieces, sums)

    def is_senseless(piece: frozenset[Cell]) -> bool:
        most = sum(range(highest, highest - len(piece), -1))
        return any(sums[cell] > most for cell in piece & sums.keys()) or (len(piece) == 1 and not piece & sums.keys())

    return any(map(is_senseless, pieces)) and not any(map(is_senseless, joined))
