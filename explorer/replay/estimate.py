from explorer.replay.record import Record


def estimate_nodes(record: Record) -> float | None:
    return None
