"""A wrong answer is stored as a phrase, and one that was stored as a sentence reads as one."""

import json
import sqlite3
from contextlib import closing
from inspect import getsource
from pathlib import Path

import pytest
from hypothesis import given
from pydantic import ValidationError

from dicemath import DiceMathError
from dicemath.games.classroom.events import Missed
from dicemath.games.kit.answers import UNREADABLE, mistake
from dicemath.games.kit.protocol import Mistake
from dicemath.maths import arithmetic, equation, mistakes, referee
from dicemath.maths.expression import numbers, plain
from dicemath.maths.rules import Rules
from dicemath.words import msg
from dicemath.words.stored import Phrase
from tests.games.powers.game import PowersGame
from tests.maths.examples import refusal, seeded, trees


def judged(text, dice, ops="+-*/^", use="all"):
    return refusal(referee.judge, text, dice, Rules(ops, use))


def proved(lead, call):
    """The call is proved with an equation that makes 21 1/3, for a target of 16."""
    game = PowersGame().roll(target_dice=(4, 2), dice=(3, 3, 4))
    game.call(1, lead)
    game.call(0, call)
    game.passes(1)
    return refusal(game.prove, 0, "4^3/3")


# Each refusal, with the sentence that version 1 stored for it.
REFUSALS = {
    "A minus must take one number away from another. It can't make a die negative.": judged(
        "2*-3", (2, 3)
    ),
    "No die shows 7. Your dice are 2, 3 and 4.": judged("7+3+4", (2, 3, 4)),
    "That's one 2 too many. Use each die only once.": judged("2+2", (2, 3, 4)),
    "Use every die. You still have 4.": judged("2+3", (2, 3, 4)),
    "Use every die. You still have 4 and 5.": judged("2+3", (2, 3, 4, 5)),
    "Use at least two dice.": judged("2", (2, 3), use="some"),
    "You can't add this time. Use only ×, ÷ and powers.": judged("2+3", (2, 3), "*/^"),
    "You can't subtract this time. Use only +.": judged("3-2", (2, 3), "+"),
    "You can't multiply this time. Use only + and −.": judged("2*3", (2, 3), "+-"),
    "You can't divide this time. Use only powers.": judged("2/3", (2, 3), "^"),
    "You can't use powers this time. Use only +, −, × and ÷.": judged("2^3", (2, 3), "+-*/"),
    "That divides by zero, which has no answer. Try another way.": judged("2/0", (2, 0)),
    "Zero can only be raised to a power above zero. Try another way.": judged("0^0", (0, 0)),
    "A negative number needs a whole number as its power. Try another way.": judged(
        "(1-5)^(1/2)", (1, 1, 2, 5)
    ),
    "That power doesn't come out exactly. Try another way.": judged("3^(1/2)", (1, 2, 3)),
    "That makes a number too long to play with. Try something smaller.": judged("6^6^6", (6, 6, 6)),
    "That number is too big to play.": refusal(referee.proved, referee.parse("9" * 20)),
    "That doesn't make −1 1/3. Check each step.": judged("2+3 = -1 1/3", (2, 3)),
    "That doesn't make 20.": proved("30", "20"),
    "That rounds to 21.3, but isn't closer than 21.32.": proved("21.32", "21.3"),
}
_FREE = Rules("+-*/^", free_powers=True)
# Version 1 had none of these.
NEWER = {
    mistakes.NOT_WHOLE: refusal(referee.judge, "2/3", (2, 3), Rules("+-*/", whole=True)),
    mistakes.POWER_OF_GROUP: refusal(referee.judge, "(2+3)^2", (2, 3), _FREE),
    mistakes.POWER_OUT_OF_RANGE: refusal(referee.judge, "2^9+3", (2, 3), _FREE),
}


def version_1(sentence):
    return json.dumps({"seat": 0, "text": "", "code": "any", "message": sentence, "span": [0, 1]})


@pytest.mark.parametrize(("sentence", "refused"), REFUSALS.items())
def test_a_mistake_reads_back_the_same_from_either_version(sentence, refused):
    event = mistake(0, "", refused)
    assert Mistake.from_stored(event.version, event.model_dump_json()) == event
    assert Mistake.from_stored(1, version_1(sentence)).message == refused.words


def test_every_phrase_has_an_example_above():
    phrases = [*vars(mistakes).values(), *mistakes.NOT_ALLOWED.values()]
    names = {each.name for each in phrases if isinstance(each, Phrase)}
    shown = {refused.words.context for refused in REFUSALS.values()}
    never_a_sentence = (mistakes.POWERS_ALLOWED, mistakes.UNRECOGNISED, mistakes.CALLED_ALREADY)
    never_a_sentence += (*NEWER, mistakes.ROOT_AS_POWER)
    assert names - shown == {each.name for each in never_a_sentence}


@pytest.mark.parametrize(("phrase", "refused"), NEWER.items(), ids=lambda each: type(each).__name__)
def test_a_mistake_of_the_newer_rules_reads_back(phrase, refused):
    event = mistake(0, "", refused)
    assert refused.words.context == phrase.name
    assert Mistake.from_stored(event.version, event.model_dump_json()) == event


@pytest.mark.parametrize("module", [referee, equation, arithmetic])
def test_what_judges_a_readable_equation_makes_no_message_but_a_phrase(module):
    assert "msg" not in getsource(module)


@seeded(200)
@given(trees())
def test_whatever_the_referee_refuses_is_unreadable_or_can_be_stored(tree):
    dice = [number.face for number in numbers(tree)]
    for text, ops in [(f"{plain(tree)} = 7.1", "+-*/^"), (f"-{plain(tree)}", "+-"), ("2+3", "*")]:
        try:
            referee.judge(text, dice, ops)
        except DiceMathError as refused:
            if refused.code not in UNREADABLE:
                stored = mistake(0, text, refused).model_dump_json()
                assert Mistake.from_stored(Mistake.version, stored).message == refused.words


@pytest.mark.parametrize("message", ["Not so.", msg("Not so.")])
def test_only_a_phrase_can_be_kept(message):
    with pytest.raises(ValidationError, match="Only a phrase"):
        Mistake(seat=0, text="", code="any", message=message)


def test_an_old_sentence_that_is_not_recognised_is_kept_whole():
    event = Mistake.from_stored(1, version_1("Not {so}.\nAt all."))
    again = Mistake.from_stored(event.version, event.model_dump_json())
    assert str(again.message) == "Not {so}.\nAt all."


def test_every_mistake_of_format_1_is_recognised():
    script = (Path(__file__).parents[2] / "frozen" / "format-1.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(script)
        rows = database.execute("SELECT kind, version, data FROM events").fetchall()
    kinds = {"Mistake": Mistake, "Missed": Missed}
    wrong = [row for row in rows if row[0] in kinds]
    assert {kind for kind, _, _ in wrong} == kinds.keys()
    for kind, version, data in wrong:
        message = kinds[kind].from_stored(version, data).message
        assert message.context != mistakes.UNRECOGNISED.name
        assert str(message) == json.loads(data)["message"]
