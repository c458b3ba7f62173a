"""Whether a pronoun means the document's subject."""

import re
from collections.abc import Iterator, Sequence

from tcse.facts.layout import Statement
from tcse.facts.names import is_a_persons_name, names_in
from tcse.facts.topic import DEFINITION, Topic
from tcse.text.cleaning import OPENS_A_SENTENCE

_FRONTED = re.compile(
    r"(?:(?:In|On|At|By|As|For|From|With|After|Before|During|While|When|Following|Upon|Between"
    r"|Since|Although|Despite|However|Later|Also|Under|Originally|Born|Built|That|The following"
    r"|\w+ years?|[A-Z][a-z]+(?:ed|ing|ly))\b(?:[^,]|,(?= \d))*?(?:,(?! \d)|\d{4},?) )"
)
_KIN = re.compile(
    r"(?:His|Her|Their|[A-Z]\w+['’]s|The) (?:\w+ ){0,2}(?:father|mother|son|daughter|brother|sister"
    r"|wife|husband|uncle|aunt|cousin|grand\w+|nephew|niece|widow|successor|friend|partner"
    r"|latter)\b",
    re.IGNORECASE,
)
_MALE_KIN = re.compile(r"father|son\b|brother|husband|uncle|nephew")
_FEMALE_KIN = re.compile(r"mother|daughter|sister|wife|aunt|niece|widow")


def in_focus(topic: Topic, said: Sequence[Statement]) -> Iterator[bool]:
    """For each statement, whether a pronoun at its start is the article's subject."""
    is_in_focus, is_defined, paragraph = True, False, -1
    for statement in said:
        if statement.paragraph != paragraph:
            is_in_focus, paragraph = True, statement.paragraph
        yield is_in_focus
        words = statement.text.words[:300]
        if (
            any(statement is each for each in said[:2])
            and DEFINITION.search(words)
            and not is_defined
        ):
            is_defined = True
            continue
        if fronted := _FRONTED.match(words):
            words = words[fronted.end() :]
        if words.partition(" ")[0].lower() in (*topic.pronouns, "its", "there"):
            continue
        name = next((words[a:b] for a, b in names_in(words[:90]) if a < 5), "")
        if topic.is_named(re.sub(r"['’]s\b.*", "", name) if topic.is_person else name):
            is_in_focus = not topic.is_person or not _is_about_kin(words, topic)
        elif topic.is_person:
            is_another = is_a_persons_name(name) and not OPENS_A_SENTENCE.match(words)
            is_in_focus &= not (is_another or _is_about_kin(words, topic))
        else:
            opening = words.split()[:3]
            is_in_focus = topic.is_named(" ".join(opening[:2])) and not re.match(
                r"(?:of|[a-z]+(?<!ed)(?<!s))$", "".join(opening[2:])
            )


def _is_about_kin(words: str, topic: Topic) -> bool:
    """One whom the subject's own pronoun could mean."""
    kin, other_sex = _KIN.match(words), _FEMALE_KIN if "he" in topic.pronouns else _MALE_KIN
    return kin is not None and not other_sex.search(kin[0])
