"""Exports a run's episodes as chats of system, user and assistant messages, for fine-tuning."""

from collections.abc import Iterator

from shoptwin.agents.agent_prompts import agent_step_prompt, agent_system_prompt, compact_observation
from shoptwin.envs.gym_env_kinds import ENV_KINDS
from shoptwin.runs.episode_records import EpisodeTrace
from shoptwin.runs.run_records import StoredRun
from shoptwin.taskgen.answer_parsing.answer_contract import ANSWER_LINE_REQUEST, with_answer_instruction
from shoptwin.taskgen.task_model import ShoppingTask


def finetuning_chats(run: StoredRun, *, solved_only: bool, splits: list[str]) -> Iterator[dict[str, object]]:
    """A chat for each episode that is not set apart. With no `splits`, the tasks of every split are taken."""
    for trace in run.traces:
        task = run.tasks[trace.task]
        verdict = trace.final_verdict
        if verdict is None or (solved_only and not verdict.success):
            continue
        split = task.split if isinstance(task, ShoppingTask) else "train"
        if splits and split not in splits:
            continue
        messages = _conversation_messages(trace) if trace.turns else _action_messages(run, trace)
        if len(messages) <= 1:
            continue
        chat = {"messages": messages, "task": task.id, "success": verdict.success, "score": verdict.score}
        if run.settings.redistributable is False:
            chat["redistributable"] = False
        yield chat


def _conversation_messages(trace: EpisodeTrace) -> list[dict[str, str]]:
    """The shopper's words and the assistant's reply, for each turn that has a reply."""
    messages = []
    for turn in trace.turns:
        if turn.reply is not None:
            messages.append({"role": "user", "content": turn.said.text})
            messages.append({"role": "assistant", "content": turn.reply})
    return messages


def _action_messages(run: StoredRun, trace: EpisodeTrace) -> list[dict[str, str]]:
    """The system prompt, and then each page as a user's message and each action as the assistant's."""
    # A conversation that ended before its first turn also comes here, and "chat" is no entry of the table.
    by_tools = run.settings.env in ENV_KINDS and not ENV_KINDS[run.settings.env].has_pages
    messages = [{"role": "system", "content": agent_system_prompt(by_tools=by_tools)}]
    shopper_words = with_answer_instruction(run.tasks[trace.task].goal)
    last_error = ""
    for step, observation in zip(trace.steps, run.pages(trace), strict=False):
        page = compact_observation(observation.tree)
        prompt = agent_step_prompt(step.url, page, goal=shopper_words, error=last_error)
        messages.append({"role": "user", "content": prompt})
        messages.append({"role": "assistant", "content": step.action})
        shopper_words = ANSWER_LINE_REQUEST if step.asked_back else ""
        last_error = step.error or ""
    return messages
