"""The command that reads a merchant's product file."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from shopcore.outputs import refuse_overwrite, write_whole
from shoptwin.cli import options
from shoptwin.cli.console import Outcome, command, typed, unrecognised_lines

if TYPE_CHECKING:
    from sitegen.imports import Export

Currency = Annotated[
    str | None, typer.Option("--currency", metavar="CODE", help="The file's currency, where it states none.")
]
DecimalMark = Annotated[
    str | None, typer.Option("--decimal", metavar=".|,", help="The file's decimal mark, for numbers such as 1.234.")
]
Encoding = Annotated[
    str | None, typer.Option("--encoding", metavar="NAME", help="The file's encoding.  [default: detected]")
]


def catalog(
    file: Annotated[Path, typer.Argument(help="A product export, feed or spreadsheet, or a survey.")],
    currency: Currency = None,
    decimal: DecimalMark = None,
    encoding: Encoding = None,
    products_out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write what was read as clean JSONL.")
    ] = None,
    force: options.Force = False,
    as_json: options.Json = False,
) -> None:
    """Read a merchant's product file, and say what is in it."""
    from sitegen.imports import read_export
    from sitegen.imports.clean import to_clean_jsonl

    with command(as_json) as console:
        if products_out:
            refuse_overwrite(products_out, force=force)
        export = read_export(file, currency=currency, decimal=decimal, encoding=encoding, progress=console.progress)
        for warning in export.warnings:
            console.say(f"warning: {warning}")
        if export.unused_columns:
            console.say(f"Columns not used: {_some(list(export.unused_columns))}.")
        outcome = _summary(export)
        if products_out:
            write_whole(products_out, to_clean_jsonl(export))
            outcome.lines.append(f"Wrote {products_out}.")
        given = {"--currency": currency if export.currency else "CODE", "--decimal": decimal, "--encoding": encoding}
        flags = [word for flag, value in given.items() if value for word in (flag, value)]
        flags += ["--restock"] * (not any(offer.available for offer in export.offers))
        flags += ["--fetch-pictures"] * _has_addresses(export)
        outcome.next.append(typed("build", "PRESET", "--catalog", file, *flags, "-o", "shop"))
        console.finish(outcome)


def _summary(export: "Export") -> Outcome:
    from sitegen.merchandise.likeness import verdicts_on

    offers = export.offers
    unrecognised = sum(not verdict.recognised for verdict in verdicts_on(export))
    prices = [offer.price for offer in offers if offer.price is not None]
    names = sorted({name for offer in offers for name in offer.options})
    paths = Counter(" > ".join(path) for entry in export.entries for path in entry.categories)
    data: dict[str, object] = {
        "format": export.format,
        "products": len(export.entries),
        "variants": len(offers),
        "price_min": f"{min(prices):f}" if prices else None,
        "price_max": f"{max(prices):f}" if prices else None,
        "currency": export.currency,
        "on_sale": sum(offer.compare_at is not None for offer in offers),
        "sold_out": sum(not offer.available for offer in offers),
        "unpublished": sum(not entry.published for entry in export.entries),
        "options": names,
        "categories": sorted(paths),
        "unrecognised": unrecognised,
        "warnings": list(export.warnings),
    }
    lines = [
        f"Format: {export.format}.",
        "Products: {products} ({unpublished} unpublished).".format_map(data),
        "Variants: {variants} ({on_sale} on sale, {sold_out} sold out).".format_map(data),
        f"Prices: {data['price_min']} to {data['price_max']} {export.currency or '(currency not stated)'}.",
        f"Options: {_some(names)}.",
        f"Categories: {_some([path for path, _ in paths.most_common()])}.",
        *unrecognised_lines(unrecognised, len(export.entries)),
    ]
    return Outcome(data, lines)


def _has_addresses(export: "Export") -> bool:
    pictures = [picture for entry in export.entries for picture in entry.pictures]
    pictures += [offer.picture for offer in export.offers if offer.picture]
    return any(picture.lower().startswith(("http://", "https://")) for picture in pictures)


def _some(names: list[str], shown: int = 8) -> str:
    more = f" and {len(names) - shown} more" if len(names) > shown else ""
    return (", ".join(map(_short, names[:shown])) or "none") + more


def _short(name: str, width: int = 80) -> str:
    """The last words, which of a category's path say most."""
    return name if len(name) <= width else "… " + name[-width:].split(" > " if " > " in name[-width:] else " ", 1)[-1]
