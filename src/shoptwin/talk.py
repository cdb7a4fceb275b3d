"""The public API for writing a shopping assistant: its reply, the shop's tools and the customer's memory."""

from shoptwin.conversations.chat_common.assistant_tools import Tools
from shoptwin.conversations.chat_common.chat_messages import Reply
from shoptwin.conversations.chat_common.customer_memory import Entry, Memory, Note

__all__ = ["Entry", "Memory", "Note", "Reply", "Tools"]
