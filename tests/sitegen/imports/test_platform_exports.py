"""Tests files that are laid out as each platform documents them. All are invented and model-labelled."""

import json
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shoptwin.pipeline.describe_catalog import summarize_catalog
from shoptwin.sitegen.imports import read_product_catalog
from shoptwin.sitegen.imports.product_jsonl_format import to_native_jsonl
from tests.sitegen.imports.samples import as_csv, categories, parse_table, titles, variants

CASES = Path(__file__).parent / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_each_case_gives_its_values(name):
    expected = EXPECTED[name]
    export = read_product_catalog(CASES / name)
    # A case lists only some of its titles.
    listed_titles = [title for title in titles(export) if title in expected.get("titles", ())]
    summary = summarize_catalog(export).data | {"titles": listed_titles}
    assert {key: summary[key] for key in expected} == expected


def test_a_squarespace_product_has_its_pictures_and_no_physical_type():
    hat = read_product_catalog(CASES / "category-text.csv").products[0]
    assert len(hat.pictures) == 2
    assert hat.type is None


class PlatformSample(NamedTuple):
    """A platform's file, and what it must give. The first word of its name is the format."""

    content: str
    variants: list[str]
    categories: list[str]


TABLES = {
    "squarespace": PlatformSample(
        """\
Product ID [Non Editable],Variant ID [Non Editable],Product URL,Title,SKU,Option Name 1,Option Value 1,Price,\
Sale Price,On Sale,Stock,Categories,Visible
p1,v1,cap,Cap,C1,Size,S,20.00,15.00,Yes,Unlimited,"/hats/t-caps, /gifts",Yes
,v2,,,C2,Size,L,22.00,15.00,No,0,,
p2,v3,cap-2,Cap,C3,,,9.00,5.00,,1,,No
""",
        ["Cap Size=S 15.00 was 20.00", "Cap Size=L 22.00 sold out", "Cap 9.00 unpublished"],
        ["Hats > T-caps", "Gifts"],
    ),
    "wix old": PlatformSample(
        """\
handleId,fieldType,name,collection,price,surcharge,visible,discountMode,discountValue,inventory,productOptionName1,\
productOptionType1,productOptionDescription1
a,Product,Vest,"Tops;Hats, caps",20.0,,true,PERCENT,10.0,InStock,Colour,COLOR,#000000:Black;#ffffff:White;#ff0000:Red
a,Variant,,,,5.0,true,,,OutOfStock,,,#000000:Black
a,Variant,,,,-2.0,true,,,3,,,#ffffff:White
a,Variant,,,,,false,,,3,,,#ff0000:Red
b,Product,Sock,,8.0,,true,AMOUNT,1.5,InStock,Size,DROP_DOWN,S;M
""",
        [
            "Vest Colour=Black 22.50 was 25.00 sold out",
            "Vest Colour=White 16.20 was 18.00",
            "Vest Colour=Red 18.00 was 20.00 unpublished",
            "Sock Size=S 6.50 was 8.00",
            "Sock Size=M 6.50 was 8.00",
        ],
        ["Tops", "Hats, caps"],
    ),
    "wix new": PlatformSample(
        """\
handle,fieldType,name,visible,categorySlugs,media,price,strikethroughPrice,cost,inventory,productOptionName1,\
productOptionType1,productOptionChoices1
a,PRODUCT,Vest,TRUE,summer-tops;sale,,,,,,Size,TEXT_CHOICES,S;M
a,VARIANT,,TRUE,,,20,25,4,IN_STOCK,Size,TEXT_CHOICES,S
a,VARIANT,,TRUE,,,21,,4,OUT_OF_STOCK,Size,TEXT_CHOICES,M
a,MEDIA,,,,https://pictures.test/a.jpg,,,,,,,
b,PRODUCT,Sock,FALSE,,,8,,,5,,,
""",
        ["Vest Size=S 20.00 was 25.00", "Vest Size=M 21.00 sold out", "Sock 8.00 unpublished"],
        ["Summer tops", "Sale"],
    ),
    "bigcommerce modern": PlatformSample(
        """\
Item,ID,Name,SKU,Options,Inventory Tracking,Current Stock,Price,Cost Price,Sale Price,Categories,Is Visible,Video URL
Product,1,Apron,A,,variant,0,30,9,25,3;4,TRUE,
Variant,7,,A1,Type=Swatch|Name=Colour|Value=Red[#FF0000]Type=Rectangle|Name=Size|Value=S,,2,,,,,,
Variant,8,,A2,Type=Swatch|Name=Colour|Value=Blue[#0000FF]|Type=Rectangle|Name=Size|Value=L,,0,34,,0,,,
Video,9,,,,,,,,,,,https://videos.test/1
Product,2,Mitt,M,,none,0,11,3,0,3,TRUE,
""",
        ["Apron Colour=Red Size=S 25.00 was 30.00", "Apron Colour=Blue Size=L 34.00 sold out", "Mitt 11.00"],
        [],
    ),
    "bigcommerce legacy": PlatformSample(
        """\
Item Type,Product Name,Product Code/SKU,Price,Retail Price,Sale Price,Allow Purchases?,Product Visible?,\
Track Inventory,Current Stock Level,Category
Product,Tee,T,20.00,35.00,0.00,Y,Y,by product,5,Wear/Tops\\/Tees;Gifts
  SKU,"[RB]Size=S,[CS]Colour=Red:#FF0000",T1,,,,,,,0,
  SKU,"[RB]Size=M,[CS]Colour=Red:#FF0000",T2,,,,,,,0,
  SKU,"[RB]Size=L,[CS]Colour=Blue:#0000FF",T3,,,,,,,0,
  SKU,"[RB]Size=XL,[CS]Colour=Blue:#0000FF",T4,[FIXED]30,,,,,,0,
  Rule,,T1,[REMOVE]2.50,,,Y,Y,,,
  Rule,"[RB]Size=M,[RB]Size=L",,[ADD]10%,,,Y,Y,,,
  Rule,,T3,[ADD]1,,,N,Y,,,
""",
        [
            "Tee Size=S Colour=Red 17.50",
            "Tee Size=M Colour=Red 22.00",
            "Tee Size=L Colour=Blue 23.00 unpublished",
            "Tee Size=XL Colour=Blue 30.00",
        ],
        ["Wear > Tops/Tees", "Gifts"],
    ),
    "etsy": PlatformSample(
        """\
TITLE,PRICE,CURRENCY_CODE,QUANTITY,VARIATION 1 TYPE,VARIATION 1 NAME,VARIATION 1 VALUES,SKU
Ring,38.00,GBP,3,Ring size,,"6,7","R6,R7"
Ring,12.00,GBP,0,,,,
""",
        ["Ring Ring size=6 38.00", "Ring Ring size=7 38.00", "Ring 12.00 sold out"],
        [],
    ),
    "square": PlatformSample(
        """\
Token,Item Name,Variation Name,Categories,Price,Online Sale Price,Archived,Option Name 1,Option Value 1,\
Current Quantity North,Current Quantity South,Price South
T1,Tee,S,Wear (ABCDEFGH23456789ABCDEFGH),9.00,7.00,N,Size,S,0,2,99
T2,Tee,M,Wear (ABCDEFGH23456789ABCDEFGH),9.00,,N,Size,M,0,0,
T3,Repair,Regular,,variable,,N,,,,,
T4,Old mug,Regular,,4.00,,Y,,,1,,
""",
        ["Tee Size=S 7.00 was 9.00", "Tee Size=M 9.00 sold out", "Repair None", "Old mug 4.00 unpublished"],
        ["Wear"],
    ),
    "prestashop template": PlatformSample(
        """\
Product ID,Active (0/1),Name *,"Categories (x,y,z...)",Price tax excluded,On sale (0/1),Discount amount,\
Discount percent,Quantity,Unit price,Out of stock
1,1,Rail,"2,Bath",40,0,,25,6,3.5,1
2,1,Dish,Home/Bath,10,1,1.5,,0,,0
3,0,Hook,,5,0,,,1,,0
""",
        ["Rail 30.00 was 40.00", "Dish 8.50 was 10.00 sold out", "Hook 5.00 unpublished"],
        ["Bath", "Home > Bath"],
    ),
    "prestashop list": PlatformSample(
        """\
Product ID,Image,Name,Reference,Category,Price (tax excl.),Price (tax incl.),Quantity,Status
1,https://pictures.test/1.jpg,Rail,R,Bath,10.000000,12.00,4,1
2,,Dish,D,Bath,5.000000,6.00,4,0
""",
        ["Rail 12.00", "Dish 6.00 unpublished"],
        ["Bath", "Bath"],
    ),
    "ebay report": PlatformSample(
        """\
Item number,Title,Variation details,Custom label (SKU),Available quantity,Format,Start price,Auction Buy It Now price,\
Current price,eBay category 1 name
11,Tee,Size=S;M|Colour=Red,,3,FIXED_PRICE,9.0,,9.0,"Shirts, Tops"
11,Tee,Size=S|Colour=Red,T1,3,FIXED_PRICE,9.0,,9.0,
11,Tee,Size=M|Colour=Red,T2,0,FIXED_PRICE,11.0,,9.0,
12,Lamp,,L,1,AUCTION,0.99,40.0,3.5,
""",
        ["Tee Size=S Colour=Red 9.00", "Tee Size=M Colour=Red 11.00 sold out", "Lamp 40.00"],
        ["Shirts, Tops"],
    ),
    "ebay file exchange": PlatformSample(
        """\
*Action(SiteID=UK|Currency=GBP),*Category,*Title,Relationship,RelationshipDetails,*StartPrice,*Quantity,C:Department
Add,15687,Tee,,Size=S;M|Colour=Red;Blue,,,Men
,,,Variation,Size=S|Colour=Red,9.00,3,
,,,Variation,Size=M;Colour=Blue,11.00,0,
Add,33,Wiper,,,5.00,2,
,,,Compatibility,Make=Any|Year=2010,,,
End,33,Bulb,,,2.00,2,
""",
        ["Tee Size=S Colour=Red 9.00", "Tee Size=M Colour=Blue 11.00 sold out", "Wiper 5.00", "Bulb 2.00 unpublished"],
        [],
    ),
}
FEEDS = {
    "heureka": PlatformSample(
        "<SHOP>"
        + "".join(
            f"<SHOPITEM><ITEM_ID>{size}</ITEM_ID><PRODUCTNAME>Tričko {size}</PRODUCTNAME><PRICE>1</PRICE>"
            f"<PRICE_VAT>{price}</PRICE_VAT><CATEGORYTEXT>Heureka.cz | Móda | Trička, topy</CATEGORYTEXT>"
            f"<PARAM><PARAM_NAME>Velikost</PARAM_NAME><VAL>{size}</VAL></PARAM><ITEMGROUP_ID>T</ITEMGROUP_ID>"
            "<DELIVERY><DELIVERY_PRICE>99</DELIVERY_PRICE></DELIVERY></SHOPITEM>"
            for size, price in (("S", "1 290,50"), ("M", "300"))
        )
        + "</SHOP>",
        ["Tričko Velikost=S 1290.50", "Tričko Velikost=M 300.00"],
        ["Móda > Trička, topy"],
    ),
    "yandex": PlatformSample(
        """<!DOCTYPE yml_catalog SYSTEM "shops.dtd"><yml_catalog><shop><name>Лавка</name>
<categories><category id="1">Дом</category><category id="2" parentId="1">Чашки, кружки</category></categories><offers>
<offer id="a" group_id="7" available="true"><name>Чашка</name><price>300</price><oldprice>400</oldprice>
<currencyId>RUR</currencyId><categoryId>2</categoryId><param name="Объём" unit="мл">200</param></offer>
<offer id="b" group_id="7" available="false"><name>Чашка</name><price>350</price><currencyId>RUB</currencyId>
<categoryId>2</categoryId><param name="Объём" unit="мл">300</param></offer>
<offer id="c" type="vendor.model"><typePrefix>Чайник</typePrefix><vendor>Заря</vendor><model>К-2</model>
<price>900</price><categoryId>1</categoryId><archived>true</archived></offer></offers></shop></yml_catalog>""",
        [
            "Чашка Объём=200 мл 300.00 was 400.00",
            "Чашка Объём=300 мл 350.00 sold out",
            "Чайник Заря К-2 900.00 unpublished",
        ],
        ["Дом > Чашки, кружки", "Дом"],
    ),
}


@pytest.mark.parametrize("name", TABLES | FEEDS)
def test_a_platforms_file_gives_its_variants_and_categories(read, name):
    sample = (TABLES | FEEDS)[name]
    export = read(sample.content)
    assert export.format == name.split()[0]
    assert variants(export) == sample.variants
    assert categories(export) == sample.categories
    assert read(to_native_jsonl(export)).products == export.products


@settings(max_examples=40)
@given(name=st.sampled_from(list(TABLES)), data=st.data())
def test_the_order_and_case_of_columns_do_not_matter(read, name, data):
    header, *rows = parse_table(TABLES[name].content)
    order = data.draw(st.permutations(range(len(header))))
    change_case = data.draw(st.sampled_from([str, str.upper, str.lower]))
    delimiter = data.draw(st.sampled_from(",;"))
    header = list(map(change_case, header))
    reordered = []
    for row in (header, *rows):
        reordered.append([row[index] for index in order])
    export = read(as_csv(reordered, delimiter=delimiter))
    assert variants(export) == TABLES[name].variants


def test_currencies_that_a_platform_states_in_its_own_way(read):
    assert read(TABLES["ebay file exchange"].content).currency == "GBP"
    assert read(FEEDS["yandex"].content).currency == "RUB"


def test_a_row_of_pictures_gives_them_to_its_product(read):
    assert read(TABLES["wix new"].content).products[0].pictures == ("https://pictures.test/a.jpg",)


def test_a_prestashop_discount_that_ended_before_the_newest_product_was_made_is_over(read):
    header = "Active (0/1);Name;Price tax excluded;Discount percent;Discount to (yyyy-mm-dd);Product creation date\n"
    export = read(header + "1;A;10;50;2020-01-31;2019-01-01\n1;B;10;50;2022-01-31;2021-01-01\n1;C;10;50;0000-00-00;")
    assert variants(export) == ["A 10.00", "B 5.00 was 10.00", "C 5.00 was 10.00"]


def test_prestashops_list_in_translation(read):
    header = "Product ID,Image,Nom,Référence,Catégorie,Montant HT,Montant TTC,Quantité,État\n"
    sample = TABLES["prestashop list"]
    _, _, rows = sample.content.partition("\n")
    assert variants(read(header + rows)) == sample.variants
