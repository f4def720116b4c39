"""Further ranges, where subtracting the parts from their total would reveal a withheld count.

A cover's range is just what that subtraction gives, so it adds nothing to what is published.
"""

from collections.abc import Sequence

from prevalens.disclosure.rules import BAND, BoundedCount, added, total_of


def covered(
    whole: BoundedCount, parts: Sequence[BoundedCount], min_count: int
) -> list[BoundedCount]:
    """The `parts` of `whole`, with the largest count as a range too if one is needed."""
    found = list(parts)
    if not _reveals(whole, parts):
        return found
    spare = [i for i, part in enumerate(parts) if part.tested and not part.is_withheld]
    spare.sort(key=lambda i: (-parts[i].positive, -parts[i].tested))
    rest = total_of(parts, min_count)
    for i in spare:
        others_low, others_high = (end - parts[i].positive for end in (rest.low, rest.high))
        cover = parts[i].between(whole.low - others_high, whole.high - others_low)
        # A reader can tell that a cover is not small, so that must leave it more than one value.
        if min(cover.high, cover.tested - min_count) > max(cover.low, min_count):
            found[i] = cover
            return found
    return _pooled(whole, parts, spare)


def _reveals(whole: BoundedCount, parts: Sequence[BoundedCount]) -> bool:
    """Whether arithmetic leaves any of these ranges with too few values."""
    summed = added(parts)

    def is_narrowed(figure: BoundedCount, low: int, high: int) -> bool:
        return min(high, figure.high) - max(low, figure.low) + 1 < min(BAND, figure.values)

    return is_narrowed(whole, summed.low, summed.high) or any(
        is_narrowed(part, whole.low - summed.high + part.high, whole.high - summed.low + part.low)
        for part in parts
    )


def _pooled(
    whole: BoundedCount, parts: Sequence[BoundedCount], spare: Sequence[int]
) -> list[BoundedCount]:
    """With no count large enough to be a cover, some parts are known only by their sum.

    Five positives among five parts would be one each. Among six, any could have none or several.
    """
    pool = {i for i, part in enumerate(parts) if part.is_withheld}
    hidden = added([parts[i] for i in pool])
    if whole.is_withheld:
        pool.update(() if pool else spare[:1])
    else:
        fewest = min(hidden.positive, hidden.tested - hidden.positive)
        pool.update(spare[: min(max(fewest + 1 - len(pool), 1), BAND)])
    together = added([parts[i] for i in pool])
    outside = whole.positive - together.positive
    low, high = whole.low - outside, whole.high - outside
    return [
        part.between(low - (together.tested - part.tested), high) if i in pool else part
        for i, part in enumerate(parts)
    ]
