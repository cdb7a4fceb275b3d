"""A model's drafts are checked against the catalog, sent back with their errors, and proven."""

import pytest

from shoptwin.core.errors import CheckFailedError
from shoptwin.taskgen.task_suite_generator import TaskGenerationOptions, generate_tasks

pytestmark = pytest.mark.slow


MUG = {
    "kind": "product",
    "name": "Tea Mug",
    "attribute": "color",
    "value": "Green",
    "quantity": 2,
    "sentence": "Please add two green Tea Mugs to my cart",
}
KETTLE = {
    "kind": "collection",
    "name": "Kettles",
    "cheapest": True,
    "max_price": 40,
    "sentence": "Then put the cheapest item from Kettles in the cart, for at most $40.",
}
WINDOW = {"kind": "question", "name": "returns.days", "sentence": "How many days do I have to return an item?"}


@pytest.fixture
def generate(shop, scripted, single_split):
    """Generates tasks with a model that sends these replies, and returns the result and the prompts.

    A reply is a list of wishes, or a text that is sent as it is.
    """

    def generate(*replies, opening="I have guests this weekend.", count=1, families=("authored",)):
        prompts = []

        def reply_to(prompt):
            reply = replies[min(len(prompts), len(replies) - 1)]
            prompts.append(prompt)
            if isinstance(reply, str):
                return reply
            return {"opening": opening, "wishes": reply}

        model = scripted(reply_to, budget=len(replies))
        options = TaskGenerationOptions(count, families=families, replay="browserless", model=model)
        return generate_tasks([shop], shop.folder, options), prompts

    return generate


def test_a_sound_draft_is_checked_by_the_catalog_and_proven(generate):
    result, prompts = generate([MUG, KETTLE, WINDOW])
    [task] = result.tasks
    assert task.goal.startswith("I have guests this weekend. Please add two green Tea Mugs to my cart. Then put")
    assert [(check.any_of, check.quantity) for check in task.checks[:2]] == [
        (("tea-mug-2",), 2),
        (("round-kettle-1",), 1),
    ]
    assert task.answer == "30 days"
    assert task.author == "openai:m"
    assert result.authored.passed_at_first == 1
    assert "Collections:" in prompts[0]
    assert "Products:" in prompts[0]
    assert "returns.days" in prompts[0]
    assert "30 days" not in prompts[0]


@pytest.mark.parametrize(
    ("wish", "rule"),
    [
        (KETTLE | {"name": "Teapots"}, "unknown_collection"),
        (MUG | {"name": "Tea Cup"}, "unknown_product"),
        (WINDOW | {"name": "warranty"}, "unknown_page"),
        (KETTLE | {"attribute": "material", "value": "Gold"}, "infeasible_filter"),
        (MUG | {"within": "Linen"}, "product_not_in_collection"),
        (MUG | {"attribute": "size", "value": "L"}, "option_mismatch"),
        (WINDOW | {"sentence": "How many days do I have to return an item, is it 30 days?"}, "answer_leak"),
        (MUG | {"sentence": "Click on green Tea Mug and add two to my cart"}, "route_leak"),
        ({"kind": "collection", "name": "Linen", "sentence": "Add something from Linen to my cart"}, "ambiguous"),
        *(
            (MUG | {"sentence": sentence}, "goal_mismatch")
            for sentence in (
                "Add two Tea Mugs to my cart",
                "Add three green Tea Mugs to my cart",
                "Add two green or red Tea Mugs to my cart",
                "Do not add two green Tea Mugs to my cart",
                "Add two green Tea Mugs to my cart and pay",
                "I like two green Tea Mugs",
            )
        ),
        (KETTLE | {"sentence": "Put an item from Kettles in the cart, for at most $40"}, "goal_mismatch"),
        (KETTLE | {"sentence": "Put the cheapest item from Kettles in the cart, for at least $40"}, "goal_mismatch"),
        (WINDOW | {"sentence": "What does a return cost?"}, "goal_mismatch"),
    ],
)
def test_each_error_goes_back_to_the_model_which_may_fix_it(generate, wish, rule):
    towel = {"kind": "product", "name": "Waffle Towel", "sentence": "Add the Waffle Towel to my cart"}
    result, prompts = generate([towel, wish], [towel, MUG])
    assert rule in result.authored.problems
    assert "without these errors:\n- " in prompts[1]
    assert len(result.tasks) == 1
    assert result.authored.passed_after_revision == 1
    assert result.authored.dropped == 0


def test_a_draft_that_stays_wrong_is_dropped_and_counted(generate):
    wrong = [MUG | {"name": "Tea Cup"}, WINDOW]
    result, prompts = generate(wrong, "not JSON", wrong, count=5, families=())
    assert len(prompts) == 3
    assert result.authored.dropped == 1
    assert [task.author for task in result.tasks] == [None] * 5
    with pytest.raises(CheckFailedError, match="no product called 'Tea Cup'"):
        generate(wrong)


def test_a_repeat_is_dropped_and_an_opening_that_asks_for_more_is_left_out(generate):
    result, _ = generate([MUG, WINDOW], [WINDOW, MUG], opening="I only buy copper things.", count=2)
    assert [task.goal[:10] for task in result.tasks] == ["Please add"]
    assert result.authored.problems == {"duplicate": 1}
