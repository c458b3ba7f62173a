"""The facts of one parsed sentence."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tcse.facts.claims import (
    EVENT,
    LISTED,
    UNNAMED,
    Claim,
    Scope,
    as_holder,
    is_own_post,
    state_question,
)
from tcse.facts.frames import frames
from tcse.facts.names import is_a_persons_name, role_of
from tcse.facts.prose import framing
from tcse.facts.prose.clauses import (
    Predicate,
    Sentence,
    dated_verb,
    read_predicate,
)
from tcse.facts.prose.events import event_of, is_a_change_to
from tcse.facts.prose.holders import holder_in
from tcse.facts.prose.phrases import (
    Phrase,
    has_more_like,
    phrases,
    value_of,
)
from tcse.facts.prose.rewriting import Aside, Rewritten
from tcse.facts.prose.subjects import Subject, as_topic, resolve
from tcse.facts.topic import Topic
from tcse.text.spans import NOTHING, Text
from tcse.text.verbs import participle, past
from tcse.time.periods import Period
from tcse.time.reading import Mention

# These families are of unlike verbs, so each verb is a relation of its own.
_BY_VERB = ("work", "foundation", "maker", "handling", "keeping", "founder", "leadership")
# A single year beside a name dates these, and may be a birth or a founding elsewhere.
_DATED_BY_NAME = ("work", "appearance", "award", "contest", "medal", "team", "nomination")
_BOUNDS = {"be bear": "birth", "die": "death"} | dict.fromkeys(
    ("be found", "be establish", "be form", "be build", "be construct"), "origin"
)
_ENDS = ("leave", "resign", "retire", "step down", "be sack", "be dismiss", "be release")
_LASTS = ("stay", "remain", "hold", "serve", "retain")
_AGAIN = re.compile(r",? (?:and )?(?:then )?(?:again )?")
_OPENS_A_CLAUSE = re.compile(r" (?:the|an?|he|she|it|they|[A-Z]\w*) ")
_NEXT_IN_A_SERIES = re.compile(
    r"[\"”]?[,;]? (?:and |then |and then )?(?:later |finally |also )?"
    r"(?:(?:for|at|with|to|by|as|(?P<within>in)) )?(?:the )?[\"“]?"
)


class SentenceReader(NamedTuple):
    rewritten: Rewritten
    sentence: Sentence
    scope: Scope

    @property
    def topic(self) -> Topic:
        return self.scope.topic

    def read(self) -> list[Claim] | str:
        """Or why there is none."""
        facts: list[Claim] = []
        reason, last, place = "no_time_phrase", list[Claim](), 0
        for when in self.sentence.times:
            verb = dated_verb(self.sentence, when)
            has_own_verb = verb is not None and verb.idx > when.start
            has_own_verb |= bool(_OPENS_A_CLAUSE.match(self.sentence.words, when.end))
            before = [] if has_own_verb else last
            read = self._continued(before, place, when.start) or self._at(when)
            last, reason = ([], read) if isinstance(read, str) else (read, "no_event_or_value")
            facts += (dated for fact in last if (dated := self._dated(fact, when)))
            place = when.end
        last = []
        for aside in self.rewritten.asides:
            last = self._continued(last, place, aside.at) or self._before(aside)
            facts += (f for each in last if (f := self._dated(each, aside.when, aside.text)))
            place = aside.at
        return facts or reason

    def _cut(self, start: int, end: int) -> Text:
        return self.rewritten.text.cut(start, end)

    def _continued(self, last: list[Claim], start: int, end: int) -> list[Claim]:
        """In "joined A in 1990 and B in 1994", the second time has no verb of its own."""
        words = self.sentence.words
        if last and _AGAIN.fullmatch(words, start, end) and "and" in words[start:end]:
            return last
        last = [fact for fact in last if fact.family not in ("", EVENT)] or last
        lead = _NEXT_IN_A_SERIES.match(words, start, end)
        name = next((n for n in self.sentence.names if lead and n[0] == lead.end()), None)
        if len(last) != 1 or not name or words[name[1] : end].strip(' ,"”') or name[1] > end:
            return []
        if bool(role_of(words[slice(*name)])) != bool(role_of(last[0].value.words)):
            return []
        was_within = re.search(rf"\bin (?:the )?[\"“]?{re.escape(last[0].value.words)}", words)
        if lead and lead["within"] and not was_within:
            return []  # "worked for SKF in Tokyo until 1974 and in Madrid until 1985"
        return [last[0]._replace(value=self._cut(*name))] if last[0].value.words else []

    def _at(self, when: Mention) -> list[Claim] | str:
        if (verb := dated_verb(self.sentence, when)) is None:
            return "time_dates_something_else"
        clause = read_predicate(verb, self.rewritten.in_a_timeline or when.period.word == "since")
        if isinstance(clause, str):
            return clause
        is_listed = clause.is_passive and "National Register" in self.sentence.words
        subject = resolve(
            self.sentence, clause.subject, self.topic, self.scope.is_in_focus or is_listed
        )
        if not subject:
            return "unknown_subject"
        found = phrases(self.sentence, clause.rest)
        # "joined A in 1990 from B in 1994" has a phrase for each time.
        later = min((w.start for w in self.sentence.times if w.start > when.start), default=10**9)
        ends_in_an_event = re.search(
            r" (?:his|her|its) ", self.sentence.words[when.start : when.end]
        )
        last = when.start if ends_in_an_event and when.start > verb.idx else later
        found = [phrase for phrase in found if phrase.end <= last]
        alike = [w for w in self.sentence.times if dated_verb(self.sentence, w) == verb]
        if verb.idx < when.start < later < 10**9 and not any(
            when.start < other.idx < later for other in self.sentence.verbs
        ):
            found = [phrase for phrase in found if phrase.end <= when.start] or found
        if len(alike) > 1 and alike[0].start < verb.idx:  # "In 1950 A was founded, in 1977 B"
            return "time_dates_something_else"
        return list(self._facts(clause, subject, found, when))

    def _before(self, aside: Aside) -> list[Claim]:
        """The fact about the name before "(1990–94)"."""
        words, time = self.sentence.words, aside.when.period
        name = next((n for n in self.sentence.names if 0 <= aside.at - n[1] <= 1), None)
        if not name or self.topic.is_named(words[slice(*name)]):
            return []
        years = time.b.start.year - time.a.start.year
        if years > 25 and is_a_persons_name(words[slice(*name)], True):  # a life, not a spell
            return []
        verb = next((v for v in reversed(self.sentence.verbs) if v.idx < name[0]), None)
        clause = read_predicate(verb, False) if verb is not None else ""
        if not isinstance(clause, str) and not clause.doubt:
            subject = resolve(self.sentence, clause.subject, self.topic, self.scope.is_in_focus)
            found = [p for p in phrases(self.sentence, clause.rest) if p.start <= name[0]]
            if subject and found and name[1] <= found[-1].end + 1:
                found[-1] = found[-1]._replace(end=name[1], is_one_of_many=False)
                told = self._framed(clause, subject, found, aside.when)
                told = [f for f in told if time.word != "in" or f.family in _DATED_BY_NAME]
                if own := [fact for fact in told if fact.value == self._cut(*name)]:
                    return own[:1]
        if time.word == "in" or not self.topic.name:
            return []
        listed = Claim(self.topic.name, LISTED, self._cut(*name), time, aspect="holds")
        if not isinstance(clause, str) and clause.doubt != "not_a_past_event":
            listed = listed._replace(doubt=clause.doubt)
        post = re.search(r"\b((?:head |managing |chief )?\w+?)s (?:were|have|included)", words)
        is_post = post and is_own_post(post[1], self.topic)
        return [as_holder(listed, post[1], self.topic.name) if post and is_post else listed]

    def _facts(
        self, clause: Predicate, subject: Subject, found: list[Phrase], when: Mention
    ) -> Iterator[Claim]:
        if held := holder_in(self.sentence, clause, subject, found, self.scope):
            blank = self._blank(clause, as_topic(self.topic), when)
            blank = blank._replace(value=self._cut(*held.person), aspect=held.aspect)
            yield as_holder(blank, held.post, self.topic.name)
            return
        if not subject.is_topic and not self.topic.is_person:
            if turned := self._turned(clause, subject, found, when):
                yield from turned
                return
            if not subject.kinds and is_a_change_to(self.topic, clause, subject.name):
                blank = self._blank(clause, as_topic(self.topic, *subject[1:3]), when)
                yield blank._replace(
                    subject_text=NOTHING,
                    relation=f"part {participle(clause.lemma)}",
                    family="part",
                    value=blank.subject_text,
                    happens=f"What was {participle(clause.lemma)} at {self.topic.name}",
                )
                return
        framed = self._framed(clause, subject, found, when)
        yield from framed
        unframed = list(self._unframed(clause, subject, found, when, framed))
        yield from unframed
        verb = "be " * clause.is_passive + clause.lemma
        blank = self._blank(clause, subject, when)
        if (
            subject.is_topic
            and verb in _BOUNDS
            and all(f.relation != _BOUNDS[verb] for f in framed)
        ):
            yield blank._replace(relation=_BOUNDS[verb], aspect="once")
        elif not framed and verb in (_LASTS if when.period.word == "until" else _ENDS):
            is_bare = all(not f.value.words[:1].isupper() for f in unframed)
            yield blank._replace(aspect="ends" if is_bare else "event")
        elif not (framed or unframed or found or subject.is_topic) and clause.lemma != "be":
            yield blank
        is_untold = subject.is_named and not framed and verb not in ("be bear", "die")
        event = is_untold and event_of(self.sentence, clause, found, when, subject, self.topic)
        if event and when.period.word in ("in", "from"):
            value = self._cut(*event[:2])
            yield blank._replace(relation=EVENT, family=EVENT, value=value, happens=event[2])

    def _blank(self, clause: Predicate, subject: Subject, when: Mention) -> Claim:
        verb, last = clause.verb, clause.verb.doc[clause.rest - 1]
        end = last.idx + len(last)
        relation = f"was {participle(clause.lemma)}" if clause.is_passive else past(clause.lemma)
        if clause.lemma.partition(" ")[0] not in frames().lemmas and clause.lemma != "be":
            relation = "was " * clause.is_passive + self.sentence.words[verb.idx : end].lower()
        return Claim(
            *(subject.name, relation, NOTHING, when.period, "", NOTHING),
            self._cut(subject.start, subject.end),
            self._cut(verb.idx, end),
            doubt=clause.doubt or self.rewritten.doubt or UNNAMED * (not subject.kinds),
        )

    def _framed(
        self, clause: Predicate, subject: Subject, found: list[Phrase], when: Mention
    ) -> list[Claim]:
        verb = "be " * clause.is_passive + clause.lemma
        offered, facts = list(framing.complements(self.sentence, verb, found)), []
        is_plural = subject.is_topic and self.topic.is_plural
        for told in framing.match(self.sentence, subject, offered, self.scope.catalogue):
            frame, blank = told.frame, self._blank(clause, subject, when)
            asked = framing.question(told, clause, subject, is_plural)
            asked = (
                ""
                if has_more_like(self.sentence, told.value, told.complement.preposition)
                else asked
            )
            state = (
                state_question(frame.relation, subject.name, self.scope.catalogue) if asked else ""
            )
            state = state.replace("Which office", "Which position")
            state = frame.holds.replace("<subject>", subject.name) * bool(asked) or state
            relation = f"{blank.relation} {told.complement.preposition}".strip()
            fact = blank._replace(
                relation=relation if frame.relation in _BY_VERB else frame.relation,
                value=self._cut(told.value.start, told.value.end),
                aspect=frame.aspect,
                family=frame.relation,
                happens=asked,
                holds={"holds": asked, "begins": state}.get(frame.aspect, ""),
            )
            if frame.relation == "team" and re.search(r"\b(?:loan|trial)", self.sentence.words):
                fact = fact._replace(holds=fact.holds * (frame.aspect == "holds"))
            facts.append(fact)
        return facts

    def _unframed(
        self,
        clause: Predicate,
        subject: Subject,
        found: list[Phrase],
        when: Mention,
        told: list[Claim],
    ) -> Iterator[Claim]:
        """Facts in the sentence's own words, for the timeline. Nothing is asked about them."""
        blank, words = self._blank(clause, subject, when), self.sentence.words
        taken, relation = {fact.value.places[-1] for fact in told}, blank.relation
        for number, phrase in enumerate(found[:2]):
            lead = f"{relation} {phrase.preposition.strip('-')}".strip()
            kind = "name" if phrase.preposition.strip("-") or number else "thing"
            values = [(lead, value_of(self.sentence, phrase, kind))]
            post, of, _ = words[phrase.start : phrase.end].partition(" of ")
            if of and post.count(" ") < 4 and (post.islower() or role_of(post)):
                inner = phrase._replace(start=phrase.start + len(post) + len(of))
                values.append((f"{lead} {post} of", value_of(self.sentence, inner, "name")))
            for number_, (said, value) in enumerate(values):
                text = self._cut(value.start, value.end) if value else NOTHING
                if value and (number_ or text.places[-1] not in taken):
                    yield blank._replace(relation=said, value=text)
            if phrase.end - phrase.start > 30 or re.search(
                r"\d{4}", words[phrase.start : phrase.end]
            ):
                return
            relation = f"{lead} {words[phrase.start : phrase.end]}"

    def _turned(
        self, clause: Predicate, subject: Subject, found: list[Phrase], when: Mention
    ) -> list[Claim]:
        """ "Dunn bought the mill" is read as "the mill was bought by Dunn"."""
        if clause.is_passive or not found or found[0].preposition or not self.topic.name:
            return []
        mention = self.sentence.words[found[0].start : found[0].end].strip('"“”')
        if not (self.topic.is_named(mention) or (mention == "it" and self.scope.is_in_focus)):
            return []
        agent = Phrase("by", subject.start, subject.end)
        topic = as_topic(self.topic, found[0].start, found[0].end)
        return self._framed(clause._replace(is_passive=True), topic, [*found[1:], agent], when)

    def _dated(self, fact: Claim, when: Mention, text: Text | None = None) -> Claim | None:
        """The fact at this time, if the two can go together."""
        anchor = self.scope.dating.source(when, self.rewritten.text)
        time, kind = when.period, "relative" if anchor.words else "point"
        fact = fact._replace(time_text=text or self._cut(when.start, when.end), anchor=anchor)
        if str(time.a.start.year) in fact.subject and fact.family == EVENT:
            return None  # of a season or an election, which the question's time adds nothing to
        if time.word == "since" and fact.relation_text.words == "became":
            time = Period("in", time.a, time.a)
        is_vague = fact.time_text.words.lower().startswith("between ")
        if time.word == "from" and fact.aspect == "begins" and is_vague:
            time, fact = Period("between", time.a, time.b), fact._replace(holds="")
        elif time.word == "in":
            if fact.aspect == "holds":
                aspect = "begins" if when.only_begins else "seen"
                fact = fact._replace(aspect=aspect, happens=fact.holds)
        elif fact.family and fact.aspect in ("event", "once", "ends"):
            if time.word != "from":
                return None
            time = Period("between", time.a, time.b)
        elif fact.aspect == "begins" and time.word == "until":  # the term of a contract
            return None
        else:
            fact, kind = fact._replace(happens=""), "list" if text else "period"
            fact = fact._replace(aspect="ends" if fact.aspect == "ends" else "holds")
        return fact._replace(time=time, kind=kind)
