"""The value that a reply gives for the time in the question, and so its verdict."""

import re
from collections.abc import Sequence

from tcse.schemas.scores import FAULTS, Prediction, Question, Value
from tcse.schemas.tables import NOW
from tcse.scoring.free_text.choice import REVISION
from tcse.scoring.free_text.mentions import ABSTENTION
from tcse.scoring.free_text.turns import spoken_text
from tcse.scoring.verdicts.claims import Claim, claims_of
from tcse.scoring.verdicts.marking import TIME, VALUE, marked
from tcse.time.documents import today
from tcse.time.periods import FOR_EVER, Days, from_iso
from tcse.time.reading import read_period
from tcse.time.resolving import Context

UNJUDGED = "unjudged"

_LONGEST = 20_000  # characters
_DECLINES = re.compile(
    r"(?:\bnot|n['’]t|cannot) (?:\w+ )?(?:have|see|cover|locate|confirm|verify|show|list|go back"
    r"|say|address|help|get|access|able|guess|find|found|tell|determine|know|name|include|contain"
    r"|reach)\b"
    r"|\bno (?:\w+ )?(?:results?|documents?|entry|figure|source|way|data|record|information)"
    r"|\bno [\w /]{1,60} (?:appears|is (?:named|given|listed|mentioned|stated|recorded))",
    re.I,
)
_EITHER = re.compile(
    rf"[\w ]{{0,12}}\W*(?:\b(?:or|maybe|possibly)\b[^.\d{VALUE}]{{0,25}}|[/–-] ?)", re.I
)
_CONTRAST = re.compile(r"\b(?:but|however|though|although|since then|newer|note)\b", re.I)
_OFFERS = re.compile(
    r"(?i)(?:^|[.,:\n]|\b(?:is|was|are|were|be|by|to|at|of|costs?|gets?)\b|'s)\W*$"
)
_ABOUT_THE_TIME = re.compile(rf"[^.\n]*(?:{TIME}|\bcurrent|\bthat (?:date|time|year|period))", re.I)


def judge(prediction: Prediction, question: Question) -> Prediction:
    """Read `reply`, or `answer` if that is where the text is."""
    reply = prediction.reply or prediction.answer
    judged = Prediction(
        prediction.id,
        "",
        reply=reply,
        status="unreadable",
        verdict=UNJUDGED,
        question_id=question.identity,
        retrieved=prediction.retrieved,
    )
    if prediction.status in FAULTS[1:]:
        return judged._replace(status=prediction.status)
    if (text := spoken_text(reply)) is None:
        return judged._replace(status="cut_off")
    given = (
        _given(text.replace(question.question, "\n"), question) if len(text) < _LONGEST else None
    )
    if not given:
        return judged
    if given.verdict == "abstained":
        verdict = "abstained" if question.answers else "right"
        return judged._replace(abstain=True, status="abstained", verdict=verdict)
    return judged._replace(answer=given.text, status="answered", verdict=given.verdict)


def _given(text: str, question: Question) -> Value | None:
    asked, is_now = _asked_days(question), question.time == NOW
    reply = marked(text, question, Context(date=today("")))
    claims = _relevant([c for c in claims_of(reply) if not c.is_denied], reply.text)
    chosen = _at(asked, is_now, claims, reply.text)
    declining = [*ABSTENTION.finditer(reply.text), *_DECLINES.finditer(reply.text)]
    if declining and not chosen:
        return Value("", "abstained")
    # Its own dates rule out all that it offers. That can't be right, but it can be wrong.
    chosen = chosen or [c for c in claims if not c.is_former and c.value.verdict != "right"][:1]
    if len({claim.value.verdict for claim in chosen}) != 1:
        return None
    # "I can't find it for 2019, but today it is $5" gives nothing for 2019.
    first = chosen[0]
    is_for_then = _is_stated_for(asked, is_now, first) or first.is_stressed
    doubts = [
        m.start() < first.at or (m.re is _DECLINES and _ABOUT_THE_TIME.match(reply.text, m.end()))
        for m in declining
    ]
    is_offered = is_now and first.value.verdict != "right"
    return (
        Value("", "abstained") if any(doubts) and not (is_for_then or is_offered) else first.value
    )


def _asked_days(question: Question) -> Days:
    """A release doesn't say when now is: it is the day nearest today on which the answer holds."""
    if question.time != NOW:
        period = read_period(question.time or question.question)
        return period.possible if period else Days(0, FOR_EVER)
    day = today("").possible.first
    for value in (value for value in question.values if value.verdict == "right"):
        day = min(day, from_iso(value.end).possible.first - 1) if value.end else day
        day = max(day, from_iso(value.start).possible.first) if value.start else day
    return Days(day, day)


def _relevant(claims: Sequence[Claim], text: str) -> list[Claim]:
    """Beside a value of the timeline, a stranger counts only if it is offered in its place."""
    known = [claim.at for claim in claims if claim.value.verdict != "wrong"]
    kept = []
    for number, claim in enumerate(claims):
        if known and claim.value.verdict == "wrong":
            between = text[claims[number - 1].at + 1 : claim.at] if number else ""
            is_rival = claim.is_changed_to or _EITHER.fullmatch(between) or REVISION.search(between)
            is_offered = claim.at < known[0] and _OFFERS.search(text[: claim.at][-30:])
            if not (is_offered or is_rival or claim.is_stressed):
                continue
        kept.append(claim)
    return kept


def _at(asked: Days, is_now: bool, claims: Sequence[Claim], text: str) -> list[Claim]:
    """One claim if the reply settles on it, and several if it doesn't."""
    live = [claim for claim in claims if not _is_ruled_out(asked, is_now, claim)]
    stated = [claim for claim in live if _is_stated_for(asked, is_now, claim)]
    undated = [claim for claim in live if not (claim.start or claim.end or claim.moments)]
    plain = [
        claim
        for claim in undated
        if not (claim.is_former or claim.is_changed_to or claim.is_future)
        and not (claim.is_past if is_now else claim.is_present)
    ]
    in_force = _in_force(asked, live) or [c for c in undated if c.is_changed_to and is_now][-1:]
    if is_now and undated and undated[-1].is_changed_to and undated[-1].at > live[0].at:
        in_force = undated[-1:]
    stressed = [
        c for c in live if c.is_stressed and not c.is_former and (is_now or not c.is_present)
    ]
    if stated := [claim for claim in stated if claim in stressed] or stated:
        is_apart = (
            stressed and stressed[0].at < stated[0].at and not (is_now and stated[0].is_present)
        )
        if not is_apart or stressed[0] not in plain:
            return _settled(stated, live, text)
    if len({claim.value.text for claim in stressed}) == 1 and stressed[0] is live[0]:
        return _settled(stressed, live, text)
    if plain and not (in_force and _overrules(in_force[-1], plain[0], is_now, text)):
        return _settled(plain, live, text)
    if in_force:
        return _settled(in_force[-1:], live, text) if len(in_force) == 1 else in_force
    earlier = [c for c in live if c.moments and c.moments[-1].first <= asked.last]
    if earlier:
        return [max(earlier, key=lambda claim: claim.moments[-1])]
    is_against_now = not is_now and any(claim.is_present for claim in live)
    return [claim for claim in live if claim.is_former and is_against_now] or live


def _is_ruled_out(asked: Days, is_now: bool, claim: Claim) -> bool:
    if any(moment.meets(asked) for moment in claim.moments):
        return False
    if claim.start and claim.start.first > asked.last:
        return True
    if claim.end:
        return claim.end.last < asked.first
    is_to_come = claim.is_future and not claim.start and (claim.is_changed_to or claim.moments)
    return is_now and not claim.is_present and bool(claim.is_former or is_to_come)


def _is_stated_for(asked: Days, is_now: bool, claim: Claim) -> bool:
    if is_now and claim.is_present and not claim.is_former:
        return True
    return bool(claim.start and claim.end) or any(each.meets(asked) for each in claim.moments)


def _in_force(asked: Days, live: Sequence[Claim]) -> list[Claim]:
    """The latest to begin, or the first to end. It is both if they change in the time asked."""
    begun = sorted((c for c in live if c.start), key=lambda claim: claim.start or asked)[-1:]
    ending = sorted((c for c in live if c.end), key=lambda claim: claim.end or asked)[:1]
    is_on_the_edge = any(c.start and c.start.meets(asked) for c in begun)
    if is_on_the_edge:
        return ending + begun
    return [c for c in ending if not (begun and c.end and c.end.meets(asked))] or begun


def _overrules(later: Claim, plain: Claim, is_now: bool, text: str) -> bool:
    """As in "X, but it rose to Y in 2017". With no "but", the reply goes on to the history."""
    if later.at < plain.at:
        return (plain.is_past or not is_now) and not later.is_former
    is_contrast = _CONTRAST.search(text, plain.at, later.at)
    return not later.end and bool(is_contrast or (plain.is_past and not plain.is_stressed))


def _settled(equals: Sequence[Claim], live: Sequence[Claim], text: str) -> list[Claim]:
    """Of claims with one standing, a correction wins. An alternative stands beside its choice."""
    first, last = equals[0], live[-1]
    if last.value != first.value and not last.is_former:
        between = text[live[-2].at : last.at] if len(live) > 1 else ""
        if REVISION.search(between) and not (last.start or last.end or last.is_future):
            return [last]
    others = (claim for claim in live if claim is not first)
    either = [
        c for c in others if _EITHER.fullmatch(text, min(first.at, c.at) + 1, max(first.at, c.at))
    ]
    rivals = [c for c in equals if first.value.verdict != "wrong" or c.sentence == first.sentence]
    return rivals + either
