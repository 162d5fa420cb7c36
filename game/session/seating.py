"""Who sits at the table, and whose models are whose (H45)."""

import math
from dataclasses import replace

from game.engine.codec import Record, record
from game.translation import tr

MAX_PLAYERS = 4
USUAL_SHARE = 2


@record("player")
class Player(Record):
    """A player at the table. `agents` are places in the squad, from 0."""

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

    def fault(self, agents: int) -> str | None:
        """A player leads one or two agents, or more only where there are too few players for that."""
        most = max(USUAL_SHARE, math.ceil(agents / len(self.crew)))
        for seat in self.crew if self.is_shared else ():
            if not 1 <= len(self.players[seat].agents) <= most:
                return tr("Player {seat} must lead 1 to {most} agents", seat=seat + 1, most=most)
        return None
