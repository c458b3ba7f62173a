"""Later words may correct a fact's time, or say when an appointment took effect."""

import re
from collections.abc import Sequence

from tcse.common.words import plain_words
from tcse.facts.claims import HOLDER, Claim
from tcse.facts.dating import Dating
from tcse.facts.statements import Statement
from tcse.time.reading import Mention

_CORRECTS = re.compile(
    r"(?i)^\W*(?:correction|corrected|erratum|errata|corrigendum|clarification|editor['’]s note)\b"
    r"|\b(?:an earlier version|(?:incorrectly|wrongly|mistakenly) (?:said|stated|gave|reported)"
    r"|should (?:have )?read|correct (?:year|date))\b"
    r"|\d{4},? (?:and )?not (?:in |on )?(?:\w+ ){0,2}\d{4}"
)
_INSTEAD_OF = re.compile(r",? \(?(?:and not|not|rather than|instead of) ")
_THE_POST = r"(?:the|h\w+) (?:post|role|position|job|duties)"
_TAKES_EFFECT = re.compile(
    rf"\b(?:t(?:akes?|ook|aking) (?:effect|office|over|charge|up {_THE_POST})|effective|with effect"
    rf"|(?:start|began|begin|assum)\w* (?:work|office|(?:in )?{_THE_POST}))\b"
)
_OPENS_WITH_A_PRONOUN = re.compile(r"(?:He|She|They|(?:The|This|His|Her) appointment) ")


def amended(claims: list[Claim], said: Sequence[Statement], dating: Dating) -> list[Claim]:
    """An amendment that can't be read leaves its claim in doubt."""
    corrections = [(n, s) for n, s in enumerate(said) if _may_correct(s.text.words)]
    result = []
    for claim in claims:
        for number, correction in corrections:
            told = [s for s in said[number : number + 2] if s.paragraph == correction.paragraph]
            words = " ".join(statement.text.words for statement in told)
            if said[claim.statement] not in told and _is_about(words, claim, dating):
                claim = _corrected(claim, correction, dating)
        is_a_post = claim.family in (HOLDER, "office", "employer") and claim.aspect == "begins"
        for later in said[claim.statement + 1 : claim.statement + 2] if is_a_post else ():
            claim = _in_effect(claim, later, dating)
        result.append(claim)
    return result


def _may_correct(words: str) -> bool:
    is_likely = any(cue in words for cue in ("orrect", "rrat", "orrig", "larif", "ditor", " not "))
    return (is_likely or "should" in words or "ly " in words) and bool(_CORRECTS.search(words))


def _is_about(words: str, claim: Claim, dating: Dating) -> bool:
    value = plain_words(claim.value.words)
    is_named = bool(value) and not {value[0], value[-1]}.isdisjoint(plain_words(words))
    if claim.value.words[:1].isupper() and is_named:
        return True
    return any(claim.time.a in (each.period.a, each.period.b) for each in dating.times(words))


def _corrected(claim: Claim, correction: Statement, dating: Dating) -> Claim:
    """As by "in 1998, not 1988"."""
    words = correction.text.words
    match dating.times(words):
        case [new, old] if _INSTEAD_OF.fullmatch(words, new.end, old.start):
            is_named = set(plain_words(claim.value.words)[:1]) <= set(plain_words(words))
            if is_named and old.period == claim.time and new.period.word == old.period.word:
                return _moved(claim, new, correction)
            if is_named and new.period == claim.time:
                return claim
    return claim._replace(doubt=claim.doubt or "taken_back")


def _in_effect(claim: Claim, later: Statement, dating: Dating) -> Claim:
    words = later.text.words
    name = claim.value.words if claim.family == HOLDER else claim.subject
    is_theirs = _OPENS_WITH_A_PRONOUN.match(words) or words.partition(" ")[0] in name.split()
    if not is_theirs or not (effect := _TAKES_EFFECT.search(words)):
        return claim
    if re.match(r" (?:as|of|at|from [A-Z][a-z]+ [A-Z]|the|[A-Z]\w+ [A-Z])", words[effect.end() :]):
        return claim  # of another post
    match dating.times(words):
        case [new] if new.period.word == "in" and not re.search(r"\bwill\b", words):
            return (
                _moved(claim, new, later) if not new.borrows else claim._replace(doubt="taken_back")
            )
    return claim._replace(doubt=claim.doubt or "taken_back")


def _moved(claim: Claim, time: Mention, statement: Statement) -> Claim:
    return claim.at(time, statement.text.cut(time.start, time.end))
