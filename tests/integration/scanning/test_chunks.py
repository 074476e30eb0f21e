"""A scan in chunks gives the same result as a sequential scan."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import affray
from affray.errors import VideoError
from affray.inference.backends.base import ThreadConfig
from affray.scanning import chunks
from affray.scanning.executors import ScanContext, ScanOptions
from affray.scanning.tasks import scan_whole_file
from tests.support.scanning import FPS, generate_two_fight_frames, scan_in_chunks, set_chunk_limits
from tests.support.video import remux_video, replace_packet_bytes, truncate_file, write_video

TIMES = [index / FPS for index in range(40 * FPS)]


def create_writer(name, *, frame_indices=None, **options):
    """Return a function that writes the test video as `name` in a given directory."""

    def write_file(directory):
        frames = generate_two_fight_frames()
        selected = [frames[index] for index in frame_indices] if frame_indices else frames
        return write_video(directory / name, selected, FPS, **options)

    return write_file


def write_damaged_file(directory):
    def corrupt_packet(index, packet):
        if index % 90 != 45:
            return packet
        return replace_packet_bytes(packet, bytes(packet)[:40] + b"\xff" * 99)

    return remux_video(create_writer("intact.mp4")(directory), directory / "a.mp4", corrupt_packet)


def write_truncated_file(directory):
    path = create_writer("a.mp4", container_options={"movflags": "faststart"})(directory)
    return truncate_file(path, 0.8)


def write_repeated_file(directory):
    path = create_writer("a.ts", frame_indices=range(200))(directory)
    path.write_bytes(path.read_bytes() * 2)
    return path


WRITERS = {
    "b-frames": create_writer("a.mp4"),
    "transport stream": create_writer("a.ts", options={"g": "60"}),
    "h265": create_writer("a.mkv", codec="libx265", options={"g": "30"}),
    "gaps": create_writer(
        "a.mkv", times=[time + 3 * (time > 12.5) + 2 * (time > 30) for time in TIMES]
    ),
    "damaged": write_damaged_file,
    "truncated": write_truncated_file,
    "timestamp jump": create_writer("a.mkv", times=[time + 11 * (time > 5) for time in TIMES]),
    "padded": create_writer(
        "a.mp4", frame_indices=[index - index % 5 for index in range(40 * FPS)]
    ),
    "repeated timestamps": write_repeated_file,
    "no timestamps": create_writer("a.h264"),
}


@pytest.fixture(scope="module")
def loaded_motion_model(motion_model):
    return affray.load_model(motion_model)


@pytest.mark.parametrize("variant", WRITERS)
def test_scan_chunks_equals_sequential_scan_or_raises(
    variant, model, loaded_motion_model, tmp_path
):
    # The default model is slower, and is needed only where the variant affects recurrent state.
    if variant not in ("b-frames", "gaps", "padded"):
        model = loaded_motion_model
    path = WRITERS[variant](tmp_path)
    context = ScanContext(model, ScanOptions(0.1), ThreadConfig(2))
    try:
        actual = scan_in_chunks(context, path, [13.0, 26.1, 35.0])
    except VideoError:
        assert variant in ("repeated timestamps", "no timestamps")
    else:
        expected = scan_whole_file(context, str(path))
        assert actual == expected and len(expected.timeline.scores) > 60
        assert (expected.status == "partial") is (variant in ("damaged", "truncated", "padded"))


@pytest.fixture(scope="module")
def sequential_scan(loaded_motion_model, tmp_path_factory):
    path = WRITERS["gaps"](tmp_path_factory.mktemp("gaps"))
    context = ScanContext(loaded_motion_model, ScanOptions(0.5), ThreadConfig(2))
    return context, path, scan_whole_file(context, str(path))


@settings(max_examples=10)
@given(st.lists(st.floats(0.1, 60), min_size=1, max_size=5, unique=True).map(sorted))
@example([12.8, 14.0, 15.6])
def test_scan_chunks_any_split_points_give_same_result(sequential_scan, split_points):
    context, path, expected = sequential_scan
    assert len(expected.incidents) == 2
    assert scan_in_chunks(context, path, split_points) == expected


def test_scan_splits_long_files_and_falls_back_to_sequential(motion_model, monkeypatch, tmp_path):
    paths = [WRITERS[name](tmp_path / name) for name in ("b-frames", "repeated timestamps")]
    expected = affray.scan(paths, model=motion_model)
    read_chunk, chunk_paths = chunks.read_chunk, []

    def record_chunk(context, path, start, end):
        chunk_paths.append(path)
        return read_chunk(context, path, start, end)

    monkeypatch.setattr(chunks, "read_chunk", record_chunk)
    monkeypatch.setattr("affray.scanning.scanner.get_cpu_count", lambda: 2)
    set_chunk_limits(monkeypatch, max_seconds=12)
    assert affray.scan(paths, model=motion_model) == expected
    assert chunk_paths.count(str(paths[0])) == 4 and str(paths[1]) in chunk_paths
