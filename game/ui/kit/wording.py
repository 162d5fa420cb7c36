"""Numbers as every mode's screens write them."""

from fractions import Fraction


def count(number: int, thing: str) -> str:
    return f"{number} {thing}{'s' * (number != 1)}"


def percent(chance: Fraction) -> str:
    """Only what is certain reads 100%, and only what is impossible 0%."""
    top, bottom = chance.as_integer_ratio()
    rounded = (200 * top + bottom) // (2 * bottom)
    return "<1%" if top and not rounded else ">99%" if rounded == 100 and top < bottom else f"{rounded}%"
