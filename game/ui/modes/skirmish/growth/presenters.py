"""How the table shows the events of abilities, loot and revival."""

from game.content.rulebook import summary
from game.rules.growth import Ability
from game.rules.skirmish.growth import records as r
from game.rules.skirmish.growth.active import ActiveRule
from game.rules.skirmish.growth.base import RULES
from game.rules.skirmish.roster import name
from game.rules.skirmish.terms import Task
from game.translation import tr
from game.ui.kit import effects
from game.ui.kit.playback import Beat
from game.ui.modes.skirmish.animation.cue import Cue, present
from game.ui.modes.skirmish.animation.effects import ability_flash, signal
from game.ui.render.theme import GOLD, GOOD


def _announce(cue: Cue, agent: int, ability: Ability, target: int | None = None) -> list[Beat]:
    stage, at, colour, rule = cue.stage, cue.at(agent), cue.colour(agent), RULES[ability]
    shown = [effects.pulse(stage, at, colour), ability_flash(stage, at, ability, colour)]
    if target and target != agent:
        is_hack = isinstance(rule, ActiveRule) and rule.task is Task.CYBER
        there = cue.at(target)
        shown.append(
            signal(stage, at, there, colour) if is_hack else effects.tracer(stage, at, there, True, colour)
        )
    return [Beat(0.4, rule.sound, shown, [at], [agent])]


@present.register
def _fired(event: r.Fired, cue: Cue) -> list[Beat]:
    return _announce(cue, event.agent, event.ability, event.target)


@present.register
def _free_attack(event: r.FreeAttack, cue: Cue) -> list[Beat]:
    return _announce(cue, event.agent, event.ability)


@present.register
def _was_pinned(event: r.WasPinned, cue: Cue) -> list[Beat]:
    spots = [cue.at(model) for model in event.models]
    shown = [effects.words(cue.stage, at, tr("Pinned"), GOLD) for at in spots]
    return [Beat(0.35, "ricochet", [*shown, *(effects.sparks(cue.stage, at, GOLD) for at in spots)], spots)]


@present.register
def _got_up(event: r.GotUp, cue: Cue) -> list[Beat]:
    stage, at = cue.stage, cue.at(event.agent)
    title = tr("{agent} is back up", agent=name(cue.after, event.agent)).upper()
    banner = effects.banner(stage, title, tr("Badly hurt, but ready to act."), GOOD, 1.6)
    return [Beat(0.8, "objective", [effects.pulse(stage, at, GOOD, 2.5), banner], [at], cast=None)]


@present.register
def _found(event: r.Found, cue: Cue) -> list[Beat]:
    banner = effects.banner(cue.stage, str(event.loot).upper(), summary(str(event.loot)), GOLD, 2.4)
    flash = ability_flash(cue.stage, cue.at(event.agent), event.loot, GOLD)
    return [Beat(1, "objective", [flash, banner], cast=None)]
