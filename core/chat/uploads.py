"""Files that people attach, fetched before the turn begins."""

import asyncio
import codecs
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from core.chat.events import Attachment
from core.chat.markup import clean, mention
from core.domain.errors import RefusalError
from corpus import temporary
from corpus.encoding import to_text

RECORDING_LIMIT = 25_000_000
_RECORDINGS = (".aac", ".flac", ".m4a", ".mp3", ".mp4", ".oga", ".ogg", ".opus", ".wav", ".webm")
_TIMEOUT = 30
_LARGE_TIMEOUT = 300
_NOT_TEXT = (b"%PDF", b"PK\x03\x04", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"{\\rtf")


@dataclass(frozen=True, slots=True)
class Upload:
    """A file's content, or the reason why there is none."""

    name: str
    data: bytes = b""
    fault: str = ""
    path: Path | None = None
    """Where a large file is kept, in place of `data`, until the turn and its jobs are done."""
    size: int = 0
    pasted: bool = False
    """Whether it is the text of the form's field called `name`, and not a file."""
    recording: bool = False
    """Whether it is audio that stands for words."""

    def text(self) -> str:
        """The content as text, in whichever encoding an editor is likely to have saved it."""
        if self.fault:
            raise RefusalError(f"{mention(self.name)} {self.fault}")
        if self.recording:
            raise RefusalError(f"{mention(self.name)} is a recording, and I take none here.")
        # No preview would show a wrong guess, and an answer has too few accents to tell older encodings apart.
        text, encoding = to_text(self.data, older=["cp1252"])
        if not encoding or "\0" in text or self.data.startswith(_NOT_TEXT):
            raise RefusalError(f"{mention(self.name)} is not plain text. Type your answer, or attach a text file.")
        return clean(text)


async def fetch(attachments: Iterable[Attachment], characters: int) -> tuple[Upload, ...]:
    """Download the files, except those too large to hold text within the limit."""
    return tuple(await asyncio.gather(*(_fetch(attachment, characters) for attachment in attachments)))


def is_recording(attachment: Attachment) -> bool:
    """Whether its name says that it is audio."""
    return attachment.name.lower().endswith(_RECORDINGS)


@asynccontextmanager
async def with_recording(attachments: Sequence[Attachment], characters: int) -> AsyncIterator[tuple[Upload, ...]]:
    """Spool the first recording, only name any others, and fetch the remaining files."""
    texts = await fetch((file for file in attachments if not is_recording(file)), characters)
    async with spooled(list(filter(is_recording, attachments)), RECORDING_LIMIT) as recordings:
        yield (*texts, *(replace(upload, recording=True) for upload in recordings))


async def _fetch(attachment: Attachment, characters: int) -> Upload:
    if attachment.size > 4 * characters + len(codecs.BOM_UTF32):
        return Upload(attachment.name, fault=f"is too large. I take text files of up to {characters:,} characters.")
    try:
        async with asyncio.timeout(_TIMEOUT):
            return Upload(attachment.name, await attachment.read())
    except OSError:
        return Upload(attachment.name, fault="could not be downloaded. Send it again, or paste the text.")


@asynccontextmanager
async def spooled(
    attachments: Sequence[Attachment], limit: int, most: int = 1, fields: Mapping[str, str] | None = None
) -> AsyncIterator[tuple[Upload, ...]]:
    """Download `most` of the files to a private folder, which is deleted afterwards. The others are only named.

    The text of `fields` goes there too, which lets a job read what must never enter a row.
    """
    with temporary.folder() as folder:
        files = [await _spool(file, Path(folder, f"upload{n}"), limit) for n, file in enumerate(attachments[:most])]
        files += [Upload(file.name) for file in attachments[most:]]
        for n, (name, text) in enumerate((fields or {}).items()):
            if data := clean(text).strip().encode():
                path = Path(folder, f"field{n}")
                files.append(Upload(name, path=path, size=await asyncio.to_thread(path.write_bytes, data), pasted=True))
        yield tuple(files)


async def _spool(attachment: Attachment, path: Path, limit: int) -> Upload:
    if attachment.size > limit:
        return Upload(attachment.name, fault=f"is too large. The limit is {limit // 1_000_000} MB.")
    try:
        async with asyncio.timeout(_LARGE_TIMEOUT):
            size = await asyncio.to_thread(path.write_bytes, await attachment.read())
    except OSError:
        return Upload(attachment.name, fault="could not be downloaded. Please send it again.")
    return Upload(attachment.name, path=path, size=size)
