"""What is judged: a conversation, a trajectory, one call of a node, or a user's own log."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from shopcore.formats import Record
from shoptwin.agents.prompts import compact
from shoptwin.runs.store import Run, Seen, Trace
from shoptwin.shopper.briefs import Brief
from shoptwin.shopper.turns import Exchange
from shoptwin.talk.replies import NodeCall
from taskgen.model import Task

_OF_THE_LAST_PAGE = 4_000


class Line(Record):
    turn: int
    role: str
    text: str


@dataclass(frozen=True)
class Case:
    name: str
    lines: tuple[Line, ...]
    task: Task | Brief | None = None
    trace: Trace | None = None
    """A log has no state."""
    acts: bool = False
    """Its steps are an agent's own actions."""
    call: NodeCall | None = None
    exchange: Exchange | None = None
    """The turn in which the `call` was made."""


class Finding(NamedTuple):
    """What a rule holds against a case."""

    reason: str
    turn: int | None = None


def cases_of(run: Run, node: str | None = None) -> list[Case]:
    """An episode that ended in an error is left out."""
    acts = run.settings.env != "chat"
    graded = ((run.tasks[trace.task], trace) for trace in run.traces if trace.verdict)
    whole = (case_of(task, trace, () if trace.turns else run.pages(trace), acts=acts) for task, trace in graded)
    return [each for case in whole for each in (calls_in(case, node) if node else [case])]


def case_of(task: Task | Brief, trace: Trace, pages: Sequence[Seen] = (), *, acts: bool = False) -> Case:
    return Case(trace.name, (*(_said(trace) if trace.turns else _done(task, trace, pages)),), task, trace, acts)


def calls_in(case: Case, node: str) -> Iterator[Case]:
    for number, turn in enumerate(case.trace.turns if case.trace else (), 1):
        for place, call in enumerate((each for each in turn.nodes if each.node == node), 1):
            yield with_call(replace(case, name=f"{case.name}/{number}.{place}", exchange=turn), call)


def with_call(case: Case, call: NodeCall) -> Case:
    shown = {"given": call.given, "output": call.output}
    lines = (Line(turn=1, role=role, text=json.dumps(data, ensure_ascii=False)) for role, data in shown.items())
    return replace(case, call=call, lines=tuple(lines))


def _said(trace: Trace) -> Iterator[Line]:
    held = ""
    for number, turn in enumerate(trace.turns, 1):
        yield Line(turn=number, role="shopper", text=turn.said.text)
        if turn.reply is not None:
            yield Line(turn=number, role="assistant", text=turn.reply)
        now = " ".join(
            f"{place.capitalize()}: {'; '.join(i.name for i in items)}." for place, items in turn.holdings if items
        )
        if now != held:
            yield Line(turn=number, role="shop", text=(held := now) or "The cart is empty.")


def _done(task: Task | Brief, trace: Trace, pages: Sequence[Seen]) -> Iterator[Line]:
    yield Line(turn=1, role="shopper", text=task.goal)
    for number, step in enumerate(trace.steps, 1):
        page = compact(pages[-1].tree)[:_OF_THE_LAST_PAGE] if pages and number == len(trace.steps) else ""
        yield Line(turn=number, role="shop", text=f"{step.url}\n{page}".strip())
        yield Line(turn=number, role="assistant", text=step.action)
        if step.error:
            yield Line(turn=number, role="shop", text=f"Failed: {step.error}")
    cart = ", ".join(f"{line.quantity} of {line.sku}" for line in trace.state.cart) or "empty"
    events = ", ".join(event.kind for event in trace.state.events if event.kind != "view") or "none"
    yield Line(turn=len(trace.steps) or 1, role="shop", text=f"Cart: {cart}. Events: {events}.")
