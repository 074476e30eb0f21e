// The router. It shows the view that the URL fragment names, and aborts the previous view's signal.

import { showAccounts } from "./accounts.js";
import { currentUser, fetchJson, sendRequest } from "./api.js";
import { createElement, showToast } from "./dom.js";
import { startLivePolling } from "./live.js";
import { showModels } from "./models.js";
import { showQueue } from "./queue.js";
import { showRejected } from "./rejected.js";
import { initializeSoundButton } from "./sound.js";
import { showStatistics } from "./statistics.js";
import { showWall } from "./wall.js";

const VIEWS = new Map(Object.entries({
  wall: showWall, queue: showQueue, rejected: showRejected, statistics: showStatistics, models: showModels, users: showAccounts,
}));
let viewController;

function showCurrentView() {
  const [requestedName, query] = location.hash.slice(1).split("?");
  const viewName = VIEWS.has(requestedName) ? requestedName : "wall";
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${viewName}` ? "page" : null;
  viewController?.abort();
  viewController = new AbortController();
  const main = createElement("main", { class: viewName });
  document.querySelector("main").replaceWith(main);
  VIEWS.get(viewName)(main, viewController.signal, Object.fromEntries(new URLSearchParams(query)));
}

addEventListener("unhandledrejection", (event) => showToast(event.reason.message, { isError: true }));
document.getElementById("logout").addEventListener("click", async () => {
  await sendRequest("POST", "logout");
  location.reload();
});

initializeSoundButton();
await startLivePolling();
Object.assign(currentUser, await fetchJson("session"));
addEventListener("hashchange", showCurrentView);
showCurrentView();
