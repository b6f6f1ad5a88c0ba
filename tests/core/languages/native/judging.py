"""Judges snippets with the real toolchains. A language whose toolchain is missing is skipped, with the reason."""

import pytest

from core.languages.language import GivenTests
from core.languages.native import cases
from core.languages.registry import LANGUAGES
from corpus.problems.model import Call, Interface
from corpus.problems.signature import parse

BY_TAG = {language.tag: language for language in LANGUAGES}


def installed(tag):
    language = BY_TAG[tag]
    if not language.runs and "self-test" not in language.obstacle and "failed" not in language.obstacle:
        pytest.skip(f"{language.label} is not run here: {language.obstacle}")
    return language


def given(signature, rows):
    typed = parse(signature)
    return GivenTests(
        entry=typed.name,
        signature={"params": typed.params, "returns": typed.returns},
        cases=[{"args": args, "expected": expected} for *args, expected in rows],
    )


async def judge(runner, tag, code, signature, *rows):
    """Each row is a case's arguments, and then its result."""
    return await installed(tag).judge_given(runner, given(signature, rows), code)


def task(signature, *rows):
    typed = parse(signature)
    return cases.Task(typed, Interface.of(typed), [Call(args=args, expected=expected) for *args, expected in rows])


def each(**snippets):
    """Parametrises a test by `tag` and `code`. A language may have a list of snippets."""
    rows = [(tag, code) for tag, codes in snippets.items() for code in ([codes] if isinstance(codes, str) else codes)]
    return pytest.mark.parametrize(("tag", "code"), rows, ids=[f"{tag}-{n}" for n, (tag, _) in enumerate(rows)])


def faults(run):
    return run.message or [(case.given, case.actual) for case in run.cases if not case.passed] or run.status
