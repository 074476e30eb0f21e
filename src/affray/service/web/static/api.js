// The JSON API client. URLs are relative, so the page also works under a proxy's path prefix.

export const currentUser = {};

export const isAdmin = () => currentUser.role === "admin";

export function buildApiUrl(path, query = {}) {
  const parameters = Object.entries(query).filter(([, value]) => value !== "" && value != null);
  return `api/${path}${parameters.length ? `?${new URLSearchParams(parameters)}` : ""}`;
}

/** Returns the parsed response. On failure, throws an Error whose message is for the user. */
export async function sendRequest(method, path, { query, json, file, timeoutSeconds = 30 } = {}) {
  const csrfCookie = document.cookie.split("; ").find((cookie) => cookie.startsWith(`${currentUser.csrf_cookie}=`));
  const headers = { "x-csrftoken": csrfCookie?.split("=")[1] ?? "" };
  if (json) headers["content-type"] = "application/json";
  const body = file ?? JSON.stringify(json);
  const signal = AbortSignal.timeout(1000 * timeoutSeconds);
  const response = await fetch(buildApiUrl(path, query), { method, headers, body, signal })
    .catch(() => Promise.reject(new Error("The service is not responding.")));
  if (response.status === 401) location.reload();
  if (response.ok) return response.status === 204 ? null : response.json();
  const error = await response.json().catch(() => ({ detail: `The service returned HTTP status ${response.status}.` }));
  throw new Error(error.detail);
}

export const fetchJson = (path, query) => sendRequest("GET", path, { query });

/** Calls `callback` now, and again `intervalSeconds` after each call ends, until `signal` aborts. */
export async function pollUntilAborted(signal, intervalSeconds, callback) {
  while (!signal.aborted) {
    await callback().catch(() => {}); // The banner reports a lost connection.
    await new Promise((resolve) => setTimeout(resolve, 1000 * intervalSeconds));
  }
}
