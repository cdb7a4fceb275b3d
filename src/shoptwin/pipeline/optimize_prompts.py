"""Searches for better prompts for an assistant or the `llm` agent: what `optimize` does."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from shoptwin.agents.agent_factory import AgentConfig
from shoptwin.agents.agent_prompts import BROWSER_ROLE_PROMPT, TOOLS_ROLE_PROMPT
from shoptwin.conversations.assistant.assistant_node_outputs import NODE_OUTPUT_TYPES
from shoptwin.conversations.assistant.assistant_node_runner import default_assistant_prompts
from shoptwin.conversations.shopper.shopper_catalog_view import ShopperCatalogView
from shoptwin.conversations.shopper.shopper_message_templates import default_phrasings
from shoptwin.conversations.shopper.simulated_shopper import ShopperLanguageModels, SimulatedShopperSharedResources
from shoptwin.core.errors import InputError
from shoptwin.core.language_models import LanguageModel
from shoptwin.core.versioned_record_io import to_jsonl
from shoptwin.envs.gym_env_kinds import env_kind
from shoptwin.evaluation.judge.rubric_judge import RubricJudge, read_validated_rubric
from shoptwin.evaluation.prompt_search.agent_prompt_search import open_agent_prompt_problem
from shoptwin.evaluation.prompt_search.assistant_prompt_search import (
    collect_conversations,
    single_node_problem,
    whole_conversation_problem,
)
from shoptwin.evaluation.prompt_search.prompt_search_problem import PromptOptimizationProblem, PromptsByName
from shoptwin.pipeline.command_result import UntypedCommandResult, shell_command
from shoptwin.pipeline.language_model_options import ModelOptions
from shoptwin.pipeline.progress_display import ProgressDisplay
from shoptwin.pipeline.run_prompt_search import PromptSearchOptions, search_prompts
from shoptwin.runs.assistant_factory import AssistantConfig, parse_model_roles
from shoptwin.runs.episode_worker_protocol import EpisodeWorkerConfig
from shoptwin.runs.prompt_file import BROWSER_PROMPT_NAME, PLAIN_PROMPT_NAME, prompt_names_for, read_prompts
from shoptwin.sandboxes.shop import Shop
from shoptwin.taskgen.task_suite import TASKS_FILE, TaskSuite
from shoptwin.taskgen.task_suite_generator import TaskGenerationOptions, generate_tasks

_AGENT_BY_PROMPT = {PLAIN_PROMPT_NAME: "plain", BROWSER_PROMPT_NAME: "llm"}
"""Every other prompt is of a node of the `session` assistant."""


@dataclass(frozen=True, kw_only=True)
class PromptOptimizationOptions:
    """The flags of `optimize`."""

    nodes: Sequence[str]
    model: ModelOptions
    model_for: Sequence[str]
    count: int
    logs: Path | None
    prompts: Path | None
    rubric: str | None
    model_judges: bool
    tasks: Path | None
    env: str
    max_steps: int | None
    search: PromptSearchOptions


def optimize_prompts(
    display: ProgressDisplay, shop_folder: Path, options: PromptOptimizationOptions
) -> UntypedCommandResult:
    """Search for better prompts, and keep them if they gain on held-out examples."""
    roles, model_nodes = parse_model_roles(options.model.name, options.model_for or ["assistant"])
    names = _prompt_names(options.nodes, model_nodes)
    if options.model.name is None:
        raise InputError("prompts are for a model, so name one with --model PROVIDER:NAME")
    single_node = None
    if options.nodes and len(names) == 1 and names[0] in NODE_OUTPUT_TYPES:
        single_node = names[0]
    model = LanguageModel(options.model.name, options.model.base_url, settings=options.model.settings)
    shop = Shop.open(shop_folder)
    judge = _open_judge(options, single_node, model)
    agent = _AGENT_BY_PROMPT.get(names[0], "session")
    loaded = read_prompts(options.prompts, prompt_names_for(agent, options.model.name))
    start = _starting_prompts(names, loaded, options.env)

    with ExitStack() as stack:
        if agent == "llm":
            problem = stack.enter_context(_open_agent_problem(shop_folder, options, start, model, judge))
        else:
            resources = SimulatedShopperSharedResources.of(ShopperCatalogView(shop), default_phrasings())
            chats = collect_conversations(resources, options.logs, options.count, options.search.seed, display.progress)
            if single_node:
                problem = single_node_problem(single_node, start, chats, model, judge)
            else:
                assistant = AssistantConfig(agent, prompts=loaded, nodes=model_nodes)
                shopper = ShopperLanguageModels(
                    model if "wording" in roles else None, model if "reading" in roles else None
                )
                problem = whole_conversation_problem(assistant, start, resources, chats, model, judge, shopper)
        settings = {"model_for": ", ".join([*roles, *model_nodes]), "shop": shop.fingerprint, "look": shop.look}
        found = search_prompts(display, problem, model, judge, options.search, loaded, settings)

    command = ["run", options.tasks or "TASKS"] if agent == "llm" else ["chat", shop_folder]
    flags = ["--agent", agent, *options.model.flags(), "--prompts", found.data["prompts"], "-o", "after"]
    return replace(found, next_steps=[*found.next_steps, shell_command(*command, *flags)])


def _prompt_names(given: Sequence[str], model_nodes: Sequence[str]) -> list[str]:
    """The prompts to search. By default they are those of all the nodes that use the model."""
    nodes = model_nodes or list(NODE_OUTPUT_TYPES)
    names = list(dict.fromkeys(given or nodes))
    is_whole_agent = len(names) == 1 and names[0] in _AGENT_BY_PROMPT
    if not is_whole_agent and not set(names) <= set(nodes):
        raise InputError(
            f"--node is any of {', '.join(nodes)}; or {PLAIN_PROMPT_NAME} alone; or {BROWSER_PROMPT_NAME} alone"
        )
    return names


def _open_judge(options: PromptOptimizationOptions, single_node: str | None, model: LanguageModel) -> RubricJudge:
    rubric = read_validated_rubric(options.rubric or single_node or "general")
    if rubric.node != single_node:
        subject = f"the node {single_node}" if single_node else "whole traces"
        raise InputError(f"the rubric {rubric.name} is not for {subject}")
    return RubricJudge(rubric, model if options.model_judges else None)


def _starting_prompts(names: Sequence[str], loaded: PromptsByName, env: str) -> PromptsByName:
    agent_prompt = BROWSER_ROLE_PROMPT if env_kind(env).has_pages else TOOLS_ROLE_PROMPT
    prompts = {**default_assistant_prompts(), BROWSER_PROMPT_NAME: agent_prompt, **loaded}
    return {name: prompts[name] for name in names}


@contextmanager
def _open_agent_problem(
    shop: Path, options: PromptOptimizationOptions, start: PromptsByName, model: LanguageModel, judge: RubricJudge
) -> Iterator[PromptOptimizationProblem]:
    """The search for the `llm` agent's prompt, on the user's tasks or on new ones."""
    with TemporaryDirectory() as scratch:
        task_file = options.tasks
        if task_file is None:
            task_file = Path(scratch, TASKS_FILE)
            generation = TaskGenerationOptions(options.count, options.search.seed, replay="browserless")
            generated = generate_tasks([Shop.open(shop)], Path(scratch), generation)
            task_file.write_text(to_jsonl(generated.tasks), encoding="utf-8")
        agent = AgentConfig("llm", options.model.name, options.model.base_url)
        config = EpisodeWorkerConfig(task_file, agent, options.env, (shop,), options.max_steps, screenshots=False)
        tasks = list(TaskSuite.open_restyled(task_file, config.shops).select((), (), env_kind(options.env).door))
        if options.tasks:
            # The user's test split is never touched.
            tasks = [task for task in tasks if task.split != "test"]
        with open_agent_prompt_problem(config, tasks[: options.count], start, model, judge) as problem:
            yield problem
