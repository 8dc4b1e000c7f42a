"""In a sentence that reads from the right, maths and names keep their own direction.

Unicode's isolates say so. Without them, 8 − 3 = 5 shows as 5 = 3 − 8.
"""

import re

FROM_LEFT, OWN_WAY, END = "\u2066", "\u2068", "\u2069"
_MARKED_AS_MATHS = re.compile(f"{FROM_LEFT}([^{END}]*){END}")
_MARKED_AS_NAME = re.compile(f"({OWN_WAY}[^{END}]*{END})")
# As in `page/lib/verbatim.js`. A sheet's equation stands between dollar signs.
_NUMBERS = re.compile(
    r"\$[^$]+\$|[(+−]*\d"
    r"(?:(?:[\d+−×÷·=/^{}( \u00a0⁰¹²³⁴-⁾ˣ-]|\)(?! \d)|\?(?=\}? =)|[.,](?=\d)|[ \u00a0]:)*"
    r"[\d)}⁰¹²³⁴-⁾ˣ])?"
)
_SIGN = re.compile("[$+−×÷·:=/^⁰¹²³⁴-⁾ˣ]")


def name_isolated(argument: object) -> object:
    """Plain text with a letter in it is a name, a code or what somebody typed."""
    is_name = isinstance(argument, str) and any(map(str.isalpha, argument))
    return f"{OWN_WAY}{unmarked(str(argument))}{END}" if is_name else argument


def maths_isolated(sentence: str) -> str:
    """Once the sentence is whole, since one equation may be made of several arguments."""
    parts = _MARKED_AS_NAME.split(_MARKED_AS_MATHS.sub(r"\1", sentence))
    parts[::2] = [_NUMBERS.sub(_isolated, words) for words in parts[::2]]
    return "".join(parts)


def unmarked(text: str) -> str:
    return re.sub(f"[{FROM_LEFT}{OWN_WAY}{END}]", "", text)


def _isolated(run: re.Match[str]) -> str:
    # A bracket whose partner is elsewhere belongs to the sentence.
    maths = run[0]
    while maths.count("(") > maths.count(")") and maths.startswith("("):
        maths = maths[1:]
    while maths.count(")") > maths.count("(") and maths.endswith(")"):
        maths = maths[:-1]
    return run[0].replace(maths, f"{FROM_LEFT}{maths}{END}", 1) if _SIGN.search(maths) else run[0]
