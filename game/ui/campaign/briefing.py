"""A job's briefing: the table as the crew will find it, what their Noise has brought on them, and their gear."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.world import World
from game.modes.campaign import missions, story
from game.modes.campaign.roster import Equip, extra_slots
from game.modes.campaign.state import Agent, crew, progress
from game.modes.crew import Band
from game.modes.skirmish import noise
from game.modes.skirmish.components import MISSION, Table
from game.modes.skirmish.diving.facts import Dispatch
from game.modes.skirmish.roster import name, squad
from game.modes.skirmish.squads import Recruit
from game.modes.skirmish.tables import TIER_DICE
from game.play.campaign import mission_match
from game.play.jobs import open_job
from game.play.rulebook import summary
from game.tiled.model import MapError
from game.ui.campaign import looks
from game.ui.campaign.sheet import Sheet
from game.ui.campaign.words import BAND_COLOURS, if_it_falls
from game.ui.gui import Gui
from game.ui.layout import across, columns
from game.ui.menus.briefing import draw_map, draw_orders
from game.ui.menus.gear import GearEditor
from game.ui.menus.page import heading
from game.ui.skirmish.diving.words import next_wave
from game.ui.skirmish.stage import Stage
from game.ui.table.backdrop import Backdrop
from game.ui.table.view import TableView
from game.ui.theme import GOLD, GOOD, MUTED, RED, SHOT, TEXT
from game.ui.widgets.buttons import button, plate
from game.ui.widgets.scroll import Scroll
from game.ui.wording import count

if TYPE_CHECKING:
    from game.ui.campaign.safehouse import Safehouse

FALLING = "Pulling through"


def consequences(world: World) -> Iterator[tuple[str, str]]:
    """Read from the table itself, so that the briefing cannot differ from it."""
    if posted := noise.posted_tiers(world):
        dice = ", ".join(f"D{TIER_DICE[tier]}" for tier in posted)
        lead = " A hot agent has given them a lead." * noise.is_hunted(world)
        yield f"{count(len(posted), 'extra guard')} by the objective ({dice}).{lead}", SHOT
    if not noise.is_hunted(world) and any(each.standing.hot for _, each in world.all(noise.Operative)):
        yield "Those who search for a hot agent have no lead, since it has no Noise.", GOOD
    if extra := sum(noise.extra_figures(world)):
        yield f"Every wave brings {count(extra, 'more figure')}.", SHOT
    if marked := [name(world, agent) for agent in squad(world) if noise.target_ranks(world).get(agent, 0) < 0]:
        who = f"{marked[0]} is" if len(marked) == 1 else f"{len(marked)} agents are"
        yield f"{who} spiking, and will be attacked first.", RED


def _draw_rows(g: Gui, rows: list[tuple[str, str]], area: FRect) -> float:
    y = area.y
    for words, tint in rows:
        y = g.paragraph(words, (area.x, y), area.w, 20, tint, "bold") + 6
    return y


class JobBriefing(Sheet):
    covers = True

    def __init__(self, house: "Safehouse", prompt: missions.Briefing) -> None:
        super().__init__(house)
        self.prompt, self._orders, self._drawn = prompt, Scroll("orders"), False
        self._brought = Scroll("brought")
        self.stage: Stage | MapError | None = None

    def update(self, seconds: float) -> None:
        # One frame says that the table is being set before the work of setting it.
        if self.stage is None and self._drawn:
            try:
                match = mission_match(terms := self.prompt.terms(self.house.sitting.match))
                match.settle()
                self.house.backdrop = Backdrop(match.world.get(MISSION, Table), open_job(terms.mission))
                self.stage = Stage(TableView(self.house.backdrop), match.world)
            except MapError as error:
                self.stage = error

    def draw(self, g: Gui, room: FRect) -> None:
        page, stage, self._drawn = room, self.stage, True
        left, middle, right = columns(page, 12, 488, 0, across(g, 512, 440))
        g.panel(middle, cut=16)
        self._draw_crew(g, left, stage.world if isinstance(stage, Stage) else None)
        orders, offer = (
            FRect(right.topleft, (right.w, right.h - 92)),
            self.prompt.offer,
        )
        g.panel(orders, cut=16)
        g.text(offer.job.title, (orders.x + 24, orders.y + 36), 30, TEXT, "head", fit=orders.w - 48)
        if isinstance(stage, Stage):
            draw_map(g, stage, middle.inflate(-24, -24))
            area = FRect(orders.x + 24, orders.y + 68, orders.w - 34, orders.h - 82)
            self._orders.draw(g, area, partial(self._draw_orders, g, stage.world))
        elif stage is None:
            g.text("Setting the table…", middle.center, 26, MUTED, anchor="center")
            g.animate()
        else:
            g.text("THIS JOB CANNOT BE PLAYED", (middle.x + 32, middle.y + 44), 26, RED, "head")
            g.paragraph(str(stage), (middle.x + 32, middle.y + 80), middle.w - 64, 20, SHOT)
        place, go = (orders.x, page.bottom - 78, orders.w, 78), partial(self.house.submit, missions.Go())
        button(g, "start", place, "DEPLOY", go, icon="next", key="confirm", primary=True, size=30)

    def _draw_orders(self, g: Gui, table: World, area: FRect) -> float:
        patron, so_far = self.prompt.offer.patron, progress(self.house.world)
        looks.likeness(g, patron, (area.topleft, (77, 90)))
        first = all(job.offer.patron is not patron for job in so_far.played)
        heard, pitch = (
            story.CAST[patron].heard[so_far.reputation(patron)],
            story.CHAPTERS[len(so_far.played)].pitches[patron],
        )
        end = g.paragraph(
            f"“{heard if first else pitch}”", (area.x + 92, area.y), area.w - 92, 19, looks.PATRON_COLOURS[patron]
        )
        return draw_orders(g, table, FRect(area.x, max(end, area.y + 90) + 14, area.w, 0))

    def _draw_crew(self, g: Gui, box: FRect, table: World | None) -> None:
        world, top = self.house.world, FRect(box.topleft, (box.w, min(372, box.h - 490)))
        loudest = max(world.get(each, Agent).noise for each in crew(world))
        g.panel(top, stroke=BAND_COLOURS[Band.of(loudest)], cut=16, width=2)
        looks.dial(g, (top.x + 68, top.y + 68), 48, loudest)
        g.text("WHAT YOUR NOISE HAS BROUGHT", (top.x + 134, top.y + 48), 18, GOLD, "head", fit=top.w - 150)
        g.text(f"At its loudest, the crew is {str(Band.of(loudest)).lower()}", (top.x + 134, top.y + 80), 21, TEXT)
        y = top.y + 134
        if table:
            rows = list(consequences(table)) or [("Nothing. They do not know that you are coming.", GOOD)]
            if known := table.find(MISSION, Dispatch):
                rows.append((f"Your careful name has earned a tip. {next_wave(known.faces)}.", GOOD))
            self._brought.draw(g, (top.x + 22, y, top.w - 30, top.bottom - y - 8), partial(_draw_rows, g, rows))
        y = heading(g, "THE CREW: CLICK TO CHANGE GEAR", box.x, top.bottom + 12)
        step = min((box.bottom - y + 8) / len(crew(world)), 146)
        for k, entity in enumerate(crew(world)):
            agent, row = world.get(entity, Agent), FRect(box.x, y + k * step, box.w, step - 8)
            outfit, tip = partial(self.house.open_sheet, Outfitting, entity), f"{FALLING}\n{summary(FALLING)}"
            plate(g, row, g.control(f"gear {k + 1}", row, outfit, tip=tip))
            looks.face(g, agent, (row.x + 8, row.y + 8, row.h - 26, row.h - 16))
            x, own = row.x + row.h - 4, looks.recruit(agent)
            gear = ", ".join(["Drone"] * bool(own.drone) + [str(item) for item in own.items]) or "No gear"
            marks = ["hot"] * agent.hot + ["not SOTA"] * (not agent.sota) + ["wounded"] * bool(agent.wounds)
            lines = [
                (agent.name.upper(), looks.colour(agent)),
                (gear, TEXT),
                (if_it_falls(agent), BAND_COLOURS[Band.of(agent.noise)]),
                (", ".join(marks).capitalize().replace("sota", "SOTA"), SHOT),
            ]
            # The rows of a large crew have no room for the gear.
            if row.h < 100:
                del lines[1]
            for line, (words, tint) in enumerate(lines):
                at = x, row.centery + (line - (len(lines) - 1) / 2) * min(row.h / (len(lines) + 0.4), 30)
                g.text(words, at, 19 + 3 * (not line), tint, "body" if line else "head", fit=row.right - x - 84)
            looks.dial(g, (row.right - 44, row.centery), min(row.h / 2 - 6, 32), agent.noise)


class Outfitting(Sheet):
    """An agent's free equipment, and its name."""

    agent: int
    closes = True

    def __init__(self, house: "Safehouse", agent: int) -> None:
        super().__init__(house)
        self.agent, self._scroll = agent, Scroll("gear")

    def _equip(self, loadout: Recruit) -> None:
        self.house.amend(Equip(self.agent, loadout))

    def draw(self, g: Gui, room: FRect) -> None:
        agent = self.house.world.get(self.agent, Agent)
        editor = GearEditor(self.house.app, looks.recruit(agent), self._equip, extra_slots(agent))
        inside = self.frame(g, room, (1080, min(editor.height(g, 1024) + 170, 672)), "Gear", looks.colour(agent))
        self._scroll.draw(g, (*inside.topleft, inside.w + 16, inside.h - 60), partial(editor.draw, g))
        row = FRect(inside.x, inside.bottom - 52, 240, 52)
        button(g, "rename", row, "RENAME", partial(self.house.rename, self.agent), icon="menu")
        button(g, "yes", (inside.right - 300, row.y, 300, 52), "DONE", self.house.back, key="confirm", primary=True)
