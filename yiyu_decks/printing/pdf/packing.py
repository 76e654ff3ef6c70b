"""Compress pages: lightly, and on several cores where there is enough to share."""

import zlib
from functools import partial

_LEVEL = 3
_THREADS = 4
_WORTH_SHARING = 1_000_000
"""Bytes."""


def pack_all(pages: list[bytes]) -> list[bytes]:
    """The caller waits. zlib frees the interpreter, but a thread beside a busy one could seldom take it back."""
    pack = partial(zlib.compress, level=_LEVEL)
    if sum(map(len, pages)) < _WORTH_SHARING:
        return list(map(pack, pages))
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(_THREADS) as pool:
        return list(pool.map(pack, pages))
