"""The only ways in which Noise, Credit, heat, reputation and Paydata change (C4, C16, C22)."""

from game.engine.machine import Match
from game.engine.world import amend
from game.rules.campaign import events
from game.rules.campaign.constants import LEAST_CREDIT, MOST_CREDIT
from game.rules.campaign.names import paydata_name
from game.rules.campaign.state import CAMPAIGN, Acquaintance, Agent, Paydata, Progress, Stash, progress
from game.rules.campaign.terms import Option, Reason, Relief
from game.rules.crew import SEGMENTS, Cause


def generate_noise(match: Match, agent: int, cause: Cause) -> None:
    raise_noise(match, agent, match.world.get(agent, Agent).signal, cause)


def raise_noise(match: Match, agent: int, by: int, cause: Cause) -> None:
    before = match.world.get(agent, Agent)
    noise = min(before.noise + by, SEGMENTS)
    amend(match.world, agent, Agent, noise=noise)
    match.emit(events.NoiseRose(agent, noise - before.noise, noise, cause))


def lower_noise(match: Match, agent: int, by: int, relief: Relief) -> None:
    before = match.world.get(agent, Agent).noise
    if by := min(by, before):
        amend(match.world, agent, Agent, noise=before - by)
        match.emit(events.NoiseFell(agent, by, before - by, relief))


def change_credit(match: Match, agent: int, by: int, reason: Reason) -> None:
    due = match.world.get(agent, Agent).credit + by
    credit = min(max(due, LEAST_CREDIT), MOST_CREDIT)
    if by:
        amend(match.world, agent, Agent, credit=credit)
        match.emit(events.CreditChanged(agent, by, credit, reason, due - credit))


def set_hot(match: Match, agent: int, hot: bool) -> None:
    if match.world.get(agent, Agent).hot != hot:
        amend(match.world, agent, Agent, hot=hot)
        match.emit(events.HeatChanged(agent, hot))


def set_sota(match: Match, agent: int, sota: bool) -> None:
    amend(match.world, agent, Agent, sota=sota)
    match.emit(events.SotaSettled(agent, sota))


def set_reputation(match: Match, speaker: int, patron: str, reputation: Option | None) -> None:
    others = (each for each in progress(match.world).met if each.patron != patron)
    amend(match.world, CAMPAIGN, Progress, met=(*others, Acquaintance(patron, reputation)))
    match.emit(events.KnownAs(speaker, patron, reputation))


def gain_paydata(match: Match, points: int) -> None:
    for _ in range(points):
        stash = match.world.get(CAMPAIGN, Stash)
        found = Paydata(paydata_name(stash.found))
        amend(match.world, CAMPAIGN, Stash, paydata=(*stash.paydata, found), found=stash.found + 1)
        match.emit(events.PaydataGained(found.name))


def take_paydata(match: Match, names: tuple[str, ...]) -> None:
    held = match.world.get(CAMPAIGN, Stash).paydata
    amend(match.world, CAMPAIGN, Stash, paydata=tuple(each for each in held if each.name not in names))
