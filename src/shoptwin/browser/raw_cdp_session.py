"""A DevTools session whose replies pass through Playwright as plain strings.

Playwright walks every value of a reply, once in Node and twice in Python. For a snapshot or an accessibility
tree, that takes several times as long as Chromium needs to make it.
"""

import asyncio
import json
from itertools import count
from typing import Any

from playwright.async_api import CDPSession
from playwright.async_api import Error as PlaywrightError


class RawCdpSession:
    """A second session with a page, nested inside one of Playwright's, which only relays its JSON text."""

    def __init__(self, cdp: CDPSession, session_id: str) -> None:
        self._cdp = cdp
        self._session_id = session_id
        self._command_ids = count(1)
        self._pending_replies: dict[int, asyncio.Future[dict[str, Any]]] = {}
        cdp.on("Target.receivedMessageFromTarget", self._on_message)

    @classmethod
    async def attach(cls, cdp: CDPSession) -> "RawCdpSession":
        """Open a session with the page that `cdp` is attached to."""
        target = (await cdp.send("Target.getTargetInfo"))["targetInfo"]
        attached = await cdp.send("Target.attachToTarget", {"targetId": target["targetId"], "flatten": False})
        return cls(cdp, attached["sessionId"])

    async def send(self, method: str, **parameters: object) -> Any:
        """Send a command and return its result. An error reply raises Playwright's error."""
        command_id = next(self._command_ids)
        future = asyncio.get_running_loop().create_future()
        self._pending_replies[command_id] = future
        message = json.dumps({"id": command_id, "method": method, "params": parameters})
        try:
            await self._cdp.send("Target.sendMessageToTarget", {"sessionId": self._session_id, "message": message})
            reply = await future
        finally:
            del self._pending_replies[command_id]
        if "error" in reply:
            raise PlaywrightError(f"{method}: {reply['error']['message']}")
        return reply["result"]

    def _on_message(self, event: dict[str, str]) -> None:
        reply = json.loads(event["message"])
        future = self._pending_replies.get(reply.get("id"))
        if future is not None and not future.done():
            future.set_result(reply)
