"""The facts of one parsed sentence."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tcse.facts import telling
from tcse.facts.clauses import (
    Clause,
    Sentence,
    dated_verb,
    read_clause,
)
from tcse.facts.dates import When
from tcse.facts.events import event_of, is_a_change_to
from tcse.facts.found import (
    EVENT,
    LISTED,
    Found,
    as_holder,
    is_own_post,
    state_question,
)
from tcse.facts.frames import frames
from tcse.facts.names import is_a_persons_name, role_of
from tcse.facts.phrases import (
    Phrase,
    has_more_like,
    phrases,
    value_of,
)
from tcse.facts.preparing import Aside, Prepared
from tcse.facts.subjects import Subject, as_topic, resolve
from tcse.facts.topic import Topic
from tcse.generation.presets.intervals import Time
from tcse.schemas.catalogue import Catalogue
from tcse.text.spans import NOTHING, Text
from tcse.text.verbs import participle, past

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
    r"[\"”]?[,;]? (?:and |then |and then )?(?:later |finally |also )?(?:(?:for|at|with|to|by|as) )?"
    r"(?:the )?[\"“]?"
)
_POST = re.compile(r"(?:(?:its|our|\w[\w ]*['’]s) )?(?:(?:first|new|next|second|third) )?(.+)")


class Prose(NamedTuple):
    prepared: Prepared
    sentence: Sentence
    topic: Topic
    catalogue: Catalogue
    is_in_focus: bool

    def read(self) -> list[Found] | str:
        """Or why there is none."""
        facts: list[Found] = []
        reason, last, place = "no_time_phrase", list[Found](), 0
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
        for aside in self.prepared.asides:
            last = self._continued(last, place, aside.at) or self._before(aside)
            facts += (f for each in last if (f := self._dated(each, aside.when, aside.text)))
            place = aside.at
        return facts or reason

    def _cut(self, start: int, end: int) -> Text:
        return self.prepared.text.cut(start, end)

    def _continued(self, last: list[Found], start: int, end: int) -> list[Found]:
        """In "joined A in 1990 and B in 1994", the second time has no verb of its own."""
        words = self.sentence.words
        if last and _AGAIN.fullmatch(words, start, end) and "and" in words[start:end]:
            return last
        lead = _NEXT_IN_A_SERIES.match(words, start, end)
        name = next((n for n in self.sentence.names if lead and n[0] == lead.end()), None)
        if len(last) != 1 or not name or words[name[1] : end].strip(' ,"”') or name[1] > end:
            return []
        if bool(role_of(words[slice(*name)])) != bool(role_of(last[0].value.words)):
            return []
        return [last[0]._replace(value=self._cut(*name))] if last[0].value.words else []

    def _at(self, when: When) -> list[Found] | str:
        if (verb := dated_verb(self.sentence, when)) is None:
            return "time_dates_something_else"
        clause = read_clause(verb, self.prepared.in_a_timeline or when.time.word == "since")
        if isinstance(clause, str):
            return clause
        is_listed = clause.is_passive and "National Register" in self.sentence.words
        subject = resolve(self.sentence, clause.subject, self.topic, self.is_in_focus or is_listed)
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
        if len(alike) > 1 and alike[0].start < verb.idx:  # "In 1950 A was founded, in 1977 B"
            return "time_dates_something_else"
        return list(self._facts(clause, subject, found, when))

    def _before(self, aside: Aside) -> list[Found]:
        """The fact about the name before "(1990–94)"."""
        words, time = self.sentence.words, aside.when.time
        name = next((n for n in self.sentence.names if 0 <= aside.at - n[1] <= 1), None)
        if not name or self.topic.is_named(words[slice(*name)]):
            return []
        years = time.b.start.year - time.a.start.year
        if years > 25 and is_a_persons_name(words[slice(*name)], True):  # a life, not a spell
            return []
        verb = next((v for v in reversed(self.sentence.verbs) if v.idx < name[0]), None)
        clause = read_clause(verb, False) if verb is not None else ""
        if not isinstance(clause, str):
            subject = resolve(self.sentence, clause.subject, self.topic, self.is_in_focus)
            found = [p for p in phrases(self.sentence, clause.rest) if p.start <= name[0]]
            if subject and found and name[1] <= found[-1].end + 1:
                found[-1] = found[-1]._replace(end=name[1], is_one_of_many=False)
                told = self._framed(clause, subject, found, aside.when)
                told = [f for f in told if time.word != "in" or f.family in _DATED_BY_NAME]
                if own := [fact for fact in told if fact.value == self._cut(*name)]:
                    return own[:1]
        if time.word == "in" or not self.topic.name:
            return []
        listed = Found(self.topic.name, LISTED, self._cut(*name), time, "", NOTHING, aspect="holds")
        post = re.search(r"\b((?:head |managing |chief )?\w+?)s (?:were|have|included)", words)
        is_post = post and is_own_post(post[1], self.topic)
        return [as_holder(listed, post[1], self.topic) if post and is_post else listed]

    def _facts(
        self, clause: Clause, subject: Subject, found: list[Phrase], when: When
    ) -> Iterator[Found]:
        if not subject.is_topic and not self.topic.is_person:
            if holder := self._holder(clause, subject, found, when):
                yield holder
                return
            if turned := self._turned(clause, subject, found, when):
                yield from turned
                return
            if not subject.kinds and is_a_change_to(self.topic, clause, subject.name):
                blank = self._blank(clause, subject, when)
                yield blank._replace(
                    subject=self.topic.name,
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
        elif not framed and verb in (_LASTS if when.time.word == "until" else _ENDS):
            is_bare = all(not f.value.words[:1].isupper() for f in unframed)
            yield blank._replace(aspect="ends" if is_bare else "event")
        elif (
            not framed
            and not unframed
            and not found
            and clause.lemma != "be"
            and not subject.is_topic
        ):
            yield blank
        is_untold = subject.is_named and not framed and verb not in ("be bear", "die")
        event = is_untold and event_of(self.sentence, clause, found, when, subject, self.topic)
        if event and when.time.word in ("in", "from"):
            value = self._cut(*event[:2])
            yield blank._replace(relation=EVENT, family=EVENT, value=value, happens=event[2])

    def _blank(self, clause: Clause, subject: Subject, when: When) -> Found:
        verb, last = clause.verb, clause.verb.doc[clause.rest - 1]
        end = last.idx + len(last)
        relation = f"was {participle(clause.lemma)}" if clause.is_passive else past(clause.lemma)
        if clause.lemma.partition(" ")[0] not in frames().lemmas and clause.lemma != "be":
            relation = "was " * clause.is_passive + self.sentence.words[verb.idx : end].lower()
        return Found(
            *(subject.name, relation, NOTHING, when.time, "", NOTHING),
            self._cut(subject.start, subject.end),
            self._cut(verb.idx, end),
        )

    def _framed(
        self, clause: Clause, subject: Subject, found: list[Phrase], when: When
    ) -> list[Found]:
        verb = "be " * clause.is_passive + clause.lemma
        offered, facts = list(telling.slots(self.sentence, verb, found)), []
        is_plural = subject.is_topic and self.topic.is_plural
        for told in telling.match(self.sentence, subject, offered, self.catalogue):
            frame, blank = told.frame, self._blank(clause, subject, when)
            asked = telling.question(told, clause, subject, is_plural)
            asked = "" if has_more_like(self.sentence, told.value, told.slot.preposition) else asked
            state = state_question(frame.relation, subject.name, self.catalogue) if asked else ""
            state = state.replace("Which office", "Which position")
            state = frame.holds.replace("<subject>", subject.name) * bool(asked) or state
            relation = f"{blank.relation} {told.slot.preposition}".strip()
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
        self, clause: Clause, subject: Subject, found: list[Phrase], when: When, told: list[Found]
    ) -> Iterator[Found]:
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
        self, clause: Clause, subject: Subject, found: list[Phrase], when: When
    ) -> list[Found]:
        """ "Dunn bought the mill" is read as "the mill was bought by Dunn"."""
        if clause.is_passive or not found or found[0].preposition or not self.topic.name:
            return []
        mention = self.sentence.words[found[0].start : found[0].end].strip('"“”')
        if not (self.topic.is_named(mention) or (mention == "it" and self.is_in_focus)):
            return []
        agent = Phrase("by", subject.start, subject.end)
        topic = as_topic(self.topic, found[0].start, found[0].end)
        return self._framed(clause._replace(is_passive=True), topic, [*found[1:], agent], when)

    def _holder(
        self, clause: Clause, subject: Subject, found: list[Phrase], when: When
    ) -> Found | None:
        """ "Ann Lee became CEO", on a company's page, is about that company."""
        words, person = self.sentence.words, (subject.start, subject.end)
        is_replaced = clause.is_passive and clause.lemma in ("succeed", "replace")
        appoints = not clause.is_passive and clause.lemma in ("appoint", "name", "elect", "hire")
        if is_replaced or appoints:
            named = [p for p in found if p.preposition == "by" * is_replaced]
            if not named or not (value := value_of(self.sentence, named[0], "name")):
                return None
            person, aspect = value[:2], "begins"
            posts = [p[1:3] for p in found if p.preposition == "as"]
        else:
            someone = subject._replace(kinds=frozenset({"person"}))
            verb = "be " * clause.is_passive + clause.lemma
            offered = list(telling.slots(self.sentence, verb, found))
            told = telling.match(self.sentence, someone, offered, self.catalogue)
            if not (told := [each for each in told if each.frame.relation == "office"]):
                return None
            posts, aspect = [told[0].value[:2]], told[0].frame.aspect
            if any(p.preposition in ("at", "for", "to") for p in found) or not subject.kinds:
                return None
        post, _, body = "".join(words[a:b] for a, b in posts[:1]).partition(" of ")
        title = _POST.fullmatch(post.removeprefix("the "))
        if not title or not is_own_post(title[1], self.topic) or not self.topic.name:
            return None
        if (body and not self.topic.is_named(body)) or " and " in words[slice(*person)]:
            return None
        fact = self._blank(clause, subject, when)._replace(subject_text=NOTHING, aspect=aspect)
        return as_holder(fact._replace(value=self._cut(*person)), title[1], self.topic)

    def _dated(self, fact: Found, when: When, text: Text | None = None) -> Found | None:
        """The fact at this time, if the two can go together."""
        time, kind = when.time, "relative" if when.is_relative else "point"
        fact = fact._replace(time_text=text or self._cut(when.start, when.end))
        if when.is_relative:
            fact = fact._replace(anchor=self.prepared.anchor)
        if str(time.a.start.year) in fact.subject and fact.family == EVENT:
            return None  # of a season or an election, which the question's time adds nothing to
        if time.word == "since" and fact.relation_text.words == "became":
            time = Time("in", time.a, time.a)
        is_vague = fact.time_text.words.lower().startswith("between ")
        if time.word == "from" and fact.aspect == "begins" and is_vague:
            time, fact = Time("between", time.a, time.b), fact._replace(holds="")
        elif time.word == "in":
            if fact.aspect == "holds":
                aspect = "begins" if when.only_begins else "reading"
                fact = fact._replace(aspect=aspect, happens=fact.holds)
        elif fact.family and fact.aspect in ("event", "once", "ends"):
            if time.word != "from":
                return None
            time = Time("between", time.a, time.b)
        elif fact.aspect == "begins" and time.word == "until":  # the term of a contract
            return None
        else:
            fact, kind = fact._replace(happens=""), "list" if text else "period"
            fact = fact._replace(aspect="ends" if fact.aspect == "ends" else "holds")
        return fact._replace(time=time, kind=kind)
