"""The facts of a line in a list, a table or a CV, and of the dates that follow a person's name."""

import re
from collections.abc import Iterator
from itertools import pairwise

from tcse.facts.dates import When, times_in
from tcse.facts.found import (
    LISTED,
    Found,
    as_holder,
    has_mark,
    state_question,
)
from tcse.facts.frames import DEGREE
from tcse.facts.layout import Statement
from tcse.facts.names import is_a_persons_name, names_in, role_of
from tcse.facts.topic import Topic
from tcse.schemas.catalogue import Catalogue
from tcse.text.spans import NOTHING, Text

_FIELD = re.compile(r"(?:(?![|;:()·•@–—]| - | at |, (?!Inc|Ltd|Jr|LLC)).)+")
_NOT_A_VALUE = re.compile(
    r"(?i:vacant|none|unknown|acting|interim|present|remote|hybrid|n/a|tba"
    r"|winners?|champions?|runners?-up|finalists?|in|on|at|for|from|since|until|during|then)"
)
_QUALIFIED = re.compile(r"(?i)\b(?:acting|interim|caretaker|deputy|assistant|vice|joint|loan)\b")
_LIFE = re.compile(r"[^()]{3,80}\((?:[^()]*?[;,] )??(born |b\. )?([^();]*\d{4})[^();\d]*\)")
_BIRTHPLACE = re.compile(r",? in ([A-Z][\w'’.-]+(?:,? [A-Z][\w'’.-]+){0,4})\)")
_HEADINGS = {
    "school": "education|qualifications|studies",
    "employer": "experience|employment|work history",
    "award": "awards|honou?rs|prizes",
}
_LASTING = {
    "degree": "Which degree did {} study for",
    "school": "Where did {} study",
    "job": "What was the job title of {}",
    LISTED: "Where was {}",
}
_ONE_OFF = {
    "award": "Which award did {} receive",
    "school": "Where did {} earn a degree",
    "degree": "Which degree did {} earn",
}


def read_life(statement: Statement, topic: Topic) -> Iterator[Found]:
    """As in "Ann Lee (3 May 1901 – 1980) was"."""
    text = statement.text
    if not topic.is_person or not (life := _LIFE.match(text.words)):
        return
    if not topic.is_named(text.words.partition(" (")[0]):
        return
    inner = text.cut(*life.span(2))
    for when in times_in(inner.words)[:1]:
        (word, a, b), said = when.time, inner.cut(when.start, when.end)
        fact = Found(topic.name, "birth", NOTHING, when.time, "point", said, aspect="once")
        if word == "in" and life[1]:
            if place := _BIRTHPLACE.match(text.words, life.end(2)):
                asked = f"Where was {topic.name} born"
                fact = fact._replace(value=text.cut(*place.span(1)), family="birth", happens=asked)
            yield fact
        elif word == "from" and b.start.year - a.start.year > 15 and not when.start:
            yield fact._replace(relation="life", kind="period", aspect="holds")


def read_entry(statement: Statement, topic: Topic, catalogue: Catalogue) -> list[Found] | str:
    text = statement.text
    times = [
        t
        for t in times_in(text.words)
        if not re.search(r"(?:born|died|\b[bd]\.) $", text.words[: t.start])
    ]
    if len(times) > 1 and len(spells := [t for t in times if _is_no_life(t)]) == 1:
        times = spells
    is_series = all(
        re.fullmatch(r",? (?:and )?|; ", text.words[a.end : b.start]) for a, b in pairwise(times)
    )
    if not is_series:  # the rest is a remark
        text, times = text.cut(0, times[1].start), times[:1] * (times[0].time.word != "in")
    if not times:
        return "no_time_phrase"
    hidden = list(text.words)
    for when in times_in(text.words):
        hidden[when.start : when.end] = "|" * (when.end - when.start)
    fields = [text.cut(*f.span()).trimmed(' .-"“”') for f in _FIELD.finditer("".join(hidden))]
    fields = [f.cut(3) if f.words.startswith("at ") else f for f in fields]
    fields = [f for f in fields if len(f.words) > 1 and not _NOT_A_VALUE.fullmatch(f.words)]
    fields = [f for f in fields if not re.search(r"\d{4}", f.words) and len(f.words) <= 100]
    if not topic.name:
        return "unknown_subject"
    facts: list[Found] = []
    for when in times:
        is_point = when.time.word == "in"
        blank = Found(
            *(topic.name, LISTED, NOTHING, when.time, "point" if is_point else "list"),
            text.cut(when.start, when.end),
            aspect="reading" if is_point else "holds",
        )
        read = _of_a_person if topic.is_person else _of_a_thing
        facts += read(blank, fields, statement, topic, catalogue)
    if _QUALIFIED.search(statement.text.words) and not topic.is_person:
        facts = [fact._replace(holds="", happens="") for fact in facts]
    return facts or "entry_with_no_known_value"


def _is_no_life(when: When) -> bool:
    return when.time.b.start.year - when.time.a.start.year < 35


def _is_a_name(field: Text) -> bool:
    words = field.words.removeprefix("the ")
    named = sum(end - start for start, end in names_in(words))
    return not words[0].islower() and named > 0.7 * len(words)


def _headed(statement: Statement, relations: list[str], catalogue: Catalogue) -> tuple[str, Text]:
    """The relation that a list's heading names."""
    for heading in (statement.lead_in, statement.heading):
        words = heading.words.lower().strip(" .:")
        for relation in relations:
            pattern = "|".join(
                [
                    *map(re.escape, catalogue.relations[relation].lists),
                    _HEADINGS.get(relation, "(?!)"),
                ]
            )
            if re.fullmatch(rf"(?:\w+ ){{0,2}}(?:{pattern})(?: (?:and|&) \w+| history)?", words):
                return relation, heading
    return "", NOTHING


def _as(blank: Found, relation: str, value: Text, heading: Text, catalogue: Catalogue) -> Found:
    is_single = relation == "award"
    holds = "" if is_single else state_question(relation, blank.subject, catalogue)
    happens = _ONE_OFF.get(relation, "").format(blank.subject) or holds
    holds = _LASTING.get(relation, "").format(blank.subject) or holds
    return blank._replace(
        relation=relation,
        family=relation,
        value=value,
        relation_text=heading,
        holds=holds if blank.aspect == "holds" else "",
        happens=happens if blank.aspect == "reading" else "",
    )


def _of_a_person(
    blank: Found, fields: list[Text], statement: Statement, topic: Topic, catalogue: Catalogue
) -> Iterator[Found]:
    own = catalogue.subjects[topic.kind].relations if topic.kind in catalogue.subjects else []
    relation, heading = _headed(
        statement, [*own, *(r for r in _HEADINGS if r in catalogue.relations)], catalogue
    )
    post = next((f for f in fields if role_of(f.words)), None)
    degree = next((f for f in fields if DEGREE.search(f.words)), None)
    names = [f for f in fields if f not in (post, degree) and _is_a_name(f)]
    schools = [f for f in names if has_mark(f.words, "school", catalogue)]
    if relation == "award":
        told = [("award", field) for field in fields[:1]]
    elif relation == "school" or (degree and not post):
        told = [("school", f) for f in schools[:1] or names[-1:] * (len(names) == 1)]
        told += [("degree", degree)] if degree else []
    elif post and topic.kind != "athlete":
        is_public = topic.kind == "politician" or relation == "office"
        told = [("office" if is_public else "job", post)]
        firms = [f for f in names if has_mark(f.words, "employer", catalogue)]
        told += [("employer", f) for f in (firms or names)[:1] if not is_public]
    elif relation == "employer" and len(names) > 1:
        told = [(relation, f) for f in names if has_mark(f.words, relation, catalogue)][:1]
    else:
        is_a_spell = topic.kind == "athlete" and blank.aspect == "holds" and not post
        relation = relation or "team" * (
            is_a_spell and not re.search(r"Cup|League|\d", names[0].words if names else "")
        )
        is_bare = (
            re.fullmatch(r"(?i:(?:\w+ )?career)?", statement.heading.words) and len(fields) == 1
        )
        if (
            is_bare
            and blank.aspect == "holds"
            and not re.search(
                r"[a-z]{3} [a-z]",
                statement.lead_in.words[-40:] * statement.lead_in.words.endswith(":"),
            )
        ):
            is_a_place = not (is_a_persons_name(fields[0].words) or '"' in statement.text.words)
            relation = relation or LISTED * (not post and is_a_place)
        told = [(relation, field) for field in names[:1]]
    for relation, value in told:
        yield (
            _as(blank, relation, value, heading, catalogue)
            if relation
            else blank._replace(value=value)
        )


def _of_a_thing(
    blank: Found, fields: list[Text], statement: Statement, topic: Topic, catalogue: Catalogue
) -> Iterator[Found]:
    if not (value := next(filter(_is_a_name, fields), None)):
        return
    if value.words.startswith("the "):
        value = value.cut(4)
    blank = blank._replace(value=value)
    is_alone = " and " not in value.words and "/" not in value.words
    is_person = is_a_persons_name(value.words, True)
    post, heading = _post(statement, topic)
    is_first = max(blank.time_text.places) < min(value.places)
    if is_person and not _is_no_life(When(blank.time, 0, 0)) and not is_first:
        return
    things = [name for name, r in catalogue.relations.items() if r.value != "person"]
    own = [r for s in catalogue.subjects.values() if s.names for r in s.relations if r in things]
    relation, said = _headed(statement, list(dict.fromkeys(own)), catalogue)
    if relation and is_alone:
        yield _as(blank, relation, value, said, catalogue)
    elif post and is_person:
        held = as_holder(blank._replace(relation_text=heading), post, topic)
        yield held._replace(happens=held.holds if blank.aspect == "reading" else "")
    elif is_person and role_of(topic.name) and blank.aspect == "holds":
        yield blank._replace(relation="holder", family="holder", holds=f"Who was {topic.name}")
    else:
        yield blank


def _post(statement: Statement, topic: Topic) -> tuple[str, Text]:
    """The post that a heading such as "Head coaches" or "List of mayors" names."""
    for heading in (statement.lead_in, statement.heading, Text(topic.lists, ())):
        words = re.sub(
            r"^(?:list of |the |former |past |previous |our |its )+| history$|[.:]+$",
            "",
            heading.words.lower().strip(" .:"),
        )
        words, _, body = words.partition(" of ")
        one = re.sub(r"(?<=ch)es$|s(?=$|-in-| general)", "", words).replace("men", "man")
        is_a_post = one != words and one.count(" ") < 3 and role_of(one)
        is_mixed = re.search(r"notable|famous|other| and |assistant|guest", one)
        if is_a_post and not is_mixed and (not body or topic.is_named(body)):
            return one, heading
    return "", NOTHING
