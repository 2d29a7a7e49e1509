"""A real model on a real llama.cpp server. It is far too small to judge: it proves the wiring."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import platformdirs

REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct"
CONTEXT_TOKENS = 8192
BREVITY = {"18": 90, "77": 60, "75": 30}
"""A `logit_bias` for `"`, `]` and `[`: the model ends each string and list as soon as the schema lets it."""
_STARTUP_SECONDS = 120


def model_file():
    """The weights in llama.cpp's format. They are downloaded and converted once, into the user's cache."""
    path = platformdirs.user_cache_path("skillprobe-tests", ensure_exists=True) / "smollm2-135m-q8.gguf"
    if not path.exists():
        # In a process of its own, since the progress bars of both steps leave a thread behind.
        subprocess.run([sys.executable, "-P", __file__, path], check=True)
    return path


def _download(path):
    from huggingface_hub import hf_hub_download

    names = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")
    unfinished = path.with_suffix(f".{os.getpid()}.part")
    _convert(*(Path(hf_hub_download(REPOSITORY, name)) for name in names), unfinished)
    unfinished.replace(path)


@contextmanager
def serving(program, log):
    """Yields the base URL of a server on loopback."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    # Its threads spin while they wait for each other: beside other tests, two are far slower than one.
    threads = os.environ.get("LLAMA_ARG_THREADS", "1")
    options = f"--host 127.0.0.1 --port {port} -t {threads} -np 1 -c {CONTEXT_TOKENS}"
    # Builds without AVX are very slow with a half-precision cache or flash attention.
    options += " -ctk f32 -ctv f32 -fa off --no-warmup --temp 0"
    with log.open("w") as output:
        process = subprocess.Popen(
            [program, "-m", model_file(), *options.split()],
            stdout=output,
            stderr=output,
            # Threads that spin while they wait take the cores from the other tests, and from each other.
            env={**os.environ, "OMP_WAIT_POLICY": "passive", "KMP_BLOCKTIME": "0"},
        )
    try:
        deadline = time.monotonic() + _STARTUP_SECONDS
        while not _is_ready(port):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()[-2000:]
            time.sleep(0.2)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        process.kill()
        process.wait()


def _is_ready(port):
    try:
        return httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success
    except httpx.TransportError:
        return False


def _convert(config_file, tokenizer_file, template_file, weights_file, target):
    import gguf

    config, tokenizer, template = (
        json.loads(f.read_bytes()) for f in (config_file, tokenizer_file, template_file)
    )
    writer = gguf.GGUFWriter(target, "llama")
    _add_shape(writer, config)
    _add_tokenizer(writer, config, tokenizer, template["chat_template"])
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, tensor in _tensors(weights_file):
        if count := heads.get(name.split(".")[-2]):
            # llama.cpp rotates neighbouring rows where the original rotates the two halves of a head.
            tensor = tensor.reshape(count, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
        kind = gguf.GGMLQuantizationType.Q8_0 if tensor.ndim == 2 else gguf.GGMLQuantizationType.F32
        writer.add_tensor(
            names.get_name(name, try_suffixes=[".weight"]), gguf.quantize(tensor, kind), raw_dtype=kind
        )
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_shape(writer, config):
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def _add_tokenizer(writer, config, tokenizer, chat_template):
    from gguf import TokenType

    vocabulary = tokenizer["model"]["vocab"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([TokenType.CONTROL if token in special else TokenType.NORMAL for token in tokens])
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in tokenizer["model"]["merges"]])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(chat_template)


def _tensors(path):
    """Safetensors' own reader needs PyTorch for bfloat16, which is only the upper half of a float32."""
    import numpy

    with path.open("rb") as file:
        header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        start = file.tell()
    header.pop("__metadata__", None)
    for name, entry in header.items():
        assert entry["dtype"] == "BF16"
        first, last = entry["data_offsets"]
        halves = numpy.fromfile(path, "<u2", count=(last - first) // 2, offset=start + first)
        yield name, (halves.astype(numpy.uint32) << 16).view(numpy.float32).reshape(entry["shape"])


if __name__ == "__main__":
    _download(Path(sys.argv[1]))
