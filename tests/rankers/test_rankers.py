import numpy as np
import pytest
from gensim.models import FastText, KeyedVectors
from gensim.models.fasttext import save_facebook_model

from support.selection import write_vectors
from tcse.common.errors import TcseError
from tcse.rankers.best_sentences import rank_file
from tcse.rankers.sentence_rankers import find_ranker
from tcse.rankers.word_vectors import embed_words


@pytest.mark.parametrize(
    ("name", "best"),
    [("First", 0), ("bm25", 2), ("cross-encoder", 2), ("cross-encoder+previous", 2)],
)
def test_a_baseline_ranks_a_text_file(tmp_path, name, best):
    (tmp_path / "Bath.txt").write_text("Bath is a city. It is hilly.\n\nAda Roe built the bridge.")
    ranked = rank_file(find_ranker(name), "Who built the bridge?", str(tmp_path / "Bath.txt"), None)
    assert (len(ranked), ranked[0].position) == (3, best)


def test_a_reader_is_no_ranker(tiny_reader):
    with pytest.raises(TcseError, match="neither a selector nor a cross-encoder"):
        find_ranker(tiny_reader)


def test_word2vec_text_and_binary_and_fasttext_files_are_read(tmp_path):
    text = write_vectors(tmp_path / "words.vec")
    KeyedVectors.load_word2vec_format(text).save_word2vec_format(tmp_path / "w.bin", binary=True)
    model = FastText([["mill", "tower"]], vector_size=32, min_count=1, bucket=50, workers=1)
    save_facebook_model(model, str(tmp_path / "f.bin"))
    plain, binary, fast = (
        embed_words(str(tmp_path / name), ["Mill", "unheard"])
        for name in ("words.vec", "w.bin", "f.bin")
    )
    assert np.allclose(plain, binary)
    assert np.linalg.norm(plain[1]) == pytest.approx(1)
    assert np.linalg.norm(fast[1] - plain[1]) == pytest.approx(1)  # it builds one from subwords


def test_a_pickle_of_vectors_is_refused(tmp_path):
    KeyedVectors.load_word2vec_format(write_vectors(tmp_path / "w.vec")).save(f"{tmp_path}/w.kv")
    with pytest.raises(TcseError, match="as word2vec or fastText"):
        embed_words(f"{tmp_path}/w.kv", ["mill"])
