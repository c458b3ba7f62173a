"""What a list's heading or a table's header says that the values under it are."""

import re
from typing import NamedTuple

from tcse.facts.claims import LISTED, Claim, Scope, as_holder, state_question
from tcse.facts.names import names_in, role_of
from tcse.facts.statements import Statement
from tcse.text.spans import NOTHING, Text

# Beside the catalogue's own names for lists, in the singular.
_OF_A_PERSON = {
    "school": "education|qualification|study|institution|university|college",
    "employer": "experience|employment|work|.*worked (?:for|at)|company|organi[sz]ation|firm",
    "award": "prize|honor|recognition",
    "job": "position|title|job|appointment",
    "degree": "degree|course|programme",
    "residence": "residence|address",
}
_OF_A_THING = {
    "award": "award|prize|honou?r",
    "owner": "ownership|parent company",
    "seat": "head office|hq|seat",
    "ground": "home ground",
    "acquisition": "acquisition|company acquired|acquired company",
}
_QUALIFIER = r"(?:list of|the|former|past|previous|our|its|all|selected|professional|senior|club) "
_MIXED = re.compile(r"notable|famous|other| and |guest")
_LASTING = {
    "degree": "Which degree did {} study for",
    "school": "Where did {} study",
    "job": "What was the job title of {}",
    LISTED: "Where was {}",
}
_ONE_OFF = {
    "award": "Which award did {} receive",
    "acquisition": "What did {} acquire",
    "school": "Where did {} earn a degree",
    "degree": "Which degree did {} earn",
}


class Meaning(NamedTuple):
    """A relation or a post, and the words that name it."""

    relation: str = ""
    post: str = ""
    label: Text = NOTHING


def meaning_of(label: Text, scope: Scope) -> Meaning | None:
    topic, catalogue = scope.topic, scope.catalogue
    words = label.words.lower().replace(topic.name.lower(), "its").strip(" .:")
    words = re.sub(r"^table\b[^:.]{0,5}[:.] | so far$| (?:we have )?won$", "", words)
    words = re.sub(r" (?:history|were|have been|are|and nominations)$|(?<=^its)['’]s", "", words)
    words, _, body = re.sub(f"^(?:{_QUALIFIER})+", "", words).partition(" of ")
    if body in ("the board", "its", "the its") or (body and topic.is_named(body)):
        body = ""
    one = _singular(f"{words} of {body}" if body else words)
    if not topic.is_person and not body and ":" not in one and one.count(" ") < 3 and role_of(one):
        return None if _MIXED.search(one) else Meaning(post=one, label=label)
    kinds = [s for s in catalogue.subjects.values() if bool(s.names) != topic.is_person]
    own = catalogue.subjects[topic.kind].relations if topic.kind in catalogue.subjects else []
    more = _OF_A_PERSON if topic.is_person else _OF_A_THING
    for relation in dict.fromkeys([*own, *more, *(r for kind in kinds for r in kind.relations)]):
        known = catalogue.relations.get(relation)
        names = [re.escape(_singular(name)) for name in known.lists] if known else []
        pattern = "|".join([*names, more.get(relation, "(?!)")])
        lead = r"(?:\w+ )?" * (relation in ("employer", "school", "award", "name", "owner"))
        is_a_post = known and known.value == "person"
        if not is_a_post and re.fullmatch(rf"{lead}(?:{pattern})(?: (?:and|&) \w+)?", one):
            return Meaning(relation, label=label)
    return None


def meaning_above(statement: Statement, scope: Scope) -> Meaning:
    """That of a list's lead-in or heading, or of a page that is a list."""
    labels = statement.lead_in, statement.heading, Text(scope.topic.lists, ())
    return next(filter(None, (meaning_of(each, scope) for each in labels if each.words)), Meaning())


def labelled(blank: Claim, meaning: Meaning, value: Text, scope: Scope) -> Claim:
    """`blank` has the subject, the time and the aspect."""
    claim, relation = blank._replace(value=value, relation_text=meaning.label), meaning.relation
    if meaning.post:
        held = as_holder(claim, meaning.post, blank.subject)
        return held._replace(happens=held.holds) if blank.aspect == "seen" else held
    if not relation:
        return claim
    holds = "" if relation == "award" else state_question(relation, blank.subject, scope.catalogue)
    happens = _ONE_OFF.get(relation, "").format(blank.subject) or holds
    if relation in ("award", "acquisition") and blank.aspect == "begins":
        claim = claim._replace(aspect="seen")
    holds = _LASTING.get(relation, "").format(blank.subject) or holds
    return claim._replace(
        relation=relation,
        family=relation,
        holds=holds * (claim.aspect != "seen"),
        happens=happens * (claim.aspect == "seen"),
    )


def is_a_name(field: Text) -> bool:
    words = field.words.removeprefix("the ")
    named = sum(end - start for start, end in names_in(words))
    return bool(words) and not words[0].islower() and named > 0.7 * len(words)


def _singular(words: str) -> str:
    words = re.sub(r"ies\b", "y", re.sub(r"men\b", "man", words))
    return re.sub(r"(?<=ch)es\b|(?<=ss)es\b|(?<![su])(?<!quarter)s\b", "", words)
