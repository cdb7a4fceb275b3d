"""A request that the browser is about to send, and the words in it that say what it does."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import parse_qsl, unquote_plus, urlsplit

from shoptwin.browser.page_model.lock_free_cached_property import memoized_property
from shoptwin.browser.page_model.url_normalization import path_and_parameters
from shoptwin.driver.page_reading.link_classifier import is_file_url, is_routing_key, url_names_action
from shoptwin.driver.page_reading.shopping_term_lexicon import normalize_words

_SAFE_METHODS = ("GET", "HEAD", "OPTIONS")
_EMAIL_ADDRESS = re.compile(r"[\w.+-]+@[a-z][\w-]*(\.[\w-]+)+", re.I)
# One part of a multipart form. The groups are its name and the first line of its value.
_MULTIPART_FIELD = re.compile(r'; name="([^"]*)"[^\r\n]*\r\n(?:[^\r\n]+\r\n)*\r\n([^\r\n]*)')
# The start of a GraphQL document: "{" or "query Name($id: ID) {".
_GRAPHQL_START = re.compile(r"\s*((query|mutation|subscription|fragment)\b[^{]*)?\{")
_GRAPHQL_COMMENT_OR_STRING = re.compile(r'#[^\n]*|"(?:[^"\\]|\\.)*"')
# A bracket, an alias with its colon, or a name.
_GRAPHQL_TOKEN = re.compile(r"[{}()]|\w+\s*:|\w+")
# The normalized name of an operation that only reads: "get products" or "collection query".
_READING_OPERATION = re.compile(r"(get|search|list|query)\b.*|.* query")
_MAX_NAME_CHARS = 40


@dataclass(frozen=True)
class InterceptedRequest:
    """One HTTP request. `page_url` is the page that makes it."""

    method: str
    url: str
    body: str = ""
    page_url: str = ""

    @memoized_property
    def fields(self) -> list[tuple[str, str]]:
        """The keys and values of the query and of the body, whether that is a form or JSON."""
        return [*parse_qsl(urlsplit(self.url).query, keep_blank_values=True), *_body_fields(self.body)]

    @property
    def has_safe_method(self) -> bool:
        """Whether HTTP defines its method as one that only reads. Stores do not always keep to that."""
        return self.method in _SAFE_METHODS

    @memoized_property
    def may_change_state(self) -> bool:
        """Whether it could change something at the store: by its method or, for a GET, by what its URL says."""
        if not self.has_safe_method or self.mutations:
            return True
        path = urlsplit(self.url).path
        # Some platforms' endpoints look like files, as /cart/add.js does.
        if is_file_url(self.url) and not path.endswith((".json", ".js")):
            return False
        if self.carries_personal_data:
            return True
        is_script_file = path.endswith(".js") and "/cart/" not in self.url
        return url_names_action(self.url) and not is_script_file

    @property
    def carries_personal_data(self) -> bool:
        """Whether it has an e-mail address or a password. The explorer types neither, so the page put it there."""
        for key, value in self.fields:
            is_password = value and "password" in key.lower()
            if is_password or _EMAIL_ADDRESS.fullmatch(value):
                return True
        return False

    @property
    def goes_to_its_page(self) -> bool:
        """Whether it is sent to the page's own URL, as a form without an action is."""
        path, parameters = path_and_parameters(self.url)
        page_path, page_parameters = path_and_parameters(self.page_url)
        has_other_route = any(is_routing_key(key) for key, _ in parameters - page_parameters)
        return bool(self.page_url) and path == page_path and not has_other_route

    @memoized_property
    def endpoint_words(self) -> str:
        """The normalized words that name what is asked for: the path, commands among the fields, and GraphQL mutations.

        The page's own path names a product or a collection, and long segments are ids or tokens. Both are left out.
        """
        path, _ = path_and_parameters(self.url)
        is_own_path = bool(self.page_url) and path == path_and_parameters(self.page_url)[0]
        segments = [] if is_own_path else path.split("/")
        commands = [value for key, value in self.fields if is_routing_key(key)]
        names = [name for name in (*segments, *commands) if len(name) <= _MAX_NAME_CHARS]
        return normalize_words(" ".join([*names, *self.mutations]))

    @memoized_property
    def mutations(self) -> list[str]:
        """The GraphQL mutations that it calls. A persisted operation, sent without its text, is judged by its name."""
        if not self._graphql_documents:
            operations = self._persisted_operations
            return [name for name in operations if not _READING_OPERATION.fullmatch(normalize_words(name))]
        names = []
        for document in self._graphql_documents:
            names += _mutations_in(document)
        return names

    @property
    def is_graphql_query(self) -> bool:
        """Whether it is GraphQL that only reads. GraphQL sends even its reads by POST."""
        return bool(self._graphql_documents or self._persisted_operations) and not self.mutations

    def mentions(self, text: str) -> bool:
        """Whether the URL or the body contains the text, in any case. Empty text is never mentioned."""
        return bool(text) and text.casefold() in unquote_plus(f"{self.url} {self.body}").casefold()

    @memoized_property
    def _graphql_documents(self) -> list[str]:
        texts = [_GRAPHQL_COMMENT_OR_STRING.sub(" ", value) for key, value in self.fields if key == "query"]
        return [text for text in texts if _GRAPHQL_START.match(text)]

    @memoized_property
    def _persisted_operations(self) -> list[str]:
        if not any(key == "sha256Hash" for key, _ in self.fields):
            return []
        return [value for key, value in self.fields if key == "operationName"]


def _body_fields(body: str) -> list[tuple[str, str]]:
    if body.startswith("--"):
        return _MULTIPART_FIELD.findall(body)
    with suppress(ValueError, RecursionError):
        return list(_json_fields("", json.loads(body)))
    return parse_qsl(body, keep_blank_values=True)


def _json_fields(key: str, value: object) -> Iterator[tuple[str, str]]:
    """Each scalar of a JSON value, under its nearest key. null and false become empty, like an unticked box."""
    if isinstance(value, dict):
        for child_key, child in value.items():
            yield from _json_fields(child_key, child)
    elif isinstance(value, list):
        for child in value:
            yield from _json_fields(key, child)
    elif value is None or value is False:
        yield key, ""
    else:
        yield key, str(value)


def _mutations_in(document: str) -> list[str]:
    """The top-level fields of each mutation or subscription in a GraphQL document."""
    names = []
    brace_depth = 0
    parenthesis_depth = 0
    in_mutation = False
    for token in _GRAPHQL_TOKEN.findall(document):
        if token == "(":
            parenthesis_depth += 1
        elif token == ")":
            parenthesis_depth -= 1
        elif parenthesis_depth:
            continue
        elif token in ("{", "}"):
            brace_depth += 1 if token == "{" else -1
            if brace_depth <= 0:
                in_mutation = False
        elif brace_depth == 0 and token in ("mutation", "subscription"):
            in_mutation = True
        elif brace_depth == 1 and in_mutation and not token.endswith(":"):
            names.append(token)
    return names
