"""A QR code, as SVG."""

import io

import segno

from webapp.core.errors import refusal
from webapp.core.limits import LIMITS


def qr_code(url: str) -> bytes:
    if not 0 < len(url.encode()) <= LIMITS.qr_bytes:
        raise refusal(
            "too_large" if url else "missing_field",
            "a QR code needs a url of 1 to {limit} bytes",
            limit=LIMITS.qr_bytes,
        )
    file = io.BytesIO()
    # A screen has no scratches, so larger modules help more than error correction does.
    segno.make_qr(url, error="l").save(file, kind="svg", light="white", border=3, omitsize=True)
    return file.getvalue()
