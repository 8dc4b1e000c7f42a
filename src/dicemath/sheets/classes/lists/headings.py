"""The words that head a class list's columns, in every language that we know.

They are all tried on every list, since a register need not be in its teacher's language. To add a
language, add its row to `WORDS`. Case, accents, apostrophes and brackets do not matter.
"""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import Literal

Part = Literal["first", "last", "whole", "other"]
Kind = Part | Literal["preferred", "beside", "no_pupil"]

# first, last, whole: head a part of the name. Beside `first`, a `whole` may be the last name.
# preferred: makes a heading the one to choose. beside: may stand by a heading, changing nothing.
# other: heads something that is no name. no_pupil: starts a row that is nobody's.
WORDS: dict[str, dict[Kind, str]] = {
    "en": {
        "first": "first name, firstname, forename, given name, christian name, first",
        "last": "last name, lastname, surname, family name, last",
        "whole": "name, fullname, pupil, student, child, children, learner",
        "preferred": "preferred, chosen, known as, nickname",
        "beside": "legal, official, full, display, of, the, and, pupil, student, child, learner",
        "other": "class, form, year, grade, group, room, reg, gender, sex, dob, email, id, no",
        "no_pupil": "total, sum, average, class average, mean, date, points, points possible",
    },
    "de": {
        "first": "vorname, vornamen",
        "last": "nachname, familienname, zuname",
        "whole": "name, namen, schüler, schülerin, schülerinnen, schülername, kind",
        "preferred": "rufname",
        "beside": "vollständiger, des, der, und, in, innen, schüler, schülerin, kindes",
        "other": "klasse, geschlecht, geburtsdatum, nr",
        "no_pupil": "summe, gesamt, durchschnitt, datum, punkte",
    },
    "es": {
        "first": "nombre de pila, primer nombre",
        "last": "apellido, primer apellido, apellido paterno",
        "whole": "nombre, alumno, alumna, estudiante, nombre y apellidos, apellidos y nombre",
        "beside": "completo, del, de, la, a, alumno, alumna, estudiante",
        "other": "curso, clase, grado, grupo, sexo, correo",
        "no_pupil": "promedio, fecha, puntos",
    },
    "fr": {
        "first": "prénom",
        "last": "nom de famille",
        "whole": "nom, élève, nom et prénom, nom prénom, prénom nom",
        "preferred": "usuel, dusage",
        "beside": "complet, de, lélève, élève, lenfant",
        "other": "classe, niveau, sexe, date de naissance",
        "no_pupil": "moyenne",
    },
    "pt": {
        "first": "primeiro nome, nome próprio",
        "last": "sobrenome, apelido",
        "whole": "nome, aluno, aluna, estudante",
        "preferred": "social",
        "beside": "completo, do, da, aluno, aluna, estudante",
        "other": "turma, série, matrícula",
        "no_pupil": "média, data, pontos",
    },
    "uk": {
        "first": "ім'я",
        "last": "прізвище",
        "whole": "піб, учень, учениця, учні, прізвище та ім'я, прізвище ім'я",
        "beside": "повне, учня, учениці, дитини",
        "other": "клас, стать, дата народження, по батькові",
        "no_pupil": "разом, усього, дата, бали",
    },
    "ar": {
        "first": "الاسم الأول",
        "last": "اسم العائلة, الاسم الأخير, اللقب",
        "whole": "الاسم, اسم, الطالب, الطالبة, التلميذ, التلميذة",
        "beside": "الكامل, الطالب, الطالبة, التلميذ, التلميذة",
        "other": "الصف, الفصل, الجنس, الرقم",
        "no_pupil": "المجموع, المتوسط, التاريخ",
    },
    "zh": {
        "first": "名",
        "last": "姓, 姓氏",
        "whole": "姓名, 名字, 学生, 学生姓名",
        "other": "班级, 性别, 学号, 序号",
        "no_pupil": "合计, 总计, 平均分, 日期",
    },
}
_PARTS: tuple[Part, ...] = ("first", "last", "whole", "other")
_LONGEST = 60


@dataclass(frozen=True)
class Heading:
    part: Part
    preferred: bool = False


def heading_of(cell: str) -> Heading | None:
    """`Legal Forename(s)` is a heading for first names; `Parent's name` is none."""
    text = _plain(cell)
    preferred = bool(_anywhere("preferred").search(text))
    for part in _PARTS:
        if _with_words_beside(part).fullmatch(text):
            # A preferred "name" is what the child is called: a first name.
            return Heading("first" if preferred and part == "whole" else part, preferred)
    return Heading("first", True) if _anywhere("preferred").fullmatch(text) else None


def is_nobody(name: str) -> bool:
    """`Total`, `Points possible`, or a title such as `Class 7B`."""
    if any(map(str.isdigit, name)) and _anywhere("other").match(_plain(name)):
        return True
    return bool(_anywhere("no_pupil").fullmatch(_plain(name)))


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
def _anywhere(kind: Kind) -> re.Pattern[str]:
    return re.compile(rf"\b{_any_of(kind)}\b")


@cache
def _with_words_beside(part: Part) -> re.Pattern[str]:
    beside = _any_of("beside", "preferred")
    return re.compile(f"(?:{beside} )*{_any_of(part)}(?: {beside})*")
