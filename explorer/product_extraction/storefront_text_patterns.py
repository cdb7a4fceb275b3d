"""Patterns for what shops call things, in the text of many languages and in the class names that platforms share.

A pattern whose name ends in _HINT is for `HtmlTextElement.hints`. The others are for visible text.
"""

import re

_NO_LETTER_BEFORE = r"(?<![^\W\d_])"
_NO_LETTER_AFTER = r"(?![^\W\d_])"
_NEVER_MATCHES = "(?!)"


def phrase_pattern(text: str, *, may_end_compound: bool = False) -> str:
    """A pattern that matches any of the phrases in `text`, which commas or line breaks separate.

    A phrase matches whole words, except in scripts that put no space between words. One that ends in * is a stem.
    """
    phrases = [phrase.strip() for phrase in re.split(r"[,\n]", text) if phrase.strip()]
    # The longest phrase must be tried first.
    phrases.sort(key=len)
    phrases.reverse()
    at_word_start = []
    anywhere = []
    for phrase in phrases:
        words = phrase.rstrip("*")
        pattern = _with_loose_punctuation(words)
        has_word_breaks = _script_has_spaces(words[0])
        if has_word_breaks and words[-1].isalpha() and not phrase.endswith("*"):
            pattern += _NO_LETTER_AFTER
        if has_word_breaks and words[0].isalpha() and not may_end_compound:
            at_word_start.append(pattern)
        else:
            anywhere.append(pattern)
    bounded = "|".join(at_word_start) or _NEVER_MATCHES
    unbounded = "|".join(anywhere) or _NEVER_MATCHES
    return f"(?:{_NO_LETTER_BEFORE}(?:{bounded})|{unbounded})"


def compile_phrases(text: str) -> re.Pattern[str]:
    """The compiled `phrase_pattern`, which ignores case."""
    return re.compile(phrase_pattern(text), re.I)


def _with_loose_punctuation(words: str) -> str:
    """A pattern in which dots and spaces are optional: "ref. no" also matches "ref no", "ref-no" and "refno"."""
    pattern = re.escape(words)
    pattern = pattern.replace(r"\.\ ", " ").replace(r"\ ", " ")
    pattern = pattern.replace(r"\.", r"\.?")
    return pattern.replace(" ", r"[ .\-]{0,2}")


def _script_has_spaces(character: str) -> bool:
    """Whether the character comes before Thai in Unicode, or is an extended Latin or Greek letter."""
    return ord(character) < 0xE00 or 0x1E00 <= ord(character) < 0x2000


def _compile_hints(words: str) -> re.Pattern[str]:
    """Whole words of class names, which are matched after splitting at hyphens, underscores and capitals."""
    return re.compile(rf"\b(?:{words})\b")


def _compile_label(text: str) -> re.Pattern[str]:
    """A pattern for a label and the punctuation after it, which is the group `gap`."""
    return re.compile(phrase_pattern(text) + r"(?P<gap>[\s.:：#№°º=\-–】\])]*)", re.I)


BUY = compile_phrases("""
add to cart, add to bag, add to basket, add to trolley, add to shopping*, add to my*, buy, pre order
order now, warenkorb*, kaufen, bestellen, au panier, acheter, commander, al carrello, acquista*, compra*
al carrito, a la cesta, al carro, a la bolsa, ao carrinho, adicionar, agregar, añadir, winkelwagen
winkelmand*, bestel, do koszyka, kup, do košíku, do košíka, koupit, kúpiť, kosárba, megveszem, în coș
in cos, cumpără, v košarico, u košaricu, u korpu, kupi, в корзину, купить, заказать, купити, в кошик
до кошика, купи, в количката, köp, i varukorg*, i kundvagn*, kjøp, i handlekurv*, køb, i kurv*, ostoskoriin
osta, ostukorvi, į krepšelį, grozā, pirkt, sepete ekle, satın al, στο καλάθι, αγορά, لسلة, السلة, اشتر*
سبد خرید, הוסף לסל, הוספה לסל, カートに, かごに, 購入, 购物车, 購物車, 购买, 購買, 장바구니, 구매, ตะกร้า, ซื้อ
vào giỏ, mua ngay, keranjang, beli, j'achète, j’achète, je commande, ordina, encomendar, objednat, zamów
""")
SOLD_OUT = compile_phrases("""
out of stock, sold out, currently unavailable, no longer available, ausverkauft, nicht lieferbar
nicht mehr verfügbar, nicht auf lager, épuisé, rupture de stock, agotado, sin stock, esaurito, esgotado
produto indisponível, uitverkocht, niet op voorraad, niet leverbaar, produkt niedostępny, wyprzedan*
vyprodáno, vypredané, není skladem, elfogyott, stoc epuizat, нет в наличии, немає в наявності, изчерпан*
slutsåld, slut i lager, utsolgt, udsolgt, loppuunmyyty, tükendi, stokta yok, εξαντλήθηκε, نفذت الكمية
غير متوفر, ناموجود, אזל, 売り切れ, 在庫切れ, 在庫なし, 售罄, 售完, 缺货, 缺貨, 품절, สินค้าหมด, hết hàng
stok habis
""")
IN_STOCK = compile_phrases("""
in stock, auf lager, sofort lieferbar, lieferbar, en stock, disponible, disponibile, disponível, em stock
em estoque, op voorraad, dostępny, w magazynie, skladem, skladom, na sklade, raktáron, în stoc, in stoc
na zalogi, dobavljivo, в наличии, є в наявності, в наявності, в наличност, i lager, på lager, varastossa
laos, stokta, διαθέσιμο, متوفر, במלאי, 在庫あり, 有货, 現貨, còn hàng
""")
PRICE = compile_phrases("""
price, now, only, preis, jetzt, nur, prix, precio, ahora, oferta, preço, por, prezzo, prijs, cena, cijena
pris, hinta, hind, kaina, ár, ára, preț, pret, fiyat*, цена, ціна, стоимость, τιμή, السعر, سعر, قیمت, מחיר
価格, 税込, 价格, 售价, 售價, 特價, 特价, 價格, 網路價, 優惠價, 促销价, 最低價, 판매가, 할인가, ราคา, giá
harga
""")
FORMER_PRICE = compile_phrases("""
was, rrp, msrp, srp, mrp, m.r.p, list price, retail price, original*, old price, compare at, previous*, uvp
statt, vorher, bisher, ehemalig*, alter preis, avant, au lieu de, prix conseillé, prix public, ancien prix
antes, pvp, precio normal, precio anterior, precio de lista, de:, listino, anziché, prima, adviesprijs, van:
stara cena, cena katalogowa, původn*, pôvodn*, běžná cena, bežná cena, redna cena, eredeti ár, pret vechi
preț vechi, prp, старая цена, стара ціна, стара цена, ord. pris, før, førpris, vejl*, veil*, norm., tavahind
piyasa fiyatı, αρχική τιμή, 定価, 通常価格, 希望小売, 参考価格, 原價, 原价, 市價, 市场价, 定價, 建議售價
정가, 소비자가, giá gốc, giá thị trường
""")
# Words before and after an amount that is not the price: a saving, a fee, an instalment or a unit price.
OTHER_AMOUNT_BEFORE = compile_phrases("""
save, saving*, shipping, delivery, postage, over, above, spend, deposit, coupon, voucher, cashback, subtotal
payments of, installments of, instalments of, as low as, approx*, worth, warranty, sparen, ersparnis, versand*
grundpreis, économi*, livraison, frais de port, éco part*, eco part*, dont, dès, ahorr*, envío*, despacho
cuotas, gastos, economi*, frete, portes, parcela*, poupa*, risparmi*, spedizion*, rate da, bespaar*
verzend*, boven, dostaw*, wysyłk*, oszczędz*, rata, raty, doprav*, ušetř*, ušetr*, nad, szállít*
megtakarít*, livrare, transport, dostav*, prihran*, ušted*, доставк*, экономия, выгода, скидка, знижка
спестява*, кредит*, рассрочк*, бонус*, кешбэк, кэшбэк, frakt*, fragt*, spara, spar, toimitus*, säästä*
kargo*, taksit*, kazanc*, μεταφορικά, κέρδος, شحن, توصيل, وفر, משלוח, 送料, 宅配, 每期, 分期, 割引, 运费
運費, 滿, 满, 省, 折抵, 배송, 적립, tiết kiệm, vận chuyển, ongkir, hemat
""")
OTHER_AMOUNT_AFTER = compile_phrases("""
off, discount, cashback, or more, per month, a month, /mo, /month, monthly, p/m, mtl, /monat, im monat
rabatt, gespart, /mois, par mois, de réduction, d'achat*, d’achat*, /mes, al mes, de descuento, /mês
sem juros, s/ juros, de desconto, al mese, /mese, di sconto, per maand, korting, /mies*, /měs*, měsíčně
mesačne, /hó, /lună, /luna, /мес*, в месяц, /міс*, бонус*, /mån*, /md*, /mnd, /kk, /kuu*, /mėn*, /kg, / kg
/100*, / 100*, /1 kg, / 1 kg, /l, / l, per kg, pro kg, per 100*, /oz, /月, 以上, 引き, 이상, 할인
""")
BEFORE_TAX = compile_phrases("""
ex vat, ex. vat, exc. vat, excl*, ex tax, ex gst, without vat, without tax, netto, net price, ohne mwst
exkl*, zzgl. mwst, ht, hors tax*, sin iva, sem iva, + iva, +iva, + vat, +vat, iva esclusa, iva escl*, ex btw
bez dph, bez vat, brez ddv, bez pdv*, nettó, + áfa, fără tva, fara tva, без ндс, без пдв, без ддс, ekskl*
eks mva, alv 0*, + kdv, +kdv, kdv hariç, χωρίς φπα, be pvm, bez pvn, 税抜, 税別, 未稅
""")
RELATED_HEADING = compile_phrases("""
related, similar, you may also*, you might*, also bought, also viewed, also like*, recently viewed
recommended, ähnliche*, kauften auch, zuletzt angesehen, similaires, aimerez, relacionados, similares
también te*, correlati, simili, gerelateerde, podobne, podobné, související, hasonló, похожие, рекомендуем
также покупают, схожі, liknande, benzer ürünler, 関連商品, おすすめ, 相關商品, 相关商品, 推薦, 관련상품
sản phẩm liên quan, σχετικά προϊόντα, παρόμοια, relaterade, relaterede, relaterte, lignende, samankaltai*
seotud tooted, sarnased, panašios, susijusios, līdzīg*, saistīt*, similare, recomandate, kapcsolódó, súvisiace, slični
povezani, sorodni, podobni, свързани, подобни, ilgili ürünler, ذات صلة, مشابه*, מוצרים דומים, ที่เกี่ยวข้อง, produk terkait
""")
BRAND_LABEL = _compile_label("""
brand, manufacturer, marke, hersteller, marque, marca, merk, marka, producent, značka, výrobce, výrobca
márka, бренд, производитель, виробник, varumärke, mærke, merke, ブランド, メーカー, 品牌, 브랜드
thương hiệu
""")

PRICE_HINT = re.compile(
    r"pric|preis|prix|precio|preco|prezzo|prijs|\bpris|\bcen[ay]\b|fiyat|\bpret\b|\b(?:cost|prc|tarif|valor)\b"
)
CURRENT_HINT = _compile_hints(
    r"(?:current|final|sale|sales|special|now|new|actual|our|offer|promo|selling|discounted|reduced"
    r"|main)(?:price)?"
)
FORMER_HINT = _compile_hints(
    r"(?:old|was|former|previous|prev|before|original|orig|compare|rrp|msrp|mrp|uvp|retail|market)(?:price)?"
    r"|price(?:old|was)|strike\w*|striked|crossed\w*|line ?through|list ?price|price list(?= \||$)|barre"
    r"|barrato|tachado|antes|anterior|streich\w*|pseudo"
)
REGULAR_HINT = _compile_hints("(?:regular|normal|standard|full|list|base|initial)(?:price)?")
OTHER_AMOUNT_HINT = _compile_hints(
    r"sav(?:e|ing|ings)|yousave|economy|shipping|delivery|freight|insta(?:l|ll)ments?|parcel\w*|cuotas?"
    r"|monthly|month|credit|financ\w+|leasing|per unit|price unit|bonus|points|cashback|coupon|warranty"
    r"|ecotax|subtotal|tier|filter|excluding|excl|ex vat|exvat|without tax|no ?tax|netto"
)
RELATED_HINT = _compile_hints(
    r"related\w*|similar\w*|recommend\w*|recomend\w*|up ?sells?|cross ?sell\w*|xsell|also|recently|recent"
    r"|viewed|suggest\w*|best ?sell\w*|accessories|alternatives?|other products|more products|mini ?cart"
    r"|mini ?basket|cart (?:dropdown|drawer|preview|summary|total)|header cart|top cart"
)
NAVIGATION_HINT = _compile_hints(
    r"nav|navbar|navigation|menu|megamenu|footer|bread ?crumbs?|cookies?|newsletter|topbar"
)
POPUP_HINT = _compile_hints("modal|popup|dialog|tooltip")
TITLE_HINT = re.compile(r"(?:product|prod|item|goods|pdp|page) ?(?:name|title)")
BUY_HINT = re.compile(r"add ?(?:to|2)? ?(?:cart|bag|basket)|\bbuy\b")
