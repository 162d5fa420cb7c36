"""How a dive begins: the answer to another mode's request, and the choices made before it (D28, D29)."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Command, Frames, Match, Refusal
from game.engine.world import World
from game.rules.contracts.dive import DiveRequest, DiveTerms, Skill
from game.rules.dive.constants import LINK_CYCLES, MOST_CYCLES, deck
from game.rules.dive.ending import Aftermath
from game.rules.dive.events import JackedIn
from game.rules.dive.files import PlacePaydata
from game.rules.dive.moving import Reckon
from game.rules.dive.programs import loading
from game.rules.dive.state import Dive, DivePrompt, HardenedRequest, change, dive_in
from game.rules.dive.terms import Why


def starting_cycles(terms: DiveTerms) -> int:
    return min(terms.cycles + LINK_CYCLES * terms.neural_link, MOST_CYCLES)


def answer(match: Match, request: DiveRequest) -> Frames:
    terms = request.terms
    dive = Dive(request, terms, *deck(terms.security, isinstance(request, HardenedRequest)), starting_cycles(terms))
    if isinstance(request, HardenedRequest):
        dive = replace(dive, sites=request.sites, programs=request.programs)
        match.emit(JackedIn(dive.max))
    match.world.spawn(dive)
    return [*([Preparing()] if request.offers_link or request.skill_choice else _opening(dive)), Aftermath()]


def _opening(dive: Dive) -> Frames:
    """What lies between jacking in and the first move."""
    request = dive.request
    loads = loading(dive, request.offers, request.picks) if isinstance(request, HardenedRequest) else ()
    return [*[PlacePaydata()] * dive.terms.holds_paydata, *loads, Reckon()]


@record("dive.jack_in")
class JackIn(Command):
    neural_link: bool = False
    skill: Skill | None = None


def prepared(dive: Dive, choice: JackIn) -> Dive:
    """The dive as it would start."""
    skills = (*dive.terms.skills, choice.skill) if choice.skill else dive.terms.skills
    terms = replace(dive.terms, neural_link=dive.terms.neural_link or choice.neural_link, skills=skills)
    return replace(dive, terms=terms, max=starting_cycles(terms))


@record("dive.preparing")
class Preparing(DivePrompt):
    def check(self, world: World, command: Command) -> Refusal | None:
        request = dive_in(world).request
        if not isinstance(command, JackIn):
            return Why.NOT_NOW()
        if command.neural_link and not request.offers_link:
            return Why.NO_LINK()
        if command.skill is None:
            return Why.PICK_A_SKILL() if request.skill_choice else None
        return None if command.skill in request.skill_choice else Why.NO_SUCH_SKILL()

    def answer(self, match: Match, command: Command) -> Frames:
        assert isinstance(command, JackIn)
        ready = prepared(dive_in(match.world), command)
        change(match.world, terms=ready.terms, max=ready.max)
        match.emit(JackedIn(ready.max))
        return _opening(ready)

    def proposals(self, world: World) -> Iterator[Command]:
        return (JackIn(link, skill) for link in (False, True) for skill in (None, *Skill))
