"""Whether a pronoun, or a post with no body, is that of the document's subject."""

import re
from collections.abc import Iterator, Sequence

from tcse.common.words import plain_words
from tcse.facts.names import is_a_persons_name, names_a_thing, names_in
from tcse.facts.nature import DEFINITION
from tcse.facts.statements import Statement
from tcse.facts.topic import Topic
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
# These bring in someone else, of whom the next sentence may tell.
_NAMES_ANOTHER = re.compile(
    r"(?:His|Her|[A-Z]\w+['’]s) (?:\w+ ){0,2}(?:manager|mentor|teacher|supervisor|boss|colleague"
    r"|coach|tutor|assistant|deputy|predecessor|rival|agent|adviser|advisor|co-founder)\b"
)
_OTHER_BODY = r"(?:rival|competitor|subsidiary|parent|supplier|customer|partner|sister \w+)"
_HAS_ANOTHER = re.compile(rf"Its (?:\w+ ){{0,2}}{_OTHER_BODY}(?: company)?(?: is| was|,)? [A-Z]")
_AT_ANOTHER = re.compile(
    rf"(?:Meanwhile,? a|Over a|A)t (?:(?:its |our )?{_OTHER_BODY},? )?[A-Z][^,\d]*, "
)
_MALE_KIN = re.compile(r"father|son\b|brother|husband|uncle|nephew")
_FEMALE_KIN = re.compile(r"mother|daughter|sister|wife|aunt|niece|widow")


def focus_of(said: Sequence[Statement], topics: Sequence[Topic]) -> Iterator[tuple[bool, bool]]:
    """For each statement, whether a pronoun is its topic, and whether a post is another body's."""
    is_in_focus, is_elsewhere, is_defined, paragraph = True, False, False, -1
    for number, (statement, topic) in enumerate(zip(said, topics, strict=True)):
        if statement.paragraph != paragraph:
            is_in_focus, is_elsewhere, paragraph = True, False, statement.paragraph
        words = statement.text.words[:300]
        if fronted := _FRONTED.match(words):
            words = words[fronted.end() :]
        name = next((words[a:b] for a, b in names_in(words[:90]) if a < 5), "")
        is_named = topic.is_named(re.sub(r"['’]s\b.*", "", name))
        is_elsewhere = not is_named and (
            is_elsewhere
            or bool(
                _AT_ANOTHER.match(statement.text.words) and topic.name not in statement.text.words
            )
        )
        yield is_in_focus, is_elsewhere
        if number < 2 and not is_defined and DEFINITION.search(words):
            is_defined = True
        elif topic.is_person and _NAMES_ANOTHER.match(words):
            is_in_focus = is_in_focus and _is_of_the_other_sex(words, topic)
        elif words.partition(" ")[0].lower() in (*topic.pronouns, "its", "there"):
            is_elsewhere |= bool(_HAS_ANOTHER.match(words))
            is_in_focus &= not is_elsewhere
        elif is_named and (topic.is_person or topic.is_named(name)):
            is_in_focus = not topic.is_person or not _is_about_kin(words, topic)
        elif topic.is_person:
            is_another = is_a_persons_name(name) and not OPENS_A_SENTENCE.match(words)
            is_another |= plain_words(name) == [topic.shared_name]
            is_in_focus &= not (is_another or _is_about_kin(words, topic))
        else:
            opening = words.split()[:3]
            is_in_focus = topic.is_named(" ".join(opening[:2])) and not re.match(
                r"(?:of|[a-z]+(?<!ed)(?<!s))$", "".join(opening[2:])
            )
            is_a_body = names_a_thing(plain_words(name)) and bool(DEFINITION.search(words))
            is_elsewhere = not is_in_focus and (is_elsewhere or is_a_body)


def _is_of_the_other_sex(words: str, topic: Topic) -> bool:
    return len(topic.pronouns & {"he", "she"}) == 1 and bool(
        (_FEMALE_KIN if "he" in topic.pronouns else _MALE_KIN).search(words[:40])
    )


def _is_about_kin(words: str, topic: Topic) -> bool:
    """One whom the subject's own pronoun could mean."""
    kin, other_sex = _KIN.match(words), _FEMALE_KIN if "he" in topic.pronouns else _MALE_KIN
    return kin is not None and not other_sex.search(kin[0])
