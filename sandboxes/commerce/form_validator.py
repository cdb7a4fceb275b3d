"""Checking what a shopper typed into a form. All of a form's errors are reported at once."""

import re
import unicodedata
from collections.abc import Mapping, Sized

from shoptwin.sandboxes.commerce.episode_commerce_state import ShopRefusedError

_DEFAULT_MAX_LENGTH = 100
_MAX_EMAIL_LENGTH = 254
# A local part, one or more labels and a top-level domain of letters, such as "sam@mail.example.com".
_EMAIL = re.compile(r"[^\s@<>(),;:\"\\]{1,64}@(?:[^\W_](?:[\w-]{0,61}[^\W_])?\.)+[^\W\d_]{2,24}")
# Control characters other than tab and newline, lone surrogates, and marks that change the direction of writing.
_CONTROL_CHARACTERS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


class FormValidator:
    """Reads a form's fields, and collects an error for each invalid one. End with `raise_if_invalid`."""

    def __init__(self, form: Mapping[str, str]) -> None:
        self._form = form
        self.errors: dict[str, str] = {}

    def text(
        self, name: str, description: str, max_length: int = _DEFAULT_MAX_LENGTH, *, multiline: bool = False
    ) -> str:
        """A field that must not be empty. `description` completes the error "Enter …"."""
        text = self.optional_text(name, max_length, multiline=multiline)
        if not text:
            self.errors[name] = f"Enter {description}."
        return text

    def optional_text(self, name: str, max_length: int = _DEFAULT_MAX_LENGTH, *, multiline: bool = False) -> str:
        """A field without control characters and extra spaces. It is empty if the form lacks it."""
        text = unicodedata.normalize("NFC", self._form.get(name, ""))
        text = _CONTROL_CHARACTERS.sub("", text).strip()
        if not multiline:
            text = " ".join(text.split())
        if len(text) > max_length:
            self.errors[name] = f"Use at most {max_length} characters."
        return text

    def email(self) -> str:
        """The field `email`, in lower case."""
        text = self.text("email", "your e-mail address", _MAX_EMAIL_LENGTH).lower()
        is_valid = bool(_EMAIL.fullmatch(text[:_MAX_EMAIL_LENGTH]))
        self.require("email", is_valid, "Enter an e-mail address such as name@example.com.")
        return text

    def require(self, name: str, condition: bool, error: str) -> None:
        """Record an error for a field unless the condition holds. An earlier error of that field stays."""
        if not condition:
            self.errors.setdefault(name, error)

    def raise_if_invalid(self) -> None:
        """Refuse the form if any field has an error. A single error is also the refusal's message."""
        if not self.errors:
            return
        if len(self.errors) == 1:
            [message] = self.errors.values()
        else:
            message = f"Please check the {len(self.errors)} marked fields."
        raise ShopRefusedError(message, **self.errors)


def parse_whole_number(text: str, description: str = "the quantity") -> int:
    """A number of up to nine digits. Anything else is refused, with `description` in the message."""
    if not re.fullmatch(r"[0-9]{1,9}", text.strip()):
        raise ShopRefusedError(f"Enter {description} as a whole number.")
    return int(text)


def check_capacity(items: Sized, limit: int, plural_noun: str) -> None:
    """Refuse if there is no room for one more item. These limits keep an episode's state small."""
    if len(items) >= limit:
        raise ShopRefusedError(f"Sorry, we can keep at most {limit} {plural_noun}.")
