"""One small file of each format, ways to save a table, and summaries of an imported catalog."""

import csv
import io
import json

from openpyxl import Workbook

SHOPIFY = """\
Handle,Title,Body (HTML),Vendor,Type,Tags,Published,Option1 Name,Option1 Value,Variant SKU,Variant Grams,\
Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy,Variant Price,Variant Compare At Price,\
Image Src,Price / International
tee,Café tee,"<p>Soft, light.</p><ul><li>Cotton</li><li>Dyed</li></ul>",Acme,Shirts,"a, b",true,Size,S,'007,200,\
shopify,3,deny,19.50,25.00,https://pictures.test/1.jpg,99.00
sofa,Deep sofa,,Acme,Sofas,,false,Title,Default Title,SOFA,0,,0,deny,1299.00,1299.00,,
tee,,,,,,,,M,T-M,200,shopify,0,deny,19.50,,,
tee,,,,,,,,L,T-L,200,shopify,-2,continue,21.00,,,
tee,,,,,,,,,,,,,,,,https://pictures.test/2.jpg,
"""
WOOCOMMERCE = """\
ID,Type,SKU,Name,Published,Description,In stock?,Stock,Weight (kg),Sale price,Regular price,Categories,Parent,\
Grouped products,Upsells,Attribute 1 name,Attribute 1 value(s),Attribute 2 name,Attribute 2 value(s)
11,variation,CAP-R,Wool cap - Red,1,,1,4,,8.50,10,,id:10,,,Colour,Red,Size,
10,variable,CAP,Wool cap,1,Warm.\\n\\nSoft.,1,,0.25,,,"Wear > Hats\\, caps, Gifts",,,id:13,\
Colour,"Red, Blue",Size,"S, M"
12,variation,CAP-B,Wool cap - Blue,1,,0,,,,10,,CAP,,,Colour,Blue,Size,M
13,"simple, virtual",SONG,Crème song,-1,,1,,,,1200.50,Music,,,,Genre,Folk,,
14,grouped,SET,Gift set,1,,1,,,,,,,"CAP, SONG",,,,,
"""
MAGENTO = """\
sku,store_view_code,product_type,categories,name,product_online,price,special_price,qty,is_in_stock,\
additional_attributes,configurable_variations,bundle_values,crosssell_skus
J-S,,simple,,Rain jacket-S,1,50.00,40.50,5.0000,1,size=S,,,
J,,configurable,"Default Category/Men/Tops,Default Category",Rain jacket,1,,,0,1,\
"has_options=1,material=Wool|Silk,care=Wash, dry","sku=J-S,size=S|sku=J-M,size=M",,PDF
J,de,configurable,,Regenjacke,1,,,,,,,,
J-M,,simple,,Rain jacket-M,1,1050.00,,0,0,size=M,,,
PDF,,virtual,,Trail guide,2,5,,1,1,,,,
KIT,,bundle,,Hiking kit,1,,,0,1,,,"name=A,type=radio,sku=J-S,price=0|name=B,type=radio,sku=PDF,price=0",
"""
GOOGLE_TSV = """\
id\ttitle\timage link\tavailability\tprice\tsale price\titem group id\tcolor\tsize\tproduct type
1\tLinen shirt - S\thttps://pictures.test/w_1,h_2/a.jpg\tin stock\t30.00 EUR\t24.00 EUR\tL\tBlue\tS\tWear > Shirts
2\tLinen shirt - M\t\tout_of_stock\t30.00 EUR\t\tL\tBlue\tM\tWear > Shirts
3\tOak stool\t\tpreorder\t1100.00 EUR\t\t\tBrown\t\tHome
"""
_GOOGLE_ITEMS = [
    "<g:id>1</g:id><title>Linen shirt - S</title><g:image_link>https://pictures.test/w_1,h_2/a.jpg</g:image_link>"
    "<g:shipping><g:price>4.00 USD</g:price></g:shipping><g:availability>in_stock</g:availability>"
    "<g:price>30.00 EUR</g:price><g:sale_price>24.00 EUR</g:sale_price><g:item_group_id>L</g:item_group_id>"
    "<g:color>Blue</g:color><g:size>S</g:size><g:product_type>Wear &gt; Shirts</g:product_type>",
    "<g:id>2</g:id><title><![CDATA[Linen shirt - M]]></title><g:availability>out of stock</g:availability>"
    "<g:price>30.00 EUR</g:price><g:item_group_id>L</g:item_group_id><g:color>Blue</g:color><g:size>M</g:size>",
    "<g:id>3</g:id><g:title>Oak stool</g:title><g:price>1100.00 EUR</g:price><g:color>Brown</g:color>"
    "<g:product_type>Home</g:product_type>",
]
_GOOGLE_XMLNS = 'xmlns:g="http://base.google.com/ns/1.0"'
GOOGLE_RSS = (
    f'<?xml version="1.0" encoding="UTF-8"?>\n<rss {_GOOGLE_XMLNS}><channel><title>Feed</title>\n'
    + "".join(f"<item>{item}</item>\n" for item in _GOOGLE_ITEMS)
    + "</channel></rss>\n"
)
GOOGLE_ATOM = (
    f'<feed xmlns="http://www.w3.org/2005/Atom" {_GOOGLE_XMLNS}>'
    + "".join(f"<entry>{item}</entry>" for item in _GOOGLE_ITEMS)
    + "</feed>"
)
PLAIN = """\
SKU,Product name,Category,Colour,Price,Stock,Description
1001,Café mug,Kitchen > Cups,Red,12.50,3,"Holds tea, or coffee."
1002,Café mug,Kitchen > Cups,Blue,13,0,"Holds tea, or coffee."
1003,Oak table,Furniture,Brown,1249.99,1200,Seats six.
"""
SHOPIFY_PRODUCT = {
    "title": "Trail shoe",
    "handle": "trail-shoe",
    "body_html": "<p>Grips well.</p>",
    "vendor": "Acme",
    "tags": "run, trail",
    "published_at": "2024-01-02T00:00:00Z",
    "options": [{"name": "Size", "values": ["41", "42"]}],
    "images": [{"id": 7, "src": "https://pictures.test/7.jpg"}],
    "variants": [
        {"option1": "41", "sku": "S41", "price": "80.00", "compare_at_price": "1090.00", "image_id": 7}
        | {"inventory_management": "shopify", "inventory_quantity": 0, "inventory_policy": "deny"},
        {"option1": "42", "sku": "S42", "price": "85.50", "inventory_management": None, "inventory_quantity": 0},
    ],
}
SHOPIFY_JSON = json.dumps({"products": [SHOPIFY_PRODUCT]}, indent=1)
NESTED = "".join(
    json.dumps(product) + "\n"
    for product in (
        {
            "name": "Desk lamp",
            "price": 1.299,
            "currency": "KWD",
            "tags": ["warm, soft"],
            "categories": ["Home > Light"],
        },
        {"name": "Wool rug", "price": 50, "variants": [{"size": "S", "stock": 0}, {"size": "L", "price": 90.5}]},
    )
)
TABLES = {"shopify": SHOPIFY, "woocommerce": WOOCOMMERCE, "magento": MAGENTO, "plain": PLAIN, "google": GOOGLE_TSV}
ALL = [*TABLES.values(), GOOGLE_RSS, GOOGLE_ATOM, SHOPIFY_JSON, NESTED]


def parse_table(table):
    """The rows of one of these tables, as lists of cells."""
    delimiter = "\t" if "\t" in table else ","
    return list(csv.reader(io.StringIO(table), delimiter=delimiter))


def as_csv(rows, **dialect):
    """The rows as text. The options are those of `csv.writer`."""
    output = io.StringIO()
    csv.writer(output, **dialect).writerows(rows)
    return output.getvalue()


def as_xlsx(**rows_by_sheet):
    """The bytes of a workbook with these sheets."""
    book = Workbook()
    book.remove(book.active)
    for name, rows in rows_by_sheet.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def prices(catalog):
    """Each variant's price as text, or None if it has none."""
    return [_price_text(variant.price) for variant in catalog.variants]


def titles(catalog):
    """Each product's title."""
    return [product.title for product in catalog.products]


def variants(catalog):
    """Each variant as one line: title, options, price, earlier price, and whether it is sold out or disabled."""
    lines = []
    for product in catalog.products:
        for variant in product.offers:
            options = [f"{name}={value}" for name, value in variant.options.items()]
            words = [product.title, *options, str(variant.price)]
            if variant.compare_at:
                words.append(f"was {variant.compare_at}")
            if not (product.published and variant.published):
                words.append("unpublished")
            elif not variant.available:
                words.append("sold out")
            lines.append(" ".join(words))
    return lines


def categories(catalog):
    """The categories of all the products, each as text such as "Wear > Hats"."""
    paths = []
    for product in catalog.products:
        paths += [" > ".join(path) for path in product.categories]
    return paths


def _price_text(price):
    return None if price is None else str(price)
