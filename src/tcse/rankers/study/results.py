"""Turn a finished study's scores into its figures, its examples and its report."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from tcse.common import pages, store
from tcse.common.errors import TcseError
from tcse.common.locations import locate
from tcse.rankers.contexts import context_lengths, items, leans_on_context, preceding
from tcse.rankers.quality import Quality, best_first, qualities
from tcse.rankers.sentence_rankers import BEST, RECORD, WEIGHTS, per_question
from tcse.rankers.study.cells import Cell, read_scores
from tcse.rankers.study.findings import findings
from tcse.rankers.study.plan import Study
from tcse.schemas.documents import Query
from tcse.schemas.study import NO_CONTEXT, Estimate, Ranking, Recipe, StudyMetrics
from tcse.schemas.tables import SPLITS
from tcse.scoring.bootstrap import Array, estimate, resampled_means

_EXAMPLES = 4


class Runs(NamedTuple):
    """One ranker on the test questions."""

    values: Array  # seed, question, field of Quality
    scores: list[Array]  # with its first seed
    seconds: float

    @property
    def maps(self) -> Array:
        return np.asarray(self.values[:, :, 0].mean(0))


class Contrast(NamedTuple):
    """A question on which a context changed the first choice."""

    helped: bool
    ranker: str
    question: str
    without: str
    with_context: str
    context: list[str]


def write_results(study: Study, grid: Sequence[tuple[str, Cell]]) -> StudyMetrics:
    test = study.corpus.split("test")
    cells: dict[tuple[str, int], list[Cell]] = defaultdict(list)
    for context, cell in grid:
        cells[context, cell.config.window].append(cell)
    runs = {place: _runs(study, [cell.scores for cell in own]) for place, own in cells.items()}
    baselines = {each.name: _runs(study, [each.scores]) for each in study.baselines()}
    answers = (study.corpus.lines[query.rows[query.answers[0]]].text for query in test)
    is_english = study.dataset.language == "en"
    leaning = [n for n, answer in enumerate(answers) if is_english and leans_on_context(answer)]
    selectors = []
    for (context, window), own in runs.items():
        ranking = _ranking(_name(study, context, window), test, own)
        ranking.context, ranking.window = study.label(context), window
        ranking.recipe = cells[context, window][0].config.model_dump(include=set(Recipe._fields))
        ranking.gain_over_bm25 = _mean(test, own.maps - baselines["BM25"].maps)
        if window:
            ranking.gain_over_none = _mean(test, gains := own.maps - runs[NO_CONTEXT, 0].maps)
            if leaning:
                ranking.gain_where_leaning = _mean([test[n] for n in leaning], gains[leaning])
        if window > 1 and (context, 1) in runs:
            ranking.gain_over_window_1 = _mean(test, own.maps - runs[context, 1].maps)
        selectors.append(ranking)
    best = locate(max((cell for _, cell in grid), key=Cell.validation_map).folder)
    for name in (WEIGHTS, RECORD):
        store.keep(study.out / BEST / name, (best / name).read_bytes())
    metrics = StudyMetrics(
        data=study.dataset.names,
        language=study.dataset.language,
        questions={split: len(study.corpus.split(split)) for split in SPLITS},
        skipped=study.dataset.skipped,
        question_types=dict(Counter(query.question_type for query in test).most_common()),
        leaning=len(leaning),
        baselines=[_ranking(name, test, own) for name, own in baselines.items()],
        selectors=selectors,
        best_selector=best.name,
        context_lengths=[
            length
            for context in study.settings.contexts
            for length in context_lengths(study.corpus, context, study.plan["windows"])
        ],
        findings=list(findings(selectors)),
        settings=study.public_settings(),
    )
    values = {"metrics": metrics, "contrasts": list(_contrasts(study, runs))}
    pages.write_report(study.out, metrics, "rankers/pages/study.html", **values)
    return metrics


def table(metrics: StudyMetrics) -> list[dict[str, str]]:
    return [
        {
            "ranker": each.name,
            "MAP": "{:.1f} ({:.1f} to {:.1f})".format(each.map, *each.intervals["map"]),
            "MAP, multiple": f"{each.map_multiple:.1f}",
            "MRR": f"{each.mrr:.1f}",
            "P@1": f"{each.p_at_1:.1f}",
        }
        for each in (*metrics.baselines, *metrics.selectors)
    ]


def _name(study: Study, context: str, window: int) -> str:
    return f"{study.label(context)} {window}" if window else "no context"


def _runs(study: Study, folders: Sequence[str]) -> Runs:
    test = study.corpus._replace(queries=study.corpus.split("test"))
    found = [scored for folder in folders if (scored := read_scores(folder))]
    if len(found) < len(folders):
        raise TcseError(f"some scores never reached {study.out}: can every worker write there?")
    scores = [per_question(test, each.scores) for each in found]
    values = np.array([qualities(test.queries, each) for each in scores])
    return Runs(values, scores[0], float(np.mean([each.seconds for each in found])))


def _mean(test: Sequence[Query], values: Array) -> Estimate:
    found = estimate(resampled_means(values[:, None], [query.article for query in test])[:, 0])
    assert found
    return found


def _ranking(name: str, test: Sequence[Query], runs: Runs) -> Ranking:
    columns = zip(Quality._fields, runs.values.mean(0).T, strict=True)
    means = {figure: _mean(test, column) for figure, column in columns}
    types = np.array([query.question_type for query in test])
    return Ranking.model_validate(
        {
            "name": name,
            **{figure: mean[0] for figure, mean in means.items()},
            "intervals": {figure: mean[1:] for figure, mean in means.items()},
            "map_by_seed": runs.values[:, :, 0].mean(1).round(2).tolist(),
            "map_by_question_type": {
                str(kind): runs.maps[types == kind].mean().round(2) for kind in np.unique(types)
            },
            "seconds": round(runs.seconds, 1),
        }
    )


def _contrasts(study: Study, runs: Mapping[tuple[str, int], Runs]) -> Iterator[Contrast]:
    """Where the best context type helped most, and where the worst hurt most."""
    lines, test, plain = study.corpus.lines, study.corpus.split("test"), runs[NO_CONTEXT, 0]
    places = sorted((p for p in runs if p[1]), key=lambda place: runs[place].maps.mean())
    for helped, (context, window) in zip((True, False), places[-1:] + places[:1], strict=False):
        own, sign = runs[context, window], 1 if helped else -1
        flipped = sign * (own.values[0, :, -1] - plain.values[0, :, -1]) > 0
        by_change = best_first(sign * (own.maps - plain.maps))
        for n in [n for n in by_change if flipped[n]][:_EXAMPLES]:
            without, row = (test[n].rows[best_first(each.scores[n])[0]] for each in (plain, own))
            before = preceding(test[n].title, row, window)
            yield Contrast(
                helped,
                _name(study, context, window),
                test[n].question,
                lines[without].text,
                lines[row].text,
                [item for each in before for item in items(lines[each], context)],
            )
