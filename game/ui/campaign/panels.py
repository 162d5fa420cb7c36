"""The panels around the room: the track of jobs, the crew's cards, the Paydata and the news."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.machine import Event
from game.engine.world import World
from game.modes.campaign import state as s
from game.modes.campaign.story import CHAPTERS
from game.modes.campaign.tables import LEAST_CREDIT, MOST_CREDIT, PAYDATA_KEEPS, TIME_SLOTS
from game.modes.crew import STATS, Band
from game.play.rulebook import summary
from game.ui.campaign import looks
from game.ui.campaign.words import BAND_COLOURS, KIT, if_it_falls, news
from game.ui.gui import Act, Gui
from game.ui.layout import across
from game.ui.theme import CYAN, DIM, GOLD, GOOD, HOVER, INK, LINE, MUTED, PANEL, RAISED, RED, TEXT
from game.ui.widgets.moves import signed
from game.ui.widgets.scroll import Scroll
from game.ui.wording import count

FULL_CARD, SHORT_CARD = 300, 220
"""The heights that a card needs to list its contracts and kit, and to sum them up."""


def track(g: Gui, world: World, box: FRect) -> None:
    played, step, size = s.progress(world).played, box.w / len(CHAPTERS), across(g, 16, 14)
    for k, chapter in enumerate(CHAPTERS):
        cell, job = FRect(box.x + k * step, box.y, step - 6, box.h), played[k] if k < len(played) else None
        now, tint = k == len(played), DIM if job is None else GOOD if job.won else RED
        g.panel(cell, RAISED if now else PANEL, CYAN if now else LINE, 8, 2 if now else 1)
        g.text(str(k + 1), (cell.x + 12, cell.centery), 22, TEXT if now else tint, "head")
        lines = g.lines(chapter.title, cell.w - 34 - 12 * bool(job), size) if k <= len(played) else ()
        for row, line in enumerate(lines):
            at = cell.x + 30, cell.centery + 17 * (row - (len(lines) - 1) / 2)
            g.text(line, at, size, TEXT if now else MUTED)
        if job:
            g.icon("tick" if job.won else "cross", (cell.right - 11, cell.centery), 12, tint, 2.4)
        told = (
            f"{job.offer.job.title}, for {job.offer.patron}. {chapter.won if job.won else chapter.lost}"
            if job
            else ""
        )
        g.control(
            f"job {k + 1}", cell, tip=f"{chapter.title}\n{told}" if told else f"Job {k + 1} of {len(CHAPTERS)}"
        )


def _explained(title: str, more: str = "") -> str:
    return f"{title}\n{summary(title)} {more}".strip()


def card(g: Gui, world: World, entity: int, box: FRect, selected: bool, pick: Act) -> None:
    agent, service, agenda = world.get(entity, s.Agent), world.get(entity, s.Service), world.find(entity, s.Agenda)
    tint, id = looks.colour(agent), f"agent {agent.place + 1}"
    over = g.control(id, box, pick)
    g.panel(
        box, HOVER if over else RAISED if selected else PANEL, tint if selected else LINE, 12, 1.2 + selected * 1.2
    )
    looks.face(g, agent, (box.x + 12, box.y + 12, 74, 82))
    left, middle = box.x + 98, box.w - 204
    g.text(agent.name.upper(), (left, box.y + 25), 22, tint, "head", fit=middle)
    g.text(
        f"{agent.protocol} · {f'won {service.wins} of {service.jobs}' if service.jobs else 'new'}",
        (left, box.y + 50),
        16,
        MUTED,
        fit=middle,
    )
    status = g.tag(
        "SOTA" if agent.sota else "NOT SOTA",
        (left + (29 if agent.sota else 46), box.y + 80),
        GOOD if agent.sota else RED,
        14,
        not agent.sota,
    )
    stats = f"Signal {agent.signal}, firewall {signed(agent.firewall)}, ghost {signed(agent.ghost)}."
    g.control(f"sota {id}", status, pick, tip=_explained("SOTA", f"{agent.name} has {stats}"))
    if agent.hot:
        g.control(
            f"hot {id}",
            g.tag("HOT", (status.right + 30, status.centery), RED, 14, True),
            pick,
            tip=_explained("Hot"),
        )
    _noise(g, agent, FRect(box.right - 104, box.y + 6, 96, 108), id, pick)
    _credit(g, agent, agenda, FRect(box.x + 12, box.y + 118, box.w - 24, 28), id, pick)
    if box.h >= FULL_CARD:
        _holdings(g, agent, box, id, pick)
    elif box.h >= SHORT_CARD:
        _holdings_in_brief(g, agent, FRect(box.x + 12, box.y + 154, box.w - 24, 32), id, pick)
    if box.h >= SHORT_CARD:
        _foot(g, agent, service, agenda, FRect(box.x + 12, box.bottom - 34, box.w - 24, 28), id, pick)


def _holdings_in_brief(g: Gui, agent: s.Agent, row: FRect, id: str, pick: Act) -> None:
    words = f"{count(len(agent.contracts), 'contract')} · {', '.join(map(str, agent.kit)) or 'No kit'}"
    g.text(words, row.midleft, 18, TEXT, fit=row.w)
    lines = "Contracts and kit", *agent.contracts, *(f"{kit}: {KIT[kit][1]}" for kit in agent.kit)
    g.control(f"holdings {id}", row, pick, tip="\n".join(lines))


def _holdings(g: Gui, agent: s.Agent, box: FRect, id: str, pick: Act) -> None:
    half, y = (box.w - 24) / 2, box.y + 166
    g.text("CONTRACTS", (box.x + 12, y), 14, MUTED, "head")
    for k, contract in enumerate(agent.contracts):
        g.text(contract, (box.x + 12, y + 22 + 21 * k), 17, TEXT, fit=half + 8)
    g.text("KIT", (box.centerx + 18, y), 14, MUTED, "head")
    for k, kit in enumerate(agent.kit):
        row = FRect(box.centerx + 18, y + 11 + 21 * k, half - 18, 21)
        g.icon(KIT[kit][0], (row.x + 7, row.centery), 13, CYAN, 1.5)
        g.text(str(kit), (row.x + 20, row.centery), 17, TEXT, fit=row.w - 20)
        g.control(f"kit {id} {k}", row, pick, tip=f"{kit}\n{KIT[kit][1]}")
    if not agent.kit:
        g.text("None", (box.centerx + 18, y + 22), 17, DIM)


def _foot(
    g: Gui, agent: s.Agent, service: s.Service, agenda: s.Agenda | None, foot: FRect, id: str, pick: Act
) -> None:
    g.fill((foot.x, foot.y - 2, foot.w, 1), LINE)
    scores = " · ".join(f"{stat} {signed(score)}" for stat, score in STATS[agent.protocol].items())
    g.text(scores, foot.midleft, 16, MUTED, fit=foot.w - 56)
    g.control(f"record {id}", foot, pick, tip=_record(agent, service, agenda))
    for k in range(TIME_SLOTS if agenda else 0):
        free = agenda is not None and k < agenda.slots
        g.disc((foot.right - 10 - 23 * k, foot.centery), 9, GOLD if free else INK, GOLD if free else DIM)
        g.strokes(
            [[(0, -5), (0, 0), (4, 2)]], (foot.right - 10 - 23 * k, foot.centery), None, INK if free else DIM, 1.6
        )


def _record(agent: s.Agent, service: s.Service, agenda: s.Agenda | None) -> str:
    facts = (
        f"{count(service.jobs, 'job')}, {service.wins} won, {count(service.takedowns, 'takedown')}.",
        f"{count(agenda.slots, 'time slot')} left in this downtime." if agenda else "",
        "+1 on the next Burn Credit or Find a Buyer." * agent.forward,
        f"Starts the next job with {count(agent.wounds, 'wound')}." * bool(agent.wounds),
    )
    return "\n".join((agent.name, *filter(None, facts)))


def _noise(g: Gui, agent: s.Agent, box: FRect, id: str, pick: Act) -> None:
    band = Band.of(agent.noise)
    looks.dial(g, (box.centerx, box.y + 44), 39, agent.noise)
    g.text(
        f"Noise: {str(band).lower()}",
        (box.centerx, box.bottom - 12),
        16,
        BAND_COLOURS[band],
        "bold",
        "center",
        box.w + 6,
    )
    g.control(f"noise {id}", box, pick, tip=_explained("Noise", f"{if_it_falls(agent)}."))


def _credit(g: Gui, agent: s.Agent, agenda: s.Agenda | None, box: FRect, id: str, pick: Act) -> None:
    g.text("CREDIT", box.midleft, 14, MUTED, "head")
    step = (box.w - 108) / (MOST_CREDIT - LEAST_CREDIT + 1)
    for k, value in enumerate(range(LEAST_CREDIT, MOST_CREDIT + 1)):
        cell, on = FRect(box.x + 62 + k * step, box.y, step - 3, box.h), value == agent.credit
        g.panel(cell, (GOLD if value >= 0 else RED) if on else INK, None if on else LINE, 4, 1)
        g.text(signed(value) if value else "0", cell.center, 17 if on else 14, INK if on else DIM, "head", "center")
    boost = agenda.boost if agenda else 0
    if boost:
        g.tag(signed(boost), (box.right - 21, box.centery), CYAN, 16, solid=True)
    more = f"{boost} temporary Credit goes into the next Maintain SOTA or Burn Credit." * bool(boost)
    g.control(f"credit {id}", box, pick, tip=_explained("Credit", more))


def freshness(point: s.Paydata) -> tuple[str, str]:
    left = PAYDATA_KEEPS - point.age
    return ("Last chance", RED) if left == 1 else (f"{left} downtimes", GOOD)


class Sidebar:
    def __init__(self) -> None:
        self._stash, self._news = Scroll("stash"), Scroll("news")

    def draw(self, g: Gui, world: World, events: Sequence[Event], box: FRect) -> None:
        held = s.paydata(world)
        top = FRect(box.topleft, (box.w, 52 + 32 * min(max(len(held), 1), 6)))
        g.panel(top)
        g.text(f"PAYDATA: {len(held)}", (top.x + 16, top.y + 22), 16, GOLD, "head")
        g.text("Keeps for" * bool(held), (top.right - 22, top.y + 22), 16, MUTED, anchor="midright")
        g.control("paydata", (top.topleft, (top.w, 40)), tip=_explained("Paydata"))

        def stash(area: FRect) -> float:
            for k, point in enumerate(held):
                y, (words, tint) = area.y + 32 * k + 16, freshness(point)
                g.icon("diamond", (area.x + 8, y), 14, tint)
                g.text(point.name, (area.x + 26, y), 18, TEXT, fit=area.w - 122)
                g.text(words, (area.right, y), 16, tint, "bold", "midright")
            if not held:
                g.text("Nothing to sell.", (area.x, area.y + 16), 18, DIM)
            return area.y + 32 * len(held)

        def lines(area: FRect) -> float:
            y = area.y
            for words, tint in filter(None, (news(world, event) for event in reversed(events[-80:]))):
                y = g.paragraph(words, (area.x, y), area.w, 17, tint) + 6
            return y if events else g.paragraph("The crew's news will be told here.", area.topleft, area.w, 18, DIM)

        self._stash.draw(g, (top.x + 16, top.y + 42, top.w - 22, top.h - 50), stash)
        below = FRect(box.x, top.bottom + 10, box.w, box.bottom - top.bottom - 10)
        g.panel(below)
        g.text("THE WIRE", (below.x + 16, below.y + 22), 16, GOLD, "head")
        self._news.draw(g, (below.x + 16, below.y + 42, below.w - 22, below.h - 52), lines)
