"""What a statement says of one subject at one time. With no doubt against it, it is a fact."""

import re
from collections.abc import Callable
from typing import NamedTuple, Self

from tcse.facts.dating import Dating
from tcse.facts.topic import Topic
from tcse.schemas.catalogue import Catalogue
from tcse.schemas.catalogue.wordings import expansions
from tcse.text.spans import NOTHING, Text
from tcse.time.periods import Period
from tcse.time.reading import Mention

LISTED = "listed"  # the relation of a value that the text only pairs with a period
EVENT = "event"  # the relation of what befell a subject, whose value is the verb's own phrase
HOLDER = "holder"  # the family of the posts that one person at a time holds in a body
UNNAMED = "unknown_subject"  # the doubt of a claim about "a fire" or "its founder's son"

# Posts of which any page may tell, but which are its subject's own only on these kinds of page.
_CHAIR = "chair(?:man|woman|person)?(?: of the board)?"
_CHIEF = f"{_CHAIR}|president|ceo|chief executive(?: officer)?"
_POSTS = {
    "club": f"{_CHIEF}|manager|head coach|coach|captain|secretary|treasurer",
    "company": f"{_CHIEF}|(?:managing|finance) director|c[fto]o|chief \\w+ officer"
    "|general manager|company secretary|editor(?:-in-chief)?",
    "school": f"{_CHIEF}|principal|head ?(?:master|mistress|teacher)?|rector|(?:vice-)?chancellor",
    "institution": f"{_CHIEF}|(?:executive )?director(?:-general)?|head|treasurer",
    "association": f"{_CHIEF}|leader|(?:general )?secretary(?:-general)?|treasurer"
    "|(?:executive )?director",
    "town": "mayor",
    "formation": "commander|commanding officer",
    "periodical": "editor(?:-in-chief)?",
    "show": "host|presenter",
}
_ONE_POST = {
    "chairman": _CHAIR,
    "CEO": "ceo|chief executive(?: officer)?",
    "CFO": "cfo|chief financial officer",
    "COO": "coo|chief operating officer",
    "CTO": "cto|chief technology officer",
    "coach": "head coach",
    "head": "head ?(?:master|mistress|teacher)",
    "editor": "editor-in-chief",
}
_MORE_MARKS = {
    "school": "Institute Conservatory Conservatoire Seminary Gymnasium Universität Université "
    "Universidad École Lycée Harvard Yale Oxford Cambridge Stanford Princeton MIT".split(),
    "league": "Liga Serie Bundesliga Ligue Championship Eredivisie".split(),
    "party": "Democrats Liberals Conservatives Republicans Greens".split(),
}


class Scope(NamedTuple):
    """What is known where a statement stands."""

    topic: Topic
    catalogue: Catalogue
    dating: Dating
    is_a_place: Callable[[str], bool]
    is_common_word: Callable[[str], bool]
    is_in_focus: bool = True  # a pronoun means the topic
    is_elsewhere: bool = False  # the paragraph has turned to another body, and to its posts


class Claim(NamedTuple):
    subject: str
    relation: str
    value: Text
    time: Period
    kind: str = "point"
    time_text: Text = NOTHING
    subject_text: Text = NOTHING
    relation_text: Text = NOTHING
    aspect: str = "event"  # as in frames.yaml, or "seen" for a state that is seen at one time
    family: str = ""  # relations that one question could be taken to ask about
    happens: str = ""  # the question for the event or the beginning, without its time
    holds: str = ""  # the question for the period
    anchor: Text = NOTHING  # what completes its time
    ender: Text = NOTHING
    statement: int = 0
    doubt: str = ""

    def at(self, time: Mention, words: Text, anchor: Text = NOTHING) -> Self:
        kind = "relative" if anchor.words and self.kind == "point" else self.kind
        return self._replace(time=time.period, time_text=words, anchor=anchor, kind=kind)


def timeline_of(claim: Claim) -> tuple[str, str]:
    """Each of a body's posts has its own."""
    return claim.subject, claim.relation if claim.family in ("", HOLDER) else claim.family


def state_question(relation: str, subject: str, catalogue: Catalogue) -> str:
    """The catalogue's first wording, which is its plainest."""
    if relation not in catalogue.relations:
        return ""
    wording = expansions(catalogue.relations[relation].asks[0])[0]
    if wording.startswith("Which ") and wording.endswith(" in"):  # not "play in in 1990"
        wording = f"In w{wording[1:-3]}"
    return wording.replace("<subject>", subject)


def is_own_post(post: str, topic: Topic) -> bool:
    return bool(re.fullmatch(_POSTS.get(topic.kind, "(?!)"), post.lower()))


def as_holder(claim: Claim, post: str, body: str) -> Claim:
    """The same claim, as that its value held a post in a body."""
    names = (name for name, forms in _ONE_POST.items() if re.fullmatch(forms, post.lower()))
    post = post.upper() if re.fullmatch(r"(?i)c[a-z]o", post) else post.lower()
    post = post.removesuffix(" of the board")
    return claim._replace(
        subject=body,
        relation=next(names, post),
        family=HOLDER,
        happens=f"Who became {post} of {body}" if claim.aspect == "begins" else "",
        holds="" if claim.aspect == "ends" else f"Who was the {post} of {body}",
    )


def has_mark(words: str, value: str, catalogue: Catalogue) -> bool:
    """Whether a name has a word by which the catalogue knows that kind of value."""
    marks = catalogue.values[value].marks if value in catalogue.values else []
    marks = [*marks, *_MORE_MARKS.get(value, ())]
    return not set(re.findall(r"[\w.]*\w", words)).isdisjoint(marks)
