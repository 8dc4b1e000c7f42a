"""A saved class's lesson on a live server, with a teacher's device and a pupil's."""

from contextlib import contextmanager

from tests.app.classroom import class_lesson, save_class
from tests.support import act, join, new_person


class Lesson:
    def __init__(self, live, new_device):
        self._live, self.teacher, self.pupil = live, new_device(), new_device()
        self._host = self._person(self.teacher)
        saved = live.run(save_class(live.engine, "Ana", self._host))
        self._room = live.run(class_lesson(live.engine, saved, self._host))
        live.run(join(self._room, self._person(self.pupil), "", 0))
        self.id, self.learner = self._room.header.id, saved.pupils[0].id
        [card] = self.teacher.ask(f"/api/classes/{saved.id}/cards")
        self.pupil.ask("/api/cards", code=card["code"])

    @contextmanager
    def round_open(self):
        live = self._live
        watching = live.engine.watch(self.id, self._host)  # or else no dice are dealt
        live.run(watching.__aenter__())
        live.run(act(live.engine, self._room, self._host, "Start"))
        live.pass_time(1)
        yield
        live.run(act(live.engine, self._room, self._host, "CloseRound"))
        live.run(watching.__aexit__(None, None, None))

    def _person(self, device):
        token = device.get("/practice").cookies["dicemath"]
        return self._live.run(new_person(self._live.engine, token))
