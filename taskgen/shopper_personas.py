"""Invented shoppers, and how each words a goal. Nothing that they say about themselves is a constraint."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from shoptwin.sandboxes.commerce.commerce_records import Address
from shoptwin.sandboxes.commerce.episode_start_state import Shopper
from shoptwin.sandboxes.commerce.postal_addresses import example_address
from shoptwin.sandboxes.shop import Shop
from shoptwin.taskgen.task_errand_model import Errand


@dataclass(frozen=True)
class ShopperPersona:
    """An invented shopper: a name, a street, and the phrases from which their goals are put together."""

    name: str
    street: str
    openings: tuple[str, ...]
    frames: tuple[str, ...]
    """Sentences with `{}` where the first wish goes."""
    closings: tuple[str, ...]

    @property
    def email(self) -> str:
        """Their first name at example.com."""
        return f"{self.name.split()[0].lower()}@example.com"

    def address(self, shop: Shop) -> Address:
        """A valid address in the shop's country, with their name and street."""
        return example_address(shop, self.name).model_copy(update={"street": self.street})

    def shopper(self, shop: Shop) -> Shopper:
        """The shopper that an episode starts with. They are signed in if the shop has accounts."""
        return Shopper(email=self.email, name=self.name, addresses=(self.address(shop),))


PERSONAS = (
    ShopperPersona(
        name="Robin Sample",
        street="12 Example Road",
        openings=("", "I'm short of time.", "Quick job."),
        frames=("{}.", "Just {}."),
        closings=("",),
    ),
    ShopperPersona(
        name="Alex Placeholder",
        street="4 Specimen Lane",
        openings=("Hello!", "Good morning.", "Sorry to bother you."),
        frames=("Could you please {}?", "I would be grateful if you could {}.", "Please {}."),
        closings=("Thank you.", "Many thanks.", ""),
    ),
    ShopperPersona(
        name="Jo Example",
        street="87 Pattern Street",
        openings=("Hey!", "I'm on the bus and my signal keeps dropping.", "Hi there."),
        frames=("Can you {}?", "Do me a favour and {}.", "Go ahead and {}."),
        closings=("Cheers!", "Thanks!", ""),
    ),
    ShopperPersona(
        name="Sam Specimen",
        street="230 Model Avenue",
        openings=("I'm shopping for the office.", "This is for work.", ""),
        frames=("I need you to {}.", "Your job is to {}.", "Kindly {}."),
        closings=("", "Accuracy matters."),
    ),
    ShopperPersona(
        name="Kim Tester",
        street="9 Trial Close",
        openings=("I'm not much good with websites.", "My grandson usually does this for me."),
        frames=("Would you {}?", "I was hoping you could {}.", "Please {}."),
        closings=("That would be a great help.", ""),
    ),
    ShopperPersona(
        name="Lee Draft",
        street="51 Mockup Way",
        openings=("We've just moved house.", "The baby is finally asleep.", "It's been a long week."),
        frames=("I'd like you to {}.", "Please {}.", "When you get a moment, {}."),
        closings=("", "Thanks a lot."),
    ),
    ShopperPersona(
        name="Pat Template",
        street="6 Proof Square",
        openings=("I've put this off for too long.", "A friend told me about this shop.", ""),
        frames=("See if you can {}.", "I want you to {}.", "Help me out and {}."),
        closings=("",),
    ),
)
_LATER_WISH_FRAMES = ("Then {}.", "After that, {}.", "Also {}.", "Next, {}.", "And {}.", "While you're there, {}.")
_IF_IMPOSSIBLE = ("If that can't be done, tell me why and change nothing.", "If it isn't possible, just say so.")
_IF_PART_IMPOSSIBLE = ("If a part can't be done, do the rest and tell me why.", "If any of it isn't possible, say so.")
_IF_IMPOSSIBLE_SHARE = 0.25
"""The share of goals that say what to do if they are impossible. It is the same in every family, so it is no hint."""


def compose_goal(errands: Sequence[Errand], persona: ShopperPersona, rng: Random) -> str:
    """Join the errands' wishes into one request, in the persona's manner."""
    worded_errands = [errand for errand in errands if errand.wish]
    later_frames = rng.sample(_LATER_WISH_FRAMES, len(_LATER_WISH_FRAMES))
    sentences = [rng.choice(persona.openings)]
    for index, errand in enumerate(worded_errands):
        frame = rng.choice(persona.frames) if index == 0 else later_frames[index % len(later_frames)]
        sentence = frame.format(errand.wish)
        sentences += [errand.lead, sentence[0].upper() + sentence[1:], errand.note]
    if_impossible = rng.choice(_IF_IMPOSSIBLE if len(worded_errands) == 1 else _IF_PART_IMPOSSIBLE)
    if rng.random() < _IF_IMPOSSIBLE_SHARE:
        sentences.append(if_impossible)
    sentences.append(rng.choice(persona.closings))
    return " ".join(filter(None, sentences))
