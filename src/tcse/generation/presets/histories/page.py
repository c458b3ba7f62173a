"""A page as it is written: its text so far, and where each statement stands in it."""

import random
from collections.abc import Sequence

from tcse.generation.presets.histories.phrasebook import Phrase, Phrasebook, Slots, pick
from tcse.generation.presets.histories.plot import Cast, bare
from tcse.generation.presets.histories.statements import Spell, Statement
from tcse.time.periods import Moment, within
from tcse.time.spelling import Style, spell, spell_years_later

PRONOUNS = {"male": ("he", "him", "his"), "female": ("she", "her", "her"), "": ("it", "it", "its")}
_VALUE = "\0"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class Page:
    def __init__(self, rng: random.Random, book: Phrasebook, cast: Cast) -> None:
        self.rng, self.book, self.cast = rng, book, cast
        self.text, self.statements = "", list[Statement]()
        self.anchor = 0  # the year from which "two years later" would count, if that is plain
        self.style = Style(month_first=rng.random() < 0.35)
        self.they, them, self.their = PRONOUNS[cast.gender]
        self._short = cast.name.split()[-1] if cast.gender else f"the {cast.noun}"
        self._slots = Slots(book, rng)
        self._slots.update(they=self.they, them=them, their=self.their, subject=self._short)
        self._is_pronoun_clear = False
        self._answer = ("", -1)

    def begin_sentence(self) -> None:
        self.end_sentence()
        if self.text[-1:] not in "\n":
            self.text += " "

    def begin_line(self) -> None:
        self.end_sentence()
        self.anchor, self._is_pronoun_clear = 0, False
        if self.text[-1:] not in "\n":
            self.text += "\n"

    def end_sentence(self) -> None:
        if self.text[-1:] not in ".\n":
            self.text += "."

    def introduce(self) -> None:
        """The title, or a first sentence."""
        name, noun = self.cast.name, self.cast.noun
        if self.rng.random() < 0.5 or not self.cast.is_described:
            self.text = f"{bare(name)}\n"
        else:
            article = "an" if noun[0] in "aeio" else "a"
            self.text = capitalised(f"{name} was {article} {noun}.")
            self._is_pronoun_clear = True

    def date(self, when: Moment, may_be_relative: bool = True) -> str:
        """A point in time, by its date or by its distance from the last one."""
        if may_be_relative and self.anchor and when.grain == "year" and self.rng.random() < 0.3:
            seasons = self.book.catalogue.subjects[self.cast.kind].seasons
            years = when.start.year - self.anchor
            unit = "season" if years == 1 and seasons and self.rng.random() < 0.5 else "year"
            if ways := spell_years_later(years, unit):
                return self.rng.choice(ways) if len(ways) > 1 else ways[0]
        return spell(within(when), self.style)

    def clause(
        self,
        phrase: Phrase,
        time: str = "",
        front: str = "",
        value: str = "",
        previous: str = "",
        elides: bool = False,
    ) -> None:
        """Write a clause. `front` goes before it, and `time` into its slot or at its end."""
        text, slots = phrase.text, self._slots
        if "{time}" not in text:
            text += " {time}" if time else ""
        elif not time:
            text = text.replace(" {time}", "")
        elif ", " in time and "{time}," not in text:
            time += ","  # as in "on May 3, 1920, at a small ceremony"
        is_new_sentence = self.text.endswith((". ", "\n"))
        takes_pronoun = not is_new_sentence or (self._is_pronoun_clear and self.rng.random() < 0.65)
        slots.update(time=time, value=_VALUE, previous=previous)
        slots["lead"] = self.they if takes_pronoun else self._short
        # After another person or thing has been the subject, "he" or "it" could mean that one.
        self._is_pronoun_clear = text.startswith("{lead}")
        text = (text.removeprefix("{lead} ") if elides else text).format_map(slots)
        text = f"{front} {text}" if front else text
        at, text = len(self.text) + text.find(_VALUE), text.replace(_VALUE, value)
        self.text += capitalised(text) if is_new_sentence else text
        if value and self._answer[1] < 0:
            self.note_answer(value, at)

    def dated_clause(
        self, phrase: Phrase, time: str, value: str = "", previous: str = "", elides: bool = False
    ) -> bool:
        """Put the time first or last, and return whether it ends the clause."""
        has_a_tail = ", " in phrase.text and "{time}" not in phrase.text
        if not elides and (has_a_tail or self.rng.random() < 0.5):
            comma = "," if ", " in time or self.rng.random() < 0.75 else ""
            self.clause(phrase, "", time + comma, value, previous)
            return False
        self.clause(phrase, time, "", value, previous, elides)
        return "{time}" not in phrase.text

    def note_answer(self, value: str, at: int) -> None:
        start = at + len(value) - len(bare(value))
        self._answer = (self.text[start : at + len(value)], start)

    def record(
        self,
        relation: str,
        kind: str,
        told: Spell,
        start: int,
        template_id: str = "",
        says_present: bool = False,
    ) -> None:
        """The text from `start` on tells this spell."""
        span = (start, len(self.text))
        self.statements.append(
            Statement(relation, kind, told.period, says_present, span, *self._answer, template_id)
        )
        self._answer = ("", -1)

    def repeats_a_value(self) -> bool:
        """Whether a value stands anywhere but in the statements of its own relation."""
        for each in (each for each in self.statements if each.relation):
            if self.text.count(each.answer) > 1 and each.answer != bare(self.cast.name):
                own = (s.span for s in self.statements if s.relation == each.relation)
                told = "\n".join(self.text[start:end] for start, end in own)
                if self.text.count(each.answer) > told.count(each.answer):
                    return True
        return False

    def aside(self, forms: Sequence[Phrase], when: Moment | None) -> None:
        """A sentence about something else. Without a time it is filler."""
        self.begin_sentence()
        start, phrase = len(self.text), pick(self.rng, forms)
        if when:
            self.dated_clause(phrase, self.date(when))
            self.record("", "point", Spell("", when, when), start, phrase.template_id)
        else:
            self.clause(phrase)
        self.anchor = when.start.year if when else 0
