"""What the firefight's rolls, picks and marks are in words."""

from collections.abc import Iterator

from game.engine.machine import Event
from game.engine.world import World
from game.rules.crew import Band
from game.rules.moves import Grade
from game.rules.skirmish import noise
from game.rules.skirmish.components import MISSION
from game.rules.skirmish.firefight import components as c
from game.rules.skirmish.firefight import events as e
from game.rules.skirmish.firefight.exposure import is_covered, stance
from game.rules.skirmish.firefight.terms import MoveName, PickOption
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.roster import is_down, name
from game.translation import tr
from game.ui.kit.move_rolls import GRADE_COLOURS, signed
from game.ui.render.theme import CYAN, GOLD, GOOD, MAGENTA, MUTED, RED

ICONS = {MoveName.SPRAY: "shoot", MoveName.BRAVE: "next", MoveName.GET_DOWN: "down", MoveName.RELOAD: "ammo"}
PICK_TEXTS = {
    PickOption.CLIP: tr("Otherwise you cannot shoot until you spend a die to reload."),
    PickOption.COVERED: tr("Shots at your ally are incidental: half of the wounds do no harm."),
    PickOption.NO_DAMAGE: tr("Otherwise the light cover nearest your ally is destroyed."),
    PickOption.NO_NOISE: tr("Otherwise one more figure comes with the next wave."),
    PickOption.ADVANCE: tr('Move up to 4" now, with no roll.'),
    PickOption.INCIDENTAL: tr("Half of the wounds from shots at you do no harm."),
    PickOption.FLOW: tr("+1 if you Brave the Heat again next turn."),
    PickOption.FINISH: tr("Try one Interact now, on the same die."),
    PickOption.SHELTER: tr('Move up to 2" into cover now.'),
    PickOption.SAFE: tr("Shots cannot wound you until you move, attack or next activate."),
    PickOption.UNSEEN: tr("H-SEC attack anyone else first, until you move, attack or next activate."),
    PickOption.FREE: tr("Otherwise your activation ends here."),
}
_RESULTS = {
    MoveName.SPRAY: (tr("Pick three of four"), tr("Pick two of four"), tr("No cover; reload, damage, Noise")),
    MoveName.BRAVE: (
        tr('Move 6"; three shots are incidental'),
        tr('Move 2"; one shot is incidental'),
        tr("Cover does nothing"),
    ),
    MoveName.GET_DOWN: (
        tr("Two of safe, unseen, free to act"),
        tr("One of safe, unseen, free to act"),
        tr("The activation ends"),
    ),
}
_BY_PICKS = (tr("Pick three of five"), tr("Pick two of five"), tr("Cover does nothing"))


def results(world: World, gambit: MoveName) -> dict[Grade, str]:
    by_picks = gambit is MoveName.BRAVE and world.get(MISSION, HouseRules).brave_by_picks
    return dict(zip(Grade, _BY_PICKS if by_picks else _RESULTS[gambit], strict=True))


def option_text(world: World, agent: int, option: PickOption) -> str:
    if option is PickOption.NO_NOISE and noise.standing(world, agent):
        can_make_noise = noise.can_make_noise(world, agent)
        return (
            tr("Otherwise you generate Noise.")
            if can_make_noise
            else tr("No gain: you have made this mission's Noise already.")
        )
    if option is PickOption.CLIP and world.has(agent, c.Belt):
        return tr("Otherwise your Belt feed's one free reload is used.")
    return PICK_TEXTS[option]


def colour_of_roll(roll: e.Rolled) -> str:
    """The colour of a roll's verdict. In Take a Hit a high roll is the bad one."""
    grades = list(Grade)
    return GRADE_COLOURS[
        grades[-1 - grades.index(roll.grade)] if roll.gambit is MoveName.TAKE_A_HIT else roll.grade
    ]


def verdict(roll: e.Rolled) -> str:
    if roll.gambit is MoveName.TAKE_A_HIT:
        return {Grade.STRONG: tr("High"), Grade.WEAK: tr("Middling"), Grade.MISS: tr("Low")}[roll.grade]
    return str(roll.grade)


def mishap(event: e.Befell) -> str:
    return f"{event.mishap}{f': {event.item}' if event.item else ''}"


def note(world: World, event: Event) -> tuple[str, str] | None:
    match event:
        case e.Rolled(agent, gambit, check, (first, second)):
            total = f"{first}+{second}{signed(check.modifier)}"
            return f"{name(world, agent)}: {gambit} {total}, {verdict(event).lower()}", colour_of_roll(event)
        case e.Picked(agent, options):
            return tr("{agent} picks: {items}", agent=name(world, agent), items=", ".join(map(str, options))), CYAN
        case e.Exposed(agent):
            return tr("{agent} is exposed", agent=name(world, agent)), RED
        case e.Emptied(agent):
            return tr("{agent} must reload", agent=name(world, agent)), GOLD
        case e.Reloaded(agent, by_belt):
            return tr("{agent} reloads by Belt feed", agent=name(world, agent)) if by_belt else tr(
                "{agent} reloads", agent=name(world, agent)
            ), GOOD
        case e.CoverWrecked():
            return tr("Light cover is destroyed"), GOLD
        case e.Sheltered(agent):
            return tr("{agent} is safe", agent=name(world, agent)), GOOD
        case e.Incidental(agent, face, harmless):
            return (
                tr("Incidental fire rolls {face}: no harm", face=face)
                if harmless
                else tr("Incidental fire rolls {face}: a wound", face=face),
                GOOD if harmless else RED,
            )
        case e.Befell(agent):
            return f"{name(world, agent)}: {mishap(event)}", GOLD
        case noise.TraceRolled(agent, face, firewall):
            return tr(
                "{agent} rolls {face}{firewall} against a trace",
                agent=name(world, agent),
                face=face,
                firewall=signed(firewall),
            ), MUTED
        case noise.NoiseMade(agent, cause):
            return tr("{agent} makes Noise: {cause}", agent=name(world, agent), cause=cause), MAGENTA
    return None


def conditions(world: World, entity: int) -> Iterator[tuple[str, str, str]]:
    """An icon, its colour and its words."""
    own, brought, noisy = stance(world, entity), noise.standing(world, entity), world.find(entity, noise.Noisy)
    marks = (
        (
            is_down(world, entity) and world.has(entity, c.Struck),
            "cross",
            RED,
            tr("Down: Take a Hit will settle it"),
        ),
        (own.covering, "shoot", CYAN, tr("Covering {covering}", covering=name(world, own.covering or 0))),
        (own.incidental or is_covered(world, entity), "shield", GOOD, tr("Shots at it are only incidental fire")),
        (own.ticks, "shield", GOOD, tr("Shots that will be only incidental fire: {ticks}", ticks=own.ticks)),
        (own.exposed, "warning", RED, tr("Exposed: gets nothing from cover")),
        (own.safe, "down", GOOD, tr("Safe: shots cannot wound, until it moves, attacks or next activates")),
        (own.unseen, "eye", GOOD, tr("Off the radar: H-SEC attack anyone else first")),
        (world.has(entity, c.Unloaded), "ammo", RED, tr("Must reload, with any die, before it can shoot")),
        (world.has(entity, c.Rattled), "bolt", RED, tr("Rattled: −1 on the next action roll")),
        (world.has(entity, c.OffBalance), "move", RED, tr("No Free Move next turn")),
        (world.has(entity, noise.Posted), "signal", MAGENTA, tr("Posted here because of the crew's Noise")),
        (brought and Band.of(brought.noise) is Band.SPIKING, "signal", RED, tr("Spiking: H-SEC attack it first")),
        (noisy, "signal", MAGENTA, tr("Has generated Noise in this mission: {noisy}", noisy=noisy and noisy.cause)),
    )
    return ((icon, colour, words) for shown, icon, colour, words in marks if shown)
