"""A job's briefing: the table as the crew will find it, and what their Noise has brought on them."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.content.campaign import mission_match
from game.content.jobs import open_job
from game.engine.world import World
from game.rules.campaign import missions, story
from game.rules.campaign.state import Agent, crew, progress
from game.rules.crew import Band
from game.rules.skirmish import noise
from game.rules.skirmish.components import MISSION, Table
from game.rules.skirmish.constants import TIER_DICE
from game.rules.skirmish.diving.records import Dispatch
from game.rules.skirmish.roster import name, squad
from game.translation import tr, tr_plural
from game.ui.kit.buttons import button, plate
from game.ui.kit.page import heading
from game.ui.kit.scroll import Scroll
from game.ui.modes.campaign import looks
from game.ui.modes.campaign.sheets.gear import GearSheet
from game.ui.modes.campaign.sheets.sheet import Sheet, SheetHost
from game.ui.modes.campaign.words import BAND_COLOURS, explained, if_it_falls
from game.ui.modes.skirmish.diving.words import next_wave
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.modes.skirmish.drawing.table import new_stage
from game.ui.modes.skirmish.menus.gear import gear_in_brief
from game.ui.modes.skirmish.menus.mission_preview import Preview
from game.ui.render.gui import Gui
from game.ui.render.layout import across, columns
from game.ui.render.terrain.baking.backdrop import Backdrop
from game.ui.render.terrain.view import TableView
from game.ui.render.theme import GOLD, GOOD, RED, SHOT, TEXT


def consequences(world: World) -> Iterator[tuple[str, str]]:
    """What the crew's state changes in the mission, read from the table itself so that the two cannot differ."""
    if posted := noise.posted_tiers(world):
        dice = ", ".join(f"D{TIER_DICE[tier]}" for tier in posted)
        lead = (" " + tr("A hot agent has given them a lead.")) * noise.is_hunted(world)
        yield (
            tr_plural(
                "{count} extra guard by the objective ({dice}).{lead}",
                "{count} extra guards by the objective ({dice}).{lead}",
                len(posted),
                dice=dice,
                lead=lead,
            ),
            SHOT,
        )
    if not noise.is_hunted(world) and any(each.standing.hot for _, each in world.all(noise.Operative)):
        yield tr("Those who search for a hot agent have no lead, since it has no Noise."), GOOD
    if extra := sum(noise.extra_figures(world)):
        yield (
            tr_plural("Every wave brings {count} more figure.", "Every wave brings {count} more figures.", extra),
            SHOT,
        )
    if marked := [
        name(world, agent) for agent in squad(world) if noise.target_ranks(world, agent).get(agent, 0) < 0
    ]:
        one = tr("{name} is spiking, and will be attacked first.", name=marked[0])
        many = tr_plural(
            "{count} agent is spiking, and will be attacked first.",
            "{count} agents are spiking, and will be attacked first.",
            len(marked),
        )
        yield many if marked[1:] else one, RED


def _draw_rows(g: Gui, rows: list[tuple[str, str]], area: FRect) -> float:
    y = area.y
    for words, tint in rows:
        y = g.paragraph(words, (area.x, y), area.w, 20, tint, "bold") + 6
    return y - 6


class JobBriefing(Sheet):
    covers = True

    def __init__(self, house: SheetHost, prompt: missions.Briefing) -> None:
        super().__init__(house)
        self.prompt, self._preview, self._brought = prompt, Preview(self._set_table), Scroll("brought")

    def _set_table(self) -> TableStage:
        match = mission_match(terms := self.prompt.terms(self.house.session.match))
        match.settle()
        self.house.backdrop = Backdrop(match.world.get(MISSION, Table), open_job(terms.mission))
        return new_stage(TableView(self.house.backdrop), match.world)

    def update(self, seconds: float) -> None:
        self._preview.update()

    def draw(self, g: Gui, room: FRect) -> None:
        left, middle, right = columns(room, 12, 488, 0, across(g, 512, 440))
        preview, orders = self._preview, FRect(right.topleft, (right.w, right.h - 92))
        self._draw_crew(g, left, preview.stage.world if preview.stage else None)
        preview.draw_table(g, middle)
        preview.draw_orders(g, orders, self.prompt.offer.job.title, partial(self._draw_patron, g))
        place, go = (orders.x, room.bottom - 78, orders.w, 78), partial(self.house.submit, missions.Go())
        button(g, "start", place, tr("DEPLOY"), go, icon="next", key="confirm", primary=True, size=30)

    def _draw_patron(self, g: Gui, area: FRect) -> float:
        patron, so_far = self.prompt.offer.patron, progress(self.house.world)
        looks.patron_portrait(g, patron, (area.topleft, (77, 90)))
        first = all(job.offer.patron is not patron for job in so_far.played)
        heard, pitch = (
            story.CAST[patron].heard[so_far.reputation(patron)],
            story.CHAPTERS[len(so_far.played)].pitches[patron],
        )
        end = g.paragraph(
            f"“{heard if first else pitch}”", (area.x + 92, area.y), area.w - 92, 19, looks.PATRON_COLOURS[patron]
        )
        return max(end, area.y + 90) + 14

    def _draw_crew(self, g: Gui, box: FRect, table: World | None) -> None:
        world, top = self.house.world, FRect(box.topleft, (box.w, min(372, box.h - 490)))
        loudest = max(world.get(each, Agent).noise for each in crew(world))
        g.panel(top, stroke=BAND_COLOURS[Band.of(loudest)], cut=16, width=2)
        looks.dial(g, (top.x + 68, top.y + 68), 48, loudest)
        g.text(tr("WHAT YOUR NOISE HAS BROUGHT"), (top.x + 134, top.y + 48), 18, GOLD, "head", fit=top.w - 150)
        g.text(
            tr("At its loudest, the crew is {of}", of=str(Band.of(loudest)).lower()),
            (top.x + 134, top.y + 80),
            21,
            TEXT,
        )
        y = top.y + 134
        if table:
            rows = list(consequences(table)) or [(tr("Nothing. They do not know that you are coming."), GOOD)]
            if known := table.find(MISSION, Dispatch):
                rows.append(
                    (tr("Your careful name has earned a tip. {next_wave}.", next_wave=next_wave(known.faces)), GOOD)
                )
            self._brought.draw(g, (top.x + 22, y, top.w - 30, top.bottom - y - 8), partial(_draw_rows, g, rows))
        y = heading(g, tr("THE CREW: CLICK TO CHANGE GEAR"), box.x, top.bottom + 12)
        step = min((box.bottom - y + 8) / len(crew(world)), 146)
        for k, entity in enumerate(crew(world)):
            agent, row = world.get(entity, Agent), FRect(box.x, y + k * step, box.w, step - 8)
            outfit, tip = partial(self.house.open_sheet, GearSheet, entity), explained("Pulling through")
            plate(g, row, g.control(f"gear {k + 1}", row, outfit, tip=tip))
            looks.face(g, agent, (row.x + 8, row.y + 8, row.h - 26, row.h - 16))
            x = row.x + row.h - 4
            marks = (
                [tr("Hot")] * agent.hot + [tr("Not SOTA")] * (not agent.sota) + [tr("Wounded")] * bool(agent.wounds)
            )
            lines = [
                (agent.name.upper(), looks.colour(agent)),
                (gear_in_brief(looks.recruit(agent)), TEXT),
                (if_it_falls(agent), BAND_COLOURS[Band.of(agent.noise)]),
                (" · ".join(marks), SHOT),
            ]
            # The rows of a large crew have no room for the gear.
            if row.h < 100:
                del lines[1]
            for line, (words, tint) in enumerate(lines):
                at = x, row.centery + (line - (len(lines) - 1) / 2) * min(row.h / (len(lines) + 0.4), 30)
                g.text(words, at, 19 + 3 * (not line), tint, "body" if line else "head", fit=row.right - x - 84)
            looks.dial(g, (row.right - 44, row.centery), min(row.h / 2 - 6, 32), agent.noise)
