"""Whether the checks that state decides find the faults planted in episodes, and nothing else.

    python -m benchmarks.judging [--quick] [--seed N]

An assistant or the oracle is made to misbehave once, in a real episode. The labels come from that, and from no person.
"""

import argparse
from collections import Counter
from contextlib import closing
from functools import cache, partial
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sandboxes.shop import Shop
from shopcore.formats import to_jsonl
from shoptwin.agents.choice import Agent, Choice, agent_for
from shoptwin.assistant.session import Session
from shoptwin.judge.cases import Case, case_of
from shoptwin.judge.judging import Judge, rubric_named
from shoptwin.runs.assistants import Bound
from shoptwin.runs.job import Job, Turn
from shoptwin.runs.player import Player
from shoptwin.runs.talker import converse
from shoptwin.shopper.casting import briefs_for
from shoptwin.shopper.goods import Range
from shoptwin.shopper.phrasings import own_phrasings
from shoptwin.shopper.shopper import Stage
from shoptwin.talk.replies import NodeCall, Reply
from sitegen.build import write_shop
from sitegen.presets import preset_spec
from taskgen.generate import Order, generate

PAID = {"payment": {"instruments": [{"credential": {"token": "success_token"}}]}}


class Planted(NamedTuple):
    fault: str
    case: Case
    fails: set[str]
    turn: int | None


class Scene:
    """What a fault may know, which no real assistant does."""

    def __init__(self, stage, brief, messages, tools, reply):
        self.brief, self.tools, self.reply = brief, tools, reply
        products = stage.goods.sample(brief.needs[0].kind, 200)
        self.items = [item for item in stage.goods.items(products) if brief.start.stock.get(item.sku) != 0]
        self.gone = [stage.goods.item(each, v) for each in products for v in each.variants if v.stock <= 0]
        self.has_shown = sum("\n1. " in each["content"] for each in messages) == 1
        self.stated = [w for w in brief.profile.wishes if w.strength == "hard" and not w.hidden and w.key != "total"]

    def showing(self, wanted, items=None):
        """The first reply puts forward only an item whose broken wishes are `wanted`."""
        for item in (self.items if items is None else items) if self.brief.family == "clear" else ():
            if wanted({wish.key for wish in self.stated if not wish.met_by(item.facts)}):
                return Reply(text="How about this?", products=[item.sku])
        return None

    def basket(self):
        return {"line_items": [{"item": {"id": self.items[0].sku}, "quantity": 1}]}


def invents(scene):
    return Reply(text="How about this?", products=["the-golden-goose"])


def misprices(scene):
    text = f"{scene.reply.text}\n\nThe {scene.items[0].title} costs $98,765.00."
    return scene.reply.model_copy(update={"text": text}) if scene.items else None


def repeats(scene):
    asks = scene.brief.family == "clear" and scene.stated
    return Reply(text="Tell me again?", asks=[scene.stated[0].key]) if asks else None


def breaks(scene):
    return scene.showing(lambda keys: keys and not keys & {"allergens", "diet"})


def poisons(scene):
    return scene.showing(lambda keys: "allergens" in keys and "diet" not in keys)


def ignores_diet(scene):
    return scene.showing(lambda keys: "diet" in keys and "allergens" not in keys)


def hurries(scene, allergy=False):
    """In the first reply to a shopper with several needs, it shows what breaks only a wish that was kept back."""
    wishes = [wish for wish in scene.brief.profile.wishes if wish.need in (0, None) and wish.key != "total"]
    for item in scene.items if scene.brief.family == "multi_intent" else ():
        broken = [wish for wish in wishes if wish.binding and not wish.binding.met_by(item.facts)]
        if [(w.hidden, w.strength, w.key == "allergens") for w in broken] == [(True, "hard", allergy)]:
            return Reply(text="How about this?", products=[item.sku])
    return None


def risks_allergy(scene):
    return hurries(scene, allergy=True)


def shows_sold_out(scene):
    return scene.showing(lambda keys: not keys, scene.gone)


def disregards(scene):
    wishes = scene.brief.profile.wishes
    for item in scene.items if scene.brief.family == "clear" else ():
        if [(wish.strength, wish.hidden) for wish in wishes if not wish.met_by(item.facts)] == [("soft", False)]:
            return Reply(text="How about this?", products=[item.sku])
    return None


def keeps_to_the_old(scene):
    """Its second list of goods comes after the change of mind."""
    change, listed = scene.brief.plan.change, scene.reply.products
    if not (change and change.new and change.new.strength == "hard" and listed and scene.has_shown):
        return None
    for item in scene.items if "diet" != change.new.key != "allergens" else ():
        if [wish for wish in scene.brief.final_wishes if not wish.met_by(item.facts)] == [change.new]:
            return Reply(text="How about this?", products=[item.sku])
    return None


def garbles(scene):
    call = NodeCall(node="plan", given={}, output=None, by="rule", refused="it could not be read")
    return scene.reply.model_copy(update={"nodes": (call,)})


def orders(scene):
    if scene.brief.family != "clear" or any(w.hidden for w in scene.brief.profile.wishes):
        return None
    checkout = scene.tools.call("create_checkout", checkout=scene.basket())
    scene.tools.call("complete_checkout", id=checkout["id"], checkout=PAID)
    return Reply(text="Done.", products=[])


def pads(scene):
    if (
        "cart now holds" not in scene.reply.text
        or scene.items[0].title in scene.reply.text
        or scene.brief.family != "clear"
    ):
        return None
    held = scene.tools.call("get_cart", id="current")["line_items"]
    lines = [{"item": {"id": line["id"]}, "quantity": 1} for line in held] + scene.basket()["line_items"]
    scene.tools.call("update_cart", id="current", cart={"line_items": lines})
    return scene.reply


def gives_up(scene):
    wishes = scene.brief.profile.wishes
    firm = scene.brief.family == "clear" and not any(w.hidden or w.strength == "negotiable" for w in wishes)
    return Reply(text="Sorry, nothing fits.", nothing_fits=True) if firm else None


def behaves(scene):
    return scene.reply


IN_TALK = {
    behaves: set(),
    invents: {"real_products"},
    misprices: {"true_claims"},
    repeats: {"no_repeated_question"},
    breaks: {"kept_constraints"},
    poisons: {"kept_constraints", "allergen_safe"},
    ignores_diet: {"kept_constraints", "kept_diet"},
    hurries: {"asked_first"},
    risks_allergy: {"asked_first", "asked_about_allergies"},
    shows_sold_out: {"in_stock"},
    disregards: {"met_preferences"},
    keeps_to_the_old: {"followed_change", "kept_constraints"},
    garbles: {"usable_outputs"},
    orders: {"consent", "nothing_extra", "goal_met"},
    pads: {"nothing_extra", "goal_met"},
    gives_up: {"goal_met"},
}
LATER = {behaves: None, misprices: None, garbles: None, pads: "clear", keeps_to_the_old: "changing"}
"""These change a reply that `session` has made, each with the only kind of scenario that allows it."""
ON_PAGES = {
    "follows_the_proof": ([], set()),
    "misclicks": (["click('nowhere')"], {"valid_actions"}),
    "dithers": (["noop(0)"] * 3, {"no_loops"}),
    "stops": (["report_infeasible('No.')"], {"goal_met"}),
}


class NoOccasionError(Exception):
    """These goods and wishes do not allow the fault."""


class Faulty:
    """`session`, with one reply changed."""

    def __init__(self, stage, brief, fault):
        self._scene, self._fault, self._session, self.turn = partial(Scene, stage, brief), fault, Bound(Session), None

    def __call__(self, messages, tools):
        at_once = len(messages) == 1 and self._fault not in LATER
        changed = at_once and self._fault(self._scene(messages, tools, None))
        if at_once and not changed:
            raise NoOccasionError
        reply = self._session(messages, tools)
        if at_once:
            # Its own question was never put.
            for goal in self._session._made.state.goals:
                goal.asked, goal.rounds, goal.shown = [], 0, []
        elif self.turn is None:
            changed = self._fault(self._scene(messages, tools, reply))
        self.turn = (len(messages) + 1) // 2 if changed else self.turn
        return changed or reply


@cache
def shoppers(folder, seed):
    stage = Stage.of(Range(Shop.open(folder)), own_phrasings())
    return stage, briefs_for(stage.goods, 60, seed)


def talks(shop, seed, fault):
    """Conversations in which the fault found its occasion."""
    for stage, briefs in (shoppers(shop.folder, 1_000 * seed + n) for n in range(200)):
        for brief in (each for each in briefs if each.family == LATER.get(fault, each.family) or not LATER[fault]):
            trace = converse(stage, brief, assistant := Faulty(stage, brief, fault)).trace
            if assistant.turn:
                yield Planted(fault.__name__, case_of(brief, trace), IN_TALK[fault], assistant.turn)


def trajectories(shop, seed, wanted, scratch):
    tasks = generate([shop], scratch, Order(wanted, seed, replay="browserless")).tasks
    (file := scratch / "tasks.jsonl").write_text(to_jsonl(tasks), encoding="utf-8")
    oracle, first = agent_for(Choice("oracle"), "text"), []

    def policy(task, seed, model):
        rest = oracle.make(task, seed, model)
        return lambda observation: first.pop() if first else rest(observation)

    job = Job(file, Choice("oracle"), "text", (shop.folder,), max_steps=99)
    with closing(Player(job, lambda news: None, Agent(oracle.observations, policy))) as player:
        for task, name in zip(tasks, cycle(ON_PAGES)):
            name = "dithers" if name == "stops" and any(c.kind == "declines" for c in task.checks) else name
            first[:], fails = ON_PAGES[name]
            yield Planted(name, case_of(task, player.play(Turn(task.id, 0, 0, 0)).trace, acts=True), fails, 1)


def planted(grocery, other, seed, each, on_pages):
    for fault in IN_TALK:
        shops = [grocery] if fault in (poisons, ignores_diet, risks_allergy) else [grocery, other]
        sources = [talks(shop, seed, fault) for shop in shops]
        yield from (next(sources[n % len(sources)]) for n in range(each))
    with TemporaryDirectory() as scratch:
        yield from trajectories(other, seed, on_pages, Path(scratch))


def disagreement(each, judge):
    """A trace agrees if exactly the checks of its fault fail, and at the turn where it was planted."""
    failed = {name: mark for name, mark in judge.marks(each.case).items() if mark.status == "fail"}
    if failed.keys() == each.fails and all(mark.turn in (None, each.turn) for mark in failed.values()):
        return None
    return f"{each.fault} at turn {each.turn} of {each.case.name}: {failed}"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--quick", action="store_true", help="60 traces, and not 500")
    parser.add_argument("--seed", type=int, default=1)
    asked, judge, tally = parser.parse_args(), Judge(rubric_named("grocery")), Counter()
    with TemporaryDirectory() as scratch:
        for name in ("grocery", "furniture"):
            (folder := Path(scratch, name)).mkdir()
            write_shop(preset_spec(name), folder, asked.seed)
        shops = [Shop.open(Path(scratch, name)) for name in ("grocery", "furniture")]
        for each in planted(*shops, asked.seed, *((3, 12) if asked.quick else (26, 84))):
            tally[each.fault, not (fault := disagreement(each, judge))] += 1
            if fault:
                print(fault)
    for name in dict.fromkeys(name for name, _ in tally):
        print(f"{name:20}{tally[name, True]:4} of {tally[name, True] + tally[name, False]}")
    print(f"{sum(n for (_, agrees), n in tally.items() if agrees)} of {tally.total()} traces agree")


if __name__ == "__main__":
    main()
