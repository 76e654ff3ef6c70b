"""Share words out among the rows at the least cost. Words of the same costs go together, so size is no matter."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from heapq import heappop, heappush
from math import inf

Costs = tuple[float, ...]
"""Of putting one word in each place; `inf` where it may not go."""


def assign(counts: Mapping[Costs, int], room: Sequence[int]) -> dict[Costs, list[int]]:
    """How many of each kind go to each place. There must be a way to place them all."""
    shares = {costs: [0] * len(room) for costs in counts}
    left = list(room)
    moves = _Moves(shares, len(room))
    for costs in sorted(counts):
        waiting = counts[costs]
        while waiting:
            first, chain, last = _cheapest_way(costs, moves, left)
            amount = min(waiting, left[last], *(shares[moved][source] for moved, source, _ in chain))
            moves.add(costs, first, amount)
            for moved, source, target in chain:
                shares[moved][source] -= amount
                moves.add(moved, target, amount)
            left[last] -= amount
            waiting -= amount
    return shares


class _Moves:
    """For each two places, the words that it costs least to move from the one to the other."""

    def __init__(self, shares: dict[Costs, list[int]], places: int) -> None:
        self._shares = shares
        self._heaps: list[list[list[tuple[float, Costs]]]] = [[[] for _ in range(places)] for _ in range(places)]

    def add(self, costs: Costs, place: int, amount: int) -> None:
        if not self._shares[costs][place]:
            for target, heap in enumerate(self._heaps[place]):
                if target != place and costs[target] < inf:
                    heappush(heap, (costs[target] - costs[place], costs))
        self._shares[costs][place] += amount

    def cheapest_from(self, place: int) -> Iterator[tuple[int, float, Costs]]:
        for target, heap in enumerate(self._heaps[place]):
            while heap and not self._shares[heap[0][1]][place]:
                heappop(heap)
            if heap:
                yield target, *heap[0]


def _cheapest_way(costs: Costs, moves: _Moves, left: list[int]) -> tuple[int, list[tuple[Costs, int, int]], int]:
    """The place that a word takes, the moves that make room for it there, and the place that this fills."""
    totals = list(costs)
    ways: list[list[tuple[Costs, int, int]]] = [[] for _ in costs]
    waiting = deque(place for place, cost in enumerate(costs) if cost < inf and not left[place])
    while waiting:
        source = waiting.popleft()
        for target, extra, moved in moves.cheapest_from(source):
            if totals[source] + extra < totals[target]:
                totals[target], ways[target] = totals[source] + extra, [*ways[source], (moved, source, target)]
                if not left[target]:
                    waiting.append(target)
    last = min((place for place, room in enumerate(left) if room), key=totals.__getitem__)
    if totals[last] == inf:
        raise ValueError("the words cannot all be placed")
    return ways[last][0][1] if ways[last] else last, ways[last], last
