"""Notes from Obsidian and Logseq, and ordinary lists that only look like them."""

from pathlib import Path

import pytest

from tests.corpus.importing.decks import filed, sides

SAMPLES = {
    "obsidian-multiline.md": [
        ("databases", "Name two things that an index costs.\nAssume a B-tree.", "Space on disk.\nSlower writes."),
        ("databases", "A read that sees another transaction's uncommitted change", "Dirty read"),
    ],
    "obsidian-inline.md": [
        ("Containers", "Which C++ container keeps its elements side by side?", "`std::vector`"),
        ("Containers", "What does `String::valueOf` denote in Java?", "A method reference"),
        ("Containers", "Last in, first out", "Stack"),
    ],
    "logseq.md": [
        ("General", "What does a TCP handshake agree on?", "Each side's first sequence number."),
        ("General", "Which layer does IP belong to?", "The network layer."),
    ],
    "callouts.md": [
        (
            "Git",
            "What does `git fetch` change in your working tree?",
            "Nothing. It only updates remote-tracking branches.",
        ),
        ("Git", "What does a fast-forward merge create?", "No commit. It moves the branch."),
    ],
    "front-back.json": [
        ("General", "What does HTTP 304 mean?", "The cached copy is still good."),
        ("General", "Is PUT idempotent?", "Yes."),
    ],
}


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("suffix", ["", ".txt"])
def test_samples(read, name, suffix):
    parsed = read((Path(__file__).parent / "samples" / name).read_bytes(), name + suffix)
    assert (filed(parsed), parsed.skipped) == (SAMPLES[name], ())


SAME_CARDS = {
    "spaced": "# Git\nWhat is a tag? :: A name.\nRebase :: A replay.",
    "listed": "## Git\n- What is a tag?::A name. <!--SR:!2027-01-09,4,270-->\n- Rebase:::A replay. ^a1b2c3",
    "tagged": "#flashcards/git What is a tag?::A [[Names|name]].\n<!--SR:!2027-01-09,4,270-->\nRebase::A [[replay]].",
    "front matter": "---\ndate created: 1\n\ntags:\n  - flashcards\n---\nWhat is a tag?::A name.\nRebase::A replay.",
    "no tag": "What is a tag?\n?\nA name.\n\nRebase\n??\nA replay.",
    "airy": "What is a tag?\n\n?\n\nA name.\n\n---\n\nRebase\n? \nA replay.",
    "packed": "What is a tag?\n?\nA name.\nRebase\n?\nA replay.",
    "headings": "## What is a tag?\n?\nA name.\n## Rebase\n?\nA replay.",
    "under a heading that asks": "# Git\n## How Git works\nWhat is a tag?::A name.\n\nRebase\n?\nA replay.",
    "under references": "## References\nWhat is a tag?::A name.\nRebase::A replay.",
    "bare": "What is a tag?::A name.\nRebase:::A replay.",
    "mixed with a list": "### What is a tag?\nA name.\n### Other\n> [!faq]- Rebase\n> A replay.",
    "outline": "title:: Git\n\n- ## Git\n\t- What is a [[tag]]? #card #git\n\t  collapsed:: true\n\t  :LOGBOOK:\n"
    "\t  :END:\n\t\t- A name.\n\t\t  id:: 1\n\t- Rebase\n\t  [[card]]\n\t\t- A replay.\n-",
    "tagged headings": "## What is a tag? #card\nA name.\n^1612345678901\n\nRebase #card\nA replay.",
    "nested callouts": "> [!question] What is a tag?\n> > [!success]- Answer\n> > A name.\n\n"
    ">[!QUESTION]\n>Rebase\n\n>[!answer]-\n>A replay.",
    "packed callouts": "> [!faq]+ What is a tag?\n> A name.\n> [!help] Rebase\nA replay.",
    "answer callouts": "### What is a tag?\n> [!note]- Answer\n> A name.\n### Rebase\n> [!success]-\n> A replay.",
}


@pytest.mark.parametrize("layout", SAME_CARDS)
def test_layouts(read, layout):
    parsed = read(SAME_CARDS[layout], "a.md")
    assert (sides(parsed), parsed.skipped) == ([("What is a tag?", "A name."), ("Rebase", "A replay.")], ())


@pytest.mark.parametrize(
    "text",
    [
        "Show it.\n?\n```cpp\na::b c;\n\n?\n```",
        "- Show it. #card\n\t- ```cpp\n\t  a::b c;\n\t  \n\t  ?\n\t  ```",
        "> [!question]- Show it.\n> ```cpp\n> a::b c;\n>\n> ?\n> ```",
        "> [!question] Show it.\n> > [!answer]-\n> > ```cpp\n> > a::b c;\n> >\n> > ?\n> > ```",
    ],
)
def test_code_is_kept_whole(read, text):
    assert sides(read(text, "a.md")) == [("Show it.", "```cpp\na::b c;\n\n?\n```")]


@pytest.mark.parametrize(
    ("line", "card"),
    [
        (
            "What is std::vector?::Like std::array, but it grows",
            ("What is std::vector?", "Like std::array, but it grows"),
        ),
        ("Purpose of std::move::A cast", ("Purpose of std::move", "A cast")),
        ("String::valueOf :: A method reference", ("String::valueOf", "A method reference")),
        ("A growing array::std::vector", ("A growing array", "std::vector")),
        ("Cost of lookup::O(1)", ("Cost of lookup", "O(1)")),
        ("Port of HTTP::80", ("Port of HTTP", "80")),
        ("HashMap::Buckets of entries", ("HashMap", "Buckets of entries")),
        ("mutex::a lock", ("mutex", "a lock")),
        ("A stack is ==LIFO==.", ("A stack is […].", "LIFO")),
    ],
)
def test_where_a_line_is_parted(read, line, card):
    assert sides(read(f"#flashcards\n\n{line}", "a.md")) == [card]


@pytest.mark.parametrize(
    "prose",
    [
        "Prefer std::vector to arrays.",
        "String::valueOf is a method reference.",
        "Pass Person::name to map.",
        "The :: operator names a scope.",
        "Loopback is ::1, and a == b == c.",
        "status:: draft",
    ],
)
def test_prose_in_a_note_is_reported_and_is_no_card(read, prose):
    parsed = read(f"#flashcards\n\n{prose}\n\nWhy?::Because.", "a.md")
    assert (sides(parsed), [skip.where for skip in parsed.skipped]) == ([("Why?", "Because.")], ["line 3"])


@pytest.mark.parametrize("lead", ["- ", "1. ", "### "])
@pytest.mark.parametrize("top", ["# C++\n", "---\ntags: [flashcards]\n---\n# C++\n"])
def test_an_ordinary_list_is_not_cut_at_its_colons(read, lead, top):
    asked = ["What is std::vector?", "Explain std::move", "Explain the :: operator", "Why use Color::Red?"]
    asked += ["Describe String::valueOf", "Compare ::before and ::after", "Explain Shape::Circle and enums"]
    assert sides(read(top + "\n".join(lead + text for text in asked), "a.md")) == [(text, "") for text in asked]


def test_an_ordinary_answer_keeps_its_colons_and_callouts(read):
    parsed = read(
        "### What type?\nid :: T\nfst :: P\nsnd :: P\n### Why?\nSo.\n> [!question] And then?\n> More.", "a.md"
    )
    assert [card.answer for card in parsed.cards] == ["id :: T\nfst :: P\nsnd :: P", "So.\n> **And then?**\n> More."]


def test_cards_need_no_tag_heading_or_question_mark(read):
    assert sides(read("# Git\n- What is a tag::A name.\n- Define rebase::Replaying", "a.md")) == [
        ("What is a tag", "A name."),
        ("Define rebase", "Replaying"),
    ]
    assert sides(read("What is std::move?::A cast\nWhich grows?::std::vector")) == [
        ("What is std::move?", "A cast"),
        ("Which grows?", "std::vector"),
    ]


def test_an_ordinary_answer_may_hold_a_css_id_or_a_lone_operator(read):
    cards = [("Which selector?", "Use #card"), ("Which wildcard?", "?"), ("What does #card do?", "It is\n??\nnot.")]
    assert sides(read("".join(f"### {question}\n{answer}\n" for question, answer in cards), "a.md")) == cards


def test_code_set_off_by_a_blank_line_stays_on_its_side(read):
    code = "\n\n```\nx\n```"
    assert sides(read(f"Explain this{code}\n?\nLike this{code}", "a.md")) == [
        (f"Explain this{code}", f"Like this{code}")
    ]


def test_a_card_tag_need_not_end_its_line(read):
    text = "- Why? #card Be brief.\n\t- So.\n- #card How?\n\t- Thus.\n- Tags #card #[[Git basics]] [[Git]]\n\t- Names."
    assert sides(read(text, "a.md")) == [("Why? Be brief.", "So."), ("How?", "Thus."), ("Tags", "Names.")]


def test_an_end_marker_lets_an_answer_hold_blank_lines(read):
    assert sides(read("Why?\n?\nOne.\n\nTwo.\n+++\n", "a.md")) == [("Why?", "One.\n\nTwo.")]


def test_logseq_clozes_and_cards_inside_cards(read):
    text = "- A stack is {{cloze LIFO}} #card\n- Which? #card\n\t- One\n\t- Why two? #card\n\t\t- So."
    assert sides(read(text, "a.md")) == [
        ("A stack is […]", "LIFO"),
        ("Which?", "- One\n- Why two?\n    - So."),
        ("Why two?", "So."),
    ]
