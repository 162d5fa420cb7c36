"""Turns a campaign's file into a Story, and notes all that is wrong with it."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.authoring.campaigns.tables import Table
from game.authoring.unit_files import UnitError, UnitLibrary, folders_for, shipped_units
from game.authoring.value_readers import flag, nearest, one_line, one_of, paragraphs, whole
from game.rules.campaign import story as s
from game.rules.campaign.facts import AGENT_FACTS, known_facts
from game.rules.campaign.terms import Portrait, Reputation
from game.rules.contracts.twists import Foe, RadioLine
from game.rules.growth import Loot
from game.rules.skirmish.components import Unit
from game.text_files import TextFileError, read_toml
from game.tiled.files import Files
from game.tiled.images import check_picture
from game.tiled.limits import Fault
from game.tiled.model import canonical
from game.translation import tr

MAX_BYTES = 2**20
MAX_CHAPTERS = 24
MAX_OFFERS = 12
MAX_SHOWN = 3
MAX_CHOICES = 3
MAX_DILEMMAS = 200
MAX_ENTRIES = 50
"""Of patrons, rivals, endings, afterwords, and a chapter's twists."""
MAX_LISTED = 8
"""Of guards, loot, flags, taunts and radio lines in one place."""


class Reading(NamedTuple):
    """`story` is None if the file is not TOML, and cannot be played if there are `errors`."""

    story: s.Story | None
    errors: tuple[str, ...]


_name = one_line(1, 60)
_line = paragraphs(0, 300)
_passage = paragraphs(0, 2000)


def key_of(name: str) -> str:
    """How a save spells the id of a patron or a rival."""
    return canonical(name).upper()


def read(path: Path, find_mission: Callable[[str], str]) -> Reading:
    """Read a campaign. `find_mission` turns a name into a job's, or raises ValueError with what it must be."""
    try:
        values = read_toml(path, MAX_BYTES)
    except TextFileError as error:
        return Reading(None, (str(error),))
    top = Table(values, "", [])
    return Reading(_Reader(path, find_mission).story(top), tuple(top.errors))


class _Reader:
    def __init__(self, path: Path, find_mission: Callable[[str], str]) -> None:
        self._path, self._find_mission = path, find_mission
        self._units = UnitLibrary(*folders_for(path))
        self._patrons: list[s.Patron] = []
        self._rivals: list[s.Rival] = []
        self._conditions: list[tuple[Table, s.Condition]] = []
        self._flags: list[tuple[Table, str]] = []
        self._titles: set[str] = set()
        self._has_cast = False

    def story(self, top: Table) -> s.Story:
        title, about = top.need("title", _name, self._path.stem), top.get("about", _passage, "")
        side_jobs = top.get("side_jobs", flag, False)
        self._has_cast = bool(top.tables("patron", self._patron, MAX_ENTRIES))
        top.tables("rival", self._rival, MAX_ENTRIES)
        chapters = top.tables("chapter", self._chapter, MAX_CHAPTERS)
        dilemmas = top.tables("dilemma", self._dilemma, MAX_DILEMMAS)
        endings = top.tables("ending", self._ending, MAX_ENTRIES)
        afterwords = top.tables("afterword", self._afterword, MAX_ENTRIES)
        war = next(iter(top.tables("war", self._war, 1)), None)
        top.close()
        if not chapters:
            top.error(tr("it has no chapter; add [[chapter]], and under that [[chapter.offer]] with a mission"))
        cast = tuple(self._patrons), tuple(self._rivals)
        story = s.Story(title, chapters, about, *cast, dilemmas, endings, afterwords, war, side_jobs)
        self._check_facts(known_facts(story))
        return story

    def _check_facts(self, facts: list[str]) -> None:
        for table, name in self._flags:
            if name in facts:
                table.error(tr('sets names "{name}", which the game works out itself; choose another', name=name))
        known = {*facts, *(name for _, name in self._flags)}
        for table, condition in self._conditions:
            for key, names in (("needs", condition.needs), ("unless", condition.unless)):
                for name in (name for name in names if name not in known):
                    message = tr(
                        '{key} names "{name}", which is no fact, and nothing sets it{hint}',
                        key=key,
                        name=name[:80],
                        hint=nearest(name, known),
                    )
                    table.error(message)

    # Names of other things

    def _patron_key(self, text: str) -> str:
        """A file with no [[patron]] needs none: each name that it uses is a patron."""
        name = _name(text)
        for patron in self._patrons:
            if key_of(name) in (patron.key, key_of(patron.name)):
                return patron.key
        hint = nearest(name, (each for patron in self._patrons for each in (patron.key.lower(), patron.name)))
        if self._has_cast:
            raise ValueError(tr("the id or name of a [[patron]]{hint}", hint=hint))
        self._patrons.append(s.Patron(key_of(name), name))
        return key_of(name)

    def _rival_key(self, text: str) -> str:
        for rival in self._rivals:
            if key_of(text) in (rival.key, key_of(rival.foe.name)):
                return rival.key
        hint = nearest(text, (each for rival in self._rivals for each in (rival.key.lower(), rival.foe.name)))
        raise ValueError(tr("the id or name of a [[rival]]{hint}", hint=hint))

    def _unit(self, name: str) -> Unit:
        try:
            return self._units.unit(name)
        except UnitError as error:
            raise ValueError(tr("a unit ({error})", error=error)) from error

    def _foe(self, name: str) -> Foe:
        unit = self._unit(name)
        return Foe(unit.name, unit)

    def _portrait(self, name: str) -> str:
        shipped = [each.slug for each in Portrait]
        if not name or canonical(name) in shipped:
            return canonical(name)
        if not Path(name).suffix:
            raise ValueError(tr("a picture's file, or one of {names}", names=", ".join(shipped)))
        try:
            check_picture(picture := Files().locate(name, self._path, "picture"))
        except Fault as fault:
            cause = str(fault).removesuffix(tr(", or find it in Tiled"))
            raise ValueError(tr("a picture ({cause})", cause=cause)) from fault
        return str(picture)

    def _key(self, table: Table, name: str, taken: Iterable[str]) -> str:
        if (key := key_of(table.get("id", _name, name))) in taken:
            table.error(tr('another has the id "{id}" already; give this one its own id', id=key.lower()))
        return key

    def _condition(self, table: Table) -> s.Condition:
        condition = s.Condition(*(table.several(key, canonical, MAX_LISTED) for key in ("needs", "unless")))
        self._conditions.append((table, condition))
        return condition

    def _sets(self, table: Table) -> tuple[str, ...]:
        flags = table.several("sets", canonical, MAX_LISTED)
        self._flags += [(table, name) for name in flags]
        return flags

    # Tables

    def _patron(self, table: Table) -> None:
        name = table.need("name", _name, table.place)
        key = self._key(table, name, (each.key for each in self._patrons))
        role, portrait = table.get("role", paragraphs(0, 60), ""), table.get("portrait", self._portrait, "")
        lines = (table.get(each, _line, "") for each in ("entrance", "careful", "reliable", "wary", "farewell"))
        self._patrons.append(s.Patron(key, name, role, portrait, *lines))

    def _rival(self, table: Table) -> None:
        unit = table.need("unit", self._unit, shipped_units().unit("captain"))
        name = table.get("name", _name, unit.name)
        wounds = table.get("wounds", whole(unit.becomes_at + 1 if unit.becomes else 1, 99), unit.wounds)
        unit = replace(unit, name=name, wounds=wounds, trooper=replace(unit.trooper, boss=True))
        rival = s.Rival(
            self._key(table, name, (each.key for each in self._rivals)),
            Foe(name, unit),
            table.several("taunts", _line, MAX_LISTED, is_prose=True),
            table.get("escaped", _line, ""),
            table.get("beaten", _line, ""),
            table.several("loot", one_of(Loot), MAX_LISTED),
        )
        self._rivals.append(rival)

    def _chapter(self, table: Table) -> s.Chapter:
        title = table.get("title", paragraphs(0, 60), "")
        opening, won, lost = (table.get(key, _passage, "") for key in ("opening", "won", "lost"))
        shown = table.get("shown", whole(1, MAX_SHOWN), MAX_SHOWN)
        if not (pitches := table.tables("offer", self._pitch, MAX_OFFERS)):
            table.error(tr("it has no offer; add [[chapter.offer]] with a mission"))
        return s.Chapter(pitches, title, opening, won, lost, shown, table.tables("twist", self._twist, MAX_ENTRIES))

    def _pitch(self, table: Table) -> s.Pitch:
        mission, patron = table.need("mission", self._find_mission, ""), table.get("patron", self._patron_key, "")
        speaker = next((each.name for each in self._patrons if each.key == patron), "")
        return s.Pitch(
            mission,
            patron,
            table.get("pitch", paragraphs(0, 600), ""),
            table.get("won", _passage, ""),
            table.get("lost", _passage, ""),
            table.get("paydata", whole(0, 5), 0),
            table.several("loot", one_of(Loot), MAX_LISTED),
            table.get("rival", self._rival_key, ""),
            table.tables("radio", partial(self._radio_line, speaker), MAX_LISTED),
            self._sets(table),
            self._condition(table),
        )

    def _radio_line(self, patron: str, table: Table) -> RadioLine:
        turn, speaker = table.get("turn", whole(1, 99), 1), table.get("speaker", _name, patron)
        return RadioLine(turn, speaker, table.need("say", paragraphs(1, 300), ""))

    def _on_table(self, table: Table) -> s.Twist:
        guards = table.several("guards", self._foe, MAX_LISTED)
        delay, tip = table.get("delay", whole(0, 6), 0), table.get("tip", flag, False)
        reinforcements, drill = (table.get(key, whole(0, 3), 0) for key in ("reinforcements", "drill"))
        return s.Twist("", guards, delay, tip, reinforcements, drill)

    def _twist(self, table: Table) -> s.Twist:
        return replace(self._on_table(table), text=table.get("text", _line, ""), condition=self._condition(table))

    def _agent_text(
        self, table: Table, key: str, reader: Callable[[str], str], has_who: bool, *, needed: bool = False
    ) -> str:
        """Text that may name a dilemma's agent."""
        text = table.need(key, reader, table.place) if needed else table.get(key, reader, "")
        text = re.sub(r"\{\s*agent\s*\}", s.AGENT, text, flags=re.IGNORECASE)
        if s.AGENT in text and not has_who:
            table.error(tr("{key} names {agent}, but the dilemma has no who", key=key, agent=s.AGENT))
        return text

    def _dilemma(self, table: Table) -> s.Dilemma:
        if (title := table.need("title", _name, table.place)) in self._titles:
            table.error(tr('another dilemma has the title "{title}" already', title=title))
        self._titles.add(title)
        who, patron = table.get("who", _agent_fact, ""), table.get("patron", self._patron_key, "")
        # A `who` that is at fault has been reported, and must not seem to be missing too.
        has_who = table.has("who")
        text = self._agent_text(table, "text", paragraphs(1, 1000), has_who, needed=True)
        read_choice = partial(self._choice, has_who, patron)
        if len(choices := table.tables("choice", read_choice, MAX_CHOICES)) < 2:
            table.error(tr("it needs two or three choices; add [[dilemma.choice]] with a label"))
        first, last = table.get("first", whole(1, MAX_CHAPTERS), 1), table.get("last", whole(1, MAX_CHAPTERS), 0)
        return s.Dilemma(title, text, choices, patron, who, self._condition(table), first, last or None)

    def _choice(self, has_who: bool, patron: str, table: Table) -> s.Choice:
        label = self._agent_text(table, "label", _name, has_who, needed=True)
        result, effects = (
            self._agent_text(table, "result", paragraphs(0, 600), has_who),
            self._effects(table, has_who, patron),
        )
        later = table.tables("later", partial(self._later, has_who, patron), 1)
        return s.Choice(label, result, effects, next(iter(later), None))

    def _later(self, has_who: bool, patron: str, table: Table) -> s.Later:
        text = self._agent_text(table, "text", paragraphs(1, 600), has_who, needed=True)
        return s.Later(table.get("after", whole(1, MAX_CHAPTERS), 1), text, self._effects(table, has_who, patron))

    def _effects(self, table: Table, has_who: bool, patron: str) -> s.Effects:
        effects = s.Effects(
            table.get("everyone", flag, not has_who),
            table.get("credit", whole(-4, 4), 0),
            table.get("noise", whole(-6, 6), 0),
            table.get("experience", whole(0, 10), 0),
            table.get("hot", flag, None),
            table.get("sota", flag, None),
            table.get("wound", flag, False),
            table.get("paydata", whole(-5, 5), 0),
            table.several("loot", one_of(Loot), MAX_LISTED),
            table.get("takes_loot", flag, False),
            patron,
            table.get("reputation", one_of(Reputation), None),
            self._on_table(table),
            table.get("rival", self._rival_key, ""),
            table.get("settles", self._rival_key, ""),
            self._sets(table),
        )
        if effects.reputation and not patron:
            table.error(tr("reputation is with the dilemma's patron, and it has none"))
        if not (effects.everyone or has_who):
            table.error(tr("everyone is false, but the dilemma has no who"))
        return effects

    def _ending(self, table: Table) -> s.Ending:
        title, text = table.need("title", _name, table.place), table.get("text", _passage, "")
        if not table.has("won"):
            table.error(tr("it does not say how the last job went; add won = true, or won = false"))
        won, wins = table.get("won", flag, True), table.get("wins", whole(0, MAX_CHAPTERS), 0)
        return s.Ending(title, text, won, wins, self._condition(table))

    def _afterword(self, table: Table) -> s.Afterword:
        return s.Afterword(table.need("text", paragraphs(1, 600), ""), self._condition(table))

    def _war(self, table: Table) -> s.WarStory:
        return s.WarStory(*(table.get(key, _passage, "") for key in ("call", "won", "drawn", "lost", "aside")))


def _agent_fact(text: str) -> str:
    if canonical(text) not in AGENT_FACTS:
        raise ValueError(tr("one of ") + ", ".join(AGENT_FACTS))
    return canonical(text)
