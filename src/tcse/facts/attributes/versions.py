"""A statement that stays the same from version to version, but for its value, is a timeline."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby, pairwise
from typing import NamedTuple

from tcse.common.words import plain_words
from tcse.facts.attributes.slots import Skeleton, Slot, skeleton_of
from tcse.facts.attributes.values import as_row, cues_in
from tcse.facts.dating import Dating
from tcse.facts.lists import STANDS_IN
from tcse.facts.statements import Statement, statements_of
from tcse.schemas.work import Version
from tcse.text.markup import without_comments
from tcse.text.nesting import is_too_deep
from tcse.text.spans import NOTHING, Text
from tcse.text.wikitext import as_prose
from tcse.time.documents import clear_date
from tcse.time.periods import Moment
from tcse.time.reading import NO_CONTEXT

_LONGEST = 400  # characters in a statement
_REWORDED = 0.75  # the share of words by which a statement is still the same one
_MOST_COMPARED = 2500  # pairs, between two versions
_SETTLED = 14  # days: a value that is replaced sooner was a mistake
_CORRECTS = re.compile(
    r"(?i)\b(?:typos?|fix(?:e[sd])?|correct\w*|wrong|mistake|error|revert\w*|rv|undid|vandal\w*)\b"
)
_SAYS_NOTHING = re.compile(
    r"(?i)\b(?:for example|e\.g\.|for instance|let['’]s say|suppose|imagine|(?:last "
    r")?(?:updated|modified"
    r"|reviewed|iterated|revised)(?: on|:)|copyright)|©|="
)
_OPENS_AN_EXAMPLE = re.compile(
    r"(?i)\W*(?:(?:for )?example|for instance|let.s say|suppose|imagine)"
)
_OF_EXAMPLES = re.compile(r"(?i)\b(?:examples?|sample|scenarios?|template)\b")
_DATING = Dating(NO_CONTEXT, {})


class Sighting(NamedTuple):
    """A statement, as one version first had it."""

    start: Moment
    said_by: Text  # the words that give `start`, if the text does
    statement: Statement
    shown: Text
    skeleton: Skeleton
    text: str  # the version's, as prose
    version: Version


class Turn(NamedTuple):
    """The time of one value. `end` is None while the last version has it."""

    first: Sighting
    last: Sighting
    slot: int
    end: Moment | None

    @property
    def value(self) -> Slot:
        return self.first.skeleton.slots[self.slot]


class _Track:
    def __init__(self, first: Sighting) -> None:
        self.seen = [first]
        self.end: Moment | None = None


def timelines_of(versions: Sequence[Version]) -> Iterator[list[Turn]]:
    """Each has two values at least, with the typos and corrections left out."""
    for track in _tracks(versions):
        slots = range(len(track.seen[0].skeleton.slots))
        values = [[each.skeleton.slots[n].meaning for each in track.seen] for n in slots]
        changing = [n for n in slots if len(set(values[n])) > 1]
        # With two values that change, no question could hold one still.
        if changing and all(values[n] == values[changing[0]] for n in changing):
            turns = _real_turns(_turns(track, changing[0]))
            if len({turn.value.meaning for turn in turns}) > 1:
                yield turns


def _tracks(versions: Sequence[Version]) -> list[_Track]:
    tracks, alive = list[_Track](), dict[object, _Track]()
    for version in versions:
        if not (day := clear_date(version.date)) or is_too_deep(version.text):
            continue
        now, before, alive = _sightings(version, day), alive, {}
        gone = {key: track for key, track in before.items() if key not in now}
        is_small = len(gone) * len(now.keys() - before.keys()) <= _MOST_COMPARED
        for key, sighting in now.items():
            if not (track := before.get(key) or (_reworded(sighting, gone) if is_small else None)):
                tracks.append(track := _Track(sighting))
            elif track.seen[-1].shown.words != sighting.shown.words:
                track.seen.append(
                    sighting
                    if track.seen[-1].said_by.words != sighting.said_by.words
                    else sighting._replace(start=day, said_by=NOTHING)
                )
            alive[key] = track
        for track in gone.values():
            track.end = day
    return tracks


def _sightings(version: Version, day: Moment) -> dict[object, Sighting]:
    """By their skeletons. Those that share one are told apart by where they stand, or left out."""
    text = without_comments(as_prose(version.text))
    found = defaultdict[tuple[str, ...], list[Sighting]](list)
    example = -1  # its paragraph
    for statement in statements_of(text):
        words = statement.text.words
        example = statement.paragraph if _OPENS_AN_EXAMPLE.match(words) else example
        if len(words) > _LONGEST or not skeleton_of(words).slots or statement.paragraph == example:
            continue
        if _SAYS_NOTHING.search(words):
            continue
        if any(_OF_EXAMPLES.search(each.words) for each in (statement.heading, statement.lead_in)):
            continue
        shown = (
            as_row([cell.text for cell in statement.cells]) if statement.cells else statement.text
        )
        sighting = _dated(
            Sighting(day, NOTHING, statement, shown, skeleton_of(shown.words), text, version)
        )
        found[sighting.skeleton.words] += [sighting] * bool(sighting.skeleton.slots)
    own: dict[object, Sighting] = {}
    for skeleton, alike in found.items():
        places = [(each.statement.heading.words, each.statement.lead_in.words) for each in alike]
        counts = Counter(places)
        for place, each in zip(places, alike, strict=True):
            if counts[place] == 1:
                own[skeleton, place if len(alike) > 1 or len(skeleton) < 5 else None] = each
    return own


def _dated(sighting: Sighting) -> Sighting:
    """A date from which the statement says that it holds is its time, and none of its values."""
    words, slots = sighting.skeleton
    if any(slot.kind == "date" for slot in slots):
        match cues_in(sighting.shown.words, _DATING):
            case [cue] if cue.role == "begins":
                start, end = cue.mention.date_start, cue.mention.end
                others = tuple(slot for slot in slots if not start <= slot.start < end)
                return sighting._replace(
                    start=cue.mention.period.a,
                    said_by=sighting.shown.cut(start, end),
                    skeleton=Skeleton(words, others),
                )
    return sighting


def _reworded(new: Sighting, gone: dict[object, _Track]) -> _Track | None:
    """The one that it was before, which is then no longer gone."""
    kinds, shares = [slot.kind for slot in new.skeleton.slots], []
    for key, track in gone.items():
        old = track.seen[-1]
        is_another_post = len({bool(STANDS_IN.search(each.shown.words)) for each in (old, new)}) > 1
        if [slot.kind for slot in old.skeleton.slots] != kinds or is_another_post:
            continue
        share = SequenceMatcher(None, old.skeleton.words, new.skeleton.words, False).ratio()
        is_moved = old.statement.heading.words != new.statement.heading.words
        has_changed = [s.meaning for s in old.skeleton.slots] != [
            s.meaning for s in new.skeleton.slots
        ]
        # A new value in new words may well be of something else.
        least = (
            _REWORDED
            + 0.1 * has_changed
            + 0.2 * (has_changed and is_moved and len(new.skeleton.words) < 8)
        )
        if share >= least:
            shares.append((share, key))
    shares.sort(key=lambda each: -each[0])
    is_clear = shares and (len(shares) == 1 or shares[0][0] > shares[1][0])
    return gone.pop(shares[0][1]) if is_clear else None


def _turns(track: _Track, slot: int) -> list[Turn]:
    runs = [list(run) for _, run in groupby(track.seen, lambda s: s.skeleton.slots[slot].meaning)]
    ends = [*(run[0].start for run in runs[1:]), track.end]
    return [Turn(run[0], run[-1], slot, end) for run, end in zip(runs, ends, strict=True)]


def _real_turns(turns: list[Turn]) -> list[Turn]:
    kept: list[Turn] = []
    for turn, following in pairwise([*turns, None]):
        assert turn
        days = turn.end.possible.first - turn.first.start.possible.first if turn.end else _SETTLED
        if days < _SETTLED or (following and _is_corrected(turn, following)):
            continue
        if kept and kept[-1].value.meaning == turn.value.meaning:
            kept[-1] = kept[-1]._replace(last=turn.last, end=turn.end)
        elif not kept or kept[-1].first.start.possible < turn.first.start.possible:
            kept.append(turn)
    return kept


def _is_corrected(old: Turn, new: Turn) -> bool:
    """By its author's word, or since the two differ as a slip or a person's new name does."""
    a, b = old.value.meaning, new.value.meaning
    if _CORRECTS.search(new.first.version.note):
        return True
    if old.value.kind == "person":
        return (
            bool({*plain_words(a)} & {*plain_words(b)}) or SequenceMatcher(None, a, b).ratio() > 0.8
        )
    if old.value.kind == "time":
        return a.replace("p", "a") == b.replace("p", "a")
    if old.value.kind == "date":
        gains_or_loses_its_year = a.startswith("0-") != b.startswith("0-")
        return gains_or_loses_its_year or bool(re.search(r"-(?:(?:4|6|9|11)-31|2-3.)\b", a))
    digits = [re.sub(r"\D", "", each) for each in (a, b)]
    is_swapped = digits[0] != digits[1] and sorted(digits[0]) == sorted(digits[1])
    is_a_digit_off = old.value.kind == "phone" and sum(map(str.__ne__, *digits)) < 2
    return is_swapped or is_a_digit_off
