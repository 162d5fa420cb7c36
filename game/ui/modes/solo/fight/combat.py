"""A fight, in the middle of the screen."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine.world import World
from game.rules.solo.combat.actions import Shoot, Shot, Strike
from game.rules.solo.combat.attacks import Attack, melee_scores, standing
from game.rules.solo.combat.fight import Round
from game.rules.solo.rolls import SecondChance
from game.rules.solo.state import HERO, Engagement, Fighter, sheet_of
from game.rules.solo.terms import Blow, Combat, Part
from game.translation import tr, tr_later, tr_plural
from game.ui.input import button_names
from game.ui.kit.buttons import button, plate
from game.ui.kit.scroll import Scroll
from game.ui.kit.wording import percent
from game.ui.modes.solo.command_buttons import CommandButtons
from game.ui.modes.solo.fight import body_diagram, cards, dice_tray, other_actions
from game.ui.modes.solo.sheet_panel import HEALTH_COLOURS
from game.ui.modes.solo.words import exactly, melee_words, name_of, needs, tip
from game.ui.render.gui import Gui
from game.ui.render.layout import grid, is_compact
from game.ui.render.theme import DIM, GOLD, GOOD, MUTED, SHOT, TEXT

BLOWS = {
    Blow.NORMAL: (tr_later("Melee rounds"), tr_later("A 2 or 3 always misses")),
    Blow.GUARDED: (tr_later("Special strikes"), tr_later("Half your Attack defends")),
    Blow.FIERCE: (tr_later("Special strikes"), tr_later("Half your Defence attacks")),
}
ROW_PLACES = (
    (0.24, 18, 0.34),
    (0.22, 44, 0.42),
    (0.22, 65, 0.42),
    (0.57, 28, 0.28),
    (0.56, 65, 0.28),
    (0.85, 30, 0.28),
    (0.845, 65, 0.3),
)
"""Where each line of a blow's card goes when the card is a row: its middle across and down, and its width."""
LOW_CARD = 128
LOW_ACTIONS = 252


class CombatView:
    def __init__(self, buttons: CommandButtons) -> None:
        self.buttons, self.target = buttons, 0
        self.aims: dict[int, Part] = {}
        """Against several enemies, shots are lined up and then fired together."""
        self.added: dict[int, int] = {}
        self._asked: World | None = None
        self._cards, self._actions = Scroll("enemies"), Scroll("actions")

    @property
    def _before_the_dice(self) -> World:
        """The world as this round's order was given in it, so that no number changes while its dice are rolled."""
        world = self.buttons.world
        if isinstance(self.buttons.playback.session.match.prompt, Round):
            self._asked = world.fork()
        is_current = self._asked and self._asked.get(HERO, Engagement) == replace(
            world.get(HERO, Engagement), hits=()
        )
        return self._asked if self._asked and is_current else world

    def draw(self, g: Gui, box: FRect) -> None:
        self._heading(g, box)
        enemies = self.buttons.world.get(HERO, Engagement).enemies
        self._enemies(g, grid(box.move(0, 44), len(enemies), 0, cards.TALL, 8))
        cards.hero(g, FRect(box.x, box.y + 212, box.w, 44), self._before_the_dice, self.added.get(self.target, 0))
        area = FRect(box.x, box.y + 276, box.w, min(box.h - 482, body_diagram.HEIGHT))
        self._offer(g, area, 24)
        self.draw_dice(g, box, min(box.bottom - area.bottom - 108, dice_tray.HEIGHT))

    def draw_fighters(self, g: Gui, box: FRect) -> None:
        """On a compact screen: the enemies one under another, over the hero, whose sheet may be out of sight."""
        world, health = self.buttons.world, sheet_of(self.buttons.world).health
        self._heading(g, box.inflate(-12, 0))
        g.text(str(health), (box.right - 6, box.bottom - 104), 20, HEALTH_COLOURS[health], "bold", "midright")
        g.text(tr("Your health"), (box.x + 6, box.bottom - 104), 20, MUTED)
        cards.hero(
            g, FRect(box.x, box.bottom - 90, box.w, 90), self._before_the_dice, self.added.get(self.target, 0)
        )
        count = len(world.get(HERO, Engagement).enemies)
        room = box.x, box.y + 32, box.w, box.h - 150
        with self._cards.at_least(g, room, count * (LOW_CARD + 4) - 4) as area:
            self._enemies(g, grid(area, count, area.w, LOW_CARD, 4))

    def draw_actions(self, g: Gui, box: FRect) -> None:
        """On a compact screen: what can be done with the round."""
        g.panel(box)
        self._actions.draw(
            g,
            box.inflate(-10, -12).move(2, 0),
            lambda area: self._offer(g, FRect(area.topleft, (area.w + 2, LOW_ACTIONS)), 4),
        )

    def draw_dice(self, g: Gui, box: FRect, height: float) -> None:
        """Draw the tray at the foot of the box. The offer of a reroll takes room from the idle buttons."""
        tall = dice_tray.HEIGHT if isinstance(self.buttons.prompt, SecondChance) else height
        g.control("dice tray", tray := FRect(box.x, box.bottom - tall, box.w, tall))
        dice_tray.draw(g, tray, self.buttons)

    def _heading(self, g: Gui, box: FRect) -> None:
        engagement, left = self.buttons.world.get(HERO, Engagement), standing(self.buttons.world)
        if self.target not in left:
            self.target, self.aims, self.added = next(iter(left), self.target), {}, {}
        g.text(str(engagement.combat).upper(), (box.x, box.y + 14), 26, GOLD, "head")
        g.text(tr("ROUND {round}", round=engagement.round), (box.right, box.y + 14), 20, MUTED, "head", "midright")

    def _offer(self, g: Gui, area: FRect, gap: float) -> float:
        """Draw the attacks in the area, and the other actions beneath. Returns the y at which they end."""
        world, end = self.buttons.world, area.y
        combat, left = world.get(HERO, Engagement).combat, standing(world)
        if left and (combat is Combat.MELEE or world.get(left[-1], Fighter).die):
            with g.faded(1 if isinstance(self.buttons.prompt, Round) else 0.45):
                (self._blows if combat is Combat.MELEE else self._shots)(g, area)
                end = other_actions.draw(g, FRect(area.x, area.bottom + gap, area.w, 56), self.buttons)
            if not isinstance(self.buttons.prompt, Round):
                g.control("waiting", (area.topleft, (area.w, max(end - area.y, area.h + 88))))
        return end

    def _enemies(self, g: Gui, places: Sequence[FRect]) -> None:
        world, left = self.buttons.world, standing(self.buttons.world)
        for k, (who, card) in enumerate(zip(world.get(HERO, Engagement).enemies, places, strict=True)):
            pick = partial(setattr, self, "target", who) if who in left and left[1:] else None
            over = g.control(f"enemy {k}", card, pick, tip=cards.details(world, who))
            plate(g, card, over and bool(pick), chosen=bool(pick) and who == self.target, greyed=who not in left)
            cards.enemy(g, card, world, who, isinstance(self.buttons.prompt, Round))
        if left[1:] and self.target in left:
            g.shortcut("next agent", partial(setattr, self, "target", left[left.index(self.target) - 1]))

    def _blows(self, g: Gui, box: FRect) -> None:
        world = self._before_the_dice
        places = (
            grid(box, len(Blow), box.w, box.h / len(Blow) - 4, 4)
            if is_compact(g)
            else grid(box, len(Blow), 0, box.h, 8)
        )
        for k, (blow, (entry, gist)) in enumerate(BLOWS.items()):
            card, strike = places[k], Strike(self.target, blow)
            (attack,), danger = strike.attacks(world), strike.risk(world)
            most = sum(roll.levels for roll in strike.threats(world) if isinstance(roll, Attack) and roll.chance)
            odds = tr(
                "{tip}\nYou hit {exactly}, and are hit {other_exactly}.",
                tip=tip(tr(entry)),
                exactly=exactly(attack.chance),
                other_exactly=exactly(danger),
            )
            legal = self.buttons.plate(g, f"blow {blow}", card, strike, odds, str(k + 1))
            g.keycap(button_names.cap(str(k + 1)), (card.x + 12, card.y + 20))
            rows = (
                (50, str(blow).upper(), 24, TEXT),
                (80, tr(gist), 18, MUTED),
                (106, melee_words(*melee_scores(world, HERO, blow)), 18, MUTED),
                (172, percent(attack.chance), 54, GOOD),
                (214, tr("to hit: {needs}", needs=needs(attack)), 19, MUTED),
                (282, percent(danger), 40, SHOT),
                (318, tr("to be hit, for up to {levels}", levels=most) if most > 1 else tr("to be hit"), 19, MUTED),
            )
            for (y, words, size, colour), (across, down, share) in zip(rows, ROW_PLACES, strict=True):
                at, width = (card.centerx, card.y + y * card.h / body_diagram.HEIGHT), card.w - 16
                if is_compact(g):
                    at, width = (card.x + across * card.w, card.y + down), share * card.w
                g.text(
                    words, at, size, colour if legal else DIM, "head" if size > 20 else "body", "center", fit=width
                )

    def _shot(self, who: int, part: Part) -> Shot:
        return Shot(who, part, self.added.get(who, 0))

    def _pick(self, part: Part) -> None:
        if len(standing(self.buttons.world)) == 1:
            self.buttons.submit(Shoot((self._shot(self.target, part),)))
        elif self.aims.pop(self.target, None) is not part:
            self.aims[self.target] = part

    def _shots(self, g: Gui, box: FRect) -> None:
        buttons, world = self.buttons, self._before_the_dice
        fighter = world.get(HERO, Fighter)
        assert fighter.weapon is not None
        several = standing(world)[1:]
        self.added = {who: min(added, max(fighter.bullets - 1, 0)) for who, added in self.added.items()}
        self.aims = {who: part for who, part in self.aims.items() if several and who in standing(world)}
        shots = {part: Shoot((self._shot(self.target, part),)) for part in Part}
        body_diagram.draw(
            g,
            FRect(box.x, box.y, box.w - 226, box.h),
            {part: shoot.attacks(world)[0] for part, shoot in shots.items()},
            self.aims.get(self.target),
            buttons.why(shots[Part.BODY]),
            self._pick,
        )
        x, width, most = box.right - 208, 208, fighter.weapon.rf
        g.text(tr("ADDED BULLETS"), (x, box.y + 10), 16, GOLD, "head")
        for added in range(most + 1):
            cell = FRect(x + added % 4 * 53, box.y + 28 + added // 4 * 48, 49, 44)
            put, why = (
                partial(setattr, self, "added", {self.target: added}),
                buttons.why(Shoot((Shot(self.target, Part.BODY, added),))),
            )
            over = g.control(f"add {added}", cell, put, tip=tip("Ammunition"), why=why)
            plate(g, cell, over, chosen=added == self.added.get(self.target, 0), greyed=bool(why))
            g.text(f"+{added}", cell.center, 20, DIM if why else TEXT, "head", "center")
        y = box.y + 92 + most // 4 * 48
        if not several:
            g.paragraph(
                tr("Each adds 1 to your roll.\n\nSelect a part of the body to fire."), (x, y - 8), width, 19, MUTED
            )
            return
        volley = Shoot(tuple(self._shot(who, part) for who, part in self.aims.items()))
        if not volley.shots:
            g.paragraph(
                tr("Pick a part for one enemy or for several, and then fire."), (x, y - 8), width, 19, MUTED
            )
        for k, attack in enumerate(volley.attacks(world)):
            words = f"{name_of(world, attack.target)}: {attack.part} {percent(attack.chance)}"
            g.text(words, (x, y + 6 + min(28, (box.bottom - 68 - y) / len(volley.shots)) * k), 19, TEXT, fit=width)
        why = buttons.why(volley) if volley.shots else tr("Pick a part of the body first.")
        fire, spent = (
            FRect(x, box.bottom - 64, width, 56),
            tr_plural("Fires {count} bullet", "Fires {count} bullets", volley.bullets),
        )
        button(
            g,
            "fire",
            fire,
            tr("FIRE"),
            partial(buttons.submit, volley),
            key="confirm",
            primary=True,
            why=why,
            tip=spent,
        )
