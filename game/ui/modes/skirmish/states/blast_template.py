"""Aiming a grenade: the template follows the pointer, and marks everyone under it with their chance."""

from dataclasses import replace

from pygame import Vector2 as V

from game.rules.skirmish import board
from game.rules.skirmish.commands import Throw
from game.rules.skirmish.constants import BLAST_RADIUS, INCH
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.items.grenades import GRENADES
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.roster import is_enemy, name
from game.rules.skirmish.terms import Item
from game.translation import tr
from game.ui.input import button_names
from game.ui.kit.odds_card import around
from game.ui.kit.wording import percent
from game.ui.modes.skirmish.drawing.labels import Rank
from game.ui.modes.skirmish.hud import odds_card
from game.ui.modes.skirmish.previews import orders, overlays
from game.ui.modes.skirmish.states.aiming import Aiming, Commander, allowed_near
from game.ui.render.gui import Gui
from game.ui.render.theme import DIM, RED, SHOT

NUDGES = (INCH // 4, INCH // 2, INCH)


class BlastTemplate(Aiming):
    def __init__(self, parent: Commander, grenade: Item) -> None:
        super().__init__(parent)
        self.grenade, self.colour = grenade, GRENADES[grenade].colour

    def action(self, at: Point) -> Throw:
        return self.options.with_die(Throw(self.options.actor, FREE, self.grenade, at))

    def point(self, g: Gui, pointer: V | None) -> None:
        """Move the template to the pointer.

        Just out of sight or range, the template stays at the nearest spot that it can be thrown to.
        """
        super().point(g, pointer)
        if self.at:
            throw, world = self.action(self.at), self.options.world
            self.at = allowed_near(self.at, NUDGES, lambda at: not replace(throw, at=at).refusal(world)) or self.at
            self.parent.preview = self.action(self.at)

    def instruction(self) -> str:
        return button_names.or_back(tr("{grenade}: select where to throw it", grenade=self.grenade))

    def draw_under(self, g: Gui) -> None:
        overlays.halo(g, self.stage, self.options.at)
        if self.at:
            odds = self.options.forecast(self.action(self.at))
            overlays.template(g, self.stage, self.at, self.colour if odds else DIM)
            for model in odds.harm if odds else ():
                overlays.halo(g, self.stage, board.position(self.options.world, model), self.colour)

    def draw_over(self, g: Gui) -> None:
        options, stage, world = self.options, self.stage, self.options.world
        if self.at is None:
            return
        throw = self.action(self.at)
        odds = options.forecast(throw)
        overlays.line_of_fire(g, stage, options.at, self.at, throw.view(world), self.colour if odds else DIM)
        if odds is None:
            orders.label_under(g, stage, self.at, str(options.refusal(throw)), SHOT)
            return
        friends = [model for model in odds.harm if not is_enemy(world, options.actor, model)]
        harm = tr("STUN") if GRENADES[self.grenade].stuns else tr("WOUND")
        for model, chance in odds.harm.items():
            at, colour = board.position(world, model), RED if model in friends else self.colour
            words = " ".join((tr("FRIEND") if model in friends else harm, percent(chance)))
            orders.label_under(g, stage, at, words, colour, solid=True, rank=Rank.ODDS)
        warnings = [tr("Also hits {items}.", items=", ".join(name(world, friend) for friend in friends))] * bool(
            friends
        )
        across = 2 * BLAST_RADIUS / INCH + 1
        clear = [
            around(stage, stage.screen(options.at)),
            around(stage, stage.screen(self.at), across, across),
        ]
        odds_card.draw(g, stage, throw, odds, clear, warnings)
