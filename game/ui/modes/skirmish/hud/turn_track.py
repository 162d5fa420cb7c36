"""The top bar: the phase, and the waves to come."""

from collections import Counter

from pygame import FRect

from game.engine.world import World
from game.rules.skirmish.components import MISSION, Clock, Mission, QuietStart
from game.rules.skirmish.constants import TIER_DICE
from game.rules.skirmish.noise import extra_figures
from game.rules.skirmish.quiet import is_quiet
from game.rules.skirmish.terms import Phase
from game.rules.skirmish.units.waves import GROUPS_IN_A_WAVE, group_on
from game.translation import tr
from game.ui.kit import corner_buttons
from game.ui.render.gui import Gui
from game.ui.render.layout import is_compact
from game.ui.render.theme import AMBER, CYAN, DIM, GOLD, INK, LINE, MUTED, PANEL, RAISED, RED, TEXT

PHASE_COLOURS = {Phase.DEPLOYMENT: GOLD, Phase.AGENT: CYAN, Phase.HSEC: RED}
NARROWEST = 106
CURRENT_WIDTH = 300
COMPACT_WIDTH = 240


def shown(world: World) -> object:
    """What the bar depends on."""
    extra = extra_figures(world, next_wave=True), extra_figures(world, next_wave=False)
    return world.get(MISSION, Mission), world.get(MISSION, Clock), extra, world.find(MISSION, QuietStart)


def draw(g: Gui, world: World) -> None:
    mission, clock = world.get(MISSION, Mission), world.get(MISSION, Clock)
    bar = corner_buttons.top_bar(g)
    g.control("top bar", bar)
    g.fill(bar, INK)
    g.fill((0, bar.bottom - 1, bar.w, 1), LINE)
    phase = FRect(240, 4, 166, 44) if is_compact(g) else FRect(346, 10, 190, 44)
    g.panel(phase, PHASE_COLOURS[clock.phase], None)
    g.text(str(clock.phase).upper(), phase.center, 22, INK, "head", "center")
    now, x = max(clock.turn, 1), phase.right + (8 if is_compact(g) else 16)
    current = COMPACT_WIDTH if is_compact(g) else CURRENT_WIDTH
    room = corner_buttons.places(g).hint.x - 12 - x - current
    shown = int(room) // (NARROWEST + 14 * is_compact(g)) + 1
    first = max(min(now - (shown > 2), mission.turns - shown + 1), 1)
    turns = range(first, min(first + shown, mission.turns + 1))
    width = min(room // max(len(turns) - 1, 1) - 8, 150)
    for turn in turns:
        box = FRect(x, phase.y, current if turn == now else width, 44)
        _turn(g, world, box, turn, now)
        x = box.right + 8


def _turn(g: Gui, world: World, box: FRect, turn: int, now: int) -> None:
    group, current, past = group_on(world, turn), turn == now, turn < now
    g.panel(box, RAISED if current else PANEL, CYAN if current else LINE, width=2 if current else 1)
    last, y = world.get(MISSION, Mission).turns, box.centery
    words = tr("TURN {turn}/{turns}", turn=turn, turns=last)
    label = g.text(words if current else str(turn), (box.x + 13, y), 24, DIM if past else TEXT, "head")
    tip = tr("No wave arrives.")
    if group:
        count, die = group.count * GROUPS_IN_A_WAVE, TIER_DICE[group.tier]
        members = Counter(tr(unit.name) for unit in group.units)
        plain = [tr("{size} of tier {tier} (D{die})", size=group.size, tier=group.tier, die=die)] * bool(group.size)
        named = [f"{count}× {called}" for called, count in members.items()]
        listed = ", ".join([*plain, *named, *[tr("an enemy agent")] * group.agent])
        tip = tr("After H-SEC act, two groups arrive. Each has: {members}.", members=listed)
        if extra := sum(extra_figures(world, next_wave=current)):
            count, tip = count + extra, tr("{tip} Noise brings {extra} more.", tip=tip, extra=extra)
        g.text(f"{count}×", (box.right - 42, y), 19, DIM if past else RED, "head", "midright")
        g.die(die, (box.right - 23, y), 14, LINE if past else RED, MUTED if past else INK)
        if current and not is_compact(g):
            g.text(tr("arriving next"), (label.right + 12, y), 17, MUTED, fit=box.right - label.right - 88)
    elif is_quiet(world) and turn < world.get(MISSION, QuietStart).alarm_turn:
        g.text(tr("quiet"), (box.right - 12, y), 16, DIM if past else AMBER, anchor="midright")
    else:
        g.text(tr("no wave"), (box.right - 12, y), 16, DIM, anchor="midright")
    if is_quiet(world):
        tip += " " + tr(
            "The alarm goes off on turn {turn} at the latest, and the waves begin with it.",
            turn=world.get(MISSION, QuietStart).alarm_turn,
        )
    g.control(
        f"turn {turn}",
        box,
        tip=tr("Turn {turn} of {turns}\n{tip}", turn=turn, turns=last, tip=tip),
    )
