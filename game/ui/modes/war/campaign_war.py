"""The war on screen while it runs inside another mode's match."""

from collections.abc import Callable
from functools import partial

from game.rules.war.campaign_bridge import Muster, Mustering, at_war
from game.rules.war.units.forces import Force
from game.session.session import Sitting
from game.ui.app import App
from game.ui.kit.page import street
from game.ui.modes.war.debrief import Debrief
from game.ui.modes.war.list_builder import Builder
from game.ui.modes.war.scene import BattleScene
from game.ui.render.gui import Act, Gui
from game.ui.scene import Scene


class Mustered(Builder):
    ACCEPT = "TO BATTLE"

    def __init__(self, app: App, prompt: Mustering, use: Callable[[Force], object], pause: Act) -> None:
        terms = prompt.terms
        super().__init__(app, prompt.usual().force, terms.lc[0], use, terms.factions[:1])
        self.pause, self.TITLE = pause, f"YOUR LIST, AGAINST {terms.lc[1]} LC OF {str(terms.factions[1]).upper()}"

    def back(self) -> None:
        self.pause()


class NestedWar(Scene):
    """Lies under the war's own screens, so that the caller has one scene to open and to close."""

    def __init__(self, app: App, sitting: Sitting, done: Callable[[Scene], object], pause: Act) -> None:
        super().__init__(app)
        self.sitting, self.done, self.pause = sitting, done, pause

    def playing(self) -> Sitting:
        return self.sitting

    def update(self, seconds: float) -> None:
        app, sitting = self.app, self.sitting
        if not at_war(sitting.match):
            self.done(self)
        elif isinstance(prompt := sitting.match.prompt, Mustering):
            app.open(Mustered(app, prompt, lambda force: sitting.submit(Muster(force), by_hand=False), self.pause))
        else:
            app.open(
                BattleScene(app, sitting, partial(Debrief, app, sitting, {"Go on": self._withdraw}), self.pause)
            )

    def _withdraw(self) -> None:
        self.app.close(self.app.scenes[self.app.scenes.index(self) + 1])
        while at_war(self.sitting.match):
            self.sitting.step()
        self.done(self)

    def draw(self, g: Gui) -> None:
        street(g, dimmed=True)
        g.animate()
