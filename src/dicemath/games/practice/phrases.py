"""The coach's hints and advice, which events keep. Maths is typeset, with exponents as `^{...}`."""

from dicemath.words.stored import phrase

CAN_HIT = phrase("hint.can_hit", "These dice can hit {target} exactly!")
CANNOT_HIT = phrase("hint.cannot_hit", "These dice can't hit {target}. The closest is {away} away.")

USES_ONLY_SIGN = phrase("hint.uses_only_sign", "There is a way that uses only {sign}.")
USES_ONLY_POWER = phrase("hint.uses_only_power", "There is a way that uses only a power.")
USES_SIGNS = phrase("hint.uses_signs", "There is a way that uses {signs} and {last}.")
USES_POWER = phrase("hint.uses_power", "There is a way that uses {signs} and a power.")

SEE_AS = phrase("hint.see_as", "{value} is {step}.")
SEE_AS_AND_MAKE = phrase("hint.see_as_and_make", "{value} is {step}: can two dice make {part}?")
ALSO = phrase("hint.also", "{value} is {power}, but it is also {step}.")
ALSO_AND_MAKE = phrase(
    "hint.also_and_make", "{value} is {power}, but it is also {step}: can two dice make {part}?"
)
AIM = phrase("hint.aim", "Aim for {value}, which is {step}.")
AIM_AND_MAKE = phrase(
    "hint.aim_and_make", "Aim for {value}, which is {step}: can two dice make {part}?"
)

ONE_DIE = phrase("hint.one_die", "One die is enough.")
GAP = phrase("hint.gap", "{equation}")
START_WITH = phrase("hint.start_with", "Start with {step}.")
ANSWER = phrase("hint.answer", "{equation}")

POWER_MEANS = phrase("hint.power_means", "{power} means {product}.")
ADD_ONE_MORE = phrase("hint.add_one_more", "{product} is {value}. Add one more {base}.")
TIMES_ONCE_MORE = phrase("hint.times_once_more", "{power} is {value}. Now do {product}.")
LOTS_OF = phrase("hint.lots_of", "{product} means {count} lots of {number}.")
COUNT_ON = phrase("hint.count_on", "Start at {start}, and count on {more}.")
MAKE_TEN = phrase("hint.make_ten", "Make ten first: {ten} is 10. Then add the other {rest}.")
ONE_MORE = phrase("hint.one_more", "{sum} is {value}. Now add 1 more.")

NOT_TIMES = phrase("advice.not_times", "A power isn't times: {working}.")
HOW_MANY = phrase("advice.how_many", "The small number says how many to multiply: {working}.")
ORDER = phrase("advice.order", "Powers come first, then × and ÷, and + and − come last.")
TIMES_FIRST = phrase("advice.times_first", "Do × and ÷ before + and −.")
BRACKETS = phrase("advice.brackets", "Work out what is inside the brackets first.")
SUM_IN_TURN = phrase("advice.sum_in_turn", "Adding doesn't come first: do + and − in turn.")
PRODUCT_IN_TURN = phrase("advice.product_in_turn", "Times doesn't come first: do × and ÷ in turn.")
NOT_ADDING = phrase("advice.not_adding", "This one is times, not plus: {working}.")
NEXT_DOOR = phrase(
    "advice.next_door", "That looks like the fact next door, {neighbour}. But {working}."
)
DIGITS = phrase("advice.digits", "It looks like the digits changed places: {working}.")
FIRST_NUMBER = phrase("advice.first_number", "Start from the first number: {working}.")
