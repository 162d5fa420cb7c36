"""A dilemma's sheet: what has come up, and what each answer costs."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.rules.campaign.dilemmas import Decide, Facing
from game.rules.campaign.state import Agent, crew, paydata, story
from game.translation import tr
from game.ui.input import button_names
from game.ui.kit.buttons import plate
from game.ui.kit.move_rolls import signed
from game.ui.modes.campaign import looks, widgets
from game.ui.modes.campaign.effect_words import choice_lines
from game.ui.modes.campaign.sheets.sheet import Sheet, SheetHost
from game.ui.modes.campaign.widgets import below
from game.ui.modes.campaign.words import told
from game.ui.render.gui import Gui
from game.ui.render.theme import AMBER, DIM, MUTED, SHOT, TEXT


class DilemmaSheet(Sheet):
    width, tint = 1240, AMBER

    def __init__(self, house: SheetHost, prompt: Facing) -> None:
        super().__init__(house)
        self.prompt, self.dilemma, self.title = prompt, prompt.dilemma, tr(prompt.dilemma.title)

    @property
    def has_footer(self) -> bool:
        return False

    def terms(self) -> Iterable[str]:
        choices = self.dilemma.choices
        effects = [each.effects for each in choices] + [each.later.effects for each in choices if each.later]
        for term, matters in (
            ("Noise", any(each.noise for each in effects)),
            ("Hot", any(each.hot for each in effects)),
            ("SOTA", any(each.sota is not None for each in effects)),
            ("Credit", any(each.credit for each in effects)),
            ("Paydata", any(each.paydata for each in effects)),
            ("Rivals", any(each.rival for each in effects)),
            ("Experience", any(each.experience for each in effects)),
        ):
            yield from [term] * matters

    def body(self, g: Gui, area: FRect) -> float:
        world, about, x = self.house.world, self.prompt.agent, area.x
        if self.dilemma.patron:
            looks.patron_portrait(g, story(world).patron(self.dilemma.patron), (x, area.y, 102, 120))
            x += 114
        if about:
            looks.face(g, world.get(about, Agent), (x, area.y, 108, 120))
            x += 120
        words = below(area, area.y, x - area.x + 8 * (x > area.x))
        y = max(widgets.text(g, words, told(world, self.dilemma.text, about), 24), area.y + 132 * (x > area.x))
        choices = range(len(self.dilemma.choices))
        y = widgets.tiles(
            g, below(area, y), choices, 280, partial(self._draw_face, g), partial(self._draw_choice, g)
        )
        return widgets.text(g, below(area, y), self._holdings(), 18, MUTED)

    def _holdings(self) -> str:
        world = self.house.world
        rows = (
            tr(
                "{name}: Credit {credit}, Noise {noise}",
                name=each.name,
                credit=signed(each.credit),
                noise=each.noise,
            )
            for each in (world.get(entity, Agent) for entity in crew(world))
        )
        return " · ".join((*rows, tr("Paydata: {held}", held=len(paydata(world)))))

    def _concerned(self) -> list[int]:
        return [self.prompt.agent] if self.prompt.agent else []

    def _why(self, index: int) -> str:
        return str(self.prompt.check(self.house.world, Decide(index)) or "")

    def _draw_face(self, g: Gui, index: int, box: FRect) -> None:
        house, why = self.house, self._why(index)
        decide = partial(house.agree, Decide(index), self._concerned, partial(house.submit, Decide(index)))
        over = g.control(f"choice {index + 1}", box, decide, why=why, key=str(index + 1), once=True)
        plate(g, box, over, greyed=bool(why), cut=12)
        if cap := button_names.cap(str(index + 1)):
            g.keycap(cap, (box.right - 12, box.y + 26), MUTED, "midright")

    def _draw_choice(self, g: Gui, index: int, area: FRect) -> float:
        world, choice, why = self.house.world, self.dilemma.choices[index], self._why(index)
        label = told(world, choice.label, self.prompt.agent)
        y = g.paragraph(label, area.topleft, area.w - 30, 22, DIM if why else TEXT, "head") + 8
        for when, rows in choice_lines(world, choice, self.prompt.agent):
            y = widgets.lines(g, below(area, widgets.label(g, below(area, y), when, MUTED, 14)), rows) + 6
        return widgets.text(g, below(area, y), why, 18, SHOT, 0)
