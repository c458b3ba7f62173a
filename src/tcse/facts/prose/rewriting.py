"""Make a statement fit for the parser, and keep from it those that can give nothing."""

import re
from typing import NamedTuple

from tcse.facts.claims import Scope
from tcse.facts.dating import opening_time
from tcse.facts.evidence import is_plain_label, label_end
from tcse.facts.frames import frames
from tcse.facts.names import names_in
from tcse.facts.statements import Statement
from tcse.facts.topic import Topic
from tcse.text.sentences import BRACKETED, YEAR
from tcse.text.spans import Text
from tcse.text.wikitext import HOLE
from tcse.time.reading import Mention, find_times

_LONGEST = 600
_HAS_A_HOLE = re.compile(
    rf"{HOLE}|[{{}}<>]|\b(?:of|in|at|to|for|with|from|by|as|the)(?:[,.]| (?:in|and) )"
)
# Many events that are named after 2020 took place a year later.
_YEAR_OF_A_NAME = re.compile(
    r"\b(?:at|in|won|received|released|published|directed) the (?!2020)((?:1\d|20)\d\d) "
    r"(?:(?:[\w-]+ ){0,3}(?:film|album|novel|book) )?(?=[A-Z\"“])"
)
_HAS_A_VERB = re.compile(r"\b(?:was|were|is|are|has|had|[a-z]{2,}ed)\b")
_PASSIVE_OPENING = re.compile(
    r"\w+ed (?:by|as|to (?:[A-Z]\w+ )*(?:[A-Z]\w+(?:er|or|ent)|Head)\b)|Founded in|Born|Listed on"
    r"|(?:Renamed|Appointed|Elected|Named|Awarded|Promoted|Sold to|Bought by|Taken over|Built by)\b"
)
_TAKES_EFFECT = re.compile("effective|with effect|starting|commencing|beginning")
_ACTIVE_OPENING = re.compile(r"(?:Served|Worked|Rebranded|Traded|Acted|Joined|Moved|Retired)\b")


class Aside(NamedTuple):
    """A time in brackets, and the place in the remaining words where it stood."""

    when: Mention
    text: Text
    at: int


class Rewritten(NamedTuple):
    text: Text
    times: list[Mention]
    asides: list[Aside]
    in_a_timeline: bool  # where the present tense tells of the past
    doubt: str


def is_a_sentence(statement: Statement) -> bool:
    """An item may be one: "1998: Acme opens a shop", or "Joined Acme in 2015"."""
    if not statement.is_item:
        return True
    words = statement.text.words
    rest = words[opening[1] :] if (opening := opening_time(words)) else words
    rest = BRACKETED.sub("", rest)
    verbs = [w for w in re.findall(r"\b[a-z][a-z-]+\b", rest) if frames().lemmas.get(w, w) != w]
    return (
        _opens_with_a_verb(rest)
        or bool(_HAS_A_VERB.search(rest))
        or any(not verb.endswith("ing") for verb in verbs)
    )


def _opens_with_a_verb(words: str) -> bool:
    first, _, rest = words.partition(" ")
    lemma = frames().lemmas.get(first.lower(), first.lower())
    is_plain = not first.endswith(("ing", "s")) or lemma in ("acquire", "open", "launch", "move")
    return first.lower() == "born" or (lemma != first.lower() and is_plain and bool(rest))


def rewrite(statement: Statement, scope: Scope) -> Rewritten | str:
    """Or the reason that there is nothing to parse."""
    text, topic, dating, doubt = statement.text, scope.topic, scope.dating, ""
    if len(text.words) > _LONGEST:
        return "sentence_too_long"
    if (end := label_end(text.words)) and not topic.is_named(text.words[: end - 2]):
        text, doubt = text.cut(end), "" if is_plain_label(text.words[:end]) else "unaccounted_words"
    may_open = statement.is_item or text.words[:1].isdigit()
    opening = opening_time(text.words, dating.context) if may_open else None
    rest = text.cut(opening[1]) if opening else text
    is_terse = statement.is_item or opening or statement.has_bullet
    if is_terse and _opens_with_a_verb(rest.words):
        is_passive = _PASSIVE_OPENING.match(opener := rest.words[0].upper() + rest.words[1:])
        is_passive = None if _ACTIVE_OPENING.match(opener) else is_passive
        pronoun = ("he" if "he" in topic.pronouns else "she") if topic.is_person else "it"
        rest = rest._replace(words=rest.words[0].lower() + rest.words[1:])
        rest = Text.joined([f"{pronoun} {'was ' * bool(is_passive)}", rest])
    if opening:
        word = "In " if opening[0].period.word == "in" else "From "
        text = Text.joined([word, text.cut(opening[0].start, opening[0].end), ", ", rest])
    else:
        text = rest
    text = _with_its_effective_date(text, dating.times(text.words))
    brackets, asides, removed = list(BRACKETED.finditer(text.words)), [], 0
    for bracket in brackets:
        inner = text.cut(*bracket.span()).trimmed(" ()")
        for when in dating.times(inner.words):
            if when.end - when.start == len(inner.words) and not when.borrows:
                asides.append(Aside(when, inner, bracket.start() - removed))
        removed += len(bracket[0])
    text = text.without([bracket.span() for bracket in brackets])
    if _HAS_A_HOLE.search(text.words):
        return "markup"
    if not asides and len(YEAR.findall(text.words)) == 1:
        text, asides = _with_year_set_aside(text)
    times = [when for when in dating.times(text.words) if _dates_a_verb(when, text.words)]
    asides = [a for a in asides if not _is_own_name(text.words[: a.at], topic)]
    if not text.words.strip() or not (times or asides):
        return "no_time_phrase"
    if is_terse and text.words[-1] not in '.!?"”':
        text = Text.joined([text, "."])
    return Rewritten(text, _without_a_lent_year(times), asides, bool(is_terse), doubt)


def _with_its_effective_date(text: Text, times: list[Mention]) -> Text:
    """ "was appointed in March, with effect from May" is read as "was appointed from May"."""
    match times:
        case [told, effect] if _TAKES_EFFECT.match(effect.word) and told.period.word == "in":
            if re.search(r"\band\b|;", text.words[told.end : effect.start]):
                return text
            lead = re.search(r"[,(]? ?\(?(?:and )?$", text.words[: effect.start])
            assert lead
            end = told.end + len(re.findall(r"^,? ?", text.words[told.end :])[0]) * (not told.start)
            rest = Text.joined([text.cut(0, max(told.start - 1, 0)), text.cut(end, lead.start())])
            date = text.cut(effect.date_start, effect.end)
            rest = rest.trimmed(" ,")
            rest = rest._replace(words=rest.words[:1].upper() + rest.words[1:])
            word = " on " if effect.period.a.grain == "day" else " in "
            return Text.joined([rest, word, date, text.cut(effect.end).trimmed(")")])
    return text


def _without_a_lent_year(times: list[Mention]) -> list[Mention]:
    """In "In 2014 she worked there from February to June", the year is only the months'."""
    match times:
        case [year, months] if not year.start and year.period.a.grain == "year" and months.borrows:
            if months.period.is_range and year.period.possible.holds(months.period.possible):
                return [months]
    return times


def _with_year_set_aside(text: Text) -> tuple[Text, list[Aside]]:
    """ "the 1998 World Cup" is read as "the World Cup (1998)"."""
    named = _YEAR_OF_A_NAME.search(text.words)
    if not named or not (names := [b for a, b in names_in(text.words[named.end() :]) if a <= 1]):
        return text, []
    year, (start, end) = text.cut(*named.span(1)), named.span(1)
    aside = Aside(find_times(year.words)[0], year, named.end() + names[0] - len(year.words) - 1)
    return text.without([(start, end + 1)]), [aside]


def _is_own_name(before: str, topic: Topic) -> bool:
    return len(before) < 60 and topic.is_named(before)


def _dates_a_verb(when: Mention, words: str) -> bool:
    """A year with no preposition is mostly part of a name: "the 1998 election"."""
    before, after = words[max(0, when.start - 8) : when.start], words[when.end : when.end + 9]
    if not when.is_bare:
        return True
    if re.search(r"(?i)\b(?:the|an?|his|her|its|their) $|['’]s $", before):
        return False
    is_full = when.period.word != "in" or when.period.a.grain == "day" or before.endswith("and ")
    return is_full and bool(re.match(r"[.,;]| (?:and|in|at|by|to|on)\b|$", after))
