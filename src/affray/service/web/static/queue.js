// The Queue view: the incident list. A shortcut key sets the open incident's verdict and opens the next.

import { buildApiUrl, fetchJson, isAdmin, pollUntilAborted } from "./api.js";
import { createButton, createElement, createField, createSelect, formatDateTime, setChildren, showToast } from "./dom.js";
import { createIncidentView, createVerdictBadge, formatIncidentSummary, updateIncident, VERDICT_LABELS } from "./incident.js";
import { liveState } from "./live.js";

const PAGE_SIZE = 50;
const POLL_INTERVAL_SECONDS = 4;
const SHORTCUT_HELP = "F fight · X false alarm · U undo · J next · K previous · Space pause";

const convertToIsoTime = (localTime) => localTime && new Date(localTime).toISOString();

function createFilterForm(values) {
  const cameraNames = new Set([...liveState.latest.cameras.map((camera) => camera.name), values.camera].filter(Boolean));
  const form = createElement("form",
    { class: "filters", onchange: () => (location.hash = `queue?${new URLSearchParams(new FormData(form))}`) },
    createField("Camera", createSelect("camera", [["", "All"], ...[...cameraNames].map((name) => [name, name])], values.camera)),
    createField("Verdict", createSelect("verdict", [["", "Any"], ["none", "Not judged"], ...Object.entries(VERDICT_LABELS)], values.verdict)),
    // A date input fires "change" at every keystroke, so these apply on blur.
    [["From", "since"], ["To", "until"]].map(([label, name]) => createField(label, createElement("input", {
      type: "datetime-local", name, value: values[name],
      onchange: (event) => event.stopPropagation(),
      onblur: () => form.dispatchEvent(new Event("change")),
    }))));
  return form;
}

/** Binds each lowercase key in `handlers` until `signal` aborts. A focused control keeps the keys that it uses. */
function bindShortcuts(handlers, signal) {
  addEventListener("keydown", (event) => {
    const handler = handlers[event.key?.toLowerCase()];
    const controlSelector = event.key === " " ? "input, textarea, select, video, button:not(li > *)" : "input, textarea, select";
    if (!handler || event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.target.closest(controlSelector)) return;
    event.preventDefault();
    handler();
  }, { signal });
}

export async function showQueue(main, signal, { id: requestedId, ...filterValues }) {
  filterValues.verdict ??= requestedId ? "" : "none";
  const query = { ...filterValues, since: convertToIsoTime(filterValues.since), until: convertToIsoTime(filterValues.until) };
  const itemsById = new Map();
  const undoStack = [];
  const list = createElement("ol");
  const moreButton = createButton("Show more", loadNextPage, { hidden: true });
  const detailPane = createElement("section", { class: "detail" });
  let [incidentView, viewController, isBusy] = [null, new AbortController(), false];
  signal.addEventListener("abort", () => viewController.abort());
  main.append(
    createElement("section", { class: "list" }, createFilterForm(filterValues), list,
      createElement("div", { class: "buttons" }, moreButton,
        isAdmin() && createElement("a", { class: "button", href: buildApiUrl("incidents.csv", query), download: true }, "Export CSV"))),
    detailPane);

  /** Creates or updates the list item of `incident`, and returns it. */
  function renderListItem(incident) {
    const { id } = incident;
    if (!itemsById.has(id)) {
      const src = incident.picture ? buildApiUrl(`incidents/${id}/picture`) : "page/icon.svg";
      const content = [createElement("img", { alt: "", loading: "lazy", src }), createElement("span")];
      itemsById.set(id, createElement("li", { "data-id": id }, createButton(content, () => openIncident(id))));
    }
    const item = itemsById.get(id);
    setChildren(item.querySelector("span"),
      createElement("strong", {}, incident.camera),
      createElement("small", {}, formatDateTime(incident.started_at)),
      createElement("small", {}, formatIncidentSummary(incident), incident.note && " · note"),
      createVerdictBadge(incident));
    return item;
  }

  async function loadNextPage() {
    const page = await fetchJson("incidents", { ...query, limit: PAGE_SIZE, before: list.lastChild?.dataset.id });
    list.append(...page.map(renderListItem));
    moreButton.hidden = page.length < PAGE_SIZE;
  }

  async function refreshFirstPage() {
    const items = (await fetchJson("incidents", { ...query, limit: PAGE_SIZE })).map(renderListItem);
    // If the whole page is new, there may be a gap between it and the items already listed.
    if (items.length === PAGE_SIZE && !items.some((item) => list.contains(item))) {
      setChildren(list);
      moreButton.hidden = false;
    }
    items.forEach((item, index) => {
      if (list.contains(item)) return;
      if (index) items[index - 1].after(item);
      else list.prepend(item);
    });
  }

  function closeIncident(message) {
    viewController.abort();
    incidentView = null;
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    main.classList.remove("open");
    setChildren(detailPane, createElement("p", { class: "empty" }, message));
  }

  async function openIncident(id) {
    if (!id) return;
    closeIncident("");
    viewController = new AbortController();
    const viewSignal = viewController.signal;
    main.classList.add("open");
    itemsById.get(id)?.setAttribute("aria-current", "true");
    itemsById.get(id)?.scrollIntoView({ block: "nearest" });
    const incident = await fetchJson(`incidents/${id}`).catch((error) => closeIncident(error.message));
    if (viewSignal.aborted) return;
    incidentView = createIncidentView(incident, viewCallbacks, viewSignal);
    setChildren(detailPane, incidentView.element, createElement("p", { class: "muted desktop-only" }, SHORTCUT_HELP));
  }

  async function findNextId(id) {
    if (itemsById.get(id) === list.lastChild && !moreButton.hidden) await loadNextPage();
    return itemsById.get(id)?.nextSibling?.dataset.id;
  }

  /** Drops calls while one is running, so that a keypress cannot set the verdict of an incident that is not shown yet. */
  const preventOverlap = (action) => async (...args) => {
    if (isBusy) return;
    isBusy = true;
    await action(...args).finally(() => (isBusy = false));
  };

  const undoVerdict = preventOverlap(async () => {
    if (!undoStack.length) return;
    const { id, verdict } = undoStack.at(-1);
    renderListItem(await updateIncident(id, { verdict }));
    undoStack.pop();
    showToast("Undone.");
    await openIncident(id);
  });

  const setVerdict = preventOverlap(async (verdict) => {
    if (!incidentView) return;
    const { id, verdict: previousVerdict } = incidentView.incident;
    renderListItem(await updateIncident(id, { verdict }));
    undoStack.push({ id, verdict: previousVerdict });
    showToast(`Judged: ${VERDICT_LABELS[verdict].toLowerCase()}.`, { action: createButton("Undo", undoVerdict) });
    const nextId = await findNextId(id);
    await (nextId ? openIncident(nextId) : closeIncident("That was the last in this list."));
  });

  const viewCallbacks = {
    onVerdict: setVerdict,
    onChange: renderListItem,
    onDelete(id) {
      itemsById.get(id)?.remove();
      closeIncident("Deleted.");
    },
    onClose: () => closeIncident("Choose an incident."),
  };

  bindShortcuts({
    f: () => setVerdict("fight"),
    x: () => setVerdict("false_alarm"),
    u: undoVerdict,
    j: async () => openIncident(incidentView ? await findNextId(incidentView.id) : list.firstChild?.dataset.id),
    k: () => openIncident(itemsById.get(incidentView?.id)?.previousSibling?.dataset.id),
    " ": () => incidentView?.togglePlayback(),
  }, signal);

  await loadNextPage();
  const initialId = requestedId ?? (matchMedia("(min-width: 60rem)").matches && list.firstChild?.dataset.id);
  if (initialId) openIncident(initialId);
  else closeIncident("");
  pollUntilAborted(signal, POLL_INTERVAL_SECONDS, refreshFirstPage);
}
