"""Runs every check of the lifelong protocol, for each kind of product and each trial."""

from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from shoptwin.conversations.chat_common.customer_memory import Memory
from shoptwin.conversations.shopper.lifelong_protocol.assistant_memory_test_stages import run_lifelong_stages
from shoptwin.conversations.shopper.lifelong_protocol.assistant_memory_trial import (
    AssistantUnderTest,
    LifelongMemoryTrial,
)
from shoptwin.conversations.shopper.lifelong_protocol.lifelong_memory_results import LifelongRunResults
from shoptwin.conversations.shopper.lifelong_protocol.lifelong_shopping_scenarios import (
    LifelongScenario,
    build_fact_edit,
    generate_lifelong_scenarios,
)
from shoptwin.conversations.shopper.lifelong_protocol.price_watch_and_fact_checks import (
    run_fact_edit_check,
    run_standing_assignment_check,
)
from shoptwin.conversations.shopper.lifelong_protocol.tradeoff_memory_checks import run_tradeoff_checks
from shoptwin.conversations.shopper.shopper_catalog_view import ShopperCatalogView
from shoptwin.core.errors import InputError
from shoptwin.core.language_models import model_result_fields
from shoptwin.core.progress import ProgressCallback, no_progress
from shoptwin.core.seeded_random import seeded_rng
from shoptwin.sandboxes.shop import Shop

__all__ = ["AssistantUnderTest", "LifelongMemoryTestOptions", "run_lifelong_protocol"]


@dataclass(frozen=True)
class LifelongMemoryTestOptions:
    """The settings of `shoptwin lifelong`."""

    kinds: int = 3
    """How many kinds of product are tested."""
    trials: int = 5
    """How often each is tested, with other wordings."""
    seed: int = 0
    fact: str | None = None
    """An edit of the user's own to test, as PRODUCT:NAME=VALUE."""
    wanted: str | None = None
    """The value of that fact which the customer asks for, if it is not the new one."""
    memories: Path | None = None
    """A folder for what is remembered after the five stages of each trial."""


def run_lifelong_protocol(
    shop: Shop,
    assistant: AssistantUnderTest,
    options: LifelongMemoryTestOptions,
    progress: ProgressCallback = no_progress,
) -> LifelongRunResults:
    """Test an assistant on small catalogs that are made from the shop's products. The shop itself is not changed."""
    if options.wanted and not options.fact:
        raise InputError("--wanted goes with --fact")
    catalog_view = ShopperCatalogView(shop)
    trials: list[LifelongMemoryTrial] = []
    with TemporaryDirectory() as scratch:
        edits = []
        if options.fact:
            edits.append(build_fact_edit(catalog_view, options.fact, options.wanted, Path(scratch)))
        all_scenarios = generate_lifelong_scenarios(catalog_view, seeded_rng(options.seed, "lifelong"), Path(scratch))
        scenarios = list(islice(all_scenarios, options.kinds))
        if not (scenarios or edits):
            raise InputError(
                f"{shop.folder} has no kind of goods to test this on; that takes four products in stock"
                " which differ in a measure and in two other facts, and another kind for the gift"
            )
        trial_count = options.trials * (len(scenarios) + len(edits))
        for number in range(1, options.trials + 1):
            for scenario_number, scenario in enumerate(scenarios, 1):
                progress(f"Running {assistant.name}", len(trials), trial_count)
                trial = LifelongMemoryTrial(
                    assistant, scenario.kind, number, seeded_rng(options.seed, scenario.kind, number)
                )
                trials.append(trial)
                memory = _run_all_checks(trial, scenario)
                if options.memories and memory and memory.entries:
                    memory.save(options.memories / f"goods-{scenario_number}-trial-{number}.json")
            for edit in edits:
                trial = LifelongMemoryTrial(assistant, edit.kind, number, seeded_rng(options.seed, "edit", number))
                trials.append(trial)
                run_fact_edit_check(trial, edit)
    results = []
    for trial in trials:
        results += trial.results
    return LifelongRunResults(
        agent=assistant.name,
        **model_result_fields(assistant.model),
        shop=shop.fingerprint,
        seed=options.seed,
        goods=tuple(scenario.kind for scenario in scenarios),
        results=tuple(results),
    )


def _run_all_checks(trial: LifelongMemoryTrial, scenario: LifelongScenario) -> Memory | None:
    """Returns the customer's memory as the five stages left it."""
    episode = trial.new_episode(scenario.edit.before)
    run_lifelong_stages(trial, scenario, episode)
    run_tradeoff_checks(trial, scenario)
    run_standing_assignment_check(trial, scenario)
    run_fact_edit_check(trial, scenario.edit)
    return episode.memory
