"""The war on screen while it runs inside another mode's match."""

from collections.abc import Callable
from functools import partial

from game.rules.war.campaign_bridge import ChooseForce, ChoosingForce, at_war
from game.rules.war.units.forces import Force
from game.session.session import Session
from game.translation import tr, tr_later
from game.ui.app import App
from game.ui.kit.page import street
from game.ui.modes.war.debrief import BattleDebrief
from game.ui.modes.war.list_builder import Builder
from game.ui.modes.war.scene import BattleScene
from game.ui.render.gui import Act, Gui
from game.ui.scene import Scene


class CampaignListBuilder(Builder):
    ACCEPT = tr_later("TO BATTLE")

    def __init__(self, app: App, prompt: ChoosingForce, use: Callable[[Force], object], pause: Act) -> None:
        terms = prompt.terms
        super().__init__(app, prompt.usual().force, terms.lc[0], use, terms.factions[:1])
        self.pause, self._terms = pause, terms

    def title(self) -> str:
        lc, faction = self._terms.lc[1], str(self._terms.factions[1]).upper()
        return tr("YOUR LIST, AGAINST {lc} LC OF {factions}", lc=lc, factions=faction)

    def back(self) -> None:
        self.pause()


class CampaignWar(Scene):
    """The scene under the war's own screens, so that the caller has one scene to open and to close."""

    def __init__(self, app: App, session: Session, done: Callable[[Scene], object], pause: Act) -> None:
        super().__init__(app)
        self.session, self.done, self.pause = session, done, pause

    def playing(self) -> Session:
        return self.session

    def update(self, seconds: float) -> None:
        app, session = self.app, self.session
        if not at_war(session.match):
            self.done(self)
        elif isinstance(prompt := session.match.prompt, ChoosingForce):
            app.open(
                CampaignListBuilder(
                    app, prompt, lambda force: session.submit(ChooseForce(force), by_hand=False), self.pause
                )
            )
        else:
            app.open(
                BattleScene(app, session, partial(BattleDebrief, app, session, self._withdraw, None), self.pause)
            )

    def _withdraw(self) -> None:
        self.app.close(self.app.scenes[self.app.scenes.index(self) + 1])
        while at_war(self.session.match):
            self.session.step()
        self.done(self)

    def draw(self, g: Gui) -> None:
        street(g, dimmed=True)
        g.animate()
