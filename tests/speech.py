"""Synthetic speech, in the formats that platforms send."""

import io
from functools import cache
from pathlib import Path

import av
import numpy as np
from huggingface_hub import hf_hub_download

RATE = 22_050
FORMATS = {
    "ogg": ("ogg", "libopus"),
    "opus": ("ogg", "libopus"),
    "webm": ("webm", "libopus"),
    "m4a": ("mp4", "aac"),
    "mp4": ("mp4", "aac"),
    "mp3": ("mp3", "libmp3lame"),
    "wav": ("wav", "pcm_s16le"),
    "flac": ("flac", "flac"),
}
_REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"


@cache
def _voice(name):
    from piper import PiperVoice

    language, speaker, quality = name.split("-")
    file = f"en/{language}/{speaker}/{quality}/{name}.onnx"
    paths = [hf_hub_download("rhasspy/piper-voices", each, revision=_REVISION) for each in (file, f"{file}.json")]
    return PiperVoice.load(*paths)


@cache
def spoken(text, voice="en_US-ljspeech-medium"):
    """The samples of the text read aloud, the same every time."""
    from piper import SynthesisConfig

    sentences = _voice(voice).synthesize(text, SynthesisConfig(noise_scale=0, noise_w_scale=0))
    pause = np.zeros(RATE // 3, np.float32)
    return np.concatenate([part for sentence in sentences for part in (sentence.audio_float_array, pause)])


def encoded(samples, extension="ogg", rate=RATE):
    container, codec = FORMATS[extension]
    frame = av.AudioFrame.from_ndarray(samples.astype(np.float32)[None], format="flt", layout="mono")
    frame.sample_rate, file = rate, io.BytesIO()
    with av.open(file, "w", container) as media:
        stream = media.add_stream(codec, 48_000 if codec == "libopus" else rate, layout="mono")
        if codec == "libopus":
            stream.bit_rate = 32_000
        media.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


def recording(folder, text, extension="ogg"):
    """A file in which the text is read aloud."""
    path = Path(folder, f"voice-message.{extension}")
    path.write_bytes(encoded(spoken(text), extension))
    return path
