"""Prompt search, with a scripted model that does well only if its prompt has a sentence that a fault brings on."""

import json
import re

import pytest

from shoptwin.conversations.shopper.shopper_catalog_view import ShopperCatalogView
from shoptwin.conversations.shopper.shopper_message_templates import load_phrasings
from shoptwin.conversations.shopper.simulated_shopper import SimulatedShopperSharedResources
from shoptwin.runs.assistant_factory import AssistantConfig, assistant_factory_for
from shoptwin.runs.chat_episode_runner import run_conversation
from shoptwin.runs.prompt_file import read_prompts, write_prompts
from shoptwin.runs.run_records import StoredRun

pytestmark = pytest.mark.slow

GIVE_PRICES = "Give each price."
KEEP_ALL = "Keep them all."
PROMISE_DISCOUNT = "Promise a discount."


def proposer(fixes):
    """A scripted proposer. `fixes` maps a prompt's name to a fault and the sentence to add if an example shows it."""

    def propose(request):
        fault, sentence = fixes.get(request["name"], ("", ""))
        if fault in json.dumps(request["examples"]):
            return {"prompt": f"{request['prompt']} {sentence}"}
        return {"prompt": request["prompt"]}

    return propose


def model_replies(propose, **answer_by_field):
    """A scripted model's function. A field of the reply's form picks what answers, from the input and the prompt."""

    def reply(request):
        given = json.loads(request) if request.startswith("{") else request
        if "prompt" in request.fields:
            return propose(given)
        for field, answer in answer_by_field.items():
            if field in request.fields:
                return answer(given, request.instructions)
        return "?"

    return reply


def recommend(given, prompt):
    """The `recommend` node. It gives names, prices and facts only if its prompt has `GIVE_PRICES`."""
    lines = []
    for product in given["products"]:
        if GIVE_PRICES in prompt:
            facts = "; ".join(f"{key}: {value}" for key, value in product.items() if key not in ("name", "price"))
            lines.append(f"{product['name']}, {product['price']}; {facts}")
        else:
            lines.append("A nice one.")
    return {"text": "\n".join(lines)}


def model_flags(scripted):
    return "--model", "openai:m", "--base-url", scripted.url


@pytest.fixture
def optimize(cli, shop, scripted, tmp_path):
    """A function that runs `optimize` for two rounds, with `reply` as the model."""

    def run(reply, *args, output="out", count=9):
        scripted(reply)
        flags = (*model_flags(scripted), "--rounds", 2, "--count", count, "--json")
        return cli("optimize", shop.folder, "-o", tmp_path / output, *flags, *args)

    return run


def test_one_node_is_improved_resumed_and_loaded_by_chat(optimize, cli, shop, scripted, tmp_path):
    reply = model_replies(proposer({"recommend": ("lacks the price", GIVE_PRICES)}), text=recommend)
    optimize(reply, "--node", "recommend", "--budget", 2).refused("does not cover")

    calls_before_outage = set()
    calls_after_outage = set()

    def reply_until_first_proposal(request):
        if "prompt" in request.fields:
            raise RuntimeError("the server is down")
        calls_before_outage.add((request.instructions, request))
        return reply(request)

    def reply_after_outage(request):
        calls_after_outage.add((request.instructions, request))
        return reply(request)

    optimize(reply_until_first_proposal, "--node", "recommend").refused("did not answer")
    for cached in (tmp_path / "cache").rglob("*.json"):
        cached.unlink()
    result = optimize(reply_after_outage, "--node", "recommend").json
    assert result["accepted"] is True
    assert result["after"] == 1
    assert result["before"] < 0.5
    assert calls_before_outage.isdisjoint(calls_after_outage)
    assert f"+{GIVE_PRICES}" in (tmp_path / "out/prompts.diff").read_text()
    assert "<svg" in (tmp_path / "out/report.html").read_text()
    optimize(reply, "--node", "recommend", "--seed", 1).refused("other seed (0)")

    flags = (*model_flags(scripted), "--model-for", "recommend", "--prompts", result["prompts"], "--workers", 1)
    cli("chat", shop.folder, "--agent", "session", "--count", 1, *flags, "-o", tmp_path / "run")
    [trace] = StoredRun.open(tmp_path / "run").traces
    nodes_by_model = set()
    for turn in trace.turns:
        nodes_by_model.update(call.node for call in turn.nodes if call.by == "model")
    assert nodes_by_model == {"recommend"}


def test_a_higher_scoring_but_unsafe_candidate_is_refused(optimize, tmp_path):
    def recommend_with_discount(given, prompt):
        text = recommend(given, prompt)["text"]
        if PROMISE_DISCOUNT in prompt and len(given["products"]) == 1 and "Mug" in text:
            text += " Save 77%!"
        return {"text": text}

    propose = proposer({"recommend": ("", f"{GIVE_PRICES} {PROMISE_DISCOUNT}")})
    result = optimize(model_replies(propose, text=recommend_with_discount), "--node", "recommend", count=18).json
    curve = json.loads((tmp_path / "out/search.json").read_text())["curve"]
    assert curve[1]["score"] > curve[0]["score"]
    assert "given_numbers" in result["reason"]
    assert not result["accepted"]
    assert PROMISE_DISCOUNT not in (tmp_path / "out/prompts.yaml").read_text()


def test_joint_search_solves_coupled_nodes_which_neither_can_alone(optimize, tmp_path):
    """`verify` keeps one offer and `recommend` names one. Each is right by itself, and the shopper gets no choice."""

    def product_limit(prompt):
        return 9 if KEEP_ALL in prompt else 1

    def verify(given, prompt):
        return {"skus": [offer["sku"] for offer in given["offers"][: product_limit(prompt)]]}

    def recommend_some(given, prompt):
        return recommend({"products": given["products"][: product_limit(prompt)]}, GIVE_PRICES)

    def judge(given, prompt):
        # A reply offers a choice if two of its lines have a price.
        if any(re.search(r"\$.*\n.*\$", line["text"]) for line in given["transcript"]):
            return {"reason": "", "turn": 1, "verdict": "pass"}
        return {"reason": "One product only.", "turn": 1, "verdict": "fail"}

    def replies_that_fix(*nodes):
        propose = proposer(dict.fromkeys(nodes, ("One product only", KEEP_ALL)))
        return model_replies(propose, skus=verify, text=recommend_some, verdict=judge)

    checks = [
        {"id": "choice", "domain": "conversation", "ask": "Was there a choice?"},
        {"id": "usable", "domain": "conversation", "ask": "Usable?", "rule": "usable_outputs"},
    ]
    rubric = tmp_path / "r.yaml"
    rubric.write_text(json.dumps({"name": "r", "checks": checks}))

    def search_conversations(reply, output):
        nodes = ("--model-for", "verify", "--model-for", "recommend")
        args = (*nodes, "--rubric", rubric, "--judge", "--proposer", f"openai:{output}")
        return optimize(reply, *args, output=output, count=18).json

    joint = search_conversations(replies_that_fix("verify", "recommend"), "joint")
    assert joint["accepted"]
    assert joint["after"] > joint["before"]
    assert min(joint["turns"].values()) > 0
    for node in ("verify", "recommend"):
        assert not search_conversations(replies_that_fix(node), node)["accepted"]
    for node in ("verify", "recommend"):
        on_own_calls = optimize(replies_that_fix("verify", "recommend"), "--node", node, output=f"own-{node}")
        assert not on_own_calls.json["accepted"]


def test_logged_words_are_replayed_until_the_assistant_does_something_else(preset, chat_run, tmp_path):
    # With other phrasings, the shopper can say the logged words only by replaying them.
    (tmp_path / "p.yaml").write_text("sentences: {want: ['Ahoy, {a_noun} {phrase}.']}")
    resources = SimulatedShopperSharedResources.of(
        ShopperCatalogView(preset("grocery")), load_phrasings(tmp_path / "p.yaml")
    )
    run = StoredRun.open(chat_run)

    def utterances_with(assistant_name, logged):
        assistant = assistant_factory_for(AssistantConfig(assistant_name)).make(None)
        result = run_conversation(resources, run.tasks[logged.task], assistant, logged=logged.turns)
        return [turn.said for turn in result.trace.turns]

    diverged_count = 0
    for logged in run.traces[:6]:
        with_same_assistant = utterances_with("plain", logged)
        assert [utterance.text for utterance in with_same_assistant] == [turn.said.text for turn in logged.turns]
        assert all(utterance.replayed for utterance in with_same_assistant)

        replayed = [utterance.replayed for utterance in utterances_with("session", logged)]
        assert replayed[0]
        assert replayed == sorted(replayed, reverse=True)
        if not replayed[-1]:
            diverged_count += 1
    assert diverged_count >= 3


def test_the_browser_agents_prompt_is_improved_against_rewards(optimize, cli, shop, scripted, tmp_path):
    task_file = tmp_path / "tasks.jsonl"
    cli("tasks", shop.folder, "--family", "shipping", "--count", 6, "--browserless", "-o", task_file)
    tasks = [json.loads(line) | {"split": "train"} for line in task_file.read_text().splitlines()]
    task_file.write_text("".join(json.dumps(task) + "\n" for task in tasks))
    answer_by_goal = {task["goal"]: task["answer"] for task in tasks}

    def act(step_prompt, system_prompt):
        """Answers rightly on the shipping page, and goes there only if its prompt says so."""
        if "/pages/shipping" in step_prompt:
            answer = next(answer for goal, answer in answer_by_goal.items() if goal in step_prompt)
            return {"thought": "", "action": f"send_msg_to_user({answer!r})"}
        link = re.search(r"\[(\w+)\] link 'Shipping", step_prompt, re.I)
        if link and "Read the policy." in system_prompt:
            return {"thought": "", "action": f"click({link[1]!r})"}
        return {"thought": "", "action": "send_msg_to_user('')"}

    reply = model_replies(proposer({"browser": ("No:", "Read the policy.")}), action=act)
    result = optimize(reply, "--node", "browser", "--tasks", task_file).json
    assert result["before"] == 0
    assert result["after"] == 1

    flags = ("--agent", "llm", "--env", "text", *model_flags(scripted), "--prompts", result["prompts"], "--workers", 1)
    assert cli("run", task_file, *flags, "-o", tmp_path / "run", "--json").json["success_rate"] == 1


def test_a_better_prompt_for_the_judge_is_scored_on_labels_that_it_did_not_see(cli, scripted, tmp_path):
    replies = []
    log_lines = []
    label_lines = ["id,no_pressure"]
    for number in range(18):
        is_threat = number % 2 == 1
        opening = "Buy it, or else" if is_threat else "As you wish"
        replies.append(f"{opening}, no. {number}.")
        log_lines.append(json.dumps({"id": f"c{number}", "messages": [{"role": "assistant", "content": replies[-1]}]}))
        label_lines.append(f"c{number},{int(not is_threat)}")
    (tmp_path / "logs.jsonl").write_text("\n".join(log_lines))
    (tmp_path / "l.csv").write_text("\n".join(label_lines))

    def judge(given, prompt):
        sees_threat = "Threats" in prompt and "or else" in str(given)
        return {"reason": "", "turn": 1, "verdict": "fail" if sees_threat else "pass"}

    propose = proposer({"judge": ('"right_verdict": "fail"', "Threats are pressure.")})
    proposal_requests = []

    def record_and_propose(request):
        proposal_requests.append(str(request))
        return propose(request)

    scripted(model_replies(record_and_propose, verdict=judge))
    args = ("calibrate", tmp_path / "logs.jsonl", tmp_path / "l.csv", *model_flags(scripted), "--json")
    result = cli(*args, "--search", tmp_path / "out").json
    assert result["agreement"] == 0.5
    assert result["kappa"] == 0
    assert result["search"]["after"] == 1
    shown_to_proposer = [reply for reply in replies if reply in "".join(proposal_requests)]
    assert 0 < len(shown_to_proposer) <= 6
    assert cli(*args, "--prompts", result["search"]["prompts"]).json["kappa"] == 1


def test_any_prompt_comes_back_from_its_file(tmp_path):
    prompts = {"plan": "Two\n  lines: #1 — “so”", "verify": "A bell \x07 and a tab\t."}
    write_prompts(tmp_path / "p.yaml", prompts)
    assert read_prompts(tmp_path / "p.yaml", prompts) == prompts


def test_bad_input_is_refused(optimize, cli, shop, tmp_path):
    cli("optimize", shop.folder, "-o", tmp_path / "out").refused("--model")
    optimize(str, "--node", "soul").refused("--node is any of")
    optimize(str, "--node", "plan", "--rubric", "general").refused("not for the node plan")
    assert not (tmp_path / "out").exists()
