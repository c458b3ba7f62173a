"""A heading may turn what is under it to another subject, of which nothing is then assumed."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from tcse.facts.claims import has_mark
from tcse.facts.labels import is_a_name
from tcse.facts.names import is_a_persons_name
from tcse.facts.statements import Statement
from tcse.facts.topic import Topic
from tcse.schemas.catalogue import Catalogue

_OF_OTHERS = re.compile(
    r"(?i:(?:\w+ ){0,2}(?:competitors?|competition|rivals|peers|subsidiar(?:y|ies)|partners"
    r"|customers|clients|suppliers|portfolio|affiliates|sister \w+"
    r"|other (?:companies|firms|clubs|schools)"
    r"|parent company|case stud(?:y|ies)|industry news|elsewhere)(?: (?:and|&) \w+)?"
    r"|.* (?:of|at) (?:our|its|the) (?:subsidiary|parent|rival|competitor|partner)\b.*)"
)
_OF_OTHER_PEOPLE = re.compile(
    r"(?i:referees?|references|(?:(?:his|her) )?(?:father|mother|parents|brother|sister|son"
    r"|daughter|wife|husband|mentor|teacher|predecessor|successor)(?:,? \w+ \w+)?)"
)


def topics_of(
    said: Sequence[Statement], topic: Topic, catalogue: Catalogue, is_common: Callable[[str], bool]
) -> Iterator[Topic]:
    """For each statement, whom "it", "the company" and a bare post are of. It may be nobody."""
    nobody = topic._replace(name="", aliases=frozenset(), words=frozenset())
    for headings, run in groupby(said, lambda statement: statement.headings):
        under, own = list(run), topic
        text = "\n".join(statement.text.words for statement in under[:20])
        for heading in headings:
            name = heading.cut(6) if heading.words.startswith("About ") else heading
            if topic.is_named(name.words) or (topic.name and topic.name in name.words):
                own = topic
            elif (_OF_OTHER_PEOPLE if topic.is_person else _OF_OTHERS).fullmatch(heading.words) or (
                is_a_name(name) and _is_like(topic, name.words, text, catalogue, is_common)
            ):
                own = nobody
        yield from (own for _ in under)


def _is_like(
    topic: Topic, name: str, text: str, catalogue: Catalogue, is_common: Callable[[str], bool]
) -> bool:
    """A person's page has headings for their clubs and works, under which "she" stays the same."""
    if topic.is_person:
        is_defined = re.search(rf"(?m)^{re.escape(name)} (?:\(|is |was )", text)
        return is_a_persons_name(name) and bool(
            is_defined or (" " in name and name in text[len(name) :])
        )
    words = name.lower().split()
    is_a_body = has_mark(name, "company", catalogue) or not all(map(is_common, words[:1]))
    is_a_title = len(words) > 4 or not {"the", "and", "under", "years", "era"}.isdisjoint(words)
    return len(words) > 1 and is_a_body and not is_a_title and name != topic.name
