"""The closed classes of English. Open classes (verbs, foods) are learned from the corpus."""

from enum import StrEnum
from functools import lru_cache

from cookgraph.extractor.text.tokens import NUMBER


class Kind(StrEnum):
    """The part of speech, as far as a word's spelling tells."""

    STOP = "stop"
    COMMA = "comma"
    BRACKET = "bracket"
    CONJUNCTION = "conjunction"
    DETERMINER = "determiner"
    NUMBER = "number"
    PRONOUN = "pronoun"
    SUBJECT = "subject"
    PREPOSITION = "preposition"
    PARTICLE = "particle"
    SUBORDINATOR = "subordinator"
    AUXILIARY = "auxiliary"
    NEGATION = "negation"
    ADVERB = "adverb"
    GERUND = "gerund"
    PARTICIPLE = "participle"
    PLURAL = "plural"
    PLAIN = "plain"  # a noun, an adjective or an imperative


_CLOSED = {
    Kind.STOP: ". ; :",
    Kind.COMMA: ", -",
    Kind.BRACKET: "( )",
    Kind.CONJUNCTION: "and or but plus nor",
    Kind.DETERMINER: """a an the your my our its their each every all any some both another other
        this that these those no enough more most several few remaining same such either much
        many little additional extra""",
    Kind.NUMBER: f"""{NUMBER} one two three four five six seven eight nine ten eleven twelve fifteen
        twenty thirty forty half one-half one-third two-thirds one-quarter one-fourth""",
    Kind.PRONOUN: "it them everything",
    Kind.SUBJECT: "i you we they he she there who what",
    Kind.PREPOSITION: """about above according across after against along alongside among amongst
        around at atop before behind below beneath beside between by during except for from in
        inside into like near of off on onto over per through throughout to toward towards under
        underneath upon using with within without""",
    Kind.PARTICLE: "apart aside away back down out together up",
    Kind.SUBORDINATOR: """although as because depending how if once otherwise since so than though
        unless until when whenever where whether which while whilst""",
    Kind.AUXILIARY: """am are aren't be been being can can't cannot could did does doesn't had has
        have i'm i've is isn't it'll it's may might must shall should shouldn't that's there's
        they'll they're was were will won't would you'd you'll you're you've""",
    Kind.NEGATION: "not don't dont never",
    Kind.ADVERB: """again ahead almost already also alternatively always afterwards crosswise even
        ever first further here however instead just last later lengthways lengthwise maybe
        meantime meanwhile next now often only overnight perhaps please quite soon still then
        thus too twice very well yet""",
}
_KINDS = {word: kind for kind, words in _CLOSED.items() for word in words.split()}

# Words whose ending is no inflection.
_KINDS |= dict.fromkeys(
    """apply belly bleed bring butterfly chilly curly deseed feed fling jelly multiply proceed
    reseed seed shed shred sling speed spring sting string supply swing wring bed red ring wing
    king thing flaxseed need""".split(),
    Kind.PLAIN,
)
_KINDS |= dict.fromkeys("beaten broken frozen risen torn done".split(), Kind.PARTICIPLE)

OPEN = frozenset({Kind.GERUND, Kind.PARTICIPLE, Kind.PLURAL, Kind.PLAIN})


@lru_cache(maxsize=1 << 16)
def kind_of(word: str) -> Kind:
    """The class of a lower-case token."""
    if known := _KINDS.get(word):
        return known
    if word.endswith("ly"):
        return Kind.ADVERB
    if word.endswith("ing"):
        return Kind.GERUND
    if word.endswith("ed"):
        return Kind.PARTICIPLE
    return Kind.PLURAL if word.endswith("s") and not word.endswith(("ss", "us")) else Kind.PLAIN
