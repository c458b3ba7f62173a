"""Cut what follows a verb into its object and its prepositions' objects, and find their values."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tcse.common.words import word_set
from tcse.facts.names import is_a_persons_name, role_of
from tcse.facts.prose.clauses import Sentence
from tcse.time.phrases import tells_a_time

_STOPS = word_set(
    """after before following until since despite when while whilst because although though which
    who whose whom that where but including ; : – — ! ? . ( ) not along alongside together"""
)
_PREPOSITIONS = word_set(
    """in at on to for from with by as into under through via against near during over between
    within among across about around outside upon without throughout"""
)
_VAGUE = re.compile(
    r"\b(?:it|them|him|this|that|these|those|same|several|many|some|various|numerous|other|another"
    r"|number|both|all|more|most|such|itself|himself|herself|each|either|or|one|there|latter|former"
    r"|doors|way|part|rest|total|series of|place|time|plans?|ties|relationship|service"
    r"|operations|production|career|life|studies|business|trading|nominations?)\b"
)
# These nouns are not whole without what their preposition brings.
_COMPLETED = re.compile(
    r"(?i:\b(?:(?:stake|interest|shares?|degree|doctorate|diploma|ph\.?d\.?|[bm]\.?[as]\.?"
    r"|[bm]sc) in"
    r"|(?:ambassador|envoy|adviser|advisor|delegate|assistant|deputy"
    r"|secretary|commissioner|minister) to|(?:mp|parliament|senator|councillor|minister"
    r"|representative) for))$"
)
_WITHIN_A_TITLE = re.compile(r"\w+-|in (?:charge|chief|residence)\b")
_FOR_A_TIME = re.compile(r"for \w+ (?:terms?|years?|months?)\b")
_DETERMINER = re.compile(r"(?:the|an?|his|her|its|their|our|my) ")
_KIND_OF = re.compile(
    r"(?:the )?(?:city|town|village|state|island|(?P<post>rank|position|post|office|role|title))"
    r" of (?:the )?"
)
_LEAGUE = re.compile(
    r"(?<!Member)(?<!Champion) of (?:the )?(?:[\w'’-]+ )*(?:League|Liga|Serie|Division|NFL"
    r"|NBA|NHL|MLS|CFL)\b"
)
_NAME_GOES_ON = re.compile(r" (?:to|with|against) [A-Z][a-z]+ (?:of |[A-Z])")
_TITLE_GOES_ON = re.compile(r" (?:to|and|for|in|on) (?:the |a )?[A-Z]")
_WITHIN_A_NAME = tuple(f" {word} " for word in "née du de des la del der di".split())
_A_NATIONAL = re.compile(r"an? [A-Z]\w+(?:ch|sh|an|ese) [A-Z]\w+(?:ic|an|ist|ant|man)$")
_CALLS_A_NAME = re.compile(
    r"rivals|champions|neighbou?rs|giants|leaders|newcomers|\w*series|\w+ics"
)
_NOUNS = word_set(
    """album single song book novel film series play opera company band magazine newspaper game
    documentary EP memoir school firm label"""
)


class Phrase(NamedTuple):
    preposition: str
    start: int
    end: int
    is_one_of_many: bool = False  # a list goes on after it


class Value(NamedTuple):
    start: int
    end: int
    noun: str = ""  # what the sentence calls it


def phrases(sentence: Sentence, first: int) -> list[Phrase]:
    """From a token to the end of its clause. A time is passed over."""
    doc, found = sentence.doc, list[Phrase]()
    preposition, start, end = "", -1, -1
    for token in doc[first:]:
        is_plain = not sentence.name_at(token)
        word = token.lower_ if is_plain else ""
        so_far = "" if start < 0 or sentence.time_at(token) else sentence.words[start:end][-40:]
        is_a_break = word in _PREPOSITIONS and not _goes_on(sentence, token.i, so_far)
        is_a_break |= is_plain and token.pos_ == "ADV" and token.dep_ != "amod" and start < 0
        is_over = word in _STOPS or token in sentence.verbs or token.dep_ in ("aux", "auxpass")
        if word in ("and", "or"):
            is_over = start < 0 or _begins_a_clause(sentence, token.i + 1)
        if sentence.time_at(token):
            is_over, is_a_break = False, True
        elif word == ",":
            following = doc[min(token.i + 1, len(doc) - 1)]
            is_called = following.text == "the" and bool(
                sentence.name_at(doc[min(token.i + 2, len(doc) - 1)])
            )
            is_called &= start >= 0 and sentence.words[start:end].islower()
            if start >= 0 and (is_called or sentence.name_at(following) or following.text in '"“'):
                continue
            is_a_break = bool(sentence.time_at(following)) or following.lower_ in ("by", "at", "in")
            is_a_break |= start < 0 and following.lower_ in _PREPOSITIONS
            is_over = not is_a_break and sentence.words[token.idx + 1 : token.idx + 2] not in '"”'
        if is_over or is_a_break:
            if start >= 0:
                found.append(Phrase(preposition, start, end))
            if is_over:
                return _with_lists(sentence, found, token.i)
            is_kept = word in _PREPOSITIONS and not sentence.time_at(token)
            preposition, start = word if is_kept else "-" * bool(found or preposition), -1
        elif word != ",":
            start, end = token.idx if start < 0 else start, token.idx + len(token)
    return [*found, Phrase(preposition, start, end)] if start >= 0 else found


def _goes_on(sentence: Sentence, at: int, so_far: str) -> bool:
    """Whether a preposition is within a phrase: "under-secretary", "envoy to Peru"."""
    token, rest = sentence.doc[at], sentence.words[sentence.doc[at].idx :]
    if sentence.doc[at - 1].text == "-" or _WITHIN_A_TITLE.match(rest):
        return True
    return bool(_COMPLETED.search(f"{so_far} {token.lower_}")) and not _FOR_A_TIME.match(rest)


def _begins_a_clause(sentence: Sentence, first: int) -> bool:
    for token in sentence.doc[first : first + 8]:
        if sentence.name_at(token):
            continue
        if token in sentence.verbs or token.pos_ in ("AUX", "PRON", "ADV", "SCONJ"):
            return token.tag_ != "PRP$"
        if token.pos_ in ("ADP", "CCONJ") or token.is_punct:
            return token.i == first and token.text not in '"“'
    return False


def _with_lists(sentence: Sentence, found: list[Phrase], stop: int) -> list[Phrase]:
    """ "won A in 1990, and B" may give B the same time. "and B in 1994" doesn't."""
    doc = sentence.doc
    following = stop + 1 + (doc[stop].text == "," and doc[stop + 1 : stop + 2].text == "and")
    goes_on = doc[following - 1].lower_ in ("and", "along", "alongside", "together", "including")
    if not goes_on or following >= len(doc) or _begins_a_clause(sentence, following):
        return found
    if any(when.start > doc[stop].idx for when in sentence.times):
        return found
    return [phrase._replace(is_one_of_many=True) for phrase in found]


def has_more_like(sentence: Sentence, value: Value, preposition: str) -> bool:
    """As in "at A, at B and at C" or "by A, B and C", with no time of their own."""
    rest = sentence.words[value.end :]
    later = [when.start - value.end for when in sentence.times if when.start > value.end]
    again = preposition and re.search(rf"(?:,|, and| and) {preposition} (?:the )?[A-Z]", rest)
    listed = preposition == "by" and re.match(r", [A-Z][^.;]{,60}? and [A-Z]", rest)
    is_first = len(later) == len(sentence.times)  # so the time may be the last item's alone
    last = is_first and re.search(r", and (?:an? |the )?[A-Z]", rest)
    return any(more and all(more.start() < at for at in later) for more in (again, listed, last))


def value_of(sentence: Sentence, phrase: Phrase, kind: str) -> Value | None:
    """The part of a phrase that is a value of this kind."""
    words, (_, start, end, _) = sentence.words, phrase
    if lead := _KIND_OF.match(words, start, end):
        if (kind == "place" and lead["post"]) or (kind != "role" and lead["post"] == "office"):
            return None  # to join the office of Helmut Kohl is not to join him
        start = lead.end()
    names = [(a, b) for a, b in sentence.names if start <= a and b <= end + 1]
    value = next(_readings(words, start, end, names, kind), None)
    if value is None or not 1 < value.end - value.start <= 100:
        return None
    if _is_a_part(sentence, value, start, kind):
        return None
    if (person := words[value.start : value.end].partition(" of the ")[0]) and kind != "role":
        is_person = is_a_persons_name(person) and not role_of(person)
        value = value._replace(end=value.start + len(person)) if is_person else value
    plain = "".join(_outside(words, value, names))
    is_timed = tells_a_time(plain) or re.search(r"\d{4}", words[value.start : value.end])
    return None if _VAGUE.search(plain) or is_timed else value


def _is_a_part(sentence: Sentence, value: Value, start: int, kind: str) -> bool:
    """Whether the name that was found is not all of its phrase's meaning."""
    words = sentence.words
    if kind == "work" and _TITLE_GOES_ON.match(words, value.end):
        return True
    if " of " in words[value.start : value.end] and _NAME_GOES_ON.match(words, value.end):
        return True
    if words.endswith(_WITHIN_A_NAME, 0, value.start) or _A_NATIONAL.match(words, start, value.end):
        return True
    before = [token for token in sentence.doc if start <= token.idx < value.start]
    if before and before[-1].tag_ == "NNS" and not _CALLS_A_NAME.fullmatch(before[-1].lower_):
        return True  # "published emails Eichenwald had sent"
    return any(token.lower_ == "then" for token in before)


def _outside(words: str, value: Value, names: list[tuple[int, int]]) -> Iterator[str]:
    place = value.start
    for start, end in names:
        if value.start <= start < value.end:
            yield f"{words[place:start]} "
            place = end
    yield words[place : value.end]


def _readings(
    words: str, start: int, end: int, names: list[tuple[int, int]], kind: str
) -> Iterator[Value]:
    article = _DETERMINER.match(words, start, end)
    bare = article.end() if article else start
    # What follows a comma says where the rest is, or what it is called, or is the next in a list.
    comma = next(
        (a for a, _ in names if words[start:a].rstrip('"“').endswith((", ", ", the "))), end
    )
    before = [(a, b) for a, b in names if a < comma]
    after = [(a, b) for a, b in names if a >= comma]
    if after and re.search(r"\band\b", words[comma:end]):
        return
    stop = words.rfind(",", start, comma) if after else end
    text = words[bare:stop]
    if kind == "role":
        is_vague = words.startswith(("its ", "their "), start) or re.search(
            r" (?:the|its) [a-z]+$", text
        )
        if role_of(text) and " and " not in re.split(r" (?:of|for) ", text)[0] and not is_vague:
            yield Value(bare, stop)
        return
    ends_in_a_name = bool(before) and not words[before[-1][1] : stop].strip('"”,.')
    if after and not ends_in_a_name:
        if len(after) == 1 and not words[after[0][1] : end].strip('"”,.') and kind != "place":
            yield Value(*after[0], _noun(words[bare:stop]))
        return
    if ends_in_a_name:
        lead = words[bare : before[-1][0]].rstrip('"“')
        if len(before) == 2 and re.fullmatch(r" and (?:the )?", words[before[0][1] : before[1][0]]):
            if kind in ("party", "place", "thing"):
                yield Value(before[0][0], before[1][1])
        elif re.search(r"\b(?:and|of|in)\b", lead):
            if kind == "thing" and not re.search(r"[\"“]", text):
                yield Value(bare, stop)
        elif kind != "place":
            is_whole = (
                re.search(r"(?:^|[a-z,] |['’]s? )$", lead) or words[before[-1][0] - 1] in '"“'
            )
            league = _LEAGUE.search(words, before[-1][0] + 1, before[-1][1])
            if is_whole and (not after or kind != "work"):
                yield Value(before[-1][0], league.start() if league else before[-1][1], _noun(lead))
        elif not lead:
            yield Value(before[-1][0], after[-1][1] if after else before[-1][1])
    elif not re.search(r"[\"“”]|\band\b| of$", text) and text.count(" ") < 8:
        is_a_body = before and re.search(r" (?:family|brothers|government|company|council)$", text)
        if kind == "thing" or (kind == "party" and is_a_body):
            is_known = bool(article and article[0] == "the " and not before)  # "the property"
            if " " in text or (article and not is_known) or before or text[:1].isdecimal():
                yield Value(start if is_a_body or not before else bare, stop)


def _noun(lead: str) -> str:
    last = re.sub(r" (?:called|titled|entitled|named)$", "", lead.strip(" ,")).rpartition(" ")[2]
    return last if last in _NOUNS else ""
