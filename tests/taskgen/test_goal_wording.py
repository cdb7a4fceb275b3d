"""The wording of goals."""

from datetime import date

from shoptwin.taskgen.goal_wording import format_english_date


def test_a_date_is_english_in_any_locale(monkeypatch):
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    assert format_english_date(date(2025, 6, 5)) == "5 June 2025"
    assert format_english_date(date(2025, 6, 5), weekday=True) == "Thursday, 5 June 2025"
