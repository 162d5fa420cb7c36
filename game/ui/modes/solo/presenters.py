"""How each event of a run is shown and heard."""

from typing import NamedTuple

from game.engine.machine import Event
from game.engine.world import World
from game.rules.solo import events as e
from game.rules.solo.book import Book
from game.rules.solo.combat.attacks import Attack, Move
from game.rules.solo.hero.gear import GRENADE
from game.rules.solo.rolls import Thrown
from game.rules.solo.state import HERO, Engagement, Fighter
from game.rules.solo.terms import Combat, Exit
from game.translation import tr, tr_plural
from game.ui.modes.solo.words import name_of, purpose, rolled, title_of, verdict
from game.ui.render.theme import CYAN, GOLD, GOOD, MUTED, SHOT, TEXT

TUMBLE = 0.4
EXITS = {
    Exit.WON: tr("You have won the fight."),
    Exit.ESCAPED: tr("You have got away."),
    Exit.FLED: tr("Your enemy has got away."),
    Exit.INTERROGATED: tr("Your enemy is ready to talk."),
}


class Note(NamedTuple):
    """What an event shows. `line` goes in the log, and `words` rise from the fighter `who`."""

    seconds: float = 0
    sound: str = ""
    line: str = ""
    colour: str = MUTED
    who: int | None = None
    words: str = ""


def colour_of(thrown: Thrown) -> str:
    passed = thrown.throw.passes(thrown.faces)
    return TEXT if passed is None else GOOD if passed == (thrown.throw.thrower() == HERO) else SHOT


def _thrown(world: World, thrown: Thrown) -> Note:
    throw, faces = thrown.throw, thrown.faces
    start = purpose(world, throw) if thrown.rerolled is None else tr("Rerolled")
    outcome, sums = verdict(throw, faces).lower(), rolled(throw, faces)
    line = f"{start}: {sums}, {outcome}" if sums else f"{start}: {faces[0] if isinstance(throw, Move) else outcome}"
    return Note(TUMBLE + (0.35 if throw.passes(faces) is None else 0.7), "dice-6", line, colour_of(thrown))


def landing(world: World, thrown: Thrown) -> str:
    """What is heard as the dice come to rest."""
    throw, passed = thrown.throw, thrown.throw.passes(thrown.faces)
    if not isinstance(throw, Attack):
        return "" if passed is None else "pass" if passed else "fail"
    fighter = world.get(throw.attacker, Fighter)
    return "pistol" if fighter.holds_gun else "whiff" if not passed else "blade" if fighter.weapon else "punch"


def _action(world: World, who: int, own: str, others: str, sound: str, words: str) -> Note:
    return Note(0.7, sound, own if who == HERO else others, TEXT, who, words)


def note_of(world: World, event: Event) -> Note | None:
    """What an event shows, or None for an event of another mode."""
    match event:
        case Thrown():
            return _thrown(world, event)
        case e.Entered(number):
            return Note(0, "", title_of(world.get(HERO, Book).numbered[number]), GOLD)
        case e.Gained(thing):
            return Note(0, "pick-up", tr("Gained: {name}", name=tr(thing.name)), GOOD)
        case e.Lost(thing):
            return Note(0, "drop", tr("Lost: {name}", name=tr(thing.name)), SHOT)
        case e.Used(thing):
            return Note(0.4, "blast" if thing == GRENADE else "drug", tr("Used: {name}", name=tr(thing.name)), TEXT)
        case e.Dressed(thing, on):
            return Note(
                0,
                "switch",
                tr("Put on: {name}", name=tr(thing.name)) if on else tr("Took off: {name}", name=tr(thing.name)),
            )
        case e.Installed(ability, on):
            return Note(
                0,
                "boost" if on else "undo",
                tr("Installed: {ability}", ability=ability) if on else tr("Returned: {ability}", ability=ability),
                CYAN,
            )
        case e.Paid(skill, credits):
            sums = filter(
                None,
                (
                    tr("{skill:+} skill points", skill=skill) * bool(skill),
                    tr("{credits:+} credits", credits=credits) * bool(credits),
                ),
            )
            return Note(0, "", ", ".join(sums).replace("-", "−"), GOOD if skill + credits > 0 else MUTED)
        case e.HealthChanged(before, after):
            worse = after > before
            return Note(
                0,
                "wound" * worse,
                tr("Now {after}", after=after) if worse else tr("Healed to {after}", after=after),
                SHOT if worse else GOOD,
            )
        case e.FightBegan(combat):
            return Note(0.3, "phase-hsec", str(combat), CYAN)
        case e.RoundBegan(number):
            return Note(0, "", tr("Round {number}", number=number), CYAN)
        case e.Wounded(who, levels, part, down):
            line = tr_plural(
                "{who}: {count} level of damage",
                "{who}: {count} levels of damage",
                levels,
                who=name_of(world, who),
            )
            line += f" ({part})".lower() if part else ""
            sound = "down" if down else "wound" * (who != HERO)
            return Note(0.7, sound, line, SHOT if who == HERO else GOOD, who, tr("DOWN") if down else f"−{levels}")
        case e.Disarmed(who, True):
            return _action(
                world,
                who,
                tr("You are out of bullets"),
                tr("{who} is out of bullets", who=name_of(world, who)),
                "dud",
                tr("EMPTY"),
            )
        case e.Disarmed(who):
            return _action(
                world,
                who,
                tr("You are disarmed"),
                tr("{who} is disarmed", who=name_of(world, who)),
                "disarm",
                tr("DISARMED"),
            )
        case e.Drew(who, weapon):
            return _action(
                world,
                who,
                tr("You draw: {name}", name=tr(weapon.name)),
                tr("{who} draws: {name}", who=name_of(world, who), name=tr(weapon.name)),
                "switch",
                tr("DRAWS"),
            )
        case e.Reloaded(who):
            return _action(
                world, who, tr("You reload"), tr("{who} reloads", who=name_of(world, who)), "switch", tr("RELOADS")
            )
        case e.Bolted(who):
            return _action(
                world,
                who,
                tr("You run for it"),
                tr("{who} runs for it", who=name_of(world, who)),
                "step",
                tr("RUNS"),
            )
        case e.Prepared(who) if world.get(HERO, Engagement).combat is Combat.MELEE:
            return Note(
                0.7, "switch", tr("{who} winds up a heavy blow", who=name_of(world, who)), TEXT, who, tr("WINDS UP")
            )
        case e.Prepared(who):
            return _action(
                world, who, tr("You take aim"), tr("{who} takes aim", who=name_of(world, who)), "switch", tr("AIMS")
            )
        case e.TookCover(who):
            others = tr("{who} keeps in cover", who=name_of(world, who))
            return _action(world, who, tr("You take cover"), others, "step", tr("IN COVER"))
        case e.Repaired():
            return Note(0.9, "heal", tr("Self Repair holds you at Crippled"), GOOD, HERO, tr("SELF REPAIR"))
        case e.FightEnded(exit):
            return Note(0.4, "pass", EXITS[exit], TEXT)
        case e.Rose(score):
            return Note(0, "", tr("{score} rises by 1", score=score), GOOD)
        case e.Ended(won):
            return Note(0, "win" if won else "loss")
    return None
