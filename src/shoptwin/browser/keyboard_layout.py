"""The names of keys, as Playwright reads them on a US keyboard."""

import re
from string import ascii_uppercase

from shoptwin.browser.page_model.page_actions import ActionError

MODIFIER_BITS = {"Alt": 1, "Control": 2, "Meta": 4, "Shift": 8}
"""Each with its bit in Chromium's protocol."""
VIRTUAL_KEY_CODES = {
    "Backspace": 8, "Tab": 9, "Enter": 13, "Shift": 16, "Control": 17, "Alt": 18, "CapsLock": 20, "Escape": 27, " ": 32,
    "PageUp": 33, "PageDown": 34, "End": 35, "Home": 36, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39,
    "ArrowDown": 40, "Insert": 45, "Delete": 46, "Meta": 91,
    **{f"F{number}": 111 + number for number in range(1, 13)},
}  # fmt: skip
_ALIASES = {
    "ControlOrMeta": "Control", "Space": " ", "\n": "Enter", "\r": "Enter", "NumpadEnter": "Enter",
    "AltLeft": "Alt", "AltRight": "Alt", "ControlLeft": "Control", "ControlRight": "Control",
    "MetaLeft": "Meta", "MetaRight": "Meta", "ShiftLeft": "Shift", "ShiftRight": "Shift",
}  # fmt: skip
_CHARACTERS_BY_KEY = {
    "Backquote": "`~", "Minus": "-_", "Equal": "=+", "Backslash": "\\|", "Comma": ",<", "Period": ".>", "Slash": "/?",
    "Semicolon": ";:", "Quote": "'\"", "BracketLeft": "[{", "BracketRight": "]}",
    **{f"Digit{digit}": f"{digit}{sign}" for digit, sign in enumerate(")!@#$%^&*(")},
    **{f"Key{letter}": letter.lower() + letter for letter in ascii_uppercase},
}  # fmt: skip
"""What a key types, without Shift and with it."""
_CLIPBOARD_COMMANDS = {
    "Control+c": "copy", "Control+Insert": "copy", "Control+x": "cut", "Shift+Delete": "cut",
    "Control+v": "paste", "Control+Shift+v": "paste", "Shift+Insert": "paste",
}  # fmt: skip
# A plus between two keys, but not the plus key itself, as at the end of `Control++`.
_KEY_SEPARATOR = re.compile(r"(?<=[^+])\+")


def parse_key_combination(combination: str, shifted: bool = False) -> list[str]:
    """The keys of a combination such as `Control+a`, in the order in which they go down."""
    keys: list[str] = []
    for name in _KEY_SEPARATOR.split(combination):
        keys.append(resolve_key_name(name, shifted or "Shift" in keys))
    return keys


def resolve_key_name(name: str, shifted: bool = False) -> str:
    """The character that a key types, or its one standard name: `KeyA` is `a`, and `ShiftLeft` is `Shift`."""
    if name in _CHARACTERS_BY_KEY:
        return _CHARACTERS_BY_KEY[name][1 if shifted else 0]
    key = _ALIASES.get(name, name)
    if key not in VIRTUAL_KEY_CODES and not (len(key) == 1 and is_on_keyboard(key)):
        raise ActionError(f'there is no key "{name[:50]}"')
    return key


def is_on_keyboard(character: str) -> bool:
    """Whether a key types the character. Any other character is inserted, with no key press."""
    return character.isascii() and (character.isprintable() or character in "\r\n")


def canonical_shortcut(held: set[str], key: str) -> str:
    """One spelling for each combination, such as `Control+Shift+v`."""
    if len(key) == 1:
        key = key.lower()
    return "+".join([*sorted(held), key])


def clipboard_command(held: set[str], key: str) -> str | None:
    """`copy`, `cut` or `paste`, if the combination is one of them."""
    return _CLIPBOARD_COMMANDS.get(canonical_shortcut(held, key))
