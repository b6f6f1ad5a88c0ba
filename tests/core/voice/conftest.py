import asyncio

import pytest

from core.voice import transcriber
from core.voice.speech import Speech


class Scripted:
    """Stands in for the model where a test is about what becomes of the words: a recording's bytes are its words."""

    def __init__(self, folder):
        self.folder, self.questions, self.paths = folder, [], []
        self.started, self.free = asyncio.Event(), asyncio.Event()
        self.free.set()

    def __call__(self, words):
        (file := self.folder / "voice-message.ogg").write_text(words)
        return file

    async def transcribe(self, _worker, path, question, **_):
        self.questions.append(question)
        self.paths.append(path)
        self.started.set()
        await self.free.wait()
        return Speech(path.read_text(), 20)


@pytest.fixture
def heard(tmp_path, monkeypatch):
    scripted = Scripted(tmp_path)
    monkeypatch.setattr(transcriber, "transcribe", scripted.transcribe)
    return scripted
