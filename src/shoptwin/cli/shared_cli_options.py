"""The flags that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from shoptwin.core.language_models import ReasoningEffort

ShopFolder = Annotated[Path, Argument(help="A shop's folder.")]
ShopFolders = Annotated[list[Path], Argument(help="The folder of each shop.")]

# Every command that writes.
Output = Annotated[Path, Option("--output", "-o", help="Where to write.", show_default=False)]
Json = Annotated[bool, Option("--json", help="Print one JSON object on stdout.")]
Force = Annotated[bool, Option("--force", help="Replace existing output.")]
Seed = Annotated[int, Option(min=0, max=2**63 - 1, help="The same seed gives the same result.")]

# Exploring a store.
MaxPages = Annotated[int, Option(min=1, help="The most pages to open.")]
Rate = Annotated[float | None, Option(help="Pages a second.  [default: 1, and no limit on loopback]")]
Permission = Annotated[
    bool, Option("--i-have-permission", "--yes", "-y", help="Confirm that you may explore a host that is not local.")
]
IgnoreRobots = Annotated[
    bool, Option("--ignore-robots", help="Ignore robots.txt, for a store of your own. Needs --i-have-permission.")
]
Headers = Annotated[
    list[str] | None,
    Option("--header", metavar="'NAME: VALUE'", help="A header to send to the store. It is never stored. Repeatable."),
]
StorageState = Annotated[Path | None, Option(help="A Playwright storage state, for a staging store of your own.")]
AllowedWords = Annotated[
    list[str] | None,
    Option("--allow", metavar="WORD", help="A name of the store that the leak scan lets through. Repeatable."),
]

# Reading a user's file.
Encoding = Annotated[str | None, Option("--encoding", metavar="NAME", help="The file's encoding.  [default: detected]")]
Currency = Annotated[
    str | None, Option("--currency", metavar="CODE", help="The file's currency, where it states none.")
]
DecimalMark = Annotated[
    str | None, Option("--decimal", metavar=".|,", help="The file's decimal mark, for numbers such as 1.234.")
]
Columns = Annotated[
    list[str] | None,
    Option("--column", metavar="FIELD=NAME", help="The column that holds a field, such as price. Repeatable."),
]
RowKinds = Annotated[
    list[str] | None,
    Option("--row", metavar="KIND=VALUE", help="What a value marks, such as variant or unpublished. Repeatable."),
]

# Building a shop and its tasks.
ProductCount = Annotated[int | None, Option(min=1, help="How many products to build.  [default: the spec's]")]
Restock = Annotated[bool, Option("--restock", help="Put every real product in stock.")]
FetchPictures = Annotated[
    bool, Option("--fetch-pictures", help="Download real products' pictures.  [default: draw them]")
]
RepairRounds = Annotated[
    int | None, Option(min=0, max=50, help="The most repairs to try after each stage.  [default: 4]")
]
TaskCount = Annotated[int | None, Option(min=1, help="How many tasks.  [default: 26 for each shop]")]
Splits = Annotated[list[str] | None, Option("--split", help="Only train, dev or test. Repeatable.")]

# Language models.
Model = Annotated[
    str | None,
    Option("--model", metavar="PROVIDER:NAME", help="A language model to help with this step. None is needed."),
]
VisionModel = Annotated[
    str | None, Option(metavar="PROVIDER:NAME", help="A model that reviews the screenshots against the design manual.")
]
BaseUrl = Annotated[str | None, Option(help="An OpenAI-compatible server for --model.")]
Temperature = Annotated[float | None, Option(min=0, help="The model's temperature.  [default: the provider's]")]
Effort = Annotated[ReasoningEffort | None, Option(help="How much the model reasons.  [default: the provider's]")]
MaxTokens = Annotated[
    int | None, Option(min=1, help="The most tokens in a reply, with its reasoning.  [default: the provider's]")
]
RequestFields = Annotated[
    list[str] | None, Option(metavar="KEY=VALUE", help="One more field of each request to the model. Repeatable.")
]
Budget = Annotated[int | None, Option(min=0, help="The most model calls.  [default: 40]")]
OpenBudget = Annotated[int | None, Option(min=0, help="The most model calls.  [default: as many as it needs]")]
PromptFile = Annotated[Path | None, Option(metavar="FILE", help="Prompts for the model, as `optimize` writes them.")]
ModelRoles = Annotated[
    list[str] | None,
    Option(metavar="ROLE", help="Use --model only for wording, reading, the assistant or one node. Repeatable."),
]
