"""When two equations are the same way.

Each has a form that forgets the order and grouping within a run of + and −, or of × and ÷, and
that carries every minus sign out to the front of its product. Logs store the keys made here, so
their spelling must never change.
"""

from dicemath.maths.expression import Expression, Number

Form = tuple[int, str, str, tuple[str, ...], tuple[str, ...]]
"""(sign, name, run, parts, negated parts).

The form stands for `sign × name`. The sign is 0 where the two signs are one way, as in 3 − 3,
whose dice can change places. `run` is "+" for a sum and "*" for a product. The parts are its
terms or factors; negated, they are what it brings to a run in which it follows − or ÷.
"""


def way(expression: Expression) -> str:
    """A key that two expressions share exactly when they are the same way."""
    return key(_form(expression))


def key(form: Form) -> str:
    return "-" + form[1] if form[0] < 0 else form[1]


def die_form(face: int) -> Form:
    return 1, str(face), "", (), ()


def join_forms(op: str, left: Form, right: Form) -> Form:
    """The form of `left op right`."""
    if op == "^":
        return 1, f"({key(left)}^{key(right)})", "", (), ()
    split = _terms if op in "+-" else _factors
    (parts, negated), (more, more_negated) = split(left), split(right)
    if op in "-/":
        more, more_negated = more_negated, more
    parts += more
    negated += more_negated
    name = "".join(sorted(parts))
    if op in "*/":
        return left[0] * right[0], f"({name})", "*", parts, negated
    opposite = "".join(sorted(negated))
    if name <= opposite:
        return int(name < opposite), f"({name})", "+", parts, negated
    return -1, f"({opposite})", "+", parts, negated


def _terms(form: Form) -> tuple[tuple[str, ...], tuple[str, ...]]:
    sign, name, run, parts, negated = form
    return (parts, negated) if run == "+" else (("~+-"[sign] + name,), ("~-+"[sign] + name,))


def _factors(form: Form) -> tuple[tuple[str, ...], tuple[str, ...]]:
    _, name, run, parts, negated = form
    return (parts, negated) if run == "*" else (("*" + name,), ("/" + name,))


def _form(expression: Expression) -> Form:
    if isinstance(expression, Number):
        return die_form(expression.face)
    return join_forms(expression.op, _form(expression.left), _form(expression.right))
