import pytest

from tcse.generation import preview
from tcse.generation.presets.protocol import find_preset
from tcse.schemas.work import Article

LIFE = [
    "Ada Roe joined Avon Mills in 1950.",
    "Ada Roe moved to Leeds in 1955.",
    "Ada Roe married Tom Hale in 1960.",
    "Ada Roe won the Finch Prize in 1965.",
]
OTHER = "Bo Lund joined Kestrel Air in 1971. Bo Lund moved to Bergen in 1975."


def shown(preset, **texts):
    articles = [Article(title.replace("_", " "), text) for title, text in texts.items()]
    return preview.preview_articles(articles, preview.settings_for(preset, "rules"))


@pytest.mark.parametrize("preset", ["default", "excerpts"])
@pytest.mark.parametrize(
    "copy",
    [
        "\n".join(LIFE),
        " ".join(["A draft.", *LIFE[:3]]),
        " ".join([*LIFE[:3], "Ada Roe founded Roe Looms in 1970."]),
    ],
)
def test_a_copy_or_a_near_copy_gives_nothing_and_is_named(preset, copy, said):
    found = shown(preset, A_copy_of_Ada_Roe=copy, Ada_Roe=" ".join(LIFE))
    assert set(found.templates.title) == {"Ada Roe"}
    assert "copy_of_article" in set(found.drops.reason)
    assert "'A copy of Ada Roe' repeats 'Ada Roe'" in said()


def test_a_short_text_under_two_titles_is_one_text():
    assert set(shown("excerpts", Bo_Lund_4=OTHER, Bo_Lund=OTHER).templates.title) == {"Bo Lund"}


def test_a_sentence_that_two_documents_share_is_asked_about_once():
    found = shown("excerpts", Ada_Roe=" ".join(LIFE), Bo_Lund=f"{OTHER} {LIFE[0]}")
    answers = [(row.title, *row.answers["text"]) for row in found.rows.itertuples()]
    assert ("Bo Lund", "Kestrel Air") in answers
    assert [title for title, *answer in answers if answer == ["Avon Mills"]] == ["Ada Roe"]
    assert "asked_elsewhere" in set(found.drops.reason)


def test_a_preset_sees_a_timeline_across_documents_and_its_conflicts_are_named(monkeypatch, said):
    default, seen = find_preset("default"), []

    class Drafter:
        def load(self, settings):
            draft = default.drafter.load(settings)
            return lambda page: [d._replace(timeline=d.event.split()[0]) for d in draft(page)]

    def reconcile(drafts, alike):
        seen.append([draft.title for draft in drafts])
        return [d._replace(reason="conflict" * (d.timeline == "joined")) for d in drafts]

    preset = default._replace(drafter=Drafter(), reconcile=reconcile)
    monkeypatch.setattr(preview, "find_preset", lambda _: preset)
    found = shown("default", Ada_Roe=" ".join(LIFE), Bo_Lund=OTHER)
    assert seen.count(["Ada Roe", "Bo Lund"]) == 2
    assert list(found.drops.reason).count("conflict") == 2
    assert not any("joined" in sentence for sentence in found.templates.sentence)
    assert "Conflict: 'Ada Roe' and 'Bo Lund'" in said()
