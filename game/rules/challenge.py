"""The three levels of challenge, which are ours. Missions and campaigns share them."""

from game.engine.terms import Term


class Challenge(Term):
    """From the gentlest to the harshest. `skirmish/challenge.py` has what each changes on the table."""

    RELAXED = "Relaxed"
    NORMAL = "Normal"
    BRUTAL = "Brutal"

    @property
    def rank(self) -> int:
        return list(Challenge).index(self)
