"""Things and abilities are called the same on the sheet, in a hint and beside a choice."""

from game.rules.solo.combat.fight import Engage
from game.rules.solo.hero.inventory import Buy, Discard
from game.rules.solo.sections import Choose, choices
from game.ui.modes.solo.fight.cards import details
from game.ui.modes.solo.hints import describe
from game.ui.modes.solo.words import requirement
from tests.solo.desk import Desk, facing, gunfight


def test_a_hint_spells_a_thing_as_its_author_did():
    world = Desk('@item "X-9 Scanner" price=5\n# 1\n@shop x-9-scanner\n* On -> 2\n# 2\n@end win').world
    assert describe(world, Buy("x-9-scanner")) == "buy X-9 Scanner"
    assert describe(world, Discard("combat-knife")) == "drop Combat knife"


def test_a_hint_and_an_enemys_details_translate_a_weapon(in_chinese):
    assert describe(facing("attack=4 defence=12 boxes=5").world, Engage("silenced-pistol")) == "用消音手枪战斗"
    desk = gunfight()
    assert "pistol" not in details(desk.world, desk.enemy)


def test_a_choice_translates_the_ability_that_it_needs(in_chinese):
    desk = Desk("# 1\n* [ability super-jump] Leap -> 2\n* Walk -> 2\n# 2\n@end win")
    assert requirement(choices(desk.world)[0].conditions[0]) == "超级跳跃"
    assert str(desk.match.check(Choose(0))) == "需要超级跳跃。"
