"""An agent's card, under the room."""

from pygame import FRect

from game.content.rulebook import tooltip
from game.engine.world import World
from game.rules.campaign import state as s
from game.rules.campaign.constants import LEAST_CREDIT, MOST_CREDIT, RANK_EXPERIENCE, TIME_SLOTS
from game.rules.campaign.ranks import experience, next_rank_at
from game.rules.crew import STATS, Band
from game.rules.growth import SIGNATURES, Loot, Rank
from game.translation import tr, tr_plural
from game.ui.kit.move_rolls import signed
from game.ui.modes.campaign import looks
from game.ui.modes.campaign.words import BAND_COLOURS, KIT, explained, if_it_falls, rank_in_words, service_in_words
from game.ui.render.gui import Act, Gui
from game.ui.render.theme import CYAN, DIM, GOLD, GOOD, HOVER, INK, LINE, MUTED, PANEL, RAISED, RED, TEXT

# The heights that a card needs to list its kit, and to show its stats and time slots.
FULL_CARD = 256
SHORT_CARD = 220
LEAST_NUMBERED = 23
"""When the steps of the Credit track are narrower than this, only the agent's own has its number."""


def draw(g: Gui, world: World, entity: int, box: FRect, selected: bool, pick: Act) -> None:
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
        f"{agent.protocol} · {Rank.of(agent.perks)}" if middle > 140 else str(Rank.of(agent.perks)),
        (left, box.y + 50),
        16,
        MUTED,
    )
    status = g.tag(
        tr("SOTA") if agent.sota else tr("NOT SOTA"),
        (left + (29 if agent.sota else 46), box.y + 80),
        GOOD if agent.sota else RED,
        14,
        not agent.sota,
    )
    stats = tr(
        "Signal {signal}, firewall {firewall}, ghost {ghost}.",
        signal=agent.signal,
        firewall=signed(agent.firewall),
        ghost=signed(agent.ghost),
    )
    g.control(
        f"sota {id}", status, pick, tip=explained("SOTA", tr("{name} has {stats}", name=agent.name, stats=stats))
    )
    if agent.hot:
        g.control(
            f"hot {id}",
            g.tag(tr("HOT"), (box.x + 34, box.y + 102), RED, 14, True),
            pick,
            tip=explained("Hot"),
        )
    _noise(g, world, entity, FRect(box.right - 104, box.y + 6, 96, 108), id, pick)
    _credit(g, agent, agenda, FRect(box.x + 12, box.y + 118, box.w - 24, 28), id, pick)
    _growth(g, world, entity, FRect(box.x + 12, box.y + 154, box.w - 24, 30), id, pick)
    if box.h >= FULL_CARD:
        _holdings(g, agent, FRect(box.x + 12, box.y + 192, box.w - 24, box.h - 232), id, pick)
    if box.h >= SHORT_CARD:
        _foot(g, agent, service, agenda, FRect(box.x + 12, box.bottom - 34, box.w - 24, 28), id, pick)


def _growth(g: Gui, world: World, entity: int, row: FRect, id: str, pick: Act) -> None:
    """The way to the next rank, and an icon for each ability and each item of loot."""
    agent = world.get(entity, s.Agent)
    abilities = (SIGNATURES[agent.protocol], *agent.perks, *agent.loot)
    for k, ability in enumerate(abilities):
        cell = FRect(row.x + 27 * k, row.y, 26, row.h)
        g.icon(ability.slug, cell.center, 20, GOOD if isinstance(ability, Loot) else GOLD, 1.8)
        g.control(f"ability {id} {k}", cell, pick, tip=tooltip(ability.value))
    bar = FRect(row.x + 27 * len(abilities) + 8, row.centery - 4, row.w - 27 * len(abilities) - 8, 8)
    floor, needs = (0, *RANK_EXPERIENCE)[len(agent.perks)], next_rank_at(agent)
    share = min(max(experience(world, entity) - floor, 0) / (needs - floor), 1) if needs else 1
    g.fill(bar, LINE)
    g.fill((bar.topleft, (bar.w * share, bar.h)), GOLD)
    g.control(
        f"experience {id}", bar.inflate(0, 18), pick, tip=explained("Experience", rank_in_words(world, entity))
    )


def _holdings(g: Gui, agent: s.Agent, area: FRect, id: str, pick: Act) -> None:
    contracts = tr_plural("{count} contract", "{count} contracts", len(agent.contracts))
    words = f"{contracts} · " + (", ".join(map(str, agent.kit)) or tr("No kit"))
    if g.height(words, area.w, 17) > area.h:
        words = f"{contracts} · " + tr("Kit: {pieces}", pieces=len(agent.kit))
    y = g.paragraph(words, area.topleft, area.w, 17, TEXT)
    for gains, colour in ((agent.perks, GOLD), (agent.loot, GOOD)):
        if gains and y + g.height(names := ", ".join(map(str, gains)), area.w, 17) <= area.bottom:
            y = g.paragraph(names, (area.x, y), area.w, 17, colour)
    lines = tr("Contracts and kit"), *agent.contracts, *(f"{kit}: {KIT[kit][1]}" for kit in agent.kit)
    g.control(f"holdings {id}", area, pick, tip="\n".join(lines))


def _foot(
    g: Gui, agent: s.Agent, service: s.Service, agenda: s.Agenda | None, foot: FRect, id: str, pick: Act
) -> None:
    g.fill((foot.x, foot.y - 2, foot.w, 1), LINE)
    scores = " · ".join(f"{stat} {signed(score)}" for stat, score in STATS[agent.protocol].items())
    is_roomy = g.width(scores, 16) < foot.w - 56
    g.text(scores if is_roomy else service_in_words(service.jobs, service.takedowns), foot.midleft, 16, MUTED)
    g.control(f"record {id}", foot, pick, tip=_record(agent, service, agenda))
    for k in range(TIME_SLOTS if agenda else 0):
        free = agenda is not None and k < agenda.slots
        g.disc((foot.right - 10 - 23 * k, foot.centery), 9, GOLD if free else INK, GOLD if free else DIM)
        g.strokes(
            [[(0, -5), (0, 0), (4, 2)]], (foot.right - 10 - 23 * k, foot.centery), None, INK if free else DIM, 1.6
        )


def _record(agent: s.Agent, service: s.Service, agenda: s.Agenda | None) -> str:
    facts = (
        tr(
            "{jobs}, {wins} won, {takedowns}.",
            jobs=tr_plural("{count} job", "{count} jobs", service.jobs),
            wins=service.wins,
            takedowns=tr_plural("{count} takedown", "{count} takedowns", service.takedowns),
        ),
        tr_plural(
            "{count} time slot left in this downtime.", "{count} time slots left in this downtime.", agenda.slots
        )
        if agenda
        else "",
        tr("+1 on the next Burn Credit or Find a Buyer.") * agent.forward,
        tr_plural(
            "Starts the next job with {count} wound.", "Starts the next job with {count} wounds.", agent.wounds
        )
        * bool(agent.wounds),
    )
    return "\n".join((agent.name, *filter(None, facts)))


def _noise(g: Gui, world: World, entity: int, box: FRect, id: str, pick: Act) -> None:
    agent = world.get(entity, s.Agent)
    band = Band.of(agent.noise)
    looks.dial(g, (box.centerx, box.y + 44), 39, agent.noise)
    g.text(
        tr("Noise: {band}", band=str(band).lower()),
        (box.centerx, box.bottom - 12),
        16,
        BAND_COLOURS[band],
        "bold",
        "center",
        box.w + 6,
    )
    g.control(f"noise {id}", box, pick, tip=explained("Noise", f"{if_it_falls(world, entity)}."))


def _credit(g: Gui, agent: s.Agent, agenda: s.Agenda | None, box: FRect, id: str, pick: Act) -> None:
    g.text(tr("CREDIT"), box.midleft, 14, MUTED, "head")
    boost = agenda.boost if agenda else 0
    step = (box.w - 59 - 46 * bool(boost)) / (MOST_CREDIT - LEAST_CREDIT + 1)
    for k, value in enumerate(range(LEAST_CREDIT, MOST_CREDIT + 1)):
        cell, on = FRect(box.x + 62 + k * step, box.y, step - 3, box.h), value == agent.credit
        g.panel(cell, (GOLD if value >= 0 else RED) if on else INK, None if on else LINE, 4, 1)
        words, size = signed(value) if value else "0", 17 if on else 14
        if on or cell.w >= LEAST_NUMBERED:
            g.text(words, cell.center, size, INK if on else DIM, "head", "center", cell.w)
    if boost:
        g.tag(signed(boost), (box.right - 21, box.centery), CYAN, 16, solid=True)
    more = tr(
        "{boost} temporary Credit goes into the next Maintain SOTA or Burn Credit of this downtime.", boost=boost
    ) * bool(boost)
    g.control(f"credit {id}", box, pick, tip=explained("Credit", more))
