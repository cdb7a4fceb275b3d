"""The search problems for an assistant's prompts: one node's on its logged calls, or several on whole conversations."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import JsonValue

from shoptwin.conversations.assistant.assistant_node_outputs import NODE_OUTPUT_TYPES
from shoptwin.conversations.assistant.assistant_node_runner import ask_node_model
from shoptwin.conversations.shopper.shopper_brief_generator import generate_briefs
from shoptwin.conversations.shopper.shopper_briefs import ShopperBrief
from shoptwin.conversations.shopper.simulated_shopper import ShopperLanguageModels, SimulatedShopperSharedResources
from shoptwin.core.errors import InputError
from shoptwin.core.language_models import LanguageModel
from shoptwin.core.progress import ProgressCallback
from shoptwin.core.seeded_random import stable_digest
from shoptwin.evaluation.judge.judge_cases import (
    TranscriptToJudge,
    case_from_trace,
    case_with_node_call,
    node_call_cases,
)
from shoptwin.evaluation.judge.rubric_judge import RubricJudge, case_digest, mark_from_state
from shoptwin.evaluation.prompt_search.prompt_search_problem import (
    PromptEvaluation,
    PromptOptimizationProblem,
    PromptsByName,
    evaluation_from_marks,
    require_final_verdict,
)
from shoptwin.runs.assistant_factory import AssistantConfig, assistant_factory_for
from shoptwin.runs.chat_episode_runner import run_conversation
from shoptwin.runs.episode_records import EpisodeTrace
from shoptwin.runs.run_records import StoredRun

_MAX_CALLS_PER_CONVERSATION = 3
_MAX_EVIDENCE_LINES = 12
_MAX_EVIDENCE_LINE_CHARS = 400


@dataclass(frozen=True)
class LoggedConversation:
    """A finished conversation that a search takes its examples from."""

    brief: ShopperBrief
    trace: EpisodeTrace

    @property
    def group(self) -> str:
        """Its scenario. The conversations of one scenario are alike, so they go in the same split."""
        return str(self.brief.scenario.number)

    def as_case(self) -> TranscriptToJudge:
        """The whole conversation as the judge takes it."""
        return case_from_trace(self.brief, self.trace)


def collect_conversations(
    resources: SimulatedShopperSharedResources, run: Path | None, count: int, seed: int, progress: ProgressCallback
) -> list[LoggedConversation]:
    """Up to `count` conversations of a run, or with no run, new ones that `session` holds by its rules."""
    if run is not None:
        return _stored_conversations(run, resources)[:count]
    assistants = assistant_factory_for(AssistantConfig("session"))
    conversations: list[LoggedConversation] = []
    for brief in generate_briefs(resources.catalog_view, count, seed):
        progress("Holding conversations to learn from", len(conversations), count)
        result = run_conversation(resources, brief, assistants.make(None), seed)
        conversations.append(LoggedConversation(brief, result.trace))
    return conversations


def single_node_problem(
    node: str,
    start: PromptsByName,
    conversations: Sequence[LoggedConversation],
    model: LanguageModel,
    judge: RubricJudge,
) -> PromptOptimizationProblem:
    """The problem in which an attempt repeats one logged call of the node, with the model and a new prompt.

    A call is left out if no check of the rubric applies to it.
    """
    cases: dict[str, TranscriptToJudge] = {}
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for conversation in conversations:
        calls = [case for case in node_call_cases(conversation.as_case(), node) if _can_be_scored(case, judge)]
        # Keep the first few and the last.
        del calls[_MAX_CALLS_PER_CONVERSATION - 1 : -1]
        for case in calls:
            cases[case.name] = case
            groups[conversation.group].append(case.name)

    def attempt(name: str, prompts: PromptsByName) -> PromptEvaluation:
        case = cases[name]
        assert case.call is not None
        output = ask_node_model(model, prompts[node], case.call.given, NODE_OUTPUT_TYPES[node])
        output_json = output.model_dump(mode="json") if output else None
        call = case.call.model_copy(update={"output": output_json})
        marks = judge.marks(case_with_node_call(case, call))
        return evaluation_from_marks(judge.rubric, marks, {"given": call.given, "output": call.output})

    identity = stable_digest(map(case_digest, cases.values()))
    return PromptOptimizationProblem(start, groups, attempt, identity)


def whole_conversation_problem(
    config: AssistantConfig,
    start: PromptsByName,
    resources: SimulatedShopperSharedResources,
    conversations: Sequence[LoggedConversation],
    model: LanguageModel,
    judge: RubricJudge,
    shopper_models: ShopperLanguageModels,
) -> PromptOptimizationProblem:
    """The problem in which an attempt holds a logged conversation again, with new prompts for the assistant.

    The shopper repeats its logged words until the assistant does something else, and is simulated from there on.
    """
    conversations_by_name = {conversation.trace.name: conversation for conversation in conversations}
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for name, conversation in conversations_by_name.items():
        groups[conversation.group].append(name)

    def attempt(name: str, prompts: PromptsByName) -> PromptEvaluation:
        logged = conversations_by_name[name]
        all_prompts = {**(config.prompts or {}), **prompts}
        assistant = assistant_factory_for(replace(config, prompts=all_prompts)).make(model)
        result = run_conversation(
            resources, logged.brief, assistant, logged.trace.seed, shopper_models, logged=logged.trace.turns
        )
        require_final_verdict(result)
        return _evaluate_conversation(logged.brief, result.trace, judge)

    identity = stable_digest(case_digest(conversation.as_case()) for conversation in conversations)
    return PromptOptimizationProblem(start, groups, attempt, identity)


def _stored_conversations(folder: Path, resources: SimulatedShopperSharedResources) -> list[LoggedConversation]:
    """The conversations of a run that have a verdict and at least one turn."""
    run = StoredRun.open(folder)
    if run.settings.env != "chat" or resources.catalog_view.shop.fingerprint not in run.settings.looks:
        raise InputError(f"{folder} is not a run of `chat` on this shop")
    conversations = []
    for trace in run.traces:
        brief = run.tasks[trace.task]
        if trace.final_verdict and trace.turns and isinstance(brief, ShopperBrief):
            conversations.append(LoggedConversation(brief, trace))
    return conversations


def _can_be_scored(case: TranscriptToJudge, judge: RubricJudge) -> bool:
    """Whether state passes or fails the case on some check, or leaves a check to a model that the judge has."""
    for check in judge.rubric.checks:
        mark = mark_from_state(case, check)
        if mark is None and judge.model:
            return True
        if mark is not None and mark.passed is not None:
            return True
    return False


def _evaluate_conversation(brief: ShopperBrief, trace: EpisodeTrace, judge: RubricJudge) -> PromptEvaluation:
    case = case_from_trace(brief, trace)
    evidence: dict[str, JsonValue] = {
        "transcript": [
            f"{line.role}: {line.text[:_MAX_EVIDENCE_LINE_CHARS]}" for line in case.lines[:_MAX_EVIDENCE_LINES]
        ],
        "error": trace.error.message if trace.error else None,
    }
    if trace.stand_ins:
        evidence["unusable_outputs"] = _distinct_refusals(trace)
    evaluation = evaluation_from_marks(judge.rubric, judge.marks(case), evidence)

    score = evaluation.score
    # A prompt that breaks the model would otherwise get the rules' score.
    if trace.failed_by_agent or trace.stand_ins:
        score = 0
    replayed = sum(turn.said.replayed for turn in trace.turns)
    simulated = len(trace.turns) - replayed
    return evaluation.model_copy(
        update={"score": score, "replayed": replayed, "simulated": simulated, "stand_ins": trace.stand_ins}
    )


def _distinct_refusals(trace: EpisodeTrace) -> list[JsonValue]:
    """Each node in which a rule stood in for the model, with the reason."""
    refusals: list[JsonValue] = []
    for turn in trace.turns:
        for call in turn.nodes:
            refusal = f"{call.node}: {call.refused}"
            if call.rule_replaced_model and refusal not in refusals:
                refusals.append(refusal)
    return refusals
