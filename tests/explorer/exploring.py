"""Runs an exploration for a test."""

from shoptwin.explorer.polite_crawling.crawl_limits import CrawlLimits
from shoptwin.explorer.survey.store_exploration import survey_store


def explore(store, folder, **limits):
    """Survey a running store into `folder`/survey, and return the survey with its products and pages."""
    return survey_store(store.url, folder / "survey", CrawlLimits(**limits))
