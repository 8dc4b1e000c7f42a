"""A class's usual lesson. Its maths follows the year group, and then the pupils' records.

A class's stored settings leave the maths out until its teacher chooses some.
"""

import json
from collections import Counter
from statistics import median_low
from typing import Any

from dicemath.app.core.app import App
from dicemath.app.learners.suiting import topic_for
from dicemath.games.classroom.settings import PRESET_FOR, PRESETS, Settings
from dicemath.games.curriculum.ages import usual_topic
from dicemath.games.curriculum.topics import TOPICS, TopicName
from dicemath.storage import class_results
from dicemath.storage.classes import SavedClass
from dicemath.storage.learners import Learner

_MATHS = {name for topic in TOPICS.values() for name in topic.preset.settings}
_IN_ORDER = tuple(TOPICS)
_MOST_REMEMBERED = 20_000  # pupils


async def usual_lesson(app: App, saved: SavedClass) -> Settings:
    stored = json.loads(saved.settings)
    maths = {} if _has_maths(stored) else _maths_of(await class_topic(app, saved))
    return Settings.model_validate(stored | maths)


async def class_topic(app: App, saved: SavedClass) -> TopicName:
    """The one that suits its middle pupil. Records are read one at a time, so that other requests
    get their turns; only if they have changed; and only until a majority settles it.
    """
    stamps = await app.database.read(class_results.stamps, [pupil.id for pupil in saved.pupils])
    if len(app.pupil_topics) > _MOST_REMEMBERED:
        app.pupil_topics.clear()
    places: Counter[int] = Counter()
    for pupil in saved.pupils:
        basis = saved.year, stamps[pupil.id]
        if (known := app.pupil_topics.get(pupil.id)) is None or known[0] != basis:
            learner = Learner(pupil.id, pupil.name, saved.owner, saved.id, year=saved.year)
            known = app.pupil_topics[pupil.id] = basis, await topic_for(app, learner)
        places[_IN_ORDER.index(known[1])] += 1
        if 2 * max(places.values()) > len(saved.pupils):
            break
    return _IN_ORDER[median_low(places.elements())] if places else usual_topic(year=saved.year)


def for_new_class(settings: str) -> str:
    """The form always sends some maths. If it is the form's own, nobody has chosen it."""
    return _without(settings, "powers")


async def as_changed(app: App, saved: SavedClass, settings: str) -> str:
    """Changing only the clock or the rounds leaves the maths following the class."""
    if _has_maths(json.loads(saved.settings)):
        return settings
    return _without(settings, await class_topic(app, saved))


def for_another_year(settings: str) -> str:
    """A new year group settles the topic afresh. Dice of the teacher's own stay."""
    return _without(json.dumps(json.loads(settings) | {"tables": []}), *TOPICS)


def _without(settings: str, *topics: TopicName) -> str:
    """With its maths left out, if it is that of one of these topics."""
    stored = json.loads(settings)
    maths = {name: value for name, value in stored.items() if name in _MATHS}
    is_tied = any(map(stored.get, ("targets", "week", "code")))  # these were chosen for that maths
    if is_tied or maths not in map(_maths_of, topics):
        return settings
    return json.dumps({name: value for name, value in stored.items() if name not in _MATHS})


def _has_maths(stored: dict[str, Any]) -> bool:
    return not _MATHS.isdisjoint(stored)


def _maths_of(topic: TopicName) -> dict[str, Any]:
    return Settings(**PRESETS[PRESET_FOR[topic]].settings).model_dump(mode="json", include=_MATHS)
