"""Installing the verifier's encoder, from Hugging Face or from a copied directory."""

import hashlib
import json
import logging
import os
import shutil
from pathlib import Path

from filelock import FileLock

from affray.errors import AffrayError
from affray.inference.encoder import (
    CHECKSUMS_FILE,
    ENCODER_NAME,
    GRAPH_FILE,
    REPOSITORY,
    REVISION,
    WEIGHTS_FILE,
    get_encoder_directory,
)
from affray.utils.filesystem import ensure_directory, sync_path

log = logging.getLogger(__name__)

CHECKPOINT_FILE = "model.safetensors"
CHECKPOINT_SHA256 = "abf286e8cdd0612761c3e42d3a55eca998382dfa67a04a0f3fdcdfa4f150cdbb"


def download(source: str | os.PathLike[str] | None = None) -> Path:
    """Install the verifier's encoder, unless it is installed and intact. Return its directory.

    With `source`, the network is not used. It is a copy of the directory that this function
    returned on another host, or a directory with the publisher's `model.safetensors`.
    """
    target = get_encoder_directory()
    if _is_intact(target):
        log.info("The verifier's encoder is already installed in %s", target)
        return target
    ensure_directory(target.parent)
    work_directory = target.with_name(f"{target.name}.unfinished")
    with FileLock(target.with_name("download.lock")):
        if not _is_intact(target):  # Another process may have held the lock.
            staging_directory = work_directory / "encoder"
            shutil.rmtree(staging_directory, ignore_errors=True)
            staging_directory.mkdir(parents=True)
            if source is None:
                _convert_checkpoint(
                    _fetch_checkpoint(work_directory), staging_directory, is_download=True
                )
            else:
                _copy_from_directory(Path(source), staging_directory)
            for path in staging_directory.iterdir():
                sync_path(path)
            shutil.rmtree(target, ignore_errors=True)
            staging_directory.rename(target)
            shutil.rmtree(work_directory)
    log.info("Installed the verifier's encoder in %s", target)
    return target


def _fetch_checkpoint(directory: Path) -> Path:
    # The library reads this when it is imported.
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download

    log.info("Downloading %s (786 MB, MIT licence) from huggingface.co", REPOSITORY)
    try:
        path = hf_hub_download(
            REPOSITORY, CHECKPOINT_FILE, revision=REVISION, local_dir=directory, token=False
        )
    except Exception as error:  # Its HTTP clients raise errors with no common base class.
        cause = str(error).partition("\n")[0].rstrip(".")
        raise AffrayError(
            f"Cannot download {REPOSITORY}: {cause}. On a host with no internet access, "
            "use `affray download --from DIR`."
        ) from error
    return Path(path)


def _copy_from_directory(source: Path, staging_directory: Path) -> None:
    if (source / CHECKPOINT_FILE).is_file():
        _convert_checkpoint(source / CHECKPOINT_FILE, staging_directory, is_download=False)
        return
    if (source / ENCODER_NAME).is_dir():
        source /= ENCODER_NAME
    if not (source / CHECKSUMS_FILE).is_file():
        raise AffrayError(
            f"{source} contains neither {CHECKPOINT_FILE} from {REPOSITORY} nor a copy of the "
            f"directory {ENCODER_NAME}, which `affray download` creates."
        )
    if not _is_intact(source):
        raise AffrayError(
            f"The files in {source} do not match the checksums for {ENCODER_NAME}. "
            "Copy the directory again, from a host with this version of Affray."
        )
    for name in (GRAPH_FILE, WEIGHTS_FILE, CHECKSUMS_FILE):
        shutil.copyfile(source / name, staging_directory / name)


def _convert_checkpoint(
    checkpoint_path: Path, staging_directory: Path, *, is_download: bool
) -> None:
    from affray.inference.encoder_graph import convert_checkpoint

    if (actual := _compute_sha256(checkpoint_path)) != CHECKPOINT_SHA256:
        if is_download:
            checkpoint_path.unlink()
        raise AffrayError(
            f"The SHA-256 of {checkpoint_path} is {actual}, but {CHECKPOINT_SHA256} is expected. "
            f"Download {CHECKPOINT_FILE} of {REPOSITORY} at revision {REVISION} again."
        )
    convert_checkpoint(checkpoint_path, staging_directory / GRAPH_FILE)
    (staging_directory / CHECKSUMS_FILE).write_text(
        json.dumps(_compute_checksums(staging_directory), indent=2)
    )


def _is_intact(directory: Path) -> bool:
    try:
        expected = json.loads((directory / CHECKSUMS_FILE).read_bytes())
        return bool(expected == _compute_checksums(directory))
    except (OSError, ValueError):
        return False


def _compute_checksums(directory: Path) -> dict[str, str]:
    checksums = {name: _compute_sha256(directory / name) for name in (GRAPH_FILE, WEIGHTS_FILE)}
    return {"encoder": ENCODER_NAME, **checksums}


def _compute_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
