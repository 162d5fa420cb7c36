"""Searches a book by giving real commands to the real rules, with dice loaded whichever way is wanted."""

from collections import deque

from game.engine.machine import Match, Roll
from game.rules.contracts.dive import DiveRequest, DiveResult
from game.rules.solo.book import Choices, Subject, reached
from game.rules.solo.combat.actions import Escape, Interrogate, Shoot, Shot, Strike
from game.rules.solo.combat.attacks import standing
from game.rules.solo.combat.enemies import Intent, fight_of, intent
from game.rules.solo.combat.fight import Arming, Round
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.page_turns import GoOn, TurnTo
from game.rules.solo.rolls import Keep, SecondChance
from game.rules.solo.sections import Choose, Choosing
from game.rules.solo.start import Install, new_match
from game.rules.solo.state import HERO, Page, Result, Run, sheet_of
from game.rules.solo.terms import Part, slug


def _round(match, exit):
    """The command that leads toward that exit of the fight, and whether it should hit."""
    enemy = standing(match.world)[0]
    wanted = {"escape": Escape(), "interrogate": Interrogate()}.get(exit)
    command = next(c for c in (wanted, Strike(enemy), Shoot((Shot(enemy, Part.BODY),))) if c and not match.check(c))
    return command, not (exit == "flees" and intent(match.world, enemy) is Intent.FLEE)


def _leave(match, command, exit):
    """Play on into the next section. Enemies roll 1s, and the hero 6s unless `exit` needs less."""
    match.submit(command)
    lucky = exit != "lose"
    while not match.over:
        top = match.stack[-1]
        if isinstance(top, TurnTo):
            match.advance()
            return
        if isinstance(top, DiveRequest):
            match.stack += match.stack.pop().caller.returned(match, DiveResult(lucky, 0, False, 0))
        elif isinstance(top, Roll):
            match.advance((6 if lucky and top.thrower() == HERO else 1,) * len(top.dice()))
        elif isinstance(top, Round):
            command, lucky = _round(match, exit)
            match.submit(command)
        elif match.prompt:
            match.submit(Keep() if isinstance(top, SecondChance) else GoOn())
        else:
            match.advance()


def _moves(match):
    legal = match.prompt.candidates(match.world) if match.prompt else []
    if isinstance(match.prompt, Choosing):
        return [(each, "") for each in legal if isinstance(each, Choose)]
    if isinstance(match.prompt, Arming):
        return [
            (legal[0], exit)
            for exit in ("win", "escape", "interrogate", "flees")
            if getattr(fight_of(match.world), exit)
        ]
    return [(command, exit) for command in legal[:1] for exit in ("win", "lose")]


def _ended(match):
    return match.over or match.prompt.tag == "solo.rising"


def _still_asked(book):
    """For each section, the flags and items that anything from there on asks about."""
    links = {section.number: section.way.targets() for section in book.sections}
    asked = {}
    for section in book.sections:
        guarded = (*section.lines, *(section.way.choices if isinstance(section.way, Choices) else ()))
        conditions = (each for line in guarded for each in line.conditions)
        asked[section.number] = {slug(c.name) for c in conditions if c.subject in (Subject.FLAG, Subject.ITEM)}
    return {number: set().union(*(asked[each] for each in reached([number], links))) for number in links}


def search(book, abilities=(), heeding=None):
    """The sections, the choices as (section, index) and the winning endings that a new agent can reach.

    Heroes who differ only in health, credits or skill are taken as one, as are those who differ in a flag or
    item that is not among `heeding`, if that is given. So it may miss a route, but never invents one.
    """
    match = new_match(book, Sheet(), 0)
    for ability in abilities:
        match.submit(Install(ability))
    _leave(match, GoOn(), "")
    asked, seen, waiting, taken, wins = _still_asked(book), set(), deque([match]), set(), set()
    while waiting:
        match = waiting.popleft()
        world, number = match.world, match.world.get(HERO, Page).number
        known = {*world.get(HERO, Run).flags, *(thing.slug for thing in sheet_of(world).things)} & asked[number]
        if (key := (number, frozenset(known if heeding is None else known & heeding), match.over)) in seen:
            continue
        seen.add(key)
        if _ended(match):
            wins |= {number} if not world.has(HERO, Result) else set()
            continue
        for command, exit in _moves(match):
            taken |= {(number, command.index)} if isinstance(command, Choose) else set()
            _leave(after := Match.restore(match.snapshot()), command, exit)
            waiting.append(after)
    return {number for number, _, _ in seen}, taken, wins
