"""FFmpeg filter graphs that degrade real footage, and a cache of the videos that they render."""

import subprocess
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from affray.utils.cpu import get_cpu_count

FFMPEG_COMMAND = ["ffmpeg", "-nostdin", "-v", "error", "-y", "-filter_complex_threads", "1"]
_ENCODER_OPTIONS = ["-c:v", "libx264", "-preset", "ultrafast", "-crf", "23", "-pix_fmt", "yuv420p"]

MOVING_CALM_PREFIXES = ("crowd-walks", "handshake", "hug", "point")
"""The file name prefixes of the look-alike clips that serve as calm scenes with motion."""

SCALE_360P_FILTER = "scale=640:360,setsar=1,fps=25"
DARK_NOISY_FILTER = "eq=contrast=0.6:brightness=-0.2,noise=alls=20:allf=t"

NUISANCE_FILTERS = {
    "none": SCALE_360P_FILTER,
    "lights": f"{SCALE_360P_FILTER},eq=eval=frame:brightness='0.4*mod(floor((t+1.5)/3),2)-0.2'",
    # The crop pans left and right at a quarter of its width per second.
    "pan": "scale=960:540,setsar=1,fps=25,crop=640:360:'abs(mod(160*t,640)-320)':90",
    "zoom": f"{SCALE_360P_FILTER},scale=1280:720,zoompan=z='pow(1.25,2-abs(mod(in/25,4)-2))'"
    ":x='(iw-iw/zoom)/2':y='(ih-ih/zoom)/2':d=1:s=640x360:fps=25",
    # Each frame has a uniform offset of up to 12 px, which is 8 px from the previous on average.
    "shake": "scale=664:384,setsar=1,fps=25,crop=640:360:'24*random(1)':'24*random(1)':exact=1",
    "night noise": f"{SCALE_360P_FILTER},{DARK_NOISY_FILTER}",
    "clock": f"{SCALE_360P_FILTER},drawtext=text='%{{pts\\:hms}}':x=16:y=16:fontsize=32"
    ":fontcolor=white:box=1:boxcolor=black",
    "frozen": f"{SCALE_360P_FILTER},loop=loop=75:size=1:start=50,setpts=N/25/TB",
    "cut": f"[0]{SCALE_360P_FILTER},trim=end=3[a];[1]{SCALE_360P_FILTER},trim=end=3[b];"
    "[a][b]concat",
}

STATIC_GRID_FILTER = (
    "[0]fps=25,scale=640:360,split[live][s];"
    "[s]trim=end_frame=1,hflip,loop=8:1,tile=3x3,loop=-1:1,setpts=N/25/TB[grid];"
    "[grid][live]overlay=640:360:shortest=1,fps=25"
)
"""Puts the input in the centre tile of a 3x3 grid at 1080p, whose other tiles are static."""


def build_shrink_filter(factor: float, x: float, y: float, frame_height: int) -> str:
    """Overlay input 0, at 1/`factor` of the frame size, on input 1 at the normalized `x`, `y`."""
    frame_width = frame_height * 16 // 9
    width, height = frame_width / factor, frame_height / factor
    scene = f"scale={frame_width}:{frame_height},setsar=1,fps=25"
    return (
        f"[0]scale=w='min({width},{height}*dar)':h='min({height},{width}/dar)',setsar=1,fps=25[a];"
        f"[1]{scene}[scene];[scene][a]overlay=(W-w)*{x}:(H-h)*{y}:shortest=1"
    )


def build_tile_filter(quadrant: int) -> str:
    """Tile four inputs in a 2x2 grid at 360p, with input 0 at the row-major index `quadrant`."""
    scaled = "".join(f"[{index}]scale=320:180,setsar=1,fps=25[t{index}];" for index in range(4))
    order = "".join(f"[t{(index - quadrant) % 4}]" for index in range(4))
    return f"{scaled}{order}xstack=grid=2x2:shortest=1"


def run_ffmpeg_cached(output_path: Path, arguments: Sequence[object]) -> Path:
    """Write the MP4 file `output_path` atomically with FFmpeg's `arguments`, unless it exists."""
    if not output_path.exists():
        output_path.parent.mkdir(parents=True, exist_ok=True)
        temporary_path = output_path.with_suffix(".tmp")
        output_arguments = ["-an", "-f", "mp4", f"file:{temporary_path}"]
        subprocess.run([*FFMPEG_COMMAND, *map(str, arguments), *output_arguments], check=True)
        temporary_path.rename(output_path)
    return output_path


def render_video(output_path: Path, graph: str, input_path: Path, *looped_paths: Path) -> Path:
    """Apply the filter `graph` to `input_path`. `looped_paths` are its other, endless inputs."""
    arguments = ["-threads", "1", "-i", f"file:{input_path}"]
    for path in looped_paths:
        arguments += ["-stream_loop", "-1", "-i", f"file:{path}"]
    arguments += ["-filter_complex", graph, *_ENCODER_OPTIONS, "-threads", "1"]
    return run_ffmpeg_cached(output_path, arguments)


def render_videos(jobs: Iterable[tuple]) -> list[Path]:
    """Call `render_video` in parallel, with each of `jobs` as its arguments."""
    with ThreadPoolExecutor(get_cpu_count()) as pool:
        return list(pool.map(lambda job: render_video(*job), jobs))
