"""What Word's and Excel's files share: both are archives of XML."""

import io
import zipfile

import lxml.etree

from tcse.common.errors import TcseError

_MOST_UNPACKED = 200_000_000
_LOCKED = b"\xd0\xcf\x11\xe0"  # the container of encrypted files, and of those before 2007


def properties(content: bytes) -> tuple[str, str]:
    """The title and the day of its creation. A locked or a huge file is refused."""
    if content.startswith(_LOCKED):
        raise TcseError("is locked with a password, or is in the format before 2007")
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(each.file_size for each in archive.infolist()) > _MOST_UNPACKED:
            raise TcseError(f"is too large: it unpacks to over {_MOST_UNPACKED // 10**6} MB")
        if "docProps/core.xml" not in archive.namelist():
            return "", ""
        parser = lxml.etree.XMLParser(resolve_entities=False)
        core = lxml.etree.fromstring(archive.read("docProps/core.xml"), parser)
    return core.findtext("{*}title") or "", (core.findtext("{*}created") or "")[:10]
