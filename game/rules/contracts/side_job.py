"""An act of a gamebook inside a campaign, and what it pays."""

from typing import ClassVar

from game.engine.codec import Record, record
from game.engine.machine import Frames, Match
from game.rules.contracts.request import Request


class Gamebook(Record):
    """A book's text and rules. Only the solo run looks inside."""


class GamebookSheet(Record):
    """One hero's scores and belongings, to be kept and handed back. Only the solo run looks inside."""


@record("contract.side_job")
class SideJob(Record):
    """One act of a book (S47). It holds its own pages, so a save that keeps it needs no file."""

    act: int
    title: str
    pitch: str
    pages: Gamebook


@record("contract.side_job_result")
class SideJobResult(Record):
    """How a side job ended.

    `sheet` is the one to keep for that Agent. An Agent who died in the book has been `rescued`.
    """

    won: bool
    paydata: int
    noisy: bool
    rescued: bool
    sheet: GamebookSheet

    @property
    def credit(self) -> int:
        """The campaign's Credit, never the book's credits (S48)."""
        return int(self.won)

    @property
    def wounds(self) -> int:
        """The wounds with which the Agent starts its next mission."""
        return int(self.rescued)


class SideJobCaller(Record):
    """Whoever is waiting for a side job."""

    def returned(self, match: Match, result: SideJobResult) -> Frames:
        raise NotImplementedError


@record("contract.side_job_request")
class SideJobRequest(Request):
    """Asks for a side job from the gamebook.

    `sheet` is None for an Agent's first job. `agent` is a name to show, and `figure` a miniature's.
    """

    job: SideJob
    sheet: GamebookSheet | None
    caller: SideJobCaller
    seat: str
    agent: str
    figure: str = "ronin"

    answered_by: ClassVar[str] = "solo.campaign_bridge"
