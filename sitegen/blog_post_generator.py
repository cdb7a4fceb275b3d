"""Writes the posts of a shop's blog: guides to its collections, made from their products' facts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import timedelta
from itertools import chain

from shoptwin.core.text_cleanup import join_as_prose
from shoptwin.sandboxes.catalog.catalog_records import MATERIAL, Product, ProductCollection
from shoptwin.sandboxes.commerce.episode_commerce_state import DEFAULT_START_TIME
from shoptwin.sandboxes.shop_identity import BlogArticle
from shoptwin.sitegen.catalog_generation.description_writer import example_types_phrase
from shoptwin.sitegen.catalog_generation.english_text import mid_sentence_case, slug
from shoptwin.sitegen.catalog_generation.product_sentence_writer import TemplateSentenceWriter
from shoptwin.sitegen.presets.product_type_presets import copy_phrases

MAX_ARTICLES = 6


def write_article(
    collection: ProductCollection, products: Sequence[Product], nouns: Sequence[str], writer: TemplateSentenceWriter
) -> BlogArticle:
    """A guide to the collection. `products` are a sample of it, and `nouns` its commonest types."""
    wording = copy_phrases()
    name = collection.title
    types = [example_types_phrase(nouns, more=False)] if nouns else []
    all_materials = filter(None, (product.attributes.get(MATERIAL) for product in products))
    materials = _commonest(map(mid_sentence_case, all_materials), 3)
    all_fact_keys = chain.from_iterable(product.details for product in products)
    fact_keys = _commonest((key for key in all_fact_keys if key != MATERIAL), 3)
    brands = _commonest((product.brand for product in products if product.brand), 2)

    def sentence_about(templates: str, items: Sequence[str]) -> str:
        return writer.fill_template(wording[templates], items=join_as_prose(items)) if items else ""

    sentences_by_paragraph = [
        [writer.fill_template(wording["post_openers"], name=name), sentence_about("post_ranges", types)],
        [sentence_about("post_materials", materials), sentence_about("post_facts", fact_keys)],
        [sentence_about("post_makers", brands), sentence_about("post_examples", [products[0].title])],
        [writer.fill_template(wording["post_closers"])],
    ]
    paragraphs = [" ".join(filter(None, sentences)) for sentences in sentences_by_paragraph if any(sentences)]
    title = writer.fill_template(wording["post_titles"], name=name) or name
    handle = f"{slug(title) or 'post'}-{writer.rng.randrange(100, 1000)}"
    age = timedelta(days=writer.rng.randint(5, 300))
    return BlogArticle(
        handle=handle,
        title=title,
        written_on=DEFAULT_START_TIME.date() - age,
        paragraphs=tuple(paragraphs) or (name,),
        picture=collection.picture,
        collection=collection.handle,
    )


def _commonest(items: Iterable[str], count: int) -> list[str]:
    return [item for item, _ in Counter(items).most_common(count)]
