"""A book's orders in words, for a hint."""

from game.engine.machine import Command
from game.engine.world import World
from game.rules.solo.combat.actions import Draw, Escape, Inject, Interrogate, Lob, Reload, Shoot, Strike
from game.rules.solo.combat.fight import Engage
from game.rules.solo.diving import JackIn
from game.rules.solo.hero.inventory import Buy, Discard, Loot, TakeOff, Use, Wear
from game.rules.solo.page_turns import GoOn
from game.rules.solo.reading import Raise
from game.rules.solo.rolls import Keep, Reroll
from game.rules.solo.sections import Attempt, Choose, choices
from game.rules.solo.start import Install, Refund
from game.ui.modes.solo.words import name_of, typeset


def describe(world: World, command: Command) -> str:
    match command:
        case Choose(index):
            return typeset(choices(world)[index].text)
        case Strike(target, blow):
            return f"{blow}: {name_of(world, target)}"
        case Shoot(shots):
            return f"shoot {name_of(world, shots[0].target)}: {shots[0].part}"
        case Install(ability):
            return f"install {ability}"
        case Refund(ability):
            return f"return {ability}"
        case Raise(score):
            return f"raise {score}"
        case Engage(None):
            return "fight with bare hands"
        case Reroll(die):
            return "roll the second die again" if die else "roll the first die again"
    thing = str(getattr(command, "name", "")).replace("-", " ")
    plain = {
        Engage: f"fight with {thing}",
        Draw: f"draw {thing}",
        Buy: f"buy {thing}",
        Loot: f"take {thing}",
        Use: f"use {thing}",
        Wear: f"put on {thing}",
        TakeOff: f"take off {thing}",
        Discard: f"drop {thing}",
        Keep: "keep the roll",
        Reload: "reload",
        Lob: "throw a grenade",
        Inject: "use an injection",
        Escape: "run for it",
        Interrogate: "interrogate",
        Attempt: "roll",
        JackIn: "jack in",
        GoOn: "go on",
    }
    return plain[type(command)]
