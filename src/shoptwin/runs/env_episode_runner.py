"""Plays an agent's episodes in a Gymnasium environment, and records each as a trace."""

import io
import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from PIL import Image

from shoptwin.agents.agent_factory import AgentPolicyFactory, resolve_agent
from shoptwin.agents.agent_policy import ActionWithThought, AgentPolicy
from shoptwin.agents.agent_prompts import location_and_content
from shoptwin.browser.page_model.page_actions import ActionError
from shoptwin.conversations.shopper.browser_chat_env import BrowserChatEpisode, build_chat_env
from shoptwin.core.errors import InputError
from shoptwin.core.language_models import (
    IncompleteModelReplyError,
    LanguageModel,
    LanguageModelUsage,
    ModelBudgetSpentError,
    ProviderUnavailableError,
)
from shoptwin.core.secret_redaction import redact_record
from shoptwin.core.text_cleanup import error_text, sanitize_for_storage
from shoptwin.core.user_code import error_with_location
from shoptwin.envs.action_parser import parse_action
from shoptwin.envs.base_env import DEFAULT_TIMEOUT_S, Observation, ShopGymEnv, current_episode
from shoptwin.envs.env_factory import make_env_factory
from shoptwin.envs.gym_env_kinds import env_kind
from shoptwin.envs.task_episode import EpisodeInfrastructureError, TaskEpisode
from shoptwin.runs.episode_records import EpisodeFailure, EpisodeTrace, EpisodeTraceStep, StoredObservation
from shoptwin.runs.episode_worker_protocol import (
    AGENT_TURN,
    ENVIRONMENT_TURN,
    EpisodeRequest,
    EpisodeResult,
    EpisodeWorkerConfig,
    SendMessage,
    failure_from_error,
)
from shoptwin.runs.run_records import OBSERVATIONS_FILE, compress_observations
from shoptwin.taskgen.task_suite import TaskSuite

_SCREENSHOT_SIZE = (800, 450)
_JPEG_QUALITY = 70


@dataclass
class _EpisodeRecording:
    """What an episode has produced so far. It is kept when an error ends the episode."""

    episode: TaskEpisode | None = None
    """None until the environment has been reset."""
    steps: list[EpisodeTraceStep] = field(default_factory=list)
    observations: list[StoredObservation] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)


class EnvEpisodeRunner:
    """Holds one agent and one environment, and plays the episodes that it is asked for, one after another."""

    def __init__(self, config: EpisodeWorkerConfig, send: SendMessage, agent: AgentPolicyFactory | None = None) -> None:
        """`send` is given each step, and whose turn it is. An `agent` takes the place of the config's."""
        self._config = config
        self._send = send
        self._agent = agent or _load_agent(config)
        self._model: LanguageModel | None = None
        self._has_browser = env_kind(config.env).uses_browser
        self._takes_screenshots = config.screenshots and self._has_browser
        self._timeout_s = min(config.step_timeout_s, DEFAULT_TIMEOUT_S)
        self._env = self._new_env()

    def play(self, request: EpisodeRequest) -> EpisodeResult:
        """Play one episode. An error that ends it is put in the trace; only the user's bad input is raised."""
        started = time.monotonic()
        self._model = request.open_model(self._config.agent, self._send)
        recording = _EpisodeRecording()
        unanswered = False
        try:
            fields = self._play_to_end(request, recording)
        except (ModelBudgetSpentError, EpisodeInfrastructureError, ProviderUnavailableError) as error:
            fields = {"error": failure_from_error(error)}
            unanswered = isinstance(error, IncompleteModelReplyError)
        except InputError:
            raise
        # Stock BrowserGym raises whatever Playwright does.
        except Exception as error:
            failure = EpisodeFailure(cause="browser" if self._has_browser else "server", message=error_text(error))
            fields = {"error": failure}
            self._replace_env()

        recording.files[OBSERVATIONS_FILE] = compress_observations(recording.observations)
        if isinstance(recording.episode, BrowserChatEpisode):
            fields["turns"] = recording.episode.shopper.turns
        trace = EpisodeTrace(
            task=request.task,
            repeat=request.repeat,
            seed=request.seed,
            steps=tuple(recording.steps),
            usage=self._model.spent if self._model else LanguageModelUsage(),
            seconds=round(time.monotonic() - started, 3),
            **fields,
        )
        task_text = recording.episode.task.model_dump_json() if recording.episode else request.task
        return EpisodeResult(redact_record(trace, public=task_text), recording.files, unanswered)

    def close(self) -> None:
        """Close the environment, with its browser and server."""
        self._env.close()

    def _play_to_end(self, request: EpisodeRequest, recording: _EpisodeRecording) -> dict[str, Any]:
        """Take steps until the episode is over, and return the trace's fields that say how it ended."""
        self._send(ENVIRONMENT_TURN)
        observation, _ = self._env.reset(seed=request.seed, options={"task": request.task})
        episode = current_episode(self._env)
        recording.episode = episode
        policy: AgentPolicy | None = None
        while True:
            url, page = location_and_content(observation)
            screenshot = self._keep_screenshot(observation, recording)
            self._send(AGENT_TURN)
            try:
                if policy is None:
                    policy = self._agent.make(episode.task, request.seed, self._model)
                action, thought = _checked_action(policy(observation))
            except (ModelBudgetSpentError, EpisodeInfrastructureError, InputError):
                raise
            except Exception as error:
                raise EpisodeInfrastructureError("agent", error_with_location(error)) from error

            # A step that is mostly waiting, at the agent's own request, is the agent's time.
            is_long_wait = self._has_browser and _requested_wait_s(action) >= self._timeout_s / 2
            self._send(AGENT_TURN if is_long_wait else ENVIRONMENT_TURN)
            observation, _, terminated, truncated, info = self._env.step(action)

            action_error = observation["last_action_error"].partition("\n")[0]
            step = EpisodeTraceStep(
                url=url,
                screenshot=screenshot,
                thought=sanitize_for_storage(thought),
                action=sanitize_for_storage(action),
                error=sanitize_for_storage(action_error) or None,
                cart=episode.state_without_events.cart,
                asked_back=episode.has_asked_back and not any(earlier.asked_back for earlier in recording.steps),
            )
            recording.steps.append(step)
            recording.observations.append(StoredObservation(tree=sanitize_for_storage(page, None)))
            self._send(step)

            if is_long_wait and info.get("cause") == "deadline":
                message = f"it waited {_requested_wait_s(action):g} s, and so step {len(recording.steps)} timed out"
                raise EpisodeInfrastructureError("agent", message)
            if "error" in info:
                raise EpisodeInfrastructureError(info["cause"], info["error"])
            if terminated or truncated:
                return {
                    "reply": episode.reply,
                    "state": episode.state,
                    "verdict": episode.verdict,
                    "truncated": truncated,
                }

    def _keep_screenshot(self, observation: Observation, recording: _EpisodeRecording) -> str | None:
        """Add the next step's screenshot to the files, and return its name. None if the run keeps none."""
        if not self._takes_screenshots:
            return None
        name = f"step-{len(recording.steps) + 1}.jpg"
        recording.files[name] = _thumbnail(observation)
        return name

    def _replace_env(self) -> None:
        with suppress(Exception):
            self._env.close()
        self._env = self._new_env()

    def _new_env(self) -> ShopGymEnv:
        config = self._config
        # A trace needs the tree and the screenshot, whatever the agent reads.
        observations = list(self._agent.observations)
        if env_kind(config.env).has_pages:
            observations.append("axtree_txt")
        if self._takes_screenshots:
            observations.append("screenshot")
        settings: dict[str, Any] = {
            "observations": tuple(observations),
            "max_steps": config.max_steps,
            "headed": config.headed,
            "timeout": self._timeout_s,
        }
        if chat := config.chat:
            # Imported here so that a worker that plays tasks does not load the assistants.
            from shoptwin.runs.chat_episode_runner import load_chat_setup, shopper_models_for

            resources, briefs = load_chat_setup(config, chat)
            return build_chat_env(
                resources, briefs, config.env, lambda: shopper_models_for(chat, self._model), **settings
            )
        make_env = make_env_factory(TaskSuite.open_restyled(config.tasks, config.shops), config.env, **settings)
        return make_env(0, 1)


def _load_agent(config: EpisodeWorkerConfig) -> AgentPolicyFactory:
    agent = config.agent
    # In a conversation the model may be the shopper's alone.
    if config.chat and agent.name != "llm":
        agent = replace(agent, model=None)
    return resolve_agent(agent, config.env, in_conversation=bool(config.chat))


def _checked_action(returned: str | ActionWithThought) -> ActionWithThought:
    """What a policy returned, with its thought if it gave one. Raises `TypeError` if the action is no string."""
    if not isinstance(returned, ActionWithThought):
        returned = ActionWithThought(returned)
    if not isinstance(returned.action, str):
        raise TypeError(f"it returned {type(returned.action).__name__}; an action is a string such as \"click('12')\"")
    return returned


def _requested_wait_s(action: str) -> float:
    """How long the action's `noop` calls ask the browser to wait."""
    try:
        calls = parse_action(action)
    except ActionError:
        return 0
    wait_ms = sum(call.arguments["wait_ms"] for call in calls if call.name == "noop")
    return float(wait_ms) / 1000


def _thumbnail(observation: Observation) -> bytes:
    """The observation's screenshot as a small JPEG."""
    picture = Image.fromarray(observation["screenshot"]).resize(_SCREENSHOT_SIZE, Image.Resampling.BILINEAR)
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=_JPEG_QUALITY)
    return file.getvalue()
