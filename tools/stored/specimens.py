"""One of each kind of file that the game keeps, with games stopped at their most tangled moments."""

from collections.abc import Callable
from dataclasses import replace

from game.authoring.maps.setup import set_up
from game.content import campaign_bots, campaign_sessions, dive, solo, war
from game.content.bots import BOTS
from game.content.missions import open_mission
from game.engine.codec import Record
from game.engine.machine import Command, Match
from game.paths import user_root
from game.rules.campaign.missions import Away
from game.rules.campaign.state import progress
from game.rules.dive.laying import Turning
from game.rules.dive.run import CLASSIC_RUN, RUN, Run
from game.rules.skirmish import commands as do
from game.rules.skirmish.ai import computer
from game.rules.skirmish.components import MISSION, Mission
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.phases import new_match
from game.rules.skirmish.terms import Cap, HardPoint, Item, Protocol, Side
from game.rules.skirmish.units.squads import DEFAULT_SQUAD, Fitting, Recruit, Squad
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.rolls import SecondChance
from game.rules.solo.state import HERO, Engagement
from game.rules.war.battle import Terms
from game.rules.war.prompts import Commanding
from game.session.seating import Player, Seating
from game.session.session import Bot, Label, Save, Session
from game.session.settings import REWINDS, OverwatchStyle, Settings, Speed
from game.session.solo_records import SoloRecords
from game.session.squads import SavedSquads

TRIES = 60
_RONIN, _RAZOR, _, _SAWBONES = DEFAULT_SQUAD.recruits
_PILOT = Recruit("Pilot", Protocol.SPLICER, drone=Fitting((HardPoint.GUN, HardPoint.MAGIC_BAG), (Item.MED_KIT,)))
SQUAD = Squad("Nøtte 九", (replace(_RONIN, name="Zoë", scheme=2), _RAZOR, _PILOT, _SAWBONES))
SETTINGS = Settings(
    Speed.DOUBLE,
    OverwatchStyle.FIRE,
    HouseRules(hsec_free_move=False, waves_attack=True, ones_fail=True),
    effects_volume=50,
    fullscreen=True,
    ui_scale=110,
    shake=False,
    rewinds=True,
    keys=(("shoot", "x"),),
)


def _played(
    begin: Callable[[int], Session], bot: Callable[[int], Bot], until: Callable[[Match], object] = lambda m: m.over
) -> Session:
    """The first game that comes to such a moment, stopped there."""
    for seed in range(TRIES):
        session, choose = begin(seed), bot(seed)
        while not (session.match.over or (session.waiting and until(session.match))):
            session.submit(choose(session.match)) if session.waiting else session.step()
        if until(session.match):
            return session
    raise LookupError(f"none of {TRIES} games came to the moment that was wanted")


def _mission(name: str) -> Callable[[int], Session]:
    def begin(seed: int) -> Session:
        world = set_up(open_mission(name), SQUAD)
        label = Label("skirmish", world.get(MISSION, Mission).title, name)
        session = Session(label, new_match(world, seed), {Side.HSEC.name: computer.choose})
        session.seating, session.rewinds_left = Seating((Player(False, (0, 1)), Player(True, (2, 3)))), REWINDS
        session.mark(1)
        return session

    return begin


def _keen_on(wanted: Callable[[Command], bool]) -> Callable[[int], Bot]:
    """The expert, but it gives such an order whenever it can."""

    def choose(match: Match) -> Command:
        offered = match.prompt.proposals(match.world) if isinstance(match.prompt, do.AgentPhase) else ()
        legal = (command for command in offered if wanted(command) and not match.check(command))
        return next(legal, None) or BOTS["expert"](0)(match)

    return lambda seed: choose


def _overwatch() -> Save:
    bot = _keen_on(lambda order: isinstance(order, do.StartCap) and (order.cap, order.die) == (Cap.OVERWATCH, 10))
    return _played(
        _mission("all-in-your-head"), bot, lambda m: isinstance(m.prompt, do.GrantedAction) and m.prompt.enemy
    ).save()


def _drone_control() -> Save:
    bot = _keen_on(lambda order: isinstance(order, do.Pilot | do.OrderDrone))
    return _played(_mission("data-theft"), bot, lambda m: isinstance(m.prompt, do.DroneControl)).save()


def _dive(seed: int) -> Session:
    return dive.new_session(CLASSIC_RUN, seed)


def _book(seed: int) -> Session:
    return solo.new_session(solo.load(solo.books()[solo.FIRST_BOOK]), Sheet(), seed)


def _mid_fight(match: Match) -> bool:
    return match.world.has(HERO, Engagement) and isinstance(match.prompt, SecondChance)


def _terms() -> Terms:
    return war.usual_terms(war.open_battlefield(next(each.path for each in war.listings() if each.path)))


def _battle() -> Save:
    return _played(
        lambda seed: war.new_session(_terms(), seed, war.FIRST),
        war.BOTS["naive"],
        lambda m: m.dice.rolled > 12 and isinstance(m.prompt, Commanding),
    ).save()


def _campaign(seed: int, until: Callable[[Match], object]) -> Session:
    return _played(
        lambda more: campaign_sessions.new_session(SQUAD, seed + more),
        lambda seed: campaign_bots.crew_bot("naive", seed),
        until,
    )


def _dive_in_mission_in_campaign() -> Save:
    def begin(seed: int) -> Session:
        mission = campaign_sessions.mission_session(
            _campaign(seed, lambda m: isinstance(m.prompt, Away) and _has_job(m))
        )
        mission.computer[Side.HSEC.name] = computer.choose
        return mission

    bot = _keen_on(lambda order: isinstance(order, do.DeepDive))
    save = _played(begin, bot, lambda m: isinstance(m.prompt, Turning)).save()
    # The job's map was written to a scratch folder.
    return replace(save, label=replace(save.label, source=save.label.source.removeprefix(f"{user_root()}/")))


def _has_job(match: Match) -> bool:
    """Whether the crew has one job behind it."""
    return bool(progress(match.world).played)


SPECIMENS: dict[str, Callable[[], Record]] = {
    "saves/overwatch": _overwatch,
    "saves/drone-control": _drone_control,
    "saves/dive": lambda: _played(_dive, dive.BOTS["expert"], lambda m: isinstance(m.prompt, Turning)).save(),
    "saves/book-fight": lambda: _played(_book, solo.BOTS["naive"], _mid_fight).save(),
    "saves/battle": _battle,
    "saves/downtime": lambda: _campaign(1, lambda m: _has_job(m) and m.dice.rolled > 8).save(),
    "saves/dive-in-mission-in-campaign": _dive_in_mission_in_campaign,
    "replays/data-theft": lambda: _played(_mission("data-theft"), BOTS["naive"]).save(),
    "kept/settings": lambda: SETTINGS,
    "kept/squads": lambda: SavedSquads((DEFAULT_SQUAD, SQUAD), 1),
    "kept/armoury": lambda: war.SavedLists((_terms().force(1), _terms().force(2)), taught=True),
    "kept/logbook": lambda: dive.DiveRecords(
        _played(_dive, dive.BOTS["expert"]).match.world.get(RUN, Run).score, True
    ),
    "kept/shelf": lambda: SoloRecords().after(_played(_book, solo.BOTS["expert"]).match.world),
}
"""By path in the format's folder."""
