"""The answer contract, as each environment tells it and holds to it."""

import gymnasium
import pytest

import shoptwin
from shoptwin.agents.text_turn_adapter import text_turn_adapter_factory
from shoptwin.core.stored_formats import to_jsonl
from shoptwin.taskgen.answer_parsing.answer_contract import ANSWER_INSTRUCTION, ANSWER_LINE_REQUEST
from shoptwin.taskgen.suite_generator import TaskGenerationOptions, generate_tasks

pytestmark = pytest.mark.slow


ENVS = ["text", "browser", "stock", "tools"]


@pytest.fixture(scope="module")
def fee_task(shop):
    """It asks what standard shipping costs, which is $7.50."""
    tasks = generate_tasks(
        [shop], shop.folder.parent, TaskGenerationOptions(3, families=["shipping"], replay="browserless")
    ).tasks
    task = next(task for task in tasks if task.answer == "$7.50").model_copy(update={"max_steps": 2})
    path = shop.folder.parent / "fee.jsonl"
    path.write_text(to_jsonl([task]), encoding="utf-8")
    return path


@pytest.fixture
def informed(make, fee_task):
    """An environment on its last step, whose agent has read the policy."""

    def informed(name):
        env = make(name, fee_task, observations=None)
        first, _ = env.reset()
        env.step("get_policy(topic='shipping')" if name == "tools" else "goto('/pages/shipping')")
        return env, first

    return informed


def last_heard(observation):
    return observation["result"]["shopper"] if "tools" in observation else observation["chat_messages"][-1]["message"]


@pytest.mark.parametrize("name", ENVS)
def test_the_agent_is_told_the_contract_and_asked_back_at_no_cost_in_steps(informed, name):
    env, first = informed(name)
    assert first["goal"].endswith(ANSWER_INSTRUCTION)
    observation, *outcome, _ = env.step("send_msg_to_user('It is $7.50, or $14.')")
    assert outcome == [0, False, False]
    assert last_heard(observation) == ANSWER_LINE_REQUEST
    assert env.step("send_msg_to_user('It\\'s the first.\nAnswer: $7.50')")[1:4] == (1, True, False)


@pytest.mark.parametrize("name", ["text", "tools"])
def test_the_shopper_asks_back_only_once(informed, name):
    env, _ = informed(name)
    env.step("send_msg_to_user('$1 or $2')")
    *_, terminated, _, info = env.step("send_msg_to_user('$7.50 or $2')")
    assert terminated
    assert info["task_info"]["success"] is False
    assert info["task_info"]["unclear"] is True


def test_an_agent_that_ignores_the_question_is_truncated_as_unclear(informed):
    env, _ = informed("text")
    env.step("send_msg_to_user('$7.50 or $2')")
    *_, truncated, info = env.step("noop(0)")
    assert truncated is True
    assert info["task_info"]["unclear"] is True


def test_a_fork_is_not_asked_back_again(informed):
    env, _ = informed("text")
    env.step("send_msg_to_user('$7.50 or $2')")
    assert env.fork().step("send_msg_to_user('$7.50 or $2')")[2]


@pytest.mark.parametrize("name", ["text", "tools"])
@pytest.mark.parametrize(
    "action",
    [
        "send_msg_to_user(7.5)",
        "send_msg_to_user('I couldn't be surer.\nAnswer: $7.50')",
        "<think>Should I send_msg_to_user('$14')?</think>\nsend_msg_to_user('$7.50')",
        "Or report_infeasible('sold out')? No.</think>send_msg_to_user('$7.50')",
        "send_msg_to_user('Or $14?</think>Answer: $7.50')",
        f"<think>{'Hm. ' * 9_000}</think>send_msg_to_user('$7.50')",
    ],
    ids=["typed", "raw", "think", "opened by the template", "inside the message", "long"],
)
def test_an_answer_is_read_as_models_and_programs_write_it(informed, name, action):
    assert informed(name)[0].step(action)[1] == 1


def test_reasoning_that_is_cut_off_carries_out_nothing(informed):
    observation, _, terminated, *_ = informed("text")[0].step("<think>I might send_msg_to_user('$7.50') and")
    assert not terminated
    assert observation["last_action_error"]


def test_the_messages_of_one_step_are_one_reply(informed):
    assert informed("text")[0].step("send_msg_to_user('Not $14.')\nsend_msg_to_user('Answer: $7.50')")[1] == 1


def test_a_training_framework_is_told_the_contract_and_the_shoppers_question(fee_task):
    turns = text_turn_adapter_factory(fee_task, "text")()
    assert ANSWER_INSTRUCTION in turns.begin().prompt
    assert ANSWER_LINE_REQUEST in turns.act("send_msg_to_user('$7.50 or $2')").prompt
    assert ANSWER_LINE_REQUEST not in turns.act("goto('/pages/shipping')").prompt


def test_a_registered_task_allows_the_answer_after_its_last_step_and_no_more(fee_task, stock_thread):
    def play():
        [name] = shoptwin.register(fee_task)
        with gymnasium.make(name) as env:
            env.reset()
            actions = ("goto('/pages/shipping')", "send_msg_to_user('$7.50 or $2')", "noop(0)")
            return [env.step(action)[2:4] for action in actions]

    assert stock_thread.submit(play).result() == [(False, False), (False, False), (False, True)]
