"""What the firefight's rolls, picks and marks are in words."""

from collections.abc import Iterator

from game.engine.machine import Event
from game.engine.world import World
from game.rules.crew import Band
from game.rules.moves import Grade
from game.rules.skirmish import noise
from game.rules.skirmish.components import MISSION, HouseRules
from game.rules.skirmish.firefight import components as c
from game.rules.skirmish.firefight import events as e
from game.rules.skirmish.firefight.exposure import is_covered, stance
from game.rules.skirmish.firefight.terms import MoveName, PickOption
from game.rules.skirmish.roster import is_down, name
from game.ui.kit.move_rolls import GRADE_COLOURS, signed
from game.ui.render.theme import CYAN, GOLD, GOOD, MAGENTA, MUTED, RED

ICONS = {MoveName.SPRAY: "shoot", MoveName.BRAVE: "next", MoveName.GET_DOWN: "down", MoveName.RELOAD: "ammo"}
PICK_TEXTS = {
    PickOption.CLIP: "Otherwise you cannot shoot until you spend a die to reload.",
    PickOption.COVERED: "Shots at your ally are incidental: half of the wounds do no harm.",
    PickOption.NO_DAMAGE: "Otherwise the light cover nearest your ally is destroyed.",
    PickOption.NO_NOISE: "Otherwise one more figure comes with the next wave.",
    PickOption.ADVANCE: 'Move up to 4" now, with no roll.',
    PickOption.INCIDENTAL: "Half of the wounds from shots at you do no harm.",
    PickOption.FLOW: "+1 if you Brave the Heat again next turn.",
    PickOption.FINISH: "Try one Interact now, on the same die.",
    PickOption.SHELTER: 'Move up to 2" into cover now.',
    PickOption.SAFE: "Shots cannot wound you until you move, attack or next activate.",
    PickOption.UNSEEN: "H-SEC attack anyone else first, until you move, attack or next activate.",
    PickOption.FREE: "Otherwise your activation ends here.",
}
_RESULTS = {
    MoveName.SPRAY: ("Pick three of four", "Pick two of four", "No cover; reload, damage, Noise"),
    MoveName.BRAVE: (
        'Move 6"; three shots are incidental',
        'Move 2"; one shot is incidental',
        "Cover does nothing",
    ),
    MoveName.GET_DOWN: (
        "Two of safe, unseen, free to act",
        "One of safe, unseen, free to act",
        "The activation ends",
    ),
}
_BY_PICKS = ("Pick three of five", "Pick two of five", "Cover does nothing")


def results(world: World, gambit: MoveName) -> dict[Grade, str]:
    by_picks = gambit is MoveName.BRAVE and world.get(MISSION, HouseRules).brave_by_picks
    return dict(zip(Grade, _BY_PICKS if by_picks else _RESULTS[gambit], strict=True))


def boon(world: World, agent: int, option: PickOption) -> str:
    if option is PickOption.NO_NOISE and noise.standing(world, agent):
        quiet = noise.can_make_noise(world, agent)
        return "Otherwise you generate Noise." if quiet else "No gain: you have made this mission's Noise already."
    if option is PickOption.CLIP and world.has(agent, c.Belt):
        return "Otherwise your Belt feed's one free reload is used."
    return PICK_TEXTS[option]


def colour_of_roll(roll: e.Rolled) -> str:
    """In Take a Hit a high roll is the bad one."""
    grades = list(Grade)
    return GRADE_COLOURS[
        grades[-1 - grades.index(roll.grade)] if roll.gambit is MoveName.TAKE_A_HIT else roll.grade
    ]


def verdict(roll: e.Rolled) -> str:
    if roll.gambit is MoveName.TAKE_A_HIT:
        return {Grade.STRONG: "High", Grade.WEAK: "Middling", Grade.MISS: "Low"}[roll.grade]
    return str(roll.grade)


def mishap(event: e.Befell) -> str:
    return f"{event.mishap}{f': {event.item}' if event.item else ''}"


def note(world: World, event: Event) -> tuple[str, str] | None:
    match event:
        case e.Rolled(agent, gambit, check, (first, second)):
            total = f"{first}+{second}{signed(check.modifier)}"
            return f"{name(world, agent)}: {gambit} {total}, {verdict(event).lower()}", colour_of_roll(event)
        case e.Picked(agent, boons):
            return f"{name(world, agent)} picks: {', '.join(map(str, boons))}", CYAN
        case e.Exposed(agent):
            return f"{name(world, agent)} is exposed", RED
        case e.Emptied(agent):
            return f"{name(world, agent)} must reload", GOLD
        case e.Reloaded(agent, by_belt):
            return f"{name(world, agent)} reloads{' by Belt feed' * by_belt}", GOOD
        case e.CoverWrecked():
            return "Light cover is destroyed", GOLD
        case e.Sheltered(agent):
            return f"{name(world, agent)} is safe", GOOD
        case e.Incidental(agent, face, harmless):
            return (
                f"Incidental fire rolls {face}: {'no harm' if harmless else 'a wound'}",
                GOOD if harmless else RED,
            )
        case e.Befell(agent):
            return f"{name(world, agent)}: {mishap(event)}", GOLD
        case noise.TraceRolled(agent, face, firewall):
            return f"{name(world, agent)} rolls {face}{signed(firewall)} against a trace", MUTED
        case noise.NoiseMade(agent, cause):
            return f"{name(world, agent)} makes Noise: {cause}", MAGENTA
    return None


def conditions(world: World, entity: int) -> Iterator[tuple[str, str, str]]:
    """An icon, its colour and its words."""
    own, brought, noisy = stance(world, entity), noise.standing(world, entity), world.find(entity, noise.Noisy)
    marks = (
        (is_down(world, entity) and world.has(entity, c.Struck), "cross", RED, "Down: Take a Hit will settle it"),
        (own.covering, "shoot", CYAN, f"Covering {name(world, own.covering or 0)}"),
        (own.incidental or is_covered(world, entity), "shield", GOOD, "Shots at it are only incidental fire"),
        (own.ticks, "shield", GOOD, f"Shots that will be only incidental fire: {own.ticks}"),
        (own.exposed, "warning", RED, "Exposed: gets nothing from cover"),
        (own.safe, "down", GOOD, "Safe: shots cannot wound, until it moves, attacks or next activates"),
        (own.unseen, "eye", GOOD, "Off the radar: H-SEC attack anyone else first"),
        (world.has(entity, c.Unloaded), "ammo", RED, "Must reload, with any die, before it can shoot"),
        (world.has(entity, c.Rattled), "bolt", RED, "Rattled: −1 on the next action roll"),
        (world.has(entity, c.OffBalance), "move", RED, "No Free Move next turn"),
        (world.has(entity, noise.Posted), "signal", MAGENTA, "Posted here because of the crew's Noise"),
        (brought and Band.of(brought.noise) is Band.SPIKING, "signal", RED, "Spiking: H-SEC attack it first"),
        (noisy, "signal", MAGENTA, f"Has generated Noise in this mission: {noisy and noisy.cause}"),
    )
    return ((icon, colour, words) for shown, icon, colour, words in marks if shown)
