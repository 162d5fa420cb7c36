"""The campaign's rolls, picks and news, as a player reads them."""

from collections.abc import Iterator, Sequence

from game.content.rulebook import summary, tooltip
from game.engine.machine import Event
from game.engine.world import World
from game.rules.campaign import events as e
from game.rules.campaign.after_mission import pull_through_chance, pull_through_needs
from game.rules.campaign.constants import PAYDATA_KEEPS
from game.rules.campaign.state import Agenda, Agent, Paydata, crew, paydata
from game.rules.campaign.terms import MoveName, Option
from game.rules.crew import BAND_FLOORS, Band, Kit
from game.translation import tr, tr_plural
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
    Option.QUIETER: tr("Can be picked more than once."),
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


def if_it_falls(agent: Agent, who: str = "") -> str:
    who = who or tr("it")
    if chance := pull_through_chance(agent):
        return tr(
            "If {who} falls: lives on {pull_through_needs}+ ({chance})",
            who=who,
            pull_through_needs=pull_through_needs(agent),
            chance=percent(chance),
        )
    return tr("If {who} falls, {who} dies", who=who)


def is_last_chance(point: Paydata) -> bool:
    return PAYDATA_KEEPS - point.age == 1


def freshness(point: Paydata) -> tuple[str, str]:
    return (
        (tr("Last chance"), RED)
        if is_last_chance(point)
        else (tr_plural("{count} downtime", "{count} downtimes", PAYDATA_KEEPS - point.age), GOOD)
    )


def confirmations(world: World) -> Iterator[str]:
    """What a player may have overlooked, who is about to end the downtime."""
    team = {entity: world.get(entity, Agent) for entity in crew(world)}
    if stale := [point.name for point in paydata(world) if is_last_chance(point)]:
        yield tr("This will be too old to sell: {items}.", items=", ".join(stale))
    if idle := [agent.name for entity, agent in team.items() if world.get(entity, Agenda).slots]:
        yield tr("Time is left for {items}.", items=", ".join(idle))
    if loud := [
        f"{agent.name} ({agent.noise})" for agent in team.values() if agent.noise >= BAND_FLOORS[Band.LOUD]
    ]:
        yield tr("Loud Noise will bring more H-SEC, and makes a fall deadly: {items}.", items=", ".join(loud))


def _term(event: Event) -> str:
    match event:
        case e.HeatChanged(_, True):
            return tr("Hot")
        case e.SotaSettled():
            return tr("SOTA")
        case e.NoiseRose():
            return tr("Noise")
        case e.CreditChanged():
            return tr("Credit")
    return ""


def rule_summary(events: Sequence[Event]) -> str:
    """What the rulebook says of the gravest thing in this news."""
    terms = set(map(_term, events))
    return next(
        (
            f"{term}: {summary(term)}"
            for term in (tr("Hot"), tr("SOTA"), tr("Noise"), tr("Credit"))
            if term in terms
        ),
        "",
    )


def news(world: World, event: Event) -> tuple[str, str] | None:
    """The words and the colour of an event of the campaign's own."""
    who = (
        world.get(agent, Agent).name if isinstance(event, e.News) and (agent := getattr(event, "agent", 0)) else ""
    )
    match event:
        case e.Rolled(_, move, check, faces):
            return f"{who}: {move}, {check.total(faces)}: {str(event.grade).lower()}", GRADE_COLOURS[event.grade]
        case e.JobEnded(number, title, won):
            return (
                (tr("Job {number}, {title}: won", number=number, title=title), GOOD)
                if won
                else (tr("Job {number}, {title}: lost", number=number, title=title), RED)
            )
        case e.TrailRolled(_, face, ghost, tailed):
            roll = (
                tr("{face} on the way home, with ghost {ghost}", face=face, ghost=signed(ghost))
                if ghost
                else tr("{face} on the way home", face=face)
            )
            return tr("{who} rolls {roll}, and leaves a trail", who=who, roll=roll) if tailed else tr(
                "{who} rolls {roll}, and gets away clean", who=who, roll=roll
            ), MUTED
        case e.PullThroughRolled(_, face, needs, lives):
            if lives:
                return tr(
                    "{who} fell, and rolls {face}, needing {needs}: pulls through, and spends a time "
                    "slot on mending",
                    who=who,
                    face=face,
                    needs=needs,
                ), AMBER
            return tr(
                "{who} fell, and rolls {face}, needing {needs}", who=who, face=face, needs=needs
            ) if needs <= 6 else tr("{who} fell, and was too loud to be got out", who=who), RED
        case e.NoiseRose(_, 0, to, cause):
            return tr(
                "{who}: Noise from {cause} can rise no higher than {to}", who=who, cause=cause, to=to
            ), MAGENTA
        case e.NoiseRose(_, by, to, cause):
            return tr("{who}: Noise +{by}, to {to}, from {cause}", who=who, by=by, to=to, cause=cause), MAGENTA
        case e.NoiseFell(_, by, to, relief):
            return tr("{who}: Noise −{by}, to {to} ({relief})", who=who, by=by, to=to, relief=relief), CYAN
        case e.CreditChanged(_, by, to, reason, lost):
            now, colour = signed(to) if to else "0", GOLD if by > 0 else MUTED
            if lost:
                return tr(
                    "{who}: Credit {by} for {reason}, to {now}, the limit",
                    who=who,
                    by=signed(by),
                    reason=reason,
                    now=now,
                ), colour
            return tr(
                "{who}: Credit {by} for {reason}, to {now}", who=who, by=signed(by), reason=reason, now=now
            ), colour
        case e.HeatChanged(_, hot):
            return (
                (tr("{who} is hot: somebody is searching", who=who), RED)
                if hot
                else (tr("{who} is no longer hot", who=who), CYAN)
            )
        case e.SotaSettled(_, sota):
            return (tr("{who} is SOTA", who=who), GOOD) if sota else (tr("{who} is not SOTA", who=who), RED)
        case e.Soured(_, contract):
            return tr("{who}: {contract} goes sour", who=who, contract=contract), RED
        case e.ContractGained(_, contract):
            return tr("{who} gains a contract: {contract}", who=who, contract=contract), GOLD
        case e.KitGained(_, kit):
            return tr("{who} gets the {kit}", who=who, kit=kit), GOOD
        case e.PaydataGained(name):
            return tr("Paydata gained: {name}", name=name), GOLD
        case e.PaydataExpired(name):
            return tr("Too old to sell: {name}", name=name), MUTED
        case e.Sold(_, names, boost):
            return tr(
                "{who} sells {names} Paydata for {boost} temporary Credit", who=who, names=len(names), boost=boost
            ), GOLD
        case e.KnownAs(_, patron, reputation):
            return tr(
                "{patron} knows the crew as {reputation}", patron=patron, reputation=str(reputation).lower()
            ) if reputation else tr("{patron} has heard the wrong things", patron=patron), TEXT
        case e.Died(_, successor, noise):
            heir = [tr("{name} takes the empty place", name=world.get(successor, Agent).name)] if successor else []
            if noise and heir:
                heir = [
                    tr(
                        "{name} takes the empty place, and Noise {noise} with it",
                        name=world.get(successor or 0, Agent).name,
                        noise=noise,
                    )
                ]
            return ". ".join([tr("{who} is dead", who=who), *heir]), RED
        case e.SideJobEnded(_, won, rescued):
            if won:
                return tr("{who} finishes the side job", who=who), GOOD
            return tr("{who} is dragged home, and will start the next job wounded", who=who) if rescued else tr(
                "{who} comes back empty-handed", who=who
            ), RED
        case e.WarEnded(outcome, fought):
            results = tr("The open war is drawn"), tr("The open war is won"), tr("The open war is lost")
            return results[outcome] if fought else tr("The open war is left to others"), (MUTED, GOOD, RED)[outcome]
    return None
