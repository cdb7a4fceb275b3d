"""The caches, containers and readers that keep memory bounded."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shoptwin.core.byte_cache import SizeLimitedCache
from shoptwin.core.errors import InputError
from shoptwin.core.lazy_containers import CompressedList, LazyDict, index_by_id
from shoptwin.core.versioned_record_io import FrozenRecord, iter_jsonl, read_jsonl, write_jsonl


class Note(FrozenRecord):
    """A record with an id."""

    id: str


@given(st.lists(st.tuples(st.integers(0, 9), st.integers(0, 12_000))))
def test_a_cache_never_holds_more_than_its_limit(puts):
    cache = SizeLimitedCache(10_000)
    for key, size in puts:
        cache.put(key, bytes(size), size)
        held = [cache.get(any_key) or b"" for any_key in range(10)]
        assert sum(map(len, held)) <= 10_000


def test_a_cache_drops_what_was_used_least_recently():
    cache = SizeLimitedCache(25_000)
    cache.put("first", 1, 10_000)
    cache.put("second", 2, 10_000)
    cache.get("first")
    cache.put("third", 3, 10_000)
    cache.put("too large", 4, 30_000)
    assert [cache.get(key) for key in ("first", "second", "third", "too large")] == [1, None, 3, None]


@given(st.lists(st.text("ab“\n"), max_size=8), st.slices(8))
def test_a_compressed_list_reads_as_a_list(texts, part):
    notes = [Note(id=text) for text in texts]
    compressed = CompressedList(notes)
    assert list(compressed[part]) == notes[part]
    assert (compressed == notes[part]) == (notes == notes[part])
    assert dict(index_by_id(compressed)) == {note.id: note for note in notes}


def test_a_lazy_dict_loads_only_the_value_that_is_read():
    loaded = []
    lazy = LazyDict({"a": 1, "b": 2}, loaded.append)
    assert list(lazy) == ["a", "b"]
    assert "a" in lazy
    assert "c" not in lazy
    lazy.get("b")
    assert loaded == [2]


def test_records_are_read_one_at_a_time(tmp_path):
    (tmp_path / "notes.jsonl").write_text('{"id": "a"}\nbroken\n')
    notes = iter_jsonl(tmp_path / "notes.jsonl", Note)
    assert next(notes) == Note(id="a")
    with pytest.raises(InputError, match="line 2 is not valid JSON"):
        next(notes)


def test_only_a_line_feed_ends_a_record(tmp_path):
    notes = [Note(id="a\u2028b\x85c\r\n"), Note(id="“d”")]
    with (tmp_path / "notes.jsonl").open("wb") as file:
        write_jsonl(file, notes)
    assert read_jsonl(tmp_path / "notes.jsonl", Note) == notes
