"""Résumés as files. Those in `resumes/` are of invented people, and were exported by LibreOffice Writer."""

import zipfile
from io import BytesIO
from pathlib import Path

import docx
import pytest
from PIL import Image
from pypdfium2 import PdfDocument

from core.resume import reading
from core.resume.claims import sentences
from core.resume.limits import UnreadableError
from core.resume.reading import scrubbed_sentences
from core.resume.scrubbing import scrub
from core.resume.skills import lacking, skills
from tests.harness import BANK

RESUMES = Path(__file__).with_name("resumes")
LOCKED = Path(__file__).with_name("locked")  # Copies of table.pdf under AES-256.
CLAIMS = {
    "columns": [
        "Built a Redis cache for the product pages, cutting p95 latency from 900 ms to 120 ms for 1,200,000 users",
        "Moved order events from nightly batch files to Kafka topics with six consumer groups",
        "B.Tech in Computer Science, 2013-2017",
    ],
    "table": [
        "Tuned slow queries with composite indexes, taking the finance report from 14 minutes to 20 seconds.",
        "Added autocomplete to the catalogue search of a regional library service.",
    ],
    "sidebar": [
        "Built a leaderboard for a puzzle game with 30,000 players.",
        "Mei Lindqvist, certified in Kubernetes, [removed]",
        "Implemented single sign-on with OAuth 2 for twelve clinics",
    ],
}


@pytest.mark.parametrize("ending", ["pdf", "docx"])
@pytest.mark.parametrize("layout", CLAIMS)
def test_each_layout_gives_whole_claims_once_and_no_contact_details(layout, ending):
    found = scrubbed_sentences((RESUMES / f"{layout}.{ending}").read_bytes(), None)
    assert [found.count(claim) for claim in CLAIMS[layout]] == [1] * len(CLAIMS[layout])
    assert not [detail for detail in ("example", "555", "7946", "174 06") if detail in " ".join(found)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
def test_text_is_read_in_any_usual_encoding(encoding):
    text = "• Built a café’s booking system on\r\n  PostgreSQL\r\n• Ran it for a year\r\n"
    expected = ["Built a café’s booking system on PostgreSQL", "Ran it for a year"]
    assert scrubbed_sentences(text.encode(encoding), None) == expected


def test_a_heading_after_a_bullet_is_not_part_of_it():
    text = "- Built a cache for the web shop\nSenior Engineer, Acme\n- Wrote a fast and distributed\nRedis client."
    assert sentences(text)[1:] == ["Senior Engineer, Acme", "Wrote a fast and distributed Redis client."]


def saved(save):
    save(file := BytesIO())
    return file.getvalue()


def pdf(blank_pages=0):
    with PdfDocument(RESUMES / "table.pdf") as document:
        for _ in range(blank_pages):
            document.new_page(612, 792)
        return saved(document.save)


def archive(name, content):
    with zipfile.ZipFile(file := BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        packed.writestr(name, content)
    return file.getvalue()


def picture(kind):
    return saved(lambda file: Image.new("L", (40, 40)).save(file, kind))


def picture_in_a_docx():
    document = docx.Document()
    document.add_picture(BytesIO(picture("PNG")))
    return saved(document.save)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: picture("PDF"), "is a scan"),
        (lambda: picture("JPEG"), "is a scan"),
        (picture_in_a_docx, "is a scan"),
        ((LOCKED / "password.pdf").read_bytes, "is encrypted"),
        (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "is encrypted"),
        (lambda: b"\xd0\xcf\x11\xe0", "old .doc format"),
        (lambda: pdf(blank_pages=20), "has 21 pages, and the limit is 20"),
        (lambda: b"word " * 20_001, "is too long"),
        (lambda: pdf()[:900], "is damaged"),
        (lambda: (RESUMES / "table.docx").read_bytes()[:900], "is damaged"),
        (lambda: archive("word/document.xml", bytes(50_000_001)), "unpacks to more than 50 MB"),
        (lambda: archive("content.xml", "<a/>"), "not a DOCX"),
        (lambda: bytes(range(256)), "not a PDF, a DOCX or text"),
        (lambda: b" \n", "is empty"),
    ],
)
def test_an_unreadable_file_has_its_cause_named(make, cause):
    with pytest.raises(UnreadableError, match=cause):
        scrubbed_sentences(make(), None)


def test_a_pdf_that_only_restricts_editing_is_read():
    assert CLAIMS["table"][0] in scrubbed_sentences((LOCKED / "no-editing.pdf").read_bytes(), None)


async def test_a_reader_that_takes_too_long_is_ended(monkeypatch):
    monkeypatch.setattr(reading, "SECONDS_TO_READ", 0.001)
    with pytest.raises(UnreadableError, match="It could not be read within"):
        await reading.read({"It": [RESUMES / "table.pdf"]}, None)


@pytest.mark.parametrize("region", [None, "US", "DE", "IN"])
def test_contact_details_go_and_figures_stay(region):
    details = (
        "+1 415 555 0132; (415) 555-0132; 415.555.0132; 4155552000; 98765 43210; 06.12.34.56.78; 612 345 678; "
        "+44 (0)20 7946 0958; 030/1234567; a.b+cv@example.com; ana [at] example [dot] com; https://example.com/a?b=1; "
        "www.example.io; linkedin.com/in/ana; ana.dev; bit.ly/abc; ivanov.ru; ana-rossi.it/cv; ana.co.jp; @ana_dev; "
        "@ana.lopez; @Ana99; 415, 555, 0132; +44 20, 7946, 0958; 020, 7946, 0958; 555-0132; 555 0132; 5550132"
    )
    for detail in details.split("; "):
        assert scrub(f"See {detail} or ask.", region) == "See [removed] or ask."
    figures = (
        "2019-2023; 2018 - 2020 2020 - 2022; 03/2020 - 11/2024; 2019.01 - 2020.12; 2021-03-04; 1,200,000; 12,50,000; "
        "40 000 000; 10000000; 1000-50000; 12345678 rows; 300-1200 ms; 99.999%; $1200000; ISO 27001; Java 17.0.2; "
        "ASP.NET; Node.js/React; Socket.IO; Node.js; @Transactional; @Slf4j; @dataclass; @angular/core; main.py; "
        "B.Sc; shipped.It; 5 ms @p99; Java 8, 11, 17; 2019, 2020, 2021; 200, 404, 500; +1,200,000"
    )
    for figure in figures.split("; "):
        assert scrub(f"Had {figure} then", region) == f"Had {figure} then"
    assert scrub("Telegram: @AnaLopez.", region) == "Telegram: [removed]."
    assert scrub("2019-2023 415-555-0132", region) == "2019-2023 [removed]"


def test_every_skill_leads_to_the_bank():
    names = [skill.name for skill in skills()]
    assert len(set(names)) == len(names)
    for skill in skills():
        assert skill.concept in BANK.concepts
        assert not skill.problem or skill.problem in BANK.problems
        assert set(skill.implies) <= set(names)


@pytest.mark.parametrize(
    ("job", "gaps"),
    [
        ("Java, SQL and Kafka", ["Kafka"]),
        ("Python, Java or TypeScript, Docker, React", ["Docker", "React"]),
        ("Kafka or RabbitMQ", ["Kafka", "message queues"]),
        ("Kubernetes is not required", []),
        ("React to incidents, and rest in spring", []),
    ],
)
def test_a_gap_is_asked_for_and_neither_shown_nor_implied(job, gaps):
    assert [skill.name for skill in lacking(["Spring Boot, PostgreSQL"], [job])] == gaps
