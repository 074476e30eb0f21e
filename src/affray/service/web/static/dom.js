// DOM builders and formatting. Strings always become text nodes, so no name or note is parsed as HTML.

const TOAST_MILLISECONDS = 5000;
const ERROR_TOAST_MILLISECONDS = 9000;

function initializeElement(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return setChildren(element, ...children);
}

/** Replaces the children of `element`. Arrays are flattened, and falsy values other than 0 are skipped. */
export function setChildren(element, ...children) {
  element.replaceChildren(...children.flat().filter((child) => child || child === 0));
  return element;
}

export const createElement = (tag, attributes = {}, ...children) =>
  initializeElement(document.createElement(tag), attributes, children);

export const createSvgElement = (tag, attributes = {}, ...children) =>
  initializeElement(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const createButton = (label, onclick, attributes = {}) =>
  createElement("button", { type: "button", onclick, ...attributes }, label);

export const createBadge = (label, className = "") => createElement("span", { class: `badge ${className}` }, label);

export const createField = (label, control) => createElement("label", {}, label, control);

export const createHint = (...children) => createElement("p", { class: "muted" }, ...children);

export const createCard = (...children) => createElement("section", { class: "card" }, ...children);

export const createTitleRow = (title, ...controls) =>
  createElement("div", { class: "row" }, createElement("h2", {}, title), ...controls);

/** `choices` holds [value, label] pairs. */
export function createSelect(name, choices, selectedValue) {
  const options = choices.map(([value, label]) => createElement("option", { value, selected: value === selectedValue }, label));
  return createElement("select", { name }, options);
}

export const createTableRow = (cells) => createElement("tr", {}, cells.map((cell) => createElement("td", {}, cell)));

export function createTable(headings, rows) {
  const headerRow = createElement("tr", {}, headings.map((heading) => createElement("th", {}, heading)));
  return createElement("div", { class: "scrollable" }, createElement("table", {},
    createElement("thead", {}, headerRow), createElement("tbody", {}, rows.map(createTableRow))));
}

export function showDialog(title, ...children) {
  const dialog = createElement("dialog", { onclose: () => dialog.remove() },
    createTitleRow(title, createButton("Close", () => dialog.close())), ...children);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

let toastTimer;

export function showToast(message, { isError = false, action } = {}) {
  const toast = document.getElementById("toast") ?? createElement("div", { id: "toast", role: "status" });
  // A modal dialog covers every element outside it.
  (document.querySelector("dialog[open]") ?? document.body).append(toast);
  setChildren(toast, createElement("span", {}, message), action).className = isError ? "error" : "";
  toast.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.hidden = true), isError ? ERROR_TOAST_MILLISECONDS : TOAST_MILLISECONDS);
}

export const formatDateTime = (timestamp) =>
  new Date(timestamp).toLocaleString([], { dateStyle: "medium", timeStyle: "medium" });

export const formatTime = (timestamp) => new Date(timestamp).toLocaleTimeString([], { timeStyle: "short" });

export const getElapsedSeconds = (start, end) => (new Date(end) - new Date(start)) / 1000;
