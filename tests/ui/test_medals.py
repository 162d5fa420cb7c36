"""Medals, the challenge and the daily job, as a player meets them."""

from game.paths import user_missions
from game.rules.challenge import Challenge
from game.rules.skirmish.challenge import challenge_of
from game.rules.skirmish.commands import EndPhase
from game.session.mission_records import MissionRecords, mission_records_file
from game.session.settings import Speed

STROLL = """<map orientation="orthogonal" width="12" height="12" tilewidth="1" tileheight="1">
<properties><property name="waves" value="none"/><property name="turns" value="1"/></properties>
<objectgroup><object id="1" type="deployment" x="0" y="9" width="12" height="3"/>
<object id="2" type="objective"><properties><property name="kind" value="survive"/></properties></object>
<object id="3" type="medal" name="Brawler"><properties><property name="kind" value="melee"/></properties></object>
</objectgroup></map>"""


def test_a_win_at_the_chosen_level_shows_its_medals_and_is_kept_for_the_list(ui):
    user_missions().mkdir(parents=True, exist_ok=True)
    (user_missions() / "stroll.tmx").write_text(STROLL)
    ui.app.change(speed=Speed.INSTANT)
    ui.clicks("mission", "mission stroll", "challenge brutal")
    ui.wait_for("Brawler", "Put down 3 H-SEC in melee.", "Everyone Home")
    ui.click("start")
    ui.wait_for("BEGIN", "0/3")
    session = ui.scene.session
    assert challenge_of(session.match.world) is Challenge.BRUTAL
    ui.click("medals")
    ui.wait_for("Put down 3 H-SEC in melee.")
    ui.click("no")
    ui.click("finish")
    ui.wait_for("END PHASE")
    ui.scene.submit(EndPhase())
    ui.wait_for("CLEAN WIN", "NEW MEDAL", "Missed")
    assert ui.app.files.load(mission_records_file(), MissionRecords()).medals_in("stroll") == ("Everyone Home",)
    ui.click("leave")
    ui.wait_for("Brutal · turn 1 · 0 wounds", "Earned before")


def test_the_daily_job_ignores_the_players_choices_and_rolls_the_same_dice_each_time(ui, today):
    ui.app.change(challenge=Challenge.RELAXED)
    ui.clicks("mission", "daily")
    ui.wait_for("Not won today.")
    ui.click("start")
    first = ui.scene.session
    assert first.label.source == "daily-2069-10-01" and challenge_of(first.match.world) is Challenge.NORMAL
    assert ui.scene.again().session.match.dice == first.match.dice
    assert first.match.dice.seed == 20691001
