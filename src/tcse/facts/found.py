"""A fact as it is read, and what all readers of statements need."""

import re
from typing import NamedTuple

from tcse.facts.topic import Topic
from tcse.generation.presets.intervals import Time
from tcse.schemas.catalogue import Catalogue, expansions
from tcse.text.spans import NOTHING, Text

LISTED = "listed"  # the relation of a value that the text only pairs with a period
EVENT = "event"  # the relation of what befell a subject, whose value is the verb's own phrase
HOLDER = "holder"  # the family of the posts that one person at a time holds in a body

# Posts of which any page may tell, but which are its subject's own only on these kinds of page.
_POSTS = {
    "club": "manager|head coach|coach|chairman|president",
    "company": "ceo|chief executive(?: officer)?|managing director|president|chair(?:man|woman)?"
    "|cfo|cto|coo|chief \\w+ officer",
    "school": "principal|head(?:master|mistress|teacher)?|president|rector|(?:vice-)?chancellor",
    "institution": "director(?:-general)?|president|chair(?:man|woman)?|ceo|head",
    "association": "president|chair(?:man|woman)?|leader|general secretary|secretary-general",
    "town": "mayor",
    "formation": "commander|commanding officer",
    "periodical": "editor(?:-in-chief)?",
    "show": "host|presenter",
}


class Found(NamedTuple):
    subject: str
    relation: str
    value: Text
    time: Time
    kind: str
    time_text: Text
    subject_text: Text = NOTHING
    relation_text: Text = NOTHING
    aspect: str = "event"  # as in frames.yaml, or "reading" for a state that is seen at one time
    family: str = ""  # relations that one question could be taken to ask about
    happens: str = ""  # the question for the event or the beginning, without its time
    holds: str = ""  # the question for the period
    anchor: Text = NOTHING
    ender: Text = NOTHING
    statement: int = 0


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


def as_holder(found: Found, post: str, topic: Topic) -> Found:
    """The same fact, as that its value held a post in the article's subject."""
    post = post.upper() if re.fullmatch(r"(?i)c[efto]o", post) else post.lower()
    relation = re.sub("(?i)chief executive.*", "CEO", post).removeprefix("head ")
    return found._replace(
        subject=topic.name,
        relation=relation,
        family=HOLDER,
        happens=f"Who became {post} of {topic.name}" if found.aspect == "begins" else "",
        holds=f"Who was the {post} of {topic.name}",
    )


def has_mark(words: str, value: str, catalogue: Catalogue) -> bool:
    """Whether a name has a word by which the catalogue knows that kind of value."""
    marks = catalogue.values[value].marks if value in catalogue.values else []
    marks = [*marks, *_MORE_MARKS.get(value, ())]
    return not set(re.findall(r"[\w.]*\w", words)).isdisjoint(marks)


_MORE_MARKS = {
    "school": "Institute Conservatory Conservatoire Seminary Gymnasium Universität Université "
    "Universidad École Lycée Harvard Yale Oxford Cambridge Stanford Princeton MIT".split(),
    "league": "Liga Serie Bundesliga Ligue Championship Eredivisie".split(),
    "party": "Democrats Liberals Conservatives Republicans Greens".split(),
}
