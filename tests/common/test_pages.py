import re
from pathlib import Path

from tcse.common.pages import render
from tcse.release.release import Release
from tcse.schemas.study import StudyMetrics

OLD = Path(__file__).parents[1] / "format1"


def test_each_cell_of_a_wide_table_names_its_column_for_narrow_screens():
    metrics = StudyMetrics.model_validate_json((OLD / "study/metrics.json").read_bytes())
    hostile = metrics.baselines[0].model_copy(update={"name": '"><td>x'})
    metrics = metrics.model_copy(update={"baselines": [hostile, *metrics.baselines[1:]]})
    page = render("rankers/pages/study.html", metrics=metrics, contrasts=[])
    assert f'data-heading="MRR">{hostile.mrr:.1f}<' in page
    assert 'data-heading="&#34;&gt;&lt;td&gt;x">' in page
    for kind, table in re.findall(r"<table(.*?)>(.*?)</table>", page, re.DOTALL):
        columns = max(len(re.findall(r"<t[dh]\b", row)) for row in table.split("<tr>"))
        assert ("wide" in kind) == (columns > 4)


def test_a_report_shows_its_recipe_without_the_catalogue():
    manifest = Release.open(str(OLD / "histories")).manifest
    values = {"examples": [], "reasons": {}, "explain": str, "nature": "", "kinds": manifest.kinds}
    values |= {"timelines": []}
    recipe = render("release/pages/report.html", manifest=manifest, **values).partition("<pre>")[2]
    assert "preset: histories" in recipe
    assert "catalogue: (too long to show)" in recipe
    assert recipe.count("\n") < 100
