"""What a dilemma's choice or a twist does, as a player reads it."""

from collections import Counter
from collections.abc import Iterator

from game.engine.world import World
from game.rules.campaign.dilemmas import REPUTATIONS, jobs_until
from game.rules.campaign.facts import twists_for
from game.rules.campaign.loot import spare_loot
from game.rules.campaign.state import Agent, progress, story
from game.rules.campaign.story import Choice, Effects, Twist
from game.rules.campaign.terms import Reputation
from game.translation import tr, tr_plural
from game.ui.kit.move_rolls import signed
from game.ui.modes.campaign.widgets import Line
from game.ui.modes.campaign.words import loot_line
from game.ui.render.theme import AMBER, GOOD, MUTED, SHOT


def twist_lines(twist: Twist) -> Iterator[Line]:
    for name, count in Counter(guard.name for guard in twist.guards).items():
        words = tr_plural("{count} more guard: {unit}", "{count} more guards: {unit}", count, unit=tr(name))
        yield Line(words, SHOT, "warning")
    if twist.reinforcements:
        words = tr_plural(
            "{count} more model in each group of a wave",
            "{count} more models in each group of a wave",
            twist.reinforcements,
        )
        yield Line(words, SHOT, "warning")
    if twist.drill:
        yield Line(tr("H-SEC are drilled: +{bonus} to their attacks", bonus=twist.drill), SHOT, "shoot")
    if twist.delay:
        words = tr_plural("{count} early wave does not come", "{count} early waves do not come", twist.delay)
        yield Line(words, GOOD, "shield")
    if twist.tip:
        yield Line(tr("You see where the first wave will arrive"), GOOD, "eye")


def flag_lines(world: World, flags: tuple[str, ...]) -> Iterator[Line]:
    """What these flags would do to the tables of jobs to come."""
    for number, twist in twists_for(world, flags):
        for line in twist_lines(twist):
            yield line._replace(words=tr("Job {number}: {twist}", number=number, twist=line.words))


def _to_agents(effects: Effects) -> Iterator[tuple[str, bool, str]]:
    """Each thing that it does to an agent, whether that is good, and its icon."""
    if effects.credit:
        yield tr("Credit {by}", by=signed(effects.credit)), effects.credit > 0, "case"
    if effects.noise:
        yield tr("Noise {by}", by=signed(effects.noise)), effects.noise < 0, "signal"
    if effects.experience:
        yield tr("experience {by}", by=signed(effects.experience)), True, "star"
    if effects.hot is not None:
        yield tr("hot") if effects.hot else tr("no longer hot"), not effects.hot, "flame"
    if effects.sota is not None:
        yield tr("SOTA") if effects.sota else tr("not SOTA, until a hit on upkeep"), effects.sota, "chip"
    if effects.wound:
        yield tr("starts the next job wounded"), False, "patch"


def _reputation(world: World, key: str, reputation: Reputation) -> Line:
    patron, so_far = tr(story(world).patron(key).name), progress(world)
    if so_far.knows(key) and so_far.reputation(key) is REPUTATIONS[reputation]:
        return Line(tr("{patron} thinks of you as before", patron=patron), MUTED, "link")
    if reputation is Reputation.WARY:
        return Line(tr("{patron} turns wary, and forgets your good name", patron=patron), SHOT, "link")
    if reputation is Reputation.CAREFUL:
        return Line(tr("{patron} thinks you careful: a tip on each job", patron=patron), GOOD, "link")
    return Line(tr("{patron} thinks you reliable: 1 more Paydata a win", patron=patron), GOOD, "link")


def effect_lines(world: World, effects: Effects, agent: int) -> Iterator[Line]:
    who, told = tr("Each agent") if effects.everyone or not agent else world.get(agent, Agent).name, story(world)
    for words, is_good, icon in _to_agents(effects):
        yield Line(f"{who}: {words}", GOOD if is_good else SHOT, icon)
    if effects.paydata:
        yield Line(tr("Paydata {by}", by=signed(effects.paydata)), GOOD if effects.paydata > 0 else SHOT)
    if effects.takes_loot:
        spare = spare_loot(world)
        yield Line(
            tr("Give up the {loot}", loot=spare[1]) if spare else tr("Give up an item of loot"), SHOT, "cross"
        )
    yield from (loot_line(loot, explains=True)._replace(tip="") for loot in effects.loot)
    if effects.reputation:
        yield _reputation(world, effects.patron, effects.reputation)
    for line in twist_lines(effects.twist):
        yield line._replace(words=tr("Next job: {twist}", twist=line.words))
    if effects.rival and effects.rival not in progress(world).beaten:
        yield Line(tr("{rival} comes after you", rival=tr(told.rival(effects.rival).foe.name)), SHOT, "shoot")
    if effects.settles:
        yield Line(tr("{rival} leaves you alone", rival=tr(told.rival(effects.settles).foe.name)), GOOD, "shoot")
    if effects.sets:
        yield from list(flag_lines(world, effects.sets)) or [Line(tr("This will be remembered"), AMBER, "page")]


def choice_lines(world: World, choice: Choice, agent: int) -> Iterator[tuple[str, list[Line]]]:
    """What a choice does, under a heading for when."""
    now = list(effect_lines(world, choice.effects, agent))
    if now or not choice.later:
        yield tr("NOW"), now or [Line(tr("Nothing changes"), MUTED)]
    if choice.later:
        when = tr_plural("AFTER {count} MORE JOB", "AFTER {count} MORE JOBS", jobs_until(world, choice))
        later = list(effect_lines(world, choice.later.effects, agent))
        yield when, later or [Line(tr("You will hear more of this"), AMBER, "page")]
