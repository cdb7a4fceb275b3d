"""Turns BrowserGym's actions on elements, coordinates and keys into a tab's mouse and key events."""

from shoptwin.browser.cdp.cdp_tab import CdpTab
from shoptwin.browser.cdp.mouse_and_keyboard import CdpMouseAndKeyboard
from shoptwin.browser.keyboard_layout import parse_key_combination, resolve_key_name
from shoptwin.envs.action_parser import BrowserGymAction, as_option_list


def perform_input_action(call: BrowserGymAction, tab: CdpTab, devices: CdpMouseAndKeyboard) -> None:
    """Send the events of any action that neither navigates nor handles tabs. It does not wait for the page."""
    if "bid" in call.arguments:
        _perform_on_element(call, tab, devices)
    elif call.name == "drag_and_drop":
        _point_at(call.arguments["from_bid"], tab, devices)
        devices.button_down("left")
        try:
            _point_at(call.arguments["to_bid"], tab, devices)
        finally:
            devices.button_up("left")
    elif call.name.startswith("keyboard"):
        _perform_with_keyboard(call, devices)
    else:
        _perform_with_mouse(call, devices)


def _perform_on_element(call: BrowserGymAction, tab: CdpTab, devices: CdpMouseAndKeyboard) -> None:
    arguments = call.arguments
    bid = arguments["bid"]
    match call.name:
        case "click" | "dblclick":
            _point_at(bid, tab, devices, must_be_enabled=True)
            times = 2 if call.name == "dblclick" else 1
            devices.click(arguments["button"], times, arguments["modifiers"])
        case "hover":
            _point_at(bid, tab, devices)
        case "fill" | "clear":
            text = arguments.get("value", "")
            if tab.call("prepareToFill", bid, text):
                _replace_selection(text, devices, type_last=arguments.get("enable_autocomplete_menu", False))
        case "select_option":
            tab.call("select", bid, as_option_list(arguments["options"]))
        case "focus":
            tab.call("focus", bid, False)
        case "press":
            keys = parse_key_combination(arguments["key_comb"], devices.is_shift_held)
            tab.call("focus", bid, True)
            devices.press(keys)


def _perform_with_keyboard(call: BrowserGymAction, devices: CdpMouseAndKeyboard) -> None:
    [text] = call.arguments.values()
    match call.name:
        case "keyboard_press":
            devices.press(parse_key_combination(text, devices.is_shift_held))
        case "keyboard_type":
            devices.type(text)
        case "keyboard_insert_text":
            devices.insert_text(text)
        case "keyboard_down":
            devices.key_down(resolve_key_name(text, devices.is_shift_held))
        case "keyboard_up":
            devices.key_up(resolve_key_name(text, devices.is_shift_held))


def _perform_with_mouse(call: BrowserGymAction, devices: CdpMouseAndKeyboard) -> None:
    arguments = call.arguments
    if "x" in arguments:
        devices.move(arguments["x"], arguments["y"])
    match call.name:
        case "scroll" | "scroll_at":
            # The two actions have different names for their last two arguments.
            *_, delta_x, delta_y = arguments.values()
            devices.scroll(delta_x, delta_y)
        case "mouse_down":
            devices.button_down(arguments["button"])
        case "mouse_up":
            devices.button_up(arguments["button"])
        case "mouse_click":
            devices.click(arguments["button"], times=1)
        case "mouse_dblclick":
            devices.click(arguments["button"], times=2)
        case "mouse_drag_and_drop":
            devices.move(arguments["from_x"], arguments["from_y"])
            devices.button_down("left")
            devices.move(arguments["to_x"], arguments["to_y"])
            devices.button_up("left")


def _point_at(bid: str, tab: CdpTab, devices: CdpMouseAndKeyboard, must_be_enabled: bool = False) -> None:
    x, y = tab.call("findClickPoint", bid, must_be_enabled)
    devices.move(x, y)


def _replace_selection(text: str, devices: CdpMouseAndKeyboard, type_last: bool) -> None:
    """With `type_last`, the last character is a real key press, which is what suggestion boxes listen for."""
    inserted = text[:-1] if type_last else text
    if inserted:
        devices.insert_text(inserted)
    else:
        devices.press(["Delete"])
    devices.type(text[len(inserted) :])
