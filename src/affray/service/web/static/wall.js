// The Wall view: each camera's live snapshot, score and health. Cameras with an open incident are shown first.

import { buildApiUrl } from "./api.js";
import { reportMissedFight, showCameraDialog } from "./camera.js";
import { createBadge, createButton, createElement, formatTime, setChildren } from "./dom.js";
import { liveState } from "./live.js";
import { createBoxShape, createMaskShape, createOverlayView } from "./overlay.js";

const FAULT_LABELS = {
  too_slow: "Too slow", covered: "Covered", frozen: "Frozen", overloaded: "Overloaded", unreadable: "Unreadable",
  main_stream: "Main stream down",
};
const MAX_LARGE_TILES = 9;
const SNAPSHOT_INTERVAL_MILLISECONDS_PER_CAMERA = 60;
const SNAPSHOT_TIMEOUT_MILLISECONDS = 10000;

const getMasks = (camera) => [...camera.areas_in_settings, ...camera.areas];

/** Each is [label, badge class, predicate]. */
const SUMMARY_CONDITIONS = [
  ["offline", "error", (camera) => !camera.online],
  ["with a fault", "warning", (camera) => camera.online && camera.fault],
  ["snoozed", "warning", (camera) => camera.snoozed_until],
  ["disarmed", "warning", (camera) => !camera.armed],
  ["masked", "", (camera) => getMasks(camera).length],
];

export function showWall(main, signal) {
  const tilesByName = new Map();
  const summary = createElement("p", { class: "summary" });
  const grid = createElement("div", { class: "grid" });
  main.append(summary, grid);

  function renderWall() {
    const { cameras } = liveState.latest;
    for (const [name, tile] of tilesByName) {
      if (cameras.some((camera) => camera.name === name)) continue;
      tilesByName.delete(name);
      tile.element.remove();
    }
    for (const camera of cameras) {
      if (!tilesByName.has(camera.name)) {
        tilesByName.set(camera.name, createTile(camera.name));
        grid.append(tilesByName.get(camera.name).element);
      }
      tilesByName.get(camera.name).renderTile(camera, cameras.length);
    }
    grid.classList.toggle("compact", cameras.length > MAX_LARGE_TILES);
    const badges = SUMMARY_CONDITIONS.map(([label, className, predicate]) => {
      const cameraCount = cameras.filter(predicate).length;
      return cameraCount > 0 && createBadge(`${cameraCount} ${label}`, className);
    });
    setChildren(summary, `${cameras.length} ${cameras.length === 1 ? "camera" : "cameras"}`, badges);
  }
  liveState.addEventListener("change", renderWall, { signal });
  renderWall();
}

function createTile(cameraName) {
  let [lastRequestTime, isLoading] = [0, false];
  const finishLoading = () => (isLoading = false);
  const snapshot = createElement("img", { alt: "", onload: finishLoading, onerror: finishLoading });
  const view = createOverlayView(snapshot);
  const errorMessage = createElement("p", { class: "overlay-message" });
  const badges = createElement("div", { class: "badges" });
  const scoreLabel = createElement("span", { class: "score" });
  const [scoreBar, thresholdMarker] = [createElement("i"), createElement("b")];
  const reviewLink = createElement("a", { class: "button alarm" }, "Review");
  const reportButton = createButton("Report a missed fight", () => reportMissedFight(cameraName),
    { title: "Store the last minute as a fight" });
  const menuButton = createButton("⋯", () => showCameraDialog(cameraName), { "aria-label": `More for ${cameraName}` });
  view.element.append(errorMessage, badges);
  const element = createElement("article", { class: "tile" },
    view.element,
    createElement("div", { class: "meter" }, scoreBar, thresholdMarker),
    createElement("div", { class: "row" }, createElement("h2", { title: cameraName }, cameraName), scoreLabel,
      createElement("div", { class: "buttons" }, reviewLink, reportButton, menuButton)));

  function refreshSnapshot(camera, cameraCount) {
    const { top, bottom } = element.getBoundingClientRect();
    const isVisible = !document.hidden && bottom >= 0 && top <= innerHeight;
    const elapsedMilliseconds = Date.now() - lastRequestTime;
    // The service encodes a JPEG for each request, so the interval grows with `cameraCount`.
    const isDue = camera.incident || elapsedMilliseconds > SNAPSHOT_INTERVAL_MILLISECONDS_PER_CAMERA * cameraCount;
    const isPending = isLoading && elapsedMilliseconds < SNAPSHOT_TIMEOUT_MILLISECONDS;
    if (!camera.online || !isVisible || !isDue || isPending) return;
    [lastRequestTime, isLoading] = [Date.now(), true];
    const size = Math.min(Math.max(Math.round(element.clientWidth * devicePixelRatio), 64), 1280);
    snapshot.src = buildApiUrl("cameras/picture", { camera: cameraName, size, at: lastRequestTime });
  }

  function renderTile(camera, cameraCount) {
    const { incident, online } = camera;
    element.classList.toggle("has-incident", Boolean(incident));
    element.classList.toggle("offline", !online);
    refreshSnapshot(camera, cameraCount);
    view.drawShapes(getMasks(camera).map(createMaskShape), incident?.box && createBoxShape(incident.box));
    errorMessage.textContent = online ? "" : (camera.trouble ?? "No video yet");
    setChildren(badges,
      incident && createBadge("Possible fight", "alarm"),
      !online && createBadge("Offline", "error"),
      online && camera.fault && createBadge(FAULT_LABELS[camera.fault], "warning"),
      camera.snoozed_until && createBadge(`Snoozed until ${formatTime(camera.snoozed_until)}`, "warning"),
      !camera.armed && createBadge("Disarmed", "warning"),
      getMasks(camera).length > 0 && createBadge("Masked"));
    const score = online ? camera.score : null;
    scoreLabel.textContent = score?.toFixed(2) ?? "";
    scoreLabel.title = `The current score. The threshold is ${camera.threshold}.`;
    scoreBar.style.width = `${100 * score}%`;
    thresholdMarker.style.left = `${100 * camera.threshold}%`;
    [reviewLink.hidden, reportButton.hidden] = [!incident, Boolean(incident)];
    if (incident) reviewLink.href = `#queue?id=${incident.id}`;
  }
  return { element, renderTile };
}
