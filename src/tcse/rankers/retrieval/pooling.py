"""Pool the candidates of a release's rows into one corpus, and label all that answer a question.

A question's own BC is not its only answer there: other rows tell the same event in its time too.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set

from tcse.common.hashing import digest
from tcse.rankers.documents import words
from tcse.release.release import Release
from tcse.schemas.retrieval import Collection, Passage, Search
from tcse.schemas.scores import Question
from tcse.schemas.tables import Candidate
from tcse.time.matching import may_answer

Event = tuple[str, ...]


def passage_of(question: Question, candidate: Candidate) -> Passage:
    """A sentence that doesn't name its subject has that as its title."""
    text = question.context[candidate.start : candidate.end]
    title = "" if candidate.name in text else candidate.name
    return Passage(digest(title, text), title, text)


def never_ends(release: Release) -> bool:
    return bool(release.manifest.settings["times"]["rule"] == "ongoing")


def pool(release: Release, questions: Iterable[Question]) -> Collection:
    skipped: Counter[str] = Counter()
    rows = list(_searchable(release, questions, skipped))
    own = [[passage_of(row, candidate) for candidate in row.candidates] for row in rows]
    asked = {event for row in rows for event in _asked(row)}
    telling: dict[Event, set[tuple[str, str]]] = defaultdict(set)
    for row, passages in zip(rows, own, strict=True):
        for candidate, passage in zip(row.candidates, passages, strict=True):
            for event in _told(row, candidate, passage.text, asked):
                telling[event].add((passage.id, candidate.time))
    searches, is_ongoing = [], never_ends(release)
    for row, passages in zip(rows, own, strict=True):
        labels = [candidate.label for candidate in row.candidates]
        told = (each for event in _asked(row) for each in telling[event])
        right = {id_ for id_, time in told if may_answer(time, row.time, is_ongoing)}
        right -= {passage.id for passage in passages}  # these have been verified
        right |= {p.id for p, label in zip(passages, labels, strict=True) if label == "BC"}
        relevant = dict.fromkeys(sorted(right), 1)
        searches.append(
            Search(row.id, row.question, relevant, row.group, row.specifier, passages, labels)
        )
    corpus = sorted({passage for passages in own for passage in passages})
    return Collection(f"release {release.root.name}", searches, lambda: corpus, "", skipped)


def without_time(text: str, time: str) -> Sequence[str]:
    return words(text.casefold().replace(time.casefold(), " ", 1))


def _searchable(
    release: Release, questions: Iterable[Question], skipped: Counter[str]
) -> Iterator[Question]:
    """Two invented pages with one name would answer each other's questions, so the first stays."""
    has_pages, pages = release.manifest.settings["preset"] == "histories", dict[str, str]()
    for row in questions:
        if not any(candidate.label == "BC" for candidate in row.candidates):
            skipped["no_answer"] += 1
        elif has_pages and pages.setdefault(row.candidates[0].name, row.context) != row.context:
            skipped["name_of_another_page"] += 1
        else:
            yield row


def _asked(row: Question) -> Iterator[Event]:
    """An event is known by the question's words, and by its template if it asks who did it."""
    yield tuple(without_time(row.question, row.time))
    for candidate in row.candidates:
        if candidate.label == "BC" and candidate.template_id and candidate.answer == candidate.name:
            yield (candidate.template_id,)


def _told(row: Question, candidate: Candidate, text: str, asked: Set[Event]) -> Set[Event]:
    """ "X won a medal for rowing" also tells "Who won a medal?", which is another template's."""
    predicate = without_time(text.partition(candidate.name or text)[2], candidate.time)
    events = {("who", *predicate[:end]) for end in range(1, len(predicate) + 1)}
    events |= {(candidate.template_id,), *(_asked(row) if candidate.label in ("BC", "CC") else ())}
    return events & asked
