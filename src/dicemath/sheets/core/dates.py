"""Dates on paper."""

from datetime import date

from dicemath.words import Message, msg


def long_date(when: date) -> Message:
    """A message for each month, since many languages bend its name in a date."""
    months = (
        msg("{day} January {year}", day=when.day, year=str(when.year)),
        msg("{day} February {year}", day=when.day, year=str(when.year)),
        msg("{day} March {year}", day=when.day, year=str(when.year)),
        msg("{day} April {year}", day=when.day, year=str(when.year)),
        msg("{day} May {year}", day=when.day, year=str(when.year)),
        msg("{day} June {year}", day=when.day, year=str(when.year)),
        msg("{day} July {year}", day=when.day, year=str(when.year)),
        msg("{day} August {year}", day=when.day, year=str(when.year)),
        msg("{day} September {year}", day=when.day, year=str(when.year)),
        msg("{day} October {year}", day=when.day, year=str(when.year)),
        msg("{day} November {year}", day=when.day, year=str(when.year)),
        msg("{day} December {year}", day=when.day, year=str(when.year)),
    )
    return months[when.month - 1]
