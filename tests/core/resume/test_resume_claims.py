"""Which of a résumé's words become claims. The résumés are model-written, and the people invented.

In `typeset/`, pdfTeX or XeTeX made each PDF from the source of its name. `word-by-word.pdf` is its own source.
"""

from pathlib import Path

import pytest

from core.resume import matching
from core.resume.claims import sentences
from core.resume.deeds import claimable
from core.resume.limits import UnreadableError
from core.resume.reading import scrubbed_sentences
from core.resume.skills import named_in
from tests.core.resume.test_resume import profiles
from tests.harness import BANK

TYPESET = Path(__file__).with_name("typeset")
CLAIMS = (TYPESET / "claims.txt").read_text(encoding="utf-8").splitlines()
CACHE = "Built a Redis cache"


async def hooked(resume, models):
    return [
        hook.claim for hook in matching.best_hooks(await matching.candidates(resume, [], models.search, BANK), BANK)
    ]


@pytest.mark.parametrize(
    "name",
    ["word-by-word.pdf", *(f"{n}.{ending}" for n in ("jobs", "entries", "two-columns") for ending in ("pdf", "tex"))],
)
async def test_a_typeset_resume_gives_its_claims_whole_and_no_others(name, models):
    found = await hooked(scrubbed_sentences((TYPESET / name).read_bytes(), None), models)
    assert sorted(claim.split(": ")[-1].rstrip(".") for claim in found) == sorted(CLAIMS)


async def test_a_latex_source_is_uploaded(chat):
    await chat.say("/resume", attach=TYPESET / "plain.tex")
    (profile,) = await profiles(chat)
    assert [hook.claim for hook in profile.hooks] == ["Built a Redis cache that cut page loads by 40%."]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (r"\resumeItem{Built a \tech{Redis} \texttt{cache}} \resumeItem{Ran it}", [CACHE, "Ran it"]),
        ("\\item Built a % slow\n  \\href{https://example.com/a}{Redis}\n  cache\\vspace{-2pt}", [CACHE]),
        (r"\item \textcolor{blue}{Built} a~{\bf Redis} \mbox{\small cache} \iffalse on Kafka \fi", [CACHE]),
        ("\\item Built a Redis cache\n\\begin{comment}\n\\item Ran Kafka\n\\end{comment}", [CACHE]),
        ("\\newcommand{\\store}{Redis}\n\\begin{document}Built a \\store{} cache\\end{document} Ran Kafka", [CACHE]),
        (r"\cventry{2024}{Intern}{Shell}{}{}{Built a Redis cache}", ["2024", "Intern", "Shell", CACHE]),
        (r"\begin{rSection}{Awards} Java prize \end{rSection}", ["Awards", "Java prize"]),
        (r"\begin{itemize}[leftmargin=0in] \item Saved Caf\'e R\&D \$5 in C\#", ["Saved Café R&D $5 in C#"]),
        (r"\item Ran \textbf{Redis} \emph{Cluster} 3$\times$ as fast", ["Ran Redis Cluster 3× as fast"]),
    ],
)
def test_latex_is_read_as_it_prints(source, expected):
    assert scrubbed_sentences(source.encode(), None) == expected


def test_powers_and_units_stay_as_written_and_ligatures_do_not():
    assert sentences("Read 10⁶ ﬁ\u200bles in 5 µs at 79 ℃") == ["Read 10⁶ files in 5 µs at 79 ℃"]


def test_latex_that_is_in_other_files_is_refused():
    with pytest.raises(UnreadableError, match="from other files"):
        scrubbed_sentences(rb"\begin{document}\makecvheader\input{cv/experience.tex}\end{document}", None)


@pytest.mark.parametrize("word", ["inter|national", "real-|time", "Redis-|backed", "go-to-|market", "AWS-|hosted"])
def test_a_word_that_was_broken_keeps_only_its_own_hyphen(word):
    broken = word.replace("-|", "|").replace("|", "\N{HYPHEN}\n")
    assert sentences(f"Built the {broken} shop") == [f"Built the {word.replace('|', '')} shop"]


@pytest.mark.parametrize(
    "text",
    [
        "Won first place in the regional Java contest",
        "Received the Dean's award for the best Python project",
        "Winner of the campus hackathon on distributed systems",
        "Completed courses in algorithms, compilers and cryptography",
        "Relevant coursework: Data Structures, Algorithms, SQL",
        "HONORS & AWARDS\nBest use of Redis among forty teams",
        "Courses\nApplied Cryptography and Security\nDesign and Analysis of Algorithms",
        "Bagged a gold medal at the Python Challenge",
        "BSc with a focus on algorithms and cryptography",
        "Motivated graduate with a passion for Python",
        "Presented with a trophy for Python work",
        "Detail-oriented engineer who enjoys Linux",
        "Seeking a role where I can grow my Java skills",
        "Software Engineer Intern, Shell, Spring '24",
        "Go-to-market strategy for the Spring collection",
        "Led the go-to-market plan for the Spring launch",
        "Swift turnaround of customer requests in the R&D office",
        "Worked as a cashier at Snowflake for two years",
        "Organised the Spark mentoring evenings for new students",
        "Handled monthly reconciliation of petty cash",
    ],
)
async def test_what_was_not_done_or_is_meant_in_another_sense_is_no_claim(text, models):
    assert await hooked(sentences(text), models) == []


@pytest.mark.parametrize(
    "text",
    [
        "Awards\nBuilt a leaderboard in 24 hours",
        "Won the hackathon by building a Redis cache",
        "Secured the API with OAuth",
        "Built a booking system for training courses",
        "Education\nProjects\nA chat server in Python with rooms and presence",
    ],
)
def test_work_is_a_claim_wherever_it_stands(text):
    assert list(claimable(sentences(text))) == text.split("\n")[-1:]


@pytest.mark.parametrize("text", ["Wrote Spark jobs", "Rebuilt checkout in React", "Java, Spring", "Tools: Helm"])
def test_an_everyday_word_counts_where_it_is_the_technology(text):
    assert named_in(text)


async def test_a_list_of_skills_serves_only_when_nothing_done_does(models):
    assert await hooked(["Java, Kafka", CACHE], models) == [CACHE]
    assert await hooked(["Java, Kafka", "Organised the office charity run"], models) == ["Java, Kafka"]
