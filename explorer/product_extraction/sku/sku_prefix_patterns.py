"""Patterns for the labels that shops put before a product's code, in many languages."""

import re
from dataclasses import dataclass

from shoptwin.explorer.product_extraction.storefront_text_patterns import compile_phrases, phrase_pattern

# Most labels are a word for "product" and a word for "code", in either order, so they are composed and not listed.
_PRODUCT_STEMS = """
produ proiz prodot prod item artik artic artíc artig artyk art stock stok catalog katalog catálog kat cat order bestel
objedn obj deal offer listing lot web online intern goods vare varu vara vöru tuot toot prek prec termék cikk rendelés
ürün urun towar tovar zbož polož výrob izdel barang hàng məhsul товар продукт артикул издели вироб производ катало кат
арт тауар заказ лот номенклат προϊ προι είδ ειδ
"""
# These also close a compound, as in "Artikelnr" and "tuotekoodi".
_LONG_CODE_WORDS = """
code, nr, nummer, numero, number, númer, nro, szám, száma, kód, kódja, kod, kode, kood, koodi, tunnus, azonosító
"""
_SHORT_CODE_WORDS = """
id, no, n°, nº, n.º, num, núm, #, №, ref, reference, sku, numer, número, numéro, numeris, numurs, număr, numar, nomor
numarası, číslo, č, broj, br, številka, št, kodu, koda, kodi, kodas, kods, cod, cód, código, codigo, codice, codi, codul
clave, šifra, sifra, référence, réf, referencia, referência, referentie, identifiant, indeks, symbol, mã, код, номер
ид, артикул, шифра, κωδικός, κωδικος, κωδ, αριθμός
"""
_PRODUCT = rf"(?:{'|'.join(sorted(_PRODUCT_STEMS.split(), key=len, reverse=True))})"
# The optional "of" in "code de l'article" and "código do produto".
_OF = r"(?:(?:de l['’]|d['’]|dell['’])|(?:de|del|du|do|da|di|de la|of|на|за) )?"

_OTHER_LABELS = """
sku, ugs, stock keeping unit, asin, plu, our part number, our part no, our part, our code, our ref, cikksz, mã sp
quickfind, line no, style no, style number, style code, style #, style id, best. nr
indeks, šifra, sifra, шифра, κωδικός, κωδικος, κωδ, mã sản phẩm, mã số, مرجع, رمز المنتج, رقم المنتج, كود المنتج
رمز السلعة, رقم السلعة, رقم الصنف, كود الصنف, کد محصول, کد کالا, شناسه محصول, شناسه کالا, מק"ט, מק”ט, מק״ט, מק''ט, מקט
מספר קטלוגי, קוד מוצר, קוד פריט, מספר פריט, รหัสสินค้า, პროდუქტის კოდი, ապրանքի կոդ, उत्पाद कोड, 管理番号, 注文番号
申込番号, 注文コード, 品號, 品号, 料號
"""
_EAST_ASIAN = (
    "(?:商品|產品|产品|製品|貨品|货品|物品|賣場|アイテム|상품|제품|품목|딜) ?(?:管理)?"
    "(?:番号|コード|編號|编号|編碼|编码|代碼|代码|代號|貨號|货号|序號|번호|코드|ID|No)"
)
_SHORT_LABELS = """
id, code, cod, cód, código, codigo, codice, codi, clave, kod, kód, kode, kodi, kood, koodi, kodas, kods, koda, kodu
код, mã, رمز, كود, کد, קוד, รหัส, კოდი, կոդ, コード, 코드, 編號, 编号, 编码, azonosító, symbol, index, ident
"""
_REFERENCE_LABELS = """
ref, ref. no, ref. nr, ref. code, reference, reference no, reference number, reference code, référence, réf
referencia, referência, referenza, riferimento, rif, referentie, referenz, referenznummer, referans, referință
cód. ref, ref.ª, арт, артикул, артикуль, artikul, artikuls, 品番, 货号, 貨號, 품번
"""
_NOUN_LABELS = "art, artikkel, item, article, artikel, articolo, artículo, artigo, style"
_MODEL_LABELS = """
model, model no, model number, model code, model #, modell, modellnummer, modelo, modello, modèle, модель
part, part no, part number, part #, p/n, no, nr, n°, nº, №, 型番, 型號, 型号, 모델명, موديل, דגם
"""
# As in "Item no. (SKU):" and "SKU/Model:".
_SECOND_NAME = r" ?\([^\W\d]{2,12}\)| ?/ ?[^\W\d]{2,12}(?= ?[:#])"
_GAP = rf"(?P<gap>(?:{_SECOND_NAME})?[\s.:：#№°º=\-–—|】\])）»]*(?:(?:no|nr|n)[.:]+ )?)"


@dataclass(frozen=True)
class SkuLabelPattern:
    """A family of labels, and how strongly one of them says that the text after it is the SKU."""

    pattern: re.Pattern[str]
    """It ends with the group `gap`, which is what stands between the label and the code."""
    weight: float
    is_ordinary_word: bool
    """The label is also an everyday word, or the end of other labels, such as "postal code"."""


def _compile_label(pattern: str, weight: float, *, is_ordinary_word: bool) -> SkuLabelPattern:
    return SkuLabelPattern(re.compile(f"(?:{pattern}){_GAP}", re.I), weight, is_ordinary_word)


def _composed_label_pattern() -> str:
    """A pattern for a word for "product" with a word for "code": "Item no", "Artikelnr" or "code du produit"."""
    code = phrase_pattern(_LONG_CODE_WORDS + _SHORT_CODE_WORDS)
    compound = phrase_pattern(_LONG_CODE_WORDS, may_end_compound=True)
    product_first = rf"{_PRODUCT}[^\W\d_]{{0,9}}(?:[ .\-]{{0,2}}{code}|{compound})|(?:item|product|art)(?:id|no)\b"
    code_first = rf"{code}[ .\-]{{1,2}}{_OF}{_PRODUCT}[^\W\d_]{{0,6}}(?![^\W\d_])"
    return rf"(?<![^\W\d_])(?:{product_first}|{code_first})"


RELIABLE_SKU_LABELS = (
    _compile_label(
        f"{_composed_label_pattern()}|{_EAST_ASIAN}|{phrase_pattern(_OTHER_LABELS)}", 4.8, is_ordinary_word=False
    ),
    _compile_label(phrase_pattern(_SHORT_LABELS), 3.9, is_ordinary_word=True),
    # A shop that shows one of these beside another code uses it for the maker's.
    _compile_label(phrase_pattern(_REFERENCE_LABELS + _NOUN_LABELS), 3.8, is_ordinary_word=True),
)
SKU_LABELS = (
    *RELIABLE_SKU_LABELS,
    # A code word with any qualifier: "Código interno:", "Kod systemowy:".
    _compile_label(
        rf"{phrase_pattern(_SHORT_LABELS + _REFERENCE_LABELS)}\.?(?: [^\W\d]{{1,14}}\.?){{1,3}}(?= ?[:：])",
        1.0,
        is_ordinary_word=True,
    ),
    _compile_label(phrase_pattern(_MODEL_LABELS), 0.2, is_ordinary_word=True),
)

NON_SKU_LABEL_WORDS = compile_phrases("""
manufactur*, mfr, mfg, mpn, oem, oe, supplier*, vendor*, seller*, brand, hersteller*, lieferant*, fabri*, fournisseur*
constructeur, produttore, fornitore, proveedor, fornecedor, leverancier*, leverantör*, leverandør*, tillverkar*
producent*, producător*, producator*, výrobce, výrobcu, dodavatel*, dostawcy, proizvođač*, proizvajal*, gyártó*, gyári
valmistaja*, tootja*, gamintojo, ražotāja, üretici, κατασκευαστ*, производител*, виробник*, поставщик*, メーカー, 제조사
produktové číslo, ean, upc, gtin, isbn, jan, janコード, bar, barcode, barra*, barre*, kreskowy, čárový, čiarový, штрих*
promo*, coupon, cupom, cupón, discount, voucher, gutschein*, rabat*, descuento, desconto, sconto, use, using, with
промо*, postal, postale, pocztowy, zip, post, area, tax, vat, fiscal*, hs, hsn, ncm, tariff, customs, company, įmonės
colour, color, couleur, colore, farb*, cor, koloru, цвета, size, taille, talla, phone, tel, categor*, вэд
""")
"""Words that make a label one of the maker's code, a barcode, a coupon, a colour and so on."""

SKU_HINT = re.compile(
    r"\b(?:sku|artic?k?ul|artnr|artno|artnum|ordernumber|reference|referencia|codigo|codice|varenummer|cikkszam)\b"
    r"|\b(?:product|prod|prd|pdp|item|article|artikel|art|goods|stock|style|catalog|vendor)s? ?"
    r"(?:sku|code|kod|ref|reference|number|nummer|num|no|nr|id)\b"
    r"|\b(?:code|cod|kod|ref) (?:produ|prodo|tovar|art)"
)
"""The words of a class or id that mark the element with the code."""
CODE_HINT = re.compile(r"\b(?:code|cod|kod|ref|art|article)\b")
"""Such words that have other uses too."""


def strip_sku_label(text: str) -> str:
    """A declared code without its label. Microdata often takes in the label, and productID has a "sku:" prefix."""
    for label in RELIABLE_SKU_LABELS:
        match = label.pattern.match(text)
        if not match:
            continue
        has_colon = re.search(r"[:：]", match["gap"])
        if has_colon or (not label.is_ordinary_word and " " in match["gap"]):
            return text[match.end() :]
    return text
