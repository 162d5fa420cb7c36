"""The campaign's rolls, picks and story, as a player reads them."""

from collections import Counter
from collections.abc import Iterator

from game.content.rulebook import summary, tooltip
from game.engine.world import World
from game.rules.campaign.after_mission import pull_through_chance, pull_through_needs
from game.rules.campaign.constants import PAYDATA_KEEPS
from game.rules.campaign.ranks import experience, next_rank_at
from game.rules.campaign.state import Agent, Paydata, crew, paydata, progress, story
from game.rules.campaign.story import AGENT
from game.rules.campaign.terms import MoveName, Option
from game.rules.crew import BAND_FLOORS, Band, Kit
from game.rules.growth import Loot, Rank
from game.translation import tr, tr_plural
from game.ui.kit.wording import percent
from game.ui.modes.campaign.widgets import Line
from game.ui.render.theme import AMBER, CYAN, GOOD, MUTED, RED

ICONS = {
    MoveName.CONTRACTS: "menu",
    MoveName.MAINTAIN_SOTA: "chip",
    MoveName.FIND_A_BUYER: "diamond",
    MoveName.BURN_CREDIT: "case",
    MoveName.DARK_AND_SILENT: "signal",
    MoveName.SIDE_JOB: "move",
}
"""The moves that have a place in the safehouse, from left to right."""
OPTIONS = {
    Option.UNTRACED: tr("They lose track of you: you are no longer hot."),
    Option.THRIFT: tr("You get back the Credit that going dark cost."),
    Option.BETTER_PRICE: tr("1 more temporary Credit."),
    Option.DISCREET: tr("Otherwise the sale generates Noise."),
    Option.PAY: tr("Pay over the odds."),
    Option.BE_HEARD: tr("Ask too many people."),
    Option.CAREFUL: tr("On this patron's jobs you see where the first wave will arrive."),
    Option.RELIABLE: tr("This patron pays 1 more Paydata for a win."),
}
KIT = {
    Kit.HARNESS: ("case", tr("A third equipment slot.")),
    Kit.DAMPER: ("signal", tr("Ghost +1: fewer trails, and easier to go dark.")),
    Kit.HARDENED_DECK: ("lock", tr("Firewall +1: against traces and DoS spikes.")),
    Kit.WEAVE: ("shield", tr("−1 on Take a Hit, where low is good.")),
    Kit.BELT_FEED: ("ammo", tr("The first reload of each mission is free.")),
    Kit.OVERCLOCK: ("bolt", tr("1 more cycle in every dive at a terminal.")),
    Kit.BREAKER: ("melee", tr("Fighting ICE costs 2 fewer cycles.")),
    Kit.FREEZE: ("frame", tr("Once a dive, ICE stands still for 3 cycles.")),
    Kit.CUTOUT: ("link", tr("ICE deals 1 fewer wound through a neural link.")),
}
BAND_COLOURS = {Band.SILENT: MUTED, Band.FAINT: CYAN, Band.LOUD: AMBER, Band.SPIKING: RED}


def explained(title: str, more: str = "") -> str:
    """A tooltip of the rulebook's entry."""
    return f"{tooltip(title)} {more}".strip()


def if_it_falls(world: World, agent: int, who: str = "") -> str:
    who = who or tr("it")
    if chance := pull_through_chance(world, agent):
        return tr(
            "If {who} falls: lives on {pull_through_needs}+ ({chance})",
            who=who,
            pull_through_needs=pull_through_needs(world, agent),
            chance=percent(chance),
        )
    return tr("If {who} falls, {who} dies", who=who)


def is_last_chance(point: Paydata) -> bool:
    return PAYDATA_KEEPS - point.age == 1


def freshness(point: Paydata) -> tuple[str, str]:
    return (
        (tr("Last chance"), RED)
        if is_last_chance(point)
        else (tr_plural("Keeps {count} downtime", "Keeps {count} downtimes", PAYDATA_KEEPS - point.age), GOOD)
    )


def oversights(world: World) -> Iterator[str]:
    """What a player may have overlooked, who is about to end the downtime."""
    team = [world.get(entity, Agent) for entity in crew(world)]
    if stale := [point.name for point in paydata(world) if is_last_chance(point)]:
        yield tr("This will be too old to sell: {items}.", items=", ".join(stale))
    if loud := [f"{agent.name} ({agent.noise})" for agent in team if agent.noise >= BAND_FLOORS[Band.LOUD]]:
        yield tr("Loud Noise will bring more H-SEC, and makes a fall deadly: {items}.", items=", ".join(loud))


def told(world: World, text: str, agent: int) -> str:
    """A dilemma's text, with its agent's name in it."""
    return tr(text).replace(AGENT, world.get(agent, Agent).name if agent else tr("One of the crew"))


def chapter_title(world: World, index: int) -> str:
    title = tr(story(world).chapters[index].title)
    return (
        tr("Job {number}: {title}", number=index + 1, title=title)
        if title
        else tr("Job {number}", number=index + 1)
    )


def job_told(world: World, index: int) -> str:
    """What the story says of a job that has been played."""
    job, chapter = progress(world).played[index], story(world).chapters[index]
    parts = (job.offer.pitch.won, chapter.won) if job.won else (job.offer.pitch.lost, chapter.lost)
    return " ".join(map(tr, filter(None, parts)))


def loot_line(loot: Loot, *, explains: bool = False) -> Line:
    words = f"{loot}: {summary(loot.value)}" if explains else str(loot)
    return Line(words, GOOD, loot.slug, tooltip(loot.value))


def picks_in_words(picks: tuple[Option, ...]) -> tuple[str, str]:
    """A title for some picks, and what they do."""
    titles = (f"{option} ×{count}" if count > 1 else str(option) for option, count in Counter(picks).items())
    return " · ".join(titles), " ".join(filter(None, (OPTIONS.get(option) for option in dict.fromkeys(picks))))


def rank_in_words(world: World, entity: int) -> str:
    agent = world.get(entity, Agent)
    rank, has, needs = Rank.of(agent.perks), experience(world, entity), next_rank_at(agent)
    if needs is None:
        return tr("{rank}, the top rank", rank=rank)
    return tr("{rank}: {has} of {needs} experience", rank=rank, has=has, needs=needs)


def service_in_words(jobs: int, takedowns: int) -> str:
    return ", ".join(
        (
            tr_plural("{count} job", "{count} jobs", jobs),
            tr_plural("{count} takedown", "{count} takedowns", takedowns),
        )
    )
