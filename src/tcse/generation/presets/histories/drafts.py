"""What an article gives a history: real dated sentences, and its relations' values and wordings.

No parser is needed, since only clauses that open with the article's own subject are taken.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tcse.common.keys import work_key
from tcse.facts.census import is_given_name
from tcse.generation.presets.histories.phrasebook import is_held_out
from tcse.generation.presets.histories.sentences import Topic, clause_of, read_topic
from tcse.schemas.catalogue import Catalogue, expansions
from tcse.schemas.settings import GenerateSettings
from tcse.schemas.tables import NAME, TIME
from tcse.schemas.work import Draft, Page
from tcse.text.blocks import plain_text
from tcse.text.nesting import is_too_deep
from tcse.text.sentences import YEAR, dated_sentences
from tcse.text.wikitext import as_prose

_LONGEST_ON_RECORD = 1000
_WORD = r"(?!\[)[^\W\da-z_][\w'’-]*"
_NAME = re.compile(rf"(?:the )?{_WORD}(?: (?:(?:of|of the|for|de|van|von|&) )?{_WORD})*")
_BULLET = re.compile(r"^\s*(?:[*•·▪‣◦–—-]|#(?!#* ))+\s*")
_DATE = r"(?:[A-Z][a-z]{2,8}\.? |\d\d?/)?\d{4}"
_PERIOD = re.compile(rf"{_DATE} ?(?:[-–—]|to) ?(?:{_DATE}|\d\d\b|(?i:present|now|current))")
# A tail says why, how or as what. Any other might belong to the value, or end the spell.
_TAIL = re.compile(r"(?: (?:as|after|following|to|with|under)(?: [a-z][a-z'-]*){1,7})?\.")
_GOES_ON = re.compile(r", | at| \d| (?:to|in|and) (?:the )?[A-Z]| (?:club|side|team)")  # the value
_ENDS_IT = re.compile(r"\b(?:loan|years?|months?|seasons?|short|brief\w*|interim|temporary)\b")


class _Head(NamedTuple):
    """A wording of the catalogue, around its value."""

    before: str
    after: str
    relation: str
    aspect: str
    is_held_out: bool


class ByCatalogue:
    def load(self, settings: GenerateSettings) -> Callable[[Page], list[Draft]]:
        return _Drafter(settings.resolved_catalogue()).draft

    def key(self, settings: GenerateSettings) -> str:
        return work_key(__name__, settings.catalogue)

    def versions(self, settings: GenerateSettings) -> dict[str, str]:
        return {}


class _Drafter:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._heads = {name: list(self._heads_of(name)) for name in catalogue.relations}

    def draft(self, page: Page) -> list[Draft]:
        """One draft for each dated sentence or line. If there is none, one says so."""
        if is_too_deep(page.text):
            return [Draft(page.key, 0, "", "markup_too_deep")]
        text = plain_text("\n".join(map(_set_apart, as_prose(page.text).splitlines())))
        topic = read_topic(page.title, text, self._catalogue)
        lines, prose, heading = [], [], ""
        for line in (_BULLET.sub("", line).strip() for line in text.splitlines()):
            if len(line) < 160 and _is_an_entry(line):
                lines.append((heading, line))
                continue
            if 0 < len(line) < 40 and not YEAR.search(line):
                heading = line.strip("=#: ").lower()
            prose.append(line)
        drafts: list[Draft] = []
        for under, sentence in [*lines, *((None, s) for s in dated_sentences("\n".join(prose)))]:
            draft = Draft(page.key, len(drafts), sentence[:_LONGEST_ON_RECORD], "")
            if not topic:
                drafts.append(draft._replace(reason="subject_of_no_known_kind"))
                continue
            draft = draft._replace(subject=topic.noun, year=int(YEAR.findall(sentence)[0]))
            if under is None:
                drafts.append(self._from_sentence(draft, topic))
            else:
                drafts.append(self._from_entry(draft, topic, under))
        return drafts or [Draft(page.key, 0, "", "no_dated_sentence")]

    def _heads_of(self, name: str) -> Iterator[_Head]:
        relation = self._catalogue.relations[name]
        for aspect, wordings in (("state", relation.holds), ("event", relation.begins)):
            for number, wording in enumerate(wordings):
                for form in expansions(wording):
                    form = form.replace(" <time>", "").replace("<subject>", NAME)
                    if "<" not in form.replace("<value>", ""):
                        before, _, after = form.partition("<value>")
                        yield _Head(before, after, name, aspect, is_held_out(number))

    def _from_sentence(self, draft: Draft, topic: Topic) -> Draft:
        clause = clause_of(draft.sentence, topic)
        if clause.reason:
            return draft._replace(reason=clause.reason)
        draft = draft._replace(context_template=clause.template, gender=clause.gender)
        plain = clause.template.removeprefix(f"{TIME}, ").replace(f" {TIME}", "")
        subject = self._catalogue.subjects[topic.kind]
        for relation in subject.relations:
            # A player who "moved to Valencia" went to a club.
            is_expected = (
                not subject.seasons or self._catalogue.relations[relation].value != "place"
            )
            for head in (h for h in self._heads[relation] if plain.startswith(h.before)):
                found = _NAME.match(plain, len(head.before))
                if not found or not plain.startswith(head.after, found.end()):
                    continue
                tail = plain[found.end() + len(head.after) :]
                if _GOES_ON.match(tail) or not self._is_value(found[0], relation, is_expected):
                    continue
                keeps_tail = _TAIL.fullmatch(tail) and not _ENDS_IT.search(tail)
                if not keeps_tail or head.is_held_out or plain.count(found[0]) > 1:
                    return self._of_value(draft, head, found[0])
                valued = self._of_value(draft, head, found[0])
                return valued._replace(context_template=clause.template)
        if clause.is_period or not clause.stands_alone:
            return Draft(*draft[:3], reason="no_event_or_value")
        return draft

    def _from_entry(self, draft: Draft, topic: Topic, heading: str) -> Draft:
        """A line of a list or a CV gives a value: by its heading, or by the words of a name."""
        known = self._catalogue.subjects[topic.kind].relations
        headed = [name for name in known if heading in self._catalogue.relations[name].lists]
        is_study = heading.startswith(("education", "qualifications"))
        relations = headed or sorted(
            known, key=lambda name: self._catalogue.relations[name].early != is_study
        )
        names = _NAME.findall(_PERIOD.sub(",", draft.sentence))
        for relation in relations:
            for name in names:
                if self._heads[relation] and self._is_value(name, relation, bool(headed)):
                    return self._of_value(draft, self._heads[relation][0], name)
        return Draft(*draft[:3], reason="entry_with_no_known_value")

    def _of_value(self, draft: Draft, head: _Head, value: str) -> Draft:
        if not self._takes_the(head.relation):
            value = value.removeprefix("the ")
        elif re.match(r"\w+ of ", value):
            value = f"the {value}"
        return draft._replace(
            context_template=f"{head.before}{value}{head.after} {TIME}.",
            aspect=head.aspect,
            object=value,
            object_type=self._catalogue.relations[head.relation].value,
            relation=head.relation,
        )

    def _takes_the(self, relation: str) -> bool:
        kind = self._catalogue.values.get(self._catalogue.relations[relation].value)
        return not kind or any(wording.startswith(("the ", "<")) for wording in kind.wordings)

    def _is_value(self, name: str, relation: str, is_expected: bool) -> bool:
        """`is_expected` says that a wording or a heading points to this relation."""
        kind, words = self._catalogue.relations[relation].value, name.split()
        if name.endswith(("'s", "’s")) or len(words) > 7 or len(words[-1]) < 2:
            return False
        if kind in ("person", "partner"):
            return is_expected and 2 <= len(words) <= 3 and is_given_name(words[0].lower())
        value = self._catalogue.values.get(kind)
        if value and value.marks:
            # "University of Leeds" and "Leeds University", but not "University Challenge".
            first, *rest = name.removeprefix("the ").split()
            return bool({*value.marks} & {*rest}) or (first in value.marks and "of" in rest[:1])
        marked = (mark for each in self._catalogue.values.values() for mark in each.marks)
        is_plain = {*marked}.isdisjoint(words) and words[0] != "the" and len(words) < 3
        return is_expected and (kind == "name" or (kind == "place" and is_plain))


def _set_apart(line: str) -> str:
    """An entry or a bullet stays a line of its own when wrapped lines are joined."""
    is_item = len(line) < 160 and (_BULLET.match(line) or _is_an_entry(line.strip()))
    return f"\n{line}\n" if is_item else line


def _is_an_entry(line: str) -> bool:
    """Such as "1991–94 Leeds", or "Engineer, Acme Ltd (2015–present)"."""
    period = _PERIOD.search(line)
    if not period or not YEAR.search(line):
        return False
    before, after = line[: period.start()], line[period.end() :]
    return not before.strip("( ") or (not after.strip(") ") and not before.endswith("from "))
