"""The claims of an item in a list or a CV."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from tcse.facts.claims import HOLDER, LISTED, Claim, Scope, has_mark, is_own_post
from tcse.facts.evidence import is_plain_remark, label_end
from tcse.facts.frames import DEGREE
from tcse.facts.labels import Meaning, is_a_name, labelled, meaning_above, meaning_of
from tcse.facts.names import is_a_persons_name, role_of
from tcse.facts.statements import Statement
from tcse.text.spans import NOTHING, Text
from tcse.time.periods import Period
from tcse.time.reading import Mention

NO_VALUE = re.compile(
    r"(?i:(?:\w+ )?vacant|vacancy|none|unknown|acting|interim|present|remote|hybrid|n/a|won|[-–—?]"
    r"|winners?|champions?|runners?-up|finalists?|in|on|at|for|from|since|until|during|then)"
)
STANDS_IN = re.compile(
    r"(?i)\b(?:acting|interim|caretaker|deputy|assistant|vice|joint(?:ly)?|loan|honorary|elect)\b"
)
_FIELD = re.compile(r"(?:(?![|;:()·•@–—]| - | at |, (?!Inc|Ltd|Jr|LLC)).)+")
_LOST = re.compile(r"(?i)\b(?:runners?[- ]up|finalist|second place|commended|honou?rable mention)")
_LONGEST_SPELL, _LONGEST_NAMED_SPELL = 35, 45  # years; a longer time beside a name is a life


def read_item(statement: Statement, scope: Scope) -> list[Claim] | str:
    """Or why there is none."""
    text, topic = statement.text, scope.topic
    every = scope.dating.times(text.words)
    times = [t for t in every if not re.search(r"(?:born|died|\b[bd]\.) $", text.words[: t.start])]
    times = [time for time in times if not _dates_a_noun(time, text.words)]
    if len(times) > 1 and len(spells := [t for t in times if _is_no_life(t.period)]) == 1:
        times = spells
    gaps = (text.words[a.end : b.start] for a, b in pairwise(times))
    if not all(re.fullmatch(r",? (?:and )?|; ", gap) for gap in gaps):  # the rest is a remark
        text, times = text.cut(0, times[1].start), times[:1] * (times[0].period.word != "in")
    if not times:
        return "no_time_phrase"
    if not topic.name:
        return "unknown_subject"
    rest = text.without([(t.start, t.end) for t in every if t.end <= len(text.words)], "|")
    fields = [rest.cut(*field.span()).trimmed(' .-"“”') for field in _FIELD.finditer(rest.words)]
    fields = [part for field in fields for part in _degree_and_school(field)]
    fields = [f.cut(3) if f.words.startswith(("at ", "as ")) else f for f in fields]
    fields = [f for f in fields if len(f.words) > 1 and not NO_VALUE.fullmatch(f.words)]
    fields = [f for f in fields if not re.search(r"\d{4}", f.words) and len(f.words) <= 100]
    meaning, claims = meaning_above(statement, scope), list[Claim]()
    if (end := label_end(text.words)) and fields and fields[0].start == text.start:
        if own := meaning_of(text.cut(0, end - 2), scope):
            meaning, fields = own, fields[1:]
        elif scope.is_common_word(text.words[: end - 2].lower()) and not role_of(fields[0].words):
            return "unaccounted_words"
    told = (_of_a_person if topic.is_person else _of_a_thing)(fields, meaning, statement, scope)
    for each, value in list(told):
        for time in times:
            is_point = time.period.word == "in"
            blank = Claim(topic.name, LISTED, NOTHING, time.period, "point" if is_point else "list")
            blank = blank.at(time, text.cut(time.start, time.end), scope.dating.source(time, text))
            aspect = "begins" if time.only_begins else "seen" if is_point else "holds"
            is_a_life = not _is_no_life(time.period, each) and value.start < blank.time_text.start
            if not (is_a_life and is_a_persons_name(value.words)):
                claims.append(labelled(blank._replace(aspect=aspect), each, value, scope))
    taken = [claim.value.words for claim in claims]
    others = [f.words for f in fields if not any(value in f.words for value in taken)]
    if not all(map(is_plain_remark, others)) or not all(is_own(c, statement) for c in claims):
        claims = [claim._replace(doubt="unaccounted_words") for claim in claims]
    claims = [claim for claim in map(_of_an_office, claims) if claim.family]
    return claims or "entry_with_no_known_value"


def _dates_a_noun(time: Mention, words: str) -> bool:
    """As in "NeurIPS 2022 workshop paper"."""
    is_within = re.fullmatch(r"\w ", words[max(0, time.start - 2) : time.start])
    is_a_year = time.is_bare and not time.period.is_range
    return bool(is_a_year and is_within and re.match(r" (?!at |as )[a-z]", words[time.end :]))


def _degree_and_school(field: Text) -> list[Text]:
    """As in "PhD Princeton University"."""
    degree = DEGREE.match(field.words)
    if degree and re.fullmatch(
        r"(?: [A-Z]\w+)? University(?: of .+)?", field.words[degree.end() :]
    ):
        return [field.cut(0, degree.end()), field.cut(degree.end() + 1)]
    return [field]


def is_own(claim: Claim, statement: Statement) -> bool:
    """A stand-in doesn't hold the post, and a nominee doesn't have the award."""
    words = statement.text.words
    if claim.relation == "award":
        is_mixed = any("ominat" in heading.words for heading in statement.headings[-1:])
        return not _LOST.search(words) and (not is_mixed or bool(re.search(r"(?i)\bw[io]n", words)))
    found = STANDS_IN.search(words) if claim.family == HOLDER else None
    return not found or found[0].lower() in claim.relation


def _of_an_office(claim: Claim) -> Claim:
    """On the page of an office, the people in its lists held it."""
    is_a_holder = claim.aspect == "holds" and is_a_persons_name(claim.value.words, True)
    if claim.family or not is_a_holder or not role_of(claim.subject):
        return claim
    return claim._replace(relation=HOLDER, family=HOLDER, holds=f"Who was {claim.subject}")


def _is_no_life(time: Period, meaning: Meaning | None = None) -> bool:
    longest = _LONGEST_NAMED_SPELL if meaning and meaning.label.words else _LONGEST_SPELL
    return time.b.start.year - time.a.start.year < longest


def _of_a_person(
    fields: list[Text], meaning: Meaning, statement: Statement, scope: Scope
) -> Iterator[tuple[Meaning, Text]]:
    kind, relation = scope.topic.kind, meaning.relation
    post = next((f for f in fields if role_of(f.words)), None)
    degree = next((f for f in fields if DEGREE.search(f.words)), None)
    names = [f for f in fields if f not in (post, degree) and is_a_name(f)]
    if relation == "award":
        told = [(relation, field) for field in fields[:1]]
    elif relation == "school" or (degree and not post):
        told = [("school", f) for f in _the_body(names, "school", statement, scope)]
        told += [("degree", degree)] if degree else []
    elif post and kind != "athlete":
        is_public = kind == "politician" or relation == "office"
        told = [("office" if is_public else "job", post)]
        firms = [] if is_public else _the_body(names, "employer", statement, scope)
        is_a_job = relation in ("", "employer", "job") and not _is_unpaid(statement.heading.words)
        told += [("employer" if is_a_job else "", firm) for firm in firms]
    elif relation in ("employer", "job"):
        told = [("employer", f) for f in _the_body(names, "employer", statement, scope)]
    else:
        first = names[0].words if names else ""
        if kind == "athlete" and not post and not re.search(r"Cup|League|\d", first):
            relation = relation or "team" * bool(
                re.search(r"\d ?[–-]|\d to ", statement.text.words)
            )
        if len(fields) == 1 and re.fullmatch(r"(?i:(?:\w+ )?career)?", statement.heading.words):
            relation = relation or LISTED * (bool(first) and scope.is_a_place(first))
        told = [(relation, field) for field in names[:1]]
    return ((meaning._replace(relation=relation), value) for relation, value in told)


def _is_unpaid(heading: str) -> bool:
    return bool(re.search(r"(?i)volunt|member|interest|activit|referee|board", heading))


def _the_body(names: list[Text], kind: str, statement: Statement, scope: Scope) -> list[Text]:
    """The one name that the entry shows to be an employer's or a school's, and not a town's."""
    words = statement.text.words
    signs: tuple[Callable[[str], bool], ...] = (
        lambda name: f" at {name}" in words or f"@ {name}" in words,
        lambda name: has_mark(name, kind, scope.catalogue),
        lambda name: " " in name and not scope.is_a_place(name) and not is_a_persons_name(name),
        lambda name: not scope.is_a_place(name),
    )
    for is_it in signs:
        if len(found := [name for name in names if is_it(name.words)]) == 1:
            return found
    return []


def _of_a_thing(
    fields: list[Text], meaning: Meaning, statement: Statement, scope: Scope
) -> Iterator[tuple[Meaning, Text]]:
    posts = [field for field in fields if role_of(field.words)]
    names = [field for field in fields if field not in posts and is_a_name(field)]
    if not names:
        return
    value = names[0].cut(4) if names[0].words.startswith("the ") else names[0]
    is_person = is_a_persons_name(value.words, True)
    if posts and is_person:  # its own post counts for more than its heading's
        is_own_body = len(names) == len(posts) == 1 and is_own_post(posts[0].words, scope.topic)
        meaning = Meaning(post=posts[0].words, label=posts[0]) if is_own_body else Meaning()
    is_alone = " and " not in value.words and "/" not in value.words
    yield meaning if is_alone and (is_person or not meaning.post) else Meaning(), value
