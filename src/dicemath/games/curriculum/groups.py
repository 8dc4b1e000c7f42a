"""The three private groups of a class. Only its teachers ever see who is in which."""

from typing import Literal, get_args

Group = Literal["support", "core", "stretch"]

GROUPS: tuple[Group, ...] = get_args(Group)
