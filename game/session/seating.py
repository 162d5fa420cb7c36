"""Who sits at the table, and whose models are whose (H45)."""

import math
from dataclasses import replace

from game.engine.codec import Record, record
from game.translation import tr

MAX_PLAYERS = 4
USUAL_SHARE = 2


@record("player")
class Player(Record):
    """A player at the table. `agents` are places in the squad, from 0; in a battle, they are the sides."""

    pad: bool = False
    agents: tuple[int, ...] = ()


@record("seating")
class Seating(Record):
    """Who plays what.

    A seat is an index of `players`. H-SEC are run by the seats in `hsec`, a turn each, or else by the computer.

    The agents in `handed_over` are played by the expert bot.
    """

    players: tuple[Player, ...] = (Player(),)
    hsec: tuple[int, ...] = ()
    handed_over: tuple[int, ...] = ()

    @property
    def is_shared(self) -> bool:
        return len(self.players) > 1

    @property
    def pad_seats(self) -> list[int]:
        """The seats that each need a gamepad of their own."""
        return [seat for seat, player in enumerate(self.players) if player.pad and self.is_shared]

    @property
    def crew(self) -> list[int]:
        """The seats that lead agents. Whoever alone runs H-SEC against others leads none."""
        return [seat for seat in range(len(self.players)) if self.hsec != (seat,) or not self.is_shared]

    def owner(self, agent: int) -> int:
        return next((seat for seat, player in enumerate(self.players) if agent in player.agents), self.crew[0])

    def hsec_seat(self, turn: int) -> int | None:
        return self.hsec[(turn - 1) % len(self.hsec)] if self.hsec else None

    def dealt(self, agents: int) -> "Seating":
        """The seating with the squad shared out evenly, in order."""
        crew = self.crew
        owners = [crew[k * min(len(crew), agents) // agents] for k in range(agents)]
        hands = (tuple(k for k, owner in enumerate(owners) if owner == seat) for seat in range(len(self.players)))
        return replace(
            self, players=tuple(Player(old.pad, hand) for old, hand in zip(self.players, hands, strict=True))
        )

    def claimed(self, seat: int, agent: int) -> "Seating":
        def hand(index: int, player: Player) -> tuple[int, ...]:
            return tuple(sorted({*player.agents, agent} if index == seat else set(player.agents) - {agent}))

        return replace(self, players=tuple(Player(p.pad, hand(k, p)) for k, p in enumerate(self.players)))

    def hand(self, seat: int, agents: int) -> list[int]:
        """The agents, of so many, that the seat plays itself."""
        return [k for k in range(agents) if self.owner(k) == seat and k not in self.handed_over]

    def given(self, agent: int, seat: int | None) -> "Seating":
        """The seating with that agent led by the seat, or with None by the bot."""
        others = set(self.handed_over) - {agent}
        if seat is None:
            return replace(self, handed_over=tuple(sorted({*others, agent})))
        return replace(self.claimed(seat, agent), handed_over=tuple(sorted(others)))

    def joined(self, pad: bool, agents: int) -> "Seating":
        """The seating with one more player, whose share comes from the bot first and then from large hands."""
        seat, hsec = len(self.players), self.hsec
        takes_turns = len(hsec) == seat
        seating = replace(self, players=(*self.players, Player(pad)), hsec=(*hsec, seat) if takes_turns else hsec)
        for held in range(max(agents // len(seating.crew), 1)):
            largest = max((seating.hand(other, agents) for other in range(seat)), key=len)
            if spare := seating.handed_over or largest * (len(largest) > held + 1):
                seating = seating.given(spare[-1], seat)
        return seating

    def without(self, seat: int, heir: int | None, agents: int) -> "Seating":
        """The seating once that player has gone. Their agents go to the heir, or with None to the bot."""
        staying = [other for other in range(len(self.players)) if other != seat]
        hsec = tuple(staying.index(other) for other in self.hsec if other != seat)
        leaders = [other for other in staying if other in self.crew]
        # Whoever is left to lead the agents cannot also be the one who runs H-SEC against them.
        is_alone = len(hsec) == 1 and (len(staying) == 1 or staying[hsec[0]] == heir or len(self.hsec) > 1)
        seating = self
        for agent in (k for k in range(agents) if self.owner(k) == seat):
            seating = seating.claimed(heir if heir is not None else (leaders or staying)[0], agent)
            seating = seating.given(agent, None) if heir is None else seating
        players = tuple(seating.players[other] for other in staying)
        return replace(seating, players=players, hsec=() if is_alone else hsec)

    def fault(self, agents: int) -> str | None:
        """A player leads one or two agents, or more only where there are too few players for that."""
        most = max(USUAL_SHARE, math.ceil(agents / len(self.crew)))
        for seat in self.crew if self.is_shared else ():
            if not 1 <= len(self.players[seat].agents) <= most:
                return tr("Player {seat} must lead 1 to {most} agents", seat=seat + 1, most=most)
        return None
