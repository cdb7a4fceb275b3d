"""Reading text files in whatever encoding they were saved."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shoptwin.core.errors import InputError
from shoptwin.core.text_decoding import decode_text
from shoptwin.core.versioned_record_io import read_text

POLISH = "Żółta koszula męska z długim rękawem, świąteczna"


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("Théière émaillée à fleurs", "cp1252"),
        ("Größe M, für draußen", "cp1252"),
        ("Piñata de cumpleaños", "cp1252"),
        ("Gift voucher for 5 €", "cp1252"),
        ("Gift voucher worth £5", "cp1252"),
        ("Mug;£12.50\nBowl;£8.00\nJug", "cp1252"),
        ("Café mug;£12.50\nBowl;£8.00\nJug", "cp1252"),
        (POLISH, "cp1250"),
        pytest.param("Plain bowl;8\n" * 3000 + POLISH, "cp1250", id="late accents"),
        ("Modrý hrnek s ouškem, příští týden", "cp1250"),
        ("Női bőr cipő, fűzős", "cp1250"),
        ("Чашка для чая с блюдцем", "cp1251"),
        ("Kadın yağmurluk, şapkalı", "cp1254"),
        ("日本製の白いコーヒーカップと受け皿のセット", "cp932"),
        ("白色陶瓷咖啡杯，可以放进微波炉和洗碗机", "gbk"),
    ],
)
def test_a_legacy_file_is_read_as_it_was_written(tmp_path, title, encoding):
    text = f"title;price\n{title};5\n"
    (tmp_path / "file").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "file") == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_is_read_with_no_warning(encoding):
    decoded = decode_text(f"title;price\r\n{POLISH};5\r".encode(encoding))
    assert decoded.text == f"title;price\n{POLISH};5\n"
    assert decoded.warning is None


def test_only_a_detected_legacy_encoding_is_warned_of():
    assert "read as cp1250" in decode_text(POLISH.encode("cp1250")).warning
    assert decode_text(POLISH.encode("cp1250"), "cp1250").warning is None
    assert decode_text(b"title;price").warning is None


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    start=st.sampled_from(["", '<meta charset="shift_jis">', "# coding: cp1251\n", "+AGE- ~{ab~}", "mug,5\n" * 50_000]),
    rest=st.text(st.characters(exclude_categories=["Cc", "Cs"], exclude_characters="\ufeff")),
)
def test_utf8_comes_back_exactly(start, rest):
    assert decode_text((start + rest).encode()).text == start + rest


def test_a_feed_can_declare_its_encoding():
    text = f'<?xml version="1.0" encoding="ISO-8859-2"?><name>{POLISH}</name>'
    assert decode_text(text.encode("iso8859-2")).text == text


def test_a_yaml_file_can_name_its_encoding():
    assert decode_text("# coding: cp1250\nname: ąć".encode("cp1250")).text.endswith("ąć")


@pytest.mark.parametrize(
    ("data", "encoding", "cause"),
    [
        (bytes(range(256)), None, "binary file"),
        (b"a\n\xff", "utf-8", "line 2 is not valid utf-8"),
        (b"a", "zip", "--encoding zip is not a text encoding"),
    ],
)
def test_what_cannot_be_decoded_is_refused_with_the_cause(data, encoding, cause):
    with pytest.raises(InputError, match=cause):
        decode_text(data, encoding)
