"""Lays out and draws the battle's screen."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.modes.war.components import BATTLE, Army, Clock
from game.modes.war.hexes import Hex
from game.modes.war.overwatch import HoldFire, OpenFire, Watching
from game.modes.war.pieces import name_of, occupants, piece
from game.modes.war.prompts import Commanding, Deploying, Reacting
from game.modes.war.tables import HEAD_START
from game.modes.war.terms import SIDES, Phase
from game.ui.gui import Gui
from game.ui.menus import corner
from game.ui.theme import CYAN, INK, MUTED, TEXT, fade
from game.ui.war import cards, odds_card, panels
from game.ui.war.bar import STRATAGEM_HEIGHT, Bar
from game.ui.war.looks import SIDE_COLOURS
from game.ui.war.preview import Preview
from game.ui.war.standing_orders import Stops
from game.ui.war.table import Table
from game.ui.war.words import BOOK, side_name, tip
from game.ui.widgets.buttons import button

if TYPE_CHECKING:
    from game.ui.war.scene import BattleScene

TOP, COLUMN, BOTTOM, CORNER, GAP = 64, 322, 128, 270, 8
HINT_ROOM, WAIT = 66, "Wait for the board to settle"
ENDS = {Phase.DEPLOYMENT: "BEGIN", Phase.COMMAND: "TO ACTION", Phase.ACTION: "END TURN", Phase.AFTERMATH: "GO ON"}


class Hud:
    def __init__(self, scene: "BattleScene") -> None:
        self.scene, self.stage, self.helm = scene, scene.stage, scene.helm
        self.table, self.bar, self.log = Table(scene), Bar(scene.helm, scene.use), panels.Log()
        self.side = scene.players[0] if scene.players else 1
        """Whose stratagems are shown: the player who was last asked anything."""

    def draw(self, g: Gui) -> None:
        scene, left = self.scene, COLUMN + 2 * GAP
        self.side = self.helm.side if scene.prompt else self.side
        bottom = FRect(left, g.rect.h - BOTTOM - GAP, g.rect.w - left - GAP, BOTTOM)
        top = TOP + 2 + HINT_ROOM * bool(scene.coach.left and scene.players)
        self.stage.view.fit(FRect(left, top, bottom.w, bottom.y - top - 4), g.scale)
        tile, preview = self.table.draw(g)
        self.bar.heat, self.bar.ap = (preview.heat, preview.ap) if preview else (None, 0)
        self._draw_bottom(g, bottom)
        self._draw_column(g, FRect(GAP, TOP + GAP, COLUMN, g.rect.h - TOP - 2 * GAP), tile, preview)
        self._draw_top(g)
        if scene.prompt and self.helm.side in scene.players:
            scene.coach.draw(g, self.helm, FRect(left, TOP + GAP, bottom.w, HINT_ROOM))
        if tile and preview:
            unit = self.helm.unit
            odds_card.draw(
                g, self.stage.view, preview, tile, unit.tile if unit else None, occupants(self.stage.world)
            )

    def _draw_top(self, g: Gui) -> None:
        panels.top_bar(g, self.stage.world, FRect(0, 0, g.rect.w, TOP))
        corner.speed(g, self.scene.app, g.rect.w)
        corner.rules_and_menu(g, self.scene.app, g.rect.w, BOOK, self.scene.pause)

    def _draw_column(self, g: Gui, room: FRect, tile: Hex | None, preview: Preview | None) -> None:
        scene, world, y = self.scene, self.stage.world, room.y
        g.fill((0, TOP, room.right + GAP, g.rect.h - TOP), fade(INK, 0.8))
        g.control("column", room.inflate(2 * GAP, 2 * GAP))
        for side in SIDES:
            panels.army(g, world, side, FRect(room.x, y, room.w, panels.ARMY_HEIGHT))
            y += panels.ARMY_HEIGHT + GAP
        g.text(
            f"STRATAGEMS: {side_name(world, self.side).upper()}",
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
        words = f"Offer stratagems: {stops[self.side].value.lower()}"
        button(g, "stops", (room.x, y, room.w, 30), words, change, tip=tip("Stratagem stops"), size=15)
        box, other = FRect(room.x, y + 30 + GAP, room.w, cards.HEIGHT), self.table.pointed_at(tile)
        watcher = scene.prompt.unit if isinstance(scene.prompt, Watching) else self.helm.selected
        own = piece(world, watcher)
        if unit := (other if other and (preview is None or preview.refusal or not own) else own):
            clock, mine = world.get(BATTLE, Clock), unit is own
            acting = (clock.side, clock.phase) == (unit.side, Phase.ACTION)
            cards.unit_card(
                g, world, unit, box, self.bar.heat if mine else None, self.bar.ap * mine if acting else None
            )
        else:
            g.panel(box)
            g.text("Point at a unit to see its card", box.center, 18, MUTED, anchor="center")
        log = FRect(room.x, box.bottom + GAP, room.w, room.bottom - box.bottom - GAP)
        self.log.draw(g, world, scene.sitting.events, scene.playback.shown, log)

    def _instruction(self) -> tuple[str, str]:
        prompt, world = self.scene.prompt, self.stage.world
        clock, name = world.get(BATTLE, Clock), side_name(world, self.side)
        if isinstance(prompt, Watching):
            return (
                f"{name}: overwatch",
                f"{name_of(world, prompt.unit)} can fire at {name_of(world, prompt.target)}.",
            )
        if isinstance(prompt, Reacting):
            return (
                f"{name}: a stratagem?",
                f"The enemy's {clock.phase} phase is ending. Use one from the left, or pass.",
            )
        if isinstance(prompt, Deploying):
            start = f"{side_name(world, clock.first)} goes first, and so starts with {HEAD_START} points."
            return f"{name}: deploy", f"Click a unit, then a tile of your zone. {start}"
        if prompt and (tool := self.helm.tool):
            return f"{name}: {tool.name}", f"{tool.instruction}, or right click to go back."
        if prompt:
            words = "Click one of your units." if self.helm.ready() else "Use a stratagem from the left, or go on."
            return f"{name}: {clock.phase}", words
        return f"{side_name(world, clock.side)}: {clock.phase}" if clock.first else "Rolling for first turn", WAIT

    def _draw_bottom(self, g: Gui, room: FRect) -> None:
        scene, helm, prompt = self.scene, self.helm, self.scene.prompt
        box = FRect(room.x, room.y, room.w - CORNER - GAP, room.h)
        g.panel(box, stroke=SIDE_COLOURS[self.side] if prompt else MUTED)
        g.control("bar", room)
        if isinstance(prompt, Commanding) and (unit := helm.unit) and unit.side == helm.side:
            self.bar.draw_orders(g, unit, box)
        else:
            title, words = self._instruction()
            g.text(
                title.upper(), (box.x + 28, box.centery - 18 * bool(words)), 26, TEXT if prompt else MUTED, "head"
            )
            g.text(words, (box.x + 28, box.centery + 20), 21, MUTED, fit=box.w - 56)
        if helm.tool:
            g.tag(
                f"{helm.tool.name.upper()}: {helm.tool.instruction}",
                (box.centerx, box.y - 20),
                CYAN,
                19,
                solid=True,
            )
        upper, lower = (
            FRect(room.right - CORNER, room.y, CORNER, 44),
            FRect(room.right - CORNER, room.y + 52, CORNER, 76),
        )
        if isinstance(prompt, Watching):
            self._draw_watch(g, box, upper, lower)
            return
        why = "" if prompt and scene.sitting.can_undo else "There is nothing to take back since the last roll"
        button(g, "undo", (*upper.topleft, 120, 44), "UNDO", scene.undo, icon="undo", why=why, size=17)
        g.control("undo key", (0, 0, 0, 0), scene.undo, why=why, key="undo")
        why = "" if prompt and helm.ready() else "No unit can act now"
        button(g, "next", (upper.x + 126, upper.y, 144, 44), "NEXT", self._next, key="next agent", why=why, size=17)
        label = "PASS" if isinstance(prompt, Reacting) else ENDS[self.stage.world.get(BATTLE, Clock).phase]
        why = "" if prompt else WAIT
        button(g, "end", lower, label, scene.end_phase, key="confirm", primary=True, why=why, size=26)

    def _next(self) -> None:
        self.helm.select_next()
        if unit := self.helm.unit:
            self.stage.view.show(unit.tile)

    def _draw_watch(self, g: Gui, box: FRect, upper: FRect, lower: FRect) -> None:
        scene = self.scene

        def fire_all() -> None:
            scene.standing.fire_all_turn(self.stage.world.get(BATTLE, Clock))
            scene.submit(OpenFire())

        words = "Take this shot and every other one this turn, unless it would bring critical heat"
        button(
            g, "fire all", (box.right - 290, box.y + 34, 270, 60), "FIRE ALL TURN", fire_all, tip=words, once=True
        )
        button(
            g,
            "hold",
            upper,
            "HOLD FIRE",
            partial(scene.submit, HoldFire()),
            key="end activation",
            once=True,
            size=17,
        )
        button(g, "fire", lower, "FIRE", partial(scene.submit, OpenFire()), key="confirm", primary=True, size=26)
