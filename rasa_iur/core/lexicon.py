"""The closed word classes that the guards reason with, as word keys. A Chinese word is one character."""

from collections.abc import Sequence

import regex


def _set(english: str, chinese: str = "") -> frozenset[str]:
    return frozenset([*english.split(), *chinese])


AUXILIARIES = _set("am is are was were be been being do does did have has had will would can could should shall")
QUESTION_WORDS = _set("what whats when whens where wheres which who whos whose why how hows")
PRONOUNS = _set(
    "it its itll that thats this they them em their theyre those these he hes him his she shes her there then",
    "它他她们俩这那个些里儿边面家此其",
)
# Words that mark a phrase as a description of something mentioned before.
POINTERS = _set(
    "the teh da that this those these my your our his her their its one ones thing other same both either each all "
    "any first second third fourth fifth last former latter option number choice 1st 2nd 3rd 4th 5th cheapest cheaper "
    "some hers mine yours theirs whoever whichever older newer earliest latest dearest priciest penultimate expensive",
    "这那第个最另前后",
)
# The only words that a rewrite may add without finding them in the conversation.
FUNCTION_WORDS = (
    AUXILIARIES
    | _set("a an the my our your his her its their i me we us you it this that there")
    | _set("of for to in on at with from about by as and or than between if what when where which who why how")
    | _set("", "的了")
)
NEGATIONS = _set(
    "no not never none nor neither nothing nobody nowhere without except nope nah cannot cant dont doesnt didnt wont "
    "wouldnt couldnt shouldnt isnt arent wasnt werent hasnt havent hadnt aint mustnt neednt",
    "不没别未无非勿",
)
NUMBER_WORDS = _set(
    "zero two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million half dozen",
    "零二两三四五六七八九十百千万亿半",
)
# Words that only tie a follow-up to the request before it, and so go when that request is restated.
CONNECTIVES = _set(
    "and n also too again same ditto likewise now instead well bout abt about what how wat wbu plus but so then "
    "one ones thing other both either mean meant said say sorry sry soz whatabout oops actually wait make rather "
    "try next just",
    "那么呢也还再一同样",
)
FILLERS = _set(
    "ok okay k kk alright oh ah um uh hmm hm well so please pls plz just really very much then now today tonight "
    "yes yeah yep yup sure mate man buddy bot friend there again all and lol haha i guess think maybe",
    "啊呀吧哦噢嗯啦哈呗嘛哎了那",
)
_QUESTION_MARK = regex.compile(r"[?？吗呢哪几]|什么|怎么|多[少久]")
_REQUEST_OPENINGS = {(verb, who) for verb in ("can", "could", "may") for who in ("i", "we")}
_CHOOSING_VERBS = _set("have get take go do use try choose pick")


def is_content(key: str) -> bool:
    return key not in FUNCTION_WORDS


def is_question(text: str, keys: Sequence[str]) -> bool:
    """Whether a message asks for information. "Can I have the blue one?" chooses, and does not."""
    opening = [key for key in keys if key not in FILLERS or key == "i"][:3]
    if len(opening) == 3 and tuple(opening[:2]) in _REQUEST_OPENINGS and opening[2] in _CHOOSING_VERBS:
        return False
    return bool(_QUESTION_MARK.search(text)) or bool(opening and opening[0] in QUESTION_WORDS | AUXILIARIES)
