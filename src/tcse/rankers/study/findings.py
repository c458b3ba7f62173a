"""Say whether the paper's findings hold, from the paired intervals."""

from collections.abc import Iterator, Sequence

from scipy.stats import binom

from tcse.schemas.study import Estimate, Ranking

_ONE_SIDE = 0.025  # how often a 95% interval lies above 0 when nothing differs
_LEVEL = 0.05


def findings(selectors: Sequence[Ranking]) -> Iterator[str]:
    if over_none := {s.name: s.gain_over_none for s in selectors if s.gain_over_none}:
        better, worse = _clear_of_zero(over_none)
        yield (
            f"Context helps: {_verdict(better, worse, len(over_none))}. Better than no context: "
            f"{better} of {len(over_none)} settings. Worse: {worse}."
        )
    if wider := {s.name: s.gain_over_window_1 for s in selectors if s.gain_over_window_1}:
        better, worse = _clear_of_zero(wider)
        yield (
            f"One sentence is best: {_verdict(worse, better, len(wider))}. Worse than window 1: "
            f"{worse} of {len(wider)} wider windows. Better: {better}."
        )
    longest = [s for s in selectors if s.context == "SENT"][-1:]
    if longest and (gain := longest[0].gain_over_window_1):
        better, worse = _clear_of_zero({"": gain})
        yield (
            f"Long SENT contexts hurt: {_verdict(worse, better, 1)}. From window 1 to "
            + "{}, MAP changes by {:+.1f} ({:+.1f} to {:+.1f}).".format(longest[0].window, *gain)
        )


def _clear_of_zero(gains: dict[str, Estimate]) -> tuple[int, int]:
    """How many have their whole interval above 0, and how many below."""
    return (
        sum(low > 0 for _, low, _ in gains.values()),
        sum(high < 0 for _, _, high in gains.values()),
    )


def _beyond_chance(count: int, comparisons: int) -> bool:
    """A binomial test: among many comparisons, one or two intervals miss 0 by luck alone."""
    return bool(binom.sf(count - 1, comparisons, _ONE_SIDE) < _LEVEL)


def _verdict(supporting: int, against: int, comparisons: int) -> str:
    refuted = _beyond_chance(against, comparisons)
    if _beyond_chance(supporting, comparisons):
        return "this holds in part" if refuted else "this holds here"
    return "this does not hold here" if refuted else "these data can't tell"
