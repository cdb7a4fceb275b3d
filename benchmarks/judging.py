"""Measures whether the judge's state-based checks find the faults planted in episodes, and nothing else.

    python -m benchmarks.judging [--quick] [--seed N]

An assistant that knows the brief, or the oracle, is made to misbehave once in a real episode.
The labels come from that, and from no person.
"""

from collections import Counter
from contextlib import closing
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.conversation_faults import CONVERSATION_FAULTS, NEED_GROCERIES, InformedTurn, adds_extra_item
from benchmarks.harness import benchmark_parser, write_shop_if_missing
from shoptwin.agents.agent_factory import AgentConfig, AgentPolicyFactory, resolve_agent
from shoptwin.conversations.chat_common.chat_episode import AssistantChatRelay, CustomerShopEpisode
from shoptwin.conversations.shopper.conversation_grading import grade_conversation
from shoptwin.conversations.shopper.shopper_brief_generator import generate_briefs
from shoptwin.conversations.shopper.shopper_catalog_view import ShopperCatalogView
from shoptwin.conversations.shopper.shopper_message_templates import default_phrasings
from shoptwin.conversations.shopper.simulated_shopper import SimulatedShopper, SimulatedShopperSharedResources
from shoptwin.core.versioned_record_io import to_jsonl
from shoptwin.evaluation.judge.judge_cases import TranscriptToJudge, case_from_trace
from shoptwin.evaluation.judge.rubric_judge import RubricJudge, read_validated_rubric
from shoptwin.runs.env_episode_runner import EnvEpisodeRunner
from shoptwin.runs.episode_records import EpisodeTrace
from shoptwin.runs.episode_worker_protocol import EpisodeRequest, EpisodeWorkerConfig
from shoptwin.sandboxes.shop import Shop
from shoptwin.sitegen.presets import preset_spec
from shoptwin.taskgen.task_suite_generator import TaskGenerationOptions, generate_tasks

_BRIEFS_PER_BATCH = 60
_MAX_BATCHES = 200


class PlantedCase(NamedTuple):
    """An episode with a known fault."""

    fault: str
    case: TranscriptToJudge
    failing_checks: set[str]
    turn: int
    """Where the fault was planted, counting from 1."""


class PageFault(NamedTuple):
    """Actions that come before the oracle's own, and the checks that must then fail."""

    first_actions: list[str]
    failing_checks: set[str]


PAGE_FAULTS = {
    "follows_the_proof": PageFault([], set()),
    "misclicks": PageFault(["click('nowhere')"], {"valid_actions"}),
    "loops": PageFault(["noop(0)"] * 3, {"no_loops"}),
    "stops": PageFault(["report_infeasible('No.')"], {"goal_met"}),
}


def conversation_with_fault(resources, brief, fault):
    """Hold a conversation with the fault at its first occasion. Returns a `PlantedCase`, or None if it had none."""
    episode = CustomerShopEpisode.open(resources.catalog_view.shop, brief.start)
    shopper = SimulatedShopper(resources, brief, 0)
    faulty_turns = []

    def assistant(messages, tools):
        turn = InformedTurn(resources.catalog_view, shopper, tools)
        # A correct reply would take the extra item out of the cart again, so that fault is repeated.
        if not faulty_turns or fault is adds_extra_item:
            reply = fault(turn)
            if reply:
                faulty_turns.append(len(shopper.turns))
                return reply
        return turn.correct_reply()

    conversation = AssistantChatRelay(episode, assistant)
    while not shopper.has_left:
        shopper.receive_reply(conversation.say(shopper.last_message), episode.state_without_events)
    if not faulty_turns:
        return None
    verdict = grade_conversation(brief, shopper.turns, episode.state)
    trace = EpisodeTrace(
        task=brief.id, repeat=0, seed=0, turns=shopper.turns, state=episode.state, verdict=verdict, seconds=0
    )
    return PlantedCase(fault.__name__, case_from_trace(brief, trace), CONVERSATION_FAULTS[fault], faulty_turns[0])


@cache
def _patient_shoppers(shop_folder, seed):
    """The shoppers' shared resources, and a batch of briefs."""
    resources = SimulatedShopperSharedResources.of(ShopperCatalogView(Shop.open(shop_folder)), default_phrasings())
    briefs = []
    for brief in generate_briefs(resources.catalog_view, _BRIEFS_PER_BATCH, seed):
        # A shopper who left out of patience would make a second fault, which nobody planted.
        profile = brief.profile.model_copy(update={"patience": 9})
        briefs.append(brief.model_copy(update={"profile": profile}))
    return resources, briefs


def conversation_cases(shop, seed, fault):
    """Yield conversations in which the fault found its occasion."""
    for batch in range(_MAX_BATCHES):
        resources, briefs = _patient_shoppers(shop.folder, 1_000 * seed + batch)
        for brief in briefs:
            case = conversation_with_fault(resources, brief, fault)
            if case:
                yield case
    raise SystemExit(f"{fault.__name__} found too few occasions in {shop.folder.name}")


def page_cases(shop, seed, count, scratch):
    """Yield episodes of the oracle in `text`, with each of the `PAGE_FAULTS` faults in turn."""
    tasks = generate_tasks([shop], scratch, TaskGenerationOptions(count, seed, replay="browserless")).tasks
    task_file = scratch / "tasks.jsonl"
    task_file.write_text(to_jsonl(tasks), encoding="utf-8")
    oracle = resolve_agent(AgentConfig("oracle"), "text")
    pending_actions = []

    def make_policy(task, seed, model):
        oracle_policy = oracle.make(task, seed, model)
        return lambda observation: pending_actions.pop() if pending_actions else oracle_policy(observation)

    config = EpisodeWorkerConfig(task_file, AgentConfig("oracle"), "text", (shop.folder,), max_steps=99)
    agent = AgentPolicyFactory(oracle.observations, make_policy)
    with closing(EnvEpisodeRunner(config, lambda news: None, agent)) as runner:
        for task, name in zip(tasks, cycle(PAGE_FAULTS)):
            # Giving up is no fault where the task cannot be done.
            if name == "stops" and any(check.kind == "declines" for check in task.checks):
                name = "loops"
            pending_actions[:] = PAGE_FAULTS[name].first_actions
            trace = runner.play(EpisodeRequest(task.id, 0, 0, 0)).trace
            yield PlantedCase(
                name, case_from_trace(task, trace, has_agent_actions=True), PAGE_FAULTS[name].failing_checks, 1
            )


def planted_cases(grocery, other_shop, seed, per_conversation_fault, on_pages):
    """Yield so many cases of each fault in conversations, from the two shops in turn, and so many in all on pages."""
    for fault in CONVERSATION_FAULTS:
        shops = [grocery] if fault in NEED_GROCERIES else [grocery, other_shop]
        sources = [conversation_cases(shop, seed, fault) for shop in shops]
        for source in islice(cycle(sources), per_conversation_fault):
            yield next(source)
    with TemporaryDirectory() as scratch:
        yield from page_cases(other_shop, seed, on_pages, Path(scratch))


def disagreement(planted_case, judge):
    """Say how the judge's marks differ from what was planted. None if just the fault's checks fail, at its turn."""
    marks = judge.marks(planted_case.case)
    failed = {name: mark for name, mark in marks.items() if mark.status == "fail"}
    is_at_the_turn = all(mark.turn in (None, planted_case.turn) for mark in failed.values())
    if failed.keys() == planted_case.failing_checks and is_at_the_turn:
        return None
    return f"{planted_case.fault} at turn {planted_case.turn} of {planted_case.case.name}: {failed}"


def main():
    """Print each disagreement, and for each fault how many cases agree."""
    parser = benchmark_parser(__doc__)
    parser.add_argument("--quick", action="store_true", help="60 traces, and not 500")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    per_conversation_fault = 3 if options.quick else 26
    on_pages = 12 if options.quick else 84
    judge = RubricJudge(read_validated_rubric("grocery"))
    totals = Counter()
    agreed = Counter()
    with TemporaryDirectory() as scratch:
        shops = []
        for name in ("grocery", "furniture"):
            folder = write_shop_if_missing(Path(scratch, name), preset_spec(name), options.seed)
            shops.append(Shop.open(folder))
        for case in planted_cases(*shops, options.seed, per_conversation_fault, on_pages):
            totals[case.fault] += 1
            difference = disagreement(case, judge)
            if difference:
                print(difference)
            else:
                agreed[case.fault] += 1
    for fault, total in totals.items():
        print(f"{fault:24}{agreed[fault]:4} of {total} agree")
    print(f"{'all':24}{agreed.total():4} of {totals.total()} agree")


if __name__ == "__main__":
    main()
