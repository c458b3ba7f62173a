from tcse.rankers.best_sentences import rank_file as rank_file
from tcse.rankers.shortening import find_shortener as find_shortener
