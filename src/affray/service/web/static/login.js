// The login form. It is served without authentication, so it imports no other module.

const form = document.querySelector("form");
const errorMessage = form.querySelector("[role=alert]");

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  errorMessage.textContent = "";
  try {
    const response = await fetch("api/session", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(Object.fromEntries(new FormData(form))),
    });
    if (response.ok) location.reload();
    else errorMessage.textContent = (await response.json()).detail;
  } catch {
    errorMessage.textContent = "The service is not responding.";
  }
});
