import json
from dataclasses import replace
from itertools import groupby

from dicemath.coach.games.practice import OF_PRACTICE
from dicemath.coach.record.export import export, exported_goes
from dicemath.coach.record.progress import progress as shown_for
from dicemath.coach.record.record import Played, Record
from dicemath.games.practice import PRACTICE, moves
from dicemath.games.practice.settings import Settings
from tests.coach.simulated import Go


def log_of(*goes):
    return [
        (at, type(event).__name__, event.version, event.model_dump_json())
        for at, go in enumerate(goes)
        for event in go.events
    ]


def results_in(log):
    found = []
    for at, logged in groupby(log, key=lambda row: row[0]):
        events = [PRACTICE.read_event(*row[1:]) for row in logged]
        state = replace(PRACTICE.replay(PRACTICE.start(Settings()), events), seats=(0,))
        found.append(Played(str(at), "practice", at, OF_PRACTICE.results(state)[0]))
    return found


def progress(log):
    return shown_for(Record().add_all(results_in(log)), 0)


def given_up(*answers, target=49, dice=(2, 3, 4)):
    go = Go().deal(target, dice)
    for text in answers:
        go.answer(text)
    go.play(moves.GiveUp())
    return go


def slips_in(log):
    return [(str(habit), times) for habit, times in progress(log).slips]


def test_one_habit_is_one_row_whatever_the_power():
    log = log_of(given_up("4^3-2=10", "3^2+4=10"), given_up("2^3+4=10"))
    assert slips_in(log) == [("took a power as times", 3)]


def test_a_new_slip_is_shown_ahead_of_five_old_ones():
    old = ("4^3-2=10", "4^3-2=79", "2+3*4=20", "(2+3)*4=14", "(2-4)*3=6")
    shown = slips_in(log_of(*map(given_up, old * 2), given_up("4-3+2=-1", "3-4+2=-3")))
    assert (shown[0], len(shown)) == (("added before subtracting", 2), 5)
    assert "took a power as times" not in dict(shown)


def test_giving_up_never_raises_the_level():
    def levels_after(*goes):
        return [progress(log_of(*goes[: n + 1])).level for n in range(len(goes))]

    assert levels_after(*(given_up() for _ in range(5))) == [1] * 5
    solved = Go().deal(9, (2, 3, 4))
    solved.answer("2+3+4=9")
    levels = levels_after(solved, *(given_up() for _ in range(5)))
    assert levels == sorted(levels, reverse=True)
    assert levels[0] > 1


def test_a_slip_counts_once_whether_or_not_its_puzzle_is_finished():
    for ending in (None, moves.Stop(), moves.GiveUp()):
        go = Go().deal(49, (2, 3, 4))
        go.answer("4^3-2=10")
        go.answer("3^2+4=10")
        if ending:
            go.play(ending)
        assert slips_in(log_of(go)) == [("took a power as times", 2)]


def test_slips_stored_as_sentences_count_with_the_new():
    go = given_up("4^3-2=10")
    old = go.events[-1].model_dump_json().replace("power_as_product", "took 4³ as 12")
    assert slips_in(
        [*log_of(go)[:-1], (0, "Marked", 1, old), *log_of(given_up(), go)[len(given_up().events) :]]
    ) == [("took a power as times", 2)]


def test_the_export_is_in_sentences():
    log = log_of(given_up("4^3+2=14"), given_up("4^3-2=10"))
    exported = json.loads(
        export("Sam", Record().add_all(results_in(log)), exported_goes(log), [], 0)
    )
    events = {event["event"]: event for event in exported["practice"][0]["events"]}
    [hints] = events["Dealt"]["puzzle"]["hints"].values()
    assert hints[0] == "These dice can hit 49 exactly!"
    assert events["Mistake"]["message"].startswith("That doesn't make 1")
    assert events["Corrected"]["correction"]["advice"].startswith("A power isn't times")
    assert exported["progress"]["slips"] == [["took a power as times", 2]]
    assert [(each["fact"], each["grasp"]) for each in exported["facts"]] == [("4^3", "shaky")]


def test_the_export_keeps_back_all_that_would_answer_a_roll_that_is_still_open():
    go = given_up().deal(49, (2, 3, 4))
    go.play(moves.AskHint())
    [file] = exported_goes(log_of(go))
    *earlier, dealt, hinted = json.loads(file)["events"]
    assert dealt["puzzle"] == {"roll": {"target_dice": [7, 2], "dice": [2, 3, 4]}}
    assert hinted == {"event": "Hinted"}
    assert any(event["puzzle"]["roll"]["ways"] for event in earlier if "puzzle" in event)


def test_a_damaged_go_is_marked_in_the_export():
    log = log_of(given_up("4^3-2=10"), given_up("2+3*4=20"))
    spoilt = [(at, kind, version, data if at else data[:5]) for at, kind, version, data in log]
    first, second = json.loads(export("Zoë", Record(), exported_goes(spoilt), [], 0))["practice"]
    assert ("damaged" in first["events"][0], "damaged" in second["events"][0]) == (True, False)
