"""Has recordings transcribed in the speech worker, and gets the model there at first use."""

from pathlib import Path

from core.runner.worker import Worker
from core.voice.speech import Span, Speech
from corpus import models, temporary

DOWNLOAD_MEGABYTES = round(sum(models.SPEECH.sizes.values()), -7) // 1_000_000
_DOWNLOAD_SECONDS = 3600
_TRANSCRIBE_SECONDS = 900
_PROMPT_BYTES = 220
"""At a token a byte, it still leaves room in Whisper's 448 for what was said."""
_CONVERTING = "converting-"


def downloaded() -> bool:
    """Whether the model is on disk, ready to load. Touches no network."""
    return _folder().is_dir()


async def warm(worker: Worker, *, progress: bool = False) -> None:
    """Download the model if it is missing, and load it. Raises `ModelError` or `WorkerError`."""
    await worker.run(_load, progress, bulk=True, seconds=_DOWNLOAD_SECONDS)


async def transcribe(worker: Worker, path: Path, question: str, *, progress: bool = False) -> Speech:
    """What was said in reply to the question. Raises as `warm` does, or `UnusableError`, or `FileNotFoundError`.

    A recording that is of no use is found out ahead of those that wait, and before any download.
    """
    spans = await worker.run(_find_speech, path)
    if not downloaded():
        await warm(worker, progress=progress)
    prompt = " ".join(question.replace("`", "").split()).encode()[:_PROMPT_BYTES].decode(errors="ignore")
    return await worker.run(_transcribe, path, spans, prompt, bulk=True, seconds=_TRANSCRIBE_SECONDS)


def _folder() -> Path:
    return models.SPEECH.folder / f"int8-{models.SPEECH.revision[:8]}"


def _load(progress: bool) -> None:
    from filelock import FileLock

    from core.voice import whisper

    if not downloaded():
        from core.voice.conversion import convert

        models.download(progress, [models.SPEECH])
        with models.SPEECH.reading() as source, FileLock(source / ".lock"):
            temporary.sweep(source, _CONVERTING)
            if not downloaded():
                with temporary.folder(source, _CONVERTING) as scratch:
                    (whole := scratch / "model").mkdir()
                    convert(source, whole)
                    whole.rename(_folder())
            (source / "model.safetensors").unlink(missing_ok=True)
    whisper.load(_folder())


def _find_speech(path: Path) -> list[Span]:
    from core.voice.audio import find_speech

    return find_speech(path)


def _transcribe(path: Path, spans: list[Span], prompt: str) -> Speech:
    from core.voice import whisper

    return whisper.transcribe(_folder(), path, spans, prompt)
