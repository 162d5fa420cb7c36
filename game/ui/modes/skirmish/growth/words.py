"""What abilities, and what they leave on the table, are in words."""

from collections.abc import Iterator

from game.content.rulebook import summary
from game.engine.machine import Event
from game.engine.terms import Term
from game.engine.world import World
from game.rules.growth import Ability, Loot, Perk, Rank, Signature
from game.rules.skirmish.growth import records as r
from game.rules.skirmish.growth.base import ready_rules, rules_of
from game.rules.skirmish.roster import name
from game.translation import tr
from game.ui.render.theme import CYAN, GOLD, GOOD, MAGENTA, RED


def held(world: World, agent: int) -> tuple[Ability, ...]:
    own = world.find(agent, r.Abilities)
    return own.held if own else ()


def perks_of(world: World, agent: int) -> tuple[Perk, ...]:
    return tuple(each for each in held(world, agent) if isinstance(each, Perk))


def loot_of(world: World, agent: int) -> tuple[Loot, ...]:
    return tuple(each for each in held(world, agent) if isinstance(each, Loot))


def used_up(world: World, agent: int) -> tuple[Ability, ...]:
    """The agent's abilities that are at their limit, for this turn or for the mission."""
    return tuple(rule.ability for rule in rules_of(world, agent) if not rule.is_ready(world, agent))


def explained(ability: Term) -> str:
    return f"{ability}: {summary(str(ability))}"


def facts(world: World, entity: int) -> Iterator[str]:
    if perks := perks_of(world, entity):
        yield f"{Rank.of(perks)}: {', '.join(map(str, perks))}"
    if loot := loot_of(world, entity):
        yield tr("Loot: {items}", items=", ".join(map(str, loot)))
    if crate := world.find(entity, r.Crate):
        yield explained(crate.loot)


def conditions(world: World, entity: int) -> Iterator[tuple[str, str, str]]:
    """An icon, its colour and its words."""
    if world.has(entity, r.Pinned):
        yield Signature.PIN_DOWN.slug, GOLD, tr("Pinned: attacks at −2, and has no Free Move")
    if world.has(entity, r.Painted):
        yield Perk.PAINT_TARGET.slug, GOLD, tr("Painted: has no cover, and defends at −2")
    if world.has(entity, r.DrawingFire):
        yield Perk.DRAW_FIRE.slug, MAGENTA, tr("Drawing fire: H-SEC who can attack it must")
    if world.has(entity, r.Inoculated):
        yield Perk.INOCULATE.slug, GOOD, tr("Inoculated: ignores its next wound")
    for rule in (rule for rule in ready_rules(world, entity) if rule.stops_wound()):
        yield rule.ability.slug, GOOD, tr("{ability} will stop a wound", ability=rule.ability)
    if crate := world.find(entity, r.Crate):
        yield crate.loot.slug, GOLD, tr("Pick it up with an Interact")
    if casualty := world.find(entity, r.Casualty):
        revived = world.has(casualty.agent, r.BackUp)
        yield (
            "fallen",
            RED,
            tr("Fallen: carry them out") if revived else tr("Fallen: revive them, or carry them out"),
        )


def note(world: World, event: Event) -> tuple[str, str] | None:
    match event:
        case r.Fired(agent, ability) | r.FreeAttack(agent, ability):
            return f"{name(world, agent)}: {ability}", CYAN
        case r.WasPinned(models):
            return tr("Pinned: {models}", models=", ".join(name(world, model) for model in models)), GOLD
        case r.GotUp(agent, by):
            return tr("{by} revives {agent}", by=name(world, by), agent=name(world, agent)), GOOD
        case r.Found(agent, loot):
            return tr("{agent} finds loot: {loot}", agent=name(world, agent), loot=loot), GOLD
    return None
