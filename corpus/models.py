"""The local models: where they are kept, and how they get there."""

import errno
import logging
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path


class ModelError(Exception):
    """A model cannot be downloaded or read. The message is one line, with the cause and the fix."""


def cache_dir() -> Path:
    """The folder for everything that can be downloaded or computed again."""
    chosen = os.environ.get("COACH_CACHE_DIR")
    return Path(chosen).expanduser().absolute() if chosen else user_cache_path("interview-coach")


@dataclass(frozen=True)
class Model:
    """Files on the Hugging Face Hub, pinned to the revision that was fitted on or measured."""

    name: str
    revision: str
    sizes: Mapping[str, int]
    """Each file's length in bytes, by which a copy that was cut short is noticed."""

    @property
    def folder(self) -> Path:
        return cache_dir() / "models" / self.name.partition("/")[2]

    def missing_files(self) -> list[str]:
        return [file for file, size in self.sizes.items() if _size(self.folder / file) != size]

    @contextmanager
    def reading(self) -> Iterator[Path]:
        """Give the folder, and turn any failure to load from it into a `ModelError`."""
        try:
            yield self.folder
        except Exception as error:  # tokenizers and onnxruntime have no narrower base class.
            raise ModelError(f"{self.name} could not be read: delete {self.folder} and run `coach warm`") from error


EMBEDDING = Model(
    "Xenova/all-MiniLM-L6-v2",
    "751bff37182d3f1213fa05d7196b954e230abad9",
    {"tokenizer.json": 711_661, "onnx/model.onnx": 90_387_606},
)
ENTAILMENT = Model(
    "cross-encoder/nli-deberta-v3-xsmall",
    "a150876415327c80daeff35ca6f68f5ed8cf5c24",
    {"tokenizer.json": 8_656_624, "model.safetensors": 283_353_172},
)
MODELS = (EMBEDDING, ENTAILMENT)
"""Those that grading and search need."""
SPEECH = Model(
    "openai/whisper-base",
    "e37978b90ca9030d5170a5c07aadb050351a65bb",
    {
        "config.json": 1_983,
        "generation_config.json": 3_807,
        "tokenizer.json": 2_480_466,
        "model.safetensors": 290_403_936,
    },
)


def missing() -> list[str]:
    """The names of the grading models that are not on disk yet. Touches no network."""
    return [model.name for model in MODELS if model.missing_files()]


def download(progress: bool, wanted: Sequence[Model] = ()) -> None:
    """Fetch what is missing of those models, or else of the grading ones. Blocks, or raises `ModelError`.

    Progress bars go to standard error.
    """
    if not (lacking := [model for model in wanted or MODELS if model.missing_files()]):
        return
    from filelock import FileLock
    from huggingface_hub.utils.logging import set_verbosity
    from huggingface_hub.utils.tqdm import disable_progress_bars, enable_progress_bars

    (enable_progress_bars if progress else disable_progress_bars)()
    set_verbosity(logging.ERROR)
    for model in lacking:
        try:
            model.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(model.folder / ".lock"):
                for file in model.missing_files():
                    _fetch(model, file)
        except Exception as error:  # The hub's client lets its HTTP library's errors through.
            raise ModelError(f"{model.name} could not be downloaded: {_explain(error)}") from error


def _fetch(model: Model, file: str) -> None:
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

    # The download retries an unreachable hub for a long time and then hides the cause; this request does neither.
    get_hf_file_metadata(hf_hub_url(model.name, file, revision=model.revision))
    path = model.folder / file
    path.unlink(missing_ok=True)
    hf_hub_download(model.name, file, revision=model.revision, local_dir=model.folder)
    if _size(path) != model.sizes[file]:
        raise ValueError(f"{file} arrived with the wrong length")


def _explain(error: Exception) -> str:
    from huggingface_hub.errors import HfHubHTTPError, OfflineModeIsEnabled

    if isinstance(error, OfflineModeIsEnabled):
        return "HF_HUB_OFFLINE is set; unset it and run `coach warm`"
    if isinstance(error, HfHubHTTPError):
        return f"the hub answered {error.response.status_code}; check HF_ENDPOINT and HF_TOKEN, then run `coach warm`"
    if isinstance(error, OSError) and (error.filename or error.errno == errno.ENOSPC):
        return f"cannot write to {cache_dir()} ({error.strerror}); set COACH_CACHE_DIR to a folder with 400 MB free"
    return f"the hub could not be reached ({type(error).__name__}); check the connection, then run `coach warm`"


def _size(path: Path) -> int | None:
    try:
        return path.stat().st_size
    except OSError:
        return None
