"""A causal model with a real tokenizer and tiny random weights."""

from pathlib import Path

import pytest

from tcse.common.errors import TcseError
from tcse.common.locations import locate
from tcse.readers.evaluate import Evaluation
from tcse.schemas.llm import user_turn
from tcse.schemas.reading import EvaluateSettings

RICH = str(Path(__file__).parents[1] / "format1/rich")
CHAT = "{% for m in messages %}{{ m.role }}: {{ m.content }} {% endfor %}assistant:"
ENDS = list(range(1000, 28_000, 7))  # so that replies end at different lengths


def make_model(folder, kind, template, **options):
    import torch
    from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained("distilbert/distilbert-base-cased-distilled-squad")
    tokenizer.chat_template = template
    sizes = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2}
    config = AutoConfig.for_model(
        kind, vocab_size=len(tokenizer), initializer_range=0.5, **sizes, **options
    )
    torch.manual_seed(0)
    model = AutoModelForCausalLM.from_config(config).eval()
    model.generation_config.update(eos_token_id=ENDS, do_sample=True, repetition_penalty=2.0)
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return model, tokenizer


def evaluate(folder, limit=10):
    settings = EvaluateSettings(split="all", limit=limit, precision="fp32", llm={"max_tokens": 6})
    return Evaluation(str(folder), RICH, locate(str(folder / "out")), settings).run()


@pytest.mark.parametrize(
    ("kind", "template", "options"),
    [
        ("llama", CHAT, {"intermediate_size": 32}),
        ("mistral", CHAT, {"intermediate_size": 32, "num_key_value_heads": 1, "sliding_window": 9}),
        ("gpt2", None, {}),
    ],
)
def test_each_reply_is_the_one_that_its_prompt_gives_alone(tmp_path, kind, template, options):
    model, tokenizer = make_model(tmp_path, kind, template, **options)
    result = evaluate(tmp_path)
    for question in result.questions:
        prompt = user_turn(question.question, question.context)[0]["content"]
        text = f"user: {prompt} assistant:" if template else f"{prompt}\nAnswer:"
        ids = tokenizer(text, add_special_tokens=not template, return_tensors="pt").input_ids
        greedy = {"do_sample": False, "repetition_penalty": 1.0, "max_new_tokens": 6}
        new = model.generate(ids, attention_mask=ids * 0 + 1, **greedy)[0, ids.shape[1] :].tolist()
        prediction, ends = result.predictions[question.id], new[-1] in ENDS
        assert prediction.reply == tokenizer.decode(new[:-1] if ends else new)
        assert (prediction.status == "cut_off") != ends
    assert 0 < result.metrics.replies["cut_off"] < 10


def test_a_prompt_that_is_too_long_fails_and_is_not_cut(tmp_path):
    make_model(tmp_path, "gpt2", CHAT, n_positions=32)
    with pytest.raises(TcseError, match="longer than the 32 tokens"):
        evaluate(tmp_path)
