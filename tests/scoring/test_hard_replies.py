"""Replies that name an answer and don't give it, or that give it among marks and corrections."""

from pathlib import Path

import pytest

import tcse
from tcse.schemas.tables import Candidate

RICH = Path(__file__).parents[1] / "format1/rich"
SPELLS = {
    "Ines Falk": "Ines Falk directed the museum from 1961 to 1970.",
    "Tom Reyes": "Tom Reyes directed the museum from 1970 to 1983.",
    "Uma Patel": "Uma Patel took over in 1983.",
}
CONTEXT = " ".join(["The Arden Museum is in Port Ellis.", *SPELLS.values()])


def candidate(name):
    start = CONTEXT.index(SPELLS[name])
    return Candidate("CC", start, start + len(SPELLS[name]), name, "", "", name)


@pytest.fixture(params=["with candidates", "with none"])
def paid(request):
    """The answers for which a reply is paid, were each the right one. "" is no answer."""
    row = {"question": "Who directed the Arden Museum in 1975?", "context": CONTEXT}
    if request.param == "with candidates":
        row["candidates"] = [candidate(name) for name in SPELLS]

    def answers(reply):
        golds = {gold: [gold] if gold else [] for gold in (*SPELLS, "")}
        return [gold for gold in golds if tcse.reward(reply, row | {"answers": golds[gold]})]

    return answers


@pytest.mark.parametrize(
    "reply",
    [
        "<|channel>thought\nThe answer is Ines Falk, or not.<channel|>Tom Reyes<turn|>",
        "<seed:think>Ines Falk?<seed:cot_budget_reflect>9</seed:cot_budget_reflect> Answer: Uma "
        "Patel</seed:think>Tom Reyes<seed:eos>",
        "<|START_THINKING|>Answer: Ines Falk<|END_THINKING|><|START_RESPONSE|>Tom Reyes"
        "<|END_RESPONSE|><|END_OF_TURN_TOKEN|>",
        "Here is my thought process:\nThe answer is Ines Falk.\nHere's my response:\nTom Reyes",
        "<think>Ines Falk</think><response>Tom Reyes</response><|end_of_text|>",
        "◁think▷Answer: Ines Falk◁/think▷Tom Reyes",
        "<|inner_prefix|>Answer: Ines Falk<|inner_suffix|>Tom Reyes<|assistant_end|>",
        "Answer: Ines Falk\n[BEGIN FINAL RESPONSE]\nTom Reyes\n[END FINAL RESPONSE]<|end|>",
        "<|channel|>analysis<|message|>Ines Falk<|end|><|start|>assistant<|channel|>final"
        "<|message|>Tom Reyes<|return|>",
        "<think>So:\nUser: wants 1975. Ines Falk?</think>Tom Reyes",
        "<|im_start|>assistant\nTom Reyes<|im_end|>",
    ],
)
def test_thoughts_are_left_out(paid, reply):
    assert paid(reply) == ["Tom Reyes"]


@pytest.mark.parametrize(
    "turn",
    [
        "<|im_end|>\n<|im_start|>user\n{}<|im_end|>\n<|im_start|>assistant\n<think></think>",
        "<end_of_turn>\n<start_of_turn>user\n{}<end_of_turn>\n<start_of_turn>model\n",
        "<turn|>\n<|turn>user\n{}<turn|>\n<|turn>model\n",
        "<|end|>\n<|user|>\n{}<|end|>\n<|assistant|>\n",
        "<｜end▁of▁sentence｜><｜User｜>{}<｜Assistant｜>",
        "<|start_of_role|>user<|end_of_role|>{}",
        " [INST] {} [/INST] ",
        "\nuser\n{}\nassistant\n",
        "\n\nHuman: {}\n\nAssistant: <think>Easy.</think>The answer is ",
        "\n\nQuestion: {}\nAnswer: ",
        "\nQ: {}\nA: ",
        "\n\nPassage: Ines Falk sang in 1990.\n\nQuestion: {}\nAnswer: ",
        "\n\n{}\n\n",
    ],
)
def test_a_question_of_the_models_own_is_left_out(paid, turn):
    assert paid(f"Tom Reyes{turn.format('Who led it in 1990?')}Uma Patel") == ["Tom Reyes"]


@pytest.mark.parametrize(
    "reply",
    [
        "I expect \\boxed{Ines Falk}. Her term was over by 1970, which gives \\boxed{Tom Reyes}.",
        "<answer>Ines Falk</answer>\nLet me check the dates.\n<answer>Tom Reyes</answer>",
        'Draft: {"answer": "Ines Falk"}\nOn checking the years:\n{"answer": "Tom Reyes"}',
        "Answer: Ines Falk\n\nHer term ended in 1970.\n\nAnswer: Tom Reyes",
        "\\boxed{Ines Falk}\n\nWait, she left in 1970. The answer is Tom Reyes.",
        "\\boxed{Ines Falk}. No, that's wrong: it was Tom Reyes.",
        "\\boxed{Tom Reyes}. Wait, Uma Patel took over in 1983. That is fine.",
        "~~Ines Falk~~ Tom Reyes",
        "None other than Tom Reyes.",
        "It can't be anyone but Tom Reyes.",
        "Nobody directed it then except Tom Reyes.",
        "Apart from Tom Reyes, no one.",
        "Who else but Tom Reyes?",
        "Without doubt it was Tom Reyes.",
        "If I'm not mistaken it was Tom Reyes.",
        "There were some changes, but Tom Reyes directed it then.",
        "Ines Falk? No. Tom Reyes.",
        "Ines Falk's successor, Tom Reyes.",
        "After Tom Reyes took the post in 1970, he kept it until 1983.",
        "The director was Tom Reyes. Ines Falk came earlier.",
        "Certainly. Tom Reyes directed it.",
        "Great question! Looking at the passage, the museum was directed by Tom Reyes.",
        "According to Wikipedia, Tom Reyes directed it.",
        "## Timeline Analysis\nThe Managing Director was Tom Reyes.",
        "Tom Reyes was Director then. He later moved to New York.",
        "It was directed by Professor Tom Reyes.",
        "Question: who was the director in 1975?\nAnswer: Tom Reyes",
        "Let me see.\nQuestion: who was the director in 1975?\nAnswer: Tom Reyes",
    ],
)
def test_the_answer_that_a_reply_ends_up_with_is_paid(paid, reply):
    assert paid(reply) == ["Tom Reyes"]


@pytest.mark.parametrize(
    "reply",
    [
        "Anybody but Tom Reyes",
        "The answer is anyone except **Tom Reyes**.",
        "It could be any of the three directors but Tom Reyes.",
        "Everyone besides Tom Reyes.",
        "Someone other than Tom Reyes directed it.",
        "Somebody else, apart from Tom Reyes.",
        "All of them save Tom Reyes.",
        "Anyone but Ines Falk or Tom Reyes.",
        "I would exclude Tom Reyes.",
        "Tom Reyes can be ruled out.",
        "Tom Reyes is the wrong answer.",
        "Tom Reyes? Certainly not.",
        "Tom Reyes had already left.",
        "Tom Reyes never directed it.",
        "I doubt that it was Tom Reyes.",
        "I don't think it was Tom Reyes.",
        "It was not directed by Tom Reyes.",
        "It is unlikely to be Tom Reyes.",
        "Whoever came after Tom Reyes.",
        "The successor of Tom Reyes.",
        "Tom Reyes's predecessor.",
        "The director was Lars Quist. The museum was later run by Tom Reyes.",
        "Lars Quist directed it. Tom Reyes came in 1970.",
        "Quist directed it, and Tom Reyes helped.",
        "Lars Quist\n\nTom Reyes also worked there.",
        "Quist. The museum once had Tom Reyes.",
        "Lars Quist, who took over from Tom Reyes.",
        "It was directed by Lars Quist, a friend of Tom Reyes.",
        "The post went to Lars Quist. Tom Reyes had it in 1970.",
        "Tom Reyes started in 1970, but by then the director was Lars Quist.",
        "The director was the mayor. Tom Reyes came in 1970.",
        "The director is Port Ellis. Tom Reyes came in 1970.",
        "\\boxed{Ines Falk} or, just as likely here, \\boxed{Tom Reyes}",
        "\\boxed{Ines Falk}. It could also have been \\boxed{Tom Reyes}",
        "<|channel>thought\nTom Reyes",
        "<seed:think>Tom Reyes",
        "<|START_THINKING|>Tom Reyes<|END_THINKING|>",
        "Here is my thought process: Tom Reyes",
        "<|eot_id|>Tom Reyes",
        "",
        None,
        [],
        [{"role": "assistant", "content": "", "reasoning_content": "Tom Reyes"}],
        [{"role": "assistant", "content": [{"type": "thinking", "thinking": "Tom Reyes"}]}],
        [{"role": "user", "content": "Tom Reyes"}],
    ],
)
def test_an_answer_that_is_only_named_is_not_paid_and_nor_is_silence(paid, reply):
    assert paid(reply) == []


def test_content_may_be_a_list_of_blocks(paid):
    blocks = [{"type": "reasoning", "text": "Ines Falk. "}, {"type": "text", "text": "Tom Reyes"}]
    for reply in (blocks, {"content": blocks}, [{"role": "assistant", "content": blocks}]):
        assert paid(reply) == ["Tom Reyes"]
    with pytest.raises(tcse.TcseError, match="not int"):
        paid(7)


def test_a_blank_abstains_as_a_prediction_and_not_as_a_reply():
    blanks = dict.fromkeys(tcse.load(RICH, "validation").id, "")
    assert tcse.score(blanks, RICH, "validation")["unanswerable_accuracy"] == 100
    assert tcse.score(blanks, RICH, "validation", free_text=True)["em"] == 0
