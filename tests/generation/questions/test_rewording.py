import pytest

from tcse.common.hub import find_model
from tcse.generation.questions.rewording.editors import find_editors, offer_verbs
from tcse.generation.questions.rewording.outlines import other_verbs, outline_of, reworded
from tcse.release.reworded import rewording_problems
from tcse.schemas.settings import GenerateSettings
from tcse.schemas.tables import Answers, Row


def row(stem, time="in 1950"):
    return Row("", f"{stem} {time}?", "A passage.", Answers([], []), "in", time, "t", [])


@pytest.mark.parametrize(
    ("stem", "verb"),
    [
        ("Who founded Acme", "founded"),
        ("What did Acme found", "found"),
        ("Which position was Ada van Dyke appointed to", "appointed"),
        ("Which position did Ada take up", "take up"),
        ("Which show did Ada leave", "leave"),
        ("What did Ada take over", None),
        ('Who sang "She moved on"', None),
        ("Who died", None),
    ],
)
def test_the_verb_is_found(stem, verb):
    assert getattr(outline_of(stem), "verb", None) == verb


def test_only_a_verb_of_the_same_sense_and_aspect_is_taken():
    replies = [
        "Who purchased Acme in 1990?",
        "Who owned Acme in 1990?",
        "Who sold Acme in 1990?",
        "Who acquired Apex in 1990?",
        "Who acquired Acme in 1991?",
        "Who buys Acme in 1990?",
    ]
    assert list(dict(other_verbs(outline_of("Who bought Acme").prompt(), replies))) == ["purchased"]


def test_twins_stay_twins_and_two_questions_never_become_one():
    rows = [row("Who bought Acme"), row("Who bought Acme", "in 1960"), row("Who acquired Acme")]
    verbs = {outline_of(f"Who {v} Acme").prompt().key: "purchased" for v in ("bought", "acquired")}
    assert [each.question for each in reworded(rows, verbs, 0)] == [
        "Who purchased Acme in 1950?",
        "Who purchased Acme in 1960?",
        "Who acquired Acme in 1950?",
    ]


@pytest.mark.parametrize(
    ("question", "is_sound"),
    [
        ("Who purchased Acme in 1950?", True),
        ("Who purchased Apex in 1950?", False),
        ("Who purchased Acme in 1951?", False),
        ("Who purchased 3 Acme in 1950?", False),
    ],
)
def test_verification_holds_names_numbers_and_the_time(question, is_sound):
    plain = row("Who bought Acme")
    changed = plain._replace(question=question, plain_question=plain.question)
    assert any(rewording_problems(changed, {"questions": {"reword": True}})) != is_sound
    assert any(rewording_problems(changed, {"questions": {"reword": False}}))


@pytest.mark.slow
def test_the_models_offer_and_check_verbs():
    from tcse.generation.questions.rewording.entailment import load_checker

    editors = find_editors(GenerateSettings(preset="excerpts"))
    [reply] = offer_verbs([outline_of("Where did Ada live").prompt()], editors, "cpu", 1)
    assert reply.text == "reside"
    pairs = [("Who bought Acme?", f"Who {verb} Acme?") for verb in ("purchased", "sold")]
    assert load_checker(editors.entailment_model, "cpu").entailed(pairs, 0.9) == pairs[:1]


@pytest.mark.slow
def test_the_engine_for_gpus_offers_alternatives_too():
    from tcse.generation.questions.t5_torch import TorchWriter

    writer = TorchWriter.load(find_model("google/flan-t5-base")[0].folder(), "cpu")
    prompts = [outline_of(stem).prompt() for stem in ("Where did Ada live", "Who bought Acme")]
    offered = map(dict, map(other_verbs, prompts, writer.alternatives(prompts, 8)))
    assert [next(reversed(verbs)) for verbs in offered] == ["reside", "purchased"]
