"""Each environment tells the agent the answer contract, and holds it to that."""

import gymnasium
import pytest

import shoptwin
from shoptwin.agents.text_turn_adapter import text_turn_adapter_factory
from shoptwin.core.versioned_record_io import to_jsonl
from shoptwin.taskgen.answer_parsing.answer_contract import ANSWER_INSTRUCTION, ANSWER_LINE_REQUEST
from shoptwin.taskgen.task_suite_generator import TaskGenerationOptions, generate_tasks

pytestmark = pytest.mark.slow


ENVS = ["text", "browser", "stock", "tools"]


@pytest.fixture(scope="module")
def fee_task(shop):
    """A file with one task of two steps. It asks what standard shipping costs, which is $7.50."""
    options = TaskGenerationOptions(3, families=["shipping"], replay="browserless")
    tasks = generate_tasks([shop], shop.folder.parent, options).tasks
    task = next(task for task in tasks if task.answer == "$7.50")
    path = shop.folder.parent / "fee.jsonl"
    path.write_text(to_jsonl([task.model_copy(update={"max_steps": 2})]), encoding="utf-8")
    return path


@pytest.fixture
def on_last_step(shared_env, fee_task):
    """Gives an environment on its last step, whose agent has read the policy."""

    def start(name):
        env = shared_env(name, fee_task, observations=None)
        first_observation, _ = env.reset()
        assert first_observation["goal"].endswith(ANSWER_INSTRUCTION)
        env.step("get_policy(topic='shipping')" if name == "tools" else "goto('/pages/shipping')")
        return env

    return start


def last_shopper_message(observation):
    if "tools" in observation:
        return observation["result"]["shopper"]
    return observation["chat_messages"][-1]["message"]


@pytest.mark.parametrize("name", ENVS)
def test_the_agent_is_told_the_contract_and_asked_back_at_no_cost_in_steps(on_last_step, name):
    env = on_last_step(name)
    observation, reward, terminated, truncated, _ = env.step("send_msg_to_user('It is $7.50, or $14.')")
    assert reward == 0
    assert not terminated
    assert not truncated
    assert last_shopper_message(observation) == ANSWER_LINE_REQUEST
    _, reward, terminated, truncated, _ = env.step("send_msg_to_user('It\\'s the first.\nAnswer: $7.50')")
    assert reward == 1
    assert terminated
    assert not truncated


@pytest.mark.parametrize("name", ["text", "tools"])
def test_the_shopper_asks_back_only_once(on_last_step, name):
    env = on_last_step(name)
    env.step("send_msg_to_user('$1 or $2')")
    *_, terminated, _, info = env.step("send_msg_to_user('$7.50 or $2')")
    assert terminated
    assert info["task_info"]["success"] is False
    assert info["task_info"]["unclear"] is True


def test_an_agent_that_ignores_the_question_is_truncated_as_unclear(on_last_step):
    env = on_last_step("text")
    env.step("send_msg_to_user('$7.50 or $2')")
    *_, truncated, info = env.step("noop(0)")
    assert truncated is True
    assert info["task_info"]["unclear"] is True


def test_a_fork_is_not_asked_back_again(on_last_step):
    env = on_last_step("text")
    env.step("send_msg_to_user('$7.50 or $2')")
    _, _, terminated, *_ = env.fork().step("send_msg_to_user('$7.50 or $2')")
    assert terminated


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
def test_an_answer_is_read_as_models_and_programs_write_it(on_last_step, name, action):
    _, reward, *_ = on_last_step(name).step(action)
    assert reward == 1


def test_reasoning_that_is_cut_off_carries_out_nothing(on_last_step):
    observation, _, terminated, *_ = on_last_step("text").step("<think>I might send_msg_to_user('$7.50') and")
    assert not terminated
    assert observation["last_action_error"]


def test_the_messages_of_one_step_are_one_reply(on_last_step):
    _, reward, *_ = on_last_step("text").step("send_msg_to_user('Not $14.')\nsend_msg_to_user('Answer: $7.50')")
    assert reward == 1


def test_a_training_framework_is_told_the_contract_and_the_shoppers_question(fee_task):
    turns = text_turn_adapter_factory(fee_task, "text")()
    assert ANSWER_INSTRUCTION in turns.begin().prompt
    assert ANSWER_LINE_REQUEST in turns.act("send_msg_to_user('$7.50 or $2')").prompt
    assert ANSWER_LINE_REQUEST not in turns.act("goto('/pages/shipping')").prompt


def test_a_registered_task_allows_the_answer_after_its_last_step_and_no_more(fee_task, stock_thread):
    def terminated_and_truncated_by_step():
        [name] = shoptwin.register(fee_task)
        with gymnasium.make(name) as env:
            env.reset()
            actions = ("goto('/pages/shipping')", "send_msg_to_user('$7.50 or $2')", "noop(0)")
            return [env.step(action)[2:4] for action in actions]

    endings = stock_thread.submit(terminated_and_truncated_by_step).result()
    assert endings == [(False, False), (False, False), (False, True)]
