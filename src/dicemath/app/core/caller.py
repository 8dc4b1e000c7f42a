"""Who is asking. A device is whatever holds a key."""

from dataclasses import dataclass

from dicemath.ids import ClassId, LearnerId, PersonId
from dicemath.storage.learners import Learner
from dicemath.storage.people import Device


@dataclass
class Caller:
    key: str  # the device's secret
    device: Device | None = None  # None until the key is first used to keep something
    address: str = ""  # on the network, for the limits on rates
    password_proof: str = ""
    locale: str = ""  # such as en-US, which decides the size of paper
    label: str = ""  # such as "Safari · iPad", by which its owner can tell it in a list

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
    def covering(self) -> frozenset[ClassId]:
        return self.device.covering if self.device else frozenset()

    def plays_as(self, learner: Learner) -> bool:
        """A teacher sees their pupils' work, but cannot add to it."""
        return learner.id in self.cards or (learner.owner in self.people and not learner.class_id)

    def teaches(self, learner: Learner) -> bool:
        owns = learner.owner in self.people
        return learner.class_id is not None and (owns or learner.class_id in self.covering)
