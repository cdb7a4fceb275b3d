"""Sends mouse and key events to a tab, as Playwright would."""

from collections.abc import Sequence
from dataclasses import dataclass

from shoptwin.browser.cdp.cdp_tab import CdpTab
from shoptwin.browser.keyboard_layout import (
    MODIFIER_BITS,
    VIRTUAL_KEY_CODES,
    clipboard_command,
    is_on_keyboard,
    resolve_key_name,
)

_BUTTON_BITS = {"left": 1, "right": 2, "middle": 4}


@dataclass
class BrowserContextClipboard:
    """One browser context's clipboard. Chromium's is shared, so an episode would paste what another had copied."""

    text: str = ""


class CdpMouseAndKeyboard:
    """One tab's mouse and keyboard. Keys are named as `resolve_key_name` returns them."""

    def __init__(self, tab: CdpTab, clipboard: BrowserContextClipboard) -> None:
        self._tab = tab
        self._clipboard = clipboard
        self._x = 0.0
        self._y = 0.0
        self._held_buttons: set[str] = set()
        self._held_modifiers: set[str] = set()

    @property
    def is_shift_held(self) -> bool:
        """Whether Shift is down, which changes what a key such as `KeyA` types."""
        return "Shift" in self._held_modifiers

    def release_all(self) -> None:
        """Let go of all keys and buttons, and move the pointer off the page."""
        self._held_modifiers.clear()
        for button in list(self._held_buttons):
            self.button_up(button)
        self.move(-1, -1)

    def move(self, x: float, y: float) -> None:
        """Move the pointer to a point of the viewport."""
        self._x = x
        self._y = y
        dragging_button = next(iter(self._held_buttons), "none")
        # Chromium answers a lone move only at the next frame, but at once if another event follows it.
        self._send_mouse_event("mouseMoved", wait=False, button=dragging_button)

    def button_down(self, button: str, click_count: int = 1) -> None:
        """Press `left`, `right` or `middle`. `click_count` is 2 for the second click of a double click."""
        self._held_buttons.add(button)
        self._send_mouse_event("mousePressed", button=button, clickCount=click_count)

    def button_up(self, button: str, click_count: int = 1) -> None:
        """Release a mouse button where the pointer is."""
        self._held_buttons.discard(button)
        self._send_mouse_event("mouseReleased", button=button, clickCount=click_count)

    def click(self, button: str, times: int, modifiers: Sequence[str] = ()) -> None:
        """Click where the pointer is, with `modifiers` held for just these clicks."""
        held_before = self._held_modifiers
        self._held_modifiers = held_before | set(map(resolve_key_name, modifiers))
        try:
            for click_count in range(1, times + 1):
                self.button_down(button, click_count)
                self.button_up(button, click_count)
        finally:
            self._held_modifiers = held_before

    def scroll(self, delta_x: float, delta_y: float) -> None:
        """Turn the wheel where the pointer is, by so many pixels."""
        self._send_mouse_event("mouseWheel", deltaX=delta_x, deltaY=delta_y)

    def insert_text(self, text: str) -> None:
        """Put text into the focused field with no key events, as pasting does."""
        self._tab.send("Input.insertText", text=text)

    def type(self, text: str) -> None:
        """Press a key for each character. One that a US keyboard lacks is inserted."""
        for character in text:
            if is_on_keyboard(character):
                self.press([resolve_key_name(character)])
            else:
                self.insert_text(character)

    def press(self, keys: Sequence[str]) -> None:
        """Press the keys of a combination in order, and release them in reverse."""
        for key in keys:
            self.key_down(key)
        for key in reversed(keys):
            self.key_up(key)

    def key_down(self, key: str) -> None:
        """Press a key and hold it. A shortcut for the clipboard uses the context's own, and sends no event."""
        if key in MODIFIER_BITS:
            self._held_modifiers.add(key)
        if command := clipboard_command(self._held_modifiers, key):
            self._use_clipboard(command)
            return
        text = _text_typed_by(key) if self._held_modifiers <= {"Shift"} else ""
        commands = []
        if key == "a" and self._held_modifiers == {"Control"}:
            # On a Mac the shortcut belongs to the system, and would not reach the page.
            commands.append("selectAll")
        self._send_key_event("keyDown" if text else "rawKeyDown", key, text, commands)

    def key_up(self, key: str) -> None:
        """Release a key, whether or not it was down."""
        self._held_modifiers.discard(key)
        self._send_key_event("keyUp", key, text="", commands=[])

    def _use_clipboard(self, command: str) -> None:
        if command == "paste":
            if self._clipboard.text:
                self.insert_text(self._clipboard.text)
        elif copied := self._tab.call("copy", command == "cut"):
            self._clipboard.text = copied

    def _send_mouse_event(self, event: str, wait: bool = True, **details: object) -> None:
        buttons = sum(_BUTTON_BITS[button] for button in self._held_buttons)
        reply = self._tab.post(
            "Input.dispatchMouseEvent",
            type=event,
            x=self._x,
            y=self._y,
            buttons=buttons,
            modifiers=self._modifier_bits(),
            **details,
        )
        if wait:
            self._tab.wait(reply)

    def _send_key_event(self, event: str, key: str, text: str, commands: list[str]) -> None:
        self._tab.send(
            "Input.dispatchKeyEvent",
            type=event,
            key=key,
            text=text,
            windowsVirtualKeyCode=_virtual_key_code(key),
            modifiers=self._modifier_bits(),
            commands=commands,
        )

    def _modifier_bits(self) -> int:
        return sum(MODIFIER_BITS[modifier] for modifier in self._held_modifiers)


def _text_typed_by(key: str) -> str:
    if key == "Enter":
        return "\r"
    return key if len(key) == 1 else ""


def _virtual_key_code(key: str) -> int:
    if key in VIRTUAL_KEY_CODES:
        return VIRTUAL_KEY_CODES[key]
    if key.isascii() and key.isalnum():
        return ord(key.upper())
    return 0
