"""A mission's set-up, objectives, waves and triggers, in words for players who have no computer to run them."""

from collections import Counter
from collections.abc import Iterator

from game.engine.machine import Frame
from game.engine.world import World
from game.rules.skirmish import components as c
from game.rules.skirmish.quiet import RaiseAlarm
from game.rules.skirmish.roster import name
from game.rules.skirmish.terms import Goal, When
from game.rules.skirmish.triggers.conditions import Trigger
from game.rules.skirmish.triggers.effects import Bring, ExtraGroup, Say, TakeAway, WorkDoor
from game.translation import tr, tr_plural
from game.ui.printing.scenario import Scenario, inches


def with_stop(words: object) -> str:
    """The words with a full stop, which is another character in some languages."""
    return tr("{words}.", words=words)


def kind_of(world: World, model: int) -> str:
    """The line under the name on a model's stat card."""
    if agent := world.find(model, c.Agent):
        return str(agent.protocol)
    if trooper := world.find(model, c.Trooper):
        kind = tr("Tier {tier} {body}", tier=trooper.tier, body=world.get(model, c.Build).body)
        return " · ".join((kind, *[tr("Boss")] * trooper.boss))
    return tr("Drone")


def notes_on(scenario: Scenario, entity: int) -> Iterator[str]:
    """What the map says of one thing on the table."""
    world = scenario.world
    cards = sum(name(world, model) == name(world, entity) for model in scenario.enemies)
    if cards > 1 and (trooper := world.find(entity, c.Trooper)):
        # Its name alone does not say which stat card is its own.
        yield with_stop(" · ".join((kind_of(world, entity), *map(str, trooper.traits))))
    if world.has(entity, c.Reserve):
        yield tr("In reserve: keep it off the table until a trigger brings it.")
    if world.has(entity, Trigger):
        yield tr("A trigger's zone.")
    if world.has(entity, c.DeploymentZone):
        yield tr("The agents set up here.")
    if way_out := world.find(entity, c.Exit):
        yield tr("An exit, open from turn {turn}.", turn=way_out.opens_on_turn)
    if door := world.find(entity, c.Door):
        yield tr("An open door.") if door.open else tr("A locked door.") if door.locked else tr("A shut door.")
    if terminal := world.find(entity, c.Terminal):
        yield tr_plural("A terminal: {count} hack.", "A terminal: {count} hacks, one a turn.", terminal.hacks)
        if terminal.controls:
            yield tr("It controls {things}.", things=scenario.called(terminal.devices))
    if (lock := door or terminal) and lock.security is not None:
        yield tr("Security {security}.", security=lock.security)
    if implant := world.find(entity, c.Implant):
        yield tr("It has an implant of security {security}.", security=implant.security)
    if target := world.find(entity, c.Target):
        yield tr("A target of tier {tier}.", tier=target.tier)
    if (wounds := world.find(entity, c.Wounds)) and not world.has(entity, c.Pool):
        yield tr_plural("{count} wound.", "{count} wounds.", wounds.limit)
    if world.has(entity, c.Package):
        yield tr("A package.")
    if pickup := world.find(entity, c.Pickup):
        yield tr("Gear to pick up: {item}.", item=pickup.item)
    if guarding := world.find(entity, c.Guarding):
        yield tr("It guards {things}.", things=scenario.called([guarding.charge]))
    if route := world.find(entity, c.OnRoute):
        yield tr("It follows the dashed line, {pace} a turn.", pace=inches(route.pace))
    elif pace := world.find(entity, c.Pace):
        yield tr("It travels at most {pace} a turn.", pace=inches(pace.limit))
        if pace.first_turn > 1:
            yield tr("It stays put until turn {turn}.", turn=pace.first_turn)
    for piece in scenery.pieces[:1] if (scenery := world.find(entity, c.Scenery)) else ():
        yield with_stop(piece.terrain)


def terms_of(scenario: Scenario, step: c.Objective) -> Iterator[str]:
    """What meets an objective."""
    if step.targets:
        yield tr("{goal}: {targets}.", goal=step.goal, targets=scenario.called(step.targets))
    if places := scenario.called(step.destinations):
        yield (
            tr("Take it to any of: {places}.", places=places)
            if step.also_to
            else tr("Take it to {places}.", places=places)
        )
    if step.goal is Goal.HOLD:
        yield tr_plural("For {count} turn.", "For {count} turns.", step.turns_to_hold)
    if step.goal is Goal.ESCAPE:
        yield tr("An agent leaves by an exit.")
    if step.goal is Goal.SURVIVE:
        yield tr("An agent lives through turn {turn}.", turn=step.turn or scenario.mission.turns)
    elif step.turn:
        yield tr("By the end of turn {turn}.", turn=step.turn)
    if step.after:
        yield tr("Only after {steps}.", steps=scenario.called(step.waits_for))
    if step.optional:
        yield tr("Optional.")


def group_words(scenario: Scenario, group: c.Group) -> str:
    counts = Counter(name(scenario.world, model) for model in scenario.models_of(group))
    parts = [f"{count} × {called}" for called, count in counts.items()]
    return ", ".join((*parts, *[tr("an enemy agent")] * group.agent))


def condition_of(scenario: Scenario, entity: int, trigger: Trigger) -> str:
    things = scenario.called(trigger.targets or (entity,))
    return {
        When.TURN: tr("Turn {turn} begins", turn=trigger.turn),
        When.ENTER: tr("An agent's base touches {things}", things=things),
        When.OPENED: tr("A door is opened: {things}", things=things),
        When.HACKED: tr("All of these are hacked: {things}", things=things),
        When.WOUNDED: tr("Any of these is wounded: {things}", things=things),
        When.REMOVED: tr("All of these are gone: {things}", things=things),
        When.MET: tr("All of these are met: {things}", things=things),
        When.ALARM: tr("The alarm goes off"),
    }[trigger.when]


def effect_words(scenario: Scenario, effect: Frame) -> str:
    match effect:
        case Say():
            return tr(
                '{speaker}: "{words}"', speaker=tr(effect.speaker) or tr("On the radio"), words=tr(effect.words)
            )
        case WorkDoor(open=True):
            return tr("Open {things}.", things=scenario.called([effect.door]))
        case WorkDoor():
            return tr("Shut {things}, and lock it if it has a lock.", things=scenario.called([effect.door]))
        case TakeAway():
            return tr("Remove {things}.", things=scenario.called([effect.entity]))
        case Bring():
            return tr("Bring into play: {things}.", things=scenario.called(effect.entities))
        case ExtraGroup():
            return tr("At one access point, by a D4: {group}.", group=group_words(scenario, effect.group))
        case RaiseAlarm():
            return tr("The alarm goes off.")
    raise NotImplementedError(effect.tag)
