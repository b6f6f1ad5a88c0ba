"""Decodes a recording, and finds the speech in it."""

from pathlib import Path

import av
import numpy as np
from faster_whisper.vad import VadOptions, get_speech_timestamps
from numpy.typing import NDArray

from core.voice.speech import LONGEST_SECONDS, SAMPLES_A_SECOND, Span, UnusableError

WINDOW_SECONDS = 29
"""Whisper reads thirty seconds at a time."""
# FFmpeg goes by content, and would follow a playlist under a recording's name to other files and hosts.
_ONLY_RECORDINGS = {"format_whitelist": "aac,flac,matroska,mov,mp3,ogg,wav"}
_PAUSES = VadOptions(
    min_speech_duration_ms=100, max_speech_duration_s=WINDOW_SECONDS, min_silence_duration_ms=200, speech_pad_ms=200
)
_SILENT_BELOW = 0.003
_DAMAGED = "I couldn't play that recording: the file is damaged, or holds no audio. Record it again, or type it."


def decode(path: Path) -> NDArray[np.float32]:
    """The samples, in mono. Stops as soon as there are too many, whatever the file says of its length."""
    resampler = av.AudioResampler("flt", "mono", SAMPLES_A_SECOND)
    pieces, samples = [], 0
    try:
        with path.open("rb") as file, av.open(file, "r", options=_ONLY_RECORDINGS, metadata_errors="ignore") as media:
            for frame in media.decode(audio=0) if media.streams.audio else ():
                for piece in resampler.resample(frame):
                    pieces.append(piece.to_ndarray()[0])
                    samples += piece.samples
                if samples > (LONGEST_SECONDS + 1) * SAMPLES_A_SECOND:  # An encoder pads the end.
                    raise UnusableError("That recording is too long. The limit is five minutes, so send it in parts.")
    except (av.FFmpegError, ValueError) as error:
        raise UnusableError(_DAMAGED) from error
    if not pieces:
        raise UnusableError(_DAMAGED)
    return np.concatenate(pieces, dtype=np.float32)


def find_speech(path: Path) -> list[Span]:
    """Where someone speaks. Whisper is given nothing else, since it makes up words for silence and noise."""
    samples = decode(path)
    if spans := get_speech_timestamps(samples, _PAUSES):
        return [(span["start"], span["end"]) for span in spans]
    if np.abs(samples).max() < _SILENT_BELOW:
        raise UnusableError("That recording is silent, so I heard no words. Check your microphone and try again.")
    raise UnusableError("I heard only noise in that recording, and no speech. Try somewhere quieter, or type it.")
