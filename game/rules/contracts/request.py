"""A request is a step. The mode that answers pushes its own frames on the same stack, and rolls the same dice.

So saves, undo and bots need know nothing of nesting. The caller waits inside the request as a plain record.
"""

import importlib
from typing import ClassVar

from game.engine.machine import Frames, Match, Step


class Request(Step):
    """A frame that asks another mode for a game.

    `answer(match, request)`, in the module that `answered_by` names, starts it.
    """

    answered_by: ClassVar[str]

    def run(self, match: Match) -> Frames:
        frames: Frames = importlib.import_module(f"game.rules.{self.answered_by}").answer(match, self)
        return frames
