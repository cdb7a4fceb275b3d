"""What an assistant is written against: its reply, the shop's tools, and the customer's memory."""

from shoptwin.talk.memory import Entry, Memory, Note
from shoptwin.talk.replies import Reply
from shoptwin.talk.tools import Tools

__all__ = ["Entry", "Memory", "Note", "Reply", "Tools"]
