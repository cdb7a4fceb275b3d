"""The shop platforms and feeds whose files are known. To add one, write its module and list it in `PLATFORMS`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from shoptwin.sitegen.imports.catalog_import_context import CatalogImportContext
from shoptwin.sitegen.imports.import_column_mapping import ImportColumnOverrides
from shoptwin.sitegen.imports.import_row_mapping import MappedImportTable
from shoptwin.sitegen.imports.imported_products import ImportedProduct
from shoptwin.sitegen.imports.platform_readers import (
    bigcommerce_csv,
    ebay_listings_file,
    etsy_csv,
    google_merchant_feed,
    heureka_feed,
    magento_csv,
    prestashop_csv,
    shopify_csv,
    square_csv,
    squarespace_csv,
    wix_csv,
    woocommerce_columns,
    woocommerce_csv,
    yandex_feed,
)
from shoptwin.sitegen.imports.raw_sheet import RawImportSheet


def _no_column_overrides(sheet: RawImportSheet, context: CatalogImportContext) -> ImportColumnOverrides:
    return {}


@dataclass(frozen=True)
class PlatformExportFormat:
    """How one platform's product files are recognised and read."""

    name: str
    matches: Callable[[RawImportSheet], bool]
    read: Callable[[MappedImportTable, CatalogImportContext], Iterable[ImportedProduct]]
    column_overrides: Callable[[RawImportSheet, CatalogImportContext], ImportColumnOverrides] = _no_column_overrides
    """Gives the columns that do not mean what their names usually do."""


PLATFORMS = (
    PlatformExportFormat("wix", wix_csv.is_wix, wix_csv.read_wix, wix_csv.column_overrides),
    PlatformExportFormat("shopify", shopify_csv.is_shopify, shopify_csv.read_shopify),
    PlatformExportFormat("magento", magento_csv.is_magento, magento_csv.read_magento),
    PlatformExportFormat(
        "squarespace",
        squarespace_csv.is_squarespace,
        squarespace_csv.read_squarespace,
        squarespace_csv.column_overrides,
    ),
    PlatformExportFormat(
        "bigcommerce",
        bigcommerce_csv.is_bigcommerce,
        bigcommerce_csv.read_bigcommerce,
        bigcommerce_csv.column_overrides,
    ),
    PlatformExportFormat("etsy", etsy_csv.is_etsy, etsy_csv.read_etsy, etsy_csv.column_overrides),
    PlatformExportFormat("square", square_csv.is_square, square_csv.read_square, square_csv.column_overrides),
    PlatformExportFormat(
        "prestashop", prestashop_csv.is_prestashop, prestashop_csv.read_prestashop, prestashop_csv.column_overrides
    ),
    PlatformExportFormat(
        "ebay", ebay_listings_file.is_ebay, ebay_listings_file.read_ebay, ebay_listings_file.column_overrides
    ),
    PlatformExportFormat("heureka", heureka_feed.is_heureka, heureka_feed.read_heureka, heureka_feed.column_overrides),
    PlatformExportFormat("yandex", yandex_feed.is_yandex, yandex_feed.read_yandex, yandex_feed.column_overrides),
    PlatformExportFormat(
        "woocommerce",
        woocommerce_columns.is_woocommerce,
        woocommerce_csv.read_woocommerce,
        woocommerce_columns.column_overrides,
    ),
    PlatformExportFormat("google", google_merchant_feed.is_google, google_merchant_feed.read_google),
)
"""The first that matches a file reads it."""


def detect_platform(sheet: RawImportSheet) -> PlatformExportFormat | None:
    """The platform that wrote the sheet. None for a plain table."""
    for platform in PLATFORMS:
        if platform.matches(sheet):
            return platform
    return None
