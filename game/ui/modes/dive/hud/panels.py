"""The columns at each side of the grid: the clock, the core, the ICE, the log and the piles."""

from collections.abc import Sequence

from pygame import FRect

from game.content.rulebook import summary, tooltip
from game.engine.machine import Event
from game.rules.contracts.dive import Program, Skill
from game.rules.dive.constants import CORE_POINTS, ICE_WARNING, PAR, Tile
from game.rules.dive.ending import link_wounds, result
from game.rules.dive.ice import ice_risk
from game.rules.dive.run import NextDive, Run, points
from game.rules.dive.state import Dive
from game.rules.dive.terms import Ending, Kind
from game.translation import tr, tr_plural
from game.ui.kit.log import Line, Log
from game.ui.kit.wording import percent
from game.ui.modes.dive import pieces
from game.ui.modes.dive.looks import BOOK, COLOURS, VIOLET, tile_effect, tile_name
from game.ui.modes.dive.playback import note_of
from game.ui.modes.dive.words import can_reroute_to_crack
from game.ui.render.gui import Gui
from game.ui.render.layout import is_compact
from game.ui.render.theme import CHOSEN, CYAN, DIM, GOLD, GOOD, LINE, MUTED, RED, SHOT, TEXT, fade

GAP = 8
PAD = 16


def _frame(g: Gui, column: FRect, top: float, height: float, title: str, note: str = "", edge: str = LINE) -> FRect:
    box = FRect(column.x, top, column.w, height)
    g.panel(box, stroke=edge, width=1.2 if edge == LINE else 2.4)
    g.text(title, (box.x + PAD, top + 22), 16, GOLD, "head")
    g.text(note, (box.right - PAD, top + 22), 17, MUTED, anchor="midright")
    return box


def _clock(g: Gui, dive: Dive, column: FRect, cost: int) -> float:
    """Draw the clock: percentile dice (D3, D4), over a pip for each cycle, marking those that the core needs."""
    box = _clock_frame(g, dive, column, 206)
    g.glow((box.centerx, box.y + 96), 110, fade(_clock_colour(dive), 0.35))
    _dice(g, dive, (box.centerx, box.y + 98), 50)
    _pips(g, dive, FRect(box.x + PAD, box.y + 166, box.w - 2 * PAD, 22), cost)
    return box.bottom + GAP


def low_clock(g: Gui, dive: Dive, column: FRect, cost: int) -> float:
    """Draw the clock with its dice beside its pips."""
    box = _clock_frame(g, dive, column, 92)
    _dice(g, dive, (box.x + 66, box.y + 62), 24)
    _pips(g, dive, FRect(box.x + 130, box.y + 52, box.w - 130 - PAD, 22), cost)
    return box.bottom + 4


def _clock_frame(g: Gui, dive: Dive, column: FRect, height: float) -> FRect:
    note = tr("{left} of {max} left", left=max(dive.left, 0), max=dive.max)
    box = _frame(g, column, column.y, height, tr("CLOCK CYCLES"), note)
    g.control("clock", box, tip=tooltip("The clock"))
    return box


def _needed(dive: Dive) -> int:
    return 0 if dive.ending is Ending.CRACKED else dive.core_defence


def _clock_colour(dive: Dive) -> str:
    return CYAN if dive.left > _needed(dive) else SHOT


def _dice(g: Gui, dive: Dive, middle: tuple[float, float], radius: float) -> None:
    for side, face in zip((-1.2, 1.2), divmod(max(dive.left, 0), 10), strict=True):
        pieces.d10(g, (middle[0] + side * radius, middle[1]), radius, _clock_colour(dive), face)


def _pips(g: Gui, dive: Dive, box: FRect, cost: int) -> None:
    left, step = max(dive.left, 0), (box.w + 2) / max(dive.max, 1)
    for k in range(dive.max):
        ink = LINE if k >= left else TEXT if k >= left - cost else GOLD if k < _needed(dive) else CYAN
        tall = 6 if k >= left else 12 if k >= left - cost else 22
        g.fill((box.x + k * step, box.bottom - tall, max(step - 2, 1), tall), ink)


def _core(g: Gui, dive: Dive, column: FRect, top: float) -> float:
    defence, core = dive.core_defence, dive.core
    box = _frame(g, column, top, 96, tr("CORE"), tr("defence {defence}", defence=defence), GOLD if core else LINE)
    if core is None:
        words, colour = (
            tr("Not found yet. Cracking it needs at least {defence} on the clock.", defence=defence + 1),
            TEXT,
        )
    elif core.spent:
        words, colour = tr("Cracked. The system is yours."), GOOD
    elif dive.ending:
        words, colour = tr("Found, but not cracked."), SHOT
    elif dive.core_in_reach:
        words, colour = tr("Found, and within your means."), GOOD
    elif can_reroute_to_crack(dive):
        words, colour = tr("Found, and within your means if you Reroute to it."), GOOD
    else:
        short = dive.routes[core.at].cycles * (Program.REROUTE not in dive.programs) + defence + 1 - dive.left
        words, colour = (
            tr_plural(
                "Found, but you are {count} cycle short. Find an Exploit or a short cut.",
                "Found, but you are {count} cycles short. Find an Exploit or a short cut.",
                short,
            ),
            SHOT,
        )
    g.paragraph(words, (box.x + PAD, top + 38), box.w - 2 * PAD, 18, colour)
    return box.bottom + GAP


def _ice(g: Gui, dive: Dive, column: FRect, top: float) -> float:
    if not dive.ice or dive.ending:
        return top
    distances = [dive.distance(ice) for ice in dive.ice]
    note = (
        tr_plural("frozen for {count} cycle", "frozen for {count} cycles", dive.frozen)
        if dive.frozen
        else tr("1 to 3 tiles a cycle")
    )
    box = _frame(g, column, top, 122 + 28 * len(distances), tr("ICE"), note, RED)
    g.control("ice", box, tip=tooltip("When ICE moves", BOOK))
    for k, distance in enumerate(distances):
        y, near = top + 52 + 28 * k, distance <= ICE_WARNING
        g.icon("warning" if near else "diamond", (box.x + PAD + 10, y), 20, RED)
        words = tr_plural("{count} tile from the Jackpoint", "{count} tiles from the Jackpoint", distance)
        g.text(words + "!" * near, (box.x + PAD + 30, y), 20, SHOT if near else TEXT, "bold")
    words = (
        tr("Chance to arrive next cycle: {chance}", chance=percent(ice_risk(dive, 1)))
        if dive.running_ice
        else tr("It stands still until you race it")
    )
    g.text(words, (box.x + PAD, box.bottom - 70), 18, TEXT, fit=box.w - 2 * PAD)
    when = tr("It moves only as you spend cycles. Cracking the core does not move it.")
    g.paragraph(when, (box.x + PAD, box.bottom - 55), box.w - 2 * PAD, 17, MUTED)
    return box.bottom + GAP


def _score(g: Gui, dive: Dive, column: FRect, top: float, run: Run | None) -> float:
    """Draw what rides on the core: a hardened dive's points, or a terminal's Paydata."""
    if not (run and run.hardened):
        if not dive.files:
            return top
        box = _frame(g, column, top, 44, tr("FILE"), tr("1 Paydata, if the core falls"), VIOLET)
        return box.bottom + GAP
    earlier = run.results[: run.securities.index(dive.terms.security)]
    earlier += (result(dive, dive.ending),) if dive.ending else ()
    so_far = tr("{points} so far, par {par}", points=sum(map(points, earlier)), par=run.par)
    box = _frame(g, column, top, 96, tr("SCORE"), so_far if run.scored else "")
    g.control("score", box, tip=tooltip("Score and par", BOOK))
    stake = tr("Core {core} + files {files} + cycles left", core=CORE_POINTS, files=sum(dive.files))
    g.text(stake, (box.x + PAD, top + 50), 18, VIOLET if dive.files else TEXT, fit=box.w - 2 * PAD)
    g.text(tr("Par for this dive is {par}", par=PAR[dive.terms.security]), (box.x + PAD, top + 74), 18, MUTED)
    return box.bottom + GAP


def _kit(g: Gui, dive: Dive, column: FRect, top: float) -> float:
    terms, wounds_count = dive.terms, not (dive.ending or isinstance(dive.request.caller, NextDive))
    rows = [(str(each), tr("used") * (each is Skill.FREEZE and dive.freeze_used)) for each in terms.skills]
    rows += [
        (tr("The firewall stat"), tr("spikes cost {firewall:+d}", firewall=-terms.firewall).replace("-", "−"))
    ] * bool(terms.firewall)
    rows += [
        (
            tr("Neural link"),
            tr_plural("{count} wound at stake", "{count} wounds at stake", link_wounds(dive)) * wounds_count,
        )
    ] * terms.neural_link
    if not rows:
        return top
    box = _frame(g, column, top, 46 + 28 * len(rows), tr("KIT"))
    for k, (title, note) in enumerate(rows):
        row = FRect(box.x + PAD, top + 38 + 28 * k, box.w - 2 * PAD, 28)
        g.control(f"kit {title}", row, tip=f"{title}\n{summary(title)}")
        g.text(title, row.midleft, 19, TEXT, "bold")
        g.text(note, row.midright, 17, MUTED, anchor="midright")
    return box.bottom + GAP


def log_line(event: Event) -> Line | None:
    return Line(note.line, note.colour) if (note := note_of(event)) and note.line else None


def left_column(g: Gui, dive: Dive, run: Run | None, log: Log, column: FRect, cost: int) -> None:
    """Draw the clock, the state of the dive and the log. `cost` is of the move under the pointer."""
    top = _clock(g, dive, column, cost)
    for panel in (_core, _ice, _kit):
        top = panel(g, dive, column, top)
    top = _score(g, dive, column, top, run)
    log.draw(g, FRect(column.x, top, column.w, column.bottom - top))


def state(g: Gui, dive: Dive, run: Run | None, column: FRect) -> float:
    """Draw what a compact screen has under its clock, the most urgent first. Returns the y at which it ends."""
    top = column.y + 1
    for panel in (_ice, _core, _kit):
        top = panel(g, dive, column, top)
    return _score(g, dive, column, top, run) - GAP


def _rows(tiles: Sequence[Tile]) -> int:
    return -(-len(tiles) // 3)


def _row_height(g: Gui, dive: Dive, column: FRect) -> float:
    """The height of a row of tiles. Both piles must fit above the buttons, with their headings and the note."""
    if is_compact(g):
        return 92
    return min((column.h - 196) // max(_rows(dive.upper) + _rows(dive.lower), 1), 122)


def _pile(g: Gui, dive: Dive, column: FRect, top: float, title: str, tiles: Sequence[Tile], is_next: bool) -> float:
    note = (
        (
            tr_plural("{count} tile, flipping now", "{count} tiles, flipping now", len(tiles))
            if is_next
            else tr_plural("{count} tile", "{count} tiles", len(tiles))
        )
        if tiles
        else tr("empty")
    )
    step, down = (column.w - 20) / 3, _row_height(g, dive, column)
    box = _frame(g, column, top, 48 + _rows(tiles) * down, title, note, CYAN if is_next else LINE)
    for k, tile in enumerate(tiles):
        slot = FRect(box.x + 10 + k % 3 * step, top + 42 + k // 3 * down, step, down - 4)
        odds = ("\n" + tr("One tile in the {tiles} that could come next.", tiles=len(tiles))) * (
            is_next and not dive.picked
        )
        if is_next and dive.picked and k == tiles.index(dive.picked):
            odds = "\n" + tr("Peek has put it next.")
            g.panel(slot, CHOSEN, GOLD, 8, 2)
        g.control(f"{title.lower()} {k}", slot, tip=f"{tile_name(tile)}\n{tile_effect(dive, tile)}{odds}")
        pieces.tile(g, tile, (slot.centerx, slot.centery - 13), down - 34)
        plain = tile.kind is Kind.PATH
        words, colour = (str(tile.shape), MUTED) if plain else (str(tile.kind), COLOURS[tile.kind])
        g.text(words, (slot.centerx, slot.bottom - 14), 17, colour, anchor="center")
    return box.bottom + GAP


def right_column(g: Gui, dive: Dive, column: FRect) -> float:
    """Draw which tiles remain, but not their order (D30). Returns the y at which they end."""
    top = _pile(g, dive, column, column.y, tr("UPPER PILE"), dive.upper, bool(dive.upper) and not dive.ending)
    top = _pile(
        g, dive, column, top, tr("LOWER PILE"), dive.lower, bool(dive.lower) and not (dive.upper or dive.ending)
    )
    g.text(
        tr("Each pile is shuffled: this is not its order."), (column.centerx, top + 12), 17, DIM, anchor="center"
    )
    return top + 26
