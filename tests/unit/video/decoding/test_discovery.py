from pathlib import Path

from affray.video.decoding.discovery import find_videos


def test_find_videos_directory_skips_only_known_non_video_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cams/deep").mkdir(parents=True)
    for name in ("a.MP4", "deep/b.dav", "deep/no-extension", "notes.TXT", "._a.MP4"):
        Path("cams", name).touch()
    Path("cams/deep/loop").symlink_to("..")
    Path("cams/z.mp4").symlink_to("a.MP4")
    discovered = find_videos(["./cams"])
    assert discovered.files == ["./cams/a.MP4", "./cams/deep/b.dav", "./cams/deep/no-extension"]
    assert discovered.skipped == {
        "./cams/._a.MP4": "data",
        "./cams/notes.TXT": "document",
        "./cams/z.mp4": "same file as another",
    }
