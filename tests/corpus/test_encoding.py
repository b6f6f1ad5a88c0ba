"""Bytes to text."""

import pytest

from corpus.encoding import to_text

PLAIN = "What is a row?\tOne record\n" * 10_000


@pytest.mark.parametrize("before", ["", PLAIN], ids=["short", "long"])
@pytest.mark.parametrize(
    ("text", "encodings"),
    [
        ("Qu’est-ce qu’une clé ?\tElle identifie\n", "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be cp1252 mac_roman"),
        ("Was ist ein Schlüssel?\tEr ist größer als null\n", "cp1252 mac_roman cp850"),
        ("Co to jest klucz główny?\tJednoznacznie określa każdy wiersz.\n", "cp1250"),
        ("Что такое первичный ключ?\tОн определяет каждую строку.\n", "cp1251 koi8_r"),
        ("主キーとは何ですか？\t各行を一意に識別します。\n", "cp932 utf-16"),
        ("Red?\t\x1b[31m +AGE- <meta charset='cp1251'>", "utf-8"),
    ],
    ids=["French", "German", "Polish", "Russian", "Japanese", "ASCII"],
)
def test_text_comes_back_wherever_its_accents_are(before, text, encodings):
    for encoding in encodings.split():
        assert to_text((before + text).encode(encoding))[0].removeprefix(before) == text, encoding


def test_nothing_is_text_and_a_picture_is_not():
    assert to_text(b"") == ("", "utf-8")
    assert to_text(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR") == ("", "")
