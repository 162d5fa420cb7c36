"""What is marked on the board for the player: reach, range, paths and lines of fire, and the card of odds."""

from pygame import FRect
from pygame import Vector2 as V

from game.engine.world import World
from game.modes.war.combat import out_of_reach
from game.modes.war.components import Chain
from game.modes.war.ground import ground
from game.modes.war.hexes import Hex
from game.modes.war.morale import radius_of
from game.modes.war.movement import Move, reach
from game.modes.war.overwatch import trained_on
from game.modes.war.pieces import Piece, pieces
from game.modes.war.terms import Gait, Weapon, enemy_of
from game.ui.gui import Gui
from game.ui.theme import AMBER, BLAST, CYAN, GOLD, INK, LINE, MUTED, SHOT, TEXT, fade
from game.ui.war.helm import Helm
from game.ui.war.preview import Preview
from game.ui.war.view import BoardView
from game.ui.war.words import percent

CARD = 400


def in_range(world: World, unit: Piece, weapons: tuple[Weapon, ...]) -> set[Hex]:
    tiles = ground(world).exits
    return {tile for tile in tiles if any(not out_of_reach(world, each, unit.tile, tile) for each in weapons)}


def draw_range(g: Gui, view: BoardView, helm: Helm, unit: Piece, weapons: tuple[Weapon, ...]) -> None:
    tiles = helm.known(("range", unit.id, weapons), lambda: in_range(helm.world, unit, weapons))
    view.area(g, tiles | {unit.tile}, SHOT, 0.16)


def draw_survey(g: Gui, view: BoardView, helm: Helm, unit: Piece) -> None:
    """Of a unit under the pointer: what it can shoot, where one Move takes it, and how far its command runs."""
    world = helm.world
    draw_range(g, view, helm, unit, unit.stats.working)
    view.area(g, {unit.tile, *reach(world, unit, Gait.MOVE)}, CYAN, 0.1)
    if world.get(unit.side, Chain).commander == unit.id:
        led = {at for at, tiles in ground(world).ranges(unit.tile).items() if tiles == radius_of(world, unit.side)}
        for tile in led:
            g.disc(view.screen(tile), 5, GOLD, INK, 1)


def draw_reach(g: Gui, view: BoardView, helm: Helm, unit: Piece) -> None:
    travels = helm.travels(unit)
    near = {tile for tile, plan in travels.items() if len(plan) == 1 and isinstance(plan[0], Move)}
    friends = {each.tile for each in pieces(helm.world, unit.side)}
    single = {tile for tile, plan in travels.items() if len(plan) == 1}
    for tile in travels.keys() - single:
        view.hex(g, tile, fade(AMBER, 0.07), fade(AMBER, 0.3), 0.86)
    for tile in single - near:
        view.hex(g, tile, fade(AMBER, 0.2), fade(AMBER, 0.7), 0.86)
    if near:
        view.area(g, near | {unit.tile}, CYAN, 0.2)

    def watched() -> set[Hex]:
        watchers = pieces(helm.world, enemy_of(unit.side))
        return {tile for tile in travels.keys() - friends if any(trained_on(helm.world, w, tile) for w in watchers)}

    for tile in helm.known(("watched", unit.id), watched):
        g.icon("eye", view.screen(tile), view.radius * 0.36, SHOT, 2)


def draw_targets(g: Gui, view: BoardView, helm: Helm) -> None:
    for tile in helm.targets():
        at = view.screen(tile) + V(-0.62, -0.3) * view.radius
        g.disc(at, 15, SHOT, INK)
        g.icon("shoot", at, 19, INK, 2.2)


def draw_pointers(g: Gui, view: BoardView, helm: Helm) -> None:
    """Over the unit in hand, or over those that a tool can be used on, whose bases hide the lit ground."""
    choosing = helm.tool is not None and len(helm.lit()) < len(view.spots)
    for unit in pieces(helm.world):
        if (choosing and unit.tile in helm.lit()) or unit.id == helm.selected:
            at, colour = (
                view.screen(unit.tile) - (0, 1.35 * view.radius),
                GOLD if unit.id == helm.selected else TEXT,
            )
            g.shape([(-11, -14), (11, -14), (0, 0)], at, colour, INK, 2)


def draw_under(g: Gui, view: BoardView, preview: Preview) -> None:
    view.area(g, preview.blast & view.spots.keys(), BLAST, 0.3, 3.5)
    if len(preview.path) > 1:
        points = [view.screen(tile) for tile in preview.path]
        g.line(points, INK, 8)
        g.line(points, TEXT, 4)
        g.disc(points[-1], 8, TEXT, INK)


def draw_over(g: Gui, view: BoardView, preview: Preview, tile: Hex) -> None:
    lift = V(0, -0.55 * view.radius)
    for shooter in preview.shooters:
        g.dashes(view.screen(shooter) + lift, view.screen(tile) + lift * (not preview.path), SHOT, 3)
    for at, (words, colour) in preview.tags.items():
        g.tag(words, view.screen(at) + lift * 2.4, colour)


def card_height(preview: Preview) -> float:
    return 50 + sum(54 if row.note else 32 for row in preview.rows) + 84 * bool(preview.spread)


def draw_card(g: Gui, preview: Preview, box: FRect) -> None:
    g.panel(box, fade(INK, 0.95), SHOT if preview.spread else CYAN, 10, 2)
    cost = g.text(preview.cost, (box.right - 16, box.y + 24), 19, GOLD, "head", "midright")
    g.text(preview.title.upper(), (box.x + 16, box.y + 24), 18, TEXT, "head", fit=cost.x - box.x - 26)
    y = box.y + 46
    for row in preview.rows:
        g.fill((box.x + 16, y, box.w - 32, 1), LINE)
        figure = g.text(row.figure, (box.right - 16, y + 17), 23, row.colour, "head", "midright")
        g.text(row.words, (box.x + 16, y + 17), 20, row.colour, "bold", fit=figure.x - box.x - 24)
        g.text(row.note, (box.x + 16, y + 40), 16, MUTED, fit=box.w - 32)
        y += 54 if row.note else 32
    spread = {amount: chance for amount, chance in preview.spread.items() if chance}
    step = min((box.w - 32) / max(len(spread), 1), 90)
    for k, (amount, chance) in enumerate(spread.items()):
        x, tall = box.centerx + step * (k - (len(spread) - 1) / 2), 2 + 34 * float(chance / max(spread.values()))
        g.fill((x - step * 0.36, y + 58 - tall, step * 0.72, tall), GOLD if amount else LINE)
        g.text(percent(chance), (x, y + 47 - tall), 16, TEXT, "bold", "center", fit=step + 4)
        g.text(f"{amount} dmg" if step > 60 else str(amount), (x, y + 70), 16, MUTED, anchor="center")


def place_card(g: Gui, view: BoardView, preview: Preview, tile: Hex, origin: Hex | None) -> None:
    """Beside the tile, on whichever side hides least of what the order concerns."""
    at, room = view.screen(tile), view.rect
    if preview.refusal:
        width = g.width(preview.refusal, 16, "head") / 2 + 12
        g.tag(preview.refusal, (min(max(at.x, room.x + width), room.right - width), at.y + view.radius), MUTED)
    elif preview.title:
        size = V(CARD if preview.rows else g.width(preview.title.upper() + preview.cost, 19, "head") + 56, 0)
        size.y = card_height(preview)
        matters = [
            view.screen(each) for each in (tile, *preview.tags, *preview.shooters, *preview.path, origin or tile)
        ]
        gap = view.radius * (2.6 if preview.blast else 1.2)
        ways = ((1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1), (0, 1), (0, -1))
        boxes = [FRect(at + V(x * (size.x / 2 + gap), y * (size.y / 2 + gap)) - size / 2, size) for x, y in ways]
        boxes = [box.clamp(room) for box in boxes]
        hidden = [
            sum(box.inflate(70, 110).collidepoint(each) for each in matters)
            + 9 * box.inflate(60, 60).collidepoint(at)
            for box in boxes
        ]
        draw_card(g, preview, boxes[hidden.index(min(hidden))])
