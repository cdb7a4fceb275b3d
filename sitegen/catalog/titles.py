"""Product titles: varied, true to the facts, and each used once."""

import re
from random import Random
from string import Formatter

from sandboxes.catalog.records import COLOUR, MATERIAL
from sitegen.brand import coin
from sitegen.catalog.chance import Avoid, first_free
from sitegen.catalog.drafts import Draft
from sitegen.catalog.words import stems, title_case
from sitegen.presets.goods import wording


class Titles:
    def __init__(self, avoid: Avoid) -> None:
        self._avoid = avoid
        self._taken: set[tuple[str, ...]] = set()

    def claim(self, draft: Draft, brand: str, family_rng: Random, rng: Random) -> str:
        """`family_rng` starts alike for near-duplicates, so their titles differ as their facts do."""
        noun = title_case(draft.noun)
        # A noun that the check objects to came with the spec, and no other draw could mend it.
        excused = self._avoid(noun)

        def refused(title: str) -> bool:
            return stems(title) in self._taken or self._avoid(title.replace(noun, "") if excused else title)

        def draw(attempt: int) -> str:
            if attempt == 0:
                return _title(draft, brand, family_rng, attempt)
            return _title(draft, brand, rng, attempt)

        title = first_free(draw, refused, f"a title for a {draft.noun}")
        self._taken.add(stems(title))
        return title


def _title(draft: Draft, brand: str, rng: Random, attempt: int) -> str:
    words, kind = wording(), draft.kind

    def unsaid(key: str) -> str:
        value = draft.facts.get(key, "")
        return "" if set(stems(value)) & set(stems(draft.noun)) or value in words["untitled"] else value

    feature = rng.choice(kind.titled) if kind.titled else ""
    line = rng.choice(words["lines"])
    fields = {
        "noun": title_case(draft.noun),
        "brand": brand.split()[0],
        "line": line if attempt < 6 else coin(rng),
        "grade": rng.choice(words["grades"]),
        "model": f"{rng.choice('ACEKMRSTVX')}{rng.randint(1, 9)}{rng.choice(('', '0', '00', '5'))}",
        "mood": rng.choice(words["moods"]),
        "thing": rng.choice(words["things"]),
        "place": rng.choice(words["lines"]),
        "material": title_case(unsaid(MATERIAL)),
        "colour": title_case(unsaid(COLOUR)),
        "feature": title_case(unsaid(feature)),
        "size": unsaid(kind.size),
    }
    patterns = kind.titles or words["titles"]
    usable = [p for p in patterns if all(fields[name] for _, name, _, _ in Formatter().parse(p) if name)]
    pattern = rng.choice(usable) if usable and attempt < 12 else "{line} {model} {noun}"
    title = re.sub(r": A (?=[AEIOU])", ": An ", pattern.format(**fields))
    if draft.differs_in and (value := draft.facts[draft.differs_in]).lower() not in title.lower():
        title += f", {value if value[0].isdigit() else title_case(value)}"
    return title
