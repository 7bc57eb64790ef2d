"""A page's settings as the keys and values of its address, and back."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping, Sequence
from urllib.parse import quote_plus, urlencode, urlsplit

from dicelab.ui.state.settings import LESSON, OF_THE_VISIT, PageSpec, Setting, Text, Value, Values

FORMAT = "1"
PACKED = ".z"  # ends the key of a text that is compressed
_READABLE_LENGTH = 300
_BYTES_A_CHARACTER = 4


def defaults(spec: PageSpec) -> Values:
    return {key: setting.default for key, setting in _in_address(spec).items()}


def _in_address(spec: PageSpec) -> dict[str, Setting[Value]]:
    return spec.fields | {str(setting): setting for setting in OF_THE_VISIT}


def values_from(spec: PageSpec, query: Mapping[str, str]) -> tuple[Values, list[str]]:
    """The settings in an address, and a notice for each that had to fall back."""
    values, notices = defaults(spec), []
    if query.get("v", FORMAT) != FORMAT:
        notices.append(
            "The link's “v” names a format that this dicelab does not know, so check the settings."
        )
    for key, setting in _in_address(spec).items():
        try:
            if key in query:
                values[key] = setting.read(query[key])
            elif isinstance(setting, Text) and key + PACKED in query:
                values[key] = setting.read(_unpacked(query[key + PACKED], setting.longest))
        except ValueError as fault:
            notices.append(fallback_notice(key, str(fault)))
    return values, notices


def fallback_notice(key: str, fault: str) -> str:
    if key == LESSON:
        return f"The lesson in this link {fault}. Copy the whole link again, or ask for its file."
    return f"The link's value for “{key}” {fault}, so the page chose its own."


def query_for(spec: PageSpec, values: Values) -> dict[str, str]:
    """Every value spelled out, so that a link never depends on a default."""
    query = {"v": FORMAT}
    for key, setting in _in_address(spec).items():
        if key in OF_THE_VISIT and values[key] == setting.default:
            continue
        text = written(values[key])
        if isinstance(setting, Text):
            # One character too many is enough for the link to get a notice when it is opened.
            text = text[: setting.longest + 1]
            if (length := len(quote_plus(text))) > _READABLE_LENGTH:
                short = packed(text)
                key, text = (key + PACKED, short) if len(short) < length else (key, text)
        query[key] = text
    return query


def written(value: Value) -> str:
    if isinstance(value, tuple):
        return ",".join(value)
    return value if isinstance(value, str) else str(int(value))


def packed(text: str) -> str:
    return urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def _unpacked(text: str, longest: int) -> str:
    """Never more than it takes to tell that the text is too long."""
    reader, most = zlib.decompressobj(), _BYTES_A_CHARACTER * (longest + 1)
    try:
        data = reader.decompress(urlsafe_b64decode(text + "=="), most)
    except (ValueError, zlib.error):
        raise ValueError("is damaged") from None
    if not reader.eof and len(data) < most:
        raise ValueError("is cut short")
    return data.decode(errors="replace")


def link_to(spec: PageSpec, query: Mapping[str, str], here: str, paths: Sequence[str]) -> str:
    """The whole link, given the address of any of the pages at `paths`."""
    parts = urlsplit(here)
    # Community Cloud shows the app in a frame whose path has /~/+ in it.
    folders = parts.path.replace("/~/+", "").rstrip("/").split("/")
    root = "/".join(folders[:-1] if folders[-1] and folders[-1] in paths else folders)
    return f"{parts.scheme}://{parts.netloc}{root}/{spec.path}?{urlencode(query)}"
