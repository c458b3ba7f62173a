from tcse.rankers.quality import qualities as qualities
