"""The terminal's question: roll, or dive (D36)."""

from collections.abc import Callable
from functools import partial

from game.modes.skirmish.commands import Action, DeepDive
from game.modes.skirmish.components import Agent
from game.modes.skirmish.diving.action import dive_for
from game.modes.skirmish.forecast import dive_terms
from game.modes.skirmish.roster import name
from game.ui.app import App
from game.ui.skirmish.helm import Helm
from game.ui.skirmish.looks import percent
from game.ui.widgets.dialog import Option, Picker


def dive_in_place_of(helm: Helm, action: Action) -> DeepDive | None:
    dive = dive_for(action) if helm.world.has(action.actor, Agent) else None
    return dive if dive and helm.refusal(dive) is None else None


def roll_or_dive(app: App, helm: Helm, roll: Action, dive: DeepDive, take: Callable[[Action], object]) -> Picker:
    rolled, dived, cycles = helm.forecast(roll), helm.forecast(dive), dive_terms(helm.match, dive).cycles
    assert rolled and dived
    spent = f"The D{dive.die} and the Gibson are" if dive.gibson else f"The D{dive.die} is"
    words = (
        f"{spent} spent for {cycles} cycles, and you lay tiles to the core. Played well, it wins about "
        f"{percent(dived.success)} of the time. Spare cycles buy commands, but ICE can destroy your NETCAT."
    )
    quick = f"Settle it now on the D{roll.die}, with a chance of {percent(rolled.success)}."
    options = [
        Option("Roll", partial(take, roll), quick, "chip"),
        Option("Dive", partial(take, dive), words, "eye"),
    ]
    return Picker(app, f"Hack {name(helm.world, dive.target)}", options)
