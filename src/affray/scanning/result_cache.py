"""A cache of finished results, from which an interrupted scan resumes."""

import hashlib
import json
import logging
import os
from array import array
from dataclasses import asdict, replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

from affray.structures.intervals import Interval
from affray.structures.results import Incident, RejectedCandidate, ScanResult, ScoreSeries, Track
from affray.utils.filesystem import ensure_directory, get_file_signature, write_atomically
from affray.utils.validation import validate_fields

log = logging.getLogger(__name__)


class ScanResultCache:
    """One JSON file for each video. An entry is valid only while its fingerprint matches."""

    def __init__(self, directory: Path, settings: object) -> None:
        """`settings` has the other inputs that determine a result. Its `repr` is hashed."""
        ensure_directory(directory, 0o700)
        self._directory, self._settings = directory, (version("affray"), settings)
        self._has_warned = False

    def get_fingerprint(self, path: str) -> str | None:
        """Call it before scanning `path`, so that a file which grows meanwhile is rescanned."""
        signature = get_file_signature(path)
        return signature and _compute_digest((self._settings, signature))

    def find_result(self, path: str, fingerprint: str) -> ScanResult | None:
        try:
            entry = json.loads(self._get_entry_path(path).read_bytes())
            if entry["fingerprint"] != fingerprint:
                return None
            return replace(_deserialize_result(entry["result"]), path=path)
        except (OSError, ValueError, KeyError, TypeError):
            return None

    def store_result(self, result: ScanResult, fingerprint: str) -> None:
        entry = json.dumps({"fingerprint": fingerprint, "result": asdict(result)}, default=list)
        try:
            write_atomically(self._get_entry_path(result.path), entry.encode(), durable=False)
        except OSError as error:
            if not self._has_warned:
                log.warning(
                    "Cannot save progress in %s: %s. The scan continues.",
                    self._directory,
                    error.strerror,
                )
            self._has_warned = True

    def _get_entry_path(self, path: str) -> Path:
        return self._directory / f"{_compute_digest(os.path.realpath(path))}.json"


def _compute_digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:32]


def _deserialize_result(fields: dict[str, Any]) -> ScanResult:
    times, scores = fields.pop("timeline").values()
    timeline = ScoreSeries(array("d", times), array("f", scores))
    incidents = [validate_fields(Incident, incident) for incident in fields.pop("incidents")]
    tracks = [validate_fields(Track, track) for track in fields.pop("every_track")]
    fields["rejected"] = [validate_fields(RejectedCandidate, item) for item in fields["rejected"]]
    for name in ("gaps", "unscored"):
        fields[name] = [Interval(**interval) for interval in fields[name]]
    return ScanResult(**fields, incidents=incidents, timeline=timeline, every_track=tracks)
