"""Find an article's dated sentences without a parser, and repair their typography."""

import re
import unicodedata
from collections.abc import Iterator

import sentencex

from tcse.common.words import word_set
from tcse.text.cleaning import OPENS_A_SENTENCE, respaced, tidied
from tcse.text.spans import Text
from tcse.text.wikitext import HOLE
from tcse.time.phrases import with_days_in_words

# Four digits that are no part of a longer number, but for 15.03.2027.
YEAR = re.compile(r"(?:1\d|20)\d\d(?!\d)(?:(?<![\d,.]....)|(?<=\.\d\.....)|(?<=\.\d\d\.....))")

LONGEST_TIDIED = 2400  # no rule keeps a longer sentence

_LONGEST_STRETCH = 5000  # the splitter is slower than linear
_LONGEST_SENTENCE = 2000
_ABBREVIATIONS = word_set(
    """Adm Assoc Ave Brig Bros Capt Col Comm Corp Cos Dept Exec Fed Gen Gov Govt Hon Inc Inst Lieut
    Maj Messrs Mme Mlle Mus No Nos Op Pres Prof Rep Rev Sec Sen Sr Sra Sta Ste Supt Univ Ven Vol Co
    approx ca cf dept ed esp est feat govt no op viz vol vs v"""
)
_LAST_WORD = re.compile(r"([\w&]+)([.!?])\s*$")
_INNER_STOP = re.compile(rf"(?<=[A-Za-z]\. )(?={OPENS_A_SENTENCE.pattern})(?!(?:The|An?) [A-Z])")
# A second space, where a template was taken out from before a preposition or a comma.
_GAP = re.compile(r"(?<=[a-z] ) (?=(?:in|on|at|for|to|of|with|from|by|and|long|high|tall)\b|[,.])")
BRACKETED = re.compile(r" ?\((?:[^()]|\([^()]*+\))*+\)")


def dated_sentences(text: str) -> Iterator[str]:
    """The sentences of `plain_text`'s prose that hold something like a year."""
    for line in text.splitlines():
        if not line.startswith(("# ", "- ")) and YEAR.search(line):
            sentences = sentences_of(respaced(Text.of(line)))
            yield from (each.words for each in sentences if YEAR.search(each.words))


def tidy(sentence: str) -> str:
    """Remove citation marks, asides in brackets and stray spaces, and add missing ones."""
    if len(sentence) > LONGEST_TIDIED:
        return sentence
    text = unicodedata.normalize("NFC", sentence)
    if len(gaps := _GAP.findall(text)) == text.count("  ") <= 2 and gaps:
        text = _GAP.sub(f"{HOLE} ", text)
    text = with_days_in_words(text)
    return tidied(Text.of(BRACKETED.sub("", text))).words


def sentences_of(paragraph: Text) -> Iterator[Text]:
    """Those that begin inside a quotation are someone's speech, and stay with it."""
    start = end = 0
    for piece in _pieces(paragraph.words):
        pending = paragraph.words[start:end]
        if len(pending) > _LONGEST_SENTENCE or (pending.strip() and _is_whole(pending, piece)):
            yield paragraph.cut(start, start := end).trimmed()
        end = paragraph.words.index(piece, end) + len(piece)
    if (last := paragraph.cut(start).trimmed()).words:
        yield last


def _pieces(paragraph: str) -> Iterator[str]:
    start = 0
    while start < len(paragraph):
        end = start + _LONGEST_STRETCH
        if end < len(paragraph) and (stop := paragraph.rfind(". ", start, end)) > start:
            end = stop + 2
        for piece in sentencex.segment("en", paragraph[start:end]):
            # The splitter reads on after "Washington, D.C." and "World War I.".
            yield from _INNER_STOP.split(piece)
        start = end


def _is_whole(sentence: str, following: str) -> bool:
    # With no space after it, a full stop is inside a name such as "1./JG 53".
    if sentence.count('"') % 2 or re.search(r"\d\.$", sentence[-2:]):
        return False
    last = _LAST_WORD.search(sentence[-40:])
    if not last or OPENS_A_SENTENCE.match(following.lstrip()):
        return True
    word, stop = last.groups()
    if stop != ".":
        return not word[0].isupper()  # "Yahoo! Japan"
    return not is_abbreviation(word)


def is_abbreviation(word: str) -> bool:
    """An initial, a listed word, or a capitalised one with no vowel, such as "Ft" and "Sgt"."""
    return word in _ABBREVIATIONS or bool(re.fullmatch(r"[A-Z][b-df-hj-np-tv-xz]{0,3}", word))
