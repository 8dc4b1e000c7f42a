"""What is worth going over: one line for each kind of slip, with who made it and an example."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from dicemath.coach.reports.lessons import LessonReport
from dicemath.coach.tutor.habits import HABITS, pupils_who
from dicemath.coach.tutor.slips import find_slip
from dicemath.games.practice.events import SlipKind
from dicemath.maths.equation import Equation
from dicemath.maths.referee import at_fault
from dicemath.maths.show import show_number
from dicemath.words import Message, msg


@dataclass(frozen=True)
class Slipped:
    kind: SlipKind
    pupil: object  # what tells them from a namesake
    name: str
    learner: str | None
    equation: str  # typeset, with the result that they stated
    times: int = 1


@dataclass(frozen=True)
class WhoSlipped:
    name: str
    learner: str | None
    times: int


@dataclass(frozen=True)
class Misconception:
    kind: SlipKind
    headline: Message  # "It looks like 3 pupils took a power as times"
    who: tuple[WhoSlipped, ...]  # whoever made it most comes first
    example: str  # typeset, with the result that was stated
    value: str  # what it really makes


def gather(slips: Iterable[Slipped]) -> tuple[Misconception, ...]:
    """The one that most pupils share comes first."""
    by_kind: dict[SlipKind, list[Slipped]] = defaultdict(list)
    for slip in slips:
        by_kind[slip.kind].append(slip)
    lines = (_line(kind, sure) for kind, made in by_kind.items() if (sure := _borne_out(made)))
    return tuple(sorted(lines, key=lambda line: (-len(line.who), line.kind)))


def in_lessons(lessons: Iterable[LessonReport]) -> tuple[Misconception, ...]:
    return gather(slip for lesson in lessons for slip in _made_in(lesson))


def value_of(equation: str) -> str:
    return show_number(Equation.of(at_fault(equation).expression).value)


def _made_in(lesson: LessonReport) -> Iterator[Slipped]:
    for pupil in lesson.pupils:
        who = pupil.learner or pupil.guest or pupil.seat
        for sent in pupil.tries:
            if sent.slip_kind:
                equation = sent.step or sent.equation
                yield Slipped(sent.slip_kind, who, str(pupil.name), pupil.learner, equation)


def _borne_out(made: list[Slipped]) -> list[Slipped]:
    """A slip is known only by its value, so one alone may be a coincidence. It counts if its pupil
    made another of its kind, or if a classmate made the very same.
    """

    def sameness(one: Slipped) -> str:
        slip = find_slip(one.equation)
        return slip.step.question if slip and slip.step and slip.taken_as else one.equation

    times: Counter[object] = Counter()
    for one in made:
        times[one.pupil] += one.times
    alike = Counter(map(sameness, made))
    return [one for one in made if times[one.pupil] > 1 or alike[sameness(one)] > 1]


def _line(kind: SlipKind, made: list[Slipped]) -> Misconception:
    times: Counter[object] = Counter()
    for one in made:
        times[one.pupil] += one.times
    named = {one.pupil: one for one in made}
    who = tuple(WhoSlipped(named[p].name, named[p].learner, n) for p, n in times.most_common())
    written = Counter(one.equation for one in made)
    example = min(written, key=lambda equation: (-written[equation], len(equation)))
    summaries = (slip.summary if (slip := find_slip(each)) else HABITS[kind] for each in written)
    # A record keeps one example of a slip made many times, so its numbers cannot stand for all.
    unseen = [HABITS[kind] for one in made if one.times > 1]
    return Misconception(
        kind=kind,
        # Translators: {slip} is a sentence such as "3 pupils ignored the brackets".
        headline=msg(
            "It looks like {slip}", slip=pupils_who(kind, len(who), [*summaries, *unseen])
        ),
        who=who,
        example=example,
        value=value_of(example),
    )
