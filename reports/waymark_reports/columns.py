"""The names of the columns that the report's own logic needs, whatever the kind of problem.

What a column means, and which further columns a folder has, is known only from `schema.py`.
"""

TIME, EXPANSIONS, GAP = "time_ns", "expansions", "gap"
BASELINE_TIME = "baseline_time_ns"
PREPARATION_TIME = "preparation_ns"
# These columns identify a query, and a row of results.csv.
QUERY_KEYS = ["setting", "map", "query"]
ROW_KEYS = [*QUERY_KEYS, "algorithm"]
TEXT_COLUMNS = ["scenario", "setting", "map", "algorithm", "status"]
# Ids may be text, or have more digits than a float holds.
ENDS = ["source", "target"]
# Folders of format 1 lack this column, which is text too.
COST_UNIT = "cost_unit"
# Two runs had the same query if they agree in these columns.
QUERY_FINGERPRINT = [*QUERY_KEYS, *ENDS, "optimal_cost"]
# A box plot can be split by these columns, which tell short queries from long ones.
LENGTH_COLUMNS = ["bucket", "dijkstra_rank"]
# The report works this column out from the scenarios and the maps, in `families.py`.
FAMILY = "family"
# A query counts as answered if it has one of these statuses.
ANSWERED = ["solved", "unreachable"]
# These statuses show a bug in an algorithm.
FAULTS = ["wrong", "crashed"]

# The report adds the following columns to the rows of results.csv. Their names have capital
# letters, which the name of a counter or a metric cannot have, so the two never collide.

# RUN numbers the result folders, and QUERY_ID the queries of all folders together.
RUN, QUERY_ID = "Run", "Query id"
# BASELINE and GUARANTEE are copied from summary.csv.
BASELINE, GUARANTEE = "Baseline", "Guarantee"
# Algorithms can be added to a finished folder. Rows with the same ADDITION were timed side by side.
ADDITION = "Addition"
# These two are row numbers in a `Passes`: of the row's own times, and of its baseline's times in
# the same passes.
OWN_PASSES, BASELINE_PASSES = "Passes", "Baseline's passes"
