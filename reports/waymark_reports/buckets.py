"""Merges neighbouring buckets, of which a benchmark set may have hundreds."""

import pandas as pd

MAX_BUCKET_GROUPS = 10


def with_bucket_ranges(rows: pd.DataFrame) -> pd.DataFrame:
    """Makes `bucket` and `last_bucket` the ends of a range, with at most ten ranges in a panel."""
    in_panel = rows.groupby("panel")["bucket"]
    least, most = in_panel.transform("min"), in_panel.transform("max")
    size = -((least - most - 1) // MAX_BUCKET_GROUPS)
    first = least + (rows["bucket"] - least) // size * size
    return rows.assign(bucket=first.astype(int),
                       last_bucket=(first + size - 1).clip(upper=most).astype(int))


def bucket_labels(ranges: pd.DataFrame) -> list[str]:
    return [str(first) if first == last else f"{first}\N{EN DASH}{last}"
            for first, last in zip(ranges["bucket"], ranges["last_bucket"])]
