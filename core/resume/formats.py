"""The text of a PDF, a DOCX, LaTeX or plain text. The content tells which it is, whatever the file is called."""

import re
import zipfile
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from core.resume.limits import CHARACTER_LIMIT, PAGE_LIMIT, UNPACKED_LIMIT, UnreadableError

_INSTEAD = "Save it as PDF or DOCX, or paste its text."
_DAMAGED = "is damaged, so I can't open it. Export it again, or paste its text."
_ENCRYPTED = "is encrypted with a password. Save a copy without one, or paste its text."
_SCANNED = "is a scan or a picture, with no text that I can read. Send the original document, or paste its text."
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\0", b"MM\0*", b"RIFF")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_FEWEST_LETTERS = 60  # A scanner's stamp or a page number is text too.
_PDFIUM_HYPHEN = "\ufffe"  # Stands for a hyphen and the end of its line.
_LATEX = re.compile(r"^[ \t]*\\(?:documentclass|item\b|(?:begin|\w*(?:section|[Ii]tem|entry))\*?\s*\{)", re.MULTILINE)
_XML_OUT_OF_MEMORY = 2  # lxml reports it as a syntax error.
_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_MARKS = {f"{_W}tab": "\t", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}


def text_of(data: bytes) -> str:
    """The document's lines, with a blank one wherever a paragraph is known to end. Raises `UnreadableError`."""
    if data.startswith(_PICTURES):
        raise UnreadableError(_SCANNED)
    if data.startswith(_OLD_OFFICE):  # Which is also what Word wraps an encrypted DOCX in.
        encrypted = "EncryptedPackage".encode("utf-16-le") in data
        raise UnreadableError(_ENCRYPTED if encrypted else f"is in Word's old .doc format. {_INSTEAD}")
    if data.startswith(b"{\\rtf"):
        raise UnreadableError(f"is in Rich Text Format. {_INSTEAD}")
    read = _docx if data.startswith(b"PK\x03\x04") else _pdf if b"%PDF-" in data[:1024] else _plain
    try:
        text = read(data)
        if read is _plain and len(text) <= CHARACTER_LIMIT and _LATEX.search(text):
            from core.resume.latex import printed

            text = printed(text)
    except (UnreadableError, MemoryError):
        raise
    except Exception as error:  # On a damaged file the parsers raise anything, and may quote it.
        if isinstance(error, SyntaxError) and getattr(error, "code", None) == _XML_OUT_OF_MEMORY:
            raise MemoryError from None
        raise UnreadableError(_DAMAGED) from None
    if not text.strip():
        raise UnreadableError("is empty.")
    if len(text) > CHARACTER_LIMIT:
        raise UnreadableError(f"is too long. The limit is {PAGE_LIMIT} pages, or {CHARACTER_LIMIT:,} characters.")
    return text


def _plain(data: bytes) -> str:
    from corpus.importing.deck import Deck
    from corpus.importing.decoding import decode
    from corpus.importing.model import DeckError

    try:
        return decode(data, Deck())
    except DeckError:
        raise UnreadableError(f"is damaged, or is not a PDF, a DOCX or text. {_INSTEAD}") from None


def _pdf(data: bytes) -> str:
    from pypdfium2 import PdfDocument, PdfiumError, raw

    try:
        document = PdfDocument(data)  # A file that only restricts printing or editing needs no password.
    except PdfiumError as error:
        locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise UnreadableError(_ENCRYPTED if locked else _DAMAGED) from None
    with document:
        _check_pages(len(document))
        text = "\n".join(page.get_textpage().get_text_range() for page in document)
        pictures = (picture for page in document for picture in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
        if _letters(text) < _FEWEST_LETTERS and any(pictures):
            raise UnreadableError(_SCANNED)
    # Wide gaps here come from justified lines, and do not part columns as they do in a text file.
    return re.sub(r"[ \t]+", " ", text).replace(_PDFIUM_HYPHEN, "\N{HYPHEN}\n")


def _docx(data: bytes) -> str:
    import docx

    with zipfile.ZipFile(BytesIO(data)) as archive:
        members, names = archive.infolist(), archive.namelist()
        if any(member.flag_bits & 1 for member in members):
            raise UnreadableError(_ENCRYPTED)
        if sum(member.file_size for member in members) > UNPACKED_LIMIT:
            raise UnreadableError(f"unpacks to more than {UNPACKED_LIMIT // 1_000_000} MB. {_INSTEAD}")
        if not any(name.startswith("word/") for name in names):
            raise UnreadableError(f"is an archive or another kind of document, and not a DOCX. {_INSTEAD}")
        properties = archive.read("docProps/app.xml") if "docProps/app.xml" in names else b""
    if pages := re.search(rb"<Pages>(\d{1,9})<", properties):
        _check_pages(int(pages[1]))
    document = docx.Document(BytesIO(data))
    margins = [rel.target_part for rel in document.part.rels.values() if rel.reltype.endswith(("/header", "/footer"))]
    parts: list[Any] = [document.part, *margins]
    text = "\n\n".join(paragraph for part in parts for paragraph in _paragraphs(part.element))
    if _letters(text) < _FEWEST_LETTERS and any(name.startswith("word/media/") for name in names):
        raise UnreadableError(_SCANNED)
    return text


def _paragraphs(root: Any) -> Iterator[str]:
    """Every paragraph, those of tables and text boxes included, which python-docx's own list leaves out."""
    for copy in list(root.iter(_FALLBACK)):  # A text box is stored twice, once for older versions of Word.
        copy.getparent().remove(copy)
    for paragraph in root.iter(f"{_W}p"):
        runs = (run for run in paragraph.iter(f"{_W}r") if next(run.iterancestors(f"{_W}p")) is paragraph)
        text = "".join((n.text or "") if n.tag == f"{_W}t" else _MARKS.get(n.tag, "") for run in runs for n in run)
        if text.strip():
            yield text if paragraph.find(f"{_W}pPr/{_W}numPr") is None else f"• {text}"


def _check_pages(pages: int) -> None:
    if pages > PAGE_LIMIT:
        raise UnreadableError(f"has {pages:,} pages, and the limit is {PAGE_LIMIT}.")


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text))
