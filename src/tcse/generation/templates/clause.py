"""Locate the dated clause of a parsed sentence: its subject, verb, time and predicate."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from tcse.common.words import plain_words, word_set
from tcse.facts.census import gender_of, is_common_given_name
from tcse.facts.names import HONORIFICS, PARTICLES
from tcse.facts.nature import PRONOUNS
from tcse.facts.topic import Topic

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span, Token

# Adverbs that tie a sentence to the one before it. A template has no sentence before it.
CONNECTIVES = word_set(
    """also then later subsequently eventually finally soon instead however nevertheless
    nonetheless therefore thus again next meanwhile accordingly consequently ultimately duly
    likewise too still once yet even already additionally further furthermore moreover similarly
    simultaneously concurrently successively immediately promptly initially originally"""
)
_CONNECTIVES_ANYWHERE = word_set("again also subsequently eventually finally concurrently already")
# Words that open a phrase about another time, or about a cause or a concession.
SUBORDINATORS = word_set(
    """after before following while whilst when whereupon where until till since despite because
    although though prior amid upon once whereas so"""
)
_BEFORE_SUBORDINATOR = word_set(
    "shortly soon just only even immediately not long right day days week weeks month months"
    " year years hours"
)
_NAMING = word_set("called named titled entitled known")
_STOPS = word_set(". ; : ! ? — – -- -")


@dataclass(frozen=True)
class Clause:
    """The main clause of a sentence. The rules decide whether it is fit for a template."""

    doc: Doc
    topic: Topic
    verb: Token
    head: Token  # of the subject
    time: Span
    is_stranger: bool = False  # the subject is a person, named in full, but not the topic

    @cached_property
    def subject(self) -> Span:
        start, end = self.head.left_edge.i, self.head.i + 1
        if start < self.time.end <= self.head.i:  # "In 1904 Smith" parsed as one phrase
            start = self.time.end
        while (
            self.head.pos_ != "PRON"
            and start > 0
            and _is_in_a_name(self.doc[start - 1])
            and not self._in_time(self.doc[start - 1])
        ):
            start -= 1  # the parser splits names that it doesn't know
        while end < self.verb.i and _continues_name(self.doc[end]):
            end += 1
        return self.doc[start:end]

    @cached_property
    def subject_words(self) -> list[str]:
        return plain_words(self.subject.text)

    @property
    def is_pronoun(self) -> bool:
        return self.subject_words in (["he"], ["she"])

    @property
    def is_topic(self) -> bool:
        """Whether the subject is the person whom the article is about, by name."""
        return self.topic.is_person and self.topic.words.issuperset(self.subject_words[-1:])

    @cached_property
    def gender(self) -> str:
        if self.is_pronoun:
            return "male" if self.subject_words == ["he"] else "female"
        if self.is_topic and self.topic.words.issuperset(self.subject_words):
            return self.topic.gender
        # The census knows few names from other languages, and misreads some that it has.
        given = next((word for word in self.subject_words if word not in HONORIFICS), "")
        used = {
            g for t in self.doc[self.verb.i : self.end] for g in PRONOUNS if t.text in PRONOUNS[g]
        }
        return (
            used.pop() if len(used) == 1 and not is_common_given_name(given) else gender_of(given)
        )

    @property
    def foreign_pronouns(self) -> frozenset[str]:
        """Pronouns that can't mean the subject."""
        return frozenset().union(*(words for g, words in PRONOUNS.items() if g != self.gender))

    @property
    def is_fronted(self) -> bool:
        return self.time.end <= self.subject.start

    @cached_property
    def start(self) -> int:
        """Where the predicate begins: at the auxiliaries and adverbs before the verb."""
        start = self.verb.i
        while start > self.subject.end and self.doc[start - 1].pos_ in ("AUX", "ADV", "PART"):
            start -= 1
        if self.doc[start - 1].text == "-":  # "co-founded", "was re-elected"
            start = max(self.subject.end, start - 2)
            while start > self.subject.end and self.doc[start - 1].pos_ in ("AUX", "ADV"):
                start -= 1
        return start

    @cached_property
    def end(self) -> int:
        """Where the dated event ends, and the sentence's tail, if any, begins."""
        quoted = False
        for token in self.doc[self.verb.i + 1 :]:
            if token.text in '"“”':
                quoted = not quoted
            elif quoted or self._in_time(token):
                continue
            elif (end := self._boundary(token)) is not None:
                while self.doc[end - 1].text == ",":
                    end -= 1
                return end
        return len(self.doc)

    @cached_property
    def predicate(self) -> list[Token]:
        """What the question should ask: the event without its subject, time and connectives."""
        end = self.end
        if not self.is_fronted and self._is_complete_before_time():
            end = min(end, self.time.start)
        tokens = [t for t in self.kept(self.start, end) if not self._in_time(t)]
        while tokens and tokens[-1].text == ",":
            tokens.pop()
        return tokens

    @property
    def complement(self) -> list[Token]:
        """The predicate after its verb."""
        return [token for token in self.predicate if token.i > self.verb.i]

    def kept(self, start: int, end: int) -> list[Token]:
        """Tokens in a range, less the connectives of the event."""
        return [token for token in self.doc[start:end] if not self._is_connective(token)]

    def _is_connective(self, token: Token) -> bool:
        if token.i <= self.verb.i:
            return token.lower_ in CONNECTIVES
        if token.i >= self.end or self._in_time(token) or token.nbor(-1).text in '-,"“':
            return False
        return token.text in _CONNECTIVES_ANYWHERE or self._opens_once_again(token.i)

    def _opens_once_again(self, i: int) -> bool:
        return self.doc[i].text in ("once", "yet") and self.doc[i + 1 : i + 2].text == "again"

    def _in_time(self, token: Token) -> bool:
        return self.time.start <= token.i < self.time.end

    def _is_complete_before_time(self) -> bool:
        """False for "moved in 1904 to Paris" and "was born in 1904 in Paris"."""
        before = self.doc[self.verb.i + 1 : self.time.start]
        return any(token.pos_ in ("NOUN", "PROPN", "NUM") for token in before)

    def _boundary(self, token: Token) -> int | None:
        doc, i = self.doc, token.i
        if token.text == "." and i + 1 < len(doc) and doc[i + 1].text[0] not in '"”':
            return None  # of an abbreviation, as in "No. 1 Squadron"
        if token.text in "!?:" and self._is_inside_a_name(i):
            return None
        if self._opens_once_again(i):
            return None
        if token.text in _STOPS:
            # A hyphen, or a dash in a score or a name, has no space on either side.
            joins = token.text in "-–" and not token.whitespace_ and not doc[i - 1].whitespace_
            return None if joins else i
        if token.text == ",":
            return None if self._comma_continues(i) else i
        if token.text == "upon" and self._is_inside_a_name(i) and doc[i + 1].is_title:
            return None
        if token.text in SUBORDINATORS and doc[i - 1].text != "-":
            return self._subordinate_start(i)
        if token.pos_ == "CCONJ" and self._joins_clauses(token):
            return i
        if token.dep_ == "mark" and token.head.dep_ == "advcl" and token.head.tag_ == "VBD":
            return i
        if token.text == "in" and doc[i : i + 2].text == "in order":
            return i
        is_purpose = token.tag_ == "TO" and token.head.dep_ == "advcl"
        if is_purpose and not self.is_fronted and i >= self.time.end and self._has_object(i):
            return i
        return None

    def _is_inside_a_name(self, i: int) -> bool:
        """ "Yahoo! Japan", "Star Trek: Voyager" and "Kingston upon Thames"."""
        if i + 1 == len(self.doc) or not self.doc[i - 1].text[0].isupper():
            return False
        following = self.doc[i + 1]
        return self.doc[i].text != ":" or (following.is_title and following.pos_ != "PRON")

    def _has_object(self, end: int) -> bool:
        before = (t for t in self.doc[self.verb.i + 1 : end] if not self._in_time(t))
        return any(token.pos_ in ("NOUN", "PROPN") for token in before)

    def _subordinate_start(self, i: int) -> int:
        """Step back over "shortly" in "shortly after", and "two weeks" in "two weeks after"."""
        while i - 1 > self.verb.i and not self._in_time(previous := self.doc[i - 1]):
            measures = self.doc[i].lower_ in _BEFORE_SUBORDINATOR and previous.head.i >= i
            if previous.lower_ not in _BEFORE_SUBORDINATOR and not measures:
                break
            i -= 1
        return i

    def _comma_continues(self, i: int) -> bool:
        """True in "Dayton, Ohio, in 1904", "his novel, Dune," and lists."""
        doc = self.doc
        if i + 1 == self.time.start:
            return True
        if i + 1 == len(doc) or i == self.time.end:
            return False
        following = doc[i + 1]
        if following.pos_ == "CCONJ":
            return not self._joins_clauses(following)
        if following.text in '"“' or following.text[0].isupper() or doc[i - 1].pos_ == "ADJ":
            return True
        if following.text == "the":
            return following.head.pos_ == "PROPN" and following.head.dep_ == "conj"
        return following.pos_ in ("NOUN", "ADJ") and _phrase_head(following).dep_ == "conj"

    def _joins_clauses(self, conjunction: Token) -> bool:
        if conjunction.text in ("but", "yet") or conjunction.i == self.time.end:
            return True
        rest = (t for t in self.doc[conjunction.i + 1 :] if t.pos_ != "ADV")
        following = next(rest, conjunction)
        if following.pos_ in ("VERB", "AUX", "PRON") and following.tag_ != "PRP$":
            return following.text.islower()
        return conjunction.head == self.verb or following.i == self.time.start


def find_clause(doc: Doc, topic: Topic, time_start: int, time_end: int) -> Clause | None:
    """The main clause around the time phrase at the given characters, if it has a subject."""
    time = doc.char_span(time_start, time_end, alignment_mode="expand")
    verb = next(token for token in doc if token.dep_ == "ROOT")
    # In "A; B" the parser makes B the root. The clause that matters is the first.
    for child in verb.lefts:
        if child.dep_ == "ccomp" and any(t.text == ";" for t in doc[child.i : verb.i]):
            verb = child
            break
    subjects = [t for t in verb.lefts if t.dep_ in ("nsubj", "nsubjpass")]
    if doc[verb.i + 1 : verb.i + 2].text == "-" and verb.i + 2 < len(doc):
        verb = doc[verb.i + 2]  # the parser takes the "co" of "co-founded" for the verb
    if time is None or not subjects or verb.pos_ not in ("VERB", "AUX"):
        return None
    return Clause(doc, topic, verb, subjects[0], time)


def _continues_name(token: Token) -> bool:
    is_joined = not token.nbor(-1).whitespace_ and "-" in (token.text, token.nbor(-1).text)
    return token.text[0].isupper() or token.text in PARTICLES or is_joined


def _is_in_a_name(token: Token) -> bool:
    return token.text[0].isupper() and token.pos_ in ("PROPN", "NOUN", "X")


def _phrase_head(token: Token) -> Token:
    while token.dep_ in ("amod", "compound", "nmod"):
        token = token.head
    return token


def inner_verbs(tokens: list[Token]) -> list[Token]:
    """Verbs that open a clause of their own, unlike "a book called" or "the acting head"."""
    return [
        token
        for token in tokens
        if token.pos_ in ("VERB", "AUX")
        and token.text.islower()
        and token.dep_ not in ("amod", "compound", "nmod")
        and token.text not in _NAMING
        and token.text != "including"
    ]
