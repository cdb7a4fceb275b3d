"""The search problem for the `llm` agent's prompt, which is scored by the rewards of tasks."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace

from pydantic import JsonValue

from shoptwin.agents.agent_factory import AgentPolicyFactory, resolve_agent
from shoptwin.agents.agent_policy import AgentPolicy
from shoptwin.core.language_models import LanguageModel
from shoptwin.core.seeded_random import stable_digest
from shoptwin.evaluation.judge.judge_cases import case_from_trace
from shoptwin.evaluation.judge.rubric_judge import RubricJudge
from shoptwin.evaluation.prompt_search.prompt_search_problem import (
    PromptEvaluation,
    PromptOptimizationProblem,
    PromptsByName,
    evaluation_from_marks,
    require_final_verdict,
)
from shoptwin.runs.env_episode_runner import EnvEpisodeRunner
from shoptwin.runs.episode_worker_protocol import EpisodeRequest, EpisodeWorkerConfig, discard_message
from shoptwin.runs.prompt_file import BROWSER_PROMPT_NAME
from shoptwin.taskgen.task_model import ShoppingTask


@contextmanager
def open_agent_prompt_problem(
    config: EpisodeWorkerConfig,
    tasks: Sequence[ShoppingTask],
    start: PromptsByName,
    model: LanguageModel,
    judge: RubricJudge,
) -> Iterator[PromptOptimizationProblem]:
    """Open an environment in which each attempt is one episode. The task gives the score, and the rubric the faults."""
    tasks_by_id = {task.id: task for task in tasks}
    current_prompts = dict(start)

    def make_policy(task: ShoppingTask, seed: int, episode_model: LanguageModel | None) -> AgentPolicy:
        # The search's own model is used, so that its calls count against the search's budget.
        agent_config = replace(config.agent, prompt=current_prompts[BROWSER_PROMPT_NAME])
        return resolve_agent(agent_config, config.env).make(task, seed, model)

    def attempt(task_id: str, prompts: PromptsByName) -> PromptEvaluation:
        current_prompts.update(prompts)
        task = tasks_by_id[task_id]
        result = runner.play(EpisodeRequest(task_id, repeat=0, seed=0, calls=0))
        verdict = require_final_verdict(result)
        actions: list[JsonValue] = []
        for step in result.trace.steps:
            actions.append(f"{step.url}: {step.action} {step.error or ''}".strip())
        marks = judge.marks(case_from_trace(task, result.trace, has_agent_actions=True))
        evaluation = evaluation_from_marks(judge.rubric, marks, {"goal": task.goal, "actions": actions})
        return evaluation.model_copy(update={"score": verdict.score})

    agent = AgentPolicyFactory(resolve_agent(config.agent, config.env).observations, make_policy)
    with closing(EnvEpisodeRunner(config, discard_message, agent)) as runner:
        task_fields = (task.model_dump(mode="json", exclude={"shop"}) for task in tasks)
        identity = stable_digest([config.env, config.max_steps, *task_fields])
        groups = {task_id: [task_id] for task_id in tasks_by_id}
        yield PromptOptimizationProblem(start, groups, attempt, identity)
