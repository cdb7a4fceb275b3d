"""Measures how well twins of the seed stores stand in for them.

    python -m benchmarks.fidelity [--quick] [--again] [--parts STORE…]

It goes on from the steps that it has done. Each comparison's page stays in $XDG_CACHE_HOME/shoptwin/benchmarks/.
"""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

from benchmarks.harness import benchmark_parser, make_if_missing, results_folder
from benchmarks.seed_stores import NAMES, seed_store
from shoptwin.core.versioned_record_io import read_json
from shoptwin.evaluation.fidelity.store_survey_comparison import COMPARISON_FILE, StoreComparison, compare_surveys
from shoptwin.explorer.survey.store_survey_folder import read_survey
from shoptwin.specgen.shop_spec_file import read_spec

_PRESETS = {"oscar": "kitchen", "evershop": "outdoor"}
"""The preset that is nearest to each store's goods, so that the control is a fair one."""


def compare_store(name: str, home: Path, goals: int) -> None:
    """Twin a seed store, and compare the store with its twin and with a preset's shop."""
    folder = home / name
    survey = folder / "survey"
    if not (folder / "twin").exists():
        # A survey knows its store by the port, so a resumed run needs the same one.
        port_file = folder / "port"
        port = int(port_file.read_text()) if port_file.exists() else 0
        with seed_store(name, port) as url:
            folder.mkdir(parents=True, exist_ok=True)
            port_file.write_text(str(urlsplit(url).port))
            make_if_missing(survey, "explore", url)
            spec = make_if_missing(folder / "spec.yaml", "spec", survey)
            shop = make_if_missing(folder / "shop", "build", spec, "--survey", survey)
            make_if_missing(folder / "twin", "compare", survey, shop, "--behaviour", "--count", goals)
    products = len(read_survey(survey).products)
    preset_shop = make_if_missing(folder / "preset-shop", "build", _PRESETS[name], "--products", products)
    make_if_missing(folder / "preset", "compare", survey, preset_shop)


def print_comparisons(name: str, home: Path, other_stores: list[str]) -> None:
    """Print what `compare_store` found, and the twin's distance from the other stores."""
    twin = read_json(home / name / "twin" / COMPARISON_FILE, StoreComparison)
    preset = read_json(home / name / "preset" / COMPARISON_FILE, StoreComparison)
    print(f"\n{name}: verified {_is_verified(home / name / 'shop')}; features agree {twin.feature_agreement}")
    for figure, pair in twin.metrics.items():
        mark = "" if pair.close else "  MISS"
        print(f"  {figure:26}{pair.a:10.1f}{pair.b:10.1f}{pair.gap:+7.0%}{mark}")
    print(f"  links that leave: {twin.external_links}")
    print(f"  catalogs: {twin.catalog}")
    print(f"  distance from the seed: its twin {twin.distance}, a preset {preset.distance}")
    close = sum(pair.close for pair in preset.metrics.values())
    print(f"  the preset has {close} of {len(preset.metrics)} figures within 15%")
    for other in other_stores:
        twin_survey = read_survey(home / name / "twin/b")
        crossed = compare_surveys(other, read_survey(home / other / "survey"), name, twin_survey)
        print(f"  distance of the twin from {other}: {crossed.distance}")

    behaviour = twin.behaviour
    disagreements = len(behaviour.disagreements)
    print(f"  {behaviour.tasks} goals, {behaviour.unjudged} unjudged, {disagreements} with a disagreement")
    for agent, sides in behaviour.agents.items():
        rates = "".join(f"{side} {success.rate:4.0%}  " for side, success in sides.items())
        print(f"  {agent:26}{rates}")
    print(f"  twin: {behaviour.twin}")
    print(f"  control: {behaviour.control}")
    print(f"  the twin's lead in kappa: {behaviour.kappa_lead}")


def check_merged_twin(home: Path, names: list[str]) -> None:
    """Build one twin of all the stores, and print which of their features exploring it misses."""
    surveys = [home / name / "survey" for name in names]
    survey_flags = []
    wanted = set()
    for survey in surveys:
        survey_flags += ["--survey", survey]
        findings = read_survey(survey).survey.features
        wanted.update(feature for feature, finding in findings.items() if finding.value)
    spec = make_if_missing(home / "merged.yaml", "spec", *surveys)
    shop = make_if_missing(home / "merged-shop", "build", spec, *survey_flags)
    comparison = make_if_missing(home / "merged", "compare", surveys[0], shop)
    found = read_survey(comparison / "b").survey.features
    built = read_spec(shop / "spec.yaml").features
    missed = sorted(feature for feature in wanted if not (found[feature].value and getattr(built, feature)))
    features = f"of the seeds' {len(wanted)} features, exploring it misses {missed}"
    print(f"\nmerged: verified {_is_verified(shop)}; {features}")


def _is_verified(shop: Path) -> bool:
    return json.loads((shop / "verification.json").read_text(encoding="utf-8"))["passed"]


def main():
    """Compare all the stores at once, and print the figures of each."""
    parser = benchmark_parser(__doc__)
    parser.add_argument("--quick", action="store_true", help="11 goals a store, and not 60")
    parser.add_argument("--parts", nargs="+", choices=NAMES, default=list(NAMES))
    parser.add_argument("--again", action="store_true", help="measure anew")
    options = parser.parse_args()
    home = results_folder("fidelity", quick=options.quick, clear=options.again)
    goals = 11 if options.quick else 60
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda name: compare_store(name, home, goals), options.parts))
    for name in options.parts:
        print_comparisons(name, home, [other for other in options.parts if other != name])
    if len(options.parts) > 1:
        check_merged_twin(home, options.parts)
    print(f"\nThe agents are scripted. The pages are in {home}")


if __name__ == "__main__":
    main()
