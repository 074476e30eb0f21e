// The Models view: training a site model on the verdicts, and switching models.

import { fetchJson, isAdmin, pollUntilAborted, sendRequest } from "./api.js";
import {
  createBadge, createButton, createCard, createElement, createHint, createTable, createTitleRow, formatDateTime, setChildren, showToast,
} from "./dom.js";

const HELD_OUT_LABELS = { false_alarms: "False alarms", fights: "Fights at this site", training_fights: "Fights it first trained on" };
const POLL_INTERVAL_SECONDS = 2;

function createComparisonTable(heldOutCounts) {
  const rows = Object.entries(HELD_OUT_LABELS)
    .map(([key, label]) => [label, ...["of", "old", "new"].map((column) => heldOutCounts[key][column])]);
  return createTable(["Held out", "Clips", "Old model flags", "This one flags"], rows);
}

export async function showModels(main, signal) {
  const modelList = createElement("div");
  const trainingLog = createElement("pre");
  const trainButton = createButton("Learn from the verdicts",
    async () => renderTrainingStatus(await sendRequest("POST", "learning")), { class: "primary" });
  let wasRunning = false;

  async function renderTrainingStatus({ state, messages }) {
    const isRunning = state === "running";
    trainButton.disabled = isRunning;
    trainingLog.textContent = messages.join("\n") || (isRunning ? "Starting…" : "");
    if (wasRunning && !isRunning) renderModels(await fetchJson("models"));
    wasRunning = isRunning;
  }

  async function switchModel(name) {
    renderModels(await sendRequest("PUT", "models/active", { json: { name }, timeoutSeconds: 120 }));
    showToast(`Every camera now runs ${name}.`);
  }

  function createModelCard({ name, active, site }) {
    return createCard(
      createTitleRow(name,
        site && (site.recommended ? createBadge("Recommended", "success") : createBadge("Not recommended", "warning")),
        active ? createBadge("In use") : isAdmin() && createButton("Use this model", () => switchModel(name))),
      createHint(site ? `Learned from ${site.verdicts} verdicts on ${formatDateTime(site.at)}.` : "The model that the settings name.",
        site?.objection && ` Compared with the old one, ${site.objection}.`),
      site && createComparisonTable(site.held_out));
  }

  const renderModels = (models) => setChildren(modelList, models.map(createModelCard));
  setChildren(main, isAdmin() && createCard(
    createTitleRow("Learn this site", trainButton),
    createHint("It takes a few minutes of spare CPU, and changes nothing until you switch to the new model."),
    trainingLog), modelList);
  renderModels(await fetchJson("models"));
  if (isAdmin()) pollUntilAborted(signal, POLL_INTERVAL_SECONDS, async () => renderTrainingStatus(await fetchJson("learning")));
}
