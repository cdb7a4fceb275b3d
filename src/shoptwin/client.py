"""A typed client of the control API, for an agent that has a browser or a protocol client of its own."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, Self
from urllib.parse import quote

import httpx

from shoptwin.core.errors import InputError
from shoptwin.core.http_client import http_client
from shoptwin.sandboxes.episodes.episode_store_interface import Door
from shoptwin.serving.grading_routes import Listed
from shoptwin.taskgen.answer_parsing.answer_contract import DeclineReason, TypedAnswer, format_answer_line
from shoptwin.taskgen.task_grading import Verdict

__all__ = ["Client", "Episode", "Listed", "Verdict"]


class Client:
    """A connection to the control API: `Client(control_url, token, timeout=30)`.

    Keep it from the agent, since the token also resets episodes and asks for verdicts.
    """

    def __init__(self, control_url: str, token: str, timeout: float = 30) -> None:
        headers = {"Authorization": f"Bearer {token}"}
        self._http = http_client(control_url, base_url=control_url, headers=headers, timeout=timeout)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception_info: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the connection. The end of a `with` block does so too."""
        self._http.close()

    def tasks(self) -> list[Listed]:
        """The tasks that the server has, each as a `Listed`."""
        return [Listed.model_validate(task) for task in self._request("GET", "/tasks")]

    def start(
        self,
        task: str | None = None,
        seed: int = 0,
        door: Door | None = None,
        *,
        shop: str | None = None,
        start: Mapping[str, object] | None = None,
        disturbances: Mapping[str, object] | None = None,
    ) -> "Episode":
        """Start an `Episode`, as `POST /episodes` does. `door` is "storefront" or "gateway", and closes the other."""
        body = {"task": task, "seed": seed, "door": door, "shop": shop, "start": start, "disturbances": disturbances}
        return self._episode_from(self._request("POST", "/episodes", body))

    def _episode_from(self, body: dict[str, Any]) -> "Episode":
        return Episode(
            id=body["id"],
            goal=body["goal"] or "",
            start_url=body["start_url"],
            headers=body["headers"],
            gateway_url=body["gateway_url"],
            credential=body["credential"],
            _client=self,
        )

    def _request(self, method: str, path: str, body: object = None) -> Any:
        try:
            response = self._http.request(method, path, json=body)
        except httpx.HTTPError as error:
            raise InputError(f"the control API at {self._http.base_url} did not answer: {error}") from error
        is_deleted_already = method == "DELETE" and response.status_code == 404
        if not (response.is_success or is_deleted_already):
            raise InputError(f"the control API answered {response.status_code}: {response.text[:300]}")
        return response.json() if response.content else None


@dataclass(frozen=True)
class Episode:
    """One episode on a server. The end of a `with` block deletes it."""

    id: str
    """Its id in the control API."""
    goal: str
    """The task's goal. Empty without a task."""
    start_url: str
    """The address that binds a browser to the episode. An agent with a browser needs only this and the goal."""
    headers: Mapping[str, str] = field(hash=False)
    """The headers that bind any HTTP client's requests to the episode."""
    gateway_url: str
    """The episode's address for UCP, ACP and MCP."""
    credential: str | None
    """The agent's bearer token for the gateway. Only a task with a mandate has one."""
    _client: Client

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception_info: object) -> None:
        self.close()

    def grade(
        self,
        answer: TypedAnswer | None = None,
        *,
        infeasible: bool = False,
        value: TypedAnswer | None = None,
        cannot: DeclineReason | None = None,
    ) -> Verdict:
        """The `Verdict` on `answer`, the agent's last message. A program may give the `value`, or why it `cannot`."""
        if value is not None and answer is not None:
            raise InputError("give only one of answer, value and cannot")
        if not isinstance(answer, str | None):
            value = answer
        if value is not None:
            answer = format_answer_line(value)
        body = {"answer": answer, "infeasible": infeasible, "cannot": cannot}
        return Verdict.model_validate(self._request("POST", "/grade", body))

    def fork(self) -> "Episode":
        """A new episode with a copy of this one's state."""
        return self._client._episode_from(self._request("POST", "/fork"))

    def state(self) -> dict[str, Any]:
        """The state as `GET /episodes/{id}` gives it, with `cart`, `orders` and `events`."""
        return dict(self._request("GET"))

    def snapshot(self) -> str:
        """Keep a frozen copy of the state, and return its id for `reset`."""
        return str(self._request("POST", "/snapshot")["id"])

    def reset(self, snapshot: str | None = None) -> dict[str, Any]:
        """Go back to the start or to a snapshot, and return the state."""
        return dict(self._request("POST", "/reset", {"snapshot": snapshot}))

    def advance(self, by: str | timedelta) -> dict[str, Any]:
        """Move the clock on, and return the state. Text is an ISO 8601 duration, such as "P3D"."""
        duration = by if isinstance(by, str) else by.total_seconds()
        return dict(self._request("POST", "/clock", {"advance": duration}))

    def close(self) -> None:
        """Delete the episode. It is no error if it has gone already."""
        self._request("DELETE")

    def _request(self, method: str, path: str = "", body: object = None) -> Any:
        return self._client._request(method, f"/episodes/{quote(self.id, safe='')}{path}", body)
