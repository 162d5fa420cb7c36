"""The briefing sheet: the story, the set-up diagram and its key, the objectives, the waves and the triggers."""

from collections.abc import Iterator

from reportlab.platypus import CondPageBreak, Flowable

from game import TITLE
from game.content.rulebook import entry_called, summary
from game.rules.challenge import Challenge
from game.rules.skirmish import components as c
from game.rules.skirmish.challenge import challenge_of
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.roster import name
from game.rules.skirmish.triggers.conditions import Trigger
from game.translation import tr, tr_plural
from game.ui.printing import words
from game.ui.printing.paper import BLUE, GREY, INCH, RED, Printout, paragraph, table
from game.ui.printing.plan import TERRAIN, Plan
from game.ui.printing.scenario import Scenario, inches

DIAGRAM_SIDE = 5.1 * INCH
RULER_ROOM = 18
LEGEND_WIDTH = 1.7 * INCH


class Diagram(Flowable):
    def __init__(self, out: Printout, scenario: Scenario) -> None:
        super().__init__()
        self._out, self._scenario, size = out, scenario, scenario.table.size
        self._scale = min((out.room - RULER_ROOM - LEGEND_WIDTH) / size.x, DIAGRAM_SIDE / size.y)
        self.width, self.height = out.room, max(size.y * self._scale + RULER_ROOM, 2.4 * INCH)

    def draw(self) -> None:
        out, top = self._out, self.height - RULER_ROOM + 4
        Plan(out, self._scenario, RULER_ROOM, top, self._scale).diagram()
        x, y = RULER_ROOM + self._scenario.table.size.x * self._scale + 14, top - 10
        room = out.room - x - 22
        for terrain, style in TERRAIN.items():
            out.pen(style.line, 0.5, style.fill, [each / 2 for each in style.dash])
            out.canvas.rect(x, y, 16, 10, fill=1)
            out.text(str(terrain), x + 22, y + 2, fit=room)
            y -= 17
        out.pen(RED, 1)
        out.canvas.rect(x + 3, y, 10, 10)
        out.text("1", x + 8, y + 2.2, 8, "head", RED, align=0.5)
        out.text(tr("Access point"), x + 22, y + 2, fit=room)
        for is_hidden, label in ((False, tr("See the key")), (True, tr("Not in play at the start"))):
            y -= 17
            out.pen(GREY, 0.7, GREY)
            out.canvas.circle(x + 8, y + 5, 5.2, fill=not is_hidden)
            out.text(label, x + 22, y + 2, fit=room)


def _heading(title: str) -> Iterator[Flowable]:
    yield CondPageBreak(INCH)
    yield paragraph(title.upper(), 11, "head", BLUE, above=10)


def _rule(title: str, *, is_headed: bool = False) -> Iterator[Flowable]:
    """The whole text of an entry of the rulebook."""
    entry = entry_called(title)
    assert entry is not None
    lines = (line for passage in entry.passages if not passage.rows for line in passage.text.splitlines())
    for k, line in enumerate(lines):
        yield paragraph(line, 9.5, lead=words.with_stop(entry.title) if is_headed and not k else "")


def _special_rules(scenario: Scenario) -> Iterator[Flowable]:
    troopers = filter(None, (scenario.world.find(model, c.Trooper) for model in scenario.enemies))
    titles = [trait.value for trait in scenario.traits] + ["Bosses"] * any(trooper.boss for trooper in troopers)
    if titles:
        yield from _heading(tr("Special rules"))
    for title in titles:
        yield from _rule(title, is_headed=True)


def _objectives(scenario: Scenario) -> Iterator[Flowable]:
    yield from _heading(tr("Objectives"))
    for entity, step in scenario.world.all(c.Objective):
        held = [tr("It counts only once a trigger has brought it.")] * scenario.world.has(entity, c.Reserve)
        lead = words.with_stop(step.text.rstrip(".。"))
        yield paragraph(" ".join((*words.terms_of(scenario, step), *held)), lead=lead)


def _key(out: Printout, scenario: Scenario) -> Iterator[Flowable]:
    world = scenario.world

    def row(label: str, called: str, at: tuple[int, int], notes: str) -> tuple[str, ...]:
        return label, called, inches(at[0]), inches(at[1]), notes

    rows = [
        row(scenario.labels[entity], name(world, entity), at, " ".join(words.notes_on(scenario, entity)))
        for entity, at in scenario.places.items()
    ]
    points = sorted((access for _, access in world.all(c.AccessPoint)), key=lambda access: access.number)
    rows += [row(str(access.number), tr("Access point"), access.at, "") for access in points]
    rows += [
        (
            "",
            name(world, entity),
            "",
            "",
            " ".join((tr("The squad starts with it."), *words.notes_on(scenario, entity))),
        )
        for entity, package in world.all(c.Package)
        if package.carrier
    ]
    yield from _heading(tr("Key to the diagram"))
    yield table(("", tr("What"), tr("From left"), tr("From top"), ""), rows, (24, 130, 44, 44, out.room - 242))


def _waves(out: Printout, scenario: Scenario) -> Iterator[Flowable]:
    quiet = scenario.world.find(c.MISSION, c.QuietStart)
    is_quiet = quiet is not None and not quiet.over
    if quiet and is_quiet:
        yield from _heading(tr("A quiet start"))
        yield paragraph(tr("The alarm goes off on turn {turn}, if not sooner.", turn=quiet.alarm_turn), face="bold")
        yield from _rule("A quiet start")
    yield from _heading(tr("Waves"))
    if not any(scenario.waves):
        yield paragraph(tr("No wave comes."))
        return
    yield paragraph(summary("Waves"))
    if waves_attack := scenario.world.get(c.MISSION, HouseRules).waves_attack:
        yield paragraph(summary("Waves attack on arrival"), lead=tr("House rule."))
    if is_quiet:
        yield paragraph(tr("Count the turn of the alarm as the first."))
    last = max(turn for turn, group in enumerate(scenario.waves, 1) if group)
    rows = (
        (str(turn), words.group_words(scenario, group) if group else tr("None"))
        for turn, group in enumerate(scenario.waves[:last], 1)
    )
    yield table((tr("Turn"), tr("Each of the two groups")), rows, (40, out.room - 40))
    if not waves_attack:
        yield paragraph(tr("No wave comes on turn {turn}, the last.", turn=scenario.mission.turns), 9, above=3)


def _triggers(out: Printout, scenario: Scenario) -> Iterator[Flowable]:
    rows = [
        (
            words.condition_of(scenario, entity, trigger),
            " ".join(words.effect_words(scenario, effect) for effect in trigger.effects),
        )
        for entity, trigger in scenario.world.all(Trigger)
        if trigger.effects
    ]
    if rows:
        yield from _heading(tr("Triggers"))
        yield paragraph(tr("Each fires once. They are the mission's surprises, for whoever runs H-SEC to read."))
        yield table((tr("When"), tr("Then")), rows, (170, out.room - 170))


def _challenge(scenario: Scenario) -> Iterator[Flowable]:
    if (level := challenge_of(scenario.world)) is not Challenge.NORMAL:
        yield from _heading(tr("Challenge"))
        yield paragraph(summary(level.value), lead=words.with_stop(level))
        yield paragraph(tr("The list of waves allows for this, and the stat cards do not."))


def print_briefing(out: Printout, scenario: Scenario) -> None:
    mission, size = scenario.mission, scenario.table.size
    facts = (
        TITLE,
        str(mission.difficulty or ""),
        tr_plural("{count} turn", "{count} turns", mission.turns),
        f"{inches(size.x)} × {inches(size.y)}",
    )
    story = (
        paragraph(mission.title[:200], 24, "head"),
        paragraph(" · ".join(filter(None, facts)), 10, "bold", GREY),
        *(paragraph(line, 10.5, above=3) for line in mission.briefing.splitlines() if line.strip()),
        *_objectives(scenario),
        *_challenge(scenario),
        CondPageBreak((diagram := Diagram(out, scenario)).height + 0.5 * INCH),
        *_heading(tr("Set-up")),
        diagram,
        *_key(out, scenario),
        *_waves(out, scenario),
        *_triggers(out, scenario),
        *_special_rules(scenario),
    )
    out.flow(tr("Briefing"), story)
