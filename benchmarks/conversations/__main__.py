"""Measures the assistants against the simulated shopper, and in the lifelong protocol.

    python -m benchmarks.conversations [--quick] [--again] [--seed N] [--parts chat fresh lifelong large]

It goes on from what it has done, which stays in $XDG_CACHE_HOME/shoptwin/benchmarks/.
"""

import shutil
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from benchmarks.catalogs import cached_shop
from benchmarks.conversations.faulty import SHOULD_FAIL
from benchmarks.harness import (
    benchmark_parser,
    make_if_missing,
    results_folder,
    run_shoptwin,
    stored_result,
    write_shop_if_missing,
)
from shoptwin.conversations.assistant.builtin_shopping_assistant import ABLATABLE_PARTS
from shoptwin.conversations.shopper.conversation_metrics import METRIC_DESCRIPTIONS
from shoptwin.conversations.shopper.lifelong_protocol.lifelong_memory_results import (
    LIFELONG_CHECK_TITLES,
    LIFELONG_RESULTS_FILE,
    LifelongRunResults,
)
from shoptwin.conversations.shopper.shopper_briefs import CONVERSATION_FAMILIES
from shoptwin.core.process_resources import usable_cpu_count
from shoptwin.core.versioned_record_io import read_json
from shoptwin.evaluation.report.conversation_statistics import summarize_chat_run
from shoptwin.evaluation.report.run_statistics import wilson_interval
from shoptwin.runs.run_records import StoredRun
from shoptwin.sitegen.presets import preset_names, preset_spec

FAULTY = "benchmarks.conversations.faulty:"
PARTS = ("chat", "fresh", "lifelong", "large")
ASSISTANTS = ("session", "plain")
_LIFELONG_TRIALS = 5


def chat_counts(home, shop, label, *flags):
    """Run `chat` on a shop, and return its counts. Only those are kept of a finished run.

    For "all", each family and each measure, NAME counts the cases and "NAME won" their successes.
    """
    folder = home / "runs" / f"{label.replace(' ', '-')}-{shop.name}"
    return Counter(stored_result(folder.with_suffix(".json"), partial(_chat_and_count, shop, folder, flags)))


def _chat_and_count(shop, folder, flags):
    run_shoptwin("chat", shop, "-o", folder, "--workers", 1, *flags)
    run = StoredRun.open(folder)
    summary = summarize_chat_run(run)
    counts = Counter()
    for trace in run.traces:
        is_success = bool(trace.verdict and trace.verdict.success)
        for name in ("all", run.tasks[trace.task].family):
            counts.update({name: 1, f"{name} won": is_success})
        counts.update(turns=len(trace.turns), errors=not trace.final_verdict, seconds=trace.seconds)
    for name, mean in summary.measures.items():
        counts.update({name: mean.size, f"{name} won": mean.size * mean.value})
    counts["scenarios"] = len({brief.scenario.number for brief in run.tasks.values()})
    counts["contradictions"] = len(summary.contradictions)
    shutil.rmtree(folder)
    return counts


def print_chat_row(label, counts):
    """Print the totals, the success in each family, and the measures. An error counts as a failure."""
    totals = [f"{counts[name]:.0f} {name}" for name in ("scenarios", "turns", "errors", "contradictions", "seconds")]
    rates = []
    for name in ("all", *CONVERSATION_FAMILIES):
        if counts[name]:
            rate = counts[f"{name} won"] / counts[name]
            low, high = wilson_interval(rate, counts[name])
            rates.append(f"{name} {rate:.3f} ({low:.2f}-{high:.2f})")
    measures = [f"{name} {counts[f'{name} won'] / counts[name]:.2f}" for name in METRIC_DESCRIPTIONS if counts[name]]
    print(f"{label}: {counts['all']} profiles, {', '.join(totals)}")
    print(f"  {', '.join(rates)}")
    print(f"  {', '.join(measures)}", flush=True)


def chat_flags_by_label(parts, *, quick):
    """The rows of the parts `chat` and `fresh`, each with the flags that it gives `shoptwin chat`."""
    full_size = ("--count", 24) if quick else ("--count", 168, "--scenarios", 102)
    small_size = ("--count", 12 if quick else 36)
    rows = {}
    if "chat" in parts:
        for name in ASSISTANTS:
            rows[name] = (*full_size, "--agent", name)
        for part in ABLATABLE_PARTS:
            rows[f"without {part}"] = (*small_size, "--agent", "session", "--without", part)
        for name in ("in_plain_text", "lists", "refuses"):
            rows[name] = (*small_size, "--agent", FAULTY + name)
    if "fresh" in parts:
        for name in ASSISTANTS:
            for phrasings in ("fresh", "seen"):
                file = Path(__file__).with_name(f"{phrasings}.yaml")
                rows[f"{name} {phrasings}"] = (*small_size, "--agent", name, "--phrasings", file)
    return rows


def print_lifelong_table(home, shops):
    """Run the lifelong protocol, and print a row of passes, failures and untested trials for each assistant."""
    flags_by_label = {
        "session": ("--agent", "session"),
        "in_plain_text": ("--agent", FAULTY + "in_plain_text"),
        "no_memory": ("--agent", "session", "--without", "memory"),
    }
    for name in SHOULD_FAIL:
        flags_by_label[name] = ("--agent", FAULTY + name)
    print(f"{'pass/fail/untested':18}" + "".join(f"{check:>10}" for check in LIFELONG_CHECK_TITLES))
    for label, flags in flags_by_label.items():
        counts = Counter()
        for shop in shops:
            folder = home / "lifelong" / f"{label}-{shop.name}"
            make_if_missing(folder, "lifelong", shop, "--trials", _LIFELONG_TRIALS, *flags)
            results = read_json(folder / LIFELONG_RESULTS_FILE, LifelongRunResults).results
            counts.update((result.check, result.status) for result in results)
        row = f"{label:18}"
        for check in LIFELONG_CHECK_TITLES:
            cell = "/".join(str(counts[check, status]) for status in ("pass", "fail", "untested"))
            row += f"{cell:>10}"
        if label in SHOULD_FAIL:
            row += f"  should fail {', '.join(SHOULD_FAIL[label])}"
        print(row, flush=True)


def print_large_shop_rows(home, *, quick):
    """Run both assistants on the largest shop of `benchmarks.catalogs`."""
    shop = cached_shop("apparel", 10_000 if quick else 3_280_000).folder
    count = 12 if quick else 120
    for name in ASSISTANTS:
        print_chat_row(f"{name} on {shop.name}", chat_counts(home, shop, name, "--count", count, "--agent", name))


def main():
    """Write the presets' shops, and print the rows of each part."""
    parser = benchmark_parser(__doc__)
    parser.add_argument("--quick", action="store_true", help="2 shops, 24 profiles each, and 10,000 products as large")
    parser.add_argument("--again", action="store_true", help="measure anew")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    options = parser.parse_args()
    home = results_folder(f"conversations-{options.seed}", quick=options.quick, clear=options.again)
    presets = ("grocery", "furniture") if options.quick else preset_names()
    shops = [write_shop_if_missing(home / name, preset_spec(name), options.seed) for name in presets]
    with ThreadPoolExecutor(usable_cpu_count()) as pool:
        for label, flags in chat_flags_by_label(options.parts, quick=options.quick).items():
            futures = [pool.submit(chat_counts, home, shop, label, *flags, "--seed", options.seed) for shop in shops]
            print_chat_row(label, sum((future.result() for future in futures), Counter()))
    if "lifelong" in options.parts:
        print_lifelong_table(home, shops[:1] if options.quick else [home / "furniture", home / "kitchen"])
    if "large" in options.parts:
        print_large_shop_rows(home, quick=options.quick)


if __name__ == "__main__":
    main()
