"""The record of finished campaigns, and the memorial."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.session.campaign_records import CampaignRecords, Fallen, Finished, campaign_records_file
from game.translation import tr, tr_plural
from game.ui.app import App
from game.ui.kit.page import page
from game.ui.kit.panes import Pane, Panes
from game.ui.kit.scroll import Scroll
from game.ui.modes.campaign import widgets
from game.ui.modes.campaign.widgets import below
from game.ui.modes.campaign.words import service_in_words
from game.ui.modes.skirmish.drawing.portraits import portrait
from game.ui.render.gui import Gui
from game.ui.render.theme import GOOD, LINE, MUTED, RED, TEXT
from game.ui.scene import Scene


def _draw_finished(g: Gui, each: Finished, area: FRect) -> float:
    y = widgets.label(g, area, tr(each.ending).upper(), GOOD if each.jobs_won[-1] else RED, 24)
    y = widgets.text(g, below(area, y - 4), f"{tr(each.title)} · {each.challenge} · {each.code_name}", 19, TEXT, 4)
    for k, won in enumerate(each.jobs_won):
        g.icon("tick" if won else "cross", (area.x + 9 + 20 * k, y + 10), 14, GOOD if won else RED, 2.6)
    home = tr("Came home: {names}.", names=", ".join(each.survivors)) if each.survivors else tr("Nobody came home.")
    dead = (
        tr_plural("{count} agent died.", "{count} agents died.", each.deaths) if each.deaths else tr("Nobody died.")
    )
    return widgets.text(g, below(area, y + 24), f"{home} {dead}", 18, MUTED)


def _draw_fallen(g: Gui, each: Fallen, area: FRect) -> float:
    with g.faded(0.6):
        portrait(g, each.protocol, (area.topleft, (68, 76)))
    words = below(area, area.y, 82)
    y = widgets.label(g, words, each.name.upper(), TEXT, 22) - 4
    record = f"{each.protocol} · {each.rank} · {service_in_words(each.jobs, each.takedowns)}"
    y = widgets.text(g, below(words, y), record, 18, MUTED, 0)
    lost = tr(
        "Lost on {job}, in {title} ({code_name})", job=each.job, title=tr(each.title), code_name=each.code_name
    )
    return max(widgets.text(g, below(words, y), lost, 18, RED), area.y + 86)


class Records(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.records, self._panes = app.files.load(campaign_records_file(), CampaignRecords()), Panes()
        self._scrolls = {id: Scroll(id) for id in ("finished", "memorial")}

    def draw(self, g: Gui) -> None:
        room = page(g, tr("RECORDS"), self.back)
        finished = [partial(_draw_finished, g, each) for each in reversed(self.records.finished)]
        fallen = [partial(_draw_fallen, g, each) for each in reversed(self.records.fallen)]
        lists = (
            ("finished", tr("FINISHED CAMPAIGNS"), finished, tr("No crew has reached an ending yet."), room.w / 2),
            ("memorial", tr("THE MEMORIAL"), fallen, tr("Nobody has died. Keep it so."), 0),
        )
        panes = [
            Pane(
                id,
                title,
                partial(self._draw_list, id, title, rows, empty),
                width,
                min(room.w / 2, 540) + 1 if width else 540,
            )
            for id, title, rows, empty, width in lists
        ]
        self._panes.draw(g, room, panes)

    def _draw_list(self, id: str, title: str, rows: Sequence[widgets.Part], empty: str, g: Gui, box: FRect) -> None:
        def content(area: FRect) -> float:
            y = widgets.label(g, area, title) + 6
            for row in rows:
                y = row(below(area, y)) + 10
                g.fill((area.x, y - 10, area.w, 1), LINE)
            return y if rows else widgets.text(g, below(area, y), empty, 20, MUTED)

        g.panel(box, cut=16)
        self._scrolls[id].draw(g, box.inflate(-36, -28), content)
