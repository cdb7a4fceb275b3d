"""Reading a store's sitemaps."""

import httpx
import pytest

from shoptwin.explorer.polite_crawling.crawl_rate_limiter import CrawlRateLimiter
from shoptwin.explorer.polite_crawling.store_crawl_http_client import PoliteStoreClient
from shoptwin.explorer.survey.sitemap_and_feed_readers import fetch_sitemap_urls
from tests.explorer.plain_store import PlainStore


@pytest.mark.parametrize("broken", ["http://127.0.0.1:PORT/wood", "http://[HOST]/wood"])
def test_a_malformed_address_in_a_sitemap_or_its_index_is_passed_over(broken):
    with PlainStore() as store, httpx.Client(trust_env=False) as client:
        store.routes = {
            "/sitemap.xml": f"<sitemapindex><loc>{broken}</loc><loc>{store.url}/more.xml</loc></sitemapindex>",
            "/more.xml": f"<urlset><loc>{broken}</loc><loc>{store.url}/wood</loc></urlset>",
        }
        site = PoliteStoreClient(store.url, CrawlRateLimiter(0), {}, client)
        assert fetch_sitemap_urls(site) == [f"{store.url}/wood"]
