"""Finds where cards start in an export that quotes nothing, so that an answer may hold new lines and code."""

import re
from collections.abc import Iterable

from corpus.importing.model import DeckError

_OPERATOR = re.compile(r" ?(?:.|\+\+|--|::|//|\*\*|&&|\|\||<<|>>|[-=]>|[-+*/%&|^<>!=:]==?|.*[(){}].*|.*[^;];+) ?")
# Within brackets, a comma or a semicolon belongs to code.
_UNBRACKETED = r"(?![^()\[\]\n\t;]{0,200}+[)\]])"
_SEMICOLON = re.compile(r";(?=[^\s;])(?![^()\n\t]{0,200}+\))")
_RUN = re.compile(r"([#@~%$^&!|/\\])\1{2,}")


def is_operator(sign: str) -> bool:
    """Whether the sign is common in code or prose, so that finding it says little."""
    is_acronym = sign.strip().isalpha() and len(set(sign.strip())) > 1
    return is_acronym or bool(_OPERATOR.fullmatch(sign))


def term_end(cell: str) -> re.Pattern[str]:
    """Matches the separator where it can end a term: not as indentation, and not as a comma in a sentence."""
    if cell == ",":
        return re.compile(rf"(?<=\S),(?=\S)(?!(?<=\d,)\d{{3}}\b){_UNBRACKETED}")
    return re.compile(rf"(?<=\S){re.escape(cell)}" if cell.startswith(" ") else rf"(?<=\S) *?{re.escape(cell)}")


def records(text: str, cell: str, row: str) -> list[str]:
    """The text split between cards. A card starts right after its semicolon, where code has a space or a new line."""
    if row == ";":
        pieces = _SEMICOLON.split(text.rstrip().removesuffix(";"))
        if any(cell in piece for piece in pieces[1:]):
            return pieces
    return text.split(row)


def between_cards(sample: str, cell: str, signs: Iterable[str], *, whole: bool) -> str | None:
    """What stands before each term but the first, if it is more than a new line. A toss-up is refused."""
    first, *rest = term_end(cell).split(sample.strip("\n"))
    if not (gaps := rest[:-1]):
        return None
    share = 0.9 if cell == "\t" else 0.6
    usual = [
        sign
        for sign in dict.fromkeys([*signs, *(run[0] for run in _RUN.finditer(sample))])
        if sign.strip() and sign not in cell and cell not in sign and not _holds(first, sign)
        if sum(_holds(gap, sign) for gap in gaps) >= share * len(gaps)
    ]
    if ";" in usual and re.search(r"(?<!;);\s+\S", sample):
        # An answer that ends a statement doubles the semicolon.
        usual = [sign for sign in usual if sign != ";;"]
    # The signs at the end of an answer touch the separator.
    usual = [a for a in usual if not any(a != b and a.endswith(b) and not is_operator(b) for b in usual)]
    for sign in sorted(usual, key=lambda sign: (is_operator(sign), sign != ";", -len(sign))):
        if _parts_cards(sign, gaps, closes=whole and rest[-1].rstrip().endswith(sign.strip())):
            return sign
    runs_on = any("\n" in gap.rpartition("\n\n")[0] for gap in rest) or "\n" in rest[-1].strip()
    is_spaced = sum("\n\n" in gap for gap in gaps) >= (1 if cell == "\t" else share) * len(gaps)
    return "\n\n" if runs_on and is_spaced and f'{cell}"' not in sample else None


def _holds(text: str, sign: str) -> bool:
    return bool(_SEMICOLON.search(text)) if sign == ";" else sign in text


def _parts_cards(sign: str, gaps: list[str], *, closes: bool) -> bool:
    """`gaps` each hold an answer and the next term. `closes` is whether the file ends in the sign, as exports do."""
    if not is_operator(sign) and all(f"\n{sign}\n" in gap for gap in gaps):
        return True
    on_a_terms_line = sum(_holds(gap.rpartition("\n")[2], sign) for gap in gaps)
    is_most = on_a_terms_line * 2 > len(gaps)
    if sign != ";":
        return is_most and (
            closes and len(gaps) > 2 if is_operator(sign) else closes or len(gaps) > 1 or bool(_RUN.match(sign))
        )
    before_capitals = all(re.search(r";[A-Z][^\n;]*\Z", gap) for gap in gaps)
    if is_most and (closes or before_capitals or (len(gaps) > 1 and any(gap.count("\n") for gap in gaps))):
        return True
    if on_a_terms_line and all("\n" in gap for gap in gaps):
        raise DeckError(
            "The cards could be parted by semicolons or by new lines, since the text holds both. "
            "Export it again with a separator between cards that no card holds, such as ####."
        )
    return False
