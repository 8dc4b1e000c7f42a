"""The backups that dicemath makes by itself: where they are, when one is due, and when it goes."""

import logging
import os
import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from itertools import count
from pathlib import Path
from typing import Literal, cast, get_args

from pydantic import BaseModel, Field, ValidationError
from sqlalchemy import URL

from dicemath.storage import backups, engines, faults, places, scratch
from dicemath.storage.database import Database
from dicemath.storage.erased import holds_anything
from dicemath.words import DiceMathError

log = logging.getLogger(__name__)
Reason = Literal["daily", "manual", "closing", "before-upgrade", "before-purge", "before-restore"]
# Given the database and a copy of the backup that is to replace it, it changes the copy.
Mend = Callable[[Database, Database], object]
KEPT_DAYS = 30
ALL_KEPT_DAYS = 7  # after that, one routine backup stands for each week
_ROUTINE = ("daily", "closing")
_TIME = "%Y-%m-%d-%H%M%S"


@dataclass(frozen=True)
class Backup:
    file: Path
    made: datetime  # on this computer's clock
    reason: Reason


class _Choices(BaseModel):
    """Not in the database: a backup that is opened must not say where this computer writes."""

    second: Path | None = None
    # In the name of our part of that folder, so that we never expire another computer's backups.
    tag: str = Field(default_factory=lambda: secrets.token_hex(2))


class BackupFolder:
    def __init__(self, url: URL, wall: Callable[[], int]) -> None:
        self._url, self._wall = url, wall
        named = engines.named_after(url, "")
        home, self._stem = named.parent, named.name
        self._home = home if engines.file_of(url) else None
        self.path = Path(os.environ.get("DICEMATH_BACKUPS") or home / "backups")

    @property
    def second(self) -> Path | None:
        return self._choices().second

    def listed(self) -> list[Backup]:
        """The latest first."""
        return self._listed_in(self.path)

    def listed_in_second(self) -> list[Backup]:
        return self._listed_in(own) if (own := self._own_part_of_second()) else []

    def is_overdue(self) -> bool:
        return any(self._now() - each.made > timedelta(hours=25) for each in self.listed()[:1])

    def make(self, reason: Reason) -> Path:
        """Before a change, even a damaged database is worth keeping."""
        self.create()
        file = self._new_name(reason)
        backups.back_up(self._url, file, even_if_damaged=reason.startswith("before"))
        return file

    def create(self) -> Path:
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            trouble = f"Can't keep backups in {self.path}: {faults.cause_of(error)}."
            raise DiceMathError("cannot_save", trouble) from error
        return self.path

    def open_database(self, *, create: bool = True, threads: bool = True) -> Database:
        """It is upgraded only once it has been backed up."""
        self._require_own_disk()
        self.sweep()
        if backups.is_outdated(self._url):
            try:
                self.make("before-upgrade")
            except DiceMathError as refusal:
                advice = "The data needs an upgrade, which waits until it can be backed up."
                raise DiceMathError(refusal.code, f"{refusal.message} {advice}") from refusal
        where = engines.file_of(self._url) or self._url.render_as_string(hide_password=False)
        return Database(str(where), create=create, threads=threads)

    def restore(self, backup: Path, mend: Mend) -> Path | None:
        """With no server running. Gives the file that keeps what the database held before."""
        if file := engines.file_of(self._url):
            self._require_own_disk()
            kept = self._new_name("before-restore") if file.exists() else None
            backups.restore_file(backup, file.resolve(), kept, partial(self._mend, file, mend))
            return kept
        with backups.opened(backup, self.create()) as source, self.open_database() as target:
            with target.transaction(writing=False) as connection:
                if backups.servers_on(connection):
                    raise backups.in_use()
                used = holds_anything(connection)
            kept = self.make("before-restore") if used else None
            mend(target, source)
            with target.transaction(writing=True) as connection:
                backups.replace_rows(connection, source)
        return kept

    def do_what_is_due(self, database: Database) -> None:
        self.sweep()
        with database.transaction(writing=False) as connection:
            if not holds_anything(connection):
                return  # if the data has been lost, the backups are all that is left of it
        today = self._now().date()
        try:
            if not any(
                each.made.date() == today for each in self.listed() if each.reason == "daily"
            ):
                self.make("daily")
        finally:
            self._expire(self.listed())
        self.copy_to_second()

    def close_the_day(self, database: Database) -> None:
        """A laptop may be lost before it next starts, and the day's lessons with it."""
        with database.transaction(writing=False) as connection:
            if not (self.second and self.second.is_dir() and holds_anything(connection)):
                return
        self.make("closing")
        self.copy_to_second()

    def copy_to_second(self) -> None:
        """The latest backup, unless it is there already, or the stick is not plugged in."""
        own, listed = self._own_part_of_second(), self.listed()
        if own and listed and own.parent.is_dir():
            self._expire(self.listed_in_second())
            if not (copy := own / listed[0].file.name).exists():
                with suppress(OSError):  # the copying says why
                    own.mkdir(mode=0o700, exist_ok=True)
                backups.copy_file(listed[0].file, copy)
                self._expire(self.listed_in_second())

    def choose_second(self, folder: Path | None) -> None:
        choices = self._choices().model_copy(update={"second": folder})
        self.create()
        with backups.writing_beside(self._choices_file) as copy:
            copy.write_text(choices.model_dump_json(), "utf-8")
            backups.put_in_place(copy, self._choices_file)

    def sweep(self) -> None:
        for folder in filter(None, (self._home, self.path, self._own_part_of_second())):
            scratch.sweep(folder)

    def _require_own_disk(self) -> None:
        """A home folder may itself be on a network, and its user have no disk of their own."""
        if not (file := engines.file_of(self._url)):
            return
        synced, is_default = places.is_synced(file), self._url == engines.database_url(None)
        if not (synced or places.is_on_network(file)):
            return
        if is_default and not synced:
            if lock := places.lock_elsewhere(file):
                trouble = (
                    f"dicemath has {file} open on another computer. Quit it there first. "
                    f"If that computer crashed, wait a few minutes, or delete {lock}."
                )
                raise DiceMathError("busy", trouble)
            return
        trouble = (
            f"{file} is in a {'synced' if synced else 'network'} folder, where an open database "
            "can be damaged. Name a file on this computer's own disk, with --database or "
            "DICEMATH_DATABASE."
        )
        advice = f' To bring the games along: dicemath restore "{file}" --database THAT-FILE'
        raise DiceMathError("bad_input", trouble + advice * file.exists())

    def _mend(self, file: Path, mend: Mend, copy: Database) -> None:
        """By the database; or if that is lost or unreadable, by its latest backup."""
        for latest in (file, *(each.file for each in self.listed())):
            try:
                with backups.opened(latest, file.resolve().parent, even_if_damaged=True) as here:
                    mend(here, copy)
                return
            except Exception as trouble:  # damaged rows can fail in any way
                if faults.is_disk_full(trouble):
                    raise
                if latest.exists():
                    log.warning("Can't read who was erased or shut out from %s.", latest)

    def _expire(self, listed: list[Backup]) -> None:
        """The latest stays until there is a later one: it may be the last sound copy."""
        now, weeks = self._now(), set()
        for each in reversed(listed[1:]):
            age, week = now - each.made, each.made.isocalendar()[:2]
            thinned = each.reason in _ROUTINE and age > timedelta(ALL_KEPT_DAYS) and week in weeks
            if thinned or age >= timedelta(KEPT_DAYS):
                with suppress(OSError):
                    each.file.unlink()
            elif each.reason in _ROUTINE:
                weeks.add(week)

    def _listed_in(self, folder: Path) -> list[Backup]:
        return sorted(self._found_in(folder), key=lambda each: each.made, reverse=True)

    def _found_in(self, folder: Path) -> Iterator[Backup]:
        reasons = "|".join(get_args(Reason))
        ours = re.compile(rf"{re.escape(self._stem)}-([\d-]{{17}})-({reasons})\.db")
        for file in folder.glob("*.db"):
            if found := ours.fullmatch(file.name):
                with suppress(ValueError):
                    yield Backup(file, datetime.strptime(found[1], _TIME), cast(Reason, found[2]))

    def _new_name(self, reason: Reason) -> Path:
        """A second later if need be, so that no two have the same time."""
        taken = {each.made for each in self.listed()}
        times = (self._now() + timedelta(seconds=late) for late in count())
        made = next(time for time in times if time not in taken)
        return self.path / f"{self._stem}-{made:{_TIME}}-{reason}.db"

    def _now(self) -> datetime:
        return datetime.fromtimestamp(self._wall() // 1000)

    def _own_part_of_second(self) -> Path | None:
        choices = self._choices()
        return choices.second and choices.second / f"dicemath backups {choices.tag}"

    def _choices(self) -> _Choices:
        try:
            return _Choices.model_validate_json(self._choices_file.read_bytes())
        except (OSError, ValidationError):
            return _Choices()

    @property
    def _choices_file(self) -> Path:
        return self.path / f"{self._stem}.json"
