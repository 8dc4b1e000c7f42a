import csv
import io
import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicemath.sheets.classes.lists import admitted, read_list
from dicemath.words import DiceMathError
from tests.sheets.play.test_board_file import workbook

ROSTERS, REGISTERS = (
    json.loads(Path(f"tests/cases/{name}.json").read_text(encoding="utf-8"))["cases"]
    for name in ("rosters", "registers")
)


def first_reading(source):
    return read_list(source)[0]


def saved(pasted, taken=()):
    return admitted(first_reading(pasted).names, taken)


@pytest.mark.parametrize("case", ROSTERS, ids=lambda case: case["why"])
def test_a_real_list_is_read_from_a_paste_or_a_file(case):
    text = case["text"]
    assert saved(text) == case["names"]
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert first_reading(text.replace("\n", "\r\n").encode(encoding)).names == case["names"]
    between = next((sign for sign in "\t;," if sign in text and f"{sign} " not in text), "\t")
    cells = list(csv.reader(io.StringIO(text), delimiter=between))
    assert first_reading(workbook(Pupils=cells)).names == case["names"]


@pytest.mark.parametrize("case", REGISTERS, ids=lambda case: case["why"])
def test_a_school_s_export_is_read_from_a_paste_or_a_file(case):
    text = case["text"]
    between = next((s for s in "\t;," if s in text.splitlines()[0].replace(", ", "")), "\t")
    cells = list(csv.reader(io.StringIO(text), delimiter=between))
    for source in (text, text.encode(case.get("encoding", "utf-8")), workbook(Pupils=cells)):
        assert first_reading(source).names == case["names"]


@pytest.mark.parametrize(
    ("pasted", "readings"),
    [
        ("Name\nZoë Lee\nBo Li", ["Zoë Lee|Bo Li"]),
        ("Zoë\tLee\nBo\tLi", ["Zoë Lee|Bo Li"]),
        ("Ada, Bo, Cy", ["Ada|Bo|Cy"]),
        ("ID,Name,Parent\n71,Bo Li,Al\n71,Bo Li,Jo\n85,Bo Li,Di", ["Bo Li|Bo Li"]),
        ("Gil Paz, Ana\nSol Rey, Bo", ["Gil Paz, Ana|Sol Rey, Bo", "Gil Paz|Ana|Sol Rey|Bo"]),
        ("Gil Paz, José Luis", ["Gil Paz|José Luis", "Gil Paz, José Luis"]),
        ("Name,Parent\nBo Li,Al\nBo Li,Jo\nCy Wu,Di", ["Bo Li|Cy Wu", "Bo Li|Bo Li|Cy Wu"]),
        ("Name,Exit date\nAl,\nBo,1/2/2026\nCy,", ["Al|Cy", "Al|Bo|Cy"]),
        ("Lp;Uczeń\n1;Jan Kos\n2;Ewa Lis", ["Jan Kos|Ewa Lis", "Uczeń|Jan Kos|Ewa Lis"]),
        ("Al Li\tJo Li\nBo Wu\tDi Wu", ["Al Li|Bo Wu", "Jo Li|Di Wu", "Al Li Jo Li|Bo Wu Di Wu"]),
    ],
)
def test_other_readings_are_offered_only_where_the_first_is_unsure(pasted, readings):
    assert ["|".join(each.names) for each in read_list(pasted)] == readings


@pytest.mark.parametrize(
    ("pasted", "details"),
    [
        ("School SIS ID,SIS ID,Name,Grade,Homeroom\n9,71.0,Bo Li,5,Oak", ("71", "Oak", "5")),
        ("UPN,Name,Year Group,Reg Group\nA71,Bo Li,Year 5,5B", ("A71", "5B", "Year 5")),
        ("No.,Name,Year,Class\n1,Bo Li,5,B", (None, "5B", "5")),
        ("学号,姓名,年级,班级\n71,王芳,5,2", ("71", "5-2", "5")),
        ("ID,Name\n9,Bo Li\n9,Cy Wu", (None, None, None)),
    ],
)
def test_a_register_gives_each_pupil_s_id_class_and_year(pasted, details):
    found = first_reading(pasted)
    columns = (found.id_column, found.class_column, found.year_column)
    assert tuple(None if c is None else found.rows[0][c] for c in columns) == details


@pytest.mark.parametrize(
    "pasted",
    [
        "Zoë Lee\r\n\n  Bob Khan \n",
        "\ufeffZoe\u0308 Lee\rBob\xa0Khan",
        "Zoë Lee, Bob Khan,",
        "Zoë Lee; Bob Khan",
        "1. Zoë Lee\n2) Bob Khan",
        "• Zoë Lee\n- Bob Khan",
        '"Zoë Lee"\n"Bob Khan"',
        "1\tZoë\tLee\n2\tBob\tKhan\n\t\t",
        "Zoë\tLee\t03/04/2015\tzoe@school.test\nBob\tKhan\t\t",
        "Zoë;Lee\nBob;Khan",
        "Name\nZoë Lee\nBob Khan",
        "First name,Last name\nZoë,Lee\n,\nBob,Khan",
        '"SURNAME";"FORENAME";"Form"\n"Lee";"Zoë";"7B"\n"Khan";"Bob";"7B"',
        "Class 7B\t\t\n\nNo.\tPupil's name\tNotes\n1\tZoë Lee\tSits at the front\n2\tBob Khan",
        "\tfirst_name\tlast_name\n\tZoë\tLee\n\tBob\tKhan",
        'sep=,\nName,Surname\n"Zoë\n",Lee\nBob,Khan',
        "```csv\nName,Form\nZoë Lee,7B\nBob Khan,7B\n```",
        "| Name | Form |\n|:--|--|\n| Zoë Lee | 7B |\n| Bob Khan | 7B |",
        "# Exported today\nClass 7B:\n-----\nZoë Lee\nBob Khan",
        "Name\tScore\nZoë Lee\t3\nBob Khan\t4\nTotal\t7",
        "Name,Notes\nZoë Lee,front; left\nBob Khan,new\tthis term",
        "Parent's name,Student First Name,Student Last Name\nAl Lee,Zoë,Lee\nJo Khan,Bob,Khan",
        "Username,Full name,Surname\nzl,Zoë Lee,Lee\nbk,Bob Khan,Khan",
        "Name;Vorname\nLee;Zoë\nKhan;Bob",
        "Apellidos,Nombre\nLee,Zoë\nKhan,Bob",
        "Nome do aluno\tTurma\nZoë Lee\t5A\nBob Khan\t5A",
        "Прізвище;Ім’я\nLee;Zoë\nKhan;Bob",
        "اسم الطالب،الصف\nZoë Lee،5\nBob Khan،5",
        "序号，姓名\n1，Zoë Lee\n2，Bob Khan",
        "Name\tForm\nZoë Lee\t7B\nName\tForm\nBob Khan\t7B\nClass average\t",
        "Last,First,Email,Quiz\nOut of,,,20\nLee,Zoë,z@x.test,3\nKhan,Bob,b@x.test,",
        "Spring register\nZoë\tLee\tF\nBob\tKhan\tM",
        "Zoë,Lee,F\nBob,Khan,M",
        "Class 7B\nZoë Lee\nBob Khan",
        "Zoë Lee\tStudent\nRuth Bell\tLibrarian\nBob Khan\tStudent",
        "Nom;Prénom;Profil\nLee;Zoë;Élève\nBell;Ruth;Enseignant\nKhan;Bob;Élève",
        "givenName,familyName,status,enabledUser\nZoë,Lee,,true\nAl,Wu,tobedeleted,true\n"
        "Cy,Li,,false\nBob,Khan,active,true",
        "name\tlongName\tforeName\nLeeZoe\tLee\tZoë\nKhanBob\tKhan\tBob",
        "Surname,Forename,Preferred name\nLee,Zoë,\nKhan,Robert,Bob Khan",
        "Name,Preferred name\nZoë Lee,Zo\nBob Khan,",
        "Name\nZoë Lee\nBob Khan\nTest Student",
        "Zoë Lee\tOak\nBob Khan\tOak",
        'To: "Zoë Lee" <z@x.test>; Bob Khan <b@x.test>; c@x.test',
    ],
)
def test_a_list_is_read_however_it_was_kept(pasted):
    assert saved(pasted) == ["Zoë Lee", "Bob Khan"]


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Lee, Ann\nKhan,Bob", ["Lee, Ann", "Khan, Bob"]),
        ("Names:\nLee, Ann\n李明", ["Lee, Ann", "李明"]),
        ("Ann\n3\nMary-Jane O'Neill", ["Ann", "3", "Mary-Jane O'Neill"]),
        ('Robert "Bob" Khan\nAnn', ['Robert "Bob" Khan', "Ann"]),
        ("Sam\nsam \nSAM", ["Sam", "sam 2", "SAM 3"]),
        ("Ann, Bob, Cat\nDan, Eve", ["Ann", "Bob", "Cat", "Dan", "Eve"]),
        ("Lee, Ann; Khan, Bob\nLi, Cy; Wu, Di", ["Lee, Ann", "Khan, Bob", "Li, Cy", "Wu, Di"]),
        ("de la Cruz, Ana\nvan Dijk, Bo", ["de la Cruz, Ana", "van Dijk, Bo"]),
        ("Ann,Bob,Cat\nDan,Eve,Fay", ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"]),
        ("Cara\tLast\nBo\tLi", ["Cara Last", "Bo Li"]),
        ("Sam\tK\nSam\tL", ["Sam K", "Sam L"]),
        ("Zoë\tLee\t03/04/2015", ["Zoë Lee"]),
        ("First,Last,Form\nSukarno,,7B\nBo,Li,7B", ["Sukarno", "Bo Li"]),
        ("姓\t名\n王\t芳\n李\t明", ["王芳", "李明"]),
    ],
)
def test_a_name_is_kept_as_it_was_written(pasted, names):
    assert saved(pasted) == names


def test_one_who_is_added_is_told_apart_from_those_on_the_list():
    assert saved("Sam", taken=["Sam"]) == ["Sam 2"]


@pytest.mark.parametrize(
    ("pasted", "words"),
    [
        ("Ann\n" + "Wolfeschlegel " * 5, "“Wolfeschlegel .* up to 60"),
        ('"Ann\nBob\nCat', '“"Ann” .* quotation mark'),
        ("First name,Last name", "no names"),
        ("Ann\n" * 201, "up to 200"),
        ("Ann\n" * 4001, "up to 4,?000 rows"),
    ],
    ids=range(5),
)
def test_a_list_that_cannot_be_used_says_why(pasted, words):
    with pytest.raises(DiceMathError, match=words):
        saved(pasted)


def test_the_table_keeps_what_the_first_reading_left_out():
    found = first_reading("Title\n\nSurname,,Forename,Form\nLee,,Zoë,7B\nTotal,,,1")
    assert found.headings == ("Surname", "Forename", "Form")
    assert found.rows == (("Lee", "Zoë", "7B"), ("Total", "", "1"))
    assert (found.columns, found.dropped) == ((1, 0), (1,))


def by_class(**sheets):
    found = first_reading(workbook(**sheets))
    kept = (row for place, row in enumerate(found.rows) if place not in found.dropped)
    return [(row[found.class_column], found.name_in(row)) for row in kept]


def named(*names):
    return [["Name"], *([name] for name in names)]


def test_every_sheet_is_read_and_its_title_names_the_class():
    oak = [["Id", "Surname", "Forename"], [7, "Lee", "Ann"], [8, "Roy", "Bo"], ["", "Total", ""]]
    elm = [["Name", "Class"], ["Cy Wu", "6A"], ["Ann Lee", "6B"], ["Di Ng", "6B"]]
    assert by_class(Cover=[["Our school"]], Elm=elm, Oak=oak, Staff=named("Mr Fox"), Empty=[]) == [
        *(
            ("6A", "Cy Wu"),
            ("6B", "Ann Lee"),
            ("6B", "Di Ng"),
            ("Oak", "Ann Lee"),
            ("Oak", "Bo Roy"),
        )
    ]
    found = first_reading(workbook(Elm=elm, Oak=oak))
    assert [row[found.id_column] for row in found.rows[:5]] == ["", "", "", "7", "8"]


def test_a_school_may_have_a_sheet_for_each_of_many_classes():
    sheets = {f"{n}B": named(f"Ann {'x' * n}") for n in range(1, 31)}
    assert [title for title, _ in by_class(**sheets)] == list(sheets)


def test_a_class_is_not_left_out_for_having_common_first_names():
    sheets = {"Oak": ("Ann", "Bo", "Cy"), "Elm": ("Di", "Ed", "Flo"), "Ash": ("Ann", "Di", "Gus")}
    found = by_class(**{title: named(*names) for title, names in sheets.items()})
    assert found == [(title, name) for title, names in sheets.items() for name in names]


def test_pupils_on_several_sheets_come_once():
    oak, elm = ("Ann", "Bo"), ("Cy", "Di")
    found = by_class(All=named(*oak, *elm), Oak=named(*oak), Elm=named(*elm))
    assert found == [("Oak", "Ann"), ("Oak", "Bo"), ("Elm", "Cy"), ("Elm", "Di")]
    book = first_reading(
        workbook(Now=named(*oak), Before=named(*oak, "Cy"), Cover=[["Our school"]])
    )
    assert (book.names, book.class_column) == (["Ann", "Bo"], None)
    assert [book.rows[place][0] for place in book.dropped] == ["Cy", "Our school"]


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("cp1250", "Łucja Wójcik"),
        ("cp1251", "Ївга"),
        ("cp1252", "Jörg"),
        ("cp1252", "José Muñoz"),
        ("cp1252", "Zoë Lee"),
        ("cp1253", "Νίκος Παππάς"),
        ("cp1254", "Ayşe Yılmaz"),
        ("cp1256", "محمد علي"),
        ("cp932", "田中太郎"),
        ("gbk", "王芳"),
        ("mac_roman", "Zoé Lefèvre"),
    ],
)
def test_a_file_is_read_in_whichever_encoding_a_spreadsheet_saved_it(encoding, name):
    assert first_reading(f"{name}\r\nBo".encode(encoding)).names == [name, "Bo"]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from([*',;\t\n、" 1', "Name", "First", "Last", "Bo", "王", "a@b"])))
def test_anything_is_read_or_refused(pieces):
    with suppress(DiceMathError):
        for found in read_list("".join(pieces)):
            assert found.names and len({len(row) for row in found.rows}) == 1


@pytest.mark.parametrize(
    "roles",
    [
        ("Student", '"Student, Mentor"', "Non-editing teacher"),
        ("", "", "Teacher"),
        ("Teilnehmer/in", "Teilnehmer/in", "Trainer/in"),
        ("Étudiant", "Étudiant", "Enseignant"),
    ],
)
def test_pupils_are_told_from_staff_however_their_roles_are_given(roles):
    text = "First name,Last name,Roles\nTara,Quinn,{}\nOmar,Haddad,{}\nRuth,Bellamy,{}\n"
    assert read_list(text.format(*roles))[0].names == ["Tara Quinn", "Omar Haddad"]
