"""Runs an agent on tasks: what `run` does."""

import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pydantic import Field

from shoptwin.agents.agent_factory import agent_source_digests, agent_source_files, make_agent_config, resolve_agent
from shoptwin.agents.llm_agent import DEFAULT_MAX_PAGE_CHARS, ObservationMode
from shoptwin.core.errors import InputError, requires_extra
from shoptwin.core.language_models import LanguageModel, ReasoningEffort
from shoptwin.core.process_resources import usable_cpu_count
from shoptwin.core.seeded_random import stable_digest
from shoptwin.envs.gym_env_kinds import env_kind
from shoptwin.pipeline.language_model_options import RequestFields, Temperature, parse_model_settings
from shoptwin.pipeline.play_missing_episodes import RunResult, play_run, run_result
from shoptwin.pipeline.progress_display import ProgressDisplay
from shoptwin.pipeline.public_api_arguments import (
    NonNegativeInt,
    Paths,
    PositiveInt,
    Strings,
    StrPath,
    as_list,
    as_paths,
    optional_path,
    public_function,
)
from shoptwin.pipeline.shop_verification_messages import unverified_warnings
from shoptwin.runs.episode_scheduler import RunBudget
from shoptwin.runs.episode_worker_protocol import (
    DEFAULT_EPISODE_TIMEOUT_S,
    DEFAULT_STEP_TIMEOUT_S,
    EpisodeWorker,
    EpisodeWorkerConfig,
)
from shoptwin.runs.local_episode_worker import LocalEpisodeWorker
from shoptwin.runs.prompt_file import BROWSER_PROMPT_NAME, prompt_names_for, read_prompts
from shoptwin.runs.run_records import RunSettings
from shoptwin.runs.software_versions import installed_versions
from shoptwin.taskgen.task_model import ShoppingTask
from shoptwin.taskgen.task_suite import TaskSuite, suite_fingerprint

_DEFAULT_WORKERS = 2
_Seconds = Annotated[int, Field(ge=1, le=86_400)]


@public_function
def run(
    tasks: StrPath,
    agent: object,
    output: StrPath,
    *,
    env: str = "browser",
    workers: Annotated[int, Field(ge=1, le=4096)] | None = None,
    ray: str | None = None,
    family: Strings | None = None,
    split: Strings | None = None,
    shop: Paths | None = None,
    limit: PositiveInt | None = None,
    repeats: Annotated[int, Field(ge=1, le=10_000)] = 1,
    seed: Annotated[int, Field(ge=0, le=2**31)] = 0,
    max_steps: PositiveInt | None = None,
    step_timeout: _Seconds = DEFAULT_STEP_TIMEOUT_S,
    episode_timeout: _Seconds = DEFAULT_EPISODE_TIMEOUT_S,
    retries: Annotated[int, Field(ge=0, le=100)] = 1,
    model: str | None = None,
    base_url: str | None = None,
    temperature: Temperature | None = None,
    effort: ReasoningEffort | None = None,
    max_tokens: PositiveInt | None = None,
    model_setting: RequestFields | None = None,
    budget: NonNegativeInt | None = None,
    see: ObservationMode = "tree",
    max_page: Annotated[int, Field(ge=500)] = DEFAULT_MAX_PAGE_CHARS,
    prompts: StrPath | None = None,
    screenshots: bool = True,
    headed: bool = False,
    force: bool = False,
    quiet: bool = False,
) -> RunResult:
    """Run an agent on a task file, and write the traces and the report into `output`, as `shoptwin run` does.

    `agent` is a name such as "oracle" or "my_module:act", or the function, class or instance itself. It plays in
    worker processes, so what it changes in its own variables is not seen here. The same call resumes a run.
    """
    started = time.monotonic()
    model_settings = parse_model_settings(model, temperature, effort, max_tokens, model_setting)
    agent_config = make_agent_config(agent, model, base_url, see, max_page, settings=model_settings)
    loaded_prompts = read_prompts(optional_path(prompts), prompt_names_for(agent_config.name, model))
    agent_config = replace(agent_config, prompt=loaded_prompts.get(BROWSER_PROMPT_NAME, ""))
    restyled_shops = tuple(as_paths(shop))
    suite = TaskSuite.open_restyled(Path(tasks), restyled_shops)
    # A user's module may print as it loads, and stdout is kept for the result.
    with redirect_stdout(sys.stderr):
        resolve_agent(agent_config, env)
    if headed and (not env_kind(env).uses_browser or ray):
        raise InputError(
            "--headed shows a browser on this machine, so it goes with neither --env text or tools nor --ray"
        )
    config = EpisodeWorkerConfig(
        tasks=Path(tasks),
        agent=agent_config,
        env=env,
        shops=restyled_shops,
        max_steps=max_steps,
        headed=headed,
        screenshots=screenshots,
        step_timeout_s=step_timeout,
        episode_timeout_s=episode_timeout,
        sources=agent_source_files(agent_config),
    )

    with ProgressDisplay(quiet=quiet) as display:
        chosen = _playable_tasks(display, suite, as_list(family), as_list(split), env)[:limit]
        warnings = unverified_warnings(suite.shops.values())
        for warning in warnings:
            display.say(warning)
        if stale := suite.stale_task_ids():
            display.say(f"warning: {len(stale)} tasks were proven on another theme or layout; their checks still hold")
        settings = _run_settings(config, suite, chosen, repeats, seed, on_ray=bool(ray))
        run_budget = RunBudget(retries, budget)
        with _open_workers(config, suite, chosen, repeats, workers, ray) as opened:
            played = play_run(display, Path(output), settings, chosen, lambda _: opened, run_budget, force=force)
    return replace(run_result(played, Path(output), time.monotonic() - started), warnings=warnings)


def _playable_tasks(
    display: ProgressDisplay, suite: TaskSuite, families: list[str], splits: list[str], env: str
) -> Sequence[ShoppingTask]:
    playable = suite.select(families, splits, env_kind(env).door)
    left_out = len(suite.select(families, splits)) - len(playable)
    if left_out:
        display.say(f"warning: {left_out} tasks with a mandate are left out; only --env tools can play them")
    return playable


def _run_settings(
    config: EpisodeWorkerConfig,
    suite: TaskSuite,
    tasks: Sequence[ShoppingTask],
    repeats: int,
    seed: int,
    *,
    on_ray: bool,
) -> RunSettings:
    """What run.json records, and what a resumed run must have again."""
    agent = config.agent
    model_fields = {}
    if agent.model:
        identity = LanguageModel(agent.model, agent.base_url, settings=agent.settings).identity
        model_fields = {**identity, "see": agent.see, "max_page": agent.max_page}
    used_shops: set[str] = set()
    for task in tasks:
        used_shops.update(shop.fingerprint for shop in task.shops)
    return RunSettings(
        agent=agent.name,
        sources=agent_source_digests(agent, config.sources),
        **model_fields,
        prompts=stable_digest([agent.prompt]) if agent.prompt else None,
        env=config.env,
        repeats=repeats,
        seed=seed,
        max_steps=config.max_steps,
        step_timeout=config.step_timeout_s,
        episode_timeout=config.episode_timeout_s,
        tasks=suite_fingerprint(tasks),
        looks={fingerprint: shop.look for fingerprint, shop in suite.shops.items()},
        redistributable=all(suite.shops[fingerprint].identity.redistributable for fingerprint in used_shops),
        # On Ray the browser is another machine's, so this one's is not recorded.
        versions=installed_versions("text" if on_ray else config.env, headed=config.headed),
    )


@contextmanager
def _open_workers(
    config: EpisodeWorkerConfig,
    suite: TaskSuite,
    tasks: Sequence[ShoppingTask],
    repeats: int,
    count: int | None,
    ray: str | None,
) -> Iterator[Sequence[EpisodeWorker]]:
    if ray:
        with requires_extra("ray", "--ray"):
            from shoptwin.runs.ray_workers import open_ray_workers
        with open_ray_workers(ray, config, suite, tasks, count) as workers:
            yield workers
        return
    if count is None:
        count = 1 if config.headed else min(_DEFAULT_WORKERS, usable_cpu_count())
    yield [LocalEpisodeWorker(config) for _ in range(min(count, len(tasks) * repeats))]
