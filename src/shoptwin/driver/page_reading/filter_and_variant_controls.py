"""Groups controls into captioned sets of choices, which is what both filters and variant pickers are."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from shoptwin.browser.page_model.dom_node import TEXT_TAG, DomNode
from shoptwin.browser.page_model.dom_view import DomView, cached_per_view
from shoptwin.driver.page_reading.shopping_term_lexicon import markup_mentions, mentions_concept, normalize_words

_MAX_TEXTS_BACK = 400
# A count at the end of a label, such as "(12)" or "[5 products]".
_TRAILING_COUNT = re.compile(r"\s*[(\[]\s*\d[\d.,]*(\s\w+)?\s*[)\]]\s*$")
# A class such as `is-active`, but not `inactive`, `not-selected` or Tailwind's `active:bold`.
_SELECTED_CLASS = re.compile(r"(?<![a-z:=])(?<!un-)(?<!not-)(active|selected|current)(?![\w:=\]])")


@dataclass(frozen=True)
class SelectablePageOption:
    """One value that a shopper can choose: an option, a radio button, a checkbox, a button or a link."""

    label: str
    node: DomNode
    """What to click, or the `<option>` to select."""

    @property
    def select(self) -> DomNode | None:
        """The `<select>` around it, if it is an option."""
        return self.node.closest("select")

    @property
    def is_selected(self) -> bool:
        """Whether it is the one that is chosen. A plain button can show that only by its class, or an ancestor's."""
        if self.node.selected or self.node.get("aria-current") == "true":
            return True
        if self.node.tag in ("input", "option"):
            return False
        classes = " ".join(ancestor.get("class") for ancestor in self.node.self_and_ancestors(2))
        return _SELECTED_CLASS.search(classes.lower()) is not None


@dataclass(frozen=True)
class ChoiceControlGroup:
    """The choices under one caption, such as "Colour"."""

    caption: str
    choices: tuple[SelectablePageOption, ...]
    caption_node: DomNode | None = None

    def choice(self, label: str) -> SelectablePageOption | None:
        """The choice with that label, alone or before a count or a note, as in "Red (5)" or "Red - sold out"."""
        for choice in self.choices:
            if choice.label.casefold() == label.casefold():
                return choice
        with_note = re.compile(rf"{re.escape(label)}\s*(\(|[-–,] )", re.IGNORECASE)
        for choice in self.choices:
            if with_note.match(choice.label):
                return choice
        return None


class _OptionTableColumns(NamedTuple):
    """The headers of a table whose rows are selectable options, and which of its columns differ between rows."""

    headers: list[DomNode]
    varying: set[int]
    """The columns whose text differs between the rows that have a field."""


def is_toggle(control: DomNode) -> bool:
    """Whether it opens and closes a fold, and so is no choice itself."""
    is_bootstrap_toggle = "collapse" in (control.get("data-toggle"), control.get("data-bs-toggle"))
    return control.tag == "summary" or "aria-expanded" in control.attrs or is_bootstrap_toggle


def is_swatch(choice: SelectablePageOption) -> bool:
    """Whether the choice is shown as a patch of colour: it has no words, or its markup calls it a swatch."""
    node = choice.node
    has_words = any(part.text for part in (node, *node.labels))
    # A radio button in a table has its words in the row's other cells.
    if not has_words and not node.closest("tr"):
        return True
    for label in node.labels:
        if any(markup_mentions("swatch", part) for part in label.walk()):
            return True
    return markup_mentions("swatch", node, up=2)


def group_of_select(select: DomNode) -> ChoiceControlGroup:
    """A `<select>`'s options without a leading "Please choose". Its caption is its name or the text before it."""
    options = [option for option in select.find_all("option") if option.text]
    if options and _is_placeholder(options[0]):
        del options[0]
    caption = select.name
    if not caption and (text := _text_before(select, set())):
        caption = text.text
    choices = tuple(SelectablePageOption(_label_of(option), option) for option in options)
    return ChoiceControlGroup(_clean_caption(caption), choices)


def group_by_caption(controls: Sequence[DomNode]) -> list[ChoiceControlGroup]:
    """Group the controls that follow the same line of other text. That text is the group's caption."""
    own_indexes = _indexes_of_controls_and_labels(controls)
    choices_by_caption: dict[DomNode | None, list[SelectablePageOption]] = {}
    caption_by_radio_name: dict[str, DomNode | None] = {}
    for control in controls:
        cell, column_header = _distinguishing_cell(control)
        caption = column_header or _caption_of(control, own_indexes)
        if control.role == "radio" and control.get("name"):
            caption = caption_by_radio_name.setdefault(control.get("name"), caption)
        label = cell.text if cell else _label_of(control)
        if label:
            choices_by_caption.setdefault(caption, []).append(SelectablePageOption(label, control))
    groups = []
    for caption, choices in choices_by_caption.items():
        caption_text = _clean_caption(caption.text) if caption else ""
        groups.append(ChoiceControlGroup(caption_text, _without_duplicates(choices), caption))
    return groups


def _is_placeholder(option: DomNode) -> bool:
    # A label that starts with a digit is a real choice, such as size 0.
    has_no_value = option.attrs.get("value") in ("", "0", "-1") and not _label_of(option)[:1].isdecimal()
    return has_no_value or mentions_concept("placeholder", option.text)


def _indexes_of_controls_and_labels(controls: Sequence[DomNode]) -> set[int]:
    indexes: set[int] = set()
    for control in controls:
        for part in (control, *control.labels):
            indexes.update(range(part.index, part.end))
    return indexes


def _distinguishing_cell(control: DomNode) -> tuple[DomNode | None, DomNode | None]:
    """For a nameless radio in a table: the cell that tells its row from the others, and that column's header."""
    if control.role != "radio" or control.name:
        return None, None
    row = control.closest("tr")
    table = control.closest("table")
    if row is None or table is None:
        return None, None
    columns = _columns_by_table(row.view)[table]
    for column, cell in enumerate(_cells(row)):
        if cell.text and column in columns.varying:
            header = columns.headers[column] if column < len(columns.headers) else None
            return cell, header
    return None, None


@cached_per_view
def _columns_by_table(view: DomView) -> dict[DomNode, _OptionTableColumns]:
    tables = {}
    for table in view.all("table"):
        texts_by_column: dict[int, set[str]] = defaultdict(set)
        for row in table.find_all("tr"):
            if row.contains_tag("input"):
                for column, cell in enumerate(_cells(row)):
                    texts_by_column[column].add(cell.text)
        varying = {column for column, texts in texts_by_column.items() if len(texts) > 1}
        tables[table] = _OptionTableColumns(table.find_all("th"), varying)
    return tables


def _cells(row: DomNode) -> list[DomNode]:
    return [child for child in row.children if child.tag in ("td", "th")]


def _caption_of(control: DomNode, skipped: set[int]) -> DomNode | None:
    if fieldset := control.closest("fieldset"):
        legend = _first_legend_by_parent(control.view).get(fieldset)
        if legend and legend.text:
            return legend
    nearest = _text_before(control, skipped)
    if nearest is None:
        return None
    # In "Colour: <b>Red</b>" the nearest text is the current value, and the caption stands before it.
    earlier = _text_before(nearest, skipped)
    if earlier and earlier.text.endswith(":") and nearest.index - earlier.index < 5:
        return earlier
    return nearest


@cached_per_view
def _first_legend_by_parent(view: DomView) -> dict[DomNode | None, DomNode]:
    return {legend.parent: legend for legend in reversed(view.all("legend"))}


def _text_before(node: DomNode, skipped: set[int]) -> DomNode | None:
    """The nearest text with words before the node, other than those whose indexes are `skipped`."""
    texts = _texts_with_words(node.view)
    end = bisect_left(texts, node.index, key=lambda text: text.index)
    for text in reversed(texts[max(0, end - _MAX_TEXTS_BACK) : end]):
        if text.index not in skipped and (text.rendered or not node.rendered):
            return text
    return None


@cached_per_view
def _texts_with_words(view: DomView) -> list[DomNode]:
    texts = []
    for node in view.all(TEXT_TAG):
        if any(map(str.isalpha, node.value)) and node.text and not node.closest("option", "svg"):
            texts.append(node)
    return texts


def _without_duplicates(choices: list[SelectablePageOption]) -> tuple[SelectablePageOption, ...]:
    """One choice for each label, in the page's order. One that can be clicked is preferred."""
    by_label: dict[str, SelectablePageOption] = {}
    for choice in sorted(choices, key=lambda choice: choice.node.click_target is None):
        by_label.setdefault(normalize_words(choice.label) or choice.label, choice)
    return tuple(sorted(by_label.values(), key=lambda choice: choice.node.index))


def _label_of(control: DomNode) -> str:
    name = control.text if control.tag == "option" else control.name
    if not name and control.role == "radio":
        name = control.get("value")
    label = _TRAILING_COUNT.sub("", name or control.get("data-value")).strip()
    # A label may be written twice, once for the eye and once for a screen reader: "Red (5) Red".
    twice = re.fullmatch(r"(.+) \(\d+\) \1", label)
    return twice[1] if twice else label


def _clean_caption(caption: str) -> str:
    """Without a chosen value after a colon, a count, or the star of a required field."""
    return _TRAILING_COUNT.sub("", caption.partition(":")[0]).strip(" *")
