// The Statistics view: each camera's alert rate and false alarm fraction.

import { fetchJson } from "./api.js";
import { createCard, createElement, createField, createHint, createSelect, createTable, createTitleRow } from "./dom.js";

const PERIOD_CHOICES = [["1", "The last day"], ["7", "The last 7 days"], ["30", "The last 30 days"]];

export async function showStatistics(main, _signal, { days = "7" }) {
  const periodSelect = createSelect("days", PERIOD_CHOICES, days);
  periodSelect.addEventListener("change", () => (location.hash = `statistics?days=${periodSelect.value}`));
  const rows = (await fetchJson("statistics", { days })).map((row) => [
    createElement("a", { href: `#queue?${new URLSearchParams({ camera: row.camera, verdict: "" })}` }, row.camera),
    row.alerts_per_day.toFixed(1),
    row.false_share == null ? "–" : `${Math.round(100 * row.false_share)}%`,
    row.alerts, row.fights, row.false_alarms, row.alerts - row.fights - row.false_alarms,
  ]);
  main.append(createCard(
    createTitleRow("Alerts by camera", createField(createElement("span", { class: "visually-hidden" }, "Period"), periodSelect)),
    createTable(["Camera", "Alerts a day", "False", "Alerts", "Fights", "False alarms", "Not judged"], rows),
    createHint("The percentage counts only alerts that have a verdict. To choose how many false alarms a day a camera may raise, run ",
      createElement("code", {}, "affray calibrate"), ".")));
}
