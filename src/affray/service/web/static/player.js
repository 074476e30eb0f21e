// An incident's clip, with its bounding boxes overlaid and a chart of its scores.

import { buildApiUrl } from "./api.js";
import { createElement, createSvgElement, getElapsedSeconds } from "./dom.js";
import { createBoxShape, createMaskShape, createOverlayView } from "./overlay.js";

/** Whether recording has ended and the incident's files are complete. */
export const isFinalized = (incident) => incident.media_bytes != null;

/** Returns the track's box at `time`, or null outside the track. Each of `boxes` is [time, x1, y1, x2, y2]. */
function interpolateBox({ start, end, boxes }, time) {
  if (time < start || time >= end) return null;
  const nextIndex = boxes.findIndex(([boxTime]) => boxTime > time);
  if (nextIndex <= 0) return boxes.at(nextIndex).slice(1);
  const [previous, next] = [boxes[nextIndex - 1], boxes[nextIndex]];
  const fraction = (time - previous[0]) / (next[0] - previous[0]);
  return previous.map((value, index) => value + fraction * (next[index] - value)).slice(1);
}

function createSnapshotView(incident, message) {
  const view = createOverlayView(createElement("img", { alt: "", src: incident.picture && buildApiUrl(`incidents/${incident.id}/picture`) }));
  if (incident.origin === "detected") view.drawShapes(createBoxShape(incident.box));
  view.element.append(createElement("p", { class: "overlay-message" }, message));
  return view.element;
}

export function createPlayer(incident, startSeconds) {
  // Score and track times are relative to the incident's start, which is this far into the clip.
  const preRollSeconds = getElapsedSeconds(incident.clip_started_at ?? incident.started_at, incident.started_at);
  const incidentSeconds = getElapsedSeconds(incident.started_at, incident.ended_at);
  const video = createElement("video", { controls: true, playsinline: true, autoplay: true, loop: isFinalized(incident) });
  const view = createOverlayView(video);
  const playhead = createSvgElement("line", { class: "playhead", y1: 0, y2: 1 });
  const scorePoints = incident.scores.map(([time, score]) => [preRollSeconds + time, 1 - score]);
  const thresholdY = 1 - incident.threshold;
  let chartSeconds;
  const chart = createSvgElement("svg",
    { class: "chart", preserveAspectRatio: "none", role: "img", "aria-label": "The score over time",
      onclick: (event) => (video.currentTime = (chartSeconds * event.offsetX) / chart.clientWidth) },
    createSvgElement("rect", { x: preRollSeconds, width: incidentSeconds, y: 0, height: 1 }),
    createSvgElement("line", { class: "threshold", x1: 0, x2: 9999, y1: thresholdY, y2: thresholdY }),
    createSvgElement("polyline", { points: scorePoints.join(" ") }),
    playhead);

  function scaleChart() {
    const hasDuration = isFinalized(incident) && Number.isFinite(video.duration);
    chartSeconds = hasDuration ? video.duration : preRollSeconds + incidentSeconds + 5;
    chart.setAttribute("viewBox", `0 -0.04 ${chartSeconds} 1.08`);
  }

  function releaseVideo() {
    URL.revokeObjectURL(video.src);
    video.removeAttribute("src");
    video.load();
  }

  function drawOverlay() {
    if (!video.isConnected) return releaseVideo();
    for (const attribute of ["x1", "x2"]) playhead.setAttribute(attribute, video.currentTime);
    const boxes = incident.tracks.map((track) => interpolateBox(track, video.currentTime - preRollSeconds));
    view.drawShapes(incident.ignored.map(createMaskShape), boxes.filter(Boolean).map(createBoxShape));
    requestAnimationFrame(drawOverlay);
  }

  function showSnapshot(message) {
    view.element.replaceWith(createSnapshotView(incident, isFinalized(incident) ? message : "The clip is not ready yet"));
  }

  scaleChart();
  const element = createElement("div", { class: "player" }, view.element, chart,
    createElement("small", {}, `Score, against ${incident.threshold}`));
  if (incident.clip) {
    video.muted = true;
    const clipUrl = buildApiUrl(`incidents/${incident.id}/clip`);
    // A clip that is still being recorded has no range requests, so it is seekable only as a blob.
    if (isFinalized(incident)) video.src = clipUrl;
    else fetch(clipUrl).then((response) => response.blob()).then((blob) => (video.src = URL.createObjectURL(blob)));
    video.addEventListener("loadedmetadata", () => {
      scaleChart();
      video.currentTime = startSeconds || Math.max(preRollSeconds - 1, 0);
    });
    video.addEventListener("error", () => showSnapshot("The clip cannot be played"));
    requestAnimationFrame(drawOverlay);
  } else {
    showSnapshot("It has no clip");
  }
  return { element, video };
}
