"""The verifier's encoder: X-CLIP's vision transformer (Ni et al., 2022), installed for OpenVINO."""

import os
import threading
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from affray.errors import ModelError
from affray.structures.frame_group import FloatArray, Pixels
from affray.utils.cpu import get_cpu_count

REPOSITORY = "microsoft/xclip-base-patch32"
REVISION = "a2e27a78a2b5d802e894b8a1ef14f3a8ce490963"

FRAME_COUNT = 3
IMAGE_SIZE = 224
LAYER_COUNT = 11
"""Of 12. The last layer specialises in Kinetics' classes, and does not improve the head."""
FEATURE_COUNT = 768
BLANK_CROP = np.zeros((FRAME_COUNT, IMAGE_SIZE, IMAGE_SIZE), np.uint8)

ENCODER_NAME = f"xclip-{REVISION[:7]}-{FRAME_COUNT}x{IMAGE_SIZE}-{LAYER_COUNT}"
"""A head is compatible only with the encoder whose features it was trained on."""
GRAPH_FILE, WEIGHTS_FILE, CHECKSUMS_FILE = "encoder.xml", "encoder.bin", "checksums.json"


def get_encoder_directory() -> Path:
    """Return where `affray download` installs the encoder."""
    data_home = os.environ.get("XDG_DATA_HOME") or os.path.expanduser("~/.local/share")  # noqa: PTH111 - Path.home() raises for a user without a home directory
    root = os.environ.get("AFFRAY_DOWNLOAD_DIR") or Path(data_home, "affray")
    return Path(root, ENCODER_NAME).absolute()


def is_encoder_installed() -> bool:
    return os.path.isdir(get_encoder_directory())  # noqa: PTH112 - Path.is_dir() raises on EACCES


class Encoder:
    """A thread-safe encoder. It is compiled at first use, which takes about a second."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._compiled_model: Any = None
        self._lock = threading.Lock()

    def encode_crop(self, crop: Pixels) -> FloatArray:
        """Encode the gray `crop` [FRAME_COUNT, IMAGE_SIZE, IMAGE_SIZE] as [FEATURE_COUNT]."""
        request = self._get_compiled_model().create_infer_request()
        return np.asarray(request.infer([crop])[0])

    def _get_compiled_model(self) -> Any:
        from affray.inference.backends.openvino import compile_file

        with self._lock:
            if self._compiled_model is None:
                try:
                    self._compiled_model = compile_file(
                        self._directory / GRAPH_FILE, get_cpu_count()
                    )
                except RuntimeError as error:
                    raise ModelError(
                        f"The verifier's encoder in {self._directory} is damaged or unreadable. "
                        "Run `affray download` to repair it."
                    ) from error
            return self._compiled_model


@lru_cache(maxsize=1)
def get_shared_encoder(directory: Path) -> Encoder:
    """Return the process's one encoder for `directory`, since it takes hundreds of megabytes."""
    return Encoder(directory)
