"""Holds simulated conversations with an assistant: what `chat` does."""

import sys
import time
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path

from shoptwin.agents.agent_factory import AgentConfig, resolve_agent
from shoptwin.conversations.shopper.browser_chat_env import cart_only_brief
from shoptwin.conversations.shopper.shopper_brief_generator import generate_briefs
from shoptwin.conversations.shopper.shopper_briefs import ShopperBrief
from shoptwin.conversations.shopper.shopper_catalog_view import ShopperCatalogView
from shoptwin.conversations.shopper.shopper_message_templates import load_phrasings
from shoptwin.core.agent_source_files import AgentSourceFileDigest, find_agent_sources
from shoptwin.core.errors import InputError
from shoptwin.core.language_models import LanguageModel
from shoptwin.core.lazy_containers import LazyList
from shoptwin.core.process_resources import usable_cpu_count
from shoptwin.core.seeded_random import stable_digest
from shoptwin.envs.gym_env_kinds import ENV_KINDS
from shoptwin.evaluation.report.conversation_statistics import summarize_chat_run
from shoptwin.pipeline.assistant_options import parts_left_out
from shoptwin.pipeline.command_result import UntypedCommandResult
from shoptwin.pipeline.language_model_options import ModelOptions
from shoptwin.pipeline.play_missing_episodes import RunResult, play_run, run_result
from shoptwin.pipeline.progress_display import ProgressDisplay
from shoptwin.runs.assistant_factory import AssistantConfig, assistant_factory_for, parse_model_roles
from shoptwin.runs.episode_scheduler import RunBudget
from shoptwin.runs.episode_worker_protocol import (
    DEFAULT_EPISODE_TIMEOUT_S,
    EpisodeWorkerConfig,
    WorkerConversationConfig,
)
from shoptwin.runs.local_episode_worker import LocalEpisodeWorker
from shoptwin.runs.prompt_file import BROWSER_PROMPT_NAME, prompt_names_for, read_prompts
from shoptwin.runs.run_records import BRIEFS_FILE, RunSettings, StoredRun, url_source_digests
from shoptwin.runs.software_versions import installed_versions
from shoptwin.sandboxes.shop import Shop

_CONTRADICTIONS_SHOWN = 3


@dataclass(frozen=True, kw_only=True)
class ChatCommandOptions:
    """The flags of `chat`."""

    agent: str
    count: int
    scenarios: int | None
    families: Sequence[str]
    seed: int
    repeats: int
    phrasings: Path | None
    without: Sequence[str]
    agent_model: str | None
    env: str
    model: ModelOptions
    model_for: Sequence[str]
    prompts: Path | None
    workers: int
    step_timeout_s: int
    force: bool


def run_chats(
    display: ProgressDisplay, shop_folder: Path, output: Path, options: ChatCommandOptions
) -> UntypedCommandResult:
    """Write the shoppers' briefs, play the conversations that `output` lacks, and write the report."""
    started = time.monotonic()
    model = options.model
    chat = _chat_config(options)
    _check_agent(chat.assistant, options)
    model_identity = {}
    if model.name:
        model_identity = LanguageModel(model.name, model.base_url, settings=model.settings).identity
    shop = Shop.open(shop_folder)
    display.progress("Writing the shoppers' briefs", 0, None)
    briefs = _briefs(shop, options)

    sources: tuple[AgentSourceFileDigest, ...] = ()
    if chat.assistant.is_endpoint:
        source_digests = url_source_digests(options.agent)
    else:
        sources = find_agent_sources(options.agent)
        source_digests = {source.module: source.digest for source in sources}
    label = chat.assistant.label
    if options.agent_model:
        label += f" ({options.agent_model})"
    prompts = chat.assistant.prompts
    settings = RunSettings(
        agent=label,
        sources=source_digests,
        **model_identity,
        env=options.env,
        repeats=options.repeats,
        seed=options.seed,
        max_steps=None,
        step_timeout=options.step_timeout_s,
        episode_timeout=DEFAULT_EPISODE_TIMEOUT_S,
        tasks=stable_digest(brief.model_dump(mode="json") for brief in briefs),
        looks={shop.fingerprint: shop.look},
        shopper=stable_digest([chat.phrasings.model_dump()]),
        model_for=(*chat.roles, *chat.assistant.nodes),
        prompts=stable_digest([prompts]) if prompts else None,
        redistributable=shop.identity.redistributable,
        versions=installed_versions("text" if options.env == "chat" else options.env, headed=False),
    )
    browser_prompt = (prompts or {}).get(BROWSER_PROMPT_NAME, "")
    agent = AgentConfig(options.agent, model.name, model.base_url, prompt=browser_prompt, settings=model.settings)

    def workers_for(run_folder: Path) -> list[LocalEpisodeWorker]:
        config = EpisodeWorkerConfig(
            tasks=run_folder.resolve() / BRIEFS_FILE,
            agent=agent,
            env=options.env,
            shops=(shop_folder.resolve(),),
            step_timeout_s=options.step_timeout_s,
            chat=chat,
            sources=sources,
        )
        return [LocalEpisodeWorker(config) for _ in range(_worker_count(options))]

    played = play_run(
        display, output, settings, briefs, workers_for, RunBudget(calls=model.budget), force=options.force
    )
    return _with_conversation_measures(run_result(played, output, time.monotonic() - started), played)


def _chat_config(options: ChatCommandOptions) -> WorkerConversationConfig:
    model = options.model
    if (options.model_for or model.base_url) and not model.name:
        raise InputError("--model-for and --base-url go with --model")
    roles, nodes = parse_model_roles(model.name, options.model_for)
    prompts = read_prompts(options.prompts, prompt_names_for(options.agent, model.name))
    without = parts_left_out(options.without)
    assistant = AssistantConfig(options.agent, without, options.agent_model, prompts=prompts, nodes=nodes)
    return WorkerConversationConfig(assistant, load_phrasings(options.phrasings), roles)


def _check_agent(assistant: AssistantConfig, options: ChatCommandOptions) -> None:
    """Load the assistant, or the agent that works the pages, so that a mistake shows before anything is written."""
    # A user's module may print as it loads, and stdout is kept for the result.
    with redirect_stdout(sys.stderr):
        if options.env == "chat":
            assistant_factory_for(assistant)
            return
        works_the_pages = options.agent not in ("session", "plain", "oracle") and not options.without
        has_pages = options.env in ENV_KINDS and ENV_KINDS[options.env].has_pages
        if not has_pages or not works_the_pages:
            raise InputError("--env is chat, or else browser, text or stock with an agent that works the pages")
        model = options.model.name if options.agent == "llm" else None
        resolve_agent(AgentConfig(options.agent, model), options.env)


def _briefs(shop: Shop, options: ChatCommandOptions) -> Sequence[ShopperBrief]:
    catalog = ShopperCatalogView(shop)
    briefs = generate_briefs(catalog, options.count, options.seed, options.families, options.scenarios)
    if options.env == "chat":
        return briefs
    return LazyList(briefs, cart_only_brief)


def _worker_count(options: ChatCommandOptions) -> int:
    count = min(options.workers, options.count * options.repeats)
    # Workers that wait for a model need no core each.
    if options.model.name:
        return count
    return min(count, usable_cpu_count())


def _with_conversation_measures(result: RunResult, run: StoredRun) -> UntypedCommandResult:
    summary = summarize_chat_run(run)
    lines = list(result.lines)
    if summary.measures:
        means = [f"{name.replace('_', ' ')} {mean.value:.2f}" for name, mean in summary.measures.items()]
        lines.append(", ".join(means).capitalize())
    for contradiction in summary.contradictions[:_CONTRADICTIONS_SHOWN]:
        lines.append(f"warning: the shopper contradicted its profile: {contradiction}")
    data = result.to_json() | summary.data()
    return UntypedCommandResult(data, lines=lines, next_steps=result.next_steps, failed=result.failed)
