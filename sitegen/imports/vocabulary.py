"""The names that columns and keywords go by. Of two columns for one field, the earlier name here wins."""

from sitegen.imports.text import key

_FIELDS = """
title: title, product title, product name, name, item name, item title, post title, titel, titre, título, titolo,
  produktname, artikelname, artikelbezeichnung, produktbezeichnung, nom du produit, nombre del producto,
  nome do produto, nome prodotto, productnaam, artikelnaam, nazwa produktu, produktnamn, produktnavn, nombre, nom,
  nome, naam, nazwa, namn, navn, nimi, název, jméno, név, nume, isim, ürün adı, название, наименование, имя, όνομα,
  商品名, 名前, 名称, bezeichnung, désignation, libellé, benämning, product, item, article, produkt, artikel, produit,
  producto, artículo, produto, prodotto, articolo, tuote, товар
description: body html, description html, description, product description, long description, item description, body,
  post content, content, desc, beschreibung, produktbeschreibung, artikelbeschreibung, descripción, descrição,
  descrizione, beschrijving, omschrijving, opis, beskrivning, beskrivelse, kuvaus, popis, leírás, descriere,
  açıklama, описание, περιγραφή, 説明, 描述, details
summary: short description, summary, post excerpt, kurzbeschreibung, description courte, descripción corta,
  descrição curta, descrição breve, breve descrizione, korte omschrijving, korte beschrijving, krótki opis,
  kort beskrivning, kort beskrivelse, краткое описание
price: variant price, price, selling price, current price, final price, product price, item price, retail price,
  price incl vat, price inc vat, price incl tax, price tax included, gross price, preis, verkaufspreis, bruttopreis,
  preis brutto, vk, vk preis, vk brutto, prix, prix ttc, prix de vente, precio, precio de venta, pvp, preço,
  preço de venda, prezzo, prezzo di vendita, prijs, verkoopprijs, cena, cena brutto, pris, hinta, ár, preț, fiyat,
  цена, τιμή, 価格, 价格, unit price, einzelpreis, stückpreis, prix unitaire, precio unitario
regular: regular price, normal price, list price, original price, base price, regulärer preis, normaler preis,
  normalpreis, listenpreis, tarif régulier, prix régulier, prix normal, precio normal, precio regular, preço normal,
  preço regular, prezzo di listino, reguliere prijs, normale prijs, cena regularna, ordinarie pris, normalpris,
  ordinær pris, normaali hinta, běžná cena, normál ár, preț obișnuit, normal fiyat, базовая цена, обычная цена,
  κανονική τιμή, 標準価格, 常规售价
sale: sale price, special price, discount price, discounted price, offer price, promo price, angebotspreis,
  aktionspreis, sonderpreis, tarif promo, prix promo, prix soldé, precio rebajado, precio de oferta, precio oferta,
  preço promocional, preço de promoção, prezzo in offerta, prezzo scontato, actieprijs, aanbiedingsprijs,
  cena promocyjna, reapris, tilbudspris, alennettu hinta, akční cena, cena po slevě, akciós ár, preț promoțional,
  indirimli satış fiyatı, акционная цена, τιμή προσφοράς, セール価格, 促销价格
compare: variant compare at price, compare at price, compare at, compare price, old price, was price, msrp, rrp, mrp,
  uvp, streichpreis, alter preis, prix barré, ancien prix, precio anterior, adviesprijs, старая цена
currency: currency, currency code, price currency, währung, devise, moneda, moeda, valuta, waluta, валюта
sku: variant sku, sku, product sku, item sku, product code, item code, item number, item no, article number,
  part number, artikelnummer, artikelnr, art nr, ugs, référence, ref, referencia, código, codice, cod, varenummer,
  tuotetunnus, katalogové číslo, cikkszám, stok kodu, артикул, code
id: id, product id, item id, identifier, kod, offer id
handle: handle, url handle, product handle, slug, url key, handle id, post name
parent: parent, parent sku, parent id, post parent, master sku, superior, padre, übergeordnetes produkt, übergeordnet,
  vaterartikel, hauptartikel, genitore, ascendente, pai, hoofd, nadrzędny, överordnad, forælder, forelder, nadřazené,
  szülő, părinte, ebeveyn, родительский, 親, 父级
group: item group id, group id, product group id, variant group, style id, style code, style number
brand: vendor, brand, brands, brand name, manufacturer, marke, marken, hersteller, marque, marques, marca, marcas,
  marchi, fabricante, merk, merken, marka, producent, varumärke, mærke, бренд, производитель
type: type, product type, custom product type, typ, tipo, rodzaj, tyyppi, típus, tip, tür, тип, τύπος, タイプ, 类型
category: category, product category, category path, category name, kategorie, warengruppe, catégorie, categoría,
  kategoria, kategori, категория, collection, department, product group, standardized product type
categories: categories, product categories, kategorien, categorías, categorieën, categorie, kategorier, osastot,
  kategóriák, categorii, kategoriler, категории, κατηγορίες, カテゴリー, 分类, collections
subcategory: subcategory, unterkategorie, sous-catégorie, subcategoría, sottocategoria, subcategorie
taxonomy: google product category, google shopping google product category
tags: tags, tag, keywords, schlagwörter, schlagworte, étiquettes, etiquetas, etichette, tagi, taggar, etiketter,
  štítky, метки, теги
picture: image src, product image url, image link, base image, main image, featured image, image, images, image url,
  image urls, picture, pictures, photo, photos, img, bild, bilder, bild url, imagen, imágenes, imagem, imagens,
  immagine, immagini, foto, afbeelding, afbeeldingen, obrazki, zdjęcia, billeder, kuvat, obrázky, képek, imagini,
  görseller, изображения, additional image link, additional images, gallery
variant_picture: variant image, variant image url
stock: variant inventory qty, inventory quantity, stock quantity, stock qty, stock level, stock, qty, quantity,
  inventory, on hand, bestand, lagerbestand, lager, menge, quantité, inventario, existencias, cantidad, estoque,
  quantidade, magazzino, quantità, giacenza, voorraad, aantal, stan magazynowy, ilość, lagersaldo, antal, запасы,
  остаток, количество
available: availability, available, available for sale, is in stock, in stock, stock status, vorrätig, auf lager,
  verfügbar, verfügbarkeit, lieferbar, en stock, disponible, disponibilité, disponibilidad, en inventario,
  hay existencias, em estoque, em stock, disponível, disponibile, disponibilità, op voorraad, beschikbaar,
  w magazynie, na stanie, i lager, på lager, в наличии, наличие
sold_out: sold out, out of stock, ausverkauft, agotado, épuisé
backorders: variant inventory policy, inventory policy, continue selling when out of stock, allow backorders,
  backorders allowed
tracker: variant inventory tracker, inventory tracker, inventory management
published: published, published on online store, product online, active, is active, enabled, visible, veröffentlicht,
  aktiv, publié, actif, publicado, activo, pubblicato, gepubliceerd, opublikowano, publicerad, udgivet, опубликован
status: status, post status
substitutes: upsells, upsell skus, related skus, related products, zusatzverkäufe, ventas dirigidas,
  produits suggérés, montée en gamme, up-sell, aumentar vendas
accessories: cross-sells, crosssell skus, complementary products, cross-sells querverkäufe, querverkäufe,
  ventas cruzadas, ventes croisées, cross-sell, venda cruzada
bundle: grouped products, associated skus, gruppierte produkte, productos agrupados, groupes de produits,
  produits groupés, prodotti raggruppati, grupo de produtos, produtos agrupados, gegroepeerde producten
axis: size, sizes, größe, groesse, taille, pointure, talla, tamaño, tamanho, taglia, maat, rozmiar, storlek, størrelse,
  koko, velikost, размер, color, colour, colors, colours, farbe, couleur, colore, cor, kleur, kolor, färg, farve,
  farge, väri, barva, цвет, material, matière, matériau, materiale, materiaal, pattern, muster, motif, style, finish,
  flavor, flavour, geschmack, sabor, scent, fit, capacity, volume, variant, variante, variant title, variant name,
  option, gender, age group, size type, condition
measure: weight, variant grams, grams, weight value, product weight, shipping weight, gewicht, poids, peso, waga, vikt,
  vægt, вес, length, länge, longueur, longitud, lunghezza, comprimento, lengte, width, breite, largeur, ancho,
  anchura, larghezza, largura, breedte, height, höhe, hauteur, altura, altezza, hoogte, depth, tiefe
fact: dimensions, origin, country of origin, country of manufacture, ingredients, care, warranty, author, model
"""
_OWN_NAMES = (
    "store_view_code configurable_variations additional_attributes bundle_values manage_stock use_config_manage_stock"
)
_YES = """1, true, yes, y, x, ja, oui, sí, sim, tak, да, wahr, vrai, verdadero, verdadeiro, vero, waar, sant, prawda,
  in stock, available, limited availability, low stock, preorder, backorder, on backorder, available for order, notify,
  continue, active, enabled, publish, published, visible, unlisted, auf lager, lieferbar, verfügbar, vorrätig, en stock,
  disponible, disponibile, disponível, em estoque, op voorraad, i lager, в наличии"""
_NO = """0, false, no, n, nein, non, não, nee, nej, nie, нет, falsch, faux, falso, onwaar, falskt, out of stock,
  sold out, unavailable, not available, discontinued, deny, draft, archived, inactive, disabled, private, pending,
  hidden, unpublished, ausverkauft, nicht lieferbar, nicht verfügbar, nicht vorrätig, nicht auf lager, épuisé, rupture,
  rupture de stock, agotado, sin stock, esaurito, esgotado, uitverkocht, slut, нет в наличии"""


def _fields() -> dict[str, tuple[str, int]]:
    fields = {key(name): (name, 0) for name in _OWN_NAMES.split()}
    for entry in _FIELDS.strip().replace("\n  ", " ").splitlines():
        field, names = entry.split(": ")
        for rank, name in enumerate(names.split(", ")):
            fields.setdefault(key(name), (field, rank))
    return fields


FIELDS = _fields()
"""The field and the rank of each name's key."""
FLAGS = {key(word): flag for words, flag in ((_YES, True), (_NO, False)) for word in words.split(",")}
PAYABLE = ("price", "regular", "sale")
"""The prices that a shopper may be charged."""
PRICES = (*PAYABLE, "compare")
NO_OPTION = key("Default Title")
"""Shopify's option value for a product that has no options."""
