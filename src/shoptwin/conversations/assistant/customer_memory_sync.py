"""Keeps the assistant's state of a conversation in step with the customer's memory."""

from datetime import date
from typing import Literal

from shoptwin.conversations.assistant.assistant_product_cache import FACET_KEYS, AssistantCatalogClient
from shoptwin.conversations.assistant.assistant_state import (
    PERSONAL_FACT_KEYS,
    AssistantSessionState,
    AssistantShoppingGoal,
    RequirementFromOtherRoom,
    TrackedShopperRequirement,
)
from shoptwin.conversations.assistant.shopper_message_context_parser import ShopperMessageCircumstances
from shoptwin.conversations.chat_common.assistant_tools import Tools
from shoptwin.conversations.chat_common.customer_memory import (
    CHOICE_ENTRY_KEY,
    RETURNED_ENTRY_KEY,
    SEARCH_ENTRY_KEY,
    Entry,
    MemoryEntryScope,
    Note,
)
from shoptwin.conversations.chat_common.product_constraints import DELIVER_BY, DELIVERY_METHOD, TOTAL, ProductConstraint

MAX_ORDERS_READ = 10
_MAX_TEXT_CHARS = 300


class AssistantMemoryManager:
    """Loads remembered requirements into new goals, and writes new ones back, through the memory's tools."""

    def __init__(self, tools: Tools, catalog: AssistantCatalogClient) -> None:
        self._tools = tools
        self._catalog = catalog
        self._last_notes: dict[TrackedShopperRequirement, Note] = {}
        """What each requirement came to at the last `save`, to notice when it changes."""
        self._entries_in_use: dict[int, Entry] = {}
        """The entries that this conversation has read or written, as they were then."""
        self._own_purchases: set[str] = set()
        """The names of the purchases that this conversation began."""
        self._noted_returns: set[str] = set()
        """SKUs and products seen noted as sent back. If the customer deletes such an entry, it is not written again."""

    @property
    def entries(self) -> list[Entry]:
        """What the memory holds now. Each read is a tool call."""
        return [Entry.model_validate(entry) for entry in self._tools.call("recall").get("entries", ())]

    def refresh(self, state: AssistantSessionState) -> None:
        """Apply what the customer has deleted or corrected since the last turn, here or in another program."""
        if not self._entries_in_use:
            return
        current = {entry.id: entry for entry in self.entries}
        for entry_id, old in list(self._entries_in_use.items()):
            new = current.get(entry_id)
            if new != old:
                del self._entries_in_use[entry_id]
                self._apply_edit(old, new, state)

    def load_into(self, goal: AssistantShoppingGoal, context: ShopperMessageCircumstances) -> None:
        """Give a new goal the remembered requirements that hold for it. It may resume an earlier purchase."""
        self._note_returns()
        entries = [entry for entry in self.entries if entry.goods in ("", goal.kind)]
        search = _search_to_resume(entries, context)
        if search:
            goal.purchase = search.of
            goal.place = search.value
            goal.requirements_complete = True
        else:
            self._start_purchase(goal, entries)
            entries = [entry for entry in entries if entry.scope != "purchase"]
        for entry in entries:
            if entry.key != SEARCH_ENTRY_KEY:
                self._load_entry(entry, goal, has_moved=context.has_moved)
        if search:
            self._load_shared_delivery(goal)

    def save(self, state: AssistantSessionState) -> None:
        """Write the conversation's choices and requirements to the memory, and delete those that are outdated."""
        for goal in state.goals:
            self._save_choice(goal)
        for goal in state.goals:
            for requirement in goal.requirements:
                self._save_requirement(requirement, goal)
        first_goal = state.goals[0] if state.goals else AssistantShoppingGoal("")
        for requirement in state.shared_requirements:
            if state.goals or requirement.scope == "lasting":
                self._save_requirement(requirement, first_goal)

    def scope_of(self, requirement: TrackedShopperRequirement, goal: AssistantShoppingGoal) -> MemoryEntryScope:
        """How far a requirement reaches: as the customer said, or else by what it is about."""
        if requirement.scope and (requirement.scope != "room" or goal.place):
            return requirement.scope
        if requirement.constraint.key in PERSONAL_FACT_KEYS:
            return "person" if goal.person else "lasting"
        if goal.person and requirement.constraint.key == "size":
            return "person"
        return "purchase"

    def remember_complaint(self, kind: str, constraint: ProductConstraint, message: str) -> None:
        """Store a lasting requirement for a kind, with the complaint as its reason."""
        reason = message[:_MAX_TEXT_CHARS]
        self._add_entry(Note(**dict(constraint), goods=kind, scope="lasting", source="customer", reason=reason))

    def forget(self, entry_id: int | Literal["all"]) -> bool:
        """Delete entries at the customer's request. False if none was. The next `refresh` updates the state."""
        deleted_any = False
        for entry in self.entries:
            if entry_id in ("all", entry.id):
                result = self._tools.call("forget", id=entry.id)
                deleted_any |= "error" not in result
        return deleted_any

    def correct(self, entry_id: int, value: str) -> Entry | None:
        """Change an entry's value at the customer's request. None if there is no such entry, or the value is bad."""
        for entry in self.entries:
            if entry.id == entry_id:
                fields = entry.model_dump(exclude={"id", "on"}) | {"value": value[:_MAX_TEXT_CHARS]}
                result = self._tools.call("remember", **fields, corrects=entry_id)
                return None if "error" in result else Entry.model_validate(result)
        return None

    def _start_purchase(self, goal: AssistantShoppingGoal, entries: list[Entry]) -> None:
        goal.purchase = self._new_purchase_name(goal, entries)
        for entry in entries:
            if entry.scope == "purchase" and entry.of == goal.purchase:
                self._delete_entry(entry.id)
        self._add_entry(_purchase_note(goal, SEARCH_ENTRY_KEY, goal.place))

    def _new_purchase_name(self, goal: AssistantShoppingGoal, entries: list[Entry]) -> str:
        """A name that no other conversation has given to a purchase, since that one may still be going on."""
        today = self._today()
        subject = goal.kind
        if recipient := goal.place or goal.person:
            subject += f" for the {recipient}"
        taken = {entry.of for entry in entries if entry.scope == "purchase"} - self._own_purchases
        name = f"{subject}, {today}"
        number = 1
        while name in taken:
            number += 1
            name = f"{subject}, search {number}, {today}"
        self._own_purchases.add(name)
        return name

    def _load_entry(self, entry: Entry, goal: AssistantShoppingGoal, *, has_moved: bool) -> None:
        is_general = entry.key in PERSONAL_FACT_KEYS or (entry.key in FACET_KEYS and not entry.goods)
        if is_general and entry.key not in self._catalog.vocabulary(goal.kind):
            return
        self._entries_in_use[entry.id] = entry
        if not _is_in_scope(entry, goal, has_moved=has_moved):
            if entry.scope == "room":
                goal.other_room_rules.append(RequirementFromOtherRoom(entry.constraint, entry.of))
        elif entry.key == CHOICE_ENTRY_KEY:
            goal.chosen = self._catalog.current_offer(entry.value)
        elif entry.key == RETURNED_ENTRY_KEY:
            goal.refused.add(entry.value)
        else:
            requirement = TrackedShopperRequirement(entry.constraint, entry_id=entry.id)
            _copy_entry_to(requirement, entry)
            goal.requirements.append(requirement)

    def _load_shared_delivery(self, goal: AssistantShoppingGoal) -> None:
        """Take over the delivery method and deadline that the customer chose at the shop, and let it share."""
        preferences = self._tools.call("get_permissions").get("preferences", {})
        for key in (DELIVER_BY, DELIVERY_METHOD):
            if preferences.get(key) in (None, goal.required_value(key)):
                continue
            for requirement in goal.requirements:
                if requirement.constraint.key == key:
                    requirement.stale = True
            constraint = ProductConstraint(key=key, value=str(preferences[key]))
            goal.requirements.append(TrackedShopperRequirement(constraint, source="shop"))

    def _apply_edit(self, old: Entry, new: Entry | None, state: AssistantSessionState) -> None:
        """Replace an entry's effect on the state with that of its new version. `new` is None if it was deleted."""
        if new:
            self._entries_in_use[new.id] = new
        requirements = list(state.shared_requirements)
        for goal in state.goals:
            requirements += goal.requirements
        for requirement in requirements:
            if requirement.entry_id != old.id:
                continue
            if new:
                _copy_entry_to(requirement, new)
                self._last_notes.pop(requirement, None)
            else:
                requirement.stale = True
                requirement.entry_id = None
        old_rule = RequirementFromOtherRoom(old.constraint, old.of)
        for goal in state.goals:
            goal.other_room_rules = [rule for rule in goal.other_room_rules if rule != old_rule]
            if old.key == RETURNED_ENTRY_KEY:
                goal.refused.discard(old.value)
                if new:
                    goal.refused.add(new.value)
            elif _is_choice_for(old, goal):
                goal.chosen = self._catalog.current_offer(new.value) if new else None

    def _note_returns(self) -> None:
        """Add an entry for each item that the customer has sent back, so that it is not recommended again."""
        self._noted_returns.update(entry.value for entry in self.entries if entry.key == RETURNED_ENTRY_KEY)
        for order in self._tools.call("list_orders").get("orders", ())[:MAX_ORDERS_READ]:
            if order["status"] != "delivered":
                continue
            for adjustment in self._tools.call("get_order", id=order["id"]).get("adjustments", ()):
                if adjustment["type"] == "return":
                    for line in adjustment["line_items"]:
                        self._note_return(line["id"], adjustment["description"])

    def _note_return(self, sku: str, reason: str) -> None:
        offer = self._catalog.current_offer(sku)
        if offer is None:
            return
        # If only the size was wrong, the product's other variants may do.
        unwanted = offer.sku if "size" in reason.lower() else offer.product
        if unwanted not in self._noted_returns:
            self._noted_returns.add(unwanted)
            self._add_entry(
                Note(key=RETURNED_ENTRY_KEY, op="not", value=unwanted, reason=reason, scope="lasting", source="order")
            )

    def _save_requirement(self, requirement: TrackedShopperRequirement, goal: AssistantShoppingGoal) -> None:
        note = self._note_for(requirement, goal)
        last_note = self._last_notes.get(requirement)
        has_changed = last_note is not None and last_note != note
        # A lasting rule that is set aside for one purchase still holds for the next.
        is_outdated = requirement.stale and note.scope != "lasting"
        if requirement.entry_id and (is_outdated or has_changed):
            if requirement.entry_id in self._entries_in_use and not self._delete_entry(requirement.entry_id):
                # The entry has gone already, so the customer deleted it during this turn.
                requirement.stale = True
            requirement.entry_id = None
        if not (requirement.stale or requirement.entry_id or requirement.constraint.key == TOTAL):
            requirement.entry_id = self._add_entry(note)
        self._last_notes[requirement] = note

    def _note_for(self, requirement: TrackedShopperRequirement, goal: AssistantShoppingGoal) -> Note:
        scope = self.scope_of(requirement, goal)
        scope_names = {"purchase": goal.purchase, "room": goal.place, "person": goal.person, "lasting": ""}
        is_personal = requirement.constraint.key in PERSONAL_FACT_KEYS
        return Note(
            **dict(requirement.constraint),
            must=requirement.must,
            goods="" if is_personal else goal.kind,
            scope=scope,
            of=scope_names[scope],
            source=requirement.source,
            reason=requirement.reason,
        )

    def _save_choice(self, goal: AssistantShoppingGoal) -> None:
        stored = [entry for entry in self.entries if _is_choice_for(entry, goal)]
        chosen_skus = [goal.chosen.sku] if goal.chosen and not goal.ordered else []
        if chosen_skus == [entry.value for entry in stored]:
            return
        # A choice that the customer deleted during this turn is in use until the next `refresh`, and must stay deleted.
        skus_in_use = [entry.value for entry in self._entries_in_use.values() if _is_choice_for(entry, goal)]
        if chosen_skus and chosen_skus == skus_in_use:
            return
        for entry in stored:
            self._delete_entry(entry.id)
        for sku in chosen_skus:
            self._add_entry(_purchase_note(goal, CHOICE_ENTRY_KEY, sku))

    def _delete_entry(self, entry_id: int) -> bool:
        """Delete an entry that the conversation has outdated. False if it was not there."""
        self._entries_in_use.pop(entry_id, None)
        return "error" not in self._tools.call("forget", id=entry_id)

    def _add_entry(self, note: Note) -> int | None:
        """Store a note, and return its id. None if the memory refuses it."""
        result = self._tools.call("remember", **note.model_dump())
        if "error" in result:
            return None
        entry = Entry.model_validate(result)
        self._entries_in_use[entry.id] = entry
        return entry.id

    def _today(self) -> date:
        """The date by the shop's clock."""
        now = self._tools.call("get_permissions")["now"]
        return date.fromisoformat(now[: len("YYYY-MM-DD")])


def _search_to_resume(entries: list[Entry], context: ShopperMessageCircumstances) -> Entry | None:
    """The earlier search that a message asks to continue: the latest of the day that it names, or else the latest."""
    if not context.resumes_search:
        return None
    searches = [entry for entry in entries if entry.key == SEARCH_ENTRY_KEY and context.place in ("", entry.value)]
    for search in reversed(searches):
        if search.on == context.day:
            return search
    return searches[-1] if searches else None


def _is_in_scope(entry: Entry, goal: AssistantShoppingGoal, *, has_moved: bool) -> bool:
    if entry.scope == "purchase":
        return entry.of == goal.purchase
    if entry.scope == "room":
        return entry.of == goal.place and not has_moved
    if entry.scope == "person":
        return entry.of == goal.person
    # The customer's own lasting needs say nothing of someone else's.
    return not goal.person


def _is_choice_for(entry: Entry, goal: AssistantShoppingGoal) -> bool:
    return entry.key == CHOICE_ENTRY_KEY and entry.of == goal.purchase


def _purchase_note(goal: AssistantShoppingGoal, key: str, value: str) -> Note:
    return Note(key=key, value=value, goods=goal.kind, scope="purchase", of=goal.purchase, source="customer")


def _copy_entry_to(requirement: TrackedShopperRequirement, entry: Entry) -> None:
    requirement.constraint = entry.constraint
    requirement.must = entry.must
    requirement.reason = entry.reason
    requirement.scope = entry.scope
    requirement.source = entry.source
