"""Read a page from its text: each candidate's relation, value and period."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from tcse.schemas.tables import NAME, TIME, Candidate, Template
from tcse.verify.dates import DATE, Stamp, stamp
from tcse.verify.histories.grammar import MARK, Grammar
from tcse.verify.periods import LINKS, NEVER, WORDED, Time

_DASHED = rf"(?P<x>{DATE})(?: ?[–-] ?| to )(?P<y>{DATE}|\d\d\b|present)"
_NUMBERS = "a two three four five six seven eight nine ten".split()
_TIME = re.compile(
    rf"(?:^| )(?:{WORDED}|\({_DASHED}\)|(?P<count>{'|'.join(_NUMBERS)}) years? later"
    r"|(?P<next>the (?:following|next) (?:year|season))|that same year)(?!\w)",
    re.IGNORECASE,
)
_OPENING = re.compile(r"(?:(At first|Originally|Initially)|After that|Subsequently), ")
_SECOND_CLAUSE = re.compile(rf"\. |, and |(?<={MARK}) (?=[A-Z])")
_ITEM = re.compile(rf"{MARK} \((.+)\)|{MARK}(?:,|:| \|) (.+)|(.+?)(?::| \|)? {MARK}")
_ITEM_TIME = re.compile(rf"{_DASHED}|(?:(?P<word>from|since) )?(?P<a>{DATE})")
_BULLET, _ARTICLE = "(?:[-*•] )?", "(?:the |an? )?"
_HEADING = re.compile(rf"(?:\n(.+)(?:: |\n{_BULLET})|\b(?:His|Her|Its) ([^.]+) were {_ARTICLE})\Z")
_BETWEEN_ITEMS = re.compile(rf"(?:\n{_BULLET}|; | [-•] |, | and ){_ARTICLE}")
_JOINS = (". ", " ", ", and ")
_YEAR = re.compile(r"\d{4}")


class Told(NamedTuple):
    relation: str  # empty for an event of no relation
    kind: str
    start: Stamp
    end: Stamp | None  # None if it isn't stated
    answer_start: int = -1
    anchor: int = 0  # the year from which the next sentence may count


class ReadPage:
    """A page, as read by someone who asks about one relation. ValueError says what is wrong."""

    def __init__(
        self,
        context: str,
        candidates: Sequence[Candidate],
        relation: str,
        known: Sequence[str],
        grammar: Grammar,
        templates: Mapping[str, Template],
    ) -> None:
        self._asked, self._grammar, self._templates = relation, grammar, templates
        self._known = sorted(known, key=lambda name: name != relation)
        self._surname, self._listed = candidates[0].name.split()[-1], ""
        self._origin = self._read_opening(context[: candidates[0].start], candidates[0].name)
        self.told: list[Told] = []
        position, between = 0, []
        for candidate in candidates:
            if not position <= candidate.start < candidate.end <= len(context):
                raise ValueError("its candidates overlap, or lie outside it")
            between.append(gap := context[position : candidate.start])
            told = self._read(candidate, context[candidate.start : candidate.end], gap)
            if not told:
                raise ValueError(f"the text at {candidate.start} follows no wording or template")
            self.told.append(told)
            position = candidate.end
        if context[position:][:2] not in ("", ".", ". ", ".\n") and context[position] not in " \n":
            raise ValueError("its last candidate stops short")
        rest = "\n".join([*between[1:], context[position:]])
        values = (c.answer for c in candidates if c.answer)
        if _YEAR.search(rest) or any(value in rest for value in values):
            raise ValueError("a year or a value stands outside its candidates")
        self.periods = [self._period(told) for told in self.told]

    def _read_opening(self, text: str, name: str) -> Stamp | None:
        """The title or first sentence, and the year of the subject's origin if one follows."""
        named = re.match(r"(?:The |An? )?(.+?)(?:\n| was an? [\w' -]+\. ?)", text)
        if not named or name.lower() not in (named[1].lower(), text.partition("\n")[0].lower()):
            raise ValueError("it doesn't open with its subject's name")
        rest = text[named.end() :].lstrip()
        if not (years := _YEAR.findall(rest)):
            return None
        clauses = [rest[: stop.start()] for stop in re.finditer(r"\.(?:\s|\Z)", rest)]
        pattern = self._grammar.asides(self._asked, "origins")
        undated = (clause.replace(f" in {years[0]}", "") for clause in clauses)
        if len(years) > 1 or not self._fits(pattern, undated):
            raise ValueError("a year stands before its candidates")
        return stamp(years[0])

    def _read(self, candidate: Candidate, text: str, gap: str) -> Told | None:
        template = self._templates[candidate.template_id] if candidate.template_id else None
        if not candidate.answer:
            self._listed = ""
            return self._event(text, gap, template)
        for at, marked in replaced_once(text, candidate.answer, MARK):
            item = None if template else self._item(marked, gap)
            if told := item or self._statement(marked, candidate.answer, gap, template):
                self._listed = told.relation if item else ""
                return told._replace(answer_start=candidate.start + at)
        return None

    def _event(self, text: str, gap: str, template: Template | None) -> Told | None:
        time, clauses = _without_time(text)
        pattern = self._grammar.asides(self._asked, "events")
        if template:
            words = template.context_template.replace(NAME, "").replace(TIME, "")
            if template.relation or self._grammar.cues(self._asked).search(words):
                raise ValueError("a sentence about something else may tell of the asked relation")
            pattern = self._grammar.template(template)
        when = _point(time, self._anchor(gap))
        if when and self._fits(pattern, clauses):
            return Told("", "point", when, when, anchor=when.year)
        return None

    def _item(self, text: str, gap: str) -> Told | None:
        item = _ITEM.fullmatch(text)
        if not item or not (time := _ITEM_TIME.fullmatch(item[item.lastindex or 0])):
            return None
        relation = self._listed if _BETWEEN_ITEMS.fullmatch(gap) else ""
        if not relation and (heading := _HEADING.search(gap)):
            said = (heading[1] or heading[2]).lower()
            relation = next(
                (name for name in self._known if said in self._grammar.headings(name)), ""
            )
        if not relation:
            return None
        if self._grammar.course(relation) == "single":
            return Told(relation, "point", stamp(time[0]), stamp(time[0]))
        return Told(relation, "list", *period) if (period := _range(time)) else None

    def _statement(self, text: str, value: str, gap: str, template: Template | None) -> Told | None:
        grammar, known = self._grammar, self._known
        splits = [(text[: s.start()], text[s.end() :]) for s in _SECOND_CLAUSE.finditer(text)]
        for first, second in [*(s for s in splits if MARK in s[0]), (text, "")]:
            opening = _OPENING.match(first)
            time, clauses = _without_time(first[opening.end() :] if opening else first)
            clauses += [f"he {clause}" for clause in clauses if gap == ", and "]
            clauses = self._with_a_pronoun(clauses)
            for relation in [template.relation] if template else known:
                for aspect, part in (("event", "begins"), ("state", "holds")):
                    if relation not in known or (template and template.aspect != aspect):
                        continue
                    fit = (
                        grammar.template(template) if template else grammar.wordings(relation, part)
                    )
                    if not any(map(fit.fullmatch, clauses)):
                        continue
                    if aspect == "event":
                        told = None if opening else self._begun(relation, time, gap, second, value)
                    else:
                        told = None if second else self._held(relation, opening, time, gap)
                    if told:
                        return told
        return None

    def _held(
        self, relation: str, opening: re.Match[str] | None, time: re.Match[str] | None, gap: str
    ) -> Told | None:
        if not opening:
            period = _range(time) if time else None
            return Told(relation, "period", *period) if period else None
        if time and (time["word"] != "until" or time["b"]):
            return None
        is_first = all(told.relation != relation for told in self.told)
        start = (self._origin if is_first else None) if opening[1] else self._last_end(relation)
        if not start or not (opening[1] or gap in _JOINS):
            return None
        return Told(relation, "implied", start, stamp(time["a"]) if time else None)

    def _begun(
        self, relation: str, time: re.Match[str] | None, gap: str, second: str, value: str
    ) -> Told | None:
        if time or gap != ", when ":
            start = _point(time, self._anchor(gap))
        else:
            start = self._last_end(relation)
        if not start:
            return None
        anchor, end, times = start.year if time else 0, None, [time]
        if self._grammar.course(relation) == "single":
            return None if second else Told(relation, "point", start, start, anchor=anchor)
        if second:
            pattern = self._grammar.wordings(relation, "ends")
            for ending in (second, *(marked for _, marked in replaced_once(second, value, MARK))):
                said, clauses = _without_time(ending)
                if self._fits(pattern, [*clauses, *(f"he {clause}" for clause in clauses)]):
                    end, times = _point(said, anchor), [time, said]
            if not end:
                return None
        is_relative = any(each and not each["a"] for each in times)
        kind = "relative" if is_relative else "period" if time and end else "implied"
        return Told(relation, kind, start, end, anchor=0 if end else anchor)

    def _fits(self, pattern: re.Pattern[str], clauses: Iterable[str]) -> bool:
        return any(map(pattern.fullmatch, self._with_a_pronoun(clauses)))

    def _with_a_pronoun(self, clauses: Iterable[str]) -> list[str]:
        """Each clause as it is, and with "he" for one mention of the subject, or for all."""
        forms, mention = [], self._grammar.mention
        for clause in clauses:
            forms += [clause, *(form for _, form in replaced_once(clause, self._surname, "he"))]
            forms += [
                f"{clause[: m.start()]}he{clause[m.end() :]}" for m in mention.finditer(clause)
            ]
            forms += [mention.sub("he", clause).replace(self._surname, "he")] * (len(forms) > 2)
        return forms

    def _anchor(self, gap: str) -> int:
        return self.told[-1].anchor if self.told and gap in _JOINS else 0

    def _last_end(self, relation: str) -> Stamp | None:
        last = self.told[-1] if self.told else None
        return last.end if last and last.relation == relation and last.end is not NEVER else None

    def _period(self, told: Told) -> tuple[Time, Stamp]:
        """Its time, and how long it surely lasts."""
        start, end = told.start, told.end
        if not end:
            later = [
                other.start
                for other in self.told
                if other.relation == told.relation and start.precedes(other.start)
            ]
            if later and self._grammar.course(told.relation) == "separate":
                raise ValueError("one of its spells needs a stated end")
            end = min(later, default=None)
        if told.kind != "point" and end and not start.precedes(end):
            raise ValueError("one of its spells doesn't run forwards")
        if told.kind == "point":
            return Time("in", start, start), start
        if not end or end is NEVER:
            return Time("since", start, start), end or stamp(str(start.year + 2))
        return Time("from", start, end), end


def replaced_once(text: str, old: str, new: str) -> Iterator[tuple[int, str]]:
    at = text.find(old)
    while at >= 0:
        yield at, text[:at] + new + text[at + len(old) :]
        at = text.find(old, at + 1)


def _without_time(text: str) -> tuple[re.Match[str] | None, list[str]]:
    """A clause's time, and what is left. A comma after it may be the date's or the clause's."""
    if not (time := _TIME.search(text)):
        return None, [text]
    before, after = text[: time.start()], text[time.end() :]
    if not before:
        return time, [after.removeprefix(",").lstrip()]
    return time, list(dict.fromkeys([before + after, before + after.removeprefix(",")]))


def _point(time: re.Match[str] | None, anchor: int) -> Stamp | None:
    if not time or time["x"]:
        return None
    if time["a"]:
        return stamp(time["a"]) if time["word"].lower() in ("in", "on") and not time["b"] else None
    years = _NUMBERS.index(time["count"].lower()) + 1 if time["count"] else int(bool(time["next"]))
    return stamp(str(anchor + years)) if anchor else None


def _range(time: re.Match[str]) -> tuple[Stamp, Stamp | None] | None:
    if time["x"]:
        end = time["x"][-4:-2] * (len(time["y"]) == 2) + time["y"]
        return stamp(time["x"]), NEVER if end == "present" else stamp(end)
    word, found = (time["word"] or "").lower(), time.groupdict()
    if found.get("b"):
        return (stamp(time["a"]), stamp(time["b"])) if time["link"] in LINKS.get(word, ()) else None
    if word in ("from", "since"):
        return stamp(time["a"]), NEVER if word == "since" else None
    return None
