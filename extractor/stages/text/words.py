"""The closed classes of English. Open classes (verbs, foods) are learned from the corpus."""

from typing import Literal

from cookgraph.extractor.stages.text.tokens import NUMBER
from cookgraph.lexicon.caches import by_word
from cookgraph.lexicon.stems import word_set

# The part of speech, as far as a word's spelling tells. A "plain" word is a noun, an adjective or
# an imperative. These are strings because looking up an enum's members would dominate the parser.
Kind = Literal[
    "stop", "comma", "bracket", "conjunction", "determiner", "number", "pronoun", "subject",
    "preposition", "particle", "subordinator", "auxiliary", "negation", "adverb", "gerund",
    "participle", "plural", "plain",
]  # fmt: skip

_CLOSED: dict[Kind, str] = {
    "stop": ". ; :",
    "comma": ", -",
    "bracket": "( )",
    "conjunction": "and or but plus nor",
    "determiner": """a an the your my our its their each every all any some both another other
        this that these those no enough more most several few remaining same such either much
        many little additional extra""",
    "number": f"""{NUMBER} one two three four five six seven eight nine ten eleven twelve fifteen
        twenty thirty forty half one-half one-third two-thirds one-quarter one-fourth""",
    "pronoun": "it them everything",
    "subject": "i you we they he she there who what",
    "preposition": """about above according across after against along alongside among amongst
        around at atop before behind below beneath beside between by during except for from in
        inside into like near of off on onto over overtop per through throughout to toward
        towards under underneath upon using with within without""",
    "particle": "apart aside away back down out together up",
    "subordinator": """although as because depending how if once otherwise since so than though
        unless until when whenever where whether which while whilst""",
    "auxiliary": """am are aren't be been being can't cannot could did do does doesn't had has
        have i'm i've is isn't it'll it's may might must shall should shouldn't that's there's
        they'll they're was were will won't would you'd you'll you're you've""",
    "negation": "not don't dont never",
    "adverb": """again ahead almost already also alternatively always afterwards crosswise even
        airtight ever first forth further halfway here however instead intact just last later least
        lengthways lengthwise longer maybe meantime meanwhile midway next now often only overnight
        perhaps please prior quite sideways soon still then thus too twice upward upwards very well
        yet""",
}
_KINDS = {word: kind for kind, words in _CLOSED.items() for word in words.split()}

# Words whose ending is no inflection.
_KINDS |= dict.fromkeys(
    word_set(
        """apply belly bleed bring butterfly chilly curly deseed feed fling jelly multiply proceed
    reseed seed shed shred sling speed spring sting string supply swing wring bed red ring wing
    king thing flaxseed need"""
    ),
    "plain",
)
_KINDS |= dict.fromkeys(
    word_set("beaten broken frozen risen torn done made sold found known"), "participle"
)

OPEN = frozenset({"gerund", "participle", "plural", "plain"})

# Verbs that lead up to another, or only advise: "let it rise", "keep stirring", "try to".
WAITING = word_set("let allow leave")
ASPECT = word_set("continue begin start keep finish proceed")
ADVICE = word_set("remember try note see feel beware avoid enjoy")
# The gerunds of these qualify an action, and are none themselves: "leaving a border".
MANNER_VERBS = WAITING | ASPECT | ADVICE | word_set("make take work end use remain")


@by_word
def kind_of(word: str) -> Kind:
    """The class of a lower-case token."""
    if known := _KINDS.get(word):
        return known
    if word.endswith("ly"):
        return "adverb"
    if word.endswith("ing"):
        return "gerund"
    if word.endswith("ed"):
        return "participle"
    return "plural" if word.endswith("s") and not word.endswith(("ss", "us")) else "plain"


def first_clause_is_finite(kinds: list[Kind], start: int) -> bool:
    """Whether the words from `start` are a statement ("Dough will be sticky"), not an order."""
    for i in range(start + 1, min(start + 6, len(kinds))):
        if kinds[i] == "auxiliary":
            return True
        if kinds[i] not in ("plain", "plural", "gerund", "adverb"):
            break
    return False
