"""Choosing pairs at the least cost, with networkx's blossom algorithm."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import combinations

from dicemath.maths.codes import Luck

BYE = -1
# The algorithm's time grows as the cube of its players. Those far apart in the order are poor
# partners anyway, so they are matched in blocks, which grow only if that makes anyone meet twice.
BLOCK = 20
_CEILING = 10**12

Pair = tuple[int, int]
Cost = Callable[[int, int], int]


def by_strength(
    strengths: Mapping[int, int], met: Collection[frozenset[int]], seed: str
) -> list[Pair]:
    """Each with one of about their strength, and equals by lot. The order shows no strengths."""
    luck, games = Luck(seed, "pairs"), Counter(player for pair in met for player in pair)
    drawn = luck.shuffled(list(strengths))
    odd = sorted(drawn, key=games.__getitem__)[-1:]  # one who has had the most partners

    def gap(a: int, b: int) -> int:
        return 0 if b == BYE else (strengths[a] - strengths[b]) ** 2

    pairs = pair_off(sorted(drawn, key=strengths.__getitem__), gap, met, odd)
    return luck.shuffled([(a, b) if b == BYE else luck.pick([(a, b), (b, a)]) for a, b in pairs])


def pair_off(
    order: Sequence[int],
    cost: Cost,
    met: Collection[frozenset[int]],
    may_sit_out: Collection[int],
) -> list[Pair]:
    """Everyone once, with as few second meetings as can be. An odd one is paired with BYE.

    `cost(player, BYE)` is that of their sitting out.
    """

    def again(a: int, b: int) -> bool:
        return frozenset((a, b)) in met

    def weighted(a: int, b: int) -> int | None:
        if b == BYE:
            return cost(a, b) if a in may_sit_out else None
        return cost(a, b) + again(a, b) * _CEILING // 1000

    nodes = list(order)
    if len(nodes) % 2:
        nodes.insert(max(nodes.index(player) for player in may_sit_out) + 1, BYE)
    size = BLOCK
    while True:
        blocks = (nodes[start : start + size] for start in range(0, len(nodes), size))
        pairs = [pair for block in blocks for pair in most_pairs(block, weighted)]
        whole = 2 * len(pairs) == len(nodes) and not any(again(*pair) for pair in pairs)
        if whole or size >= len(nodes):
            return pairs
        size *= 2


def most_pairs(nodes: Sequence[int], cost: Callable[[int, int], int | None]) -> list[Pair]:
    """As many as can be made, at the least cost, in the order of `nodes`. None forbids a pair."""
    import networkx  # here, since it is slow to load

    graph: networkx.Graph[int] = networkx.Graph()
    for a, b in combinations(sorted(nodes, key=lambda node: node == BYE), 2):
        if (price := cost(a, b)) is not None:
            graph.add_edge(a, b, weight=_CEILING - price)
    place = {node: len(nodes) if node == BYE else at for at, node in enumerate(nodes)}
    found = networkx.max_weight_matching(graph, maxcardinality=True)
    pairs = ((a, b) if place[a] < place[b] else (b, a) for a, b in found)
    return sorted(pairs, key=lambda pair: place[pair[0]])
