"""Why a stated value is wrong.

Each known slip rewrites the equation into the one that the player would have worked out instead.
A slip is claimed only when that other equation makes exactly the stated value.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import accumulate

from dicemath.coach.tutor.habits import HABITS
from dicemath.games.curriculum.facts import FACTS, Fact, fact_in
from dicemath.games.practice import phrases
from dicemath.games.practice.events import SlipKind
from dicemath.maths.equation import Equation, Step, value_of
from dicemath.maths.expression import (
    BINDING,
    Expression,
    Number,
    Operation,
    is_free_fraction,
    numbers,
    operations,
)
from dicemath.maths.keyboard import fold
from dicemath.maths.referee import at_fault
from dicemath.maths.show import raised, show_number
from dicemath.words import DiceMathError, Message, msg

_LONGEST_PRODUCT = 6
# Some who work left to right still do the powers first.
_LEFT_TO_RIGHT = ({**dict.fromkeys(BINDING, 1), "^": 2}, dict.fromkeys(BINDING, 1))
# BIDMAS and PEMDAS, taken to the letter.
_ADDING_FIRST = {"-": 1, "+": 2, "*": 3, "/": 3, "^": 4}
_MULTIPLYING_FIRST = {"+": 1, "-": 1, "/": 2, "*": 3, "^": 4}

_Explains = Callable[[Expression], bool]  # whether working that out gives the stated value


@dataclass(frozen=True)
class Slip:
    kind: SlipKind
    advice: Message
    """What to do instead, typeset."""
    step: Step | None = None
    """The step that went wrong, unless the slip is in the order of the steps."""
    taken_as: str | None = None
    """What a power was taken for, typeset."""

    @property
    def summary(self) -> Message:
        """What the player did, in plain text: `took 4³ as 12`."""
        if self.step and self.taken_as:
            power, taken = raised(self.step.question), raised(self.taken_as)
            return msg("took {power} as {taken}", power=power, taken=taken)
        return HABITS[self.kind]


def find_slip(text: str, dice: Sequence[int] = (), free_powers: bool = False) -> Slip | None:
    """The likeliest slip behind an equation whose `=` states a wrong result, if any explains it."""
    return _find_slip(text, tuple(dice), free_powers)


@lru_cache(maxsize=8192)  # a class makes the same slips, and each record reads them again
def _find_slip(text: str, dice: tuple[int, ...], free_powers: bool) -> Slip | None:
    try:
        reading = at_fault(text, dice, free_powers)
        equation = Equation.of(reading.expression)
    except DiceMathError:
        return None
    if not reading.stated or reading.stated.matches(equation.value):
        return None
    stated = reading.stated.value

    def explains(instead: Expression) -> bool:
        try:
            return value_of(instead) == stated
        except DiceMathError:
            return False

    return next(_slips(equation, fold(text), explains), None)


def working(equation: Equation) -> tuple[str, ...]:
    """The right working, one typeset line for each step."""
    return tuple(map(spelt_out, equation.steps))


def spelt_out(step: Step) -> str:
    """A step with its answer, and a small power as a product too: `4^{3} = 4 × 4 × 4 = 64`."""
    if step.op != "^" or step.right not in range(2, _LONGEST_PRODUCT + 1):
        return step.typeset
    base = step.question.partition("^")[0]
    return f"{step.question} = {' × '.join([base] * int(step.right))} = {show_number(step.value)}"


def _slips(equation: Equation, text: str, explains: _Explains) -> Iterator[Slip]:
    """Every slip that explains the stated value, likeliest first."""
    for step in _misread(equation, "^", lambda _, a, b: Operation("*", a, b), explains):
        advice, product = phrases.NOT_TIMES(working=spelt_out(step)), step.left * step.right
        yield Slip("power_as_product", advice, step, show_number(product))
    for step in _misread(equation, "^", _turned, explains):
        advice = phrases.HOW_MANY(working=spelt_out(step))
        turned = Step(step.op, step.right, step.left, step.value).question
        yield Slip("power_swapped", advice, step, turned)
    yield from (slip for slip, instead in _misordered(equation, text) if explains(instead))
    for op in "-/":
        kind: SlipKind = "subtraction_reversed" if op == "-" else "division_reversed"
        for step in _misread(equation, op, _turned, explains):
            yield Slip(kind, phrases.FIRST_NUMBER(working=step.typeset), step)
    yield from _misremembered(equation, explains)


def _misremembered(equation: Equation, explains: _Explains) -> Iterator[Slip]:
    """The slips that tables have."""
    for step in _misread(equation, "*", lambda _, a, b: Operation("+", a, b), explains):
        yield Slip("added_for_times", phrases.NOT_ADDING(working=step.typeset), step)
    whole = equation.expression
    steps = list(zip(operations(whole), equation.steps, strict=True))
    for part, step in steps:
        for near in _neighbours(fact_in(step)):
            # 3 × 5 + 6 = 22 is far likelier a miscount than 4 × 4.
            if len(steps) > 1 and step.op == "*" and abs(near.answer - step.value) == 1:
                continue
            if explains(_taken_as(whole, part, near.answer)):
                advice = phrases.NEXT_DOOR(neighbour=near.typeset, working=step.typeset)
                yield Slip("neighbouring_fact", advice, step)
    for part, step in reversed(steps):
        digits = str(step.value)
        may_swap = len(digits) == 2 and digits.isdigit() and digits[1] not in ("0", digits[0])
        if may_swap and explains(_taken_as(whole, part, int(digits[::-1]))):
            yield Slip("digits_swapped", phrases.DIGITS(working=step.typeset), step)


@lru_cache(maxsize=512)
def _neighbours(fact: Fact | None) -> list[Fact]:
    """Next to it in the tables' grid: 7 × 7 and 6 × 8 for 7 × 8, and also 6 × 9."""
    if not fact or fact.op not in "*/" or 1 in fact.parts:
        return []
    a, b = fact.parts
    if fact.op == "/":
        near = [Fact(a * n, "/", a) for n in (b - 1, b + 1)]
    else:
        moves = ((0, -1), (0, 1), (-1, 0), (1, 0), (-1, 1), (1, -1))
        near = [Fact(a + across, "*", b + down) for across, down in moves]
    return [each for each in near if each.name in FACTS and 1 not in each.parts]


def _taken_as(whole: Expression, part: Expression, value: int) -> Expression:
    if whole is part:
        return Number(value)
    if not isinstance(whole, Operation):
        return whole
    left, right = (_taken_as(side, part, value) for side in (whole.left, whole.right))
    return Operation(whole.op, left, right)


def _turned(op: str, left: Expression, right: Expression) -> Expression:
    return Operation(op, right, left)


_Misreading = Callable[[str, Expression, Expression], Expression]


def _rewritten(misread: _Misreading, part: Expression, at: Collection[int]) -> Expression:
    if not isinstance(part, Operation):
        return part
    left, right = (_rewritten(misread, side, at) for side in (part.left, part.right))
    return (misread if id(part) in at else Operation)(part.op, left, right)


def _misread(
    equation: Equation, op: str, misread: _Misreading, explains: _Explains
) -> Iterator[Step]:
    """The slip made at each `op` in turn, and then at all of them, as a habit would."""
    rewritten, places = partial(_rewritten, misread), {}
    for part, step in zip(operations(equation.expression), equation.steps, strict=True):
        # 2² is 2 × 2 as well, so nobody can be said to have slipped there.
        with suppress(DiceMathError):
            if part.op == op and value_of(rewritten(part, [id(part)])) != step.value:
                places[id(part)] = step
    for place, step in places.items():
        if explains(rewritten(equation.expression, [place])):
            yield step
    if places:
        everywhere = [id(part) for part in operations(equation.expression) if part.op == op]
        if len(everywhere) > 1 and explains(rewritten(equation.expression, everywhere)):
            yield next(iter(places.values()))


def _misordered(equation: Equation, text: str) -> Iterator[tuple[Slip, Expression]]:
    tree = equation.expression
    places = [number.span or () for number in numbers(tree)]
    if places != sorted(places):  # −2 + 3 is read as 3 − 2, so its left and right are lost
        return
    bracketed = [id(part) for part in operations(tree) if _is_bracketed(part, text)]
    lifted = [id(part.right) for part in operations(tree) if _is_raised(part, text)]

    held = {*bracketed, *lifted}
    has_power = any(part.op == "^" for part in operations(tree))
    order = phrases.ORDER if has_power else phrases.TIMES_FIRST
    for binding in _LEFT_TO_RIGHT:
        yield Slip("left_to_right", order()), _regrouped(tree, held, binding)
    for ignored in (*([one] for one in bracketed), bracketed):
        kept = {*bracketed} - {*ignored} | {*lifted}
        yield Slip("brackets_ignored", phrases.BRACKETS()), _regrouped(tree, kept, BINDING)
    yield Slip("added_first", phrases.SUM_IN_TURN()), _regrouped(tree, held, _ADDING_FIRST)
    yield (
        Slip("multiplied_first", phrases.PRODUCT_IN_TURN()),
        _regrouped(tree, held, _MULTIPLYING_FIRST),
    )


def _is_bracketed(part: Operation, text: str) -> bool:
    assert part.span
    depths = list(accumulate((c in "([{") - (c in ")]}") for c in text[slice(*part.span)]))
    return all(depths[:-1]) and not depths[-1]


def _is_raised(part: Operation, text: str) -> bool:
    """A superscript holds together without brackets, as does the ½ of a free root."""
    assert part.sign_span
    return part.op == "^" and (text[part.sign_span[0]] not in "^*" or is_free_fraction(part.right))


def _regrouped(part: Expression, held: Collection[int], binding: Mapping[str, int]) -> Expression:
    """The same numbers and signs, read with this binding. Only the `held` parts stay together."""
    terms: list[Expression] = []
    signs: list[str] = []
    to_lay_out: list[Expression | str] = [part]  # the leftmost is last
    while to_lay_out:
        if isinstance(piece := to_lay_out.pop(), str):
            signs.append(piece)
        elif not isinstance(piece, Operation):
            terms.append(piece)
        elif id(piece) in held and piece is not part:
            terms.append(_regrouped(piece, held, binding))
        else:
            to_lay_out += piece.right, piece.op, piece.left

    def urgency(place: int) -> tuple[int, int]:
        groups_right = signs[place] == "^" and binding["^"] > binding["*"]
        return binding[signs[place]], place if groups_right else -place

    while signs:
        place = max(range(len(signs)), key=urgency)
        terms[place] = Operation(signs.pop(place), terms[place], terms.pop(place + 1))
    return terms[0]
