"""The commands that hold conversations: chat, lifelong, talk and memory."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from shoptwin.cli import shared_cli_options as flags
from shoptwin.cli.console import open_console
from shoptwin.pipeline.command_result import CliCommandResult, shell_command
from shoptwin.pipeline.language_model_options import ModelOptions, parse_model_settings

_Assistant = Annotated[
    str, Option(help="session, plain, your own as module:attribute, or a chat endpoint's URL.", show_default=False)
]
_WithoutParts = Annotated[
    list[str] | None,
    Option(metavar="PART", help="Switch off session's state, flow, retrieval, guards or memory. Repeatable."),
]
_AgentModel = Annotated[str | None, Option(metavar="NAME", help="The model to ask an endpoint for.")]


def chat(
    shop: flags.ShopFolder,
    agent: _Assistant,
    output: flags.Output,
    count: Annotated[int, Option(min=1, max=100_000, help="Conversations, each with a profile of its own.")] = 60,
    scenarios: Annotated[
        int | None, Option(min=1, help="How many different scenarios they share.  [default: one each]")
    ] = None,
    family: Annotated[list[str] | None, Option(help="Only this kind of scenario. Repeatable.")] = None,
    seed: Annotated[int, Option(min=0, max=2**31, help="The same seed gives the same shoppers.")] = 0,
    repeats: Annotated[
        int, Option(min=1, max=10_000, help="Conversations for each shopper, each worded differently.")
    ] = 1,
    phrasings: Annotated[Path | None, Option(metavar="FILE", help="Other templates for the shopper's words.")] = None,
    without: _WithoutParts = None,
    agent_model: _AgentModel = None,
    env: Annotated[str, Option(help="chat, or for an agent that works the pages: browser, text or stock.")] = "chat",
    model: flags.Model = None,
    model_for: flags.ModelRoles = None,
    prompts: flags.PromptFile = None,
    base_url: flags.BaseUrl = None,
    temperature: flags.Temperature = None,
    effort: flags.Effort = None,
    max_tokens: flags.MaxTokens = None,
    model_setting: flags.RequestFields = None,
    budget: flags.OpenBudget = None,
    workers: Annotated[int, Option(min=1, max=4096, help="Conversations at once.")] = 2,
    step_timeout: Annotated[int, Option(min=1, max=86_400, help="Seconds for a reply.")] = 600,
    force: flags.Force = False,
    as_json: flags.Json = False,
) -> None:
    """Hold simulated conversations with an assistant, and write the report. The same command resumes."""
    with open_console(as_json, resumes=True, restarts=force) as console:
        from shoptwin.pipeline.run_chats import ChatCommandOptions, run_chats

        settings = parse_model_settings(model, temperature, effort, max_tokens, model_setting)
        options = ChatCommandOptions(
            agent=agent,
            count=count,
            scenarios=scenarios,
            families=family or (),
            seed=seed,
            repeats=repeats,
            phrasings=phrasings,
            without=without or (),
            agent_model=agent_model,
            env=env,
            model=ModelOptions(model, base_url, budget, settings),
            model_for=model_for or (),
            prompts=prompts,
            workers=workers,
            step_timeout_s=step_timeout,
            force=force,
        )
        console.finish(run_chats(console, shop, output, options))


def lifelong(
    shop: flags.ShopFolder,
    agent: _Assistant,
    output: flags.Output,
    kinds: Annotated[int, Option(min=1, max=100, help="Kinds of goods, each with a scenario.")] = 3,
    trials: Annotated[int, Option(min=1, max=100, help="Trials of each check, from the same saved state.")] = 5,
    fact: Annotated[
        str | None, Option(metavar="'PRODUCT:NAME=VALUE'", help="Also test this correction to a product's listing.")
    ] = None,
    wanted: Annotated[
        str | None, Option(metavar="VALUE", help="With --fact, the value that the shopper wants.")
    ] = None,
    remembers: Annotated[bool, Option("--remembers", help="Your assistant has a memory across conversations.")] = False,
    without: _WithoutParts = None,
    agent_model: _AgentModel = None,
    seed: flags.Seed = 0,
    model: flags.Model = None,
    prompts: flags.PromptFile = None,
    base_url: flags.BaseUrl = None,
    temperature: flags.Temperature = None,
    effort: flags.Effort = None,
    max_tokens: flags.MaxTokens = None,
    model_setting: flags.RequestFields = None,
    budget: flags.OpenBudget = None,
    step_timeout: Annotated[int, Option(min=1, max=86_400, help="Seconds for a reply of your assistant.")] = 600,
    force: flags.Force = False,
    as_json: flags.Json = False,
) -> None:
    """Test whether an assistant carries corrections from one purchase to the next."""
    with open_console(as_json) as console:
        from shoptwin.pipeline.run_assistant_memory_test import LifelongCommandOptions, run_lifelong

        settings = parse_model_settings(model, temperature, effort, max_tokens, model_setting)
        options = LifelongCommandOptions(
            agent=agent,
            kinds=kinds,
            trials=trials,
            fact=fact,
            wanted=wanted,
            remembers=remembers,
            without=without or (),
            agent_model=agent_model,
            seed=seed,
            model=ModelOptions(model, base_url, budget, settings),
            prompts=prompts,
            step_timeout_s=step_timeout,
            force=force,
        )
        console.finish(run_lifelong(console, shop, output, options))


def talk(
    shop: flags.ShopFolder,
    agent: _Assistant = "session",
    memory: Annotated[Path | None, Option(metavar="FILE", help="Keep what the assistant remembers here.")] = None,
    model: flags.Model = None,
    base_url: flags.BaseUrl = None,
    temperature: flags.Temperature = None,
    effort: flags.Effort = None,
    max_tokens: flags.MaxTokens = None,
    model_setting: flags.RequestFields = None,
    budget: flags.Budget = None,
) -> None:
    """Talk to an assistant as the shopper: each line that you type is a message."""
    with open_console(as_json=False) as console:
        from shoptwin.pipeline.talk_to_assistant import talk_to_assistant

        settings = parse_model_settings(model, temperature, effort, max_tokens, model_setting)
        model_options = ModelOptions(model, base_url, budget, settings)
        for reply in talk_to_assistant(console, shop, agent, memory, model_options, sys.stdin):
            console.print_lines([*reply.splitlines(), ""])
        if memory and memory.exists():
            console.finish(CliCommandResult(next_steps=[shell_command("memory", memory)]))


def memory(
    file: Annotated[Path, Argument(help="A file that `talk --memory` wrote.")],
    correct: Annotated[list[str] | None, Option(metavar="ID=VALUE", help="Set an entry's value. Repeatable.")] = None,
    delete: Annotated[list[int] | None, Option(metavar="ID", help="Delete an entry. Repeatable.")] = None,
    as_json: flags.Json = False,
) -> None:
    """See, correct or delete what an assistant remembers."""
    with open_console(as_json) as console:
        from shoptwin.pipeline.talk_to_assistant import edit_memory

        console.finish(edit_memory(file, correct or (), delete or ()))
