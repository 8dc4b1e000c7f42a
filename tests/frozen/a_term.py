"""A class that has used everything that is stored beside the log, for `freeze.py`."""

from dicemath.app.access import grants
from dicemath.app.classes import classes, groups, plans
from dicemath.app.homework import setting
from dicemath.app.learners import aids, record
from dicemath.app.lessons import corrections, pairs
from dicemath.app.play import joining
from dicemath.app.tournaments import entries, rounds
from tests.app.classroom import connected, pair, save_class
from tests.app.homework.goes import DAY, begin, due_in, work_through
from tests.support import act, call, new_person, pass_time, send_act


async def teach_a_term(engine, host):
    saved = await save_class(engine, "Dee\nEli\nFay\nGus", host)
    dee, eli, fay, _ = pupils = [pupil.id for pupil in saved.pupils]

    async def ask(use_case, **fields):
        return await call(engine, host, use_case, class_id=saved.id, **fields)

    for card in await ask(grants.login_cards):
        for device in (await new_person(engine, card.name), host):  # so that one key opens all
            await call(engine, device, grants.use_card, code=card.code, at_home=True)
    cover = await ask(grants.new_cover, until=engine.wall() + DAY)
    await call(engine, "colleague", grants.use_cover, code=cover.code)
    await call(engine, host, grants.new_key, kind="recovery")
    await call(engine, host, aids.turn_aid, learner_id=dee, aid="large_text", on=True)
    await ask(groups.change_groups, groups={dee: "support", eli: "stretch"})
    await ask(plans.plan_lesson, settings={"name": "Cubes"})

    lesson = await engine.room((await ask(classes.open_lesson, settings={"groups": True})).id)
    code, at = lesson.header.code, {"room_id": lesson.header.id}
    await act(engine, lesson, host, "AllowTeams", teams=True)
    await call(engine, "Dee", joining.join, code=code, learner=dee)
    await call(engine, "Fay", joining.join, code=code, learner=fay)
    await act(engine, lesson, "Fay", "AskToJoin", joins=0)
    await send_act(engine, lesson, "Dee", "yes", "ReplyToAsker", {"asker": 2, "yes": True})
    await call(engine, "Eli", joining.join, code=code, seat=3)
    async with connected(engine, lesson, host):
        await act(engine, lesson, host, "Start")
        await pass_time(0, engine)
        await act(engine, lesson, host, "SendHint", seats=[0])
        await act(engine, lesson, host, "CloseRound")
    async with connected(engine, lesson, host, "Dee", "Fay", "Eli"):
        await pair(engine, lesson, "powers")
        await call(engine, host, pairs.stop_pairs, **at)
    await call(engine, host, corrections.correct, seat=3, stints=[2], learner=eli, **at)
    await call(engine, host, corrections.undo_correction, number=0, **at)
    await call(engine, host, corrections.forget_seat, seat=3, **at)
    for struck in (True, False):
        await call(engine, host, corrections.strike_round, number=1, struck=struck, **at)

    for _ in range(record.CHECKPOINT_EVERY + record.LEFT_OPEN):
        homework = await ask(setting.set_homework, due=due_in(engine, 2), mode="drill", length=3)
        await work_through(engine, await begin(engine, "Dee", dee, homework.id), right=2)
    await record.record_of(engine, dee)

    cup = await ask(entries.start_tournament, name="Cup", game="rows", learners=pupils)
    at = {"tournament_id": cup.id}
    await call(engine, host, rounds.pair_round, round=0, **at)
    for table in (1, 2):
        await call(engine, host, rounds.type_result, round=1, table=table, outcome="first", **at)
    await call(engine, host, rounds.finish_tournament, **at)
    await call(engine, host, rounds.choose_cleverest, entrant=0, equation="(3+4)^2", **at)

    fitted = await ask(setting.set_homework, due=due_in(engine, 2), length=2, fitted=True)
    await work_through(engine, await begin(engine, "Fay", fay, fitted.id), right=1, most=1)
    check = await ask(setting.set_check, due=due_in(engine, 2))
    await work_through(engine, await begin(engine, "Eli", eli, check.id), right=4)
    entry = {"game": "powers", "learners": pupils[:3], "names": ["Hal"], "format": "knockout"}
    at = {"tournament_id": (await ask(entries.start_tournament, name="Shield", **entry)).id}
    await call(engine, host, rounds.pair_round, round=0, **at)
    await call(engine, host, rounds.type_result, round=1, table=1, outcome="second", **at)
