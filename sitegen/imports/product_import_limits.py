"""Limits on the size of a product file. Together they keep an import under about 1.5 GiB of memory."""

from shoptwin.core.errors import InputError

MIB = 2**20

MAX_FILE_MIB = 100
"""On disk, and again after unpacking a gzip or zip."""
MAX_WORKBOOK_MIB = 200
"""The unpacked parts of an xlsx or ods, with each shared text counted as often as it is used."""
MAX_WORKBOOK_CELLS = 10_000_000
MAX_ROWS = 200_000
MAX_USED_CELLS = 4_000_000
"""Filled cells of a table, in the columns that are read."""
MAX_LINES = 2_000_000
"""Rows including the empty ones, of which a spreadsheet may save a million."""
MAX_COLUMNS = 2_000
MAX_OPTIONS = 50
"""Of one product."""
MAX_VARIANTS = 5_000
"""Of one product. Its page lists them all, and the server answers no other request while it writes that page."""
MAX_CELL_CHARACTERS = 1_000_000
MAX_ROW_CHARACTERS = 4_000_000
MAX_HTML_TAGS = 20_000
"""In one cell. Parsing nested tags takes quadratic time."""
MAX_NESTING = 32
MAX_JSON_VALUES = 5_000_000
MAX_XML_TAGS = 10_000_000
MAX_ITEM_ELEMENTS = 500_000
"""In one item of an XML feed."""
MAX_ROWS_ABOVE_HEADER = 50


def check_limit(amount: float, limit: int, unit: str, place: str = "") -> None:
    """Refuse the file if `amount` is over `limit`. `unit` follows the limit in the message, as in "2,000 columns"."""
    if amount > limit:
        subject = place or "it"
        raise InputError(
            f"{subject} is over the limit of {limit:,} {unit}; shorten it, or export fewer products at a time"
        )


def check_variants(count: int, title: str, place: str) -> None:
    """Refuse a product that has too many variants."""
    if count > MAX_VARIANTS:
        raise InputError(
            f"{place}: the product “{title[:100]}” has {count:,} variants, over the limit of {MAX_VARIANTS:,}; "
            "split it into several products, or leave it out"
        )
