"""A plain exhaustive search, straight from the rules. It shares no code with the solver."""

from fractions import Fraction
from functools import cache
from hashlib import blake2b
from itertools import combinations, permutations, product

LIMIT = 10**18
PRIME = 2**61 - 1


def step(op, a, b, whole=False):
    """`a op b`, or None where the rules refuse it."""
    if op == "+":
        value = a + b
    elif op == "-":
        value = a - b
    elif op == "*":
        value = a * b
    elif op == "/":
        value = a / b if b else None
    else:
        value = power(a, b)
    if value is None or abs(value.numerator) > LIMIT or value.denominator > LIMIT:
        return None
    return None if whole and (value <= 0 or value.denominator > 1) else value


def power(base, exponent):
    if base == 0:
        return base if exponent > 0 else None
    if base == 1:
        return base
    if exponent.denominator > 1:
        if base < 0 or exponent.denominator > 64:
            return None
        top, bottom = (root(part, exponent.denominator) for part in base.as_integer_ratio())
        if top is None or bottom is None:
            return None
        base = Fraction(top, bottom)
    return base**exponent.numerator if base == -1 or abs(exponent.numerator) <= 64 else None


def root(number, degree):
    guess = int(number ** (1 / degree))
    return next((near for near in (guess, guess + 1) if near**degree == number), None)


def parts(dice):
    """Each way to deal the dice to a left side and a right side."""
    for size in range(1, len(dice)):
        for left in dict.fromkeys(combinations(dice, size)):
            right = list(dice)
            for face in left:
                right.remove(face)
            yield left, tuple(right)


def handfuls(dice, use):
    sizes = [len(dice)] if use == "all" else range(1 if use == "any" else 2, len(dice) + 1)
    return {group for size in sizes for group in combinations(sorted(dice), size)}


@cache
def made_by(dice, ops, whole=False):
    if len(dice) == 1:
        return {Fraction(dice[0])}
    return {
        step(op, a, b, whole)
        for left, right in parts(dice)
        for op in ops
        if op not in "+*" or left <= right
        for a, b in product(made_by(left, ops, whole), made_by(right, ops, whole))
    } - {None}


def values(dice, ops="+-*/^", use="all", whole=False):
    return set().union(*(made_by(group, ops, whole) for group in handfuls(dice, use)))


@cache
def trees(dice, ops, whole=False):
    """Every legal equation as (value, tree). A tree is a face, or (op, left, right)."""
    if len(dice) == 1:
        return [(Fraction(dice[0]), dice[0])]
    return [
        (value, (op, one, other))
        for left, right in parts(dice)
        for op in ops
        for (a, one), (b, other) in product(trees(left, ops, whole), trees(right, ops, whole))
        if (value := step(op, a, b, whole)) is not None
    ]


def equations(dice, ops="+-*/^", use="all", whole=False):
    return [equation for group in handfuls(dice, use) for equation in trees(group, ops, whole)]


def text(tree):
    return str(tree) if isinstance(tree, int) else f"({text(tree[1])}{tree[0]}{text(tree[2])})"


def faces(tree):
    return [tree] if isinstance(tree, int) else faces(tree[1]) + faces(tree[2])


def fingerprint(tree):
    """Tell ways apart by algebra instead of by form.

    Give each die an unrelated number, and let a power scramble its two sides. Then just those
    equations agree that are one way, once equal dice have been allowed to change places.
    """
    dice = faces(tree)
    labelled = [(face, dice[:place].count(face)) for place, face in enumerate(dice)]
    return min(
        _scrambled(tree, iter(order))
        for order in permutations(labelled)
        if [face for face, _ in order] == dice
    )


def _scrambled(tree, labels):
    if isinstance(tree, int):
        return _hash(next(labels))
    op, a, b = tree[0], _scrambled(tree[1], labels), _scrambled(tree[2], labels)
    if op == "^":
        return _hash((a, b))
    if op == "/":
        return a * pow(b, -1, PRIME) % PRIME
    return {"+": a + b, "-": a - b, "*": a * b}[op] % PRIME


def _hash(thing):
    return int.from_bytes(blake2b(repr(thing).encode(), digest_size=7).digest())


FREE_POWERS = {Fraction(top, bottom) for bottom in (1, 2, 3) for top in range(6 * bottom + 1)}


def carried(face):
    """What one die can stand for, with free powers."""
    return {step("^", Fraction(face), exponent) for exponent in FREE_POWERS} - {None}


@cache
def made_freely(dice, ops="+-*/", whole=False):
    """As `made_by`, with free powers."""
    if len(dice) == 1:
        return carried(dice[0])
    made = {
        step(op, a, b)
        for left, right in parts(dice)
        for op in ops
        if op not in "+*" or left <= right
        for a, b in product(made_freely(left, ops, whole), made_freely(right, ops, whole))
    } - {None}
    return {value for value in made if not whole or (value > 0 and value.denominator == 1)}
