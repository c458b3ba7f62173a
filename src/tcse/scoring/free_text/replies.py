"""From a reply to a prediction, which is then scored like any other."""

import re
from collections.abc import Sequence
from itertools import pairwise

from tcse.schemas.scores import FAULTS, Prediction, Question
from tcse.scoring.answers import em_and_f1
from tcse.scoring.free_text import wrappers
from tcse.scoring.free_text.choice import REVISION, choose
from tcse.scoring.free_text.mentions import ABSTAINS, SIGN, Options

_LABEL = re.compile(
    r"\banswer(?: to (?:the|this|your) question(?:,? \"[^\"\n]{0,300}\",?)?)?[*_ ]{0,4}"
    r"(?::|=|\n|(?:is|was|(?:would|should|must) be)\b(?! (?:not|in|based|found|from|taken)\b)"
    r"[*_]{0,2}:?)|\b(?:conclusion|choice|verdict)[*_]{0,2}:|^####(?= )",
    re.I | re.M,
)
_OBJECTION = re.compile(r"\b(?:but|however)\b", re.I)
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
    """Read `reply`, or `answer` if that is where the text is. A blank one abstains."""
    reply = prediction.reply or ("" if prediction.abstain else prediction.answer)
    if prediction.status in FAULTS and (prediction.status != "unreadable" or not reply):
        return prediction
    read = Prediction(prediction.id, "", reply=reply)
    if (text := wrappers.after_thoughts(reply)) is None:
        return read._replace(status="cut_off")
    answer = _answer_in(text, question) if reply.strip() else ""
    if not answer:
        return read._replace(
            abstain=answer == "", status="abstained" if answer == "" else FAULTS[0]
        )
    start = _place_of(answer, question)
    end = start + len(answer) if start >= 0 else -1
    return read._replace(answer=answer, start=start, end=end, status="answered")


def _answer_in(text: str, question: Question) -> str | None:
    """ "" if the text abstains, and None if it can't be read."""
    if exact := [gold for gold in question.answers if em_and_f1(text, [gold])[0]]:
        return exact[0]  # whatever is right without this reading stays right
    options, text = Options(question), wrappers.without_echoes(text, question)
    if marks := wrappers.declared(text):
        answers = [_said(mark.text, options, question) if mark.text else "" for mark in marks]
        return _last_word(text, [mark.start for mark in marks], answers)
    return _said(text, options, question)


def _said(text: str, options: Options, question: Question) -> str | None:
    masked = options.masked(text.replace(question.question, "\n"))
    if not question.candidates:
        masked = _without_places(masked, options)
    labels = list(_LABEL.finditer(masked))
    starts, answers = list[int](), list[str | None]()
    for label, following in pairwise([*labels, None]):
        if label and (rest := masked[label.end() : following.start() if following else None]):
            if (name := _bare_phrase(rest)) and not re.search(SIGN, name) and name[0].isupper():
                answers.append(name)
            elif re.search(SIGN, rest):
                answers.append(_chosen(rest, options, question))
            else:
                continue
            starts.append(label.start())
    if answers:
        return _last_word(masked, starts, answers)
    if re.search(SIGN, masked):
        return _chosen(masked, options, question)
    rest = masked[labels[-1].end() :] if labels else masked
    names = set(options.names(_first_sentence(rest)))
    return _bare_phrase(rest) or (names.pop() if len(names) == 1 else None)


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


def _last_word(text: str, starts: Sequence[int], answers: Sequence[str | None]) -> str | None:
    """Of declared answers that differ, the last stands only if the reply says that it revises."""
    differing = [at for at, answer in zip(starts, answers, strict=True) if answer != answers[-1]]
    if differing and not any(
        turn.search(text, differing[-1], starts[-1]) for turn in (REVISION, _OBJECTION)
    ):
        return None
    return answers[-1]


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
