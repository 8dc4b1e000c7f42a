"""When two equations are the same way.

A run is a sum or a product with its order and grouping forgotten, and with every minus sign
carried out to the front of its product. Logs store the keys made here, so their spelling must
never change.
"""

from dicemath.maths.expression import Expression, Number

Run = tuple[str, int, str]
"""("+", "*" or "^", the sign, the parts in order). Equal runs are the same way.

The sign is 0 where both signs are one way, as in 2 × (3 − 3), whose threes can change places.
"""

Form = tuple[int, dict[str, str]]
"""(the sign, the parts that it brings to a run when it follows each operation).

Each part is a mark and a name, and ends with a space: 3 − 5 brings "-3 +5 " after a minus.
"""

_OPPOSITE = {"+": "-", "-": "+", "~": "~", "*": "/", "/": "*"}


def way(expression: Expression) -> str:
    """A key that two expressions share exactly when they are the same way."""
    return form_of(expression)[1]["^"]


def join(op: str, left: Form, right: Form) -> Run:
    """The run that `left op right` makes."""
    if op == "^":
        return "^", 1, f"{left[1][op]}^{right[1][op]}"
    kind, sign = ("+", 1) if op in "+-" else ("*", left[0] * right[0])
    return kind, sign, " ".join(sorted((left[1][kind] + right[1][op]).split()))


def run_form(run: Run) -> Form:
    kind, sign, parts = run
    name = f"({parts.replace(' ', '')})"
    if kind == "^":
        return _single(name, sign)
    opposites = sorted([_OPPOSITE[part[0]] + part[1:] for part in parts.split()])
    if kind == "+":
        # A sum and its negative share a name, so that a product can take out the sign.
        negative = f"({''.join(opposites)})"
        name, sign = min(name, negative), (name < negative) - (name > negative)
    _, brings = form = _single(name, sign)
    brings[kind], brings[_OPPOSITE[kind]] = parts + " ", " ".join(opposites) + " "
    return form


def _single(name: str, sign: int) -> Form:
    """The form of what is one term in a sum, and one factor in a product."""
    plus, minus = {1: ("+", "-"), -1: ("-", "+"), 0: ("~", "~")}[sign]
    return sign, {
        "+": f"{plus}{name} ",
        "-": f"{minus}{name} ",
        "*": f"*{name} ",
        "/": f"/{name} ",
        "^": f"-{name}" if sign < 0 else name,
    }


def form_of(expression: Expression) -> Form:
    if isinstance(expression, Number):
        return _single(str(expression.face), 1)
    return run_form(join(expression.op, form_of(expression.left), form_of(expression.right)))
