"""The campaign's rolls, picks and news, as a player reads them."""

from collections.abc import Iterator, Sequence

from game.content.rulebook import summary
from game.engine.machine import Event
from game.engine.world import World
from game.rules.campaign import events as e
from game.rules.campaign.after_mission import pull_through_chance, pull_through_needs
from game.rules.campaign.constants import PAYDATA_KEEPS
from game.rules.campaign.state import Agenda, Agent, Paydata, crew, paydata
from game.rules.campaign.terms import MoveName, Option
from game.rules.crew import BAND_FLOORS, Band, Kit
from game.ui.kit.move_rolls import GRADE_COLOURS, signed
from game.ui.kit.wording import percent
from game.ui.render.theme import AMBER, CYAN, GOLD, GOOD, MAGENTA, MUTED, RED, TEXT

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
    Option.QUIETER: "Can be picked more than once.",
    Option.UNTRACED: "They lose track of you: you are no longer hot.",
    Option.THRIFT: "You get back the Credit that going dark cost.",
    Option.BETTER_PRICE: "1 more temporary Credit.",
    Option.DISCREET: "Otherwise the sale generates Noise.",
    Option.PAY: "Pay over the odds.",
    Option.BE_HEARD: "Ask too many people.",
    Option.CAREFUL: "On this patron's jobs you see where the first wave will arrive.",
    Option.RELIABLE: "This patron pays 1 more Paydata for a win.",
}
KIT = {
    Kit.HARNESS: ("case", "A third equipment slot."),
    Kit.DAMPER: ("signal", "Ghost +1: fewer trails, and easier to go dark."),
    Kit.HARDENED_DECK: ("lock", "Firewall +1: against traces and DoS spikes."),
    Kit.WEAVE: ("shield", "−1 on Take a Hit, where low is good."),
    Kit.BELT_FEED: ("ammo", "The first reload of each mission is free."),
    Kit.OVERCLOCK: ("bolt", "1 more cycle in every dive at a terminal."),
    Kit.BREAKER: ("melee", "Fighting ICE costs 2 fewer cycles."),
    Kit.FREEZE: ("frame", "Once a dive, ICE stands still for 3 cycles."),
    Kit.CUTOUT: ("link", "ICE deals 1 fewer wound through a neural link."),
}
BAND_COLOURS = {Band.SILENT: MUTED, Band.FAINT: CYAN, Band.LOUD: AMBER, Band.SPIKING: RED}


def explained(title: str, more: str = "") -> str:
    """A tooltip of the rulebook's entry."""
    return f"{title}\n{summary(title)} {more}".strip()


def if_it_falls(agent: Agent, who: str = "it") -> str:
    if chance := pull_through_chance(agent):
        return f"If {who} falls: lives on {pull_through_needs(agent)}+ ({percent(chance)})"
    return f"If {who} falls, {who} dies"


def is_last_chance(point: Paydata) -> bool:
    return PAYDATA_KEEPS - point.age == 1


def freshness(point: Paydata) -> tuple[str, str]:
    return ("Last chance", RED) if is_last_chance(point) else (f"{PAYDATA_KEEPS - point.age} downtimes", GOOD)


def confirmations(world: World) -> Iterator[str]:
    """What a player may have overlooked, who is about to end the downtime."""
    team = {entity: world.get(entity, Agent) for entity in crew(world)}
    if stale := [point.name for point in paydata(world) if is_last_chance(point)]:
        yield f"This will be too old to sell: {', '.join(stale)}."
    if idle := [agent.name for entity, agent in team.items() if world.get(entity, Agenda).slots]:
        yield f"Time is left for {', '.join(idle)}."
    if loud := [
        f"{agent.name} ({agent.noise})" for agent in team.values() if agent.noise >= BAND_FLOORS[Band.LOUD]
    ]:
        yield f"Loud Noise will bring more H-SEC, and makes a fall deadly: {', '.join(loud)}."


def _term(event: Event) -> str:
    match event:
        case e.HeatChanged(_, True):
            return "Hot"
        case e.SotaSettled():
            return "SOTA"
        case e.NoiseRose():
            return "Noise"
        case e.CreditChanged():
            return "Credit"
    return ""


def rule_summary(events: Sequence[Event]) -> str:
    """What the rulebook says of the gravest thing in this news."""
    terms = set(map(_term, events))
    return next((f"{term}: {summary(term)}" for term in ("Hot", "SOTA", "Noise", "Credit") if term in terms), "")


def news(world: World, event: Event) -> tuple[str, str] | None:
    """The words and the colour of an event of the campaign's own."""
    who = (
        world.get(agent, Agent).name if isinstance(event, e.News) and (agent := getattr(event, "agent", 0)) else ""
    )
    match event:
        case e.Rolled(_, move, check, faces):
            return f"{who}: {move}, {check.total(faces)}: {str(event.grade).lower()}", GRADE_COLOURS[event.grade]
        case e.JobEnded(number, title, won):
            return f"Job {number}, {title}: {'won' if won else 'lost'}", GOOD if won else RED
        case e.TrailRolled(_, face, ghost, tailed):
            outcome = "leaves a trail" if tailed else "gets away clean"
            bonus = f", with ghost {signed(ghost)}" * bool(ghost)
            return f"{who} rolls {face} on the way home{bonus}, and {outcome}", MUTED
        case e.PullThroughRolled(_, face, needs, lives):
            roll = f"rolls {face}, needing {needs}" if needs <= 6 else "was too loud to be got out"
            outcome = ": pulls through, and spends a time slot on mending" * lives
            return f"{who} fell, and {roll}{outcome}", AMBER if lives else RED
        case e.NoiseRose(_, 0, to, cause):
            return f"{who}: Noise from {cause} can rise no higher than {to}", MAGENTA
        case e.NoiseRose(_, by, to, cause):
            return f"{who}: Noise +{by}, to {to}, from {cause}", MAGENTA
        case e.NoiseFell(_, by, to, relief):
            return f"{who}: Noise −{by}, to {to} ({relief})", CYAN
        case e.CreditChanged(_, by, to, reason, lost):
            now = (signed(to) if to else "0") + ", the limit" * bool(lost)
            return f"{who}: Credit {signed(by)} for {reason}, to {now}", GOLD if by > 0 else MUTED
        case e.HeatChanged(_, hot):
            return (f"{who} is hot: somebody is searching", RED) if hot else (f"{who} is no longer hot", CYAN)
        case e.SotaSettled(_, sota):
            return (f"{who} is SOTA", GOOD) if sota else (f"{who} is not SOTA", RED)
        case e.Soured(_, contract):
            return f"{who}: {contract} goes sour", RED
        case e.ContractGained(_, contract):
            return f"{who} gains a contract: {contract}", GOLD
        case e.KitGained(_, kit):
            return f"{who} gets the {kit}", GOOD
        case e.PaydataGained(name):
            return f"Paydata gained: {name}", GOLD
        case e.PaydataExpired(name):
            return f"Too old to sell: {name}", MUTED
        case e.Sold(_, names, boost):
            return f"{who} sells {len(names)} Paydata for {boost} temporary Credit", GOLD
        case e.KnownAs(_, patron, reputation):
            heard = f"knows the crew as {str(reputation).lower()}" if reputation else "has heard the wrong things"
            return f"{patron} {heard}", TEXT
        case e.Died(_, successor, noise):
            heir = f". {world.get(successor, Agent).name} takes the empty place" if successor else ""
            return f"{who} is dead{heir}{f', and Noise {noise} with it' * bool(noise)}", RED
        case e.SideJobEnded(_, won, rescued):
            how = "is dragged home, and will start the next job wounded" if rescued else "comes back empty-handed"
            return (f"{who} finishes the side job", GOOD) if won else (f"{who} {how}", RED)
        case e.WarEnded(outcome, fought):
            result = ("drawn", "won", "lost")[outcome] if fought else "left to others"
            return f"The open war is {result}", (MUTED, GOOD, RED)[outcome]
    return None
