"""Logs keep a phrase by its name, so a name can be added but never changed."""

from dicemath.games.practice import phrases
from dicemath.maths import mistakes
from dicemath.words.stored import Phrase

STORED = """
    negation no_such_die die_reused dice_unused too_few_dice not_whole no_adding no_subtracting
    no_multiplying no_dividing no_powers powers_allowed power_of_group power_out_of_range
    root_as_power divides_by_zero power_of_zero root_of_negative inexact_power step_too_big
    number_too_big wrong_result not_the_call closer_only_rounded called_already unrecognised_mistake
    hint.can_hit hint.cannot_hit hint.uses_only_sign hint.uses_only_power hint.uses_signs
    hint.uses_power hint.see_as hint.see_as_and_make hint.also hint.also_and_make hint.aim
    hint.aim_and_make hint.one_die hint.start_with hint.answer hint.power_means hint.add_one_more
    hint.times_once_more hint.lots_of hint.count_on hint.make_ten hint.one_more advice.not_times
    advice.how_many advice.order advice.brackets advice.sum_in_turn advice.product_in_turn
    advice.not_adding advice.next_door advice.digits advice.first_number
    hint.gap advice.times_first
"""


def test_every_phrase_that_a_log_may_hold_can_be_read():
    defined = [*vars(mistakes).values(), *vars(phrases).values(), *mistakes.NOT_ALLOWED.values()]
    assert set(STORED.split()) <= {each.name for each in defined if isinstance(each, Phrase)}
