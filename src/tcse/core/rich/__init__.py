"""The rich preset's rows: months, periods, timelines and twins."""
