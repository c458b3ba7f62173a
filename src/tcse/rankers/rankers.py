from tcse.rankers.sentence_rankers import find_ranker as find_ranker
