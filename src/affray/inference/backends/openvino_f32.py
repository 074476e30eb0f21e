"""The `openvino-f32` back end, which uses float32 even if the processor supports bfloat16."""

from affray.inference.backends.base import Backend
from affray.inference.backends.openvino import OpenVINOBackend
from affray.inference.model_directory import ModelDirectory


def create_backend(directory: ModelDirectory, device: str) -> Backend:
    return OpenVINOBackend(directory, device, float32=True)
