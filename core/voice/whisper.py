"""Turns stretches of speech into words."""

import os
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from faster_whisper import WhisperModel

from core.voice.audio import WINDOW_SECONDS, decode
from core.voice.speech import SAMPLES_A_SECOND, Span, Speech, UnusableError, as_written
from corpus.models import SPEECH

_BEAMS = 3
_NICER_THAN_A_WORKER = 5
"""At the very lowest priority, a busy machine would starve it."""
_LEAST_LOG_PROBABILITY = -1.0
_NO_SPEECH = 0.6
_MOST_REPETITIVE = 2.4
"""The ratio by which the text compresses. This limit and the two above are those of Whisper's authors."""
_FEW_WORDS = 2
"""So few, such as an option's letter, are improbable even when they are right."""
_MOST_TOKENS = 220


@cache
def load(folder: Path) -> WhisperModel:
    """The model, on one thread, so that a core is left for everything else."""
    if hasattr(os, "nice"):
        os.nice(_NICER_THAN_A_WORKER)  # First, so that the model's thread inherits it.
    with SPEECH.reading():
        return WhisperModel(str(folder), device="cpu", compute_type="int8", cpu_threads=1)


def transcribe(folder: Path, path: Path, spans: Sequence[Span], prompt: str) -> Speech:
    """The words in those spans of the recording. The prompt suggests how its terms are spelt."""
    samples = decode(path)
    segments = [
        segment
        for window in _windows(spans)
        for segment in load(folder).transcribe(
            np.concatenate([samples[start:end] for start, end in window]),
            language="en",
            initial_prompt=prompt or None,
            beam_size=_BEAMS,
            temperature=0,
            without_timestamps=True,
            max_new_tokens=_MOST_TOKENS,
        )[0]
    ]
    text = " ".join(segment.text.strip() for segment in segments)
    confidence = np.mean([segment.avg_logprob for segment in segments] or [0])
    if (
        not any(map(str.isalnum, text))
        or (len(text.split()) > _FEW_WORDS and confidence < _LEAST_LOG_PROBABILITY)
        or (confidence < _LEAST_LOG_PROBABILITY and min(each.no_speech_prob for each in segments) > _NO_SPEECH)
        or np.mean([segment.compression_ratio for segment in segments]) > _MOST_REPETITIVE
    ):
        raise UnusableError("I couldn't make out the words in that recording. Try again in English, or type it.")
    return Speech(as_written(text), (spans[-1][1] - spans[0][0]) / SAMPLES_A_SECOND)


def _windows(spans: Sequence[Span]) -> Iterator[list[Span]]:
    """As many spans at a time as Whisper reads, so that each cut falls in a pause and not in a word."""
    window: list[Span] = []
    for span in spans:
        if window and sum(end - start for start, end in (*window, span)) > WINDOW_SECONDS * SAMPLES_A_SECOND:
            yield window
            window = []
        window.append(span)
    yield window
