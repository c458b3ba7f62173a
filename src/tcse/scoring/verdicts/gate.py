"""Whether a run passes."""

from tcse.common.errors import GateFailed, TcseError
from tcse.schemas.scores import Gate, Metrics
from tcse.scoring.verdicts.judging import UNJUDGED


def failure_of(metrics: Metrics, gate: Gate) -> TcseError | None:
    """A run that lacks replies has measured too little to pass, and that is an error."""
    if not gate.is_set:
        return None
    lacking = metrics.missing + sum(metrics.replies.get(each, 0) for each in ("failed", "cut_off"))
    if lacking or metrics.verdicts[UNJUDGED] == metrics.n:
        cause = f"{lacking:,} of {metrics.n:,} questions got no whole reply"
        return TcseError(f"the gate can't pass: {cause if lacking else 'no reply can be judged'}")
    causes, stale, right = [], metrics.verdicts["stale"], metrics.em or 0
    if gate.max_stale is not None and stale > gate.max_stale:
        causes.append(f"{stale:,} stale, and the limit is {gate.max_stale:,}")
    if gate.fail_under is not None and round(right, 6) < gate.fail_under:
        causes.append(f"{right:.1f}% right, and {gate.fail_under:g}% is needed")
    return GateFailed(f"the gate failed: {'; '.join(causes)}") if causes else None
