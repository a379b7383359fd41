"""Stock phrases, whose "it" and "that" point to nothing."""

from collections.abc import Sequence

import regex

from rasa_iur.core.lexicon import FILLERS
from rasa_iur.core.words import Word

_IS = r"(?:its|it is|thats|that is|this is)"
_GOOD = r"(?:ok|okay|fine|good|great|perfect|cool|nice|awesome|brilliant|lovely|excellent|alright|right|fair|helpful)"
# Each is small talk only as the whole message: "is it ok" is, "is it ok for children" is not.
_PLEASANTRIES = (
    r"yes|yeah|yep|yup|yea|sure|no|nope|nah|ok|okay|correct|exactly|of course|absolutely|not really|not now",
    r"(?:many )?(?:thanks|thank you|thank u|thx|ty|cheers|ta)(?: a lot| anyway| for (?:that|the help|your help))?",
    r"(?:i )?appreciate (?:it|that)|hi|hello|hey|hiya|bye|goodbye|see you(?: later| soon)?|take care|sorry",
    r"good (?:morning|afternoon|evening|night)|have a (?:good|nice|great) (?:day|one|evening|night|weekend)",
    rf"(?:{_IS} |(?:that |it )?(?:sounds|looks|seems) )?(?:really |very |so )?{_GOOD}",
    rf"{_IS} (?:all|it|everything|enough)(?: for (?:now|today))?|that (?:will|would) be (?:all|{_GOOD})",
    r"(?:that|it) (?:works|worked|helps|helped|makes sense|will do)(?: for me)?|thatll (?:do|be all)",
    r"(?:i )?got it|i see|i get it|go ahead|go for it|(?:lets )?do it|never ?mind|forget (?:about )?it|no worries",
    r"(?:it )?(?:doesnt|does not) matter|(?:dont|do not) (?:worry about|mention) it|take it easy|damn it",
    r"how (?:are|r) (?:you|u|things)(?: doing)?|whats up|(?:hows|how is) (?:life|everything|your day(?: going)?)",
    r"(?:whos|who is) (?:this|that|there)|are you there|is (?:anyone|anybody) there",
)
_CHINESE_PLEASANTRIES = (
    "好的 好 行 可以 是的 是 对的 对 没错 没问题 不 不是 不用 不要 不需要 没有 没 没事 算 "
    "谢谢 谢 多谢 感谢 非常感谢 谢谢你 谢谢您 麻烦你 辛苦 对不起 你好 您好 在吗 再见 拜拜 早上好 晚上好 晚安 "
    "知道 我知道 明白 懂 收到 就这样 就这些 太好 不错"
).split()
# Each has an empty "it" wherever it stands.
_IDIOMS = (
    r"(?:hows|how is|how has|how goes) it(?: been)? (?:going|hanging)|how goes it",
    r"what (?:time|day|date|year) is it(?= now| today| in | right now|$)",
    r"(?:is it|would it be|will it be|its|it is) (?:possible|ok|okay|alright|too late|necessary|true) (?:to|if|that)",
    r"(?:is it|will it|its|it is)(?: going to| gonna| be)? (?:rain|snow)(?:ing|y)?",
    r"(?:its|it is|it was|its been) (?:nice|good|great|lovely|a pleasure) (?:to )?(?:meet|talk|chat|speak)(?:t?ing)?",
    r"leave it (?:with me|at that)|(?:ill|i will) (?:think about|sleep on) it|as it (?:happens|turns out)",
    r"(?:its|it is)(?: such)? a (?:nice|lovely|beautiful|great) (?:day|morning|evening)",
)
_IDIOM = regex.compile(rf"(?<!\S)(?:{'|'.join(_IDIOMS)})(?!\S)")
_STOCK_PHRASES = *_IDIOMS, *_PLEASANTRIES, *map(" ".join, _CHINESE_PLEASANTRIES)
_STOCK = regex.compile(rf"(?p)(?<!\S)(?:{'|'.join(_STOCK_PHRASES)})(?!\S)")


def is_small_talk(keys: Sequence[str]) -> bool:
    """Whether a message holds stock phrases and nothing else of substance."""
    rest, found = _STOCK.subn("", " ".join(keys))
    return found > 0 and FILLERS.issuperset(rest.split())


def idiom_spans(words: Sequence[Word]) -> list[tuple[int, int]]:
    """The character spans of the idioms among a message's words."""
    joined = " ".join(word.key for word in words)
    return [
        (words[joined.count(" ", 0, match.start())].start, words[joined.count(" ", 0, match.end())].end)
        for match in _IDIOM.finditer(joined)
    ]
