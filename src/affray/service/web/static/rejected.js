// The Rejected view: the candidates that the verifier rejected, so that an operator can see what was suppressed.

import { buildApiUrl, fetchJson } from "./api.js";
import {
  createCard, createElement, createField, createHint, createSelect, createSvgElement, createTitleRow, formatDateTime, getElapsedSeconds,
} from "./dom.js";
import { liveState } from "./live.js";
import { createBoxShape } from "./overlay.js";

const MAX_CANDIDATES = 200;

function createCandidateCard(candidate) {
  const durationSeconds = Math.round(getElapsedSeconds(candidate.started_at, candidate.ended_at));
  const scores = `detector ${candidate.detector_score.toFixed(2)}, verified ${candidate.score.toFixed(2)}`;
  return createElement("figure", { class: "card" },
    createElement("div", { class: "thumbnail" },
      createElement("img", { alt: "The frame at the candidate's peak", loading: "lazy", src: buildApiUrl(`rejected/${candidate.id}/picture`) }),
      createSvgElement("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, createBoxShape(candidate.box))),
    createElement("figcaption", {}, createElement("strong", {}, candidate.camera),
      createHint(`${formatDateTime(candidate.started_at)} · ${durationSeconds} s · ${scores}`)));
}

export async function showRejected(main, _signal, { camera = "" }) {
  const cameraSelect = createSelect("camera", [["", "All"], ...liveState.latest.cameras.map(({ name }) => [name, name])], camera);
  cameraSelect.addEventListener("change", () => (location.hash = `rejected?${new URLSearchParams({ camera: cameraSelect.value })}`));
  const candidates = await fetchJson("rejected", { camera, limit: MAX_CANDIDATES });
  const explanation = liveState.latest.verifier
    ? "The detector alone would have raised these. The verifier rejected them, so no alert was sent."
    : "The verifier is off, so the detector decides alone.";
  main.append(
    createCard(
      createTitleRow("Rejected candidates", createField(createElement("span", { class: "visually-hidden" }, "Camera"), cameraSelect)),
      createHint(explanation)),
    candidates.length
      ? createElement("div", { class: "candidates" }, candidates.map(createCandidateCard))
      : createElement("p", { class: "empty" }, "There are no rejected candidates."));
}
