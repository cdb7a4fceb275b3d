"""`shop.json`: the invented business behind a shop."""

from datetime import date

from pydantic import Field

from shoptwin.core.versioned_record_io import FrozenRecord


class BlogArticle(FrozenRecord):
    """A post of the shop's journal."""

    handle: str = Field(pattern=r"^[a-z0-9][a-z0-9-]*$")
    title: str
    written_on: date
    paragraphs: tuple[str, ...]
    picture: str | None = None
    collection: str
    """The handle of the collection that it is about."""


class InventedShopIdentity(FrozenRecord):
    """The invented business behind a shop."""

    version: int = 2
    name: str
    """The shop's name."""
    handle: str = Field(pattern=r"^[a-z0-9][a-z0-9-]*$")
    """The name as it appears in URLs and task ids."""
    tagline: str
    """The home page's headline."""
    pitch: str
    """One sentence under the headline."""
    story: tuple[str, ...]
    """Paragraphs of the About page."""
    address: str
    """Its postal address."""
    email: str
    """Its e-mail address, at a domain that is reserved for examples."""
    phone: str
    """Its phone number, from a range that is reserved for examples."""
    banner: str
    """The home page's wide picture, as a path inside `media/`. Its left half is calm enough for text."""
    logo: str | None = None
    """The logo, as a path inside `media/`."""
    story_picture: str | None = None
    """The picture beside its story, as a path inside `media/`."""
    swatches: dict[str, str]
    """The `#rrggbb` of each colour name in the catalog."""
    articles: tuple[BlogArticle, ...] = ()
    """The articles of its journal."""
    redistributable: bool = True
    """False if it holds a merchant's real products."""
    unrecognised: int = 0
    """How many of its products were of no known type when it was built."""
