"""What the time head is taught: how well each passage's times answer each question's."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor

from tcse.common.hashing import generator
from tcse.rankers.training.time_head import (
    DIAL,
    MONTH_DIAL,
    MONTH_GATES,
    REACH,
    SIZES,
    UNKNOWN,
    Mentions,
    TimeHead,
)
from tcse.rankers.training.time_texts import TimedText
from tcse.scoring.bootstrap import Array
from tcse.time.periods import Period
from tcse.training.years import YearToken

_MOST_YEARS = 8  # of one text
_COMMON = 0.002  # a word in a smaller share of the texts would only be learnt by heart
_CHANGED, _FRAGMENTS = 0.15, 0.4  # of the farther words, and of the passages, in each step
_WINDOWS = (0, 1, 2, 5, 10, 10, 25, 70)  # years either side, to which a step's texts are moved
# A passage that names only nearby years often holds the answer all the same.
_NEAR_MISS, _FADING = 0.5, 7
_OPEN_FADING = 10  # years, for "before" and "after"
_SAME_MONTH = 0.8  # is added where both name the same month, or the same quarter


class Lessons:
    def __init__(
        self,
        texts: Sequence[TimedText],
        tokenizer: Any,
        years: Mapping[int, YearToken],
        length: int,
    ) -> None:
        tokens = tokenizer([each.text for each in texts], truncation=True, max_length=length)
        self.rows = _rows(tokens["input_ids"], years, len(tokenizer))  # of each token's word
        self._is_question = torch.tensor([each.is_question for each in texts])
        self._sides = [np.flatnonzero(self._is_question == side).tolist() for side in (True, False)]
        self._mentions = _mentions(tokens["input_ids"], self.rows, years)
        self._centres = torch.tensor([t.periods[0].a.start.year if t.periods else 0 for t in texts])
        self._years = torch.tensor(np.array(list(map(_of_years, texts))), dtype=torch.float)
        self._months = torch.tensor(np.array(list(map(_of_months, texts))), dtype=torch.float)

    def loss(self, head: TimeHead, size: int, seed: int, number: int) -> Tensor:
        """Of `size` questions, each beside as many passages."""
        rng = generator(seed, "time", str(number))
        chosen = torch.tensor([n for side in self._sides for n in rng.choices(side, k=size)])
        window, year = rng.choice(_WINDOWS), DIAL * 10 + rng.randrange(DIAL)
        shifts = torch.tensor([year + rng.randint(-window, window) for _ in chosen])
        shifts -= self._centres[chosen]
        mentions = self._varied(chosen, shifts, rng.getrandbits(62))
        mentions = Mentions(*(each.to(head.device) for each in mentions))
        vectors, logits = head(mentions, is_question := self._is_question[chosen].to(head.device))
        asked, told = _turned(self._years[chosen], shifts).to(head.device).chunk(2)
        months = _turned(self._months[chosen], shifts * MONTH_GATES).to(head.device)
        of_years, of_months = vectors.split(SIZES, 1)
        questions, passages = of_years.chunk(2)
        sides = torch.nn.functional.binary_cross_entropy_with_logits(logits, is_question.float())
        in_years = (questions @ passages.T - (asked[:, None] * told).amax(2)).square().mean()
        in_months = (
            (of_months - months.unflatten(1, (MONTH_DIAL, -1)).mT.flatten(1)).square().sum(1)
        )
        return torch.add(in_years, (sides + in_months.mean()) / 10)

    def _varied(self, chosen: Tensor, shifts: Tensor, seed: int) -> Mentions:
        """Real text has words that a release lacks, and its passages begin and end anyhow."""
        windows, years, shortness = (each[chosen] for each in self._mentions)
        draw = partial(torch.rand, generator=torch.Generator().manual_seed(seed))
        is_fragment = (draw(len(chosen)) < _FRAGMENTS) & ~self._is_question[chosen]
        distance = torch.arange(-REACH, REACH + 1).abs()
        is_changed = (draw(windows.shape) < _CHANGED) & (distance > 3)
        is_changed[:, :2] = (distance > 1) | ((distance > 0) & is_fragment[:, None, None])
        others = (draw(windows.shape) * (self.rows.max() + 1)).long() * (draw(windows.shape) < 0.6)
        others[:, 0, :REACH] = others[:, 1, REACH:] = UNKNOWN
        return Mentions(
            torch.where(is_changed, others, windows),
            torch.where(years < 0, years, (years + shifts[:, None]) % DIAL),
            torch.where(is_fragment, draw(len(chosen)) ** 2 / 2, shortness),
        )

    @torch.no_grad()
    def passage_size(self, head: TimeHead) -> float:
        """The mean squared length of a passage's vector."""
        chosen = self._sides[1][:1000]
        mentions = Mentions(*(each[chosen].to(head.device) for each in self._mentions))
        vectors, _ = head(mentions, self._is_question[chosen].to(head.device))
        return float(vectors.square().sum(1).mean())


def _rows(texts: Sequence[Sequence[int]], years: Mapping[int, YearToken], tokens: int) -> Tensor:
    """All years are one word, and all decades another."""
    counts = Counter(token for text in texts for token in set(text) if token not in years)
    common = sorted(token for token, count in counts.items() if count >= _COMMON * len(texts))
    rows = torch.full((tokens,), UNKNOWN)
    rows[common] = 3 + torch.arange(len(common))
    rows[list(years)] = torch.tensor([1 + each.is_decade for each in years.values()])
    return rows


def _mentions(
    texts: Sequence[Sequence[int]], rows: Tensor, years: Mapping[int, YearToken]
) -> Mentions:
    windows = torch.full((len(texts), 2 + _MOST_YEARS, 2 * REACH + 1), UNKNOWN)
    stated = torch.full(windows.shape[:2], -1)
    for number, text in enumerate(texts):
        places = [place for place, token in enumerate(text) if token in years][:_MOST_YEARS]
        around = torch.nn.functional.pad(rows[text], (REACH, REACH)).unfold(0, 2 * REACH + 1, 1)
        windows[number, : 2 + len(places)] = around[[0, -1, *places]]
        stated[number, 2 : 2 + len(places)] = torch.tensor([years[text[n]].year for n in places])
    return Mentions(windows, stated, 2 / torch.tensor(list(map(len, texts))))


def _of_years(text: TimedText) -> Array:
    """How much each year of the dial counts."""
    dial = np.zeros(DIAL)
    for period in text.periods:
        first, last = _ends(period)
        years = np.arange(first - DIAL // 3, last + DIAL // 3 + 1)
        gaps = np.maximum(first - years, years - last).clip(0)
        counts = np.where(gaps, 0 if text.is_question else _NEAR_MISS * np.exp(-gaps / _FADING), 1)
        is_open = {"before": years < first, "after": years > last}
        is_open |= {"until": is_open["before"], "since": is_open["after"]}
        counts = np.where(is_open.get(period.word, False), np.exp(-gaps / _OPEN_FADING), counts)
        np.maximum.at(dial, years % DIAL, counts)
    return dial


def _ends(period: Period) -> tuple[int, int]:
    """Its first and last year; or where it is open, the year that it is open from."""
    step = {"before": -1, "after": 1}.get(period.word, 0) * (period.a.grain == "year")
    return period.a.start.year + step, period.b.end.year + step


def _of_months(text: TimedText) -> Array:
    """The months that it names as its own, or whose quarter it does."""
    dial = np.zeros(MONTH_GATES * MONTH_DIAL)
    periods = (period for period in text.periods if period.word not in ("before", "after"))
    for named in (each for period in periods for each in period[1:]):
        if named.grain in ("day", "month", "quarter"):
            first, last = (12 * day.year + day.month - 1 for day in (named.start, named.end))
            dial[np.arange(first, last + 1) % len(dial)] = (_SAME_MONTH / (last - first + 1)) ** 0.5
    return dial


def _turned(dials: Tensor, shifts: Tensor) -> Tensor:
    return dials.gather(1, (torch.arange(dials.shape[1]) - shifts[:, None]) % dials.shape[1])
