"""Ratings by Mark Glickman's Glicko-2 method, with each game as a rating period of its own."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import exp, log, pi, sqrt

_SCALE, _MIDDLE = 173.7178, 1500
_TAU = 0.5  # how fast volatility may change
_CLOSE_ENOUGH = 1e-6


@dataclass(frozen=True)
class Rating:
    rating: float = _MIDDLE
    deviation: float = 350
    volatility: float = 0.06
    games: int = 0


def rate_all(
    games: Iterable[tuple[Hashable, Hashable, float]],
    before: Mapping[Hashable, Rating] | None = None,
) -> Mapping[Hashable, Rating]:
    """From two players and the first one's score (1, ½ or 0) for each game, oldest first."""
    ratings = dict(before or {})
    for first, second, score in games:
        one, other = ratings.get(first, Rating()), ratings.get(second, Rating())
        ratings[first] = rated(one, [(other, score)])
        ratings[second] = rated(other, [(one, 1 - score)])
    return ratings


def rated(player: Rating, games: Sequence[tuple[Rating, float]]) -> Rating:
    """After one period's games, each an opponent and a score. The names are the method's own."""
    mu, phi = (player.rating - _MIDDLE) / _SCALE, player.deviation / _SCALE
    information = surprise = 0.0
    for opponent, score in games:
        g = 1 / sqrt(1 + 3 * (opponent.deviation / _SCALE / pi) ** 2)
        expected = 1 / (1 + exp(-g * (mu - (opponent.rating - _MIDDLE) / _SCALE)))
        information += g * g * expected * (1 - expected)
        surprise += g * (score - expected)
    sigma = _volatility(player.volatility, phi, 1 / information, surprise / information)
    phi = 1 / sqrt(1 / (phi**2 + sigma**2) + information)
    mu += phi**2 * surprise
    return Rating(_MIDDLE + _SCALE * mu, _SCALE * phi, sigma, player.games + len(games))


def _volatility(sigma: float, phi: float, v: float, delta: float) -> float:
    """The root of the method's equation, by bisection: it falls from left to right."""
    a = log(sigma**2)

    def f(x: float) -> float:
        spread = phi**2 + v + exp(x)
        return exp(x) * (delta**2 - spread) / (2 * spread**2) - (x - a) / _TAU**2

    low, high = a - 10 * _TAU, a + 10 * _TAU
    while high - low > _CLOSE_ENOUGH:
        middle = (low + high) / 2
        low, high = (middle, high) if f(middle) > 0 else (low, middle)
    return exp(low / 2)
