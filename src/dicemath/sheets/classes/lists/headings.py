"""The words that head a class list's columns, in every language that we know.

They are all tried on every list, since a register need not be in its teacher's language. To add a
language, add its row to `WORDS`. Case, accents, apostrophes and brackets do not matter.
"""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import Literal, get_args

Part = Literal["first", "last", "whole", "id", "class", "year", "role", "status", "left", "other"]
Kind = Part | Literal["preferred", "beside", "no_pupil", "pupil", "staff", "gone"]

# first, last, whole: head a part of the name. Beside `first`, a `whole` may be the last name.
# id, class, year: head the register's own number for a pupil, their class and their year group.
# role, status, left: head what a person is, whether they are still here, and the date they left.
# preferred: makes a heading the one to choose. beside: may stand by a heading, changing nothing.
# other: heads something that is no name. no_pupil: is the name in a row that is nobody's.
# pupil, staff: are roles. gone: is the status of one who has left.
WORDS: dict[str, dict[Kind, str]] = {
    "en": {
        "first": "first name, firstname, forename, given name, christian name, first",
        "last": "last name, lastname, surname, family name, last, long name",
        "whole": "name, fullname, pupil, student, child, children, learner, last first, first last",
        "preferred": "preferred, chosen, known as, nickname",
        "beside": "legal, official, full, display, of, the, and, pupil, student, child, learner",
        "id": (
            "id, sourced id, sis id, sis user id, user id, id number, student number, pupil "
            "number, admission number, admission no, adno, upn, extern key"
        ),
        "class": (
            "class, class name, form, form group, reg, reg group, registration group, tutor "
            "group, homeroom, home room, section, section name"
        ),
        "year": "year, year group, nc year, grade, grade level",
        "role": "role, type, user type",
        "status": (
            "status, enroll status, enrolment status, enrollment status, enabled user, active"
        ),
        "left": "date of leaving, leaving date, leave date, exit date, withdrawal date",
        "other": "group, room, gender, sex, dob, email, no",
        "pupil": "pupil, student, learner, child",
        "staff": "teacher, staff, teaching assistant, aide, administrator",
        "gone": (
            "inactive, left, leaver, off roll, withdrawn, transferred, transferred out, "
            "graduated, archived, deleted, tobedeleted, false, no"
        ),
        "no_pupil": (
            "total, sum, average, class average, mean, date, points, points possible, "
            "test student, student test"
        ),
    },
    "de": {
        "first": "vorname, vornamen",
        "last": "nachname, familienname, zuname, langname",
        "whole": "name, namen, schüler, schülerin, schülerinnen, schülername, kind",
        "preferred": "rufname",
        "beside": "vollständiger, des, der, und, in, innen, schüler, schülerin, kindes",
        "id": "schülernummer, ausweisnummer",
        "class": "klasse, klasse name, klassenname",
        "year": "jahrgang, jahrgangsstufe, klassenstufe, stufe",
        "role": "rolle",
        "status": "aktiv",
        "left": "austrittsdatum, abgangsdatum, entlassdatum",
        "other": "geschlecht, geburtsdatum, nr",
        "pupil": "schüler, schülerin, schüler in, teilnehmer, teilnehmerin, teilnehmer in",
        "staff": "lehrer, lehrerin, lehrer in, lehrkraft",
        "gone": "inaktiv, abgang, abgänger, abgemeldet, ausgetreten, nein",
        "no_pupil": "summe, gesamt, durchschnitt, datum, punkte, testteilnehmer, testschüler",
    },
    "es": {
        "first": "nombre de pila, primer nombre",
        "last": "apellido, primer apellido, apellido paterno",
        "whole": "nombre, alumno, alumna, estudiante, nombre y apellidos, apellidos y nombre",
        "beside": "completo, del, de, la, a, alumno, alumna, estudiante",
        "id": "nia, expediente",
        "class": "clase, grupo, unidad",
        "year": "curso, grado",
        "role": "rol",
        "status": "estado, estado matrícula, activo",
        "left": "fecha de baja",
        "other": "sexo, correo",
        "pupil": "alumno, alumna, estudiante, alumno a",
        "staff": "profesor, profesora, profesor a, docente, maestro, maestra",
        "gone": "baja, inactivo, inactiva, anulada, trasladada, trasladado, retirado",
        "no_pupil": "promedio, fecha, puntos, estudiante de prueba",
    },
    "fr": {
        "first": "prénom",
        "last": "nom de famille, nom dusage, nom de naissance",
        "whole": "nom, élève, nom et prénom, nom prénom, prénom nom",
        "preferred": "usuel, dusage",
        "beside": "complet, de, lélève, élève, lenfant",
        "id": "ine, identifiant",
        "class": "classe, libellé classe, division",
        "year": "niveau",
        "role": "profil",
        "status": "statut, actif",
        "left": "date de sortie, date de radiation",
        "other": "sexe, date de naissance",
        "pupil": "élève, étudiant, étudiante",
        "staff": "enseignant, enseignante, professeur",
        "gone": "inactif, radié, radiée, sorti, sortie, non",
        "no_pupil": "moyenne",
    },
    "pt": {
        "first": "primeiro nome, nome próprio",
        "last": "sobrenome, apelido",
        "whole": "nome, aluno, aluna, estudante",
        "preferred": "social",
        "beside": "completo, do, da, aluno, aluna, estudante",
        "id": "matrícula, ra",
        "class": "turma",
        "year": "série, ano",
        "role": "papel, perfil, função",
        "status": "situação, ativo",
        "left": "data de saída",
        "other": "sexo",
        "pupil": "aluno, aluna, estudante",
        "staff": "professor, professora",
        "gone": "inativo, inativa, transferido, transferida, desistente, não",
        "no_pupil": "média, data, pontos, aluno de teste",
    },
    "uk": {
        "first": "ім'я",
        "last": "прізвище",
        "whole": "піб, учень, учениця, учні, прізвище та ім'я, прізвище ім'я",
        "beside": "повне, учня, учениці, дитини",
        "id": "номер особової справи",
        "class": "клас",
        "year": "паралель",
        "role": "роль",
        "status": "статус",
        "left": "дата вибуття",
        "other": "стать, дата народження, по батькові",
        "pupil": "учень, учениця, студент",
        "staff": "вчитель, учитель, вчителька, викладач",
        "gone": "вибув, вибула, неактивний, ні",
        "no_pupil": "разом, усього, дата, бали",
    },
    "ar": {
        "first": "الاسم الأول",
        "last": "اسم العائلة, الاسم الأخير, اللقب",
        "whole": "الاسم, اسم, الطالب, الطالبة, التلميذ, التلميذة",
        "beside": "الكامل, الطالب, الطالبة, التلميذ, التلميذة",
        "id": "رقم الطالب, رقم القيد",
        "class": "الفصل, الشعبة",
        "year": "الصف",
        "role": "الدور",
        "status": "الحالة",
        "other": "الجنس, الرقم",
        "pupil": "طالب, طالبة, تلميذ, تلميذة",
        "staff": "معلم, معلمة",
        "gone": "منقول, منقولة, منسحب, منسحبة, غير نشط",
        "no_pupil": "المجموع, المتوسط, التاريخ",
    },
    "zh": {
        "first": "名",
        "last": "姓, 姓氏",
        "whole": "姓名, 名字, 学生, 学生姓名",
        "id": "学号, 学籍号",
        "class": "班级",
        "year": "年级",
        "role": "角色, 身份",
        "status": "状态, 学籍状态",
        "other": "性别, 序号",
        "pupil": "学生",
        "staff": "教师, 老师",
        "gone": "转出, 退学, 毕业, 离校",
        "no_pupil": "合计, 总计, 平均分, 日期",
    },
}
NAME_PARTS: tuple[Part, ...] = ("first", "last", "whole")
_LONGEST = 60


@dataclass(frozen=True)
class Heading:
    part: Part
    preferred: bool = False


def heading_of(cell: str) -> Heading | None:
    """`Legal Forename(s)` is a heading for first names; `Parent's name` is none."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell)  # givenName
    return _heading(_plain(cell)) or _heading(_plain(spaced))


def means(kind: Kind, cell: str) -> bool:
    return bool(_anywhere(kind).fullmatch(_plain(cell)))


def is_nobody(name: str) -> bool:
    """`Total`, `Test Student`, or a title such as `Class 7B`."""
    if any(map(str.isdigit, name)) and _anywhere("class", "year", "other").match(_plain(name)):
        return True
    return means("no_pupil", name)


def _heading(text: str) -> Heading | None:
    preferred = bool(_anywhere("preferred").search(text))
    for part in get_args(Part):
        if _with_words_beside(part).fullmatch(text):
            # A preferred "name" is what the child is called: a first name.
            return Heading("first" if preferred and part == "whole" else part, preferred)
    return Heading("first", True) if _anywhere("preferred").fullmatch(text) else None


def _plain(text: str) -> str:
    """Its words alone, in lower case and without accents."""
    text = unicodedata.normalize("NFKD", text[:_LONGEST].casefold())
    text = re.sub(r"\(.*?\)|\[.*?\]|['’ʼ`]", "", text)
    return " ".join(
        re.findall(r"[^\W\d_]+", "".join(c for c in text if not unicodedata.combining(c)))
    )


def _any_of(*kinds: Kind) -> str:
    listed = (row[kind] for row in WORDS.values() for kind in kinds if kind in row)
    return f"(?:{'|'.join(sorted({_plain(w) for words in listed for w in words.split(',')}))})s?"


@cache
def _anywhere(*kinds: Kind) -> re.Pattern[str]:
    return re.compile(rf"\b{_any_of(*kinds)}\b")


@cache
def _with_words_beside(part: Part) -> re.Pattern[str]:
    beside = _any_of("beside", "preferred")
    return re.compile(f"(?:{beside} )*{_any_of(part)}(?: {beside})*")
