"""A book's orders in words, for a hint."""

from game.engine.machine import Command
from game.engine.world import World
from game.rules.solo.combat.actions import (
    Draw,
    Escape,
    Inject,
    Interrogate,
    Lob,
    Reload,
    Shoot,
    Strike,
    TakeAim,
    TakeCover,
)
from game.rules.solo.combat.fight import Engage
from game.rules.solo.diving import JackIn
from game.rules.solo.hero.inventory import Buy, Discard, Loot, TakeOff, Use, Wear
from game.rules.solo.page_turns import GoOn
from game.rules.solo.reading import Raise
from game.rules.solo.rolls import Keep, Reroll
from game.rules.solo.sections import Attempt, Choose, choices
from game.rules.solo.start import Install, Refund
from game.rules.solo.state import HERO, Page, sheet_of
from game.translation import tr
from game.ui.modes.solo.words import name_of, typeset


def _name_of_thing(world: World, slug: str) -> str:
    """The name of a thing that the hero has, or that is on offer."""
    page = world.find(HERO, Page)
    things = (*sheet_of(world).things, *(page.stock + page.loot if page else ()))
    return next((tr(thing.name) for thing in things if thing.slug == slug), "")


def describe(world: World, command: Command) -> str:
    match command:
        case Choose(index):
            return typeset(choices(world)[index].text)
        case Strike(target, blow):
            return f"{blow}: {name_of(world, target)}"
        case Shoot(shots):
            aims = (
                f"{name_of(world, each.target)}: {each.part}" + f" +{each.added}" * bool(each.added)
                for each in shots
            )
            return tr("shoot {targets}", targets=", ".join(aims))
        case Install(ability):
            return tr("install {ability}", ability=ability)
        case Refund(ability):
            return tr("return {ability}", ability=ability)
        case Raise(score):
            return tr("raise {score}", score=score)
        case Engage(None):
            return tr("fight with bare hands")
        case Reroll(die):
            return tr("roll the second die again") if die else tr("roll the first die again")
    thing = _name_of_thing(world, getattr(command, "name", ""))
    plain = {
        Engage: tr("fight with {thing}", thing=thing),
        Draw: tr("draw {thing}", thing=thing),
        Buy: tr("buy {thing}", thing=thing),
        Loot: tr("take {thing}", thing=thing),
        Use: tr("use {thing}", thing=thing),
        Wear: tr("put on {thing}", thing=thing),
        TakeOff: tr("take off {thing}", thing=thing),
        Discard: tr("drop {thing}", thing=thing),
        Keep: tr("keep the roll"),
        Reload: tr("reload"),
        TakeAim: tr("take aim"),
        TakeCover: tr("take cover"),
        Lob: tr("throw a grenade"),
        Inject: tr("use an injection"),
        Escape: tr("run for it"),
        Interrogate: tr("interrogate"),
        Attempt: tr("roll"),
        JackIn: tr("jack in"),
        GoOn: tr("go on"),
    }
    return plain[type(command)]
