// The camera dialog: snoozes, missed fights and masks.

import { buildApiUrl, isAdmin, sendRequest } from "./api.js";
import { createButton, createElement, createHint, formatDateTime, showDialog, showToast } from "./dom.js";
import { liveState } from "./live.js";
import { createMaskShape, createOverlayView } from "./overlay.js";

const MAX_UPLOAD_BYTES = 200e6;
const MIN_MASK_SIDE_FRACTION = 0.01;
const SNOOZE_CHOICES = [["15 min", 15], ["1 hour", 60], ["8 hours", 480], ["1 day", 1440]];

export async function reportMissedFight(cameraName) {
  const { id } = await sendRequest("POST", "cameras/missed", { query: { camera: cameraName } });
  location.hash = `queue?id=${id}`;
}

async function uploadMissedFight(cameraName, fileInput) {
  const [file] = fileInput.files;
  fileInput.value = "";
  if (file.size > MAX_UPLOAD_BYTES) throw new Error("That clip is over 200 MB. Trim it to the fight.");
  showToast("Uploading…");
  const { id } = await sendRequest("POST", "cameras/upload", { query: { camera: cameraName }, file, timeoutSeconds: 900 });
  location.hash = `queue?id=${id}`;
}

export function showCameraDialog(cameraName) {
  const camera = liveState.latest.cameras.find(({ name }) => name === cameraName);
  /** Returns a listener that runs `action`, closes the dialog, and shows the message that `action` returns. */
  const createDialogHandler = (action) => async (event) => {
    const message = await action(event);
    dialog.close();
    if (message) showToast(message);
  };
  const createSnoozeHandler = (minutes) => createDialogHandler(async () => {
    await sendRequest("PUT", "cameras/snooze", { query: { camera: cameraName }, json: { minutes } });
    return minutes ? "Snoozed." : "Notifications are on again.";
  });
  const fileInput = createElement("input", { type: "file", class: "visually-hidden",
    onchange: createDialogHandler(() => uploadMissedFight(cameraName, fileInput)) });
  const dialog = showDialog(cameraName,
    camera.trouble && createElement("p", { class: "warning" }, camera.trouble),
    createHint(`Threshold ${camera.threshold}${camera.calibrated ? ", calibrated" : ""}.`),
    createElement("h3", {}, "Snooze notifications"),
    createHint(camera.snoozed_until && `Snoozed until ${formatDateTime(camera.snoozed_until)}. `,
      "Incidents are still stored and shown here."),
    createElement("div", { class: "buttons" },
      SNOOZE_CHOICES.map(([label, minutes]) => createButton(label, createSnoozeHandler(minutes))),
      camera.snoozed_until && createButton("End snooze", createSnoozeHandler(0), { class: "primary" })),
    createElement("h3", {}, "A fight that was missed"),
    createElement("div", { class: "buttons" },
      createButton("Keep the last minute", createDialogHandler(() => reportMissedFight(cameraName))),
      createElement("label", { class: "button" }, "Upload a clip", fileInput)),
    isAdmin() && createMaskEditor(camera, createDialogHandler));
}

function createMaskEditor(camera, createDialogHandler) {
  const query = { camera: camera.name };
  const view = createOverlayView(createElement("img", { alt: "", draggable: "false", src: buildApiUrl("cameras/picture", query) }));
  let [masks, dragStart, pendingMask] = [[...camera.areas], null, null];

  function drawMasks() {
    const editableShapes = [...masks, pendingMask].filter(Boolean).map(createMaskShape);
    for (const shape of editableShapes) shape.classList.add("editable");
    view.drawShapes(camera.areas_in_settings.map(createMaskShape), editableShapes);
  }

  function setMasks(newMasks) {
    [masks, dragStart, pendingMask] = [newMasks, null, null];
    drawMasks();
  }

  async function saveMasks() {
    await sendRequest("PUT", "cameras/areas", { query, json: { areas: masks } });
    return "The areas are saved.";
  }

  view.element.classList.add("mask-editor");
  view.element.addEventListener("pointerdown", (event) => {
    view.element.setPointerCapture(event.pointerId);
    dragStart = view.getFramePoint(event);
  });
  view.element.addEventListener("pointermove", (event) => {
    if (!dragStart) return;
    const [[x1, y1], [x2, y2]] = [dragStart, view.getFramePoint(event)];
    const isLargeEnough = Math.min(Math.abs(x2 - x1), Math.abs(y2 - y1)) > MIN_MASK_SIDE_FRACTION;
    pendingMask = isLargeEnough ? [[x1, y1], [x2, y1], [x2, y2], [x1, y2]] : null;
    drawMasks();
  });
  view.element.addEventListener("pointerup", () => setMasks(pendingMask ? [...masks, pendingMask] : masks));
  drawMasks();
  return [
    createElement("h3", {}, "Areas to ignore"),
    createHint("Drag over a television, a road or a machine. No fight is found there."),
    view.element,
    createElement("div", { class: "buttons" },
      createButton("Save areas", createDialogHandler(saveMasks), { class: "primary" }),
      createButton("Remove the last", () => setMasks(masks.slice(0, -1))),
      createButton("Remove all", () => setMasks([]))),
  ];
}
