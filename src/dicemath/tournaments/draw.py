"""Drawing a knockout's bracket. Each place in it says where its player will come from."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from dicemath.tournaments.model import Bracket, Source, Tie


def drawn(
    seeds: Sequence[Source], played: Sequence[Tie] = (), in_plate: Sequence[Source] = ()
) -> Bracket:
    """The strongest seed first. All byes are in its first round, which follows any `played`."""
    ties, round = list(played), max((tie.round for tie in played), default=0)
    since = round
    places = [seeds[seed] if seed < len(seeds) else None for seed in _seed_order(len(seeds))]
    while len(places) > 1:
        round += 1
        pairs = [tuple(filter(None, two)) for two in zip(places[::2], places[1::2], strict=True)]
        # Byes are numbered last and the weakest first, which is the order that latecomers take.
        byes = [(seed,) for seed in reversed(seeds) if (seed,) in pairs]
        tables = [pair for pair in pairs if pair[1:]] + byes
        new = [Tie(round, tables.index(pair) + 1, pair) for pair in pairs]
        ties += new
        places = [tie.winner for tie in new]
    losers = [tie.loser for tie in ties[len(played) : -1] if tie.sources[1:]]
    return _with_plate(ties, places[0], [*in_plate, *losers], since)


def with_latecomer(bracket: Bracket, entrant: int, round: int) -> Bracket:
    """In place of a bye during round 1, and otherwise in the plate, until its final has begun."""
    late, ties = Source.of(entrant), list(bracket.ties)
    byes = [tie for tie in ties if tie.round == round == 1 and not tie.sources[1:]]
    if byes:
        bye = min(byes, key=lambda tie: tie.table)
        ties[ties.index(bye)] = replace(bye, sources=(*bye.sources, late))
        late = bye.loser
    elif round >= max(tie.round for tie in ties):
        return bracket
    to_come = [tie for tie in ties if tie.plate and tie.round > round]
    kept = [tie for tie in ties if tie not in to_come]
    feeding = (source for tie in to_come for source in tie.sources)
    waiting = [source for source in feeding if source not in {tie.winner for tie in to_come}]
    if not to_come and bracket.plate:
        waiting = [bracket.plate]
    return _with_plate(kept, bracket.cup, [*waiting, late], round)


def _with_plate(
    ties: Sequence[Tie], cup: Source | None, waiting: Sequence[Source], after: int
) -> Bracket:
    """Each joins the plate in the round after they go out."""
    ties, waiting = list(ties), list(waiting)
    for round in count(after + 1):
        if len(waiting) < 2:
            break
        ready = [source for source in waiting if source.round < round]
        if len(ready) < 2:
            continue
        first = 1 + max((tie.table for tie in ties if tie.round == round), default=0)
        new = [Tie(round, n, pair, plate=True) for n, pair in enumerate(_crossed(ready), first)]
        ties += new
        # One who had a bye goes first, so as not to have the next one too.
        through = sorted(new, key=lambda tie: len(tie.sources))
        waiting = [*(tie.winner for tie in through), *(s for s in waiting if s not in ready)]
    return Bracket(tuple(ties), cup, next(iter(waiting), None))


def _crossed(ready: Sequence[Source]) -> list[tuple[Source, ...]]:
    """Those who have just gone out meet the far half of the plate, whom they have not played."""
    old = [source for source in ready if source.kind == "winner"]
    new = [source for source in reversed(ready) if source.kind != "winner"]
    pairs: list[tuple[Source, ...]] = list(zip(old, new, strict=False))
    rest = old[len(pairs) :] + new[len(pairs) :][::-1]
    return pairs + [tuple(rest[at : at + 2]) for at in range(0, len(rest), 2)]


def _seed_order(players: int) -> list[int]:
    """From top to bottom, so that the strongest meet last. A seed that nobody has is a bye."""
    order = [0]
    while len(order) < players:
        order = [seed for top in order for seed in (top, 2 * len(order) - 1 - top)]
    return order if players else []
