"""Teams, groups, tables and corrections within the rules, and how an old log is read."""

from dataclasses import replace

import pytest

from dicemath.games.classroom import CLASSROOM, dealing, moves, scoring
from dicemath.games.classroom import events as ev
from dicemath.games.classroom.settings import PRESETS, Settings
from dicemath.games.classroom.together.moves import Begin, PlayTogether
from dicemath.games.kit.protocol import Action, Onlooker
from dicemath.games.kit.seating import Forget, Join, Leave, Register, Start
from dicemath.games.rolls.chosen_rolls import grade
from dicemath.games.rolls.fresh_rolls import questions_of
from tests.games.classroom.lesson import EXACT, FAR, FIVE_WAYS, SECOND_BEST, Lesson
from tests.games.classroom.test_dealing import deal, grouped
from tests.games.classroom.test_rules import refusal
from tests.games.classroom.test_together import BOARD
from tests.maths.examples import refusal as refused

ROOMS = [letter * 16 for letter in "abc"]


def holding(lesson, handed=(), **seats):
    held = {(f"device {seat}", seat) for seat in range(3) if seat not in seats.values()}
    lesson.play(Register(held=frozenset({*held, *seats.items()}), handed=frozenset(handed)))


def correct(lesson, stint, source, target, since=0):
    moved = ev.Correction(stints=(stint,), since=since, source=source, target=target)
    return lesson.play(moves.Correct(correction=moved))


def pairing(*places):
    tables = [ev.PairTable(room=ROOMS[n], sides=((2 * n,), (2 * n + 1,))) for n in places]
    return ev.Pairing(game="rows", tables=tables)


@pytest.mark.parametrize(
    ("preset", "topic", "tables", "plain"),
    [
        ("lesson", "powers", (), False),
        ("tables", "tables", (6,), True),
        ("sums", "sums", (), False),
    ],
)
def test_a_lesson_s_topic_its_tables_and_whether_its_keypad_is_plain(preset, topic, tables, plain):
    lesson = Lesson(**PRESETS[preset].settings, tables=[6]).roll(target=9)
    view = lesson.view(0)
    assert (view.topic, view.tables, view.roll.plain) == (topic, tables, plain)
    lesson.close()
    assert not lesson.roll(target=20).view(0).roll.plain  # only (2 + 3) × 4


def test_a_seat_that_is_dropped_before_the_start_leaves_nothing_to_the_next_pupil():
    lesson = Lesson(pupils=0)
    lesson.state = CLASSROOM.start(Settings())
    for seat in (0, 1):
        for move in (Join, lambda seat: moves.GiveTime(seat=seat, seconds=9)):
            lesson.play(move(seat=seat))
        lesson.play(moves.SetGroup(seat=seat, group="support"))
    lesson.register({0, 1})
    lesson.play(Leave(seat=0))
    state = lesson.state
    assert (state.seats, state.present, state.stints.seated) == ((1,), {1}, {1: 1})
    assert (state.extra_seconds, state.groups) == ({1: 9}, {1: "support"})
    lesson.play(moves.Pair(pairing=pairing(0)))
    assert refusal(lesson, Leave(seat=1)) == "started"
    lesson.state = state
    lesson.play(Begin(task=BOARD))
    assert refusal(lesson, Leave(seat=1)) == "started"
    lesson.state = state
    lesson.play(Start())
    assert {refusal(lesson, move) for move in (Leave(seat=1), Start())} == {"started"}


def test_a_class_is_in_groups_only_while_somebody_is_not_core():
    lesson = Lesson()
    assert lesson.play(moves.SetGroup(seat=0, group="core")) == []
    for group in ("stretch", "core"):
        [event] = lesson.play(moves.SetGroup(seat=0, group=group))
        assert (lesson.state.in_groups, event.concerns_only()) == (group != "core", 0)


def test_every_hand_is_an_open_roll_and_the_private_view_has_each_pupil_s_dice():
    lesson = grouped(week=1)
    lesson.play(Join(seat=7))
    lesson.register({*range(6), 7})
    dice = {seat: lesson.view(seat).roll.dice for seat in range(8)}
    assert {pupil.seat: pupil.dice for pupil in lesson.view(Onlooker.HOST).pupils} == dice
    open_rolls = CLASSROOM.standing(lesson.state).open_rolls
    assert {*dice.values(), lesson.view().roll.dice} <= {roll.dice for roll in open_rolls}
    round = lesson.state.current
    assert round.holding(7) == ev.Holding(place=round.opening.hands.pools["core"][0], group="core")


def test_a_team_plays_the_dice_of_the_pupil_whom_the_others_joined():
    lesson = grouped(week=1)
    dice = [lesson.view(seat).roll.dice for seat in range(3)]
    lesson.play(moves.TeamUp(seat=1, joins=0))
    assert [lesson.view(seat).roll.dice for seat in range(3)] == [dice[0], dice[0], dice[2]]
    way = lesson.state.current.roll_of(0).ways[0]
    [sent] = lesson.answer(1, f"{way.typeset} = {way.value}")
    assert (sent.holding, sent.stint, sent.concerns_only()) == (
        lesson.state.current.holding(0), 1, None,
    )  # fmt: skip
    assert lesson.close().stars == {0: 3, 1: 3, 2: 0, 3: 0, 4: 0, 5: 0}
    lesson.play(moves.NextRound())
    lesson.wait()
    held = lesson.state.current.opening.held
    assert held[0] == held[1] != held[2] and held[6].group == "support"


def test_a_team_stands_for_its_round_and_shares_its_hints_and_slips():
    lesson = Lesson(pupils=4).roll()
    for seat, joins in ((1, 0), (1, 2), (0, None), (3, 0)):
        lesson.play(moves.TeamUp(seat=seat, joins=joins))
    assert [lesson.state.current.team_of(seat) for seat in range(4)] == [[1], [0], [], []]
    assert [event.seat for event in lesson.play(moves.SendHint(seats=(0,)))] == [0, 1]
    assert [lesson.answer(seat, "2+3+4=1")[0].concerns_only() for seat in (0, 2)] == [None, 2]
    assert [len(lesson.view(seat).own.latest) for seat in range(4)] == [1, 1, 1, 0]


@pytest.mark.parametrize(("handed", "mates"), [(["spare"], (0,)), ([], ())])
def test_only_a_device_that_the_teacher_gives_a_seat_to_takes_over_its_team(handed, mates):
    lesson = Lesson().roll()
    lesson.play(moves.TeamUp(seat=1, joins=0))
    holding(lesson, handed, spare=1)
    holding(lesson, ["other"], spare=1, other=2)
    assert [lesson.view(seat).own.team.mates for seat in (1, 2)] == [mates, ()]
    assert lesson.state.current.credited(3) == [*mates, 1]


def test_one_who_comes_or_goes_in_mid_round_takes_part_only_by_trying():
    lesson = Lesson(pupils=3, absent=2).roll()
    lesson.answer(1, FAR)
    lesson.register({0, 3, 4})
    lesson.answer(4, EXACT)
    assert lesson.close() == ev.RoundClosed(stars={0: 0, 1: 1, 4: 3}, marks={}, quota=6)


def test_a_correction_moves_marks_too_and_leaves_everybody_else_s():
    lesson = Lesson(pupils=2, absent=1).roll((2, 2, 3), (4, 3))
    lesson.answer(0, *FIVE_WAYS[:2])
    lesson.answer(1, *FIVE_WAYS[:3])
    lesson.close()
    correct(lesson, 0, 0, 2)
    assert lesson.state.current.ending == ev.RoundClosed(
        stars={1: 3, 2: 3}, marks={1: 2, 2: 1}, quota=4
    )
    correct(lesson, 0, 2, 0)
    assert (lesson.state.stints.owner(0), lesson.state.current.ending.marks) == (0, {0: 1, 1: 2})
    lesson.play(moves.Finish())
    lesson.play(Forget(seat=1))
    [round] = lesson.state.past
    assert (round.ending, round.credited(1), lesson.state.round) == (
        ev.RoundClosed(stars={0: 3}, marks={0: 1}, quota=2), [], None,
    )  # fmt: skip
    moved = ev.Correction(stints=(0,), since=0, source=0, target=1)
    assert refusal(lesson, moves.Correct(correction=moved)) == "no_seat"


def test_tables_that_are_in_play_together_are_one_period_and_follow_a_correction():
    lesson, walk = Lesson(pupils=6, absent=1).roll(), ev.InTransit(seats=(0, 1), since=5)
    lesson.close()
    lesson.play(moves.Pair(pairing=pairing(0), walk=walk))
    for move in (moves.NextRound(), PlayTogether(kind="board")):
        assert refusal(lesson, move) == "not_now"
    lesson.play(moves.Pair(pairing=pairing(0, 1)))
    assert (lesson.state.walk, lesson.view(3).own.table, lesson.view(4).paired) == (
        walk,
        ROOMS[1],
        True,
    )
    for tables in (None, pairing(2)):
        lesson.play(moves.Pair(pairing=tables))
    state = lesson.state
    assert [(each.period, each.stints) for each in state.sittings.values()] == [
        (2, {0: 0, 1: 1}), (2, {2: 2, 3: 3}), (3, {4: 4, 5: 5}),
    ]  # fmt: skip
    assert (state.period, state.met) == (3, {frozenset({n, n + 1}) for n in (0, 2, 4)})
    correct(lesson, 5, 5, 6, since=3)
    assert lesson.view().board.pairing.tables[0].sides == ((4,), (6,))
    assert 5 in lesson.state.current.ending.stars


@pytest.mark.parametrize("phase", ["lobby", "closed", "finished"])
def test_pairs_and_races_can_come_before_between_or_after_the_rounds(phase):
    lesson = Lesson().roll()
    lesson.close()
    state = {
        "lobby": replace(lesson.state, started=False, round=None),
        "closed": lesson.state,
        "finished": CLASSROOM.apply(lesson.state, ev.Finished()),
    }[phase]
    asked = (PlayTogether(kind="race"), Begin(task=BOARD), moves.Pair(pairing=None))
    assert [len(CLASSROOM.decide(state, Action(move, 0))) for move in asked] == [0, 1, 1]
    assert CLASSROOM.is_unstarted(state) == (phase == "lobby")


@pytest.mark.parametrize(
    ("answers", "top"),
    [
        ([FAR, EXACT, SECOND_BEST, "", ""], [(3, (1,)), (2, (2,)), (1, (0,))]),
        ([EXACT, EXACT, SECOND_BEST, FAR, "", ""], [(3, (0, 1)), (2, (2,))]),
        ([EXACT, SECOND_BEST, SECOND_BEST], [(3, (0,))]),
    ],
)
def test_the_top_three_are_the_best_first_and_stop_at_three(answers, top):
    lesson = Lesson(pupils=len(answers)).roll()
    for seat, text in enumerate(answers):
        lesson.answer(seat, *text.split())
    lesson.close()
    assert scoring.top_three(lesson.state) == top


def test_a_typed_target_may_be_a_billion():
    assert Lesson().roll(target=(1000, 3)).view().roll.target == 10**9


@pytest.mark.parametrize(
    ("rounds", "grades"), [(5, "eemmh"), (3, "emh"), (1, "ehh"), (10, "eeeemmmmhh")]
)
def test_two_fifths_of_a_rising_lesson_are_easy_two_medium_and_one_hard(rounds, grades):
    rolls = [deal(Settings(rounds=rounds), number).roll for number in range(len(grades))]
    assert "".join(grade(roll.dice, roll.target, "+-*/^")[0] for roll in rolls) == grades


@pytest.mark.parametrize("difficulty", ["rising", "any"])
@pytest.mark.parametrize("in_groups", [False, True])
def test_a_deal_goes_by_its_seed_and_avoids_what_was_played(difficulty, in_groups):
    settings = Settings(difficulty=difficulty)
    dealt = deal(settings, 1, in_groups=in_groups)
    assert len(dealt.distances) == 3 and dealt.distances[0] == dealt.roll.best
    assert deal(settings, 1, "other", in_groups).roll != dealt.roll
    again = dealing.deal(settings, 1, questions_of([dealt.roll]), None, in_groups, "seed")
    assert again.roll != dealt.roll


def test_dice_that_cannot_go_round_deal_no_hands():
    slow = Settings(difficulty="any", scoring_dice=[(1, 2)] * 6, rolls="any")
    assert deal(slow, 0, in_groups=True).hands is None


def as_format_2(lesson):
    """Its log has seats and devices, and no stints."""
    for event in lesson.events:
        if isinstance(event, ev.StintBegan):
            yield ev.Registered(came=(event.seat,), went=())
        elif isinstance(event, ev.Answered):
            yield event.model_copy(update={"stint": None, "by": f"device {event.seat}"})
        else:
            yield event


def old_lesson():
    lesson = Lesson(pupils=2, absent=1).roll()
    lesson.play(moves.SendHint(seats=(0,)))
    lesson.answer(0, FAR)
    lesson.state = CLASSROOM.replay(CLASSROOM.start(lesson.state.settings), as_format_2(lesson))
    return lesson


def stints_of(state):
    return [(each.seat, each.device, each.open) for each in state.stints.every]


def test_an_old_log_s_stints_are_told_from_who_held_each_seat_and_who_answered():
    lesson = old_lesson()
    assert stints_of(lesson.state) == [(0, "device 0", True), (1, None, True)]
    [sent] = lesson.answer(1, EXACT)
    assert (sent.stint, sent.by, sent.shared) == (None, "device 1", True)
    assert stints_of(lesson.state)[1] == (1, "device 1", True)

    state = CLASSROOM.apply(lesson.state, sent.model_copy(update={"by": "spare"}))
    assert stints_of(state)[1:] == [(1, "device 1", False), (1, "spare", True)]
    state = CLASSROOM.replay(state, [sent, sent, ev.Registered(came=(1, 2), went=(0,))])
    assert state.present == {1, 2} and stints_of(state) == [
        (0, "device 0", False), (1, "device 1", True), (1, "spare", False), (2, None, True),
    ]  # fmt: skip


def test_an_old_correction_moves_a_device_s_answers_and_hints_or_deletes_them():
    state = old_lesson().state
    moved = CLASSROOM.apply(state, ev.WorkMoved(source=0, target=2, by="device 0"))
    assert moved.stints.corrections == (ev.Correction(stints=(0,), since=0, source=0, target=2),)
    assert (moved.current.hints, [*moved.current.attempts]) == ({2: 1}, [2])
    other = CLASSROOM.apply(state, ev.WorkMoved(source=0, target=2, by="spare"))
    assert (other.current.hints, [*other.current.attempts]) == ({0: 1}, [0])
    deleted = CLASSROOM.apply(state, ev.WorkMoved(source=0, target=None, by="spare"))
    assert (deleted.stints.forgotten, deleted.current.attempts) == ({0}, {})


@pytest.mark.parametrize("other", [{"target": "sum"}, {"scoring_dice": [(2, 3)] * 4}])
def test_a_week_needs_a_power_and_three_dice(other):
    why = refused(dealing.vet, Settings(week=1, **other))
    assert (why.code, why.field) == ("bad_input", "week")


def test_after_a_roll_that_failed_is_typed_in_the_next_is_dealt_again():
    lesson = Lesson(pupils=1, real_dice=False)
    lesson.play(moves.Deal(roll=None))
    assert lesson.view().board.roll_failed
    assert [pupil.extra_seconds for pupil in lesson.view(Onlooker.HOST).pupils] == [0]
    assert not lesson.roll().view().board.roll_failed
    lesson.close()
    lesson.play(moves.NextRound())
    assert lesson.state.phase == "dealing"
