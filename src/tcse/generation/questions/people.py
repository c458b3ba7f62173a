"""What T5 is asked, and whether its reply may become a question template."""

import re
from typing import NamedTuple

from anyascii import anyascii

from tcse.common.hashing import digest
from tcse.common.words import plain_words, word_set
from tcse.schemas.tables import TIME
from tcse.schemas.work import Prompt

FIRST_WORD = "Who"

_STAND_INS = {"female": ("Mary", "Anna", "Susan"), "": ("John", "David", "Peter")}
_OPTIONAL = word_set("in at on during near")
_LIST = re.compile(r" (?:and|or) ")


class Question(NamedTuple):
    """A template, or the reason that there is none."""

    template: str = ""
    reason: str = ""


def stand_in(event: str, gender: str) -> str:
    """A one-word name for the subject that no one else in the event has."""
    names = _STAND_INS.get(gender, _STAND_INS[""])
    return next((name for name in names if name not in event), "Someone")


def make_prompt(pattern: str, event: str, gender: str) -> Prompt:
    """The event goes in as ASCII, since T5's vocabulary lacks letters such as "ň" and "Ł"."""
    name, event = stand_in(event, gender), anyascii(event)
    text = pattern.format(
        name=name,
        event=event,
        sentence=f"{name} {event}.",
        highlighted=f"<hl> {name} <hl> {event}.",
    )
    brief = f"Rewrite as a question: Someone {event}."
    return Prompt(digest(text), text, f"{FIRST_WORD} {event}?", FIRST_WORD, brief)


def check_question(reply: str, event: str, gender: str) -> Question:
    """Accept a reply that says the event's words in their order, and spell it as the source does.

    Any freer wording could change the claim or the answer, and no cheap check tells when it has.
    """
    asked = plain_words(reply)
    if asked[:1] != [FIRST_WORD.lower()]:
        return Question(reason="not_a_who_question")
    said, words = "".join(asked[1:]), event.split()
    for count in range(len(words), 0, -1):
        if "".join(plain_words(" ".join(words[:count]))) == said:
            if count < len(words) and not _may_stop(words, count):
                return Question(reason="question_incomplete")
            return Question(_with_time(" ".join(words[:count]).rstrip(",")))
    added = set(asked[1:]).difference(plain_words(event))
    if stand_in(event, gender).lower() in added:
        return Question(reason="stand_in_remains")
    return Question(reason="question_adds_words" if added else "question_changes_event")


def _may_stop(words: list[str], count: int) -> bool:
    """After a proper name and before a place, as in "led the assault on Kursk | in Russia"."""
    is_unquoted = sum(map(" ".join(words[:count]).count, '"“”')) % 2 == 0
    return is_unquoted and words[count - 1][0].isupper() and words[count] in _OPTIONAL


def _with_time(event: str) -> str:
    # "Who was born in Dayton, Ohio, in 1904?" closes its comma; a list has none to close.
    _, comma, aside = event.rpartition(", ")
    is_open = comma and event.count(", ") % 2 and aside[0] in '"“' + aside[0].upper()
    # In "Chennai, India at the age of 78" the aside is already over.
    is_open = is_open and (aside.count(" ") < 3 or aside.rpartition(" ")[2][0].isupper())
    return f"{FIRST_WORD} {event}{',' if is_open and not _LIST.search(aside) else ''} {TIME}?"
