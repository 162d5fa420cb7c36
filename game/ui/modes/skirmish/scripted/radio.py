"""The radio panel: lines that triggers say, and one line at the first meeting with each kind of unit."""

from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect, Surface
from pygame import Vector2 as V

from game.engine.caches import scene_cache
from game.engine.machine import Event
from game.engine.world import World
from game.rules.campaign.terms import Portrait
from game.rules.skirmish.components import Name, Trooper
from game.rules.skirmish.roster import name, on_table
from game.rules.skirmish.triggers.effects import Said
from game.translation import tr
from game.ui.app import App
from game.ui.modes.skirmish.drawing.figures import cutouts
from game.ui.modes.skirmish.drawing.looks import colour_of, miniature_of
from game.ui.modes.skirmish.scripted.words import speaker_of
from game.ui.render.gui import Gui
from game.ui.render.sprites import load as sprite
from game.ui.render.theme import CYAN, HOVER, INK, TEXT, fade

WIDTH = 420
PORTRAIT = 76
TEXT_WIDTH = WIDTH - PORTRAIT - 36
LETTERS_A_SECOND = 14
FACING_THE_PLAYER = 2
MOST_WAITING = 3


class Call(NamedTuple):
    title: str
    words: str
    colour: str = CYAN
    miniature: tuple[str, str | None] | None = None
    patron: Portrait | None = None
    is_introduction: bool = False


def _call_of(world: World, said: Said) -> Call:
    if model := speaker_of(world, said.speaker):
        return Call(name(world, model), tr(said.words), colour_of(world, model), miniature_of(world, model))
    patron = next((each for each in Portrait if each.value.casefold() == said.speaker.casefold()), None)
    return Call(tr(said.speaker) or tr("Radio"), tr(said.words), patron=patron)


class Radio:
    def __init__(self, app: App, heard: int) -> None:
        """Start listening after the first `heard` events."""
        self._app, self._heard = app, heard
        self._world: World | None = None
        self._calls: deque[Call] = deque()
        self._left: float | None = None

    def update(self, seconds: float, world: World, events: Sequence[Event], shown: int) -> None:
        """Take up what has been said in the first `shown` events, and let time pass."""
        for event in events[self._heard : shown]:
            if isinstance(event, Said):
                # What is happening now goes ahead of any introductions that are waiting.
                waiting = (k for k, call in enumerate(self._calls) if k and call.is_introduction)
                self._calls.insert(next(waiting, len(self._calls)), _call_of(world, event))
        self._heard = shown
        if world is not self._world:
            self._world = world
            self._introduce(world)
        if self._calls:
            self._left = (
                2 + len(self._calls[0].words) / LETTERS_A_SECOND if self._left is None else self._left
            ) - seconds
            if self._left <= 0:
                self._calls.popleft()
                self._left = None

    def _introduce(self, world: World) -> None:
        """Explain each unit that this player has never met, for as long as there is room in the queue."""
        for model, trooper in world.all(Trooper):
            met, kind = self._app.settings.units_met, Path(trooper.figure).name or world.get(model, Name).text
            if trooper.about and on_table(world, model) and kind not in met and len(self._calls) < MOST_WAITING:
                self._app.change(units_met=(*met, kind))
                title, words = (
                    tr("New enemy: {unit}", unit=name(world, model)),
                    f"{tr(trooper.about)} {tr(trooper.answer)}",
                )
                self._calls.append(
                    Call(
                        title,
                        words.strip(),
                        colour_of(world, model),
                        miniature_of(world, model),
                        is_introduction=True,
                    )
                )

    @property
    def call(self) -> Call | None:
        """The call that is on show."""
        return self._calls[0] if self._calls else None

    def size(self, g: Gui) -> tuple[float, float]:
        return WIDTH, max(PORTRAIT + 16, round(g.height(self._calls[0].words, TEXT_WIDTH, 19)) + 44)

    def draw(self, g: Gui, box: FRect) -> None:
        call = self._calls[0]
        g.panel(box, fade(INK, 0.94), call.colour, 10, 1.6)
        g.image(
            _portrait(call.miniature, call.patron, g.pixels(PORTRAIT)), (box.x + 8, box.y + 8, PORTRAIT, PORTRAIT)
        )
        if not (call.miniature or call.patron):
            g.icon("signal", (box.x + 8 + PORTRAIT / 2, box.y + 8 + PORTRAIT / 2), 40, call.colour, 2.5)
        g.text(call.title.upper(), (box.x + PORTRAIT + 22, box.y + 20), 17, call.colour, "head", fit=TEXT_WIDTH)
        g.paragraph(call.words, (box.x + PORTRAIT + 22, box.y + 33), TEXT_WIDTH, 19, TEXT)


@scene_cache(8)
def _portrait(miniature: tuple[str, str | None] | None, patron: Portrait | None, side: int) -> Surface:
    frame = Surface((side, side))
    frame.fill(HOVER)
    if miniature:
        picture, offset = cutouts(*miniature, FACING_THE_PLAYER, round(side * 0.62))[0]
        frame.blit(picture, V(side / 2, side * 1.05) + offset)
    elif patron:
        picture = sprite(f"campaign/{patron.slug}")
        frame.blit(pygame.transform.smoothscale_by(picture, side / picture.width))
    return frame
