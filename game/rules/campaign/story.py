"""What a campaign's file says, as records that travel inside the match. docs/campaigns.md is the format's manual.

Text is kept as its author wrote it, and is translated when it is shown. Patrons and rivals are known by keys.
"""

from collections.abc import Set

from game.engine.codec import Record, record
from game.engine.world import Component
from game.rules.campaign.terms import Option, Reputation
from game.rules.contracts.twists import Foe, RadioLine
from game.rules.growth import Loot

AGENT = "{agent}"
"""Stands in a dilemma's text for the name of the agent whom it is about."""


@record("campaign.condition")
class Condition(Record):
    """The facts and flags that must all hold, and those of which none may."""

    needs: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()

    def holds(self, facts: Set[str]) -> bool:
        return facts >= set(self.needs) and facts.isdisjoint(self.unless)


@record("campaign.twist")
class Twist(Record):
    """A change to a job's table, and the `text` that says why. With a `tip` the crew sees the first wave coming."""

    text: str = ""
    guards: tuple[Foe, ...] = ()
    delay: int = 0
    tip: bool = False
    reinforcements: int = 0
    drill: int = 0
    condition: Condition = Condition()

    @property
    def matters(self) -> bool:
        return bool(self.guards or self.delay or self.tip or self.reinforcements or self.drill)


@record("campaign.effects")
class Effects(Record):
    """What a choice does. The fields down to `wound` are for its agent, or for each if it is for `everyone`."""

    everyone: bool = True
    credit: int = 0
    noise: int = 0
    experience: int = 0
    hot: bool | None = None
    sota: bool | None = None
    wound: bool = False
    paydata: int = 0
    loot: tuple[Loot, ...] = ()
    takes_loot: bool = False
    patron: str = ""
    """Whose `reputation` it is."""
    reputation: Reputation | None = None
    twist: Twist = Twist()
    """For the next job."""
    rival: str = ""
    settles: str = ""
    sets: tuple[str, ...] = ()


@record("campaign.later")
class Later(Record):
    """What comes of a choice `after` so many more jobs."""

    after: int
    text: str
    effects: Effects


@record("campaign.choice")
class Choice(Record):
    label: str
    result: str = ""
    effects: Effects = Effects()
    later: Later | None = None


@record("campaign.dilemma")
class Dilemma(Record):
    """A decision in the safehouse, after a job from the `first` to the `last`. `who` is a fact about its agent."""

    title: str
    text: str
    choices: tuple[Choice, ...]
    patron: str = ""
    who: str = ""
    condition: Condition = Condition()
    first: int = 1
    last: int | None = None


@record("campaign.pitch")
class Pitch(Record):
    """A job that a chapter may offer. `won` and `lost` are told before the chapter's own."""

    mission: str
    patron: str = ""
    words: str = ""
    won: str = ""
    lost: str = ""
    paydata: int = 0
    loot: tuple[Loot, ...] = ()
    rival: str = ""
    radio: tuple[RadioLine, ...] = ()
    sets: tuple[str, ...] = ()
    condition: Condition = Condition()


@record("campaign.chapter")
class Chapter(Record):
    """One job of a campaign. Its board shows `shown` of its pitches."""

    pitches: tuple[Pitch, ...]
    title: str = ""
    opening: str = ""
    won: str = ""
    lost: str = ""
    shown: int = 3
    twists: tuple[Twist, ...] = ()


@record("campaign.patron")
class Patron(Record):
    """Someone who hires the crew. `portrait` is a shipped one's name, or the path of a picture."""

    key: str
    name: str
    role: str = ""
    portrait: str = ""
    entrance: str = ""
    careful: str = ""
    reliable: str = ""
    wary: str = ""
    farewell: str = ""

    def heard(self, reputation: Option | None) -> str:
        """What the patron says of a crew with that name."""
        return self.wary if reputation is None else self.careful if reputation is Option.CAREFUL else self.reliable


@record("campaign.rival")
class Rival(Record):
    """An enemy who comes back until beaten. It says one of its `taunts` at each meeting, and drops its `loot`."""

    key: str
    foe: Foe
    taunts: tuple[str, ...] = ()
    escaped: str = ""
    beaten: str = ""
    loot: tuple[Loot, ...] = ()


@record("campaign.ending")
class Ending(Record):
    """It fits a campaign whose last job went that way, with at least so many `wins` in all."""

    title: str
    text: str
    won: bool
    wins: int = 0
    condition: Condition = Condition()


@record("campaign.afterword")
class Afterword(Record):
    """A line after the ending, on what came of something that the crew did."""

    text: str
    condition: Condition = Condition()


@record("campaign.war_story")
class WarStory(Record):
    call: str = ""
    won: str = ""
    drawn: str = ""
    lost: str = ""
    aside: str = ""


@record("campaign.story")
class Story(Component):
    title: str
    chapters: tuple[Chapter, ...]
    about: str = ""
    patrons: tuple[Patron, ...] = ()
    rivals: tuple[Rival, ...] = ()
    dilemmas: tuple[Dilemma, ...] = ()
    endings: tuple[Ending, ...] = ()
    afterwords: tuple[Afterword, ...] = ()
    war: WarStory | None = None
    side_jobs: bool = False

    def patron(self, key: str) -> Patron:
        """The patron with that key. A job with none has one with no name."""
        return next((each for each in self.patrons if each.key == key), Patron(key, ""))

    def rival(self, key: str) -> Rival:
        return next(each for each in self.rivals if each.key == key)
