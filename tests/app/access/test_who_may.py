"""Who may ask for what: every address, asked by every kind of person about a class's things."""

import json
from collections import Counter

import pytest

from dicemath import DiceMathError
from dicemath.app.access import grants
from dicemath.app.classes import groups, plans, staff
from dicemath.app.core.addresses import ADDRESSES, load_use_cases
from dicemath.app.homework import setting
from dicemath.app.play import joining
from dicemath.app.school import accounts
from dicemath.app.tournaments import entries
from dicemath.games.kit.challenge import Challenge, Score
from tests.app.classroom import TEACHER, class_lesson, everything_stored, give_card, save_class
from tests.app.homework.goes import DAY, due_in
from tests.app.staff import HEAD, appoint, employ
from tests.support import call, new_person, refusal

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)]
load_use_cases()

# What each use case needs, when its request names something of somebody's.
NEEDS = {
    "nothing": """
        challenge_screen
        accept_invitation add_file add_learner board_cautions class_link_screen daily_screen
        describe_game entrance_screen every_way explore_screen family_file follow_link forget_rules
        facts_screen
        fresh_round_code game_link_screen health home_screen homework_link_screen invitation
        join_screen journey_screen keep_rules link_to_rules list_games list_lessons list_rooms
        move_screen new_year_prospects number_line open_room own_address practice_screen
        print_lettered print_sheet privacy_screen read_board_file read_class_list read_equation
        read_invitation recover recover_screen save_class settle_argument sign_in sign_in_screen
        sign_out sign_out_staff slip_pdf stage_screen start_new_year tables_screen teacher_screen
        upload_piece use_card use_cover use_entrance vet_settings week_pdf who_is_playing
        who_is_signed_in word_settings
    """,
    "to be in the room": """
        earlier_bests
        game_hints new_key own_place poll_rooms review_screen room_avatars room_screen
        say_to_room score_link seat_aids seat_latecomer
    """,
    "to be the learner": """
        begin_daily begin_homework begin_practice begin_run begin_year_four
        begin_made_game
        begin_level choose_avatar choose_learner
        choose_prize prizes_screen wear_prize
        daily_rolls join after_level note_guided say_age take_challenge
    """,
    "to be or teach the learner": """
        learner_aids learner_facts
        learner_honours learner_progress learner_tournaments make_learner_export
        learner_prizes progress_screen
    """,
    "to be the learner's family": "delete_learner rename_learner",
    "to teach the class": """
        class_facts
        add_entrants choose_cleverest class_groups class_plans class_progress class_report_screen
        class_screen class_staff class_tournaments correct describe_class end_round export_lesson
        export_progress finish_tournament gather_devices heads_pdf homework_pdf homework_status
        latecomers latest_guests lesson_details lesson_report_screen list_homework list_tournaments
        make_class_export new_tournament_screen open_lesson pair_round pair_up parents_pdf
        past_round print_report print_screen private_standings rematch replay_match report_pdf
        sequence_screen start_tournament stop_pairs take_register teach_again teach_plan
        tournament_pdf tournament_screen type_result under_name undo_correction unpair_round
        watch_tournament
    """,
    "to own the class": """
        appoint_staff archive_class archive_pupil class_file delete_class delete_plan delete_pupil
        delete_room delete_tournament dismiss_staff end_cover forget_seat list_covers list_holders
        login_cards login_cards_pdf move_pupil new_cover remove_holder replace_card replace_cards
        replace_link restore_class
    """,
    "to administer": """
        back_up_now backup_file backups_screen change_staff choose_second_folder hand_on_class
        invite_staff remove_staff reset_staff restore_backup restore_file school_screen
    """,
    "to change the class": """
        add_pupils adopt_guest apply_register change_class change_groups change_plan change_pupil
        compare_register take_back_homework move_due_date plan_lesson plan_sequence set_check
        set_homework set_slip_homework strike_round tick_on_paper use_my_time_zone
    """,
    "to be or change the learner": "turn_aid",
    "to be staff": "change_password bring_classes",
    "to be the computer": "adopt_family",
}
NEED_OF = {name: need for need, names in NEEDS.items() for name in names.split()}
AS_ASSISTANT = {"to be in the room", "to be or teach the learner", "to teach the class"}
AS_COVER = {*AS_ASSISTANT, "to change the class", "to be or change the learner"}
AS_TEACHER = {*AS_COVER, "to own the class"}
# These name nothing of a class's, and are asked for all the same.
OF_THE_SCHOOL = {"to be staff", "to administer", "to be the computer"}
POSTS = {
    "assistant": {"post": "assistant"},
    "teacher until tomorrow": {"until": DAY},
    "teacher whose time is up": {"until": 1000},
    "teacher who was taken off the class": {},
    "teacher who was removed": {},
    "second teacher": {},
}
HAS = {
    "stranger": set(),
    "classmate": set(),
    "another teacher": set(),
    "cover for another class": set(),
    "cover that has run out": set(),
    "cover that was ended": set(),
    "one who tapped Ann's name": {"to be in the room"},
    "Ann": {"to be the learner", "to be or teach the learner", "to be or change the learner"},
    "cover": AS_COVER,
    TEACHER: AS_TEACHER,
    "staff with no class": {"to be staff"},
    "assistant": {*AS_ASSISTANT, "to be staff"},
    "teacher until tomorrow": {*AS_COVER, "to be staff"},
    "teacher whose time is up": {"to be staff"},
    "teacher who was taken off the class": {"to be staff"},
    "teacher who was removed": set(),
    "second teacher": {*AS_TEACHER, "to be staff"},
    "administrator": {*AS_TEACHER, "to be staff", "to administer"},
}
# Each of these takes away something that those before it name.
LAST = ["take_back_homework", "delete_plan", "forget_seat", "delete_tournament", "archive_pupil"]
LAST += ["delete_pupil", "delete_room", "archive_class", "delete_class"]
OWNED = {"class_id", "room_id", "lesson", "learner", "learner_id", "tournament_id", "homework_id"}
OWNED |= {"lines"}
# Values that a request must have in order to be read at all.
FILLERS = {
    **dict.fromkeys(("seat", "number", "round", "table", "entrant"), 1),
    **dict.fromkeys(("extra_seconds", "until"), 0),
    **{name: {} for name in ("settings", "choices", "groups", "attendance")},
    "stints": [0],
    "rows": [{"name": "Zed"}],
    "seen": "",
    "link": Challenge(game="powers", settings={}, score=Score(points=1), seats=(None, 1)).packed(),
    **dict.fromkeys(("upload", "folder"), ""),
    **dict.fromkeys(("name", "person", "old", "password"), "Zed"),
    "game": "powers",
    "file": "report.xlsx",
    "wanted": "pdf",
    "part": "pairings",
    "kind": "homework",
    "slip": "power_as_product",
    "pupils": [],
    "aid": "large_text",
    "on": True,
    "on_paper": True,
    "avatar": "fox",
    "prize": "kite",
    "age": "7-8",
    "stage": "squares",
    "day": "2027-01-15",
    "level": "powers",
    "outcome": "draw",
    "unfinished": "not_played",
    "equation": "2+2",
    "text": json.dumps({"id": "a", "move": "Lock", "fields": {"locked": True}}),
}


async def a_class_s_things(engine, teacher=TEACHER):
    saved = await save_class(engine, "Ann\nBob\nCat", teacher)
    due, lesson = due_in(engine, 3), (await class_lesson(engine, saved, teacher)).header

    async def ask(use_case, **fields):
        return await call(engine, teacher, use_case, class_id=saved.id, **fields)

    await call(
        engine, f"{teacher}'s Ann", grants.use_card, code=(await ask(grants.login_cards))[0].code
    )
    await ask(plans.plan_lesson, settings={})
    everyone = [pupil.id for pupil in saved.pupils]
    cup = await ask(entries.start_tournament, name="Cup", game="powers", learners=everyone)
    homework = await ask(setting.set_homework, due=due, fitted=True, mode="drill", length=1)
    return saved, {
        **dict.fromkeys(("room_id", "lesson"), lesson.id),
        **dict.fromkeys(("learner", "learner_id"), everyone[0]),
        "lines": [{"room_id": lesson.id}],
        **dict.fromkeys(("class_id", "to"), saved.id),
        "tournament_id": cup.id,
        "homework_id": homework.id,
        "plan": (await ask(plans.class_plans))[0].id,
        "cover": (await ask(grants.new_cover, until=due["ends_at"])).id,
        "holder": (await ask(grants.list_holders))[0].id,
        "code": lesson.code,
        "due": due,
    }


async def become(engine, who, saved, code):
    await new_person(engine, who)
    if who in ("Ann", "classmate"):
        await give_card(engine, saved, "Ann" if who == "Ann" else "Bob", who)
    elif who == "one who tapped Ann's name":
        await call(engine, who, joining.join, code=code, seat=0)
    elif who == "another teacher":
        await save_class(engine, "Ann", who)
    elif who in ("staff with no class", "administrator"):
        await employ(engine, who, administrator=who == "administrator")
    elif who in POSTS:
        post = {k: engine.wall() + v if k == "until" else v for k, v in POSTS[who].items()}
        person = await appoint(engine, who, saved, **post)
        if who == "teacher who was removed":
            await call(engine, HEAD, accounts.remove_staff, person=person)
        elif who == "teacher who was taken off the class":
            await call(engine, TEACHER, staff.dismiss_staff, class_id=saved.id, person=person)
        engine.wall.now += 1000
    elif who.startswith("cover"):
        covered = await save_class(engine, "Dee") if who == "cover for another class" else saved
        at, lasts = {"class_id": covered.id}, 1000 if who == "cover that has run out" else DAY
        cover = await call(engine, TEACHER, grants.new_cover, until=engine.wall() + lasts, **at)
        await call(engine, who, grants.use_cover, code=cover.code)
        if who == "cover that was ended":
            await call(engine, TEACHER, grants.end_cover, cover=cover.id, **at)
        engine.wall.now += 1000


def use_cases():
    """Without a server's own, which `tests/web/` holds to the serving machine."""
    return [a for a in ADDRESSES.values() if a.use_case.__module__.startswith("dicemath.app.")]


def requests(things):
    """Each with just what it needs, and then with each optional thing that it may name."""
    for address in use_cases():
        values = FILLERS | things | ({"kind": "link"} if address.name == "new_key" else {})
        fields = address.request.model_fields
        needed = {name for name, field in fields.items() if field.is_required() or name == "code"}
        for names in (needed, *(needed | {name} for name in OWNED & fields.keys() - needed)):
            if names & OWNED or NEED_OF[address.name] in OF_THE_SCHOOL:
                yield address, {name: values[name] for name in names}


async def is_shut_out(engine, who, address, fields):
    try:
        result = await call(engine, who, address.use_case, **fields)
    except DiceMathError as refused:
        is_hidden = refused.message.endswith(("in this browser.", "on this device."))
        return is_hidden or refused.code in ("not_member", "not_host")
    if address.name in ("say_to_room", "poll_rooms"):  # as on a socket, a refusal is a message
        return "closed" in json.loads((result[0] if isinstance(result, list) else result).text)
    return False


async def test_every_address_is_listed_once_with_what_it_needs(engine):
    assert Counter(" ".join(NEEDS.values()).split()) == Counter(a.name for a in use_cases())
    naming = {address.name for address, _ in requests((await a_class_s_things(engine))[1])}
    # A device signs out only itself.
    assert naming - {"sign_out"} == {name for name, need in NEED_OF.items() if need != "nothing"}


@pytest.mark.parametrize("who", HAS)
async def test_no_address_serves_one_who_lacks_what_it_needs(engine, who):
    saved, things = await a_class_s_things(engine)
    await become(engine, who, saved, things["code"])
    before = everything_stored(engine)
    served = [
        address.name
        for address, fields in requests(things)
        if NEED_OF[address.name] not in ("nothing", *HAS[who])
        and not await is_shut_out(engine, who, address, fields)
    ]
    assert served == []
    if who != "Ann":
        await call(engine, who, grants.sign_out, learner=things["learner"])
    assert everything_stored(engine) == before


@pytest.mark.parametrize(
    "who",
    ["one who tapped Ann's name", "Ann", "cover", "assistant", "second teacher", "administrator"],
)
async def test_no_address_shuts_out_one_who_has_what_it_needs(engine, who):
    saved, things = await a_class_s_things(engine)
    await become(engine, who, saved, things["code"])
    theirs = [each for each in requests(things) if NEED_OF[each[0].name] in HAS[who]]
    theirs.sort(key=lambda each: LAST.index(each[0].name) if each[0].name in LAST else -1)
    assert [a.name for a, fields in theirs if await is_shut_out(engine, who, a, fields)] == []


async def test_a_teacher_reaches_nothing_of_another_class_by_naming_their_own_with_it(engine):
    _, things = await a_class_s_things(engine)
    _, own = await a_class_s_things(engine, "rival")
    ours = {name: own[name] for name in ("class_id", "room_id", "tournament_id")}
    before, pupil = everything_stored(engine), things["learner"]
    parts = {"learner", "homework_id", "plan", "cover", "holder"}
    asked = [
        (address.use_case, fields)
        for address, fields in requests(things | ours | {"seat": 0})
        if fields.keys() & ours and fields.keys() & parts
    ]
    at, cup = {"class_id": own["class_id"]}, {"name": "Cup", "game": "powers", "names": ["A", "B"]}
    slip = {"due": own["due"], "slip": FILLERS["slip"]}
    asked += [
        (groups.change_groups, {**at, "groups": {pupil: "support"}}),
        (setting.set_slip_homework, {**at, **slip, "pupils": [pupil]}),
        (
            setting.tick_on_paper,
            {**at, "homework_id": own["homework_id"], "learner": pupil, "on_paper": True},
        ),
        (entries.start_tournament, {**at, **cup, "learners": [pupil]}),
        (entries.start_tournament, {**cup, "learners": [pupil]}),
        (entries.add_entrants, {"tournament_id": own["tournament_id"], "learners": [pupil]}),
    ]
    for use_case, fields in asked:
        attempt = call(engine, "rival", use_case, **fields)
        if use_case is grants.end_cover:  # ending a link twice is no mistake
            await attempt
        else:
            assert (await refusal(attempt)).code in ("not_found", "no_seat", "not_now"), use_case
    assert len(asked) > 20 and everything_stored(engine) == before
