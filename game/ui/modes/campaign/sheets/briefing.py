"""A job's briefing: the table as the crew will find it, and what their Noise has brought on them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.content.campaign_sessions import mission_match, mission_table
from game.engine.world import World
from game.rules.campaign import missions
from game.rules.campaign.ranks import perks_on_offer
from game.rules.campaign.state import Agent, crew, progress, story
from game.rules.crew import Band
from game.rules.skirmish import noise
from game.rules.skirmish.components import MISSION, Table
from game.rules.skirmish.constants import TIER_DICE
from game.rules.skirmish.diving.records import Dispatch
from game.rules.skirmish.roster import name, squad
from game.session.mission_records import MissionRecords, mission_records_file
from game.translation import tr, tr_plural
from game.ui.kit.buttons import button, plate
from game.ui.kit.panes import Pane, Panes
from game.ui.kit.scroll import Scroll
from game.ui.modes.campaign import looks, widgets
from game.ui.modes.campaign.effect_words import twist_lines
from game.ui.modes.campaign.sheets.agent_sheet import AgentSheet
from game.ui.modes.campaign.sheets.sheet import Sheet, SheetHost
from game.ui.modes.campaign.widgets import Line, below
from game.ui.modes.campaign.words import BAND_COLOURS, explained, if_it_falls
from game.ui.modes.skirmish.diving.words import next_wave
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.modes.skirmish.drawing.table import new_stage
from game.ui.modes.skirmish.launch import backdrop_of
from game.ui.modes.skirmish.menus.gear import gear_in_brief
from game.ui.modes.skirmish.menus.mission_preview import Preview
from game.ui.render.gui import Gui
from game.ui.render.layout import is_compact, is_narrow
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


class JobBriefing(Sheet):
    covers = True

    def __init__(self, house: SheetHost, prompt: missions.Briefing) -> None:
        super().__init__(house)
        self.prompt, self._preview = prompt, Preview(self._set_table)
        self._panes, self._scroll_crew = Panes("orders"), Scroll("crew")
        self._medals = house.app.files.load(mission_records_file(), MissionRecords()).medals_in(
            prompt.offer.job.mission
        )
        self.lanes = FRect()
        """Where agents' own sheets may lie, clear of the crew's list if there is room."""

    def _set_table(self) -> TableStage:
        match = mission_match(terms := self.prompt.terms(self.house.session.match))
        match.settle()
        self.house.backdrop = backdrop_of(self.house.app, mission_table(terms).get(MISSION, Table), terms.mission)
        return new_stage(TableView(self.house.backdrop), match.world)

    def update(self, seconds: float) -> None:
        # Behind its tab the table is never drawn, and the orders are read from it.
        if is_narrow(self.house.app.gui):
            self._preview.finish()
        self._preview.update()

    def draw(self, g: Gui, room: FRect) -> None:
        house, height = self.house, 50 if is_compact(g) else 70
        body = FRect(room.topleft, (room.w, room.h - height - 10))
        panes = [
            Pane("crew", tr("THE CREW"), self._draw_crew, 470, 400),
            Pane("table", tr("THE TABLE"), self._preview.draw_table, least_width=480),
            Pane("orders", tr("ORDERS"), self._draw_orders, 512, 440),
        ]
        self._panes.draw(g, body, panes, 12)
        self.lanes = body if is_narrow(g) else FRect(body.x + 482, body.y, body.w - 482, body.h)
        go = partial(house.agree, "deploy", house.busy_agents, partial(house.submit, missions.Go()))
        place = room.right - 440, room.bottom - height, 440, height
        button(g, "start", place, tr("DEPLOY"), go, icon="next", key="confirm", primary=True, size=30)

    def _draw_orders(self, g: Gui, box: FRect) -> None:
        self._preview.draw_orders(g, box, self.prompt.offer.job.title, partial(self._draw_patron, g), self._medals)

    def _draw_patron(self, g: Gui, area: FRect) -> float:
        offer, so_far = self.prompt.offer, progress(self.house.world)
        patron = story(self.house.world).patron(offer.patron)
        is_first = all(job.offer.patron != offer.patron for job in so_far.played)
        if not (words := patron.heard(so_far.reputation(offer.patron)) * is_first or offer.pitch.words):
            return area.y
        looks.patron_portrait(g, patron, (area.topleft, (77, 90)))
        end = g.paragraph(f"“{tr(words)}”", (area.x + 92, area.y), area.w - 92, 19, looks.patron_colour(patron))
        return max(end, area.y + 90) + 14

    def _in_store(self, table: World) -> list[Line]:
        """What the crew's Noise, its rivals and its choices have done to the table."""
        world, offer = self.house.world, self.prompt.offer
        rows = [Line(words, tint, "signal") for words, tint in consequences(table)]
        rows += [
            Line(tr("{name} is waiting.", name=tr(story(world).rival(key).foe.name)), RED, "star")
            for key in offer.rivals
        ]
        rows += [line for twist in missions.twists_ahead(world) for line in twist_lines(replace(twist, tip=False))]
        rows = rows or [Line(tr("Nothing. It is as the briefing says."), GOOD, "tick")]
        if known := table.find(MISSION, Dispatch):
            rows.append(Line(tr("You have had a tip. {next_wave}.", next_wave=next_wave(known.faces)), GOOD, "eye"))
        return rows

    def _draw_crew(self, g: Gui, box: FRect) -> None:
        g.panel(box, cut=16)
        self._scroll_crew.draw(g, (box.x + 16, box.y + 12, box.w - 20, box.h - 24), partial(self._draw_rows, g))

    def _draw_rows(self, g: Gui, area: FRect) -> float:
        y = widgets.label(g, area, tr("THE CREW: SELECT ONE FOR GEAR AND LOOT"))
        for k, entity in enumerate(crew(self.house.world), 1):
            content = partial(self._draw_agent, g, entity)
            row = FRect(area.x, y, area.w, round(widgets.height_of(g, content, area.w - 16)) + 16)
            outfit = partial(self.house.open_sheet, AgentSheet, entity)
            plate(g, row, g.control(f"gear {k}", row, outfit, tip=explained("Pulling through")))
            y = content(row.inflate(-16, -16)) + 14
        y = widgets.label(g, below(area, y + 6), tr("WHAT YOU HAVE BROUGHT ON YOURSELVES"))
        return widgets.lines(
            g, below(area, y), self._in_store(self._preview.stage.world) if self._preview.stage else ()
        )

    def _draw_agent(self, g: Gui, entity: int, area: FRect) -> float:
        world = self.house.world
        agent, words = world.get(entity, Agent), FRect(area.x + 84, area.y, area.w - 140, 0)
        looks.face(g, agent, (area.topleft, (74, 82)))
        looks.dial(g, (area.right - 28, area.y + 28), 24, agent.noise)
        marks = [tr("Hot")] * agent.hot + [tr("Not SOTA")] * (not agent.sota) + [tr("Wounded")] * bool(agent.wounds)
        y = widgets.label(g, words, agent.name.upper(), looks.colour(agent), 21) - 4
        for line, tint in (
            (gear_in_brief(looks.recruit(agent)), TEXT),
            (", ".join(map(str, agent.loot)), GOOD),
            (if_it_falls(world, entity), BAND_COLOURS[Band.of(agent.noise)]),
            (" · ".join(marks), SHOT),
            (tr("Has earned a promotion") * bool(perks_on_offer(world, entity)), GOLD),
        ):
            y = widgets.text(g, below(words, y), line, 18, tint, 0)
        return max(y, area.y + 82)
