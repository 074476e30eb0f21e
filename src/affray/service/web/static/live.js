// Polls the service's state for every view, and updates the banners, the incident count and the sound.

import { pollUntilAborted, sendRequest } from "./api.js";
import { createElement, setChildren } from "./dom.js";
import { playAlertSound } from "./sound.js";

const POLL_INTERVAL_SECONDS = 0.5;

/** `latest` is the last response of GET /api/cameras. Each response dispatches a "change" event. */
export const liveState = Object.assign(new EventTarget(), { latest: null });

let lastResponseTime = new Date();
let previousAlertIds = new Set();

/** Resolves after the first response. */
export function startLivePolling() {
  pollUntilAborted(new AbortController().signal, POLL_INTERVAL_SECONDS, refreshLiveState);
  return new Promise((resolve) => liveState.addEventListener("change", resolve, { once: true }));
}

async function refreshLiveState() {
  try {
    liveState.latest = await sendRequest("GET", "cameras", { timeoutSeconds: 4 });
  } catch {
    showDisconnected();
    return;
  }
  lastResponseTime = new Date();
  document.body.classList.remove("disconnected");
  const { health, synthetic, cameras } = liveState.latest;
  showBanners([
    health.status === "stalled" && ["alarm", "The service has stalled. Restart it."],
    !health.storage_ok && ["warning", health.storage_error],
    health.targets_failing && ["warning", "An alert target is not accepting alerts. The service's log says which."],
    synthetic && ["", "A demo on synthetic cameras, which say nothing of accuracy."],
  ].filter(Boolean));
  const incidents = cameras.map((camera) => camera.incident).filter(Boolean);
  Object.assign(document.getElementById("incident-count"), { textContent: incidents.length, hidden: !incidents.length });
  document.title = incidents.length ? `(${incidents.length}) Possible fight · Affray` : "Affray";
  const alertIds = incidents.filter((incident) => incident.announced).map((incident) => incident.id);
  if (alertIds.some((id) => !previousAlertIds.has(id))) playAlertSound();
  previousAlertIds = new Set(alertIds);
  liveState.dispatchEvent(new Event("change"));
}

function showDisconnected() {
  if (!document.body.classList.contains("disconnected")) playAlertSound();
  document.body.classList.add("disconnected");
  document.title = "Disconnected · Affray";
  const time = lastResponseTime.toLocaleTimeString();
  showBanners([["alarm", `No contact with the service since ${time}. Nothing here is live. Trying again.`]]);
}

/** `banners` holds [class name, message] pairs. */
function showBanners(banners) {
  const container = document.getElementById("banners");
  // A screen reader announces every DOM change, even if the text is the same.
  if (container.textContent === banners.map(([, message]) => message).join("")) return;
  setChildren(container, banners.map(([className, message]) => createElement("p", { class: `banner ${className}` }, message)));
}
