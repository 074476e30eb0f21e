// The detail pane of one incident: its clip, verdict, note and actions.

import { buildApiUrl, fetchJson, isAdmin, pollUntilAborted, sendRequest } from "./api.js";
import {
  createBadge, createButton, createElement, createField, createHint, formatDateTime, getElapsedSeconds, setChildren, showToast,
} from "./dom.js";
import { createPlayer, isFinalized } from "./player.js";

export const VERDICT_LABELS = { fight: "Fight", false_alarm: "False alarm" };

const POLL_INTERVAL_SECONDS = 1.5;

export const createVerdictBadge = ({ verdict }) =>
  verdict && createBadge(VERDICT_LABELS[verdict], verdict === "fight" ? "alarm" : "success");

export function formatIncidentSummary(incident) {
  const duration = `${Math.round(getElapsedSeconds(incident.started_at, incident.ended_at))} s`;
  const originLabels = { detected: `score ${incident.score.toFixed(2)}`, marked: "marked as missed", uploaded: "uploaded" };
  return `${incident.ended_by ? duration : "Going on"} · ${originLabels[incident.origin]}`;
}

const formatIncidentDetails = (incident) => [
  formatDateTime(incident.started_at),
  formatIncidentSummary(incident),
  incident.origin === "detected" && !incident.announced && "no alert was sent",
  incident.verifier && `verified by ${incident.verifier}`,
  incident.verifier_error && `not verified (${incident.verifier_error})`,
  incident.judged_by && `judged by ${incident.judged_by}`,
].filter(Boolean).join(" · ");

export const updateIncident = (id, changes) => sendRequest("PATCH", `incidents/${id}`, { json: changes });

/** `callbacks` has `onVerdict`, `onChange`, `onDelete` and `onClose`. Polling stops when `signal` aborts. */
export function createIncidentView(incident, callbacks, signal) {
  const { id } = incident;
  const [header, playerContainer, verdictButtons, toolbar] =
    ["row", "", "verdicts", "buttons"].map((className) => createElement("div", { class: className }));
  const noteInput = createElement("textarea", { rows: 2, maxlength: 4000,
    onchange: () => saveChanges({ note: noteInput.value }).then(() => showToast("The note is saved.")) }, incident.note);
  let video;

  async function saveChanges(changes) {
    renderIncident(await updateIncident(id, changes));
    callbacks.onChange(incident);
  }

  function loadPlayer(startSeconds) {
    const player = createPlayer(incident, startSeconds);
    video = player.video;
    setChildren(playerContainer, player.element);
  }

  /** Moves the fight's start (`boundaryIndex` 0) or end (1) to the playback position. */
  async function setSpanBoundary(boundaryIndex) {
    const span = [incident.started_at, incident.ended_at]
      .map((timestamp) => Math.max(getElapsedSeconds(incident.clip_started_at, timestamp), 0));
    span[boundaryIndex] = video.currentTime;
    await saveChanges({ span });
    loadPlayer(video.currentTime);
  }

  async function deleteIncident() {
    if (!confirm("Permanently delete this incident, with its snapshot and clip?")) return;
    await sendRequest("DELETE", `incidents/${id}`);
    callbacks.onDelete(id);
  }

  function renderIncident(latestIncident) {
    incident = latestIncident;
    setChildren(header,
      createButton("‹ List", callbacks.onClose, { class: "mobile-only" }),
      createElement("div", { class: "flex-fill" }, createElement("h2", {}, incident.camera), createHint(formatIncidentDetails(incident))),
      createVerdictBadge(incident));
    setChildren(verdictButtons, [["fight", "F"], ["false_alarm", "X"]].map(([verdict, shortcutKey]) =>
      createButton([VERDICT_LABELS[verdict], createElement("kbd", {}, shortcutKey)], () => callbacks.onVerdict(verdict),
        { class: verdict, "aria-pressed": String(incident.verdict === verdict) })));
    setChildren(toolbar,
      incident.origin !== "detected" && incident.clip &&
        ["Fight starts here", "Fight ends here"].map((label, index) => createButton(label, () => setSpanBoundary(index))),
      incident.verdict && createButton("Clear verdict", () => saveChanges({ verdict: null })),
      createButton(incident.keep ? "Kept from deletion" : "Keep", () => saveChanges({ keep: !incident.keep }),
        { "aria-pressed": String(incident.keep), disabled: incident.keep && !isAdmin() }),
      isAdmin() && incident.clip &&
        createElement("a", { class: "button", href: buildApiUrl(`incidents/${id}/download`), download: true }, "Download"),
      isAdmin() && createButton("Delete", deleteIncident));
  }

  async function refreshOpenIncident() {
    if (isFinalized(incident)) return;
    const latestIncident = await fetchJson(`incidents/${id}`);
    if (signal.aborted) return;
    renderIncident(latestIncident);
    if (isFinalized(incident) || video.ended || !video.isConnected) loadPlayer(video.currentTime);
  }

  renderIncident(incident);
  loadPlayer();
  pollUntilAborted(signal, POLL_INTERVAL_SECONDS, refreshOpenIncident);
  return {
    id,
    get incident() { return incident; },
    togglePlayback: () => (video.paused ? video.play() : video.pause()),
    element: createElement("div", { class: "incident" }, header, playerContainer, verdictButtons, createField("Note", noteInput), toolbar),
  };
}
