"""Lays out and draws the battle's screen."""

from functools import partial

from pygame import FRect

from game.rules.war.board.hexes import Hex
from game.rules.war.components import BATTLE, Army, Clock
from game.rules.war.orders.overwatch import HoldFire, OpenFire, Watching
from game.rules.war.prompts import Commanding, Deploying, Reacting
from game.rules.war.terms import SIDES, Phase
from game.rules.war.units.stats import Piece, name_of, piece
from game.translation import tr
from game.ui.kit import corner_buttons
from game.ui.kit.buttons import button
from game.ui.kit.log import Log
from game.ui.modes.war.controller import BattleController
from game.ui.modes.war.drawing.looks import SIDE_COLOURS
from game.ui.modes.war.hud import cards, goal_strip, odds_card, panels
from game.ui.modes.war.hud.action_bar import STRATAGEM_HEIGHT, Bar
from game.ui.modes.war.hud.board_input import Table
from game.ui.modes.war.hud.preview import Preview
from game.ui.modes.war.standing_orders import Stops
from game.ui.modes.war.words import line, side_name, tip
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, INK, MUTED, TEXT

TOP = 64
COLUMN = 322
BOTTOM = 128
CORNER = 270
GAP = 8
HINT_ROOM = 66
WAIT = tr("Wait for the board to settle")
ENDS = {
    Phase.DEPLOYMENT: tr("BEGIN"),
    Phase.COMMAND: tr("TO ACTION"),
    Phase.ACTION: tr("END TURN"),
    Phase.AFTERMATH: tr("GO ON"),
}


class Hud:
    def __init__(self, scene: BattleController) -> None:
        self.scene, self.stage, self.selection = scene, scene.stage, scene.selection
        self.table, self.bar, self.log = Table(scene), Bar(scene.selection, scene.use), Log()
        self.side = scene.players[0] if scene.players else 1
        """Whose stratagems are shown: the player who was last asked anything."""

    def draw(self, g: Gui) -> None:
        scene, left = self.scene, COLUMN + 2 * GAP
        self.side = self.selection.side if scene.prompt else self.side
        bottom = FRect(left + 4, g.rect.h - BOTTOM - GAP, g.rect.w - left - GAP - 4, BOTTOM)
        strip = FRect(left + 4, TOP + GAP, bottom.w, goal_strip.HEIGHT)
        top = strip.bottom + 2 + HINT_ROOM * bool(scene.lessons.left and scene.players)
        self.stage.camera.fit(FRect(left, top, bottom.w, bottom.y - top - 4), g.scale)
        board = FRect(left, strip.bottom + 2, g.rect.w - left, bottom.y - strip.bottom - 6)
        with g.clipped(board):
            tile, preview = self.table.draw(g)
        # Over the bar, it is the buttons that say what would be spent.
        if not bottom.collidepoint(g.pointer):
            self.bar.heat, self.bar.ap = (preview.heat, preview.ap) if preview else (None, 0)
        world, asked = self.stage.world, (self, scene.prompt and scene.session.revision, self.selection.tool)
        background, clock = FRect(left, board.bottom, board.w, g.rect.h - board.bottom), world.get(BATTLE, Clock)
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
            (left, TOP, board.w, board.y - TOP),
            (asked, self.side, scene.shows_threats, bool(scene.pinned)),
            partial(goal_strip.draw, g, scene, self.side, strip),
            content=world,
            background=INK,
        )
        self._draw_column(g, FRect(GAP, TOP + GAP, COLUMN, g.rect.h - TOP - 2 * GAP), asked, tile, preview)
        g.cached(
            "top",
            (0, 0, g.rect.w, TOP),
            (self, scene.app.settings, scene.takes_orders),
            partial(self._draw_top, g),
            content=clock,
        )
        # On the bar's edge, so as not to hide the board's last row.
        caption = bottom.centerx - CORNER / 2, bottom.y - 5
        if tool := self.selection.tool:
            g.tag(f"{tool.name.upper()}: {tool.instruction}", caption, CYAN, 18, solid=True)
        elif self.table.legend:
            g.tag(self.table.legend, caption, MUTED, 15)
        if scene.prompt and self.selection.side in scene.players:
            scene.lessons.draw(g, self.selection, FRect(strip.x, strip.bottom + 4, bottom.w, HINT_ROOM))
        if tile and preview:
            unit = self.selection.unit
            odds_card.draw(g, self.stage, preview, tile, unit.tile if unit else None)
        scene.draw_hint(g, board)

    def _draw_top(self, g: Gui) -> None:
        panels.top_bar(g, self.stage.world, FRect(0, 0, g.rect.w, TOP))
        self.scene.draw_corner(g)

    def _draw_column(self, g: Gui, room: FRect, asked: object, tile: Hex | None, preview: Preview | None) -> None:
        scene, world, width = self.scene, self.stage.world, room.right + GAP
        g.control("column", room.inflate(2 * GAP, 2 * GAP))
        armies = 2 * (panels.ARMY_HEIGHT + GAP) + 54 + STRATAGEM_HEIGHT * len(world.get(self.side, Army).stratagems)
        card = FRect(room.x, room.y + armies + GAP, room.w, cards.HEIGHT)
        log = FRect(room.x, card.bottom + GAP, room.w, room.bottom - card.bottom - GAP)
        first, second = card.top - GAP / 2, log.top - GAP / 2
        g.cached(
            "armies",
            (0, TOP, width, first - TOP),
            asked,
            partial(self._draw_armies, g, room),
            content=world,
            background=INK,
        )
        other, own = self.table.pointed_at(tile), piece(world, self._in_hand())
        unit = other or scene.pinned or own
        costs = (self.bar.heat, self.bar.ap) if unit == own else (None, 0)
        draw = partial(self._draw_card, g, card, unit, *costs)
        g.cached(
            "card",
            (0, first, width, second - first),
            self,
            draw,
            content=(unit and world, unit, costs, scene.pinned),
            background=INK,
        )
        lines = self.log.follow(
            scene.session.events[: scene.playback.shown], partial(line, scene.session.match.world)
        )
        g.cached(
            "log",
            (0, second, width, g.rect.h - second),
            self,
            partial(self.log.draw, g, log),
            content=lines,
            background=INK,
        )

    def _in_hand(self) -> int:
        return self.scene.prompt.unit if isinstance(self.scene.prompt, Watching) else self.selection.selected

    def _draw_card(self, g: Gui, box: FRect, unit: Piece | None, heat: int | None, ap: int) -> None:
        world, clock = self.stage.world, self.stage.world.get(BATTLE, Clock)
        if unit:
            acting = (clock.side, clock.phase) == (unit.side, Phase.ACTION)
            cards.unit_card(g, world, unit, box, heat, ap if acting else None, unit == self.scene.pinned)
        else:
            g.panel(box)
            g.text(tr("Point at a unit to see its card"), box.center, 18, MUTED, anchor="center")

    def _draw_armies(self, g: Gui, room: FRect) -> None:
        scene, world, y = self.scene, self.stage.world, room.y
        for side in SIDES:
            panels.army(g, world, side, FRect(room.x, y, room.w, panels.ARMY_HEIGHT))
            y += panels.ARMY_HEIGHT + GAP
        g.text(
            tr("STRATAGEMS: {side}", side=side_name(world, self.side).upper()),
            (room.x + 4, y + 10),
            15,
            SIDE_COLOURS[self.side],
            "head",
        )
        live = isinstance(scene.prompt, Commanding | Reacting)
        self.bar.draw_stratagems(g, world, self.side, FRect(room.x, y + 24, room.w, 0), live)
        y += 24 + STRATAGEM_HEIGHT * len(world.get(self.side, Army).stratagems)
        stops, choices = scene.standing.stops, list(Stops)
        change = partial(
            stops.__setitem__, self.side, choices[(choices.index(stops[self.side]) + 1) % len(choices)]
        )
        words = tr("Offer stratagems: {stops}", stops=str(stops[self.side]).lower())
        button(g, "stops", (room.x, y, room.w, 30), words, change, tip=tip("Stratagem stops"), size=15)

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
                "Click a unit, then a tile of your zone. {first} goes first.", first=side_name(world, clock.first)
            )
        if prompt and (tool := self.selection.tool):
            return f"{name}: {tool.name}", tr(
                "{instruction}, or right click to go back.", instruction=tool.instruction
            )
        if prompt:
            words = (
                tr("Click one of your units.")
                if self.selection.ready()
                else tr("Use a stratagem from the left, or go on.")
            )
            return f"{name}: {clock.phase}", words
        return f"{side_name(world, clock.side)}: {clock.phase}" if clock.first else tr(
            "Rolling for first turn"
        ), WAIT

    def _draw_bottom(self, g: Gui, room: FRect) -> None:
        scene, selection, prompt = self.scene, self.selection, self.scene.prompt
        if scene.replay_bar:
            scene.replay_bar.draw(g, room, ("leave", tr("LEAVE"), partial(scene.app.close, scene)))
            return
        box = FRect(room.x, room.y, room.w - CORNER - GAP, room.h)
        if room.collidepoint(g.pointer):
            self.bar.heat, self.bar.ap = None, 0
        g.panel(box, stroke=SIDE_COLOURS[self.side] if prompt else MUTED)
        g.control("bar", room)
        if isinstance(prompt, Commanding) and (unit := selection.unit) and unit.side == selection.side:
            self.bar.draw_orders(g, unit, box)
        else:
            title, words = self._instruction()
            g.text(
                title.upper(), (box.x + 28, box.centery - 18 * bool(words)), 26, TEXT if prompt else MUTED, "head"
            )
            g.text(words, (box.x + 28, box.centery + 20), 21, MUTED, fit=box.w - 56)
        upper, lower = (
            FRect(room.right - CORNER, room.y, CORNER, 44),
            FRect(room.right - CORNER, room.y + 52, CORNER, 76),
        )
        if isinstance(prompt, Watching):
            self._draw_watch(g, box, upper, lower)
            return
        corner_buttons.undo(g, (*upper.topleft, 120, 44), scene.undo, prompt is not None and scene.session.can_undo)
        why = "" if prompt and selection.ready() else tr("No unit can act now")
        button(
            g, "next", (upper.x + 126, upper.y, 144, 44), tr("NEXT"), self._next, key="next agent", why=why, size=17
        )
        label = tr("PASS") if isinstance(prompt, Reacting) else ENDS[self.stage.world.get(BATTLE, Clock).phase]
        why = "" if prompt else WAIT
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
            (box.right - 290, box.y + 34, 270, 60),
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
