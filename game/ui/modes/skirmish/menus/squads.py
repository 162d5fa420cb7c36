"""The squad screen: the kept squads, and a stat card to fill in for each agent."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.content.rulebook import summary
from game.rules.crew import LONGEST_NAME
from game.rules.skirmish.constants import MAX_AGENTS, STANDARD_SQUAD
from game.rules.skirmish.terms import Protocol
from game.rules.skirmish.units.squads import PAINT_SCHEMES, Recruit
from game.session.squads import SavedSquads, fresh_name, squads_file
from game.translation import tr
from game.ui.app import App
from game.ui.kit.buttons import button, plate
from game.ui.kit.dialog import Question
from game.ui.kit.page import heading, page
from game.ui.kit.panes import Pane, Panes
from game.ui.kit.scroll import Scroll
from game.ui.menus.naming import Naming
from game.ui.modes.skirmish.drawing import figures
from game.ui.modes.skirmish.drawing.looks import PROTOCOL_COLOURS, agent_figure
from game.ui.modes.skirmish.drawing.portraits import portrait
from game.ui.modes.skirmish.menus import linked_tasks
from game.ui.modes.skirmish.menus.gear import GearEditor, gear_in_brief, swapped
from game.ui.render.gui import Gui
from game.ui.render.layout import across, is_low
from game.ui.render.theme import MUTED, fade
from game.ui.scene import Scene

LONGEST_SQUAD_NAME = 24
SIDE_BY_SIDE = 810
"""The least width of a card whose figure stands beside its name."""


class Squads(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.kept, self.index, self._list = app.files.load(squads_file(), SavedSquads()), 0, Scroll("squads")
        self._gear, self._agents, self._panes = Scroll("gear"), Scroll("agents"), Panes("card")

    @property
    def recruit(self) -> Recruit:
        return self.kept.current.recruits[self.index]

    def _keep(self, kept: SavedSquads) -> None:
        before, files = self.kept, self.app.files
        files.update(squads_file(), SavedSquads(), lambda latest: latest.with_change(before, kept))
        self.kept = files.load(squads_file(), SavedSquads())
        self.index = min(self.index, len(self.kept.current.recruits) - 1)

    def _put(self, index: int, recruit: Recruit | None) -> None:
        squad, self.index = self.kept.current, index
        self._keep(self.kept.with_current(replace(squad, recruits=swapped(squad.recruits, index, recruit))))

    def _edit(self, recruit: Recruit) -> None:
        self._put(self.index, recruit)

    def draw(self, g: Gui) -> None:
        room = page(g, tr("SQUADS"), self.back)
        panes = (
            Pane("squads", tr("SQUADS"), self._draw_squads, across(g, 360, 270), 260),
            Pane("agents", tr("AGENTS"), self._draw_agents, across(g, 400, 340), 300, stays=True),
            Pane("card", self.recruit.name.upper(), self._draw_card, 0, 620),
        )
        self._panes.draw(g, room, panes)

    def _select(self, index: int) -> None:
        self.index = index
        self._panes.show("card")

    def _draw_squads(self, g: Gui, box: FRect) -> None:
        app, kept, top = self.app, self.kept, heading(g, tr("THE SQUAD TO PLAY WITH"), *box.topleft)

        def rows(area: FRect) -> float:
            for k, squad in enumerate(kept.squads):
                choose = partial(self._keep, replace(kept, chosen=k))
                button(
                    g,
                    f"squad {k + 1}",
                    (area.x, area.y + 62 * k, area.w, 56),
                    squad.name,
                    choose,
                    chosen=k == kept.chosen,
                )
            return area.y + 62 * len(kept.squads)

        def rename(name: str) -> None:
            self._keep(kept.with_current(replace(kept.current, name=name)))

        def delete() -> None:
            self._keep(kept.without_current())

        self._list.draw(g, (box.x, top, box.w + 16, box.bottom - top - 190), rows)
        row = FRect(box.x, box.bottom - 178, box.w, 54)
        button(g, "new squad", row, tr("NEW SQUAD"), lambda: self._keep(kept.with_another()), icon="add", once=True)
        naming = partial(Naming, app, tr("Name the squad"), kept.current.name, LONGEST_SQUAD_NAME, rename)
        button(g, "rename squad", row.move(0, 62), tr("RENAME"), lambda: app.open(naming()), icon="menu")
        question = partial(
            Question,
            app,
            tr("Delete {name}?", name=kept.current.name),
            tr("It cannot be brought back."),
            tr("DELETE"),
            delete,
        )
        why = "" if kept.squads[1:] else tr("The last squad cannot be deleted")
        button(
            g, "delete squad", row.move(0, 124), tr("DELETE"), lambda: app.open(question()), icon="cross", why=why
        )

    def _draw_agents(self, g: Gui, box: FRect) -> None:
        recruits = self.kept.current.recruits
        y = heading(
            g,
            tr("AGENTS: {recruits} OF UP TO {max_agents}", recruits=len(recruits), max_agents=MAX_AGENTS),
            *box.topleft,
        )
        step = min(max((box.bottom - 120 - y) // len(recruits), 72), 98)
        with self._agents.at_least(g, (box.x, y, box.w, box.bottom - 120 - y), step * len(recruits) - 6) as area:
            for k, recruit in enumerate(recruits):
                self._draw_agent(g, k, recruit, FRect(area.x, area.y + step * k, area.w, step - 6))
        protocol = list(Protocol)[len(recruits) % len(Protocol)]

        def add() -> None:
            self._put(len(recruits), Recruit(fresh_name(recruits), protocol))

        row, tip = (
            FRect(box.x, box.bottom - 116, box.w, 54),
            tr("A squad of more than {standard_squad} usually meets larger waves.", standard_squad=STANDARD_SQUAD),
        )
        why = (
            tr("A squad has at most {max_agents} agents", max_agents=MAX_AGENTS)
            if len(recruits) == MAX_AGENTS
            else ""
        )
        button(g, "add agent", row, tr("ADD AN AGENT"), add, icon="add", tip=tip, why=why)
        why, remove = "" if recruits[1:] else tr("A squad needs one agent"), partial(self._put, self.index, None)
        button(
            g,
            "remove agent",
            row.move(0, 62),
            tr("REMOVE {name}", name=self.recruit.name.upper()),
            remove,
            icon="cross",
            why=why,
            once=True,
        )

    def _draw_agent(self, g: Gui, index: int, recruit: Recruit, row: FRect) -> None:
        plate(
            g, row, g.control(f"agent {index + 1}", row, partial(self._select, index)), chosen=index == self.index
        )
        portrait(g, recruit.protocol, (row.x + 8, row.y + 8, (row.h - 16) * 0.9, row.h - 16), recruit.scheme)
        left, width, about = row.x + row.h, row.w - row.h - 10, f"{recruit.protocol} · {gear_in_brief(recruit)}"
        # A narrow row gives its gear two lines.
        up = 6 * (g.width(about, 19) > width)
        colour = PROTOCOL_COLOURS[recruit.protocol]
        g.text(recruit.name.upper(), (left, row.y + row.h * 0.3 - up), 22, colour, "head", fit=width)
        g.wrapped(about, (left, row.y + row.h * 0.68), width, 19, MUTED, most=2)

    def _draw_card(self, g: Gui, box: FRect) -> None:
        g.panel(box, stroke=PROTOCOL_COLOURS[self.recruit.protocol], cut=20, width=2)
        if box.w >= SIDE_BY_SIDE and not is_low(g):
            self._draw_figure(g, box)
            self._draw_choices(g, FRect(box.x + 340, box.y + 28, box.w - 372, 0))
            self._gear.draw(g, (box.x + 32, box.y + 430, box.w - 48, box.h - 446), partial(self._draw_gear, g))
        else:
            self._gear.draw(g, (box.x + 18, box.y + 12, box.w - 28, box.h - 24), partial(self._draw_stacked, g))

    def _draw_stacked(self, g: Gui, area: FRect) -> float:
        y = self._draw_gear(g, FRect(area.x, self._draw_choices(g, area) + 12, area.w, 0))
        self._draw_figure(g, FRect(area.centerx - 170, y, 0, 0))
        return y + 424

    def _draw_figure(self, g: Gui, box: FRect) -> None:
        app, recruit, colour = self.app, self.recruit, PROTOCOL_COLOURS[self.recruit.protocol]
        stand, slug = (box.x + 170, box.y + 264), recruit.protocol.slug
        g.glow((stand[0], stand[1] - 90), 190, fade(colour, 0.45))
        facing = (1 + int(g.now) * app.settings.idle_motion) % figures.FACINGS
        figure = agent_figure(recruit.protocol, recruit.scheme)
        for cutout in reversed(figures.cutouts(f"figures/{figure}", f"bases/{slug}", facing, g.pixels(140))):
            g.stamp(cutout.picture, stand, cutout.offset)
        for k, scheme in enumerate(PAINT_SCHEMES):
            place = FRect(box.x + 68 + 70 * k, box.y + 352, 64, 64)
            repaint = partial(self._edit, replace(recruit, scheme=scheme))
            over = g.control(f"scheme {scheme}", place, repaint, tip=tr("Paint scheme {scheme}", scheme=scheme))
            plate(g, place, over, chosen=scheme == recruit.scheme)
            portrait(g, recruit.protocol, place.inflate(-12, -12), scheme)

    def _draw_choices(self, g: Gui, box: FRect) -> float:
        """The name and the protocol. Returns the y at which they end."""
        app, recruit, x, width = self.app, self.recruit, box.x, box.w
        naming = partial(
            Naming,
            app,
            tr("Name the agent"),
            recruit.name,
            LONGEST_NAME,
            lambda name: self._edit(replace(recruit, name=name)),
        )
        y = heading(g, tr("NAME"), x, box.y)
        button(
            g,
            "name",
            (x, y, width, 60),
            recruit.name,
            lambda: app.open(naming()),
            size=30,
            tip=tr("Select it to rename"),
        )
        y, step = heading(g, tr("PROTOCOL"), x, y + 80), (width + 8) / len(Protocol)
        for k, protocol in enumerate(Protocol):
            place = FRect(x + k * step, y, step - 8, 150)
            # An agent who still bears the protocol's name takes the new one's.
            name = str(protocol) if recruit.name == str(recruit.protocol) else recruit.name
            choose = partial(self._edit, replace(recruit, protocol=protocol, name=name))
            over = g.control(f"protocol {protocol}", place, choose, tip=f"{protocol}\n{summary(str(protocol))}")
            plate(g, place, over, chosen=protocol is recruit.protocol)
            portrait(g, protocol, (place.centerx - 48, place.y + 10, 96, 104), recruit.scheme)
            g.text(
                str(protocol).upper(),
                (place.centerx, place.bottom - 18),
                18,
                PROTOCOL_COLOURS[protocol],
                "head",
                "center",
            )
        return g.paragraph(summary(str(recruit.protocol)), (x, y + 164), width, 21)

    def _draw_gear(self, g: Gui, area: FRect) -> float:
        y = GearEditor(self.app, self.recruit, self._edit).draw(g, area)
        return linked_tasks.draw(g, FRect(area.x, y + 12, area.w, 0), self.recruit.protocol)
