from game.content.simulation import GameResult
from tools.balance_tables import header, lead


def games(won, lost):
    return [GameResult(True, "")] * won + [GameResult(False, "")] * lost


def test_a_lead_has_the_margin_of_a_difference_between_two_shares():
    # 1.96 × √(80 × 20 / 100 + 50 × 50 / 50) is 15.9.
    assert lead(games(80, 20), games(25, 25)) == "+30.0 ± 16"
    assert lead([], games(1, 0)) == "-100.0 ± 0"


def test_a_header_has_a_rule_under_each_column():
    assert header("Mission", "Won") == ("| Mission | Won |", "|---|---|")
