"""Numbers as every mode's screens write them."""

import time
from fractions import Fraction

from game.translation import tr


def percent(chance: Fraction | float) -> str:
    """A chance in words. Only what is certain reads 100%, and only what is impossible 0%."""
    top, bottom = chance.as_integer_ratio()
    rounded = (200 * top + bottom) // (2 * bottom)
    return "<1%" if top and not rounded else ">99%" if rounded == 100 and top < bottom else f"{rounded}%"


def date(when: time.struct_time, clock: str = "%H:%M") -> str:
    """A date in words, with the time of day in the format `clock`."""
    months = tr("January February March April May June July August September October November December").split()
    day, month, year = when.tm_mday, months[when.tm_mon - 1], when.tm_year
    return tr("{day} {month} {year}, {time}", day=day, month=month, year=year, time=time.strftime(clock, when))
