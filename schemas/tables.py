"""The records of a release. Each class gives its Arrow schema and its lines in the card."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

NAME, TIME = "[NAME]", "[TIME]"
SPLITS = ("train", "validation", "test")
LABELS = ("BC", "CC", "TC", "BI")
NOW = "now"  # the time of a question that has no date
TIMELINE_KINDS = ("attribute", "version")
KINDS = {
    "point": "who did a one-off thing at a time",
    "period": "who held a state, such as an office, at a time",
    "timeline": "which of one person's teams, places or posts belongs to a time",
    "implied": "a timeline in which a period ends only because the next one begins",
    "relative": 'a spell whose beginning or end is given as "three years later"',
    "list": "a spell that is an item of a list",
    "attribute": "a rate, a limit, a name or any other value of a timeline",
    "version": "what a document said in one of its versions",
}
REASONING = {  # by the level that has it first
    2: {
        "before": "which value came just before another",
        "after": "which value came just after another",
        "order": "the first, the last or the nth value",
        "duration": "the longest or the shortest spell",
        "while": "the value that held throughout another spell",
        "when": "the value that held when another spell began or ended",
        "offset": "the value that held some time before or after that",
    },
    3: {
        "relative": "a lookup whose dates are given against other events",
        "chain": "a lookup on a page that another lookup finds",
        "correction": "one whose answer a later correction changes",
        "suppose": "one whose answer the question's supposition changes",
    },
}


class Answers(NamedTuple):
    text: Sequence[str]
    answer_start: Sequence[int]


class Candidate(NamedTuple):
    label: Annotated[str, "BC (both correct), CC (context), TC (time) or BI (both incorrect)"]
    start: Annotated[int, "the sentence's first character in the context"]
    end: Annotated[int, "one past its last character"]
    name: Annotated[str, "the person or subject"]
    time: Annotated[str, 'the sentence\'s time, such as "in 1971"; it may be capitalised there']
    template_id: Annotated[str, "the sentence's template; empty for a catalogue's wording"]
    answer: Annotated[str, "what the sentence offers as an answer: its name, or its object"]


class Span(NamedTuple):
    text: Annotated[str, "as it stands there; empty if the text doesn't spell this part out"] = ""
    start: Annotated[int, "its first character in the article's text, or in the row's context"] = 0
    end: Annotated[int, "one past its last character"] = 0


class Row(NamedTuple):
    id: Annotated[str, "a hash of the row"]
    question: Annotated[str, "the question"]
    context: Annotated[str, "the passage"]
    answers: Annotated[Answers, "`text` and `answer_start` as in SQuAD 2; empty if unanswerable"]
    specifier: Annotated[
        str, "in, before, until, after, since, between or from; other if it names no time"
    ]
    question_time: Annotated[str, 'the question\'s time, such as "before 1977" or "now"']
    template_id: Annotated[str, "the question's template, or the one that a history was drawn for"]
    candidates: Annotated[Sequence[Candidate], "the passage's dated sentences, in order"]
    kind: Annotated[
        str, "point, period, timeline, implied, relative, list, attribute or version"
    ] = "point"
    group_id: Annotated[str, "shared by twins, which differ in just one time; or empty"] = ""
    title: Annotated[str, "the article that the passage is from (excerpts only)"] = ""
    url: Annotated[str, "its address, if the source gives one (excerpts only)"] = ""
    context_start: Annotated[
        int, "where the passage starts in that article, or -1 if it is put together (excerpts only)"
    ] = 0
    plain_question: Annotated[str, "the question before it was reworded; empty if it wasn't"] = ""
    question_id: Annotated[
        str, "the same in every release, whatever the answer (excerpts only)"
    ] = ""
    aliases: Annotated[Sequence[str], "the answer's other names and spellings (excerpts only)"] = ()
    reasoning: Annotated[str, "the kind of question, such as while or chain (levels 2 to 4)"] = ""
    steps: Annotated[int, "how many spells must be found in turn (levels 2 to 4)"] = 0
    support: Annotated[
        Sequence[Span], "the statements that the answer rests on, in order of use (levels 2 to 4)"
    ] = ()


class Template(NamedTuple):
    template_id: Annotated[str, "a hash of the context template"]
    split: Annotated[str, "train, validation or test"]
    title: Annotated[str, "the source article"]
    url: Annotated[str, "its address, if the source gives one"]
    revision: Annotated[str, "its revision, if the source gives one"]
    sentence: Annotated[str, "the sentence as in the source"]
    context_template: Annotated[str, "the sentence with `[NAME]` and `[TIME]`"]
    question_template: Annotated[
        str, "the question with `[TIME]`, and `[NAME]` if it asks for an object"
    ]
    gender: Annotated[str, "of the names that fill it: male, female, or empty for any"]
    aspect: Annotated[str, "event, or state for what lasts a period"] = "event"
    object: Annotated[str, "the source sentence's object, which timelines draw on; or empty"] = ""
    object_type: Annotated[str, "its type, such as team, which a template may mask as `[TEAM]`"] = (
        ""
    )
    relation: Annotated[str, "what a state is or an event begins, such as residence; or empty"] = ""
    subject: Annotated[str, "what its article is about, such as company (histories only)"] = ""


class Fact(NamedTuple):
    template_id: Annotated[str, "a hash of the fact, by which rows and `templates/` refer to it"]
    split: Annotated[str, "train, validation or test"]
    title: Annotated[str, "the source article"]
    url: Annotated[str, "its address, if the source gives one"]
    article: Annotated[str, "a hash of its title and text"]
    subject: Annotated[str, "who or what the fact is about, with any pronoun resolved"]
    relation: Annotated[str, "such as owner or team, or else the sentence's own verb"]
    value: Annotated[str, "as in the article; empty for an event that has none"]
    time: Annotated[str, 'such as "in May 1921", "from 1921 to 1938" or "since 1938"']
    start: Annotated[str, "when it happened or began: 1921, 1921-05 or 1921-05-03; or empty"]
    end: Annotated[str, "when it ended; empty for an event, and where that is not known"]
    kind: Annotated[
        str, "how its time is given: point, period, implied, relative, list, attribute or version"
    ]
    sentence: Annotated[Span, "the sentence or line that states it"]
    subject_span: Annotated[Span, 'the subject\'s mention, such as "the club"']
    relation_span: Annotated[Span, "the verb, or the heading of a list"]
    value_span: Annotated[Span, "the value"]
    time_span: Annotated[Span, "the time"]
    anchor_span: Annotated[Span, 'the time from which "two years later" is counted']
    end_span: Annotated[Span, "the time of another statement, which ends an implied period"]
    timeline: Annotated[str, "shared by the values of one attribute, in whichever document"] = ""
    file: Annotated[str, "its document, within the source; empty for a record of a file"] = ""
    heading: Annotated[str, "the heading over it"] = ""
    line: Annotated[int, "its line in the file or its row in the sheet, from 1; or 0"] = 0
    page: Annotated[int, "its page in a PDF, from 1; or 0"] = 0
    aliases: Annotated[Sequence[str], "the value's other names and spellings"] = ()
    writer: Annotated[str, "rules, user, or the language model that proposed it"] = "rules"


SPANS = tuple(name for name, hint in Fact.__annotations__.items() if Span in hint.__args__)


class Drop(NamedTuple):
    stage: Annotated[str, "articles, sentences, questions or candidates"]
    reason: Annotated[str, "why it went no further"]
    title: Annotated[str, "the source article"]
    text: Annotated[str, "the sentence, the rejected question, or a detail"]


TABLES: dict[str, type[Row] | type[Template] | type[Fact] | type[Drop]] = {
    "data": Row,
    "templates": Template,
    "facts": Fact,
    "drops": Drop,
}
