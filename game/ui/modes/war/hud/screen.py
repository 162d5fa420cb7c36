"""Lays out and draws the battle's screen."""

from functools import partial

from pygame import FRect

from game.rules.war.components import BATTLE, Clock
from game.rules.war.orders.overwatch import HoldFire, OpenFire, Watching
from game.rules.war.prompts import Commanding, Deploying, Reacting
from game.rules.war.terms import Phase
from game.rules.war.units.stats import name_of, pieces
from game.translation import tr, tr_as, tr_later
from game.ui.input import button_names
from game.ui.kit import corner_buttons
from game.ui.kit.buttons import button
from game.ui.kit.sofa.handover import SHOWN_FOR
from game.ui.modes.war.controller import BattleController
from game.ui.modes.war.drawing.badges import LEAST_RADIUS
from game.ui.modes.war.drawing.looks import SIDE_COLOURS
from game.ui.modes.war.hud import cards, goal_strip, odds_card, panels
from game.ui.modes.war.hud.action_bar import Bar
from game.ui.modes.war.hud.board_input import Table
from game.ui.modes.war.hud.column import GAP, WIDTH, Column
from game.ui.modes.war.words import side_name
from game.ui.render.gui import Gui
from game.ui.render.layout import columns, is_compact
from game.ui.render.theme import CYAN, INK, MUTED, TEXT

BOTTOM = 128
LOW_BOTTOM = 112
CORNER = 270
NARROW_CORNER = 190
HINT_ROOM = 66
FIRE_ALL = 270
WAIT = tr_later("Wait for the board to settle")
ENDS = {
    Phase.DEPLOYMENT: tr_later("BEGIN"),
    Phase.COMMAND: tr_later("TO ACTION"),
    Phase.ACTION: tr_later("END TURN"),
    Phase.AFTERMATH: tr_later("GO ON"),
}


def _places(g: Gui) -> tuple[float, FRect, FRect, FRect]:
    """The board's left edge, and the boxes of the bottom bar, the goal's strip and the column."""
    top_bar = corner_buttons.top_bar(g)
    if is_compact(g):
        left = WIDTH + 16 + GAP
        bottom = FRect(4, g.rect.h - LOW_BOTTOM - 4, g.rect.w - 8, LOW_BOTTOM)
        strip = FRect(left + 2, top_bar.bottom + 4, bottom.right - left - 2, goal_strip.TWO_LINES)
        column = FRect(4, strip.y, WIDTH + 16, bottom.y - strip.y - 4)
    else:
        left = WIDTH + 2 * GAP
        bottom = FRect(left + 4, g.rect.h - BOTTOM - GAP, g.rect.w - left - GAP - 4, BOTTOM)
        strip = FRect(left + 4, top_bar.bottom + GAP, bottom.w, goal_strip.HEIGHT)
        column = FRect(GAP, strip.y, WIDTH, g.rect.h - strip.y - GAP)
    return left, bottom, strip, column


class Hud:
    def __init__(self, scene: BattleController) -> None:
        self.scene, self.stage, self.selection = scene, scene.stage, scene.selection
        self.table, self.bar = Table(scene), Bar(scene.selection, scene.use)
        self.column = Column(scene, self.bar)
        self._followed: object = None
        self.side = scene.players[0] if scene.players else 1
        """Whose stratagems are shown: the player who was last asked anything."""

    def draw(self, g: Gui) -> None:
        scene, top_bar = self.scene, corner_buttons.top_bar(g)
        self.side = self.selection.side if scene.prompt else self.side
        teaches = bool(scene.prompt and self.selection.side in scene.players)
        if teaches:
            scene.lessons.choose(self.selection)
        left, bottom, strip, column = _places(g)
        top = strip.bottom + 2 + HINT_ROOM * bool(scene.lessons.left and scene.players and not is_compact(g))
        self.stage.camera.fit(FRect(left, top, strip.w, bottom.y - top - 4), g.scale, LEAST_RADIUS * is_compact(g))
        self._keep_unit_in_view(g)
        # An overwatch's card stays up while its buttons are wanted, so it keeps off the bar.
        lowest = bottom.y if isinstance(scene.prompt, Watching) else g.rect.h
        self.stage.card_room = FRect(0, 0, g.rect.w, lowest) if is_compact(g) else self.stage.camera.view
        board = FRect(left, strip.bottom + 2, g.rect.w - left, bottom.y - strip.bottom - 6)
        with g.clipped(board):
            tile, preview = self.table.draw(g)
        # Over the bar, it is the buttons that say what would be spent.
        if not bottom.collidepoint(g.pointer):
            self.bar.heat, self.bar.ap = (preview.heat, preview.ap) if preview else (None, 0)
        world, asked = self.stage.world, (self, scene.prompt and scene.session.revision, self.selection.tool)
        background = FRect(bottom.x - 4, board.bottom, g.rect.w - bottom.x + 4, g.rect.h - board.bottom)
        clock = world.get(BATTLE, Clock)
        g.cached(
            "bottom",
            background,
            (asked, self.selection.selected),
            partial(self._draw_bottom, g, bottom),
            content=(clock, scene.replay_bar and (scene.replay_bar.replay.position, scene.replay_bar.is_playing)),
            background=INK,
        )
        g.cached(
            "strip",
            (left, top_bar.bottom, board.w, board.y - top_bar.bottom),
            (asked, self.side, scene.shows_threats, bool(scene.pinned)),
            partial(goal_strip.draw, g, scene, self.side, strip),
            content=world,
            background=INK,
        )
        self.column.draw(g, column, self.side, asked, self.table.pointed_at(tile), teaches)
        g.cached(
            "top",
            top_bar,
            (
                self,
                scene.app.settings,
                scene.takes_orders,
                scene.shows_threats,
                bool(scene.pinned),
                self.selection.tool,
            ),
            partial(self._draw_top, g),
            content=clock,
        )
        self._draw_caption(g, board, bottom)
        if teaches and not is_compact(g):
            scene.lessons.draw(g, FRect(strip.x, strip.bottom + 4, bottom.w, HINT_ROOM))
        if tile and preview:
            unit = self.selection.unit
            odds_card.draw(g, self.stage, preview, tile, unit.tile if unit else None)
        self.stage.draw_cards()
        scene.draw_hint(g, board)
        self._draw_handover(g, board)

    def _draw_caption(self, g: Gui, board: FRect, bottom: FRect) -> None:
        """Draw the tool's instruction or the board's legend, on the bar's edge so that it hides no tile."""
        tool = self.selection.tool
        words, size = (f"{tool.name.upper()}: {tool.instruction}", 18) if tool else (self.table.legend, 15)
        caption = FRect((0, 0), g.tag_size(words, size))
        caption.center = (
            (board.centerx, bottom.y - 14) if is_compact(g) else (bottom.centerx - CORNER / 2, bottom.y - 5)
        )
        if words:
            g.tag(words, caption.clamp(g.rect).center, CYAN if tool else MUTED, size, solid=bool(tool))

    def _draw_handover(self, g: Gui, board: FRect) -> None:
        scene = self.scene
        scene.handover.follow(g.now, seat := scene.asked_seat)
        if seat is not None:
            note = tr("GAMEPAD UNPLUGGED") * scene.app.devices.is_away(scene.session.seating, seat)
            scene.handover.draw(g, board, seat, side_name(self.stage.world, self.side), note)
            self._draw_onlookers(g, board)

    def _draw_onlookers(self, g: Gui, board: FRect) -> None:
        """Draw the card of the unit that each waiting player has just pointed at, at the board's edge."""
        scene, app = self.scene, self.scene.app
        for device in (each for each in app.devices.all if g.now < each.last_used + SHOWN_FOR):
            at = app.input.at(device)
            unit = self.table.pointed_at(self.stage.tile_at(at)) if board.collidepoint(at) else None
            if unit and not scene.follows_device(device):
                # Away from the acting player's pointer, so that it never hides their aim.
                x = board.x + GAP if g.pointer.x > board.centerx else board.right - WIDTH - GAP
                with g.without_controls():
                    cards.unit_card(
                        g, self.stage.world, unit, FRect(x, board.y + GAP, WIDTH, cards.HEIGHT), None, None, False
                    )
                g.rest = min(g.rest, 0.25)

    def _keep_unit_in_view(self, g: Gui) -> None:
        """A compact screen shows only a part of the board, so it goes to the unit in hand, or to the army."""
        if (
            is_compact(g)
            and self.scene.prompt
            and self._followed != (now := (self.selection.selected, self.side, g.scale))
        ):
            self._followed, camera, view = now, self.stage.camera, self.stage.view
            units = [self.selection.unit] if self.selection.unit else pieces(self.stage.world, self.side)
            if units and not any(
                camera.seen().inflate(-1, -1).collidepoint(view.spot(unit.tile)) for unit in units
            ):
                camera.show([view.spot(unit.tile) for unit in units])

    def _draw_top(self, g: Gui) -> None:
        panels.top_bar(g, self.stage.world, corner_buttons.top_bar(g))
        if is_compact(g):
            goal_strip.draw_buttons(g, self.scene, corner_buttons.places(g).hint.move(-104, 0))
        self.scene.draw_corner(g)

    def _instruction(self) -> tuple[str, str]:
        prompt, world = self.scene.prompt, self.stage.world
        clock, name = world.get(BATTLE, Clock), side_name(world, self.side)
        if isinstance(prompt, Watching):
            return (
                tr("{name}: overwatch", name=name),
                tr(
                    "{unit} can fire at {target}.",
                    unit=name_of(world, prompt.unit),
                    target=name_of(world, prompt.target),
                ),
            )
        if isinstance(prompt, Reacting):
            return (
                tr("{name}: a stratagem?", name=name),
                tr("The enemy's {phase} phase is ending. Use one from the left, or pass.", phase=clock.phase),
            )
        if isinstance(prompt, Deploying):
            return tr("{name}: deploy", name=name), tr(
                "Select a unit, then a tile of your zone. {first} goes first.", first=side_name(world, clock.first)
            )
        if prompt and (tool := self.selection.tool):
            return f"{name}: {tool.name}", button_names.or_back(tool.instruction)
        if prompt:
            words = (
                tr("Select one of your units.")
                if self.selection.ready()
                else tr("Use a stratagem from the left, or go on.")
            )
            return f"{name}: {clock.phase}", words
        return f"{side_name(world, clock.side)}: {clock.phase}" if clock.first else tr(
            "Rolling for first turn"
        ), tr(WAIT)

    def _draw_bottom(self, g: Gui, room: FRect) -> None:
        scene, selection, prompt = self.scene, self.selection, self.scene.prompt
        if scene.replay_bar:
            scene.replay_bar.draw(g, room, ("leave", tr("LEAVE"), partial(scene.app.close, scene)))
            return
        corner = NARROW_CORNER if is_compact(g) else CORNER
        box = FRect(room.x, room.y, room.w - corner - GAP, room.h)
        if room.collidepoint(g.pointer):
            self.bar.heat, self.bar.ap = None, 0
        g.panel(box, stroke=SIDE_COLOURS[self.side] if prompt else MUTED)
        g.control("bar", room)
        if isinstance(prompt, Commanding) and (unit := selection.unit) and unit.side == selection.side:
            self.bar.draw_orders(g, unit, box)
        else:
            title, words = self._instruction()
            width = box.w - 56 - FIRE_ALL * isinstance(prompt, Watching)
            up = 18 + 11 * (len(g.lines(words, width, 21)) - 1)
            g.text(title.upper(), (box.x + 28, box.centery - up), 26, TEXT if prompt else MUTED, "head", fit=width)
            g.wrapped(words, (box.x + 28, box.centery + 20), width, 21, MUTED)
        upper = FRect(room.right - corner, room.y, corner, 44)
        lower = FRect(upper.x, room.y + 52, corner, room.h - 52)
        if isinstance(prompt, Watching):
            self._draw_watch(g, box, upper, lower)
            return
        undo, onward = columns(upper, 6, 0, 132 if is_compact(g) else 144)
        corner_buttons.undo(g, undo, scene.undo, prompt is not None and scene.session.can_undo)
        why = "" if prompt and selection.ready() else tr("No unit can act now")
        button(g, "next", onward, tr_as("unit", "NEXT"), self._next, key="next agent", why=why, size=17)
        label = (
            tr_as("do nothing", "PASS")
            if isinstance(prompt, Reacting)
            else tr(ENDS[self.stage.world.get(BATTLE, Clock).phase])
        )
        why = "" if prompt else tr(WAIT)
        button(g, "end", lower, label, scene.end_phase, key="confirm", primary=True, why=why, size=26)

    def _next(self) -> None:
        self.selection.select_next()
        if unit := self.selection.unit:
            self.stage.camera.show([self.stage.view.spot(unit.tile)])

    def _draw_watch(self, g: Gui, box: FRect, upper: FRect, lower: FRect) -> None:
        scene = self.scene

        def fire_all() -> None:
            scene.standing.fire_all_turn(self.stage.world.get(BATTLE, Clock))
            scene.submit(OpenFire())

        words = tr("Take this shot now, and later ones this turn unasked, unless one would bring critical heat")
        button(
            g,
            "fire all",
            (box.right - FIRE_ALL - 20, box.centery - 30, FIRE_ALL, 60),
            tr("FIRE ALL TURN"),
            fire_all,
            tip=words,
            once=True,
        )
        button(
            g,
            "hold",
            upper,
            tr("HOLD FIRE"),
            partial(scene.submit, HoldFire()),
            key="end activation",
            once=True,
            size=17,
        )
        button(
            g, "fire", lower, tr("FIRE"), partial(scene.submit, OpenFire()), key="confirm", primary=True, size=26
        )
