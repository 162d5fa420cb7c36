"""Saves from anywhere in a game of any mode, since random input alone would seldom get far from the start."""

import random
from pathlib import Path

from game.engine.machine import Command, Match, Snapshot
from game.rules.campaign.missions import Away
from game.rules.campaign.state import CrewPrompt
from game.rules.skirmish.roster import squad
from game.session import saves, store
from game.session.seating import Player, Seating
from game.session.session import Bot, Label, Session
from game.session.settings import REWINDS
from tools.faults import games
from tools.faults.random_setups import curious_bot, random_report


def _somewhere(match: Match, bot: Bot, chance: random.Random) -> Snapshot:
    """A prompt of the game as the bot plays it. Rare kinds, and the last two, are favoured."""
    met: dict[type | None, list[Snapshot]] = {}

    def noting(match: Match) -> Command:
        met.setdefault(type(match.prompt), []).append(now := match.snapshot())
        met[None] = [*met.get(None, [])[-1:], now]
        return bot(match)

    games.play(match, noting, chance)
    return chance.choice(chance.choices(list(met.values()), [len(each) ** 0.5 for each in met.values()])[0])


def _briefly(chance: random.Random, bot: Bot) -> Bot:
    """A quick bot for making saves.

    A campaign's missions are reported by lot, and its downtime is spent at random.
    """
    dabbler = curious_bot(chance.getrandbits(32))

    def choose(match: Match) -> Command:
        if isinstance(match.prompt, Away):
            return random_report(chance, match.prompt.terms)
        return (dabbler if isinstance(match.prompt, CrewPrompt) else bot)(match)

    return choose


def head_start(mode: str, chance: random.Random) -> Path:
    wanted = [each for each in games.fixtures() if each.mode == mode and each.bot in ("naive", "curious")]
    _, name, skill = chance.choice(wanted)
    match, bot = games.MODES[mode].ready(name, skill, chance.getrandbits(32), chance)
    session = Session(Label(mode, name, name), match, {})
    session.match = Match.restore(_somewhere(match, _briefly(chance, bot) if mode == "campaign" else bot, chance))
    session.rewinds_left = REWINDS
    if mode == "skirmish" and chance.random() < 0.3:
        players = Player(pad=False), Player(pad=chance.random() < 0.5)
        agents = len(squad(session.match.world))
        seating = Seating(players, chance.choice(((), (1,), (0, 1)))).dealt(agents)
        session.seating = Seating() if seating.fault(agents) else seating
    store.write(path := saves.named(f"{mode} {chance.getrandbits(32)}"), session.save())
    return path
