"""Rewrites Whisper's published weights for CTranslate2, whose own converter would need PyTorch."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

Weights = Mapping[str, NDArray[np.float32]]


def convert(source: Path, target: Path) -> None:
    """Write the model in `source` to the folder `target`, with 8-bit weights."""
    shape, decoding = (json.loads((source / name).read_text()) for name in ("config.json", "generation_config.json"))
    weights = {name.removeprefix("model."): array for name, array in load_file(source / "model.safetensors").items()}
    spec = WhisperSpec(
        *(shape[f"{half}_{size}"] for half in ("encoder", "decoder") for size in ("layers", "attention_heads"))
    )
    for half in ("encoder", "decoder"):
        _fill_half(getattr(spec, half), weights, half)
    _fill(spec.encoder.conv1, weights, "encoder.conv1")
    _fill(spec.encoder.conv2, weights, "encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights["decoder.embed_tokens.weight"]
    ids = Tokenizer.from_file(str(source / "tokenizer.json")).get_vocab()
    spec.register_vocabulary(sorted(ids, key=ids.__getitem__))
    spec.config.suppress_ids = decoding["suppress_tokens"]
    spec.config.suppress_ids_begin = decoding["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(decoding["lang_to_id"].values())
    spec.config.alignment_heads = decoding["alignment_heads"]
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copy(source / "tokenizer.json", target)


def _fill_half(half: Any, weights: Weights, name: str) -> None:
    half.position_encodings.encodings = weights[f"{name}.embed_positions.weight"]
    _fill_norm(half.layer_norm, weights, f"{name}.layer_norm")
    for number, layer in enumerate(half.layer):
        at = f"{name}.layers.{number}"
        _fill_attention(layer.self_attention, weights, f"{at}.self_attn", ("q", "k", "v"))
        if name == "decoder":
            _fill_attention(layer.attention, weights, f"{at}.encoder_attn", ("q",), ("k", "v"))
        _fill(layer.ffn.linear_0, weights, f"{at}.fc1")
        _fill(layer.ffn.linear_1, weights, f"{at}.fc2")
        _fill_norm(layer.ffn.layer_norm, weights, f"{at}.final_layer_norm")


def _fill_attention(attention: Any, weights: Weights, name: str, *fused: tuple[str, ...]) -> None:
    for linear, parts in zip(attention.linear, (*fused, ("out",)), strict=True):
        _fill(linear, weights, *(f"{name}.{part}_proj" for part in parts))
    _fill_norm(attention.layer_norm, weights, f"{name}_layer_norm")


def _fill(layer: Any, weights: Weights, *names: str) -> None:
    """Stack the named layers into one. Whisper's keys have no bias, so theirs is zero."""
    matrices = {name: weights[f"{name}.weight"] for name in names}
    layer.weight = np.concatenate(list(matrices.values()))
    layer.bias = np.concatenate(
        [weights.get(f"{name}.bias", np.zeros(len(matrix), np.float32)) for name, matrix in matrices.items()]
    )


def _fill_norm(norm: Any, weights: Weights, name: str) -> None:
    norm.gamma, norm.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]
