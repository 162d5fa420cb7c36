"""The tables that come from bot games are as the tool wrote them, and their games still go the same way."""

from game.content import vetted_jobs
from game.rules.contracts import dive_wins
from tools.bake_tables import DIVE_CODE, dive_fingerprint, job_fingerprint


def test_the_dive_odds_are_current():
    assert dive_fingerprint(dive_wins.DIVE_WINS) == dive_wins.FINGERPRINT, (
        "run python -m tools.bake_tables dive-wins"
    )


def test_the_vetted_jobs_are_current():
    assert job_fingerprint(vetted_jobs.VETTED) == vetted_jobs.FINGERPRINT, (
        "run python -m tools.bake_tables vetted-jobs"
    )


def test_one_wrong_cell_is_noticed():
    (first, *rest), *rows = dive_wins.DIVE_WINS
    assert dive_fingerprint(((first + 1, *rest), *rows)) != dive_wins.FINGERPRINT


def test_a_change_to_any_of_the_dives_code_is_noticed_and_a_comment_is_not(tmp_path):
    def with_line(line, k):
        (changed := tmp_path / "changed.py").write_bytes(DIVE_CODE[k].read_bytes() + line)
        return dive_fingerprint(dive_wins.DIVE_WINS, (*DIVE_CODE[:k], changed, *DIVE_CODE[k + 1 :]))

    assert {"bots.py", "constants.py"} < {path.name for path in DIVE_CODE}
    assert all(with_line(b"ICE_DIE = 4\n", k) != dive_wins.FINGERPRINT for k in range(len(DIVE_CODE)))
    assert with_line(b"# A remark.\n", 1) == dive_wins.FINGERPRINT
