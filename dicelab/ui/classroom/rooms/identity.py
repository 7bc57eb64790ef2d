"""What is derived from a presenter's secret, and so is the same on every server."""

import hashlib
import hmac
import json
from functools import lru_cache
from unicodedata import normalize

from dicelab import limits

# No vowels, so no words; and nothing that passes for a digit.
_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
CODE_LENGTH = 6
ID_LENGTH = 20  # hexadecimal digits


def signature(secret: str, *data: object) -> str:
    """Of anything that JSON can hold."""
    text = json.dumps(data, sort_keys=True)
    return hmac.digest(secret.encode(), text.encode(), "sha256")[:16].hex()


def room_id(secret: str) -> str:
    """Public like the code, but too long to guess or to match with another secret."""
    return signature(secret, "id")[:ID_LENGTH]


@lru_cache(maxsize=limits.ROOMS)
def room_code(secret: str) -> str:
    """The hash is slow on purpose: another secret with this code takes days of a core to find."""
    number = int.from_bytes(hashlib.scrypt(secret.encode(), salt=b"room", n=2**13, r=8, p=1))
    base = len(_LETTERS)
    return "".join(_LETTERS[number // base**place % base] for place in range(CODE_LENGTH))


def tidy_code(typed: str) -> str:
    """
    >>> tidy_code(" bcd-fgh ")
    'BCDFGH'
    """
    return "".join(filter(str.isalnum, normalize("NFKC", typed[:100]))).upper()
