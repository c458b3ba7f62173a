"""The times at which a passage may hold an answer that no fact records. None is asked about."""

import re
from collections import defaultdict
from collections.abc import Iterator

from tcse.common.words import plain_words
from tcse.facts.article import ArticleFacts
from tcse.facts.claims import EVENT, HOLDER, UNNAMED, Claim, timeline_of
from tcse.facts.frames import CONTEST, frames
from tcse.facts.timelines import ONE_AT_A_TIME
from tcse.text.sentences import YEAR
from tcse.text.verbs import inflections
from tcse.time.forms import written_dates
from tcse.time.periods import FOR_EVER, Days, Moment, years
from tcse.time.reading import find_times

_MAY_LAST = 6  # the years for which a post that nothing ends may still be held
_LOOKS_BACK = 5  # the statements within which an undated one takes an earlier one's year
_WORD = re.compile(r"(?:^[A-Z]|\b[a-z])[a-z]+")
_ANY_CONTEST = re.compile(f"{CONTEST}|Marathon|championship|world cup")
_AND_ANOTHER = re.compile(r",? (?:and|&) (?:the )?[A-Z][\w -]{1,40}(?:[.,;]| wh)")
_LIFESPAN = re.compile(r"\((?:born|died|b\.|d\.) [^()]*\)")
_ANOTHER_EVENT = re.compile(
    r"\b(?:and|when|after|but) (?:\w+ ){0,3}(?:was|[a-z]+ed|began|became)\b"
)
_POSTS = {"office", "job", "employer"}
_CUES = {
    "population": frozenset({"population", "inhabitants"}),
    "part": frozenset("added built constructed installed erected".split()),
}


class Doubts:
    def __init__(self, article: ArticleFacts) -> None:
        self._said, self._context = article.said, article.dating.context
        self._doubted: defaultdict[tuple[str, str], list[Claim]] = defaultdict(list)
        for claim in article.doubted:
            self._doubted[timeline_of(claim)].append(claim)
        self._read: defaultdict[int, list[Claim]] = defaultdict(list)
        for fact in (*article.facts, *(c for c in article.doubted if c.doubt == UNNAMED)):
            self._read[fact.statement].append(fact)
        self._years = [[int(y) for y in YEAR.findall(s.text.words)] for s in self._said]
        self._times: dict[int, list[tuple[Moment | None, Days]]] = {}
        told = [fact.time.a.start.year for fact in article.facts if fact.anchor.words]
        self.years = sorted([*told, *(year for years in self._years for year in years)])

    def of_any_question(self, fact: Claim, within: range) -> Iterator[Days]:
        """A claim in doubt blocks its whole timeline, if the passage has it, and else its time."""
        for claim in self._doubted.get(timeline_of(fact), ()):
            is_near = claim.statement in within and fact.family != EVENT
            yield Days(0, FOR_EVER) if is_near else claim.time.possible
        words = self._said[fact.statement].text.words
        if fact.value.words and _AND_ANOTHER.match(words.rpartition(fact.value.words)[2]):
            yield fact.time.possible
        if fact.family == EVENT:
            for number in within:
                yield from self._other_events(fact, number)
        elif fact.aspect != "once":
            cues = _cues(fact, "begins" if fact.aspect == "begins" else "")
            for number in within:
                yield from self._unread(fact, number, cues)
                yield from self._implied(fact, number)

    def of_a_period(self, fact: Claim, within: range) -> Iterator[Days]:
        """Such as another post, which was begun and never ended."""
        for number in within if fact.kind == "implied" else ():
            yield from self._unread(fact, number, _cues(fact, ""))
        if fact.family in (HOLDER, *ONE_AT_A_TIME):
            return
        for number in within if fact.family in _POSTS else ():
            for first, last in self._unread(fact, number, _cues(fact, "begins")):
                yield Days(first, min(FOR_EVER, last + 365 * _MAY_LAST))
        for other in (each for number in within for each in self._read.get(number, ())):
            is_alike = other.family == fact.family or {other.family, fact.family} <= _POSTS
            is_rival = other.subject == fact.subject and is_alike
            is_open = other.aspect == "begins" and other.time.word == "in"
            if is_rival and is_open and not _repeats(other.value.words, fact):
                yield years(other.time.a.start.year, other.time.a.start.year + _MAY_LAST)

    def _unread(self, fact: Claim, number: int, cues: frozenset[str]) -> Iterator[Days]:
        """A statement may hold an answer if it has the relation's words, and more than was read."""
        statement, read = self._said[number], self._read.get(number, [])
        own = [f for f in read if (f.subject, f.family) == (fact.subject, fact.family)]
        if statement.is_item and not _is_prose(read):
            if not read and statement.heading == self._said[fact.statement].heading:
                yield from (days for _, days in self._days(number))
            return
        words = statement.text.words
        said = plain_words(words) if fact.family == HOLDER else _WORD.findall(words)
        uses = sum(word.lower() in cues for word in said)
        if fact.family == HOLDER:
            uses = uses or len({"succeeded", "replaced"}.intersection(said))
        # A verb that was read is no doubt, unless its value was not understood.
        understood = (f for f in read if _is_understood(f, fact))
        verbs = {
            tuple(f.relation_text.places)
            for f in understood
            if fact.family == HOLDER or f.relation_text.words.lower().partition(" ")[0] in cues
        }
        told = [f.time.possible for f in own]
        starts = {f.time.a for f in own} | {f.time.b for f in own if f.kind == "implied"}
        others = [days for start, days in self._days(number) if start not in starts]
        if uses > len(verbs) and (own or not _repeats(words, fact)):
            yield from others or told or self._undated(number)
        elif own:
            yield from others

    def _implied(self, fact: Claim, number: int) -> Iterator[Days]:
        """Whoever wins a contest takes part in it, and whoever takes a post has an employer."""
        words, read = self._said[number].text.words, self._read.get(number, [])
        is_a_contest = fact.family == "contest" and _ANY_CONTEST.search(words)
        is_a_post = fact.family == "employer" and any(f.family in _POSTS for f in read)
        if (is_a_contest or is_a_post) and not _repeats(words, fact):
            yield from (days for _, days in self._days(number))

    def _other_events(self, fact: Claim, number: int) -> Iterator[Days]:
        """Anything else that is told of a time may be what happened then."""
        words = self._said[number].text.words
        read = self._read.get(number, [])
        own = [f for f in read if f.family == EVENT]
        if (
            read
            and all(f.subject != fact.subject for f in read)
            and not _repeats_subject(words, fact)
        ):
            return
        is_open = fact.happens.startswith("What did")
        is_again = _repeats(words, fact) if is_open else fact.relation_text.words in words
        if number != fact.statement and is_again:
            return
        if any(date.source for date in written_dates(words)) and not own:
            yield from self._undated(number)
        times = [
            when
            for when in find_times(words, self._context)
            if not when.is_bare or when.period.a.grain == "day"
        ]
        if is_open and number != fact.statement:  # "opened the 2021 season" is also done then
            yield from (days for _, days in self._days(number))
        is_crowded = len(_ANOTHER_EVENT.findall(words)) >= len(times)
        is_crowded |= is_open and " and " in words.partition(fact.time_text.words or words)[2]
        told = [] if is_crowded else [f.time.possible for f in own]
        yield from (when.period.possible for when in times if when.period.possible not in told)

    def _days(self, number: int) -> list[tuple[Moment | None, Days]]:
        """Each time that a statement has, after its first moment, and each other year."""
        if number not in self._times:
            words = _LIFESPAN.sub("", self._said[number].text.words)
            times, found = find_times(words, self._context), list[tuple[Moment | None, Days]]()
            for when in times:
                first, last = when.period.a.start.year, when.period.b.start.year
                if when.period.word in ("since", "until") or when.only_begins:
                    is_end = when.period.word == "until"
                    first -= _MAY_LAST * is_end
                    found.append((when.period.a, years(first, last + _MAY_LAST * (not is_end))))
                else:
                    found.append((when.period.a, when.period.possible))
            for year in YEAR.finditer(words):
                if not any(when.start <= year.start() < when.end for when in times):
                    found.append((None, years(int(year[0]), int(year[0]))))
            self._times[number] = found
        return self._times[number]

    def _undated(self, number: int) -> Iterator[Days]:
        """It lies between the last year that its paragraph gave, and the next."""
        paragraph = self._said[number].paragraph
        near = range(max(0, number - _LOOKS_BACK), min(len(self._said), number + _LOOKS_BACK + 1))
        dated = [n for n in near if self._years[n] and self._said[n].paragraph == paragraph]
        if before := [self._years[n][-1] for n in dated if n <= number]:
            after = next((self._years[n][0] - 1 for n in dated if n > number), before[-1] + 1)
            yield years(before[-1], max(before[-1], after))
        elif dated:
            yield years(1, self._years[dated[0]][0] - 1)


def _is_understood(other: Claim, fact: Claim) -> bool:
    """What is told of "Lani" may be told of "Lani Daniels", and is not among her facts."""
    if other.subject == fact.subject:
        return other.family not in ("", EVENT)
    return not set(plain_words(other.subject)) < set(plain_words(fact.subject))


def _is_prose(read: list[Claim]) -> bool:
    return any(fact.subject_text.words for fact in read)


def _repeats(words: str, fact: Claim) -> bool:
    return set(plain_words(fact.value.words)) <= set(plain_words(words))


def _repeats_subject(words: str, fact: Claim) -> bool:
    names = {"it", "its", "him", "her", "his", *plain_words(fact.subject)} - {"the", "of"}
    return not names.isdisjoint(plain_words(words))


def _cues(fact: Claim, aspect: str) -> frozenset[str]:
    if fact.family == HOLDER:
        return frozenset({fact.relation.lower().rpartition(" ")[2]})
    own = frames().lemmas.get(fact.relation_text.words.lower().partition(" ")[0], "")
    forms = {
        *frames().verbs.get(f"{fact.family} {aspect}".strip(), ()),
        *inflections([own] if own else []),
    }
    return frozenset(forms - {own, f"{own}s"}) | _CUES.get(fact.family, frozenset())
