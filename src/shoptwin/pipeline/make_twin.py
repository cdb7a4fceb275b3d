"""Chains the stages from a store's address to its twin's tasks: what `twin` does."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from shoptwin.browser.page_model.url_normalization import path_and_parameters, same_site
from shoptwin.core.atomic_files import refuse_file_as_folder, refuse_overwrite, refuse_unrecognised_file
from shoptwin.core.errors import CheckFailedError, InputError
from shoptwin.core.language_models import LanguageModel, ReasoningEffort
from shoptwin.core.seeded_random import stable_digest
from shoptwin.explorer.polite_crawling.crawl_limits import DEFAULT_MAX_PAGES, CrawlLimits, parse_store_url
from shoptwin.explorer.survey.store_survey_folder import SURVEY_FILE, read_survey
from shoptwin.pipeline.build_shop import build_shop, load_spec
from shoptwin.pipeline.command_result import OPTIONAL_KEY, CliCommandResult, UntypedCommandResult, shell_command
from shoptwin.pipeline.explore_store import explore_store, parse_crawl_limits
from shoptwin.pipeline.language_model_options import ModelOptions, RequestFields, Temperature, parse_model_settings
from shoptwin.pipeline.make_tasks import make_tasks
from shoptwin.pipeline.progress_display import ProgressDisplay
from shoptwin.pipeline.public_api_arguments import (
    NonNegativeInt,
    PositiveInt,
    Seed,
    Strings,
    StrPath,
    as_list,
    as_pairs,
    optional_path,
    public_function,
)
from shoptwin.pipeline.shop_verification_messages import stored_verification
from shoptwin.pipeline.store_anonymizer import StoreAnonymizer
from shoptwin.pipeline.twin_checkpoint import TwinBuildCheckpoint
from shoptwin.pipeline.verify_shop import make_repair_options
from shoptwin.pipeline.write_shop_spec import write_spec
from shoptwin.sandboxes.shop import Shop
from shoptwin.sitegen.imports import read_product_catalog
from shoptwin.sitegen.shop_build_settings import CatalogImportSettings
from shoptwin.sitegen.shop_content_sources import ShopContentSources
from shoptwin.sitegen.shop_policy_generator import without_generated_policies
from shoptwin.specgen.shop_spec_file import read_spec
from shoptwin.specgen.shop_spec_model import Spec
from shoptwin.taskgen.task_suite import TASKS_FILE, read_tasks

_MOST_PRODUCTS_UNASKED = 20_000
"""Each sentence of a twin is scanned for leaks, which takes too long to do unasked for a larger one."""


@dataclass(frozen=True, kw_only=True)
class TwinResult(CliCommandResult):
    """The files of a finished twin."""

    spec: Path
    """The spec file."""
    shop: Path
    """The shop's folder."""
    tasks: Path
    """The task file."""
    surveys: list[Path]
    """The survey of each store. A survey names its store, so it may not be shared."""
    unrecognised: int | None = field(default=None, metadata=OPTIONAL_KEY)
    """How many of the store's products are of no known type. None if the spec and the shop were there before."""


class TwinNotFinishedError(CheckFailedError):
    """The twin's spec has a leak, or its shop failed verification. `result` is what the command prints."""

    def __init__(self, result: CliCommandResult) -> None:
        super().__init__(str(result))
        self.result = result


@dataclass(frozen=True)
class TwinCommandOptions:
    """The options of `twin`, once they are checked."""

    limits: CrawlLimits = field(default_factory=CrawlLimits)
    seed: int = 0
    products: int | None = None
    count: int | None = None
    allow: Sequence[str] = ()
    model: LanguageModel | None = None
    base_url: str | None = None
    real_products: bool = False
    restock: bool = False
    fetch_pictures: bool = False
    force: bool = False

    def exploration_settings(self) -> dict[str, object]:
        """The options that change a survey, by their flags."""
        return {
            "--max-pages": self.limits.max_pages,
            "--ignore-robots": self.limits.ignore_robots,
            **self._model_settings(),
            "--header or --storage-state": bool(self.limits.headers or self.limits.storage_state),
        }

    def build_settings(self) -> dict[str, object]:
        """The options that change a shop and that its spec does not show, by their flags."""
        return self._model_settings() | {
            "--seed": self.seed,
            "--restock": self.restock,
            "--fetch-pictures": self.fetch_pictures,
            "--allow": stable_digest(sorted(self.allow)),
        }

    def _model_settings(self) -> dict[str, object]:
        return {
            "--model": self.model and self.model.name,
            "--base-url": self.base_url and stable_digest([self.base_url]),
            "model settings": self.model and str(self.model.settings),
        }


@public_function
def twin(
    urls: Strings,
    output: StrPath,
    *,
    max_pages: PositiveInt = DEFAULT_MAX_PAGES,
    rate: float | None = None,
    i_have_permission: bool = False,
    ignore_robots: bool = False,
    header: Strings | Mapping[str, str] | None = None,
    storage_state: StrPath | None = None,
    model: str | None = None,
    base_url: str | None = None,
    temperature: Temperature | None = None,
    effort: ReasoningEffort | None = None,
    max_tokens: PositiveInt | None = None,
    model_setting: RequestFields | None = None,
    budget: NonNegativeInt | None = None,
    allow: Strings | None = None,
    seed: Seed = 0,
    products: PositiveInt | None = None,
    real_products: bool = False,
    restock: bool = False,
    fetch_pictures: bool = False,
    count: PositiveInt | None = None,
    force: bool = False,
    quiet: bool = False,
) -> TwinResult:
    """Explore one store or several, and write the spec, the shop and its tasks into `output`, as `shoptwin twin` does.

    After an interruption, the same call goes on. If the spec has a leak or the shop fails verification, it raises
    `CheckFailedError`.
    """
    settings = parse_model_settings(model, temperature, effort, max_tokens, model_setting)
    urls = as_list(urls)
    if not urls:
        raise InputError("name at least one store's address")
    headers = as_pairs(header, ": ")
    state_file = optional_path(storage_state)
    limits = parse_crawl_limits(urls, max_pages, rate, i_have_permission, ignore_robots, headers, state_file)
    if not real_products and (restock or fetch_pictures):
        raise InputError("--restock and --fetch-pictures go with --real-products")
    if real_products and (len(urls) > 1 or products):
        raise InputError("--real-products takes all the products of one store; give one URL, and no --products")
    options = TwinCommandOptions(
        limits=limits,
        seed=seed,
        products=products,
        count=count,
        allow=as_list(allow),
        model=ModelOptions(model, base_url, budget, settings).open_helper(),
        base_url=base_url,
        real_products=real_products,
        restock=restock,
        fetch_pictures=fetch_pictures,
        force=force,
    )
    with ProgressDisplay(quiet=quiet) as display:
        return TwinMaker(display, urls, Path(output), options).make()


def survey_settings(surveys: Sequence[Path]) -> dict[str, object]:
    """What identifies the surveys that a spec or a shop is made from."""
    return {"surveys": stable_digest((survey / SURVEY_FILE).read_bytes() for survey in surveys)}


class TwinMaker:
    """Runs the four stages of a twin in turn. A stage that was made before with the same options is kept."""

    def __init__(
        self, display: ProgressDisplay, urls: Sequence[str], output: Path, options: TwinCommandOptions
    ) -> None:
        refuse_file_as_folder(output)
        self._display = display
        self._output = output
        self._options = options
        self._spec = output / "spec.yaml"
        self._shop = output / "shop"
        self._tasks = output / TASKS_FILE
        self._urls_by_survey = {}
        for number, url in enumerate(urls, 1):
            name = "survey" if number == 1 else f"survey-{number}"
            self._urls_by_survey[output / name] = url
        self._surveys = list(self._urls_by_survey)
        self._checkpoint = TwinBuildCheckpoint(output)
        self._unrecognised: int | None = None

    def make(self) -> TwinResult:
        """Run the stages that are missing. Raises `TwinNotFinishedError` if one of them finds a failure."""
        kept_surveys = self._kept_surveys()
        self._refuse_other_work(kept_surveys)
        self._explore(kept_surveys)
        anonymizer = StoreAnonymizer.of_folders(self._surveys, self._options.allow)
        self._write_spec(anonymizer)
        self._build_shop(anonymizer)
        self._make_tasks()
        self._checkpoint.finish()

        sharing = "All of it may be shared but the survey"
        if self._options.real_products:
            sharing = "Only its spec may be shared"
        next_steps = [
            shell_command("serve", self._shop),
            shell_command("run", self._tasks, "--agent", "oracle", "-o", self._output / "run"),
        ]
        return replace(self._result(), lines=[f"The twin is in {self._output}. {sharing}."], next_steps=next_steps)

    def _kept_surveys(self) -> list[Path]:
        if self._options.force:
            return []
        return [survey for survey, url in self._urls_by_survey.items() if _is_survey_of(survey, url)]

    def _refuse_other_work(self, kept_surveys: list[Path]) -> None:
        """Raise before any stage starts if the folder holds something that a later stage would write over."""
        if kept_surveys != self._surveys:
            refuse_overwrite(self._spec, force=self._options.force)
            refuse_overwrite(self._shop, force=self._options.force)
        refuse_overwrite(self._tasks, force=self._options.force)
        refuse_unrecognised_file(self._spec, read_spec)
        refuse_unrecognised_file(self._tasks, read_tasks)
        for survey in kept_surveys:
            self._checkpoint.check(survey, self._options.exploration_settings())

    def _explore(self, kept_surveys: list[Path]) -> None:
        options = self._options
        for survey, url in self._urls_by_survey.items():
            if survey in kept_surveys:
                self._display.say(f"Kept {survey}.")
                continue
            explored = explore_store(self._display, url, survey, options.limits, options.model, force=options.force)
            self._end_stage(explored)
            self._checkpoint.record(survey, options.exploration_settings())

    def _write_spec(self, anonymizer: StoreAnonymizer) -> None:
        settings = survey_settings(self._surveys)
        if self._spec.exists() and not self._options.force:
            self._checkpoint.check(self._spec, settings)
            return
        self._end_stage(write_spec(self._display, anonymizer, self._surveys, self._spec, force=self._options.force))
        self._checkpoint.record(self._spec, settings)

    def _build_shop(self, anonymizer: StoreAnonymizer) -> None:
        options = self._options
        spec = load_spec(str(self._spec), self._product_count())
        settings = survey_settings(self._surveys) | options.build_settings()
        if not options.force and _is_shop_of(self._shop, spec, real_products=options.real_products):
            self._checkpoint.require(self._shop, settings)
            return
        sources = self._content_sources()
        repair = replace(make_repair_options(), model=options.model)
        built = build_shop(
            self._display, spec, self._shop, options.seed, sources, repair, anonymizer, force=options.force
        )
        # A shop that failed is recorded too, since `repair` may fix it before the twin goes on.
        self._checkpoint.record(self._shop, settings)
        self._end_stage(built)

    def _make_tasks(self) -> None:
        options = self._options
        self._display.hide_bar()
        made = make_tasks(
            self._shop,
            self._tasks,
            count=options.count,
            seed=options.seed,
            force=options.force,
            quiet=self._display.quiet,
        )
        self._end_stage(made)

    def _product_count(self) -> int | None:
        """How many products the twin gets, if not as many as the spec says."""
        if self._options.real_products:
            return None
        if self._options.products:
            return self._options.products
        if read_spec(self._spec).catalog.products <= _MOST_PRODUCTS_UNASKED:
            return None
        self._display.say(
            f"The store is large, so the twin gets {_MOST_PRODUCTS_UNASKED:,} products; --products asks for more."
        )
        return _MOST_PRODUCTS_UNASKED

    def _content_sources(self) -> ShopContentSources:
        options = self._options
        if not options.real_products:
            return ShopContentSources(model=options.model)
        survey = self._surveys[0]
        record = CatalogImportSettings(name=survey.name)
        return ShopContentSources(read_product_catalog(survey), record, options.restock, options.fetch_pictures)

    def _end_stage(self, stage: CliCommandResult) -> None:
        """Say what the stage did, and raise if it failed."""
        for line in stage.lines:
            self._display.say(line)
        data: dict[str, Any] = stage.to_json()
        # The spec's count is of the store's products, so it goes before the shop's.
        if self._unrecognised is None:
            self._unrecognised = data.get("unrecognised")
        if stage.failed:
            line = f"The twin in {self._output} is not finished: {_failure_reason(stage)}"
            raise TwinNotFinishedError(UntypedCommandResult(self._result().to_json() | data, lines=[line], failed=True))

    def _result(self) -> TwinResult:
        return TwinResult(
            spec=self._spec, shop=self._shop, tasks=self._tasks, surveys=self._surveys, unrecognised=self._unrecognised
        )


def _failure_reason(stage: CliCommandResult) -> str:
    """A spec fails by its leaks, and a build ends with its reason."""
    for line in stage.lines:
        if line.startswith("leak: "):
            return f"the spec has a {line}"
    return stage.lines[-1]


def _is_survey_of(folder: Path, url: str) -> bool:
    if not (folder / SURVEY_FILE).exists():
        return False
    surveyed_url = read_survey(folder).survey.url
    given_url = parse_store_url(url)
    if not same_site(surveyed_url, given_url):
        return False
    # The address that was given may have led on to a page below it, such as /en/.
    surveyed_path, _ = path_and_parameters(surveyed_url)
    given_path, _ = path_and_parameters(given_url)
    return f"{surveyed_path}/".startswith(f"{given_path}/")


def _is_shop_of(folder: Path, spec: Spec, *, real_products: bool) -> bool:
    """Whether the folder holds a verified shop that was built from this spec."""
    verification = stored_verification(folder)
    if not (verification and verification.passed):
        return False
    shop = Shop.open(folder)
    if shop.identity.redistributable == real_products:
        return False
    policies = without_generated_policies(shop.spec.policies, spec.policies)
    built_spec = shop.spec.model_copy(update={"policies": policies})
    # Real products bring their own collections and currency.
    ignored = {"catalog", "market", "policies"} if real_products else set()
    return built_spec.model_dump(exclude=ignored) == spec.model_dump(exclude=ignored)
