"""Normalizes and compares the URLs of pages, so that one page has one key however its links are written."""

import re
from functools import lru_cache
from urllib.parse import parse_qsl, unquote, urlencode, urljoin, urlsplit

# The keys of campaign, click and session parameters, such as `utm_source` or `phpsessid`.
_TRACKING_KEY = re.compile(
    r"utm_.*|gclid|fbclid|msclkid|srsltid|mc_[ce]id|_ga|ref|_pos|_sid|_ss|_fid|pr_.*|phpsessid|jsessionid|sid|oscsid|zenid",
    re.IGNORECASE,
)
# A whole parameter that pages or sorts a listing, such as `page=2` or `sort_by=price`.
_PAGING_OR_SORTING = re.compile(
    r"(page|paged|pg|limit|per_?page)=\d+|(sort|sort_?by|order_?by|order|dir)=.*", re.IGNORECASE
)
# A part of a path that does not change the page, such as `/index.php` or `;jsessionid=1A`.
_REDUNDANT_PATH_PART = re.compile(r";jsessionid=[^/]*|/(index|default)\.(php|html?|aspx?)(?=$|/)", re.IGNORECASE)
_HASH_ROUTE_STARTS = ("/", "!")


@lru_cache(maxsize=20_000)
def absolute_page_url(href: str, base: str) -> str | None:
    """The URL of the web page that a link names, or None. A fragment stays only if it is a route, as in `#/p/12`."""
    href = href.strip()
    is_anchor = href.startswith("#") and not _hash_route(href[1:])
    if not href or is_anchor or href == "#!":
        return None
    try:
        parts = urlsplit(urljoin(base, href))
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            return None
    except ValueError:
        return None
    return parts._replace(path=parts.path or "/", fragment=_hash_route(parts.fragment)).geturl()


@lru_cache(maxsize=20_000)
def path_and_parameters(url: str) -> tuple[str, frozenset[tuple[str, str]]]:
    """A URL's decoded path and its parameters other than tracking ones, with those of a hash route folded in."""
    parts = urlsplit(url)
    route, _, route_query = _hash_route(parts.fragment).partition("?")
    path = _REDUNDANT_PATH_PART.sub("", parts.path)
    whole_path = unquote(path.rstrip("/") + "/" + route.strip("!/")).rstrip("/")
    pairs = parse_qsl(parts.query) + parse_qsl(route_query)
    return whole_path, frozenset(pair for pair in pairs if not _TRACKING_KEY.fullmatch(pair[0]))


@lru_cache(maxsize=20_000)
def page_key(url: str) -> str:
    """A string that is equal for URLs that name the same page of a site."""
    path, parameters = path_and_parameters(url)
    key = path or "/"
    if parameters:
        key += f"?{urlencode(sorted(parameters))}"
    return key


def added_parameters(url: str, page_url: str) -> frozenset[tuple[str, str]]:
    """The parameters that `url` adds to `page_url`, as filter and sort links do. Empty for any other page."""
    path, parameters = path_and_parameters(url)
    page_path, page_parameters = path_and_parameters(page_url)
    if path == page_path and parameters > page_parameters:
        return parameters - page_parameters
    return frozenset()


def first_page_url(url: str) -> str:
    """The URL without the parameters that only page through a listing or sort it."""
    parts = urlsplit(url)
    pairs = parse_qsl(parts.query, keep_blank_values=True)
    kept = [(key, value) for key, value in pairs if not _PAGING_OR_SORTING.fullmatch(f"{key}={value}")]
    if len(kept) == len(pairs):
        return url
    path, _ = path_and_parameters(url)
    if not kept and not path:
        # With nothing else in the URL, ?page=2 is more likely the id of a page.
        return url
    return parts._replace(query=urlencode(kept)).geturl()


def url_pattern(url: str) -> tuple[str, bool, frozenset[str]]:
    """A key that is equal for pages of one kind, as far as their URLs tell.

    It is the first folder of the path, whether the last segment starts with a digit, and the parameters' keys.
    """
    path, parameters = path_and_parameters(url)
    folders, _, last_segment = path.rpartition("/")
    first_folder = folders[1:].partition("/")[0]
    keys = frozenset(key for key, _ in parameters)
    return first_folder, last_segment[:1].isdigit(), keys


def same_site(url: str, other: str) -> bool:
    """Whether two URLs have the same host and port. The scheme and a leading `www.` do not count."""
    return _host_and_port(url) == _host_and_port(other)


def _host_and_port(url: str) -> tuple[str, int | None]:
    parts = urlsplit(url)
    host = (parts.hostname or "").removeprefix("www.")
    if parts.port in (80, 443):
        return host, None
    return host, parts.port


def _hash_route(fragment: str) -> str:
    """The fragment if it is the route of a single-page app, and otherwise an empty string."""
    return fragment if fragment.startswith(_HASH_ROUTE_STARTS) else ""
