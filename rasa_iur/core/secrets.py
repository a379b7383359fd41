"""Find PINs, passwords and card numbers, and take them out of what the models read."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import regex

from rasa_iur.core.lexicon import FILLERS, NEGATIONS, PRONOUNS, is_content
from rasa_iur.core.turns import Turn
from rasa_iur.core.words import HAN, has_digit, key_of, split_words

_LONGEST_NUMBER = 19  # digits, as on a card
_LETTER = r"[^\W\p{Han}]"  # of a word that could go on; Chinese touches a value without a space
_CODE = (
    r"(?:pin|cvv2?|cvc|otp|ssn|passcode|social security number|card number"
    r"|(?:security|verification|access|one[- ]time|2fa|login|auth(?:entication)?|sms) code)"
)
_PASSWORD = r"(?:pass ?word|passwd|pwd|pw|pass ?phrase|api key|secret (?:word|answer|key)|memorable word)"
_NAME = rf"\b(?:{_CODE}|{_PASSWORD})\b"
_CHINESE_NAME = r"(?:密码|口令|验证码|校验码|安全码|动态码|卡号|身份证(?:号码?)?|(?<![a-z])(?:pin|cvv)码?)"
_DIGITS = rf"(?<!{_LETTER}|[$£€-])\d(?:[ -]?\d){{2,18}}(?!{_LETTER})"
_TOKEN = r"(?:\"[^\"\n]{1,80}\"|'[^'\n]{1,80}'|\S{1,200})"
_LINK = r"(?:[^.!?\n]{0,40}?(?:\b(?:is|was|to|be|as|from|it'?s)\b|[:=])){1,2}?(?: now| just| still)?[ :]*"

_MAY_HOLD_SECRET = regex.compile(rf"(?i){_NAME}|{_CHINESE_NAME}|\d(?:[ .-]?\d){{12}}|\d{{3}}-\d\d-\d{{4}}")
_ALWAYS_SECRET = regex.compile(
    rf"(?<!{_LETTER}|-)(?:\d{{4}}([ .-])\d{{4}}\1\d{{4}}\1\d{{4}}|\d{{3}}-\d\d-\d{{4}})(?!{_LETTER}|-)"
)
_LONG_NUMBER = regex.compile(rf"(?<!{_LETTER})\d(?:[ .-]?\d){{12,18}}(?!{_LETTER})")
_NAMED_CODE = regex.compile(
    rf"(?i)\b{_CODE}\b(?: number| code)?(?:{_LINK}|[ ,.?#(-]*)[\"']?(?<value>{_DIGITS})"
    rf"(?:,? (?:to|not|or|and|no|i mean) (?<value>{_DIGITS}))*"
    rf"|(?<value>{_DIGITS}),? (?:is|as|was|for|that'?s) (?:\w+ ){{0,3}}{_CODE}\b"
)
_NAMED_PASSWORD = regex.compile(
    rf"(?i)\b{_PASSWORD}\b(?:[^.!?\n]{{0,40}}?(?:\b(?:is|was|to|be|from)(?: now)?[ :]|[:=]) *)"
    rf"(?<value>{_TOKEN})(?: to (?<value>{_TOKEN}))?"
    rf"|(?<value>{_TOKEN}) (?:is|as|was) (?:my|the|your) (?:new |old )?{_PASSWORD}\b"
)
_ODD_TOKEN_AFTER_NAME = regex.compile(
    rf"(?i)\b(?:{_PASSWORD}|passcode)\b[^.!?\n]{{0,30}}?[ :=](?<value>(?=\S*\p{{L}})(?=\S*[\d!#$%*]\S)\S{{5,200}}"
    rf"|\p{{L}}{{3,}}\d+|\d{{4,}})(?!\S)"
)
_CHINESE_VALUE = r"(?<value>(?:[!-~]|(?<=\d) (?=\d)){3,200})"
_NAMED_IN_CHINESE = regex.compile(
    rf"(?i){_CHINESE_NAME}(?:[\p{{Han}}，,]{{0,6}}?[是为成：:=]|从|就)? ?{_CHINESE_VALUE}(?:改[成为]{_CHINESE_VALUE})?"
    rf"|(?<![!-~]){_CHINESE_VALUE} ?是\p{{Han}}{{0,5}}{_CHINESE_NAME}"
)
_ASKS_FOR_SECRET = regex.compile(
    r"(?i)\b(?:what(?:['’]s| is| should| would)?|which|(?:re-?)?enter|(?:re-?)?type|provide|give|tell|confirm|choose"
    rf"|pick|share|need|have|send|input|repeat|create|read)\b(?: [\w'’-]+){{0,5}}? {_NAME}"
    r"(?! (?:reset|manager|policy|rules|link|change|reminder))"
    rf"|(?:^|[.!?] )(?:and |now )?(?:your |the )?(?:\w+ )?{_NAME}(?:,? please[.?:]?|[?:])\s*$"
    rf"|(?:输入|提供|告诉|告知|确认|发送|报一下)\p{{Han}}{{0,10}}{_CHINESE_NAME}|{_CHINESE_NAME}\p{{Han}}{{0,4}}(?:多少|什么)"
)
_ASKS_AGAIN = regex.compile(
    r"(?i)\b(?:again|once more|incorrect|wrong|invalid|match|re-?enter|repeat|confirm)\b"
    r"|重新|再输|再试|错误|不对|不正确"
)
# What follows "my password is" when it is not the password.
_ORDINARY = regex.compile(
    r"\w+(?:ed|ing)|wrong|incorrect|invalid|weak|strong|too|old|new|lost|stolen|broken|fine|safe|secure|correct|right"
    r"|due|ready|reset|sent|set|valid|case|something|log|login|sign|access|get|use|open|work|change|expire"
)


class Secrets:
    """The secret values of one conversation."""

    def __init__(self, turns: Sequence[Turn], known: Iterable[str] = ()) -> None:
        values = set(known)
        self._answers: set[int] = set()
        asked = just_answered = False
        for index, turn in enumerate(turns):
            named = bool(_MAY_HOLD_SECRET.search(turn.text))
            if named:
                values.update(_stated_values(turn.text))
            if turn.speaker == "bot":
                asked |= named and bool(_ASKS_FOR_SECRET.search(turn.text))
                asked |= just_answered and bool(_ASKS_AGAIN.search(turn.text))
            else:
                just_answered, asked = turn.secret or asked, False
            if turn.secret or (turn.speaker == "user" and just_answered):
                self._answers.add(index)
                values.update(_answered_values(turn.text))
        patterns = [_pattern(value) for value in sorted(values, key=len, reverse=True) if value.strip()]
        any_value = "|".join(patterns) or "(?!)"
        self._value = regex.compile(rf"(?i)(?<!{_LETTER})(?:{any_value})(?!{_LETTER})", cache_pattern=False)
        self._turns = turns

    def reveals(self, index: int) -> bool:
        return index in self._answers or bool(self._value.search(self._turns[index].text))

    def hidden(self, index: int) -> Turn:
        """A turn without its secrets, and without phrases that have turned out to hold one."""
        turn = self._turns[index]
        text = "" if index in self._answers else self._value.sub("", turn.text)
        phrases = turn.phrases and tuple(phrase for phrase in turn.phrases if not self._value.search(phrase))
        return replace(turn, text=text, phrases=phrases)


def _pattern(value: str) -> str:
    """A number is the same secret however it is spaced."""
    digits = regex.sub(r"[ .-]", "", value)
    return "[ .-]?".join(digits) if digits.isdecimal() and len(digits) <= _LONGEST_NUMBER else regex.escape(value)


def _stated_values(text: str) -> Iterator[str]:
    yield from (match[0] for match in _ALWAYS_SECRET.finditer(text))
    for match in _LONG_NUMBER.finditer(text):
        # A card number may run on into its expiry date.
        ends = [group.end() for group in regex.finditer(r"\d+", match[0])]
        yield from (match[0][:end] for end in ends if _is_card_number(match[0][:end]))
    for match in _NAMED_CODE.finditer(text):
        yield from match.captures("value")
    in_chinese = _NAMED_IN_CHINESE.finditer(text) if HAN.search(text) else ()
    for match in (*_NAMED_PASSWORD.finditer(text), *_ODD_TOKEN_AFTER_NAME.finditer(text), *in_chinese):
        for value in match.captures("value"):
            if _is_unusual(key_of(value)):
                yield value.strip("\"'.,;?!")


def _answered_values(text: str) -> Iterator[str]:
    """The words of an answer that the bot may echo: any with a digit, or its only word of substance."""
    yield from regex.findall(_DIGITS, text)
    words = [word for word in split_words(text) if _is_unusual(word.key) and not regex.fullmatch(_NAME, word.key)]
    words = [word for word in words if not HAN.match(word.text)]
    yield from (word.text for word in words if len(word.text) > 2 and (has_digit(word.text) or len(words) == 1))


def _is_unusual(key: str) -> bool:
    return bool(key) and is_content(key) and key not in FILLERS | NEGATIONS | PRONOUNS and not _ORDINARY.fullmatch(key)


def _is_card_number(number: str) -> bool:
    digits = [int(digit) for digit in reversed(number) if digit.isdecimal()]
    luhn = sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])
    return len(digits) >= 13 and luhn % 10 == 0
