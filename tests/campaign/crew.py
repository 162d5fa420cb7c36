"""A campaign to try a rule on, with the dice scripted and the missions reported, not played."""

from game.engine.machine import Roll
from game.engine.world import amend
from game.rules.campaign import state as s
from game.rules.campaign.after_mission import PullThroughRoll, TrailRoll
from game.rules.campaign.dilemmas import DrawDilemma, Facing
from game.rules.campaign.downtime.prompt import Downtime, MoveOn
from game.rules.campaign.downtime.upkeep import MaintainSota, Work
from game.rules.campaign.flow import new_campaign
from game.rules.campaign.missions import Away, Briefing, Go, Report
from game.rules.campaign.moves import Choose
from game.rules.campaign.offers import BringRivals, Deal, JobBoard, LetCredSpeak, Meeting, Take
from game.rules.campaign.story import Chapter, Pitch, Story, WarStory
from game.rules.campaign.terms import Option, Risk
from game.rules.campaign.war import CallToArms, StandAside
from game.rules.contracts.mission import CrewMember, Homecoming, MissionResult
from game.rules.crew import Protocol
from game.rules.moves import Lot

RONIN, RAZOR, SPLICER, SAWBONES = Protocol
STRONG = (6, 6)
MISS = (1, 1)
JOBS = tuple(s.Job(f"{risk.slug}-{k}", f"{risk} {k}", risk) for risk in Risk for k in range(6))


def plain_story(jobs=JOBS, chapters=8, **more):
    """Every chapter may offer every job, for one patron. There is a war, and no dilemma."""
    chapter = Chapter(tuple(Pitch(job.mission, "OKADA") for job in jobs))
    return Story("Test", (chapter,) * chapters, **{"war": WarStory(), **more})


class Crew:
    """It waits at the first job board. `a` and `b` are its first two agents."""

    def __init__(self, *protocols, side_jobs=(), jobs=JOBS, seed=0, story=None, **catalogue):
        founders = [CrewMember("", protocol) for protocol in protocols or (RONIN,)]
        self.match = new_campaign(
            founders, story or plain_story(jobs), s.Catalogue(jobs, side_jobs, **catalogue), seed
        )
        self.world, self.events = self.match.world, self.match.settle()
        self.a, self.b, *_ = (*s.crew(self.world), None)

    def __getitem__(self, agent):
        return self.world.get(agent, s.Agent)

    @property
    def prompt(self):
        return self.match.prompt

    def set(self, agent, **changes):
        amend(self.world, agent, s.Agent, **changes)

    def stock(self, points):
        self.world.put(s.CAMPAIGN, s.Stash(tuple(s.Paydata(f"file {k}") for k in range(points)), points))
        return self.paydata

    @property
    def paydata(self):
        return tuple(each.name for each in s.paydata(self.world))

    def agenda(self, agent):
        return self.world.get(agent, s.Agenda)

    def do(self, command, *faces):
        """Run to the next prompt. The faces must be exactly those that get rolled, but offers are dealt freely.

        Work and MaintainSota are parts of the crew's upkeep, and are made here by themselves.
        """
        match, faces = self.match, list(faces)
        if isinstance(command, Work | MaintainSota):
            self.events = match._push(command.make(match))
        else:
            self.events = match.submit(command)
        while not (match.over or match.prompt):
            top = match.stack[-1]
            dealing = isinstance(top, Lot) and isinstance(top.options[0], Deal | BringRivals | DrawDilemma | Facing)
            count = len(top.dice()) if isinstance(top, Roll) and not dealing else 0
            rolled, faces = tuple(faces[:count]), faces[count:]
            assert len(rolled) == count, f"the script has no faces left for {top}"
            self.events += match.advance(rolled or None)
        assert not faces, "these faces were never rolled"
        return self.events

    def why(self, command):
        refusal = self.match.check(command)
        return refusal and refusal.reason

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def set_out(self, offer=0):
        """From wherever it stands to the table, with as little as possible changing on the way."""
        while not isinstance(prompt := self.prompt, Away):
            if isinstance(prompt, Downtime):
                self.idle()
                self.do(MoveOn())
            elif isinstance(prompt, JobBoard):
                self.do(Take(offer))
            elif isinstance(prompt, Facing):
                self.do(prompt.candidates(self.world)[-1])
            elif isinstance(prompt, Meeting):
                speaker = s.crew(self.world)[0]
                weak = 7 - LetCredSpeak(speaker, prompt.patron).check(self.world).modifier
                self.do(LetCredSpeak(speaker, prompt.patron), 3, weak - 3)
                self.do(Choose(speaker, (Option.CAREFUL,)))
            else:
                assert isinstance(prompt, Briefing | CallToArms), prompt
                self.do(Go() if isinstance(prompt, Briefing) else StandAside())
        return prompt.terms

    def job(self, won=False, *homecomings, paydata=0, faces=(), rivals_down=(), offer=0):
        """One job. Where no faces are given, nobody leaves a trail and the fallen die."""
        size = len(self.set_out(offer).crew)
        result = MissionResult(
            won, (*homecomings, *[Homecoming()] * (size - len(homecomings))), paydata, rivals_down
        )
        fork = self.match.fork()
        fork.submit(Report(result))
        usual = {TrailRoll: 6, PullThroughRoll: 1}
        self.do(Report(result), *faces or [usual[type(each)] for each in fork.stack[::-1] if type(each) in usual])
        return self

    def idle(self):
        """Everyone who has not yet done so works no contract, and stays SOTA for nothing."""
        for agent in s.crew(self.world):
            if not self.agenda(agent).worked:
                self.do(Work(agent, ()))
            if not self.agenda(agent).maintained:
                self.do(MaintainSota(agent, 0), *STRONG)
        return self


def at_leisure(*protocols, side_jobs=(), **standing):
    """In the first downtime, with the duties done, and the first agent as given."""
    crew = Crew(*protocols, side_jobs=side_jobs).job().idle()
    crew.set(crew.a, **standing)
    return crew
