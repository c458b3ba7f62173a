"""Turn a case into a row: its question, its passage, and the labels of its candidates."""

from collections.abc import Sequence

from tcse.generation.presets.histories.levels.cases import Case
from tcse.generation.presets.histories.levels.passages import Teller
from tcse.generation.presets.histories.levels.phrases import BLANK
from tcse.generation.presets.histories.levels.timelines import Statement
from tcse.generation.presets.histories.levels.wording import Calendar
from tcse.generation.presets.histories.levels.worlds import World
from tcse.generation.presets.histories.page import capitalised
from tcse.generation.presets.histories.plot import bare
from tcse.schemas.tables import Answers, Candidate, Row, Span


class _Edition:
    """The passage as a case has it, which may differ from the world's in one date."""

    def __init__(self, passage: str, case: Case, calendar: Calendar) -> None:
        self.text, self._from, self._growth = passage, len(passage), 0
        for date in () if case.blank else case.reading.shifts:
            assert date.spell
            start, self._from = (date.spell.statement.start + at for at in date.said)
            said = calendar.date(case.reading.peek(date))
            self.text = passage[:start] + said + passage[self._from :]
            self._growth = len(self.text) - len(passage)

    def place(self, at: int) -> int:
        return at + self._growth if at >= self._from else at

    def bounds(self, statement: Statement) -> tuple[int, int]:
        return self.place(statement.start), self.place(statement.start + len(statement.text))

    def span(self, statement: Statement) -> Span:
        start, end = self.bounds(statement)
        return Span(self.text[start:end], start, end)


class RowWriter:
    def __init__(self, teller: Teller, passage: str, template_id: str) -> None:
        self._teller, self._passage, self._template_id = teller, passage, template_id

    def rows(self, world: World, twins: Sequence[tuple[str, Case]]) -> list[Row]:
        """Each case comes with the name of its reasoning."""
        first = twins[0][1]
        question = f"{capitalised(self._fixed(first, first.query.text))}?"
        if supposed := first.reading.supposed:
            assert supposed.spell
            timeline, say = supposed.spell.timeline, self._teller.say
            dates = {"when": BLANK, "wrong": self._teller.calendar.date(supposed.at)}
            slots = {slot: say(timeline, "date", date=date) for slot, date in dates.items()}
            slots["event"] = self._teller.event(supposed)
            question = f"{capitalised(say(timeline, 'suppose', **slots))}. {question}"
        asked = next(case.answer.timeline for _, case in twins if case.answer)
        layer = next(layer for layer in world.layers if asked.subject in layer)
        group = "twins" if len(twins) > 1 else ""
        return [
            self._row(World([layer]), question, case)._replace(reasoning=reasoning, group_id=group)
            for reasoning, case in twins
        ]

    def _fixed(self, case: Case, text: str) -> str:
        """Where twins differ in a supposition, the question's own date is the same in both."""
        blank = case.query.timing and case.query.timing.blank
        if blank and case.reading.supposed:
            return text.replace(BLANK, self._teller.calendar.spell(blank.date.at, blank.is_length))
        return text

    def _row(self, layer: World, question: str, case: Case) -> Row:
        calendar, reading, right = self._teller.calendar, case.reading, case.answer
        time = self._fixed(case, case.query.timing.text) if case.query.timing else ""
        if blank := case.blank:
            said = calendar.spell(reading.peek(blank.date), blank.is_length)
            question, time = capitalised(question.replace(BLANK, said)), time.replace(BLANK, said)
        edition, answers = _Edition(self._passage, case, calendar), Answers([], [])
        if right:
            start = edition.place(right.statement.start + right.value_at)
            answers = Answers([bare(right.value)], [start])
        return Row(
            "",
            question,
            edition.text,
            answers,
            case.query.specifier,
            time if time in question else capitalised(time),
            self._template_id,
            sorted(self._candidates(layer, case, edition), key=lambda each: each.start),
            "relative" if right and right.is_relative else "period",
            steps=case.query.steps,
            support=list(map(edition.span, reading.used)),
        )

    def _candidates(self, layer: World, case: Case, edition: _Edition) -> list[Candidate]:
        """The spells on the pages of the kind that is asked about."""
        peek, right, period = case.reading.peek, case.answer, case.reading.period
        asked, spell_period = case.reading.timeline, self._teller.calendar.period
        if right:
            asked, period = right.timeline, period or (peek(right.start), peek(right.end))
        candidates = []
        for timeline in layer.timelines:
            name = bare(timeline.subject)
            for spell in timeline.spells:
                start, end = peek(spell.start), peek(spell.end)
                if timeline is asked:
                    label = "BC" if spell is right else "CC"
                else:
                    label = "TC" if period and start <= period[1] and period[0] <= end else "BI"
                place, time = edition.bounds(spell.statement), spell_period(start, end)
                candidates.append(Candidate(label, *place, name, time, "", bare(spell.value)))
        return candidates
