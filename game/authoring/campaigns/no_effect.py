"""Finds what in a campaign has no effect. Each warning begins with its place in the file."""

from collections.abc import Iterator, Mapping

from game.rules.campaign.story import Chapter, Condition, Dilemma, Effects, Ending, Story
from game.translation import tr

OPPOSITES = ({"won", "lost"}, {"relaxed", "normal"}, {"relaxed", "brutal"}, {"normal", "brutal"})


def warnings(story: Story, turns: Mapping[str, int]) -> Iterator[str]:
    """`turns` has the length of each mission that is known."""
    for number, chapter in enumerate(story.chapters, 1):
        is_last = number == len(story.chapters)
        yield from (f"chapter {number}{each}" for each in _of_chapter(chapter, is_last, turns))
    for number, dilemma in enumerate(story.dilemmas, 1):
        yield from (f"dilemma {number}: {each}" for each in _of_dilemma(dilemma, len(story.chapters) - 1))
    for number, ending in enumerate(story.endings, 1):
        yield from (f"ending {number}: {each}" for each in _of_ending(ending, story.endings[: number - 1], story))
    for place, condition in _conditions(story):
        needs = set(condition.needs)
        if needs & set(condition.unless) or any(needs >= pair for pair in OPPOSITES):
            yield f"{place}: " + tr("needs and unless can never hold together, so it has no effect")
    yield from _unused(story)
    for key, is_given in (("war", story.war), ("side_jobs", story.side_jobs)):
        if is_given and len(story.chapters) == 1:
            yield tr("{key} has no effect, since one chapter leaves no time between jobs", key=key)


def _of_chapter(chapter: Chapter, is_last: bool, turns: Mapping[str, int]) -> Iterator[str]:
    for number, pitch in enumerate(chapter.pitches, 1):
        for key, is_given in (("paydata", pitch.paydata), ("loot", pitch.loot)):
            if is_given and is_last:
                yield f", offer {number}: " + tr("{key} has no effect, since no job follows the last", key=key)
        for count, line in enumerate(pitch.radio, 1):
            if line.turn > turns.get(pitch.mission, line.turn):
                words = tr(
                    "turn is {turn}, and the mission has {turns}", turn=line.turn, turns=turns[pitch.mission]
                )
                yield f", offer {number}, radio {count}: {words}"
    for number, twist in enumerate(chapter.twists, 1):
        if not (twist.matters or twist.text):
            yield f", twist {number}: " + tr("it has no text and changes nothing, so it has no effect")


def _of_dilemma(dilemma: Dilemma, downtimes: int) -> Iterator[str]:
    has_later = any(choice.later for choice in dilemma.choices)
    if dilemma.first > min(dilemma.last or downtimes, downtimes):
        yield tr("it is never drawn, since no downtime follows a job from first to last")
    elif has_later and dilemma.first == downtimes:
        yield tr("it is never drawn, since its later needs one more downtime after it")


def _of_ending(ending: Ending, earlier: tuple[Ending, ...], story: Story) -> Iterator[str]:
    if ending.wins > len(story.chapters) - (not ending.won):
        yield tr("wins is {wins}, which is more than the crew can have, so it is never told", wins=ending.wins)
    for number, other in enumerate(earlier, 1):
        asks_less = set(other.condition.needs) <= set(ending.condition.needs) and set(
            other.condition.unless
        ) <= set(ending.condition.unless)
        if other.won == ending.won and other.wins <= max(ending.wins, ending.won) and asks_less:
            yield tr("it is never told, since ending {number} fits first; move it above that", number=number)
            return


def _conditions(story: Story) -> Iterator[tuple[str, Condition]]:
    for number, chapter in enumerate(story.chapters, 1):
        yield from ((f"chapter {number}, offer {k}", each.condition) for k, each in enumerate(chapter.pitches, 1))
        yield from ((f"chapter {number}, twist {k}", each.condition) for k, each in enumerate(chapter.twists, 1))
    yield from ((f"dilemma {k}", each.condition) for k, each in enumerate(story.dilemmas, 1))
    yield from ((f"ending {k}", each.condition) for k, each in enumerate(story.endings, 1))
    yield from ((f"afterword {k}", each.condition) for k, each in enumerate(story.afterwords, 1))


def _effects(story: Story) -> Iterator[tuple[str, Effects]]:
    for number, dilemma in enumerate(story.dilemmas, 1):
        for count, choice in enumerate(dilemma.choices, 1):
            yield (place := f"dilemma {number}, choice {count}"), choice.effects
            yield from [(f"{place}, later", choice.later.effects)] if choice.later else ()


def _unused(story: Story) -> Iterator[str]:
    pitches = {
        f"chapter {number}, offer {count}": pitch
        for number, chapter in enumerate(story.chapters, 1)
        for count, pitch in enumerate(chapter.pitches, 1)
    }
    effects = dict(_effects(story))
    patrons = {each.patron for each in pitches.values()} | {each.patron for each in story.dilemmas}
    for number, patron in enumerate(story.patrons, 1):
        if patron.key not in patrons:
            yield f"patron {number}: " + tr("no offer or dilemma names {name}", name=patron.name)
    rivals = {each.rival for each in pitches.values()} | {each.rival for each in effects.values()}
    for number, rival in enumerate(story.rivals, 1):
        if rival.key not in rivals:
            yield f"rival {number}: " + tr("no offer or choice brings {name}", name=rival.foe.name)
    asked = {name for _, condition in _conditions(story) for name in (*condition.needs, *condition.unless)}
    flags = {place: each.sets for place, each in pitches.items()} | {k: each.sets for k, each in effects.items()}
    for place, names in flags.items():
        for name in (name for name in names if name not in asked):
            yield f"{place}: " + tr('sets "{name}", which no needs or unless names', name=name)
