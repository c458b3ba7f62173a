"""An attribute's value for a time, and what all its readers need to know of a document."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

from tcse.common.words import plain_words, word_set
from tcse.facts.article import Outline
from tcse.facts.dating import Dating
from tcse.facts.evidence import is_taken_back
from tcse.facts.statements import Statement
from tcse.schemas.settings import Specifier
from tcse.text.spans import NOTHING, Text
from tcse.time.periods import Moment, Period
from tcse.time.reading import Mention, find_times

_GRAMMAR = word_set("the a an of for at in on to our its and")
_BEGINS = re.compile(
    r"(?i)(?:\b(?:on (?:or|and) (?:after|from)|after|as (?:of|from)|since|(?:with effect "
    r"|valid )?from"
    r"|(?:effective|starting|beginning|commencing)(?: date)?:?(?: on| from| in| as of)?"
    r"|(?:takes?|took|taking|comes?|came) (?:into )?(?:effect|force) (?:on|in|from)) )(?:the )?\Z"
)
_ENDS = re.compile(
    r"(?i)(?:\b(?:(?:valid |up )?(?:until|till|through)|(?:on or )?before|prior to"
    r"|up to(?: and including)?) (?:the )?|\bpre-)\Z"
)
_IS_NO_RULE = re.compile(
    r"(?i)\b(?:propos\w+|draft|forecasts?|project(?:ed|ions?)|estimates|hypothetical\w*|examples?"
    r"|for instance|scenarios?|illustrat\w+|under (?:consideration|review|discussion)|tentative\w*"
    r"|provisional\w*|planned|tb[acd]|pending|awaiting|subject to (?:\w+ )?approval|if approved"
    r"|recommend(?:ed|s|ations?)|suggest\w+|option [a-d\d]|rejected|withdrawn|cancell?ed|declined"
    r"|blocked|abandoned|postponed|shelved|(?:not|never) (?:yet |been |be )*(?:approved"
    r"|adopted|implemented"
    r"|agreed|applied|t(?:ake|ook) effect)|would|could|might|expected|(?:plans?|intends?) to"
    r"|considering|rumou?r\w*|competitors?)\b"
)


class Document(NamedTuple):
    outline: Outline
    dating: Dating
    is_common_word: Callable[[str], bool]
    file: str = ""
    owner: str = ""  # whose own attributes these are, if the text says

    @classmethod
    def of(
        cls, outline: Outline, dating: Dating, is_common_word: Callable[[str], bool], file: str
    ) -> Self:
        return cls(outline, dating, is_common_word, file, _owner(outline, is_common_word, file))

    def is_no_rule(self, number: int) -> bool:
        """Whether a statement is a proposal, an example or a forecast. A future rule is a rule."""
        statement = self.outline.said[number]
        lead_in = [statement.lead_in] * (statement.is_item or statement.has_bullet)
        around = [
            each.words
            for each in (*statement.headings, *lead_in, *(c.header for c in statement.cells[:1]))
        ]
        return any(map(says_no_rule, (self.outline.title, *around))) or (
            not statement.cells and is_taken_back(self.outline.said, number)
        )


def _owner(outline: Outline, is_common_word: Callable[[str], bool], file: str) -> str:
    """A body that acts in the text, or any named thing that the text opens by defining.

    A file's title may be a mere label, such as "Travel". An article's names what it defines.
    """
    topic = outline.topic
    if not topic.name or topic.is_person:
        return ""
    prose = [s.text.words for s in outline.said[:50] if s.text.words.endswith(".")]
    acts = re.compile(rf"{re.escape(topic.name)}(?:['’]s| is| was| has| [a-z]+(?:s|ed))\b")
    if (topic.kind and any(map(acts.search, prose))) or (topic.is_defined and not file):
        return topic.name
    name = topic.name.removeprefix("the ").partition(", ")[0]
    is_a_label = name == name.capitalize() and is_common_word(singular(name.split()[0].lower()))
    is_a_label &= not re.search(rf"[a-z,] {re.escape(name)}\b", topic.text)
    is_defined = topic.is_defined and "".join(prose[:1]).startswith((name, f"The {name}"))
    return topic.name if is_defined and not is_a_label else ""


class When(NamedTuple):
    """A value's time, and the words that give it."""

    period: Period  # "in" is for the whole of that moment
    text: Text
    end_text: Text = NOTHING
    anchor: Text = NOTHING
    includes_its_ends: bool = False  # as "2019–2020" does, and "from 2019" needn't


class Wording(NamedTuple):
    """A question in two tenses, without its time. A model must word it if both are empty."""

    subject: str
    attribute: str
    past: str = ""
    present: str = ""

    @property
    def key(self) -> str:
        """What the wordings of one timeline share, in whichever document."""
        return self.key_without("")

    def key_without(self, owner: str) -> str:
        """Its key in a document that doesn't say whose attribute it is."""
        own, left_out = (
            set(map(singular, plain_words(each)))
            for each in (f"{self.subject} {self.attribute}", owner)
        )
        return " ".join(sorted(own - left_out - _GRAMMAR))


class DatedValue(NamedTuple):
    wording: Wording
    value: Text  # with none, it only ends the value before it
    when: When
    statement: int
    shown: Text  # the statement, as a passage has it
    above: Sequence[str]  # the lines that a passage has over it
    group: str = ""  # values that together may give only so many rows
    aliases: Sequence[str] = ()
    doubts: Sequence[tuple[int, int]] = ()  # days at which another value might answer
    timeline: str = ""  # if not its wording's key


class Cue(NamedTuple):
    """A time with the words that lead up to it."""

    mention: Mention
    role: str  # "begins", "ends", "range" or "at"
    start: int


def says_no_rule(words: str) -> bool:
    return bool(_IS_NO_RULE.search(words))


def singular(word: str) -> str:
    return (
        re.sub(r"(?<=\w\w)ies$", "y", word)
        if word.endswith("ies")
        else re.sub(r"(?<=\w\w[^su])s$", "", word)
    )


def cues_in(words: str, dating: Dating) -> list[Cue]:
    """The exact times of some words. A bound, such as "before 1 May", is exact for a rule."""
    cues = []
    for each in find_times(words, dating.context):
        reach = max(0, each.date_start - 40)
        begins, ends = (cue.search(words, reach, each.date_start) for cue in (_BEGINS, _ENDS))
        cue, moments = begins or ends, (each.period.a, each.period.b)
        is_exact = all(m.is_known and m.sure == m.possible and m.grain != "decade" for m in moments)
        is_unclear = (
            re.match(r"\d\d?[-/.]\d\d?[-/.]", words[each.date_start :])
            and moments[0].grain == "year"
        )
        is_hedged = each.is_hedged and not (cue and re.match("pre-|on or", cue[0].lower()))
        if (
            is_exact
            and not is_hedged
            and not is_unclear
            and (cue or not each.is_vague or each.period.is_range)
        ):
            is_open = begins or each.goes_on or each.only_begins
            role = (
                "range"
                if each.period.is_range
                else "begins"
                if is_open
                else "ends"
                if ends
                else "at"
            )
            cues.append(Cue(each, role, min(each.start, cue.start() if cue else each.start)))
    return cues


def when_of(cues: Sequence[Cue], text: Text, dating: Dating) -> When | None:
    """One time, or a beginning and an end. A time "at" which something is so lasts that long."""
    if not cues:
        return None
    first, last = cues[0].mention, cues[-1].mention
    own, other = (text.cut(each.date_start, each.end) for each in (first, last))
    a, b, anchor = first.period.a, last.period.b, dating.source(first, text)
    match [cue.role for cue in cues]:
        case ["range"]:
            return When(Period("from", a, b), own, anchor=anchor, includes_its_ends=first.is_bare)
        case ["begins", "ends"] if a.possible.last < b.possible.first:
            return When(Period("from", a, b), own, other, anchor)
        case [role]:
            word: Specifier = "since" if role == "begins" else "until" if role == "ends" else "in"
            return When(Period(word, a, a), own, anchor=anchor)
    return None


def when_above(statement: Statement, dating: Dating) -> When | None:
    """That of the nearest heading or lead-in which has a time."""
    lead_in = [statement.lead_in] * (statement.is_item or statement.has_bullet)
    for text in (*lead_in, *reversed(statement.headings)):
        if text != statement.text and (cues := cues_in(text.words, dating)):
            return when_of(cues, text, dating)
    return None


def since(moment: Moment) -> Period:
    return Period("since", moment, moment)


def lines_above(statement: Statement, title: str) -> list[str]:
    """Its title and last headings, and a list's lead-in or a table's caption and header."""
    headings = [each.words for each in statement.headings if each != statement.text]
    lines = [f"# {title}", *(f"## {each}" for each in headings[-2:] if each != title)]
    lead_in = statement.lead_in.words
    if (statement.is_item or statement.has_bullet) and lead_in not in ("", *headings):
        lines.append(lead_in[-300:])
    if statement.cells:
        lines += [as_row([cell.header for cell in statement.cells]).words]
    return lines


def as_row(cells: Sequence[Text | str]) -> Text:
    return Text.joined(["| ", Text.joined(cells, " | "), " |"])
