"""Checks on what a caller passes to the referee and the solver. All refuse with `bad_input`."""

from collections.abc import Iterable, Mapping

from dicemath.words import DiceMathError, Message, msg

MIN_DICE = 2
MAX_DICE = 6
MAX_FACE = 1000


def checked_dice(dice: Iterable[int], least: int) -> tuple[int, ...]:
    """The dice in rising order."""
    if isinstance(dice, str | bytes | Mapping) or not isinstance(dice, Iterable):
        raise bad_input(msg("The dice must be a list of whole numbers, such as [2, 3, 4]."))
    faces = tuple(dice)
    if not least <= len(faces) <= MAX_DICE:
        raise bad_input(
            msg(
                "Give {least} to {most} dice, not {given}.",
                least=least,
                most=MAX_DICE,
                given=len(faces),
            )
        )
    if not all(is_whole(face) and 0 <= face <= MAX_FACE for face in faces):
        raise bad_input(msg("Each die must show a whole number from 0 to {most}.", most=MAX_FACE))
    return tuple(sorted(faces))


def is_whole(number: object) -> bool:
    return isinstance(number, int) and not isinstance(number, bool)


def bad_input(message: Message) -> DiceMathError:
    return DiceMathError("bad_input", message)
