"""The real model, on synthetic speech."""

import subprocess
import sys

import numpy as np
import pytest

from core.voice import transcriber
from core.voice.audio import decode
from core.voice.speech import SAMPLES_A_SECOND
from tests.harness import QUESTION, ROOT, only
from tests.speech import FORMATS, RATE, encoded, recording, spoken

SAID = "A stack is last in, first out."
NOISE = np.random.default_rng(1).normal(0, 0.1, 3 * RATE)


@pytest.mark.parametrize("extension", FORMATS)
def test_every_format_is_decoded_whole(tmp_path, extension):
    samples = decode(recording(tmp_path, SAID, extension))
    assert len(samples) / SAMPLES_A_SECOND == pytest.approx(len(spoken(SAID)) / RATE, abs=0.15)
    assert samples.std() == pytest.approx(spoken(SAID).std(), rel=0.2)


async def test_words_after_a_long_pause_are_heard_and_the_pause_is_in_the_length(tmp_path, models):
    (file := tmp_path / "a.wav").write_bytes(
        encoded(np.concatenate([spoken(SAID), np.zeros(35 * RATE), spoken("Can I get a hint?")]), "wav")
    )
    speech = await transcriber.transcribe(models.speech_worker, file, QUESTION.question)
    assert ("first out" in speech.text, "get a hint" in speech.text, 37 < speech.seconds < 41) == (True, True, True)


@pytest.mark.parametrize(
    ("name", "content", "why"),
    [
        ("silence.ogg", lambda: encoded(np.zeros(2 * RATE)), "silent"),
        ("hiss.m4a", lambda: encoded(NOISE, "m4a"), "only noise"),
        ("hum.wav", lambda: encoded(np.sin(np.arange(2 * RATE) / 8) / 2, "wav"), "only noise"),
        ("cut.m4a", lambda: encoded(NOISE, "m4a")[:9_000], "damaged"),
        ("empty.mp3", bytes, "damaged"),
        ("list.mp3", lambda: b"ffconcat version 1.0\nfile upload0\n", "damaged"),
        ("long.flac", lambda: encoded(np.zeros(305 * 8_000), "flac", 8_000), "five minutes"),
    ],
)
async def test_a_useless_recording_gets_its_reason_and_no_grade(chat, name, content, why):
    (file := chat.folder / name).write_bytes(content())
    await chat.say(f"/practice {QUESTION.id}")
    assert why in only(await chat.line(attach=file))
    assert await chat.rows("SELECT count(*) FROM attempts") == [(0,)]


def test_the_bots_own_process_imports_no_audio_library():
    check = "import sys, bot.assembly; print({'av', 'ctranslate2', 'faster_whisper'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], cwd=ROOT, text=True).strip() == "set()"
