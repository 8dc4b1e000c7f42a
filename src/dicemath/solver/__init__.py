"""What the dice can make."""

from dicemath.solver.solving import Solution, closest, reachable, solve, values, whole_values

__all__ = ["Solution", "closest", "reachable", "solve", "values", "whole_values"]
