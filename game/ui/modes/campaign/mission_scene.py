"""A mission inside a campaign: it cannot be started again, and its end leads back to the safehouse."""

from game.rules.skirmish.ai import computer
from game.rules.skirmish.terms import Side
from game.session.session import Session
from game.ui.app import App
from game.ui.modes.skirmish.launch import backdrop_for
from game.ui.modes.skirmish.scene import TableScene
from game.ui.render.gui import Act
from game.ui.render.terrain.baking.backdrop import Backdrop


class CampaignTable(TableScene):
    def __init__(self, app: App, session: Session, backdrop: Backdrop | None, leave: Act) -> None:
        """Open a job's table. `leave` puts the whole campaign away."""
        if not session.seating.hsec:
            session.computer[Side.HSEC.name] = computer.choose
        super().__init__(app, session, backdrop or backdrop_for(app, session), None)
        self.leave = leave
