import shutil


def test_eval_report_time_ranges_shows_curves_and_hardest_clips(
    offline_page, short_video, scene_video, run_cli, tmp_path
):
    shutil.copy(short_video, tmp_path / "<b>.mp4")
    (tmp_path / "times.csv").write_text(f"path,start,end\n{scene_video},6,10\n<b>.mp4\ngone.mp4\n")
    assert run_cli("eval", "times.csv", "--report", "report").returncode == 1
    offline_page.goto((tmp_path / "report/index.html").as_uri())
    text = offline_page.inner_text("body")
    for expected in ("<b>.mp4", "Seconds to alert", "gone.mp4: cannot open", "ROC"):
        assert expected in text
    curve_lengths = offline_page.locator("svg path:not(.grid)").evaluate_all(
        "paths => paths.map(path => path.getTotalLength())"
    )
    assert len(curve_lengths) == 4
    assert curve_lengths[0] >= 141
    widths = offline_page.locator("img").evaluate_all(
        "images => images.map(image => image.naturalWidth)"
    )
    assert sorted(widths) == [160, 480, 480, 480]
