"""Trajectories as chats, for fine-tuning."""

from collections.abc import Iterator

from shoptwin.agents.prompts import compact, instructions, situation
from shoptwin.runs.store import Run


def chats_of(run: Run, *, solved_only: bool, splits: list[str]) -> Iterator[dict[str, object]]:
    """One for each episode that has a verdict. A user's turn is the page, and the assistant's the action."""
    for trace in run.traces:
        task = run.tasks[trace.task]
        if (
            not trace.verdict
            or (solved_only and not trace.verdict.success)
            or task.split not in (splits or [task.split])
        ):
            continue
        messages, error = [{"role": "system", "content": instructions(by_tools=run.settings.env == "tools")}], ""
        for step, seen in zip(trace.steps, run.pages(trace), strict=False):
            page = situation(step.url, compact(seen.tree), goal=task.goal * (len(messages) == 1), error=error)
            messages += [{"role": "user", "content": page}, {"role": "assistant", "content": step.action}]
            error = step.error or ""
        if len(messages) > 1:
            yield {
                "messages": messages,
                "task": task.id,
                "success": trace.verdict.success,
                "score": trace.verdict.score,
            }
