"""QR codes that are coarse enough to scan."""

from typing import NamedTuple

from dicelab import limits

# The bytes that versions 12 and 25 hold with the least error correction. They are 65 and 117
# squares across: about 4 pixels a square in the Share menu, and 5 on a projector's full screen.
_COARSE_BYTES = 367


class Picture(NamedTuple):
    source: str  # for an image's `src`
    is_fine: bool  # whether it needs the full screen


def qr_picture(link: str) -> Picture | None:
    """None if the link is too long."""
    import segno  # here, because most visits never share

    size = len(link.encode())
    if size > limits.QR_BYTES:
        return None
    code = segno.make_qr(link, error="L")
    return Picture(code.png_data_uri(scale=1, border=4), size > _COARSE_BYTES)
