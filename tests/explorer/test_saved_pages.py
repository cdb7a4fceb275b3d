"""Reading a saved page from disk, in any encoding or compression."""

import gzip

import pytest

from shoptwin.core.errors import InputError
from shoptwin.explorer.product_extraction import MAX_PAGE_BYTES, read_saved_page

FRENCH = "<h1>Théière émaillée</h1><p>Prix : 12,50 € – livraison à domicile</p>"
RUSSIAN = "<h1>Синяя кружка из керамики</h1><p>Цена 450 руб. Доставка по всей стране, оплата при получении.</p>"
JAPANESE = "<h1>青いマグカップ</h1><p>販売価格は1,980円です。電子レンジと食器洗い機でお使いいただけます。</p>"
POLISH = "<h1>Żółty kubek z uchem</h1><p>Cena 45 zł. Wysyłka w ciągu dwóch dni, bezpłatny zwrot, dostępność.</p>"
CZECH = "<h1>Modrý hrnek s ouškem</h1><p>Cena 145 Kč včetně daně. Zboží doručíme příští týden, děkujeme.</p>"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((FRENCH, name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")),
        ("<p>£5</p>", "cp1252"),
        (RUSSIAN, "cp1251"),
        (JAPANESE, "shift_jis"),
        (POLISH, "cp1250"),
        (CZECH, "cp1250"),
        ('<meta charset="koi8-r"><p>Цена</p>', "koi8-r"),
        ('<meta http-equiv="Content-Type" content="text/html; charset=ISO-8859-1">' + FRENCH, "cp1252"),
        ('<meta charset="windows-1251">' + RUSSIAN, "utf-8"),
        ('<meta charset="utf-8">' + FRENCH, "cp1252"),
        ('<meta charset="hex">' + FRENCH, "cp1252"),
    ],
)
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_page_reads_the_same_however_it_was_saved(tmp_path, text, encoding, pack):
    path = tmp_path / "page.html"
    path.write_bytes(pack(text.encode(encoding)))
    assert read_saved_page(path) == text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (b"", "is empty"),
        (b"\xef\xbb\xbf \n", "is empty"),
        (b"%PDF-1.7", "is a PDF"),
        (bytes(range(256)) * 8, "binary"),
        (gzip.compress(b"<p>mug</p>" * 99)[:30], "damaged gzip"),
        (b"From: <Saved by Blink>\r\n", "MHTML"),
    ],
    ids=["missing", "empty", "blank", "pdf", "binary", "cut-gzip", "mhtml"],
)
def test_what_is_not_a_page_is_refused_with_the_cause(tmp_path, content, cause):
    path = tmp_path / "page.html"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_saved_page(path)


@pytest.mark.parametrize("pack", [bytes, lambda data: gzip.compress(data, 1)])
def test_a_page_over_the_limit_is_refused(tmp_path, pack):
    path = tmp_path / "page.html"
    path.write_bytes(pack(b" " * (MAX_PAGE_BYTES + 1)))
    with pytest.raises(InputError, match="limit of 32 MiB"):
        read_saved_page(path)


def test_a_named_encoding_overrules_the_pages_own(tmp_path):
    path = tmp_path / "page.html"
    path.write_bytes(f'<meta charset="windows-1252">{POLISH}'.encode("cp1250"))
    assert read_saved_page(path, "cp1250").endswith(POLISH)
