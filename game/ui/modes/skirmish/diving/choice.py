"""The terminal's question: roll, or dive (D36)."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from pygame import FRect

from game.rules.dive.constants import DECKS
from game.rules.dive.terms import Kind
from game.rules.skirmish.commands import Action, DeepDive
from game.rules.skirmish.noise import can_make_noise, standing
from game.rules.skirmish.previews.forecast import dive_terms
from game.rules.skirmish.roster import name
from game.ui.app import App
from game.ui.input import keys
from game.ui.kit.buttons import button, plate
from game.ui.kit.dialog import modal
from game.ui.kit.wording import percent
from game.ui.modes.dive import pieces
from game.ui.modes.skirmish.diving.words import MAY_BE_TRACED
from game.ui.modes.skirmish.drawing.looks import colour_of
from game.ui.modes.skirmish.hud import odds_card
from game.ui.modes.skirmish.hud.action_options import ActionOptions
from game.ui.render.gui import Gui
from game.ui.render.theme import GOLD, MUTED, TEXT
from game.ui.scene import Scene


class RollOrDive(Scene):
    overlay = True

    def __init__(
        self, app: App, options: ActionOptions, roll: Action, dive: DeepDive, take: Callable[[Action], object]
    ) -> None:
        super().__init__(app)
        self.options, self.roll, self.dive, self.take = options, roll, dive, take
        self.terms = dive_terms(options.match, dive)

    def _pick(self, action: Action) -> None:
        self.back()
        self.take(action)

    def _card(self, g: Gui, box: FRect, action: Action, words: str) -> None:
        dives, odds = action is self.dive, self.options.forecast(action)
        title, key = ("Dive", "die 2") if dives else ("Roll", "die 1")
        why = str(self.options.refusal(action) or "")
        over = g.control(f"pick {title}", box, partial(self._pick, action), why=why, key=key, once=True)
        plate(g, box, over, greyed=bool(why), cut=14)
        g.keycap(keys.cap(key), (box.right - 14, box.y + 24), anchor="midright")
        g.text(title.upper(), (box.x + 156, box.y + 44), 30, TEXT, "head")
        g.text(percent(odds.success if odds else Fraction()), (box.x + 156, box.y + 96), 52, GOLD, "head")
        g.text("or so, if it is played well" if dives else "exactly", (box.x + 156, box.y + 136), 18, MUTED)
        notes = [words, MAY_BE_TRACED * can_make_noise(self.options.world, action.actor)]
        notes.append(odds_card.CUTS_LINK * bool(odds and odds.cuts_link))
        g.paragraph(why or " ".join(filter(None, notes)), (box.x + 24, box.y + 166), box.w - 48, 20)

    def draw(self, g: Gui) -> None:
        world, dive, terms = self.options.world, self.dive, self.terms
        room = modal(g, (960, 560), f"{name(world, dive.target).upper()}: SECURITY {terms.security}")
        left = FRect(room.topleft, (room.w / 2 - 8, room.h - 66))
        right, lower = left.move(left.w + 16, 0), DECKS[terms.security][1]
        macro = f"Roll the D{dive.die} to start the Gibson. If it starts it is spent, and rolls two D10s."
        self._card(g, left, self.roll, macro if dive.gibson else f"Settle it now with the D{dive.die}.")
        g.die(dive.die, (left.x + 80, left.y + 86), 46, colour_of(world, dive.actor))
        words = (
            f"Spend the D{dive.die}{' and the Gibson' * dive.gibson} for {terms.cycles} cycles, and lay tiles "
            "to the core. Spare cycles buy commands, such as opening a door."
        )
        cost = ", which ends SOTA and is noisy" * (standing(world, dive.actor) is not None)
        risk = f" ICE can destroy your NETCAT{cost}." * any(tile.kind is Kind.ICE for tile in lower)
        self._card(g, right, dive, words + risk)
        pieces.tile(g, next(tile for tile in lower if tile.kind is Kind.CORE), (right.x + 80, right.y + 86), 116)
        button(g, "no", (room.x, room.bottom - 50, 220, 50), "GO BACK", self.back, key="menu")
