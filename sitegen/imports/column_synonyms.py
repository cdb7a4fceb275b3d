"""Column names and keywords, in the languages that merchants' files use.

A *field* is what a column means, such as "title" or "sale". These are the fields whose names are not plain:

- "compare": the higher, earlier price that is shown struck through
- "kind": whether the row is a product, a variant or a picture
- "options": several options packed into one cell, as in "Size=S|Colour=Red"
- "tracker": filled if the shop counts the variant's stock
- "axis": an attribute such as size or colour, which is an option if a product's rows differ in it
- "measure": an attribute that is a number with a unit, such as a weight
- "fact": any other attribute
"""

import re
from typing import NamedTuple

from shoptwin.sitegen.imports.spreadsheet_cell_text import lookup_key

# A line is a field and its column names, best first. An indented line continues the one above.
_NAMES_BY_FIELD = """
title: title, product title, product name, name, item name, item title, post title, titel, titre, título, titolo,
  produktname, artikelname, artikelbezeichnung, produktbezeichnung, nom du produit, nombre del producto,
  nome do produto, nome prodotto, productnaam, artikelnaam, nazwa produktu, produktnamn, produktnavn, nombre, nom, nome,
  naam, nazwa, namn, navn, nimi, název, jméno, név, nume, isim, ürün adı, название, наименование, имя, όνομα, 商品名,
  名前, 名称, listing title, display name, ürün ismi, ürün başlığı, název produktu, název zboží, názov, názov produktu,
  terméknév, termék neve, megnevezés, denumire, denumire produs, nume produs, naziv, naziv proizvoda, naziv artikla,
  назив, назва, назва товару, найменування, название товара, наименование товара, tuotenimi, tuotteen nimi, varenavn,
  artikelnamn, nazwa towaru, pavadinimas, nosaukums, nimetus, ονομασία, τίτλος, nama produk, nama barang, tên sản phẩm,
  ชื่อสินค้า, 商品名称, 商品名稱, 产品名称, 品名, 상품명, 제품명, اسم المنتج, שם המוצר, intitulé, denominación,
  denominazione, bezeichnung, désignation, libellé, benämning, product, item, article, produkt, artikel, produit,
  producto, artículo, produto, prodotto, articolo, tuote, товар, ürün, termék, proizvod, zboží, vare, towar
description: body html, description html, description, product description, long description, item description, body,
  post content, content, desc, beschreibung, produktbeschreibung, artikelbeschreibung, descripción, descrição,
  descrizione, beschrijving, omschrijving, opis, beskrivning, beskrivelse, kuvaus, popis, leírás, descriere, açıklama,
  описание, περιγραφή, 説明, 描述, details
summary: short description, summary, post excerpt, kurzbeschreibung, description courte, descripción corta,
  descrição curta, descrição breve, breve descrizione, korte omschrijving, korte beschrijving, krótki opis,
  kort beskrivning, kort beskrivelse, краткое описание
price: variant price, price, selling price, sales price, sell price, our price, your price, current price, final price,
  product price, item price, retail price, price incl vat, price inc vat, price incl tax, price tax included,
  gross price, preis, verkaufspreis, bruttopreis, preis brutto, vk, vk preis, vk brutto, prix, prix ttc, prix de vente,
  precio, precio de venta, pvp, preço, preço de venda, prezzo, prezzo di vendita, prijs, verkoopprijs, cena,
  cena brutto, pris, hinta, ár, preț, fiyat, цена, τιμή, 価格, 价格, satış fiyatı, cena s dph, prodejní cena,
  cena sprzedaży, eladási ár, bruttó ár, preț de vânzare, cijena, prodajna cena, prodajna cijena, ціна, цена продажи,
  розничная цена, myyntihinta, försäljningspris, salgspris, kaina, hind, verð, harga, harga jual, giá, giá bán, ราคา,
  販売価格, 售价, 售價, 價格, 가격, 판매가, السعر, מחיר, unit price, einzelpreis, stückpreis, prix unitaire,
  precio unitario
regular: regular price, normal price, list price, original price, base price, regulärer preis, normaler preis,
  normalpreis, listenpreis, tarif régulier, prix régulier, prix normal, precio normal, precio regular, preço normal,
  preço regular, prezzo di listino, reguliere prijs, normale prijs, cena regularna, ordinarie pris, normalpris,
  ordinær pris, normaali hinta, běžná cena, normál ár, preț obișnuit, normal fiyat, базовая цена, обычная цена,
  κανονική τιμή, 標準価格, 常规售价
sale: sale price, special price, discount price, discounted price, offer price, promo price, angebotspreis,
  aktionspreis, sonderpreis, tarif promo, prix promo, prix soldé, precio rebajado, precio de oferta, precio oferta,
  preço promocional, preço de promoção, prezzo in offerta, prezzo scontato, actieprijs, aanbiedingsprijs,
  cena promocyjna, reapris, tilbudspris, alennettu hinta, akční cena, cena po slevě, akciós ár, preț promoțional,
  indirimli satış fiyatı, акционная цена, τιμή προσφοράς, セール価格, 促销价格, indirimli fiyat, price after discount,
  reduced price
compare: variant compare at price, compare at price, compare at, compare price, old price, was price, msrp, rrp, mrp,
  uvp, streichpreis, alter preis, prix barré, ancien prix, precio anterior, adviesprijs, старая цена,
  strikethrough price
on_sale: on sale, is on sale, sale, is sale, sale active, sale enabled, sale on, use sale price, on special, on offer,
  on promotion, promo, promo active, promotion active, special, discounted, is discounted, discount active, im angebot,
  angebot, angebot aktiv, aktion, aktion aktiv, en promotion, en promo, en solde, en oferta, oferta activa, em promoção,
  in offerta, in promozione, in de aanbieding, promocja, v akci, indirimde, акция
sale_dates: date sale price starts, date sale price ends, sale start, sale end, sale price effective date,
  special price from date, special price to date, discount from, discount to
discount_percent: percent off, pct off, percentage off
discount_amount: amount off, money off
option name 1: option name, option type, variation type, variant type
option value 1: option value, option values, option choices, variation value, variation values, variant value
surcharge: surcharge, upcharge, price adjustment, price modifier, price difference, price delta, additional price,
  extra price, impact on price, aufpreis, preisaufschlag, supplément, recargo, meerprijs
kind: row type, row kind, record type, record kind, field type, line type, entry type, entity type, row level,
  relationship, parentage, zeilentyp, zeilenart, satzart, type de ligne, tipo de fila, tipo de registro, tipo riga,
  тип строки
options: options, product options, variant options, variations, variation details, choices, optionen, opciones
currency: currency, currency code, price currency, währung, devise, moneda, moeda, valuta, waluta, валюта
sku: variant sku, sku, product sku, item sku, product code, item code, item number, item no, article number,
  part number, artikelnummer, artikelnr, art nr, ugs, référence, ref, referencia, código, codice, cod, varenummer,
  tuotetunnus, katalogové číslo, cikkszám, stok kodu, артикул, code, ürün kodu, šifra, kód
id: id, product id, item id, identifier, kod, offer id
handle: handle, url handle, product handle, slug, url key, handle id, post name
parent: parent, parent sku, parent id, post parent, master sku, superior, padre, übergeordnetes produkt, übergeordnet,
  vaterartikel, hauptartikel, genitore, ascendente, pai, hoofd, nadrzędny, överordnad, forælder, forelder, nadřazené,
  szülő, părinte, ebeveyn, родительский, 親, 父级
group: item group id, group id, product group id, variant group, style id, style code, style number
brand: vendor, brand, brands, brand name, manufacturer, marke, marken, hersteller, marque, marques, marca, marcas,
  marchi, fabricante, merk, merken, marka, producent, varumärke, mærke, бренд, производитель, výrobce, gyártó
type: type, product type, custom product type, typ, tipo, rodzaj, tyyppi, típus, tip, tür, тип, τύπος, タイプ, 类型
category: category, product category, category path, category name, kategorie, warengruppe, catégorie, categoría,
  kategoria, kategori, категория, kategorija, kategória, категорія, collection, department, skupina, product group,
  standardized product type
categories: categories, product categories, kategorien, categorías, categorieën, categorie, kategorier, osastot,
  kategóriák, categorii, kategoriler, категории, κατηγορίες, カテゴリー, 分类, collections
subcategory: subcategory, unterkategorie, sous-catégorie, subcategoría, sottocategoria, subcategorie
taxonomy: google product category, google shopping google product category
tags: tags, tag, keywords, schlagwörter, schlagworte, étiquettes, etiquetas, etichette, tagi, taggar, etiketter, štítky,
  метки, теги
picture: image src, product image url, image link, base image, main image, featured image, image, images, image url,
  image urls, picture, pictures, photo, photos, img, bild, bilder, bild url, imagen, imágenes, imagem, imagens,
  immagine, immagini, foto, afbeelding, afbeeldingen, obrazki, zdjęcia, billeder, kuvat, obrázky, képek, imagini,
  görseller, изображения, additional image link, additional images, gallery
variant_picture: variant image, variant image url
stock: variant inventory qty, inventory quantity, stock quantity, stock qty, stock level, stock, qty, quantity,
  inventory, on hand, bestand, lagerbestand, lager, menge, quantité, inventario, existencias, cantidad, estoque,
  quantidade, magazzino, quantità, giacenza, voorraad, aantal, stan magazynowy, ilość, lagersaldo, antal, запасы,
  остаток, количество, current stock, current stock level, stock on hand, quantity on hand, quantity available,
  available quantity, quantity in stock, units in stock, stok, stok adedi, miktar, adet, količina, množství, készlet,
  stoc, cantitate, zaloga, zaliha, varasto, laoseis, atlikums, likutis, birgðir, кількість, залишок, απόθεμα, ποσότητα,
  tồn kho, số lượng, 在庫, 在庫数, 库存, 庫存, 재고, الكمية, المخزون, מלאי, כמות
available: availability, available, available for sale, is in stock, in stock, stock status, vorrätig, auf lager,
  verfügbar, verfügbarkeit, lieferbar, en stock, disponible, disponibilité, disponibilidad, en inventario,
  hay existencias, em estoque, em stock, disponível, disponibile, disponibilità, op voorraad, beschikbaar, w magazynie,
  na stanie, i lager, på lager, в наличии, наличие, stok durumu
sold_out: sold out, out of stock, ausverkauft, agotado, épuisé
backorders: variant inventory policy, inventory policy, continue selling when out of stock, allow backorders,
  backorders allowed
tracker: variant inventory tracker, inventory tracker, inventory management
published: published, published on online store, product online, active, is active, enabled, visible, veröffentlicht,
  aktiv, publié, actif, publicado, activo, pubblicato, gepubliceerd, opublikowano, publicerad, udgivet, опубликован
status: status, post status, product status, listing status, publish status, state, statut, estado, stato, durum, stav,
  статус, tila, állapot, stare, būsena, statuss, staatus, κατάσταση, trạng thái, สถานะ, ステータス, 状态, 狀態, 상태,
  الحالة, סטטוס
visibility: visibility, is visible, is published, is enabled, online, sichtbar, sichtbarkeit, aktif, actief, aktywny
hidden: archived, is archived, draft, is draft, hidden, is hidden, deleted, is deleted, disabled, inactive, unpublished,
  discontinued, archiviert, entwurf, archivé, brouillon, archivado, borrador
sellable: sellable, purchasable, for sale, allow purchases, available for order
substitutes: upsells, upsell skus, related skus, related products, zusatzverkäufe, ventas dirigidas, produits suggérés,
  montée en gamme, up-sell, aumentar vendas
accessories: cross-sells, crosssell skus, complementary products, cross-sells querverkäufe, querverkäufe,
  ventas cruzadas, ventes croisées, cross-sell, venda cruzada
bundle: grouped products, associated skus, gruppierte produkte, productos agrupados, groupes de produits,
  produits groupés, prodotti raggruppati, grupo de produtos, produtos agrupados, gegroepeerde producten
axis: size, sizes, größe, groesse, taille, pointure, talla, tamaño, tamanho, taglia, maat, rozmiar, storlek, størrelse,
  koko, velikost, размер, color, colour, colors, colours, farbe, couleur, colore, cor, kleur, kolor, färg, farve, farge,
  väri, barva, цвет, material, matière, matériau, materiale, materiaal, pattern, muster, motif, style, finish, flavor,
  flavour, geschmack, sabor, scent, fit, capacity, volume, variant, variante, variant title, variant name, variation,
  variation name, flavors, flavours, scents, finishes, größen, farben, tailles, couleurs, tallas, colores, taglie,
  colori, maten, kleuren, available sizes, available colors, available colours, size options, color options,
  colour options, beden, renk, veličina, boja, veľkosť, farba, méret, szín, option, gender, age group, size type,
  condition
measure: weight, variant grams, grams, weight value, product weight, shipping weight, gewicht, poids, peso, waga, vikt,
  vægt, вес, length, länge, longueur, longitud, lunghezza, comprimento, lengte, width, breite, largeur, ancho, anchura,
  larghezza, largura, breedte, height, höhe, hauteur, altura, altezza, hoogte, depth, tiefe
fact: dimensions, origin, country of origin, country of manufacture, ingredients, care, warranty, author, model
"""
# Each of these columns is a field of the same name.
_MAGENTO_FIELDS = (
    "store_view_code configurable_variations additional_attributes bundle_values manage_stock use_config_manage_stock"
)
_YES = """1, true, yes, y, x, ja, oui, sí, sim, tak, да, wahr, vrai, verdadero, verdadeiro, vero, waar, sant, prawda,
  in stock, available, limited availability, low stock, preorder, backorder, on backorder, available for order, notify,
  continue, active, enabled, publish, published, visible, unlisted, auf lager, lieferbar, verfügbar, vorrätig, en stock,
  disponible, disponibile, disponível, em estoque, op voorraad, i lager, в наличии, on, live, online, public, listed,
  on sale, da, ano, igen, evet, var, kyllä, aktiv, actif, activo, ativo, attivo, actief, aktif, veröffentlicht, publié,
  publicado"""
_SOLD_OUT = """out of stock, sold out, ausverkauft, nicht lieferbar, nicht vorrätig, nicht auf lager, épuisé, rupture,
  rupture de stock, agotado, sin stock, esaurito, esgotado, uitverkocht, slut, нет в наличии, tükendi, vyprodáno,
  vypredané, wyprzedane, elfogyott, epuizat, rasprodano, udsolgt, utsolgt, loppuunmyyty, εξαντλήθηκε,
  売り切れ, 售罄, 품절"""
_UNPUBLISHED = """discontinued, draft, archived, inactive, disabled, hidden, unpublished, not published, not visible,
  invisible, offline, deleted, trash, withdrawn, delisted, retired, entwurf, inaktiv, archiviert, deaktiviert,
  brouillon, inactif, archivé, désactivé, borrador, inactivo, archivado, oculto, rascunho, inativo, arquivado, bozza,
  archiviato, inactief, utkast, kladde, szkic, nieaktywny, taslak, pasif, черновик, архив, скрыт"""
_NO = f"""{_SOLD_OUT}, {_UNPUBLISHED}, 0, false, no, n, off, nein, non, não, nee, nej, nei, nie, ne, nem, ei, hayır,
  нет, ні, falsch, faux, falso, onwaar, falskt, unavailable, not available, deny, private, pending, future, scheduled,
  ended, coming soon, in review, under review, pending review, unapproved, removed, yok, expired, paused,
  nicht verfügbar, concept"""
_TAXES = """tax, taxes, taxrate, vat, vatrate, gst, hst, mwst, ust, steuer, steuersatz, mehrwertsteuer, tva, taxe, iva,
  impuesto, imposto, igv, icms, btw, moms, momssats, mva, alv, vsk, dph, ptu, podatek, áfa, ddv, pdv, pvn, pvm, km, kdv,
  net, ht, ppn, pajak, thuế, ндс, пдв, ддс, φπα, 税, 税率, 消費税, 부가세, الضريبة, ضريبة"""
_PRODUCT_ROWS = "product, item, parent, master, produkt, produit, producto"
_WORDS_BY_ROW_KIND = {
    "product": f"""{_PRODUCT_ROWS}, main, base, simple, single, standalone, variable, configurable, service, gift card,
      bundle, kit, parent product, main product, article, artikel, hauptartikel, vater, produto, prodotto, padre, ürün,
      товар""",
    "variant": """variant, variation, child, sku, option, combination, product variant, variante, varianta, variace,
      variación, variação, variazione, déclinaison, wariant, varyant, hijo, вариант""",
    "picture": "image, media, picture, photo, img, bild, imagen, imagem, immagine, foto, afbeelding",
    "ignore": "video",
}
# Parts of column names. A topic "other X" has the words that rule X out: a "shipping price" is not the price.
_KEYWORDS_BY_TOPIC = {
    "price": """price, preis, prix, precio, preço, prezzo, prijs, cena, cijena, pris, цена, ціна, fiyat, hinta, preț,
      kaina, harga, τιμή, 価格, 价格, 價格, 가격, ราคา, سعر, מחיר""",
    "other price": """cost, cents, pence, minor, ship, delivery, versand, purchas, buying, buyprice, supplier, vendor,
      wholesale, einkauf, ekpreis, achat, compra, acquisto, inkoop, inköp, innkjøp, indkøb, zakup, nákup, nabav, закуп,
      себест, оптов, alış, maliyet, ostohinta, achizi, custo, beli, 仕入, 进货, 成本, date, datu, pricelist, range,
      measure, meta, type, hinweis, grund, perkg, per100, perlit, priceid, tier, group, showprice, varies, interpret""",
    "sale": """promo, oferta, offer, angebot, aktion, rebaj, reduc, reduz, discount, aanbied, actie, solde, scont,
      tilbud, kampan, special, indirim, akci, akč, sniž, slev, скидк, акци""",
    "switch": "sale, deal, rabat, oferta, promo",
    "other switch": """final, forsale, wholesale, resale, saleable, salable, sales, bestoffer, eligib, allow, exclu,
      channel, point""",
    "with tax": "incl, inkl, incvat, gross, brutto, bruto, ttc, sdph, con iva, com iva, dahil, сндс, zvat, medmoms",
    "without tax": "netto, netprice, pricenet, excl, exkl, exvat, prixht, bezdph, безндс, bezvat, utanmoms",
    "other amount": """margin, marge, markup, profit, commission, provision, cogs, alcohol, alkohol, alcool, abv,
      weight, gewicht, deposit, pfand, rating, reorder, minimum, qty, quantity""",
    "status": "status, state, lifecycle, publish, visib",
    "published": "publish, visib, show, online, activ, aktiv, enabled, live, listed, sichtbar, anzeig, status",
    "hidden": """hide, hidden, archiv, draft, inactiv, inaktiv, disabled, delet, unpubl, unlisted, invisib, offline,
      discontinu""",
    "other status": """tax, stock, review, price, comment, track, ship, deliver, featur, home, sync, feed, vendor,
      supplier""",
    "minor units": "cents, pence, minor",
    "no goods": """ship, deliver, fee, tax, discount, coupon, note, comment, head, section, total, categor, versand,
      footer""",
    "earlier": "oldprice, priceold, previous, before, wasprice, compare, strike, recommended, suggested, eski, stara",
    "discount": """discount, reduction, markdown, rabatt, rabat, nachlass, remise, descuento, desconto, sconto, korting,
      indirim, sleva, zľava, popust, alennus, kedvezmény, скидка, знижка""",
    "mode": "mode, type, kind, unit, method, art, typ, tipo, tipi",
    "stock": """stock, qty, quantity, currentquantity, inventory, bestand, lager, sklad, stok, voorraad, остат,
      количество""",
    "other stock": """min, max, low, alert, sold, order, value, cost, code, number, id, threshold, per, step, unit,
      date, location, bin, status, policy, track, discount, limit, pack, reserved, incoming""",
    "title": "name, title, titel, naam, navn, namn, nazwa, název, naziv, nombre, название, наименование, назва",
    "other title": """brand, categor, kategor, collection, file, image, meta, seo, option, varia, vendor, supplier,
      manufactur, user, store, shop, seller, customer, first, last, group, color, colour, size, attribut, tax, sub""",
}


class ImportColumnMeaning(NamedTuple):
    """What a column name in `_NAMES_BY_FIELD` means."""

    field: str
    rank: int
    """The name's position among the field's names. Of two columns for one field, the lower rank wins."""


def _index_column_names() -> dict[str, ImportColumnMeaning]:
    index = {lookup_key(name): ImportColumnMeaning(name, 0) for name in _MAGENTO_FIELDS.split()}
    for line in _NAMES_BY_FIELD.strip().replace("\n  ", " ").splitlines():
        field, names = line.split(": ")
        for rank, name in enumerate(names.split(", ")):
            index.setdefault(lookup_key(name), ImportColumnMeaning(field, rank))
    return index


def _keys_of(words: str) -> list[str]:
    """The lookup key of each word in a comma-separated list."""
    return [lookup_key(word) for word in words.split(",")]


def _index_row_kinds() -> dict[str, str]:
    index: dict[str, str] = {}
    for kind, words in _WORDS_BY_ROW_KIND.items():
        index |= dict.fromkeys(_keys_of(words), kind)
    return index


KNOWN_COLUMN_NAMES = _index_column_names()
"""By lookup key, as are all the words below."""
BOOLEAN_WORDS = dict.fromkeys(_keys_of(_YES), True) | dict.fromkeys(_keys_of(_NO), False)
SOLD_OUT_WORDS = frozenset(_keys_of(_SOLD_OUT))
UNPUBLISHED_WORDS = frozenset(_keys_of(_UNPUBLISHED))
"""The words that mean "not for sale", whatever their column is called."""
TAX_WORDS = frozenset(_keys_of(_TAXES))
ROW_KIND_BY_WORD = _index_row_kinds()
"""The kind of row that each word marks."""
PRODUCT_ROW_WORDS = frozenset(_PRODUCT_ROWS.split(", "))
"""A column that has one of these among its values says what kind each row is."""
KEYWORD_PATTERNS = {topic: re.compile("|".join(_keys_of(words))) for topic, words in _KEYWORDS_BY_TOPIC.items()}
"""For each topic, a pattern that finds its keywords in the lookup key of an unknown column name."""
NULL_WORDS = frozenset({"NULL", "null", "NaN", "nan", "\\N", "#N/A"})
"""What databases and spreadsheets write for an empty cell. These are compared as written."""
PARENT_LINK_FIELDS = ("parent", "group", "handle")
"""The fields that name the product to which a row belongs."""
PAYABLE_PRICE_FIELDS = ("price", "regular", "sale")
"""The prices that a shopper may be charged."""
PRICE_FIELDS = (*PAYABLE_PRICE_FIELDS, "compare")
SHOPIFY_NO_OPTION_VALUE = lookup_key("Default Title")
"""Shopify's option value for a product that has no options."""


def field_of_key(key: str) -> str:
    """The field that a column name's lookup key stands for, or "" if the name is not known."""
    known = KNOWN_COLUMN_NAMES.get(key)
    return known.field if known else ""


def has_keyword(topic: str, key: str) -> bool:
    """Whether a lookup key contains one of the topic's keywords, as "webshopprice" does for "price"."""
    return KEYWORD_PATTERNS[topic].search(key) is not None
