"""How each kind of slip is described, to a learner and to a teacher."""

from collections.abc import Collection

from dicemath.games.practice.events import SlipKind
from dicemath.words import Message, msg, msg_n

HABITS: dict[SlipKind, Message] = {
    "power_as_product": msg("took a power as times"),
    "power_swapped": msg("swapped a power's two numbers"),
    "left_to_right": msg("worked from left to right"),
    "brackets_ignored": msg("ignored the brackets"),
    "added_first": msg("added before subtracting"),
    "multiplied_first": msg("multiplied before dividing"),
    "subtraction_reversed": msg("did a subtraction backwards"),
    "division_reversed": msg("did a division backwards"),
    "added_for_times": msg("added in place of multiplying"),
    "neighbouring_fact": msg("gave a neighbouring fact"),
    "digits_swapped": msg("swapped two digits"),
}


def pupils_who(kind: SlipKind, count: int, summaries: Collection[Message]) -> Message:
    """`7 pupils took 4³ as 12`. It gives the numbers if all the `Slip.summary`s agree on them."""
    first, *others = summaries
    if first.args and all(other == first for other in others):
        return msg_n(
            "{count} pupil took {power} as {taken}",
            "{count} pupils took {power} as {taken}",
            count,
            **first.args,
        )
    sentences: dict[SlipKind, Message] = {
        "power_as_product": msg_n(
            "{count} pupil took a power as times", "{count} pupils took a power as times", count
        ),
        "power_swapped": msg_n(
            "{count} pupil swapped a power's two numbers",
            "{count} pupils swapped a power's two numbers",
            count,
        ),
        "left_to_right": msg_n(
            "{count} pupil worked from left to right",
            "{count} pupils worked from left to right",
            count,
        ),
        "brackets_ignored": msg_n(
            "{count} pupil ignored the brackets", "{count} pupils ignored the brackets", count
        ),
        "added_first": msg_n(
            "{count} pupil added before subtracting",
            "{count} pupils added before subtracting",
            count,
        ),
        "multiplied_first": msg_n(
            "{count} pupil multiplied before dividing",
            "{count} pupils multiplied before dividing",
            count,
        ),
        "subtraction_reversed": msg_n(
            "{count} pupil did a subtraction backwards",
            "{count} pupils did a subtraction backwards",
            count,
        ),
        "division_reversed": msg_n(
            "{count} pupil did a division backwards",
            "{count} pupils did a division backwards",
            count,
        ),
        "added_for_times": msg_n(
            "{count} pupil added in place of multiplying",
            "{count} pupils added in place of multiplying",
            count,
        ),
        "neighbouring_fact": msg_n(
            "{count} pupil gave a neighbouring fact",
            "{count} pupils gave a neighbouring fact",
            count,
        ),
        "digits_swapped": msg_n(
            "{count} pupil swapped two digits", "{count} pupils swapped two digits", count
        ),
    }
    return sentences[kind]
