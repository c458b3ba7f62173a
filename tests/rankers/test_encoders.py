"""A ranker is found, loaded and fed as sentence-transformers would. The weights are random."""

import json

import numpy as np
import pytest

from tcse.common.errors import TcseError
from tcse.rankers.models import find_ranking_model

pytestmark = pytest.mark.slow

PAIRS = [(f"Who won in {1950 + n}?", f"Ada won {'again ' * n}in 1953.") for n in range(8)]
PROMPTED = {"prompts": {"search": "Find this: "}, "default_prompt_name": "search"}


@pytest.fixture
def save(tiny_reader, tmp_path):
    """Save a tiny Qwen3 of the given class, and then as sentence-transformers' `kind`."""
    import sentence_transformers
    import torch
    import transformers

    def save(architecture, kind=None, name="model", **options):
        tokenizer = transformers.AutoTokenizer.from_pretrained(tiny_reader, padding_side="left")
        sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "head_dim": 16}
        sizes |= {"num_attention_heads": 2, "num_key_value_heads": 2, "vocab_size": len(tokenizer)}
        config = transformers.Qwen3Config(
            **sizes, num_labels=1, pad_token_id=0, tie_word_embeddings=True, initializer_range=0.2
        )
        torch.manual_seed(0)
        folder = tmp_path / name
        getattr(transformers, f"Qwen3{architecture}")(config).save_pretrained(folder)
        tokenizer.save_pretrained(folder)
        if kind:
            stated = (folder / "config.json").read_text()
            getattr(sentence_transformers, kind)(str(folder), **options).save(str(folder))
            (folder / "config.json").write_text(stated)  # as on the Hub, with its first class
        return str(folder)

    return save


def load(folder, precision="fp32"):
    from tcse.rankers.encoders import Reranker, Retriever

    found = find_ranking_model(folder)
    return (Reranker if found.task == "reranker" else Retriever)(found, "cpu", precision)


@pytest.mark.parametrize("architecture", ["ForCausalLM", "ForSequenceClassification"])
def test_a_retriever_on_any_architecture_gives_the_librarys_cosines(save, architecture):
    from sentence_transformers import SentenceTransformer

    folder = save(architecture, "SentenceTransformer", **PROMPTED)
    model = SentenceTransformer(folder)
    expected = model.similarity_pairwise(*map(model.encode, map(list, zip(*PAIRS, strict=True))))
    assert load(folder).score(PAIRS) == pytest.approx(expected.numpy(), abs=1e-4)


@pytest.mark.parametrize("architecture", ["ForCausalLM", "ForSequenceClassification"])
def test_a_reranker_on_any_architecture_gives_the_librarys_scores(save, architecture):
    from sentence_transformers import CrossEncoder

    folder = save(architecture, "CrossEncoder", **PROMPTED)
    expected = CrossEncoder(folder).predict(PAIRS, activation_fn=lambda logits: logits)
    assert load(folder).score(PAIRS) == pytest.approx(expected, abs=1e-4)


def test_a_model_of_another_kind_is_refused(save, tmp_path):
    with pytest.raises(TcseError, match="it is a Qwen3ForCausalLM"):
        find_ranking_model(save("ForCausalLM"), "retriever")
    (tmp_path / "model/modules.json").write_text("[]")
    own = tmp_path / "model/config_sentence_transformers.json"
    own.write_text(json.dumps({"model_type": "SparseEncoder"}))
    with pytest.raises(TcseError, match="it is a SparseEncoder"):
        find_ranking_model(str(tmp_path / "model"))


@pytest.mark.parametrize("name", ["multilingual-e5-large-instruct", "E5-Mistral-7B-Instruct"])
def test_an_instruct_e5_gets_its_instruction_on_queries_only(save, name):
    found = find_ranking_model(save("Model", name=name))
    assert found.query_prefix.startswith("Instruct: ")
    assert (found.query_prefix[-8:], found.passage_prefix) == ("\nQuery: ", "")


@pytest.mark.parametrize("kind", ["SentenceTransformer", "CrossEncoder"])
def test_bf16_rounds_neither_rotary_frequencies_nor_scores(save, kind):
    import torch

    folder = save("ForCausalLM", kind)
    exact, quick = load(folder), load(folder, "bf16")
    before, after = (each.model[0].model.base_model for each in (exact, quick))
    assert after.dtype == torch.bfloat16
    assert torch.equal(before.rotary_emb.inv_freq, after.rotary_emb.inv_freq)
    scores = torch.tensor(quick.score(PAIRS))
    assert scores.numpy() == pytest.approx(exact.score(PAIRS), abs=0.1)
    assert not torch.equal(scores, scores.bfloat16().double())


@pytest.mark.parametrize("architecture", ["Model", "ForSequenceClassification"])
def test_a_batch_is_halved_until_it_fits(save, architecture):
    import torch

    folder, sizes = save(architecture), []

    def fit_two(module, inputs):
        sizes.append(len(inputs[0]))
        if sizes[-1] > 2:
            raise torch.OutOfMemoryError

    ranker = load(folder)
    ranker.model[0].model.get_input_embeddings().register_forward_pre_hook(fit_two)
    assert np.allclose(ranker.score(PAIRS), load(folder).score(PAIRS), atol=1e-4)
    assert sizes[:3] == [8, 4, 2]
