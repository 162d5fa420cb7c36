"""Downloading a file, and placing the one that a campaign's terminal holds (D44, D52)."""

from game.engine.codec import record
from game.engine.machine import Command, Faces, Frames, Match, Refusal, Roll, Step
from game.rules.dive.constants import DOWNLOAD
from game.rules.dive.events import Downloaded
from game.rules.dive.ice import spend, wake
from game.rules.dive.sites import PAYDATA_FILE
from game.rules.dive.state import Dive, change, dive_in
from game.rules.dive.terms import Why


@record("dive.download")
class Download(Command):
    """Take the file that the hacker stands on or beside."""


def download_refusal(dive: Dive) -> Refusal | None:
    return dive.cannot_pay(DOWNLOAD) if dive.file_in_reach else Why.NO_FILE_IN_REACH()


def download(match: Match) -> Frames:
    return [*spend(match, DOWNLOAD), TakeFile()]


@record("dive.take_file")
class TakeFile(Step):
    def run(self, match: Match) -> Frames:
        dive = dive_in(match.world)
        file = dive.file_in_reach
        assert file is not None
        change(match.world, sites=dive.without(file), files=(*dive.files, file.number))
        match.emit(Downloaded(file.at, DOWNLOAD))
        return wake(match, file.guard) if file.guard else ()


@record("dive.place_paydata")
class PlacePaydata(Roll):
    def dice(self) -> Faces:
        return (len(PAYDATA_FILE.cells),)

    def resolve(self, match: Match, faces: Faces) -> Frames:
        change(match.world, sites=(PAYDATA_FILE.placed(*faces),))
        return ()
