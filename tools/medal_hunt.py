"""Has bots play for a medal as a player would: with a squad to suit it, and with its aim in mind.

The game that is played and judged is the shipped mission. Only the bot's own view of it is changed.
"""

import itertools
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.authoring.maps.setup import set_up
from game.content.bots import BOTS, play_out
from game.content.simulation import game_seeds
from game.engine.machine import Command, Match
from game.engine.world import World
from game.rules.skirmish.components import Objective
from game.rules.skirmish.firefight.components import Unloaded
from game.rules.skirmish.medals.feats import earned
from game.rules.skirmish.medals.records import Feat, Medal
from game.rules.skirmish.phases import new_match
from game.rules.skirmish.roster import agents, on_table
from game.rules.skirmish.terms import Goal, Item
from game.rules.skirmish.units.squads import DEFAULT_SQUAD, Recruit, Squad
from game.tiled.model import TiledMap

RONIN, RAZOR, SPLICER, SAWBONES = DEFAULT_SQUAD.recruits


def _as_it_is(world: World, medal: Medal) -> None:
    """The bot sees the mission unchanged."""


def _guns_away(world: World, medal: Medal) -> None:
    for agent in agents(world):
        world.put(agent, Unloaded())


def _every_step_required(world: World, medal: Medal) -> None:
    for entity, step in world.all(Objective):
        if step.optional:
            world.put(entity, replace(step, optional=False))


def _targets_required(world: World, medal: Medal) -> None:
    if standing := tuple(target for target in medal.targets if on_table(world, target)):
        world.spawn(Objective(Goal.ELIMINATE, "", standing))


class Style(NamedTuple):
    name: str
    recruits: tuple[Recruit, ...] = DEFAULT_SQUAD.recruits
    view: Callable[[World, Medal], None] = _as_it_is
    bot: str = "expert"


USUAL = Style("expert")
BLADES = Style("Razors, no guns", (RAZOR, RAZOR, RAZOR, SPLICER), _guns_away)
BOMBS = Style("grenades", tuple(replace(each, items=(Item.FRAG, Item.EMP)) for each in DEFAULT_SQUAD.recruits))
GUNS = (RONIN, RONIN, RONIN, SPLICER)
STYLES = {
    Feat.SWIFT: (USUAL, Style("rush", bot="rush")),
    Feat.TAKEDOWNS: (USUAL, Style("Ronins", GUNS)),
    Feat.MERCY: (USUAL, Style("no guns", view=_guns_away)),
    Feat.MELEE: (BLADES,),
    Feat.BLAST: (BOMBS,),
    Feat.SABOTAGE: (Style("two Splicers", (RONIN, RAZOR, SPLICER, SPLICER)),),
    Feat.HOLD_FIRE: (BLADES,),
    Feat.BOUNTY: (Style("hunting", view=_targets_required), Style("Ronins, hunting", GUNS, _targets_required)),
    Feat.INTACT: (USUAL, Style("Ronins", GUNS), Style("no guns", view=_guns_away)),
    Feat.THOROUGH: (Style("every step", view=_every_step_required),),
}


def styles_for(medal: Medal) -> tuple[Style, ...]:
    if medal.feat is Feat.SHORT_HANDED:
        teams = (RONIN, SPLICER, RAZOR), (RONIN, RAZOR, SPLICER)
        return tuple(Style(f"{medal.count} agents", team[: medal.count]) for team in teams)
    return STYLES.get(medal.feat, (USUAL,))


def is_earned(tiled: TiledMap, medal: Medal, style: Style, seed: int) -> bool:
    """Play one game for the medal."""
    world, bot = set_up(tiled, Squad(style.name, style.recruits)), BOTS[style.bot](seed)

    def choose(match: Match) -> Command:
        seen = match.fork()
        style.view(seen.world, medal)
        return bot(seen)

    events = [event for step in play_out(new_match(world, seed), choose) for event in step]
    # A squad of another size numbers the entities otherwise, so the medal is known by its title.
    return medal.key in (each.key for each in earned(world, events))


def hunt(tiled: TiledMap, medal: Medal, games: int, seed: int) -> tuple[int, Style] | None:
    """The number of the first game that earns the medal, and how it was played. The styles take turns."""
    tries = enumerate(zip(game_seeds(games, seed), itertools.cycle(styles_for(medal))), 1)
    return next(((number, style) for number, (dice, style) in tries if is_earned(tiled, medal, style, dice)), None)
