"""Reads a deck in any supported format, telling the format from the content."""

import re
import zipfile
from pathlib import Path, PurePath

from corpus.importing.anki_package import COLLECTIONS, read_package
from corpus.importing.anki_text import HEADER, read_anki_text
from corpus.importing.columns import named
from corpus.importing.deck import Deck, check_size
from corpus.importing.decoding import decode
from corpus.importing.delimited import DECLARED, read_delimited, read_lines
from corpus.importing.lists.document import read_document
from corpus.importing.lists.flashcards import is_note
from corpus.importing.model import FILE_LIMIT, DeckError, Parsed
from corpus.importing.phrasing import is_question
from corpus.importing.separators import Separators, by_content, by_header
from corpus.importing.text.markdown import is_divider
from corpus.importing.topic_files import read_topics

_SUPPORTED = "Import Markdown, CSV, TSV, xlsx, JSON, YAML, or an Anki or Quizlet export."
_FOREIGN = {
    b"%PDF": f"The file is a PDF. {_SUPPORTED}",
    b"\xd0\xcf\x11\xe0": "The file is an old or password-protected Office file. Save it as xlsx or CSV.",
    b"\x1f\x8b": "The file is compressed with gzip. Unpack it, and import what is inside.",
    b"{\\rtf": "The file is rich text. Save it as plain text.",
}
_YAML = re.compile(
    r"""^(?:- )? *["']?(?:questions|cards|flashcards)["']? *:\s*(?:#.*\s*)*+[-\[]|^ *- +(?:id|question): """
    r"|^[ -]*(?:signature|(?:test_?)?cases|tests|samples|reference): *(?:[|>\[{\"']|$)",
    re.M | re.I,
)
_FIELD = re.compile(r"^ *- +([a-z_]+):\s.*\n +([a-z_]+):", re.MULTILINE)
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_COMMENTS = re.compile(r"(?:\s*+(?://|#).*\n)++")
_PAGE = re.compile(r"\s*<(?:!doctype html|html|\?xml)", re.IGNORECASE)
_STRUCTURE = re.compile(r" *(?:\d+\. +)?#{1,6} +\S|.*<details\b| *\*\*.+\*\*|={3,}$|Q(?:uestion)? ?\d*[:.] ")
_ITEM = re.compile(r" *(?:[-*+•]|\d+[.)]) ")
_LINE_LIMIT = 5_000_000
_SAMPLE = 50_000
_MARKDOWN = (".md", ".markdown")


def parse(path: Path, file_name: str) -> Parsed:
    """The cards in the file. `file_name` is only a hint. Blocks, and raises nothing but `DeckError`."""
    try:
        deck = Deck()
        return deck.finish(_read(path, PurePath(file_name).suffix.lower(), deck))
    except DeckError:
        raise
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise DeckError(f"The file cannot be opened: {error.strerror}. Check its path and permissions.") from error
    except Exception as error:
        # The zip, XML and zstd libraries each have their own exceptions for damaged input, and no full list of them.
        raise DeckError(f"The file is damaged or incomplete ({type(error).__name__}). Export it again.") from error


def _read(path: Path, suffix: str, deck: Deck) -> str:
    with path.open("rb") as file:
        data = b"" if path.stat().st_size > FILE_LIMIT else file.read(FILE_LIMIT + 1)
    if max(path.stat().st_size, len(data)) > FILE_LIMIT:
        raise DeckError(f"The file is over {FILE_LIMIT // 1_000_000} MB. Split it, or export it without media.")
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        del data
        return _read_zip(path, deck)
    for start, message in _FOREIGN.items():
        if data.startswith(start):
            raise DeckError(message)
    check_size(max(data.count(b"\n"), data.count(b"\r")), _LINE_LIMIT, "lines")
    text = decode(data, deck)
    del data
    if not text.strip():
        raise DeckError("The file is empty. Check that the export finished, and import it again.")
    return _read_text(_unfenced(text), suffix, deck)


def _unfenced(text: str) -> str:
    """A file copied from a chat often comes inside one code fence. Line numbers are kept."""
    fenced = re.fullmatch(r"(\s*+)(`{3,}+)\w*+(\n.*\n)\2\s*+", text, re.DOTALL)
    is_whole = fenced and ("\n" + fenced[2] not in fenced[3] or re.match(r"\s*+`++(?:md|markdown)\n", text))
    return fenced[1] + fenced[3] if fenced and is_whole else text


def _read_zip(path: Path, deck: Deck) -> str:
    with zipfile.ZipFile(path) as file:
        names = set(file.namelist())
        if names & COLLECTIONS.keys():
            return read_package(file, deck)
        if "xl/workbook.xml" in names:
            # openpyxl is slow to import, and no other format needs it.
            from corpus.importing.workbook import read_workbook

            return read_workbook(path, file, deck)
    raise DeckError(f"The file is an archive, but not an Anki package or an xlsx workbook. {_SUPPORTED}")


def _read_text(text: str, suffix: str, deck: Deck) -> str:
    sample = text[:_SAMPLE]
    if HEADER.match(text):
        return read_anki_text(text, deck)
    if declared := DECLARED.match(text):
        return read_delimited(text, Separators(declared[1]), deck)
    if _PAGE.match(sample):
        raise DeckError("The file is a web page or XML. Download the raw file, or save it as Markdown or CSV.")
    if suffix not in _MARKDOWN and (comments := _COMMENTS.match(sample)) and _JSON.match(sample, comments.end()):
        return read_topics("\n" * comments[0].count("\n") + text[comments.end() :], deck)
    if _is_yaml(sample, suffix):
        return read_topics(text, deck)
    lines = [line for line in sample.split("\n") if line.strip()]
    separators, markdown = by_header(text), _is_markdown(lines, suffix)
    has_table = any(map(is_divider, lines))
    if separators and not (has_table and separators.cell == "|") and not (markdown and suffix in _MARKDOWN):
        return read_delimited(text, separators, deck)
    if markdown or (has_table and (separators or suffix not in (".csv", ".tsv"))):
        return read_document(text, deck)
    if separators := by_content(text):
        return read_delimited(text, separators, deck)
    return read_document(text, deck) if _alternates(lines) else read_lines(text, deck)


def _alternates(lines: list[str]) -> bool:
    """Whether each question is followed by lines that answer it."""
    asks = [line.rstrip().endswith("?") for line in lines]
    replies = [not is_question(line) for line, above in zip(lines[1:], asks, strict=False) if above]
    return sum(asks) > 1 and sum(replies) > 0.8 * sum(asks)


def _is_yaml(sample: str, suffix: str) -> bool:
    if _JSON.match(sample) or (suffix == ".json" and sample.lstrip().startswith(("[", "{"))):
        return True
    if suffix in (".yaml", ".yml"):
        return bool(re.search(r"^[ -]*+[\w\"']+ *:(?:\s|$)", sample, re.MULTILINE))
    first = next((line for line in sample.split("\n") if line.strip("- ") and not line.startswith("#")), "")
    if suffix in _MARKDOWN or not re.match(r"[ -]*[a-z_]+:(?: |$)", first):
        return False
    return bool(_YAML.search(sample) or ((fields := _FIELD.search(sample)) and "question" in named(fields.groups())))


def _is_markdown(lines: list[str], suffix: str) -> bool:
    if sum("\t" in line.strip() for line in lines) * 2 > len(lines):
        return False
    if suffix not in (".csv", ".tsv") and is_note(lines, named_markdown=suffix in _MARKDOWN):
        return True
    structure, items = (sum(1 for line in lines if sign.match(line)) for sign in (_STRUCTURE, _ITEM))
    if suffix in _MARKDOWN:
        return bool(structure or items) or any(line.startswith("---") for line in lines)
    if suffix in (".csv", ".tsv"):
        return (structure + items) * 2 > len(lines)
    return items * 2 > len(lines) or structure > 1 or bool(structure and (items or "<details" in "".join(lines)))
