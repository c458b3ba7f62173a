"""Find where a reply names an answer or abstains, and put a sign of one character in each place.

Sentences can then be read with no fear of the full stop in "St. Louis" or the "no" in "No. 5".
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

from tcse.common.words import plain_words, word_set
from tcse.schemas.scores import Question

ABSTAINS = "\ue000"
SIGN = "[\ue000-\uf8ff]"  # Unicode's private use area
NOT = r"(?:\bnot|n['’]t|\bnever|\bcannot)"
EXCEPT = r"(?:but|except(?: for)?|save(?: for)?|bar|besides|other than|(?:apart|aside) from)"
CLAUSE_END = r"[*\"']*(?:[.,;!\n]|$)"

Words = tuple[str, ...]

_WORD = re.compile(r"[^\W_]+")
_ARTICLES = word_set("a an the")
_COMMON = _ARTICLES | word_set(
    "he she it they his her its their i we you this that these those there who what which where "
    "when in on at by of to for from as if so but and or not no yes none neither both only also "
    "before after since until between during while because although however therefore thus hence "
    "according based given answer final question passage text context sure okay ok well let "
    "first then next note will would may might could can is was are were did does do maybe perhaps "
    "probably likely actually wait mr mrs ms dr sir january february march april june july august "
    "september october november december sorry unfortunately explanation reasoning step "
    "hmm correct right easy simple done thanks here analysis timeline summary evidence key facts "
    "relevant information solution response result conclusion paragraph sentence option ai"
)
_JOINS = word_set("of de la du van von der del da di for the upon")
_WITHIN_A_NAME = (" ", "-", "'", "’", " & ")
_NOBODY = rf"(?:\b(?:no[ -]?one|nobody|none|nothing|no other|who else)|{NOT}(?: \w+){{0,2}} any\w*)"
_NOBODY_BUT = re.compile(
    rf"{_NOBODY}(?: else)? {EXCEPT} (?=[*\"']*{SIGN})"
    rf"|{_NOBODY}(?: \w+){{0,8}},? {EXCEPT} (?=[*\"']*{SIGN}{CLAUSE_END})"
    rf"|\b(?!but){EXCEPT} ({SIGN}),? {_NOBODY}",
    re.I,
)
ABSTENTION = re.compile(
    rf"""(?:\b(?:un-?answerable|no[ _-]?answer|n/a|unknown|unclear|unspecified|undetermined
        |none|null|nil|nobody|no[ -]?one|neither|nothing|nowhere|no\ idea|silent\ (?:on|about)
        |insufficient|answerable\W{{1,4}}false|there\ (?:is|was|are|were)(?:\ no|n['’]t\ any?)
        |no\ (?:\w+\ )??(?:person|people|individuals?|information|mention|records?|evidence
            |candidates?|indication|way\ to|match|data|such|details?|names?|answer)
        |(?:unable|impossible)\ to\ \w+)
    |{NOT}\ (?:\w+ly\ )?(?:be\ |seem\ to\ |appear\ to\ |possible\ to\ |able\ to\ )?(?:\w+ly\ )?
        (?:answer(?:ed|able)?|determined?|say|tell|find|found|known?|identif(?:y|ied)|infer(?:red)?
        |provided?|mention(?:ed)?|stated?|specif(?:y|ied)|given?|contain|included?|indicated?
        |recorded|listed|available|applicable|clear|sure|enough|sufficient|possible
        |have\ (?:an\ answer|(?:\w+\ )?information)|(?:present\ )?in\ the\ (?:passage|text|context)
        |\w+\ (?:\w+\ )?any(?:one|body|where|thing)?)
    |(?:^|(?<=:)|(?<=:\ ))no(?=[\s.*!]*$)
    )\b(?!(?:\ \w+){{0,2}}?\ (?:else|others?|further|more|additional|why|how|exact|month|day)\b)""",
    re.I | re.X,
)
_IN_A_LIST = re.compile(r"\s*(?:$|[^\w\s'’]|and\b|or\b)|[ \t]*\n")


class Options:
    """What a reply to one question may choose among.

    A release's row lists its candidates. For any other question they are the gold answers, which
    count as one, and the other names that the reply takes from the passage.
    """

    def __init__(self, question: Question) -> None:
        self._question, self._asked = question, _spaced(question.question)
        self._source = f"{self._asked}|{_spaced(question.context)}"
        self._answers = [""]
        self._signs: dict[Words, str] = {}
        self._parts: dict[str, str] = {}  # of people's names
        for gold in question.answers:
            self.add(gold, same_as=question.answers[0])
        for candidate in question.candidates:
            sign, words = self.add(candidate.answer), _words(candidate.answer)
            if candidate.answer == candidate.name and question.question.startswith("Who"):
                whole = self._source.count(_spaced(candidate.answer))
                own = (word for word in words if self._source.count(f" {word} ") == whole)
                self._parts.update((word, sign) for word in own if word not in _COMMON)

    def answer(self, sign: str) -> str:
        return self._answers[ord(sign) - ord(ABSTAINS)]

    def quotes(self, text: str) -> bool:
        """Whether these words stand in the passage or the question. Signs are spelt out."""
        return _spaced(self.spelt(text)) in self._source

    def spelt(self, masked: str) -> str:
        return re.sub(SIGN, lambda sign: self.answer(sign[0]), masked)

    def is_part_of_one(self, name: str) -> bool:
        return any(set(_words(name)).issubset(words) for words in self._signs)

    def names(self, text: str) -> list[str]:
        return [text[start:end] for start, end in self.name_spans(text)]

    def name_spans(self, text: str) -> Iterator[tuple[int, int]]:
        """Runs of capitalised words, unless the question has them."""
        run: list[re.Match[str]] = []
        for word in (*_WORD.finditer(text), None):
            gap = text[run[-1].end() : word.start()] if word and run else ""
            if word and gap in _WITHIN_A_NAME and (_is_name(word[0]) or word[0] in _JOINS):
                run.append(word)
                continue
            while run and run[-1][0] in _JOINS:
                run.pop()
            if run and _spaced(text[run[0].start() : run[-1].end()]) not in self._asked:
                yield run[0].start(), run[-1].end()
            run = [word] if word and _is_name(word[0]) else []

    def masked(self, text: str) -> str:
        text = re.sub(SIGN, " ", unicodedata.normalize("NFC", text))
        if not self._question.candidates:
            for name in self.names(text)[:1000]:
                if self.quotes(name):
                    self.add(name)
        found = list(self._mentions(text))
        # The question's subject may also be an answer, such as one of a company's names.
        plain = [each for each in found if not self._is_subject(text, *each[:2])]
        masked = self._with_abstentions(with_signs(text, plain))
        return masked if re.search(SIGN, masked) else with_signs(text, found)

    def add(self, answer: str, same_as: str = "") -> str:
        """The answer's sign."""
        if not (words := _words(answer)):
            return ""
        words = words[1:] if words[0] in _ARTICLES and words[1:] else words
        if words not in self._signs:
            if (same_as or answer) not in self._answers:
                self._answers.append(same_as or answer)
            self._signs[words] = chr(ord(ABSTAINS) + self._answers.index(same_as or answer))
        return self._signs[words]

    def _mentions(self, text: str) -> Iterator[tuple[int, int, str]]:
        """The longest that begins at each word."""
        found = list(_WORD.finditer(text))
        words, at = tuple(_folded(word[0]) for word in found), 0
        lengths = sorted(set(map(len, self._signs)), reverse=True)
        while at < len(words):
            fitting = (n for n in lengths if at + n <= len(words))
            if size := next((n for n in fitting if words[at : at + n] in self._signs), 0):
                yield (
                    found[at].start(),
                    found[at + size - 1].end(),
                    self._signs[words[at : at + size]],
                )
            elif words[at] in self._parts and _stands_alone(text, found, at):
                yield *found[at].span(), self._parts[words[at]]
            at += size or 1

    def _is_subject(self, text: str, start: int, end: int) -> bool:
        if _spaced(text[start:end]) not in self._asked:
            return False
        led_to = [*_words(text[max(0, start - 30) : start])[-1:], text[start:end]]
        is_quoted = len(led_to) > 1 and _spaced(" ".join(led_to)) in self._asked
        return is_quoted or not _IN_A_LIST.match(text, end)

    def _with_abstentions(self, text: str) -> str:
        def sign(found: re.Match[str]) -> str:
            """In "died of unknown causes" the word is the passage's."""
            after = re.match(r" \w+", text[found.end() : found.end() + 30])
            before = re.search(r"\w+ ?$", text[max(0, found.start() - 30) : found.start()])
            is_quoted = (after or before) and self.quotes(
                (before[0] if before else "") + found[0] + (after[0] if after else "")
            )
            return found[0] if is_quoted else f" {ABSTAINS}"

        return ABSTENTION.sub(sign, _NOBODY_BUT.sub(r" only \1", text))


def with_signs(text: str, mentions: Sequence[tuple[int, int, str]]) -> str:
    pieces, done = [], 0
    for start, end, sign in mentions:
        pieces += [text[done:start], sign]
        done = end
    return "".join(pieces) + text[done:]


def _stands_alone(text: str, words: Sequence[re.Match[str]], at: int) -> bool:
    """ "Wells" is Ada Wells, but "Bob Wells" is someone else."""
    pairs = zip(words[max(0, at - 1) : at + 1], words[max(1, at) : at + 2], strict=False)
    return _is_name(words[at][0]) and not any(
        _is_name(a[0]) and _is_name(b[0]) and text[a.end() : b.start()] == " " for a, b in pairs
    )


def _is_name(word: str) -> bool:
    return word[0].isupper() and word.lower() not in _COMMON


@lru_cache(1 << 16)
def _folded(word: str) -> str:
    return "".join(plain_words(word)) or word


def _words(text: str) -> Words:
    return tuple(map(_folded, _WORD.findall(unicodedata.normalize("NFC", text))))


def _spaced(text: str) -> str:
    return f" {' '.join(_words(text))} "
