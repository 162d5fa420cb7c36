"""The campaign's events, as a player reads them."""

from collections.abc import Iterator, Sequence

from game.engine.machine import Event
from game.engine.world import World
from game.rules.campaign import events as e
from game.rules.campaign.ranks import perks_on_offer
from game.rules.campaign.state import Agenda, Agent, Dead, story
from game.translation import tr
from game.ui.kit.move_rolls import GRADE_COLOURS, signed
from game.ui.modes.campaign.widgets import Line
from game.ui.modes.campaign.words import loot_line, told
from game.ui.render.theme import AMBER, CYAN, GOLD, GOOD, MAGENTA, MUTED, RED, TEXT


def terms_of(events: Sequence[Event]) -> Iterator[str]:
    """The rulebook's entries that explain this news, from the gravest."""
    for term, matters in (
        ("Pulling through", lambda event: isinstance(event, e.PullThroughRolled)),
        ("Hot", lambda event: isinstance(event, e.HeatChanged) and event.hot),
        ("Noise", lambda event: isinstance(event, e.NoiseRose)),
        ("Ghost, Signal and firewall", lambda event: isinstance(event, e.SotaSettled) and not event.sota),
        ("Rivals", lambda event: isinstance(event, e.RivalMet)),
        ("Experience", lambda event: isinstance(event, e.Trained)),
        ("Loot", lambda event: isinstance(event, e.LootGained)),
        ("Paydata", lambda event: isinstance(event, e.PaydataGained)),
        ("Credit", lambda event: isinstance(event, e.CreditChanged)),
    ):
        if any(map(matters, events)):
            yield term


def in_brief(world: World, events: Sequence[e.News]) -> list[Line]:
    """One agent's news for its own tile, which does without its name, and sums its Credit up."""
    rows, entity = [], getattr(events[0], "agent", 0)
    for event in events:
        match event:
            case e.Trained() if world.has(entity, Dead):
                pass
            case e.Trained(_, by):
                rows.append(Line(tr("Experience +{by}", by=by), GOOD, "star"))
            case e.NoiseRose(_, by, to, cause) if by:
                rows.append(Line(tr("Noise +{by}, to {to}: {cause}", by=by, to=to, cause=cause), MAGENTA, "signal"))
            case e.NoiseFell(_, by, to, relief):
                rows.append(Line(tr("Noise −{by}, to {to}: {relief}", by=by, to=to, relief=relief), CYAN, "signal"))
            case e.SotaSettled(_, sota):
                rows.append(Line(tr("SOTA"), GOOD, "chip") if sota else Line(tr("Not SOTA"), RED, "chip"))
            case e.HeatChanged(_, hot):
                rows.append(Line(tr("Hot"), RED, "flame") if hot else Line(tr("No longer hot"), CYAN, "flame"))
            case e.Soured(_, contract):
                rows.append(Line(tr("{contract} goes sour", contract=contract), RED, "cross"))
            case e.TrailRolled(_, _, _, False):
                rows.append(Line(tr("Left no trail"), MUTED, "move"))
            case e.Rolled() | e.CreditChanged() | e.TrailRolled():
                pass
            case _:
                rows += filter(None, [news(world, event)])
    if changes := [event for event in events if isinstance(event, e.CreditChanged)]:
        by, to = sum(each.by - each.lost for each in changes), changes[-1].to
        now = signed(to) if to else "0"
        words = tr("Credit {by}, to {to}", by=signed(by), to=now) if by else tr("Credit stays at {now}", now=now)
        rows.append(Line(words, GOLD, "case"))
    if any(isinstance(event, e.Trained) for event in events) and _awaits_promotion(world, entity):
        rows.append(Line(tr("Has earned a promotion"), GOLD, "up"))
    return rows


def _awaits_promotion(world: World, agent: int) -> bool:
    return world.has(agent, Agenda) and bool(perks_on_offer(world, agent))


def news(world: World, event: Event) -> Line | None:
    """An event of the campaign's own, in words."""
    match event:
        case e.LootGained(agent, loot):
            words = (
                tr("{loot}: {name} carries it", loot=loot, name=world.get(agent, Agent).name)
                if agent
                else tr("{loot}: it goes into the stash", loot=loot)
            )
            return loot_line(loot)._replace(words=words)
        case e.Promoted(agent, perk):
            return Line(
                tr("{who} is promoted: {perk}", who=world.get(agent, Agent).name, perk=perk), GOLD, perk.slug
            )
        case e.Decided(agent, title, label, result):
            return Line(f"{tr(title)}: {told(world, label, agent)}. {told(world, result, agent)}", AMBER, "page")
        case e.CameBack(agent, title, text):
            return Line(f"{tr(title)}: {told(world, text, agent)}", AMBER, "page")
        case e.RivalMet(key, beaten):
            rival = story(world).rival(key)
            if beaten:
                return Line(tr(rival.beaten) or tr("{name} is beaten", name=tr(rival.foe.name)), GOOD, "star")
            return Line(
                tr(rival.escaped) or tr("{name} lives, and will be back", name=tr(rival.foe.name)), RED, "star"
            )
    return Line(*found) if (found := _words(world, event)) else None


def _words(world: World, event: Event) -> tuple[str, str] | None:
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
        case e.TrailRolled(_, face, ghost, tailed, bonus):
            roll = f"{face}{signed(ghost + bonus)}" if ghost + bonus else str(face)
            if tailed:
                return tr("{who} rolls {roll} on the way home, and leaves a trail", who=who, roll=roll), MUTED
            return tr("{who} rolls {roll} on the way home, and gets away clean", who=who, roll=roll), MUTED
        case e.Trained(_, by):
            return tr("{who}: experience +{by}", who=who, by=by), GOOD
        case e.Hurt():
            return tr("{who} will start the next job wounded", who=who), RED
        case e.LootLost(loot):
            return tr("Loot lost: {loot}", loot=loot), RED
        case e.PaydataSpent(name):
            return tr("Paydata given up: {name}", name=name), MUTED
        case e.PullThroughRolled():
            return _fall(who, event), AMBER if event.lives else RED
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
        case e.KnownAs(_, key, reputation):
            patron = tr(story(world).patron(key).name)
            known = tr("{patron} knows the crew as {reputation}", patron=patron, reputation=str(reputation).lower())
            return known if reputation else tr("{patron} has heard the wrong things", patron=patron), TEXT
        case e.Died():
            return ". ".join(filter(None, (tr("{who} is dead", who=who), _succession(world, event)))), RED
        case e.SideJobEnded(won=True):
            return tr("{who} finishes the side job", who=who), GOOD
        case e.SideJobEnded(rescued=True):
            return tr("{who} is dragged home, and will start the next job wounded", who=who), RED
        case e.SideJobEnded():
            return tr("{who} comes back empty-handed", who=who), RED
        case e.WarEnded(outcome, fought):
            results = tr("The open war is drawn"), tr("The open war is won"), tr("The open war is lost")
            return results[outcome] if fought else tr("The open war is left to others"), (MUTED, GOOD, RED)[outcome]
    return _standing_words(who, event)


def _standing_words(who: str, event: Event) -> tuple[str, str] | None:
    """A change to an agent's Noise, Credit, heat or SOTA."""
    match event:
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
    return None


def _fall(who: str, roll: e.PullThroughRolled) -> str:
    face, needs = roll.face, roll.needs
    if roll.lives:
        return tr(
            "{who} fell, and rolls {face}, needing {needs}: pulls through, and spends a time slot on mending",
            who=who,
            face=face,
            needs=needs,
        )
    if needs > 6:
        return tr("{who} fell, and was too loud to be got out", who=who)
    return tr("{who} fell, and rolls {face}, needing {needs}", who=who, face=face, needs=needs)


def _succession(world: World, death: e.Died) -> str:
    if not death.successor:
        return ""
    name = world.get(death.successor, Agent).name
    if death.noise:
        return tr("{name} takes the empty place, and Noise {noise} with it", name=name, noise=death.noise)
    return tr("{name} takes the empty place", name=name)
