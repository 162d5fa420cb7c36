"""What makes a generated mission react: a specialist on watch, an ambush, lines on the radio and a quiet start."""

from random import Random

from game.authoring.generator.mission_types import Staging
from game.translation import tr_later

LOOKOUTS = ("marksman", "shield-bearer", "spotter", "field-medic", "grenadier", "jammer")
AMBUSHES = (
    ("hound", tr_later("Something just came off its leash, {where}.")),
    ("grenadier", tr_later("Movement {where}. That one has a launcher, so keep your feet moving.")),
    ("netrunner", tr_later("Someone else has jacked in {where}. They are after your work.")),
    ("shield-bearer", tr_later("A shield has come out {where}. Do not waste shots on the front of it.")),
    ("captain", tr_later("An officer has turned up {where}, and is picking one of you out.")),
)
HANDLER = tr_later("Handler")
QUIET_UNTIL = 3
QUIET_SHARE = 0.5


def add_events(staging: Staging, chance: Random, briefing: str) -> str:
    """Add the specialists and triggers. Returns the briefing, with a word on the quiet start if there is one."""
    tr, draft, (name, (x, y)) = staging.tr, staging.draft, staging.aside
    draft.add(
        "guard", (staging.far[0], staging.far[1] + 2.4), unit=chance.choice(LOOKOUTS), guards=staging.charges[-1]
    )
    unit, line = chance.choice(AMBUSHES)
    ambush = draft.add("guard", (x + 1.65, y), unit=unit, reserve=True)
    first = next(item for item in draft.items if item.kind == "objective")
    say = tr(line, where=staging.at(name))
    draft.add("trigger", (1, -2), when="met", target=first, speaker=HANDLER, say=say, bring=ambush)
    if chance.random() >= QUIET_SHARE:
        draft.add(
            "trigger", (2, -2), when="turn", turn=1, speaker=HANDLER, say=tr("They are expecting you. Be quick.")
        )
        return briefing
    draft.properties["quiet_until"] = QUIET_UNTIL
    draft.add("trigger", (2, -2), when="alarm", speaker=HANDLER, say=tr("That is the alarm. No more tiptoeing."))
    return tr(
        "{briefing} Nobody knows that you are coming until turn {turn}, unless you are seen or heard.",
        briefing=briefing,
        turn=QUIET_UNTIL,
    )
