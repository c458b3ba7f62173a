"""Who holds a post in a document's subject: "Ann Lee became CEO" is about the company."""

import re
from typing import NamedTuple

from tcse.facts.claims import Scope, is_own_post
from tcse.facts.prose import framing
from tcse.facts.prose.clauses import Predicate, Sentence
from tcse.facts.prose.phrases import Phrase, value_of
from tcse.facts.prose.subjects import Subject

_POST = re.compile(
    r"(?:(?:its|our|(?P<body>\w[\w ]*)['’]s) )?(?:(?:first|new|next|second|third) )?(?P<post>.+)"
)
_APPOINTER = re.compile(r"(?i:(?:the|its|our) (?:board|\w+holders|members|trustees|directors))$")
_APPOINTS = ("appoint", "name", "elect", "hire")


class Holder(NamedTuple):
    person: tuple[int, int]
    post: str
    aspect: str


def holder_in(
    sentence: Sentence, clause: Predicate, subject: Subject, found: list[Phrase], scope: Scope
) -> Holder | None:
    words, topic = sentence.words, scope.topic
    is_replaced = clause.is_passive and clause.lemma in ("succeed", "replace")
    if is_replaced or (not clause.is_passive and clause.lemma in _APPOINTS):
        named = next((p for p in found if p.preposition == "by" * is_replaced), None)
        if not named or not (is_replaced or subject.is_topic or _APPOINTER.match(subject.name)):
            return None
        posts, aspect = [p[1:3] for p in found if p.preposition == "as"], "begins"
        if value := value_of(sentence, named, "name"):
            person = value[:2]
        else:  # "appointed Ann Lee treasurer"
            person = next((name for name in sentence.names if name[0] == named.start), (0, 0))
            posts = [(person[1] + 1, named.end)] * bool(person[1])
    else:
        someone = subject._replace(kinds=frozenset({"person"}))
        verb = "be " * clause.is_passive + clause.lemma
        offered = list(framing.complements(sentence, verb, found))
        told = framing.match(sentence, someone, offered, scope.catalogue)
        told = [each for each in told if each.frame.relation in ("office", "end of office")]
        if not told or subject.is_topic or not subject.kinds:
            return None
        person, posts, aspect = subject[1:3], [told[0].value[:2]], told[0].frame.aspect
    if any(p.preposition in ("at", "for", "to") for p in found):
        return None
    if any(word.lower_ == "where" for word in clause.verb.doc[: clause.verb.i]):
        return None
    post, _, body = "".join(words[a:b] for a, b in posts[:1]).partition(" of ")
    title = _POST.fullmatch(post.removeprefix("the "))
    if not title or not is_own_post(title["post"], topic) or " and " in words[slice(*person)]:
        return None
    body = body.replace("the board", "") or title["body"]
    is_own = (
        topic.is_named(body) or topic.is_named(f"the {body}") if body else not scope.is_elsewhere
    )
    return Holder(person, title["post"], aspect) if topic.name and is_own else None
