"""The daily job."""

from datetime import date, timedelta

from game.content import daily
from game.content.jobs import open_source
from game.content.library import find
from game.content.missions import check

DAY = date(2069, 9, 29)


def test_a_day_has_one_sound_job_and_the_next_day_another():
    paths = [daily.daily_file(DAY + timedelta(days)) for days in range(2)]
    assert all(check(path).errors == check(path).warnings == () for path in paths)
    assert paths[0].read_text() != paths[1].read_text()
    before = paths[0].read_text()
    daily.daily_file.cache_clear()
    assert daily.daily_file(DAY).read_text() == before


def test_it_is_found_by_its_date_as_a_save_names_it_and_today_needs_none(today):
    assert open_source("daily-2069-09-29").path == find("daily-2069-09-29").path == daily.daily_file(DAY)
    assert daily.day_of("daily") == today
    assert daily.day_of("daily-2069-02-30") is daily.day_of("daily-grind") is None


def test_a_streak_runs_to_today_or_to_yesterday_and_a_gap_ends_it():
    won = {daily.name_of(DAY - timedelta(days)) for days in (1, 2, 4)}
    assert daily.streak(won, DAY) == 2
    assert daily.streak({*won, daily.name_of(DAY)}, DAY) == 3
    assert daily.streak(won, DAY + timedelta(1)) == 0
