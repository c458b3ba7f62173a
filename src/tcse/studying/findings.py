"""Say whether the paper's findings hold, from the paired intervals."""

from collections.abc import Iterator, Sequence

from tcse.schemas.study import Estimate, Ranking


def findings(selectors: Sequence[Ranking]) -> Iterator[str]:
    if over_none := {s.name: s.gain_over_none for s in selectors if s.gain_over_none}:
        better, worse = _beyond_chance(over_none)
        yield (
            f"Context helps: {_verdict(better, worse)}. Of {len(over_none)} settings, "
            f"{len(better)} are better than no context and {len(worse)} are worse."
        )
    if wider := {s.name: s.gain_over_window_1 for s in selectors if s.gain_over_window_1}:
        better, worse = _beyond_chance(wider)
        yield (
            f"One sentence is best: {_verdict(worse, better)}. Of {len(wider)} wider windows, "
            f"{len(worse)} are worse than window 1 and {len(better)} are better."
        )
    longest = [s for s in selectors if s.context == "SENT"][-1:]
    if longest and (gain := longest[0].gain_over_window_1):
        better, worse = _beyond_chance({"": gain})
        yield (
            f"Long SENT contexts hurt: {_verdict(worse, better)}. From window 1 to "
            + "{}, MAP changes by {:+.1f} ({:+.1f} to {:+.1f}).".format(longest[0].window, *gain)
        )


def _beyond_chance(gains: dict[str, Estimate]) -> tuple[list[str], list[str]]:
    """Those whose whole interval is above 0, and those whose is below."""
    return (
        [name for name, (_, low, _) in gains.items() if low > 0],
        [name for name, (_, _, high) in gains.items() if high < 0],
    )


def _verdict(supporting: Sequence[str], against: Sequence[str]) -> str:
    if supporting:
        return "this holds in part" if against else "this holds here"
    return "this does not hold here" if against else "these data can't tell"
