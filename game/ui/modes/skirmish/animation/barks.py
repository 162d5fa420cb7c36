"""What the agents say: a few lines for each protocol, in a bubble that holds nothing up."""

import random
from enum import Enum, auto

from pygame import FRect
from pygame import Vector2 as V

from game.engine.world import World
from game.rules.skirmish.components import Agent
from game.rules.skirmish.roster import agents, in_squad, turn
from game.rules.skirmish.terms import Protocol
from game.translation import tr
from game.ui.kit.effects import Place
from game.ui.kit.stage_components import Effect
from game.ui.modes.skirmish.drawing.looks import colour_of
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.render.canvas import Canvas
from game.ui.render.layout import nearest_in
from game.ui.render.theme import INK, TEXT

SECONDS = 2.4


class Occasion(Enum):
    KILL = auto()
    WOUND = auto()
    FRIEND_DOWN = auto()
    OBJECTIVE = auto()
    LAST_WORDS = auto()


SHARE_SPOKEN = {Occasion.KILL: 0.5, Occasion.WOUND: 0.6}
"""The common ones often pass in silence."""
LINES: dict[Protocol, dict[Occasion, tuple[str, ...]]] = {
    Protocol.RONIN: {
        Occasion.KILL: (tr("One less."), tr("Next."), tr("You should have stayed home.")),
        Occasion.WOUND: (tr("Noted."), tr("That one was aimed."), tr("It went through. Keep moving.")),
        Occasion.FRIEND_DOWN: (tr("I saw who did that."), tr("Close ranks.")),
        Occasion.OBJECTIVE: (tr("That is what we came for."), tr("Done. Eyes up.")),
        Occasion.LAST_WORDS: (tr("Finish the contract."), tr("I had one round left.")),
    },
    Protocol.RAZOR: {
        Occasion.KILL: (tr("Too slow!"), tr("Was that it?"), tr("Who else wants a dance?")),
        Occasion.WOUND: (tr("I liked this jacket!"), tr("Now it's personal."), tr("Lucky. Try that again.")),
        Occasion.FRIEND_DOWN: (tr("Get up. Get up!"), tr("Oh, you will all pay for that.")),
        Occasion.OBJECTIVE: (tr("Easy money."), tr("Can we break something now?")),
        Occasion.LAST_WORDS: (tr("Tell them it took ten."), tr("Huh. Not fast enough.")),
    },
    Protocol.SPLICER: {
        Occasion.KILL: (tr("Wait, I hit?"), tr("Session closed."), tr("Access revoked.")),
        Occasion.WOUND: (tr("I am not the one with the gun!"), tr("Ow. Hardware fault."), tr("Cover, please!")),
        Occasion.FRIEND_DOWN: (tr("I've lost their signal."), tr("No, no, no. Answer me.")),
        Occasion.OBJECTIVE: (tr("And they paid for that security."), tr("Green across the board.")),
        Occasion.LAST_WORDS: (tr("Somebody wipe my drives."), tr("I never made a backup.")),
    },
    Protocol.SAWBONES: {
        Occasion.KILL: (tr("I could fix that. I won't."), tr("No charge."), tr("Lie still. It helps.")),
        Occasion.WOUND: (tr("Missed the artery."), tr("Who shoots the doctor?"), tr("Four stitches. Later.")),
        Occasion.FRIEND_DOWN: (tr("I can't mend that here."), tr("Stay with me, damn you.")),
        Occasion.OBJECTIVE: (tr("A clean operation."), tr("Good. Now nobody bleed.")),
        Occasion.LAST_WORDS: (tr("I know what this one means."), tr("The bag is yours. Use it.")),
    },
}


def _chance(world: World, *about: object) -> random.Random:
    """A replay hears the same lines, and no die of the game's is used."""
    return random.Random(str((turn(world), *about)))


def line(world: World, agent: int, occasion: Occasion, about: object = None) -> str:
    return _chance(world, agent, about).choice(LINES[world.get(agent, Agent).protocol][occasion])


def bystander(world: World, besides: int) -> int | None:
    others = [agent for agent in agents(world) if agent != besides]
    return _chance(world, besides).choice(others) if others else None


def bark(stage: TableStage, speaker: int | None, occasion: Occasion, about: object = None) -> list[Effect]:
    """The speaker's line, if it is one of the squad and has something to say. Only one is heard at a time."""
    world = stage.world
    if not (speaker and in_squad(world, speaker) and stage.where(speaker)):
        return []
    if _chance(world, occasion.name, speaker, about).random() >= SHARE_SPOKEN.get(occasion, 1):
        return []
    words, colour = line(world, speaker, occasion, about), colour_of(world, speaker)

    def draw(g: Canvas, share: float) -> None:
        if (at := stage.where(speaker)) and stage.camera.view.collidepoint(head := stage.head(at)):
            box = place.of(effect, FRect(head + V(14, -46), (round(g.width(words, 19, "bold")) + 24, 34)))
            with g.faded(min(share * 12, (1 - share) * 6)):
                g.line([head, nearest_in(box, head)], colour, 3)
                g.panel(box, TEXT, colour, 9, 2.5)
                g.text(words, box.center, 19, INK, "bold", "center")

    place, effect = Place(stage), Effect(SECONDS, draw, slot="bark", is_timed_by_clock=True)
    return [effect]
