"""An act of the book, in a time slot (C43, S47)."""

from game.engine.codec import record
from game.engine.machine import Frames, Match, Refusal
from game.engine.world import World, amend
from game.rules.campaign import resources
from game.rules.campaign.downtime.upkeep import take_time, time_refusal
from game.rules.campaign.events import SideJobEnded
from game.rules.campaign.moves import Move
from game.rules.campaign.state import CAMPAIGN, SEAT, Agent, Catalogue, Progress, progress
from game.rules.campaign.terms import MoveName, Reason, Why
from game.rules.contracts.side_job import SideJob, SideJobCaller, SideJobRequest, SideJobResult
from game.rules.crew import Cause


def side_job(world: World, act: int) -> SideJob | None:
    return next((job for job in world.get(CAMPAIGN, Catalogue).side_jobs if job.act == act), None)


@record("campaign.take_side_job")
class TakeSideJob(Move, SideJobCaller):
    act: int

    name = MoveName.SIDE_JOB

    def refusal(self, world: World) -> Refusal | None:
        if side_job(world, self.act) is None:
            return Why.NO_OFFER()
        if self.act in progress(world).acts_paid:
            return Why.PAID()
        return Why.ONE_SIDE_JOB() if progress(world).side_job_taken else time_refusal(world, self.agent)

    def make(self, match: Match) -> Frames:
        world, job = match.world, side_job(match.world, self.act)
        assert job is not None
        take_time(world, self.agent)
        amend(world, CAMPAIGN, Progress, side_job_taken=True)
        agent = world.get(self.agent, Agent)
        return [SideJobRequest(job, agent.sheet, self, SEAT, agent.name, agent.protocol.slug)]

    def returned(self, match: Match, result: SideJobResult) -> Frames:
        world = match.world
        match.emit(SideJobEnded(self.agent, result.won, result.rescued))
        amend(world, self.agent, Agent, sheet=result.sheet, wounds=result.wounds)
        if result.won:
            amend(world, CAMPAIGN, Progress, acts_paid=(*progress(world).acts_paid, self.act))
            resources.change_credit(match, self.agent, result.credit, Reason.SIDE_JOB)
            resources.gain_paydata(match, result.paydata)
        if result.noisy or result.rescued:
            resources.generate_noise(match, self.agent, Cause.SIDE_JOB)
        return ()
