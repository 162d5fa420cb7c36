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
from game.translation import tr
from game.ui.app import App
from game.ui.input import button_names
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
    is_personal = True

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
        title, key = (tr("Dive"), "die 2") if dives else (tr("Roll"), "die 1")
        why = str(self.options.refusal(action) or "")
        over = g.control(f"pick {title}", box, partial(self._pick, action), why=why, key=key, once=True)
        plate(g, box, over, greyed=bool(why), cut=14)
        g.keycap(button_names.cap(key), (box.right - 14, box.y + 24), anchor="midright")
        g.text(title.upper(), (box.x + 156, box.y + 44), 30, TEXT, "head")
        g.text(percent(odds.success if odds else Fraction()), (box.x + 156, box.y + 96), 52, GOLD, "head")
        g.text(tr("or so, if it is played well") if dives else tr("exactly"), (box.x + 156, box.y + 136), 18, MUTED)
        notes = [words, MAY_BE_TRACED * can_make_noise(self.options.world, action.actor)]
        notes.append(odds_card.CUTS_LINK * bool(odds and odds.cuts_link))
        g.paragraph(why or " ".join(filter(None, notes)), (box.x + 24, box.y + 166), box.w - 48, 20)

    def draw(self, g: Gui) -> None:
        world, dive, terms = self.options.world, self.dive, self.terms
        room = modal(
            g,
            (960, 560),
            tr("{target}: SECURITY {security}", target=name(world, dive.target).upper(), security=terms.security),
        )
        left = FRect(room.topleft, (room.w / 2 - 8, room.h - 66))
        right, lower = left.move(left.w + 16, 0), DECKS[terms.security][1]
        macro = tr(
            "Roll the D{die} to start the Gibson. If it starts it is spent, and rolls two D10s.", die=dive.die
        )
        self._card(g, left, self.roll, macro if dive.gibson else tr("Settle it now with the D{die}.", die=dive.die))
        g.die(dive.die, (left.x + 80, left.y + 86), 46, colour_of(world, dive.actor))
        sentences = [
            tr(
                "Spend the D{die} and the Gibson for {cycles} cycles, and lay tiles to the core.",
                die=dive.die,
                cycles=terms.cycles,
            )
            if dive.gibson
            else tr(
                "Spend the D{die} for {cycles} cycles, and lay tiles to the core.",
                die=dive.die,
                cycles=terms.cycles,
            ),
            tr("Spare cycles buy commands, or a file of Paydata.")
            if terms.holds_paydata
            else tr("Spare cycles buy commands, such as opening a door."),
        ]
        if any(tile.kind is Kind.ICE for tile in lower):
            in_campaign = standing(world, dive.actor) is not None
            sentences.append(
                tr("ICE can destroy your NETCAT, which ends SOTA and is noisy.")
                if in_campaign
                else tr("ICE can destroy your NETCAT.")
            )
        self._card(g, right, dive, " ".join(sentences))
        pieces.tile(g, next(tile for tile in lower if tile.kind is Kind.CORE), (right.x + 80, right.y + 86), 116)
        button(g, "no", (room.x, room.bottom - 50, 220, 50), tr("GO BACK"), self.back, key="menu")
