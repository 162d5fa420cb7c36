"""The words for specialists, triggers and a quiet start: in the log, on a model, and in a preview."""

from collections.abc import Iterator

from game.engine.machine import Event
from game.engine.world import World
from game.rules.skirmish import components as c
from game.rules.skirmish.objectives.steps import fate
from game.rules.skirmish.previews.forecast import Forecast
from game.rules.skirmish.previews.hazards import Hazards
from game.rules.skirmish.quiet import AlarmRaised, is_quiet
from game.rules.skirmish.roster import name, on_table, squad
from game.rules.skirmish.specialists.effects import is_jammed, is_marked, is_working, marksmen_aiming_at
from game.rules.skirmish.specialists.records import Detonated, NamedTarget, TrickUsed
from game.rules.skirmish.specialists.steps import template_hits
from game.rules.skirmish.terms import Fate, Trick
from game.rules.skirmish.triggers.effects import Brought, DoorWorked, Said
from game.translation import tr
from game.ui.kit.wording import percent
from game.ui.modes.skirmish.drawing.looks import miniature_of
from game.ui.render.theme import AMBER, BLAST, CYAN, GOLD, GOOD, MAGENTA, RED, SHOT


def _trick_line(trick: Trick, model: str, target: str) -> str:
    return {
        Trick.AIMED: tr("{model} aims at {target}", model=model, target=target),
        Trick.LAID: tr("{model} lays a charge by {target}", model=model, target=target),
        Trick.BIT: tr("{model} snaps at {target}", model=model, target=target),
        Trick.UNDID: tr("{model} undoes a hack at {target}", model=model, target=target),
        Trick.LOCKED: tr("{model} locks {target}", model=model, target=target),
        Trick.REVIVED: tr("{model} stands {target} up", model=model, target=target),
        Trick.NAMED: tr("{model} names {target}", model=model, target=target),
        Trick.MARKED: tr("{model} marks {target}", model=model, target=target),
        Trick.LAUNCHED: tr("{model} launches {target}", model=model, target=target),
        Trick.CHANGED: tr("{model} changes its ways", model=model),
    }[trick]


def speaker_of(world: World, speaker: str) -> int | None:
    """The model of that name, or else the first agent of that protocol. Another stands in for one who is down."""
    spellings = speaker.casefold(), tr(speaker).casefold()
    named = (e for e, found in world.all(c.Name) if found.text.casefold() in spellings and miniature_of(world, e))
    of_protocol = (e for e, agent in world.all(c.Agent) if agent.protocol.slug == speaker.casefold())
    model, team = next(named, None) or next(of_protocol, None), squad(world)
    if model and model in team and fate(world, model) is Fate.DOWN:
        return next((agent for agent in team if fate(world, agent) is not Fate.DOWN), model)
    return model


def note(world: World, event: Event) -> tuple[str, str] | None:
    """The event's line in the log, and its colour."""
    match event:
        case TrickUsed(model, trick, target):
            return _trick_line(trick, name(world, model), name(world, target)), SHOT
        case Detonated():
            return tr("A laid charge goes off"), BLAST
        case AlarmRaised(cause):
            return tr("Alarm: {cause}", cause=cause), RED
        case Said(speaker, words):
            called = name(world, who) if (who := speaker_of(world, speaker)) else tr(speaker)
            return ": ".join(filter(None, (called, tr(words)))), CYAN
        case DoorWorked(door, is_open):
            return (
                tr("{door} opens", door=name(world, door))
                if is_open
                else tr("{door} shuts", door=name(world, door))
            ), GOLD
        case Brought(entities):
            steps = [step.text for entity in entities if (step := world.find(entity, c.Objective))]
            names = dict.fromkeys(name(world, entity) for entity in entities if world.has(entity, c.Name))
            return tr("Now in play: {things}", things=", ".join((*names, *steps))), GOLD
    return None


def conditions(world: World, model: int) -> Iterator[tuple[str, str, str]]:
    """The icon, colour and words of each thing that a specialist has done to the model."""
    if not (world.has(model, c.Pool) and on_table(world, model)):
        return
    for marksman in marksmen_aiming_at(world, model):
        yield "shoot", RED, tr("In the laser of {marksman}: get out of its sight", marksman=name(world, marksman))
    if is_marked(world, model):
        yield "eye", AMBER, tr("Marked: cover is no help while the spotter has sight")
    for captain, named in world.all(NamedTarget):
        if named.target == model and is_working(world, captain):
            yield (
                "flag",
                RED,
                tr("Named by {captain}: those in its ring attack at +1", captain=name(world, captain)),
            )
    if is_jammed(world, model):
        yield "signal", MAGENTA, tr("Jammed: CAPs at −2, and no links")
    if template_hits(world, model, world.get(model, c.Position).at):
        yield "grenade", BLAST, tr("Under a laid charge, which goes off as the H-SEC Phase begins")


def alarm_warning(world: World, odds: Forecast) -> str:
    """What an order that is not a move does to a quiet start."""
    if odds.alarm == 1:
        return tr("This raises the alarm.")
    if odds.alarm:
        return tr("Chance of raising the alarm: {chance}.", chance=percent(odds.alarm))
    return tr("This raises no alarm.") if is_quiet(world) else ""


def move_notes(world: World, odds: Forecast, hazards: Hazards | None) -> Iterator[tuple[str, str]]:
    """The words and colours of what waits at the end of a move."""
    if odds.alarm:
        yield tr("WATCHED GROUND: RAISES THE ALARM"), RED
    elif hazards and hazards.seen_later:
        yield tr("UNSEEN FOR NOW, BUT WATCHED AS THE H-SEC PHASE ENDS"), AMBER
    elif hazards and is_quiet(world):
        yield tr("UNSEEN: NO ALARM"), GOOD
    if hazards:
        warnings = (
            (hazards.blast, tr("UNDER A LAID CHARGE: {chance} TO WOUND", chance=percent(hazards.blast)), BLAST),
            (hazards.in_laser, tr("STILL IN THE LASER"), RED),
            (hazards.marked, tr("STILL MARKED: COVER IS NO HELP"), AMBER),
            (hazards.jammed, tr("JAMMED HERE"), MAGENTA),
        )
        yield from ((words, colour) for applies, words, colour in warnings if applies)
