"""Commands that deal with conversations: chat, lifelong, talk and memory."""

import sys
import time
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from shopcore.errors import InputError
from shopcore.processes import cores
from shoptwin.cli import options
from shoptwin.cli.console import Outcome, command, typed
from shoptwin.cli.running import outcome_of, tell_of_kept

if TYPE_CHECKING:
    from shoptwin.runs.store import Run

Agent = Annotated[
    str, Option(help="session, plain, your own as module:attribute, or a chat endpoint's URL.", show_default=False)
]
Without = Annotated[
    list[str] | None,
    Option(metavar="PART", help="Switch off session's state, flow, retrieval, guards or memory. Repeatable."),
]
AgentModel = Annotated[str | None, Option(metavar="NAME", help="The model to ask an endpoint for.")]


def chat(
    shop: Path,
    agent: Agent,
    output: options.Output,
    count: Annotated[int, Option(min=1, max=100_000, help="Conversations, each with a profile of its own.")] = 60,
    scenarios: Annotated[int | None, Option(min=1, help="Scenarios that they share.  [default: one each]")] = None,
    family: Annotated[list[str] | None, Option(help="Only this kind of scenario. Repeatable.")] = None,
    seed: Annotated[int, Option(min=0, max=2**31, help="The same seed gives the same shoppers.")] = 0,
    repeats: Annotated[int, Option(min=1, max=10_000, help="Conversations for each shopper, in other words.")] = 1,
    phrasings: Annotated[Path | None, Option(metavar="FILE", help="Other templates for the shopper's words.")] = None,
    without: Without = None,
    agent_model: AgentModel = None,
    env: Annotated[str, Option(help="chat, or for an agent that works the pages: browser, text or stock.")] = "chat",
    model: options.ModelName = None,
    model_for: options.ModelFor = None,
    prompts: options.Prompts = None,
    base_url: options.BaseUrl = None,
    budget: Annotated[
        int | None, Option(min=0, help="The most model calls.  [default: 360 for each conversation]")
    ] = None,
    workers: Annotated[int, Option(min=1, max=4096, help="Conversations at once.")] = 2,
    step_timeout: Annotated[int, Option(min=1, max=86_400, help="Seconds for a reply.")] = 600,
    force: options.Force = False,
    as_json: options.Json = False,
) -> None:
    """Hold simulated conversations with an assistant, and write the report. The same command resumes."""
    with command(as_json, resumes=True) as console:
        from sandboxes.shop import Shop
        from shopcore.models import Model
        from shopcore.seeds import digest
        from shoptwin.agents.choice import Choice, agent_for
        from shoptwin.report.page import REPORT_FILE, write_report
        from shoptwin.runs import runner
        from shoptwin.runs.assistants import Pick, maker_of, roles_of
        from shoptwin.runs.job import Job, Talk
        from shoptwin.runs.prompts import BROWSER, names_for, read_prompts
        from shoptwin.runs.store import BRIEFS_FILE, Settings
        from shoptwin.runs.versions import versions_for
        from shoptwin.runs.worker import Worker
        from shoptwin.shopper.browsing import for_pages
        from shoptwin.shopper.casting import briefs_for
        from shoptwin.shopper.goods import Range
        from shoptwin.shopper.phrasings import phrasings_from

        if (model_for or base_url) and not model:
            raise InputError("--model-for and --base-url go with --model")
        started, (roles, nodes) = time.monotonic(), roles_of(model, model_for or ())
        loaded = read_prompts(prompts, names_for(agent, model))
        pick = Pick(agent, tuple(sorted(set(without or ()))), agent_model, prompts=loaded, nodes=nodes)
        talk = Talk(pick, phrasings_from(phrasings), roles)
        # A user's module may print as it loads.
        with redirect_stdout(sys.stderr):
            if env == "chat":
                maker_of(pick)
            elif env not in ("browser", "text", "stock") or agent in ("session", "plain", "oracle") or without:
                raise InputError("--env is chat, or else browser, text or stock with an agent that works the pages")
            else:
                agent_for(Choice(agent, model if agent == "llm" else None), env)
        if model:
            Model(model, base_url)
        opened = Shop.open(shop)
        console.progress("Writing the shoppers' briefs", 0, None)
        briefs = briefs_for(Range(opened), count, seed, family or (), scenarios)
        briefs = briefs if env == "chat" else [for_pages(brief) for brief in briefs]
        settings = Settings(
            agent=agent
            + "".join(f" without {part}" for part in pick.without)
            + f" ({agent_model})" * bool(agent_model),
            model=model,
            env=env,
            repeats=repeats,
            seed=seed,
            max_steps=None,
            tasks=digest(brief.model_dump(mode="json") for brief in briefs),
            looks={opened.fingerprint: opened.look},
            shopper=digest([talk.phrasings.model_dump()]),
            model_for=(*roles, *nodes),
            prompts=digest([loaded]) if loaded else None,
            versions=versions_for("text" if env == "chat" else env, headed=False),
        )
        choice = Choice(agent, model, base_url, prompt=loaded.get(BROWSER, ""))
        job = Job(output.resolve() / BRIEFS_FILE, choice, env, (shop.resolve(),), step_s=step_timeout, talk=talk)
        seats = [Worker(job) for _ in range(min(workers, count * repeats, workers if model else cores()))]
        with runner.opened(output, settings, briefs, force=force) as earlier:
            tell_of_kept(console, earlier)
            result = runner.play(earlier, seats, runner.Allowance(calls=budget), console.progress)
        write_report([result], output / REPORT_FILE)
        console.finish(_with_measures(outcome_of(result, output / REPORT_FILE, time.monotonic() - started), result))


def lifelong(
    shop: Path,
    agent: Agent,
    output: options.Output,
    kinds: Annotated[int, Option(min=1, max=100, help="Kinds of goods, each with a scenario.")] = 3,
    trials: Annotated[int, Option(min=1, max=100, help="Of each check, from the same saved state.")] = 5,
    fact: Annotated[
        str | None, Option(metavar="'PRODUCT:NAME=VALUE'", help="Also test this correction to a product's listing.")
    ] = None,
    wanted: Annotated[str | None, Option(metavar="VALUE", help="What the shopper needs that fact to be.")] = None,
    remembers: Annotated[bool, Option("--remembers", help="Your assistant has a memory across conversations.")] = False,
    without: Without = None,
    agent_model: AgentModel = None,
    seed: options.Seed = 0,
    model: options.ModelName = None,
    prompts: options.Prompts = None,
    base_url: options.BaseUrl = None,
    budget: options.Budget = None,
    force: options.Force = False,
    as_json: options.Json = False,
) -> None:
    """Test whether an assistant carries corrections from one purchase to the next."""
    with command(as_json) as console:
        from sandboxes.shop import Shop
        from shopcore.outputs import staged_folder
        from shoptwin.cli.stores import model_from
        from shoptwin.report.lifelong import write_lifelong
        from shoptwin.report.page import REPORT_FILE
        from shoptwin.runs.assistants import Pick, maker_of
        from shoptwin.runs.prompts import names_for, read_prompts
        from shoptwin.shopper.lifelong.protocol import Candidate, Terms, run_protocol
        from shoptwin.shopper.lifelong.results import CHECKS, RESULTS_FILE

        helper = model_from(model, base_url, budget)
        pick = Pick(
            agent,
            tuple(sorted(set(without or ()))),
            agent_model,
            remembers,
            read_prompts(prompts, names_for(agent, model)),
        )
        with staged_folder(output, RESULTS_FILE, force=force) as folder, redirect_stdout(sys.stderr):
            maker, name = maker_of(pick), agent + "".join(f" without {part}" for part in pick.without)
            candidate = Candidate(name, lambda: maker.make(helper), maker.remembers, model)
            terms = Terms(kinds, trials, seed, fact, wanted, folder / "memory")
            found = run_protocol(Shop.open(shop), candidate, terms, console.progress)
            write_lifelong(found, folder)
        counts, report = found.counts(), output / REPORT_FILE
        lines = [f"{'':46}{'pass':>6}{'fail':>6}{'untested':>10}"]
        lines += [f"{CHECKS[check]:46}{n['pass']:6}{n['fail']:6}{n['untested']:10}" for check, n in counts.items()]
        lines += [f"warning: the shop has facts enough for only {len(found.goods)} kinds of goods"] * (
            len(found.goods) < kinds
        )
        data = {"results": counts, "failures": found.failures(), "goods": found.goods, "edits": found.edits()}
        for status in ("fail", "untested"):
            reasons = {each.check: each.evidence for each in reversed(found.results) if each.status == status}
            lines += [f"{status.capitalize()}: {reason}" for reason in dict.fromkeys(reversed(reasons.values()))][:4]
        lines += [
            f"{edit}: the recommendation changed in {tally['changed']} of {tally['trials']} trials."
            for edit, tally in list(found.edits().items())[-1:] * bool(fact)
        ]
        lines.append(f"Wrote {output}, on {', '.join(dict.fromkeys(each.goods for each in found.results))}.")
        console.finish(
            Outcome(
                {**data, "run": output, "report": report}, lines, [f"open {report.resolve().as_uri()} in a browser"]
            )
        )


def talk(
    shop: Path,
    agent: Agent = "session",
    memory: Annotated[Path | None, Option(metavar="FILE", help="Keep what the assistant remembers here.")] = None,
    model: options.ModelName = None,
    base_url: options.BaseUrl = None,
    budget: options.Budget = None,
) -> None:
    """Be the shopper yourself: each line that you type is a message."""
    with command(as_json=False) as console:
        from sandboxes.commerce.start import Shopper, Start
        from sandboxes.shop import Shop
        from shopcore.errors import CheckError
        from shopcore.models import BudgetSpentError
        from shoptwin.cli.stores import model_from
        from shoptwin.envs.play import EpisodeError
        from shoptwin.runs.assistants import Pick, maker_of
        from shoptwin.runs.talker import replied
        from shoptwin.talk.counter import Conversation, Counter
        from shoptwin.talk.memory import Memory

        kept = None if memory is None else Memory.open(memory) if memory.exists() else Memory()
        assistant = maker_of(Pick(agent)).make(model_from(model, base_url, budget))
        conversation = Conversation(Counter.open(Shop.open(shop), Start(shopper=Shopper()), memory=kept), assistant)
        console.say("Say what you are looking for. Ctrl-D ends.")
        for line in filter(None, map(str.strip, sys.stdin)):
            try:
                console.show(Outcome({}, [*replied(conversation, line).text.splitlines(), ""]))
            except (EpisodeError, BudgetSpentError) as error:
                raise CheckError(f"the assistant failed: {error}") from error
            if memory and kept:
                kept.save(memory)
        console.finish(Outcome({}, [], [typed("memory", memory)] if memory and memory.exists() else []))


def memory(
    file: Path,
    correct: Annotated[list[str] | None, Option(metavar="ID=VALUE", help="Set an entry's value. Repeatable.")] = None,
    delete: Annotated[list[int] | None, Option(metavar="ID", help="Delete an entry. Repeatable.")] = None,
    as_json: options.Json = False,
) -> None:
    """See, correct or delete what an assistant remembers."""
    with command(as_json) as console:
        from shoptwin.talk.memory import Memory

        kept = Memory.open(file)
        for number, _, value in (each.partition("=") for each in correct or ()):
            if not (number.isascii() and number.isdecimal() and len(number) < 10 and value):
                raise InputError("--correct is written as ID=VALUE, such as 3=Blue")
            kept.correct(int(number), value=value)
        for entry in delete or ():
            kept.delete(entry)
        if correct or delete:
            kept.save(file)
        entries = [entry.model_dump(mode="json") for entry in kept.entries]
        console.finish(Outcome({"entries": entries}, [*map(str, kept.entries)] or ["Nothing is remembered."]))


def _with_measures(outcome: Outcome, run: "Run") -> Outcome:
    from shoptwin.report.talk_figures import summary_of

    summary = summary_of(run)
    outcome.data |= summary.data()
    outcome.lines.insert(
        1,
        ", ".join(f"{name.replace('_', ' ')} {mean.value:.2f}" for name, mean in summary.measures.items()).capitalize(),
    )
    outcome.lines += [f"warning: the shopper contradicted its profile: {each}" for each in summary.contradictions[:3]]
    return outcome
