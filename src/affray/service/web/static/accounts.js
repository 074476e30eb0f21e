// The Users view: the current user's password and, for admins, users, API tokens and the audit log.

import { currentUser, fetchJson, isAdmin, sendRequest } from "./api.js";
import {
  createButton, createCard, createElement, createField, createHint, createSelect, createTable, createTableRow,
  formatDateTime, setChildren, showDialog, showToast,
} from "./dom.js";

const PAGE_SIZE = 50;
const INCIDENT_ID_PATTERN = /^[0-9a-f]{32}$/;

function createForm(fields, submitLabel, onSubmit) {
  const form = createElement("form", { class: "inline" }, fields, createElement("button", {}, submitLabel));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await onSubmit(Object.fromEntries(new FormData(form)));
    form.reset();
  });
  return form;
}

function createPasswordCard() {
  const createPasswordInput = (name, attributes) => createElement("input", { name, type: "password", required: true, ...attributes });
  const fields = [
    createField("Password", createPasswordInput("old", { autocomplete: "current-password" })),
    createField("New password, 12 characters or more", createPasswordInput("new", { autocomplete: "new-password", minlength: 12 })),
  ];
  const changePassword = (json) => sendRequest("PUT", "password", { json }).then(() => showToast("Your password is changed."));
  return createCard(createElement("h2", {}, `Logged in as ${currentUser.name}`), createForm(fields, "Change password", changePassword));
}

/** Lists, adds and removes the accounts at the API's `path`. `secretKey` is the response key of a new account's secret. */
function createAccountCard(title, path, roles, secretKey) {
  const tableContainer = createElement("div");

  async function refreshTable() {
    const rows = (await fetchJson(path)).map(({ name, role }) => [name, role, createButton("Remove", () => deleteAccount(name))]);
    setChildren(tableContainer, rows.length > 0 && createTable(["Name", "Role", ""], rows));
  }

  async function deleteAccount(name) {
    if (!confirm(`Remove ${name}?`)) return;
    await sendRequest("DELETE", `${path}/${encodeURIComponent(name)}`);
    await refreshTable();
  }

  async function createAccount(json) {
    const account = await sendRequest("POST", path, { json });
    showDialog(`The ${secretKey} of ${account.name}`,
      createElement("pre", { class: "secret" }, account[secretKey]), createHint("Copy it now. It is not shown again."));
    await refreshTable();
  }

  const fields = [
    createField("Name", createElement("input", { name: "name", required: true, autocomplete: "off" })),
    createField("Role", createSelect("role", roles.map((role) => [role, role]))),
  ];
  refreshTable();
  return createCard(createElement("h2", {}, title), tableContainer, createForm(fields, "Add", createAccount));
}

function createAuditRow({ at, who, address, action, subject, details }) {
  const subjectCell = INCIDENT_ID_PATTERN.test(subject) ? createElement("a", { href: `#queue?id=${subject}` }, subject.slice(0, 8)) : subject;
  const detailsText = Object.entries(details)
    .filter(([key, value]) => value != null || key === "verdict")
    .map(([key, value]) => `${key}: ${value ?? "none"}`)
    .join(", ");
  return createTableRow([formatDateTime(at), who, address, action, subjectCell, detailsText]);
}

function createAuditLogCard() {
  const table = createTable(["Time", "Who", "From", "Did", "To", "Details"], []);
  const moreButton = createButton("Show more", loadNextPage);
  let cursor;
  async function loadNextPage() {
    const entries = await fetchJson("audit", { limit: PAGE_SIZE, before: cursor });
    table.querySelector("tbody").append(...entries.map(createAuditRow));
    cursor = entries.at(-1)?.number;
    moreButton.hidden = entries.length < PAGE_SIZE;
  }
  loadNextPage();
  return createCard(createElement("h2", {}, "Audit log"), table, moreButton);
}

export function showAccounts(main) {
  setChildren(main, createPasswordCard(), isAdmin() && [
    createAccountCard("Users", "users", ["viewer", "admin"], "password"),
    createAccountCard("API tokens", "tokens", ["monitor", "viewer", "admin"], "token"),
    createAuditLogCard(),
  ]);
}
