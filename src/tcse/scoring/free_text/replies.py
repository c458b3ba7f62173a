"""From a reply to a prediction, which is then scored like any other."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tcse.schemas.scores import FAULTS, Prediction, Question
from tcse.scoring.answers import em_and_f1
from tcse.scoring.free_text.choice import REVISION, choose
from tcse.scoring.free_text.declarations import Declaration, declarations
from tcse.scoring.free_text.mentions import ABSTAINS, SIGN, Options
from tcse.scoring.free_text.outsiders import with_outsiders
from tcse.scoring.free_text.turns import spoken_text, without_echoes

_LABEL = re.compile(
    r"\banswer(?: to (?:the|this|your) question(?:,? \"[^\"\n]{0,300}\",?)?)?[*_ ]{0,4}"
    r"(?::|=|\n|(?:is|was|(?:would|should|must) be)\b(?! (?:not|in|based|found|from|taken)\b)"
    r"[*_]{0,2}:?)|\b(?:conclusion|choice|verdict)[*_]{0,2}:|^####(?= )",
    re.I | re.M,
)
_OBJECTION = re.compile(r"\b(?:but|however)\b", re.I)
_RETRACTION = re.compile(
    r"\b(?:(?:that|this|I)(?:['’]s| is| was| am) (?:wrong|incorrect|not right)|my mistake"
    r"|correction|scratch that)\b",
    re.I,
)
_ALTERNATIVE = re.compile(
    r"\b(?:or|alternatively|also|maybe|perhaps|possibly|otherwise|(?:could|might|may) be|not|if)\b"
    r"[^.!?\n]*$|\band\W*$",
    re.I,
)
_REASONS_WORDS = 3  # the fewest that can lead from one declared answer to another
_OWN_QUESTION = re.compile(
    r"\n(?:(?:passage|context):[^\n]{0,9999}\n+)?[#* ]{0,6}(?:next |new )?(?:question|q) ?\d*\**:"
    r"[^\n]{0,300}\?|\A[^\n\d]{1,60}\n+(?=(?:and )?wh[^\n]{0,200}\d{4}\?)",
    re.I,
)
_TIME = re.compile(r"\b(?:in|on|before|after|since|until|between|from) [^?]{0,40}\d{4}s?", re.I)
_FIRST_SENTENCE = re.compile(r"[\s*_\"'“`>#:-]*(.*?)(?:(?<=\w{3})[.!](?=\s)|\n|$)")
_DECORATION = " \t*_\"'“”`.!"
_IS_A_SENTENCE = re.compile(r"\b(?:I|is|was|were|are|has|had|not|[a-z]{2,}ed|\d{4})\b|\?|:")
_SHORT_ANSWER_WORDS = 8
_WHERE_IT_IS = re.compile(rf"(?<={SIGN})(?:,| in| at| of)(?: the)? {SIGN}")
_WITH_A_STRANGER = re.compile(
    rf"{SIGN},? (?:or|and) ([^\W\d_][\w-]*(?: \w+)?)|\b((?:\w+ )?\w+),? (?:or|and) {SIGN}"
)


def read_reply(prediction: Prediction, question: Question) -> Prediction:
    """Read `reply`, or `answer` if that is where the text is. A blank one says nothing."""
    reply = prediction.reply or prediction.answer
    if prediction.status in FAULTS and (prediction.status != "unreadable" or not reply):
        return prediction
    if prediction.abstain and not prediction.reply:  # a reader's, which has no reply
        return Prediction(prediction.id, "", abstain=True, status="abstained")
    read = Prediction(prediction.id, "", reply=reply)
    if (text := spoken_text(reply)) is None:
        return read._replace(status="cut_off")
    answer = _answer_in(text, question)
    if not answer:
        status = "unreadable" if answer is None else "abstained"
        return read._replace(abstain=answer == "", status=status)
    start = _place_of(answer, question)
    end = start + len(answer) if start >= 0 else -1
    return read._replace(answer=answer, start=start, end=end, status="answered")


def _answer_in(text: str, question: Question) -> str | None:
    """ "" if the text abstains, and None if it can't be read."""
    if exact := [gold for gold in question.answers if em_and_f1(text, [gold])[0]]:
        return exact[0]  # whatever is right without this reading stays right
    text = without_echoes(text, question)
    if own := _OWN_QUESTION.search(text):  # what follows may answer that one
        before = text[: own.start() or own.end()]
        if (answer := _declared_or_said(before, question)) is not None and (
            answer == "" or answer in question.context
        ):
            return answer
    return _declared_or_said(text, question)


def _declared_or_said(text: str, question: Question) -> str | None:
    options = Options(question)
    declared = [
        each._replace(answer=each.answer and _said(each.answer, options, question))
        for each in declarations(text)
    ]
    if not declared:
        return _said(text, options, question)
    rest = text[declared[-1].end :]
    is_taken_back = _RETRACTION.search(rest) or (REVISION.search(rest) and _LABEL.search(rest))
    if is_taken_back and (revised := _said(rest, options, question)) is not None:
        return revised
    return _last_word(text, declared)


def _said(text: str, options: Options, question: Question) -> str | None:
    masked = options.masked(text)
    if not question.candidates:
        masked = _without_places(masked, options)
    masked = with_outsiders(masked, options, question.question)
    if labelled := list(_labelled(masked, options, question)):
        return _last_word(masked, labelled)
    if re.search(SIGN, masked):
        return _chosen(masked, options, question)
    rest = _LABEL.split(masked)[-1]
    names = set(options.names(_first_sentence(rest)))
    return _bare_phrase(rest) or (names.pop() if len(names) == 1 else None)


def _labelled(masked: str, options: Options, question: Question) -> Iterator[Declaration]:
    """What follows each "Answer:" and its like."""
    for label, following in pairwise([*_LABEL.finditer(masked), None]):
        if label and (rest := masked[label.end() : following.start() if following else None]):
            if (name := _bare_phrase(rest)) and not re.search(SIGN, name) and name[0].isupper():
                yield Declaration(*label.span(), name)
            elif re.search(SIGN, rest):
                yield Declaration(*label.span(), _chosen(rest, options, question))


def _chosen(masked: str, options: Options, question: Question) -> str | None:
    time = question.time or "".join(_TIME.findall(question.question)[-1:])
    if len(signs := choose(masked, options, time)) != 1:
        return None
    sign = signs.pop()
    for found in _WITH_A_STRANGER.finditer(masked) if sign != ABSTAINS else ():
        other = found[1] or found[2]
        is_rival = " or " in found[0] or any(not options.quotes(n) for n in options.names(other))
        if sign in found[0] and is_rival and not options.quotes(found[0]):
            return None
    return options.answer(sign)


def _last_word(text: str, declared: Sequence[Declaration]) -> str | None:
    """Of declared answers that differ, the last stands if it corrects the others, and not if it
    is only listed with them."""
    last = declared[-1]
    if not (others := [each for each in declared if each.answer != last.answer]):
        return last.answer
    between = text[others[-1].end : last.start]
    is_reasoned = len(re.findall(r"\b[a-z]{2,}", between)) >= _REASONS_WORDS
    is_revised = REVISION.search(between) or _OBJECTION.search(between)
    is_listed = not is_reasoned or _ALTERNATIVE.search(between[-80:])
    return last.answer if is_revised or not is_listed else None


def _without_places(masked: str, options: Options) -> str:
    """In "Corpus Christi College in Oxford" the second name is no rival."""

    def kept(found: re.Match[str]) -> str:
        both = masked[found.start() - 1] + found[0]
        is_rival = ABSTAINS in both or (found[0][0] == "," and not options.quotes(both))
        return found[0] if is_rival else ""

    return _WHERE_IT_IS.sub(kept, masked)


def _first_sentence(text: str) -> str:
    found = _FIRST_SENTENCE.match(text)
    return found[1].strip(_DECORATION) if found else ""


def _bare_phrase(text: str) -> str:
    """An answer that is none of the options, such as an invented name or a part of a value."""
    phrase = _first_sentence(text)
    is_short = len(phrase.split()) <= _SHORT_ANSWER_WORDS and re.search(r"\w", phrase)
    return phrase if is_short and (phrase.isdecimal() or not _IS_A_SENTENCE.search(phrase)) else ""


def _place_of(answer: str, question: Question) -> int:
    """Where a value has two spells, the right one is meant if there is one."""
    offering = (c for c in question.candidates if c.answer == answer)
    if candidate := min(offering, key=lambda c: c.label != "BC", default=None):
        return question.context.find(answer, candidate.start, candidate.end)
    return -1
