"""Who is asking. A device is whatever holds a key."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from dicemath.ids import ClassId, LearnerId, PersonId
from dicemath.storage.learners import Learner
from dicemath.storage.people import Device, Role

# To see a class's work; to run its lessons; to alter its list or its work; to delete or let in.
Right = Literal["read", "teach", "change", "manage"]
RIGHTS: dict[Role, set[Right]] = {
    "teacher": {"read", "teach", "change", "manage"},
    "cover": {"read", "teach", "change"},
    "assistant": {"read", "teach"},
}


@dataclass
class Caller:
    key: str  # the device's secret
    device: Device | None = None  # None until the key is first used to keep something
    address: str = ""  # on the network, for the limits on rates
    password_proof: str = ""
    locale: str = ""  # such as en-US, which decides the size of paper
    label: str = ""  # such as "Safari · iPad", by which its owner can tell it in a list
    on_private_line: bool = False  # TLS, or this very computer: it may send a password
    time_zone: str | None = None  # the browser's, such as Australia/Sydney

    @property
    def person(self) -> PersonId | None:
        """Who owns what this device makes."""
        return self.device.person if self.device else None

    @property
    def people(self) -> tuple[PersonId, ...]:
        """All whose things it may use: its own person, and then those whose codes it was given."""
        return (self.device.person, *self.device.borrowed) if self.device else ()

    @property
    def cards(self) -> frozenset[LearnerId]:
        return self.device.cards if self.device else frozenset()

    @property
    def roles(self) -> Mapping[ClassId, Role]:
        return self.device.roles if self.device else {}

    @property
    def signed_in(self) -> bool:
        return self.device is not None and self.device.signed_in

    @property
    def administers(self) -> bool:
        return self.device is not None and self.device.administers

    def role_in(self, class_id: ClassId | None, owner: PersonId | None = None) -> Role | None:
        """An administrator is as a teacher in every class. A lesson or a tournament of no class
        has its `owner` as its only teacher.
        """
        if class_id:
            return "teacher" if self.administers else self.roles.get(class_id)
        return "teacher" if owner in self.people else None

    def may(self, right: Right, class_id: ClassId | None, owner: PersonId | None = None) -> bool:
        role = self.role_in(class_id, owner)
        return role is not None and right in RIGHTS[role]

    def covers(self, class_id: ClassId | None) -> bool:
        return self.role_in(class_id) == "cover"

    def plays_as(self, learner: Learner) -> bool:
        """A teacher sees their pupils' work, but cannot add to it."""
        return learner.id in self.cards or (learner.owner in self.people and not learner.class_id)
