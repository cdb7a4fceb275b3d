"""A page that is open in a tab of the `text` environment, and what using one of its controls does."""

from collections import Counter
from urllib.parse import urljoin

from selectolax.lexbor import LexborNode

from shoptwin.browser.browserless import form_controls
from shoptwin.browser.browserless.browserless_page import (
    BrowserlessPage,
    NavigationRequest,
    closest,
    submission_attributes,
)
from shoptwin.browser.browserless.http_session import BrowserlessPageResponse
from shoptwin.browser.playwright_launcher import BrowserPageError
from shoptwin.envs.text_env.keyboard_focus import KeyboardFocus
from shoptwin.envs.text_env.text_env_page_fetcher import TextEnvPageFetcher
from shoptwin.envs.text_env.text_field_editing import TextFieldContent, is_text_field
from shoptwin.envs.text_env.theme_script_emulation import ThemeScriptEmulator

RememberedFields = dict[tuple[str, ...], form_controls.FormFieldState]
"""By the form's action, the field's name and type, and its position among the fields that share those."""


class TextEnvInteractivePage:
    """A page with its focus and its theme's scripts. A method that leads to another page returns the request for it."""

    def __init__(self, reply: BrowserlessPageResponse, fetcher: TextEnvPageFetcher) -> None:
        self._session = fetcher.session
        self.page = BrowserlessPage(reply, fetcher.session.asset_text)
        self.focus = KeyboardFocus(self.page)
        self.scripts = ThemeScriptEmulator(self.page, self.focus, fetcher)
        self._states_when_observed: dict[int, form_controls.FormFieldState] = {}

    def activate(self, element: LexborNode, with_modifier: bool = False) -> NavigationRequest | None:
        """Do what a click on the element does, whether it came from the mouse or from a key."""
        page = self.page
        kind = form_controls.control_type(element)
        if kind in ("reset", "image", "file", "range", "color"):
            raise BrowserPageError(f"the text environment has no {kind} controls")
        link_request = self.link_request(element)
        if self.scripts.handle_click(element, with_modifier):
            return None
        if kind == "submit" and (form := page.form_of(element)):
            return self.submit(form, element)
        if kind == "summary" and element.parent is not None:
            page.toggle(element.parent)
            self.scripts.handle_toggle(element.parent)
        elif kind == "checkbox" or (kind == "radio" and not page.state_of(element).checked):
            page.click(element)
            return self.dispatch_change(element)
        return link_request

    def link_request(self, element: LexborNode) -> NavigationRequest | None:
        """The request that a link makes. None for other elements, and for links to mail or a telephone."""
        if element.tag != "a" or "href" not in element.attrs:
            return None
        try:
            url = urljoin(self.page.reply.url, (element.attrs["href"] or "").strip())
        except ValueError as error:
            raise BrowserPageError("the link's address is not valid") from error
        if url.startswith(("mailto:", "tel:")):
            return None
        self._session.check_site(url)
        return NavigationRequest(url)

    def dispatch_change(self, control: LexborNode) -> NavigationRequest | None:
        """Tell the scripts that a control has changed, which may send its form."""
        form = self.page.form_of(control)
        sends_form = self.scripts.handle_change(control)
        if sends_form and form:
            return self.submit(form, None)
        return None

    def submit(self, form: LexborNode, button: LexborNode | None) -> NavigationRequest | None:
        """Send a form. One that is not valid stays, and its first invalid field gets the focus."""
        if invalid := self.page.invalid_field(form, button):
            if self.page.is_shown(invalid):
                self.focus.move_to(invalid)
            return None
        if self.scripts.handle_submit(form, button):
            return None
        if submission_attributes(form, button)["method"] == "dialog" and (dialog := closest(form, "dialog")):
            self.scripts.close_dialog(dialog)
            return None
        return self.page.submit(form, button)

    def submit_from(self, field: LexborNode) -> NavigationRequest | None:
        """Enter in a field presses its form's first button. With no button, it sends a form of one text field."""
        form = self.page.form_of(field)
        if form is None:
            return None
        if button := self.page.default_button(form):
            return None if form_controls.is_disabled(button) else self.activate(button)
        text_inputs = [each for each in self.page.controls_of(form) if each.tag == "input" and is_text_field(each)]
        if len(text_inputs) == 1 and is_text_field(field):
            return self.submit(form, None)
        return None

    def mark_observed(self) -> None:
        """Note what the fields hold at an observation. In a browser, BrowserGym then writes that into their markup."""
        self._states_when_observed = dict(self.page.changed_fields)

    def remembered_fields(self) -> RememberedFields:
        """What a browser puts back into the fields on coming back to this page.

        It keeps an input's text only if that differs from its `value` attribute, which each observation sets.
        """
        remembered = {}
        for key, field in self._restorable_fields().items():
            state = self.page.state_of(field)
            state_in_markup = form_controls.default_state(field)
            if field.tag == "input":
                state_in_markup = self._states_when_observed.get(self.page.bids[field.mem_id], state_in_markup)
            if not is_text_field(field) or state != state_in_markup:
                remembered[key] = state
        return remembered

    def restore_fields(self, remembered: RememberedFields) -> None:
        """Put back what the fields held when the tab left this page. A `<select>` must still have the option."""
        for key, field in self._restorable_fields().items():
            state = remembered.get(key)
            if state is None or state == self.page.state_of(field):
                continue
            if form_controls.control_type(field) in form_controls.CHECKABLE_TYPES:
                self.page.set_checked(field, state.checked)
            elif is_text_field(field):
                self.focus.write(field, TextFieldContent(state.value, selection=None))
            elif any(form_controls.default_state(option).value == state.value for option in field.css("option")):
                self.page.set_value(field, state.value)

    def _restorable_fields(self) -> dict[tuple[str, ...], LexborNode]:
        """The fields that a browser remembers, by the keys of `RememberedFields`."""
        fields: dict[tuple[str, ...], LexborNode] = {}
        counts: Counter[tuple[str, ...]] = Counter()
        for field in self.page.tree.css("input, select, textarea"):
            kind = form_controls.control_type(field)
            if kind in ("password", "hidden") or field.attrs.get("autocomplete") == "off":
                continue
            form = self.page.form_of(field)
            action = form.attrs.get("action") if form else ""
            group = (action or "", field.attrs.get("name") or "", kind)
            fields[*group, str(counts[group])] = field
            counts[group] += 1
        return fields
