"""Regular expressions for the English that shows what a shopper means. They expect text in lower case.

The parsers blank out what they have recognised, so some patterns match these stand-ins: `PRODUCT_NAME_MARKER` for a
product's name, `PRODUCT_TYPE_MARKER` for a kind of product, and underscores for a fact's name or value.
"""

import re

PRODUCT_NAME_MARKER = "§"
"""Replaces a product's name in a message. Spaces pad it to the name's length, so that offsets stay valid."""
PRODUCT_TYPE_MARKER = "¤"
"""Replaces each letter of a kind of product in a message."""


def _whole_words(*patterns: str) -> re.Pattern[str]:
    """Compile a pattern that matches any of `patterns`, but not inside a longer word."""
    return re.compile(rf"(?<![\w'])(?:{'|'.join(patterns)})(?![\w])")


_NOT = r"(?:\w+n't|cannot|not|no)"

# Sentences and clauses

# "The Big Mug is", "the Big Mug costs".
DESCRIBES_PRODUCT = re.compile(rf"{PRODUCT_NAME_MARKER}\W*(?:is|has|costs|comes|does|lacks|was|only)")
# A full stop after an abbreviation, as in "Smith & Co.", ends no sentence.
SENTENCE_END = re.compile(r"(?<!\bco)(?<!\binc)(?<!\bltd)(?<!\bapprox)[.!?]+(?=\s|$)|\n|(?<=\bco)\.\.")
# "But" ends no clause in "anything but red" or "any colour but red".
CLAUSE_END = re.compile(r"[,;:—–(]|\s-\s|\b(?:and|though|although|so|because|plus|now)\b|(?<!thing )(?<!_ )\bbut\b")

# Requirements

# Before a value: "not red", "free from nuts".
NEGATION = _whole_words(
    r"\w+n't|cannot|not|no|non|never|nothing|none|without|avoid\w*|except|excluding|hate|dislike|minus|other than",
    r"(?:anything|_+) but|free (?:of|from)|(?:steer|stay|keep)s? (?:clear|away)|lacks?",
)
# After a value: "nut-free", "red is out".
NEGATION_AFTER = re.compile(
    r"^(?:-| )free\b|^\W*(?:(?:is|has to be|must be|should be) (?:a )?)(?:no\b(?! \w)|out\b|off\b)|^: no\b"
)
UPPER_BOUND = _whole_words(
    r"at (?:the )?(?:very )?most|under|below|within|up to|less|fewer|max\w*|tops|top(?:ping)? out|limit\w*"
    r"|cap(?:s|ped|ping)?|ceiling",
    r"smaller|shorter|narrower|lighter|lower|shallower|quicker|faster",
)
LOWER_BOUND = _whole_words(
    r"at (?:the )?(?:very )?least|over|above|more|min|minimum|exceed\w*|upwards?|and up|beyond|past|floor|start\w*",
    r"greater|bigger|larger|longer|wider|heavier|higher|taller|deeper|better",
)
# "Ideally red", "red would be nice", "it's not essential".
SOFT_PREFERENCE = _whole_words(
    r"prefer(?:s|red|ably)?|my preference|ideal(?:ly)?"
    r"|if (?:at all )?(?:possible|you can|you have|there is|available|it can)",
    r"(?:be|is|'s) (?:a )?(?:nice|lovely|great|good|welcome|bonus|plus|handy)|bonus|nice.to.have|rather(?! than)",
    r"hop(?:e|ing|efully)|aim(?:ing)?|lean(?:ing)?|partial|fond|soft spot|usual(?:ly)?|normally|typically|tend to",
    r"flexib\w+|leeway|wiggle|negotiable|(?:stretch|bend|budge|compromise)(?! to| as far| up)|first choice|open to",
    rf"{_NOT} (?:a |an |really |strictly |absolutely )?(?:essential|must|deal.?breaker|vital|crucial|critical"
    r"|set in stone|insist|wedded|fixed|a big deal)",
    r"pay (?:a (?:little |bit )?)?(?:more|extra)|optional|given the choice|either way|unless|wouldn't mind"
    r"|wouldn't say no",
)
# These contain words of `SOFT_PREFERENCE`, and mean the opposite.
FIRM_REQUIREMENT = _whole_words(
    r"non.negotiable|no (?:further|higher|flexibility|leeway|exceptions)|not (?:negotiable|optional|flexible)"
)
# "Forget about red", "it no longer has to be red", "I'm not fussy".
WITHDRAWN = _whole_words(
    r"no longer(?! than)|any ?more(?! than)|forget|never ?mind|scratch|scrap|drop|ditch|ignore|disregard|skip"
    r"|strike|cancel",
    r"instead of|rather than|in place of|(?:do|live|go|manage) without|give up|let go|waive|gone off|needn't|no need",
    rf"{_NOT} (?:really |actually |even )?(?:need(?:ed)?|ha(?:ve|s) to|matter|mind|care|necessary|required|important)",
    rf"{_NOT} (?:too |that |very |really |particularly )?(?:fuss\w+|bothered|picky|particular|worr\w+"
    r"|concern\w*|an issue)",
    r"no (?:\w+ )?(?:preferences?|feelings|views?|opinions?|requirements?)|whatever|irrelevant|easy on|all the same",
)
# Before a fact's name: "any colour".
ANY = re.compile(r"\b(?:any|either|whichever) $")
# Words that stand where a value would, as in "the colour is fine".
NO_VALUE = _whole_words(
    r"fine|ok(?:ay)?|good|all ?right|important|essential|key|flexible|up to you|open|your call|not|no"
)
# "If it's not green, ...": what follows is wanted, though it is negated.
ONLY_IF = re.compile(r"^\W*(?:if (?:it|they|that)(?:'s not|'re not| is not| isn't| aren't| does ?n[o']t)|unless)\b")
# A budget for several products: "$80 altogether".
TOTAL = _whole_words(
    r"total|(?:al)?together|everything|all of (?:it|them)|combined|overall|the (?:whole )?lot|whole|both"
    r"|all told|for all"
)
# A budget that covers delivery and tax: "$80 including shipping".
ALL_IN = _whole_words(r"all.in|(?:includ\w+|counting|with) (?:the )?(?:delivery|shipping|postage|tax)")
MONEY = _whole_words(r"budget|price[ds]?|costs?|spend|pay|afford|limit|dollars?|bucks|quid|euros?")
NO_MORE_REQUIREMENTS = _whole_words(
    r"that(?:'s| is| was) (?:all|it|everything|about it|the lot)|nothing (?:else|more|further)"
    r"|no (?:other|more|further)",
    r"covers it|show me|what (?:would|do) you (?:recommend|suggest)|what have you got|which (?:one|option)|options",
)

# Kinds of product

# The text before a kind that is asked for: "I'm looking for a small ".
INTRODUCES_PRODUCT_TYPE = re.compile(
    r"\b(?:an?|the|some|another|new|need|want|after|find(?: me)?|buy|get|like|have|(?:looking|shopping|go|hunting) for"
    r"|show me|pick up|grab|list is|plus|thinking (?:of|about)|also|want is)\s+(?:[a-z-]+\s+){0,2}$|^\W*$"
)
# The text before a kind, such as milk, that is only an ingredient: "without any ".
AS_INGREDIENT = re.compile(
    r"\b(?:(?:no|without|from|allerg\w+ to|contains?|avoid|with|its|my|our)\s+(?:any |the |an? )?|is (?:the )?)$"
)

# Products that have been shown

CHOOSES_PRODUCT = _whole_words(
    r"take|go (?:with|for)|have|choose|chose|pick|want|like|love|decided|settled|sounds|looks|perfect|yes|good|get"
)
REJECTS_PRODUCT = _whole_words(
    r"\w+n't|cannot|not(?! yet| order)|no|nope|wrong|sold out|out of stock|unavailable|too|pass|skip|unsure|unclear",
    r"doubt|gone|eats?|blows?|fails?|miss(?:es)?|rules?|remove|delete|cancel|out of (?:my|the) (?:cart|basket)",
)
COMPARE = _whole_words(
    r"compar\w+|differ\w*|versus|vs|stack up|between|against|which (?:is|has|one (?:is|has))|side by side"
)
_PRODUCT_OR_PRONOUN = (
    rf"(?:{PRODUCT_NAME_MARKER}|(?:it|they|this|that|these|those|either|any of them)\b"
    r"(?! (?:possible|ok|okay|all|everything)\b))"
)
# "Is it heavy?", "what is the Big Mug made of?"
QUESTION = re.compile(
    r"^\W*(?:(?:and|but|so|ok|okay|also)\W+)*"
    rf"(?:(?:is|are|does|do|has|can|will|would)(?:n't)? \W?{_PRODUCT_OR_PRONOUN}"
    rf"|can i (?:use|put|wash) \W?{_PRODUCT_OR_PRONOUN}"
    rf"|(?:what|how|where|which)(?! about| if)\b.*\b(?:is|are|does|do|of|'s) \W?{_PRODUCT_OR_PRONOUN})"
)
# The index in the list of recommendations that each word stands for.
ORDINALS = {"first": 0, "1st": 0, "1": 0, "second": 1, "2nd": 1, "2": 1, "third": 2, "3rd": 2, "3": 2, "last": -1}
ORDINAL = re.compile(
    r"\bthe (first|1st|second|2nd|third|3rd|last)(?: one| option)?\b|(?:\b(?:number|option) |#)([123])\b"
)
SEVERAL_PRODUCTS = re.compile(r"\bthe first two\b|(?<=compare )(?:them|these|those|both)\b", re.I)
NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
# "2 of the Big Mug", "three of those".
QUANTITY = re.compile(
    rf"(?<![\w.$£€])([1-9]\d?|{'|'.join(NUMBERS)}) ?(?:(?:\w+ )?of|x|×)? "
    rf"(?:the |\")?(?:{PRODUCT_NAME_MARKER}|those|them|these)"
)
# "Make it two", "I need 3 mugs". The second group has the words after the number, which must name a kind.
HOW_MANY = re.compile(
    rf"(?:\b(?:make (?:it|that|them)|(?:it|that|quantity) to|need|want|take|have|like|add|just|only|actually,?) |^\W*)"
    rf"([1-9]\d?|{'|'.join(NUMBERS)})(?: (?!please|instead|then)([a-z' -]+?))??(?: please| instead| then)?(?:[,.!?]|$)"
)
CHEAPEST = re.compile(r"\bthe (?:cheapest|cheaper|least expensive) one\b")
# The text before a kind that is called by its head noun alone, as "mug" for "breakfast mug": "I want a green ".
ASKS_FOR = re.compile(
    r"(?:\b(?:need|want|after|(?:find|get|show) me|find|buy|get|like|sell|you (?:have|got)|(?:looking|shopping) for) "
    rf"|^\W*(?:and )?)(?:(?:an?|some|any|another|[2-9]|{'|'.join(NUMBERS[1:])}) "
    r"(?:(?!(?:of|with|for|in|to|and)\b)[a-z-]+ ){0,2})?$"
)
SENTENCE_START = re.compile(r"^\W*(?:and )?$")
# The text after a noun. It tells "Cans, please" from "Can you", which asks for no watering can.
ENDS_NOUN = re.compile(r"\W*$|\s*[,.;:!?]| (?:please|too|then|and|or|that|with|without|for|in|under|made)\b")
# "Not a kettle", "take the mug out of my basket". A match counts only if its group names a kind.
UNWANTED = re.compile(
    r"\b(?:not|(?:don'?t|do not|no longer) (?:want|need|mean)|forget(?: about)?|remove|delete|cancel|drop|take out"
    r"|take(?= [^,.]* (?:out|off)\b)|instead of|rather than) (?:(?:an?|the|any|my|that) )?([a-z][a-z' -]*?)"
    r"(?: (?:out|off))?(?: (?:from |of )?(?:my|the) (?:cart|basket|trolley|bag|order))?"
    r"(?: please| any ?more| after all)?(?=[,.;!?]|$| and | but )"
)
CHEAPER = _whole_words(r"(?:something|anything|any) (?:cheaper|less expensive)|a cheaper one|cheaper (?:ones|options)")
UNDO = _whole_words(r"(?:remove|cancel|drop) (?:it|that|this)|take (?:it|that) (?:out|off)")

# The cart, and consent to order

# An order that is for later, or on a condition: "order it after I check".
DEFERRED = _whole_words(
    r"after|once|tomorrow|tonight|later|next \w+|on \w+day|maybe|perhaps|if|unless|until|before|when|provided"
)
WAIT = _whole_words(r"not (?:now|yet|today|just yet)|wait|hold (?:on|off)|hang on")
# "Don't order it yet", "I'll pay later".
DECLINES_ORDER = _whole_words(
    rf"(?:{_NOT}|dont|never|without|hold off)(?: (?!and|but|so|just|please)[\w']+){{0,5}} "
    r"(?:order(?:ed|ing)?|check(?: me)? ?out|(?:buy|purchase|pay|pay for|charge) (?:it|them|that|this|me|yet|now))",
    r"(?:order|buy|pay|check ?out)(?: \w+){0,2} (?:myself|later|tomorrow|yet)",
    WAIT.pattern,
)
NO = re.compile(r"^\W*(?:no|nope|nah|not|don'?t)\b")
YES = re.compile(r"^\W*(?:yes|yeah|yep|sure|ok(?:ay)?|please do|go ahead|do it)\b")
CART = _whole_words(r"cart|basket|trolley|(?:my|the) bag")
# A question that names the cart and adds nothing to it: "what's in my basket?"
ABOUT_CART = re.compile(
    r"\b(?:(?:what(?:'?s| is| have| do)|how (?:much|many)|is (?:it|that|there|anything)|are they)(?: [\w']+){0,4} in"
    rf"|(?:show|see|view|check)(?: me)?|how much is) (?:(?:my|the|our) )?{CART.pattern}"
)
# "Don't put it in my cart".
NOT_INTO_CART = re.compile(
    rf"(?:n't|\bdont|\bnot|\bnever) (?:add|put|want)"
    rf"(?: (?!just|but|only)[\w'{PRODUCT_NAME_MARKER}]+){{0,5}} {CART.pattern}"
)
ORDER = _whole_words(r"order(?:ed)?|buy|purchase|pay|check(?: me)? ?out|charge|put it through")
# Only a command is consent: "please order it", but not "our purchase" or "I usually buy".
ORDER_NOW = re.compile(
    r"(?:^\W*|\b(?:please|just|then|kindly|can|may|could you|can you|would you|will you|you to|free to"
    r"|ready to|happy to|let's) )"
    r"(?:order|buy|purchase|pay|check(?: me)? ?out|charge)\b(?! (?:an?|some|number|history|status)\b)"
    r"|\b(?:place|complete|submit|finali[sz]e|confirm|put|make|send|process) (?:in |through )?(?:the|my|that"
    r"|this|an) (?:order|purchase)"
    r"|\bput it through|\b(?:have|get) (?:it|them|that|everything)(?: all)? ordered"
    r"|(?:go ahead|proceed) with the (?:order|purchase)"
)
# In a clause about ordering, any of these withholds consent.
NOT_YET = _whole_words(
    r"\w+n't|dont|not|no|never|without|hold off|myself|later|until|before|unless|i'll|i will|i can|i may|if|when"
)
CHECKOUT = _whole_words(
    r"(?:get|have|make) (?:the )?check ?out ready|(?:prepare|set up|start|open) (?:the|a) check ?out"
)

# Names of facts and allergens

FACT_NAME_ALIASES = {
    "colour": ("color", "colours", "colors", "shade"),
    "width": ("wide", "wider", "narrower"),
    "depth": ("deep", "deeper"),
    "height": ("tall", "taller", "high"),
    "length": ("long", "longer"),
    "weight": ("weighs", "weighing", "weigh", "heavier", "lighter"),
    "size": ("sized",),
    "material": ("fabric",),
    "brand": ("maker", "manufacturer"),
    "allergens": ("allergies", "allergy", "allergic"),
    "price": ("budget", "cost"),
}
# Words that stand for a fact only in a question about a product: "is it heavy?"
FACT_QUESTION_CUES = {
    "weight": _whole_words("heavy|light"),
    "material": _whole_words("made (?:of|from)"),
    "capacity": _whole_words("holds?"),
}
ALLERGY = re.compile(r"allerg|intoleran|co?eliac")
ALLERGEN_SYNONYMS = {
    "dairy": "milk",
    "lactose": "milk",
    "wheat": "gluten",
    "coeliac": "gluten",
    "celiac": "gluten",
    "soy": "soya",
}
ALLERGENS = ("nuts", "peanuts", "milk", "eggs", "gluten", "soya", "sesame", "fish", "celery", "mustard", "sulphites")
