import pytest

from core.chat.actions import Verb
from core.chat.commands import Command
from core.feature import Feature
from core.rounds.concept.grading import GradeAnswer
from core.routes import MODULES, Routes
from core.storage.agenda import channels_due
from core.study.posting import serve_channels
from tests.harness import ROOT


@pytest.mark.parametrize(
    "declare",
    [
        lambda feature: feature.command(Command("review", "Again"))(print),
        lambda feature: feature.button(Verb.SKIP)(print),
        lambda feature: feature.form(Verb.SKIP, print)(print),
        lambda feature: feature.job(GradeAnswer),
        lambda feature: feature.timer(channels_due)(serve_channels),
    ],
    ids=["command", "button", "form", "job", "timer"],
)
def test_a_duplicate_raises(declare):
    declare(extra := Feature())
    with pytest.raises(ValueError, match="declared twice"):
        Routes([*(module.feature for module in MODULES), extra])


def test_every_module_that_declares_anything_is_listed():
    declaring = {file for file in (ROOT / "core").rglob("*.py") if "\nfeature = Feature(" in file.read_text()}
    assert declaring == {ROOT.joinpath(*module.__name__.split(".")).with_suffix(".py") for module in MODULES}
