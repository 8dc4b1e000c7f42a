"""Why an equation that could be read is wrong. Logs keep these, so each is a named phrase."""

from dicemath.words.stored import phrase

NEGATION = phrase(
    "negation", "A minus must take one number away from another. It can't make a die negative."
)

NO_SUCH_DIE = phrase("no_such_die", "No die shows {face}. Your dice are {dice}.")
DIE_REUSED = phrase("die_reused", "That's one {face} too many. Use each die only once.")
DICE_UNUSED = phrase("dice_unused", "Use every die. You still have {dice}.")
TOO_FEW_DICE = phrase("too_few_dice", "Use at least two dice.")
NOT_WHOLE = phrase("not_whole", "Every step must make a whole number above 0. Try another way.")

NOT_ALLOWED = {
    "+": phrase("no_adding", "You can't add this time. Use only {allowed}."),
    "-": phrase("no_subtracting", "You can't subtract this time. Use only {allowed}."),
    "*": phrase("no_multiplying", "You can't multiply this time. Use only {allowed}."),
    "/": phrase("no_dividing", "You can't divide this time. Use only {allowed}."),
    "^": phrase("no_powers", "You can't use powers this time. Use only {allowed}."),
}
POWERS_ALLOWED = phrase("powers_allowed", "powers")  # in the list {allowed}, beside + − × ÷

POWER_OF_GROUP = phrase("power_of_group", "Only a single die can carry a power, not a group.")
POWER_OUT_OF_RANGE = phrase(
    "power_out_of_range", "A power must be from 0 to {highest}: whole, or in halves or thirds."
)
ROOT_AS_POWER = phrase("root_as_power", "Write a root as a power, like 4^(1/2).")

DIVIDES_BY_ZERO = phrase(
    "divides_by_zero", "That divides by zero, which has no answer. Try another way."
)
POWER_OF_ZERO = phrase(
    "power_of_zero", "Zero can only be raised to a power above zero. Try another way."
)
ROOT_OF_NEGATIVE = phrase(
    "root_of_negative", "A negative number needs a whole number as its power. Try another way."
)
INEXACT_POWER = phrase("inexact_power", "That power doesn't come out exactly. Try another way.")
STEP_TOO_BIG = phrase(
    "step_too_big", "That makes a number too long to play with. Try something smaller."
)
NUMBER_TOO_BIG = phrase("number_too_big", "That number is too big to play.")

WRONG_RESULT = phrase("wrong_result", "That doesn't make {result}. Check each step.")
NOT_THE_CALL = phrase("not_the_call", "That doesn't make {call}.")
CLOSER_ONLY_ROUNDED = phrase(
    "closer_only_rounded", "That rounds to {call}, but isn't closer than {lead}."
)
CALLED_ALREADY = phrase("called_already", "That is no closer than the earlier call of {lead}.")

UNRECOGNISED = phrase("unrecognised_mistake", "{text}")  # an old log's sentence, kept whole
