// What every htmx request needs: announcements, focus, a fresh CSRF token, and help when it fails.
const RETRY_AFTER = 2000; // milliseconds
const announcer = document.getElementById("announcer");
const trouble = document.getElementById("trouble");
let hadFocus = false, dismissed = false;

// Signing in on another tab changes the token that the page was given.
const freshToken = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (freshToken() && detail.formData.has("csrfmiddlewaretoken")) {
    detail.formData.set("csrfmiddlewaretoken", freshToken());
  }
});

document.addEventListener("submit", ({ target }) => {
  const field = target.elements.csrfmiddlewaretoken;
  if (field && freshToken()) field.value = freshToken();
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.isError) [trouble.textContent, dismissed] = ["", false];
  hadFocus = detail.target.contains(document.activeElement);
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  const spoken = target.matches("[data-quiet]") ? [] : [...target.querySelectorAll("[data-announce]")];
  // Reading the text lays out the page, so it waits until every other listener has changed it.
  if (spoken.length) queueMicrotask(() => (announcer.textContent = spoken.map((part) => part.innerText).join("\n")));
  if (hadFocus && (target.id === "table" || document.activeElement === document.body)) {
    const main = target.querySelector("#main-action, [data-main]");
    main?.focus({ preventScroll: target.id === "table" });
  }
});

// A computer's turn is sent by the page, once. Nobody else would send it again.
function retryLater(source, { verb, path }) {
  const delay = RETRY_AFTER * (1 + Math.random() / 2); // Phones that were refused together come back apart.
  setTimeout(() => source.isConnected && htmx.ajax(verb, path, { source }).catch(() => {}), delay);
}

for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.addEventListener(failure, ({ target, detail: { xhr, requestConfig } }) => {
    const trigger = target.getAttribute("hx-trigger") ?? "";
    const unreached = xhr.status === 0 || xhr.status >= 502;
    if (unreached && trigger.startsWith("load")) retryLater(target, requestConfig);
    if (dismissed && /^(load|every)/.test(trigger)) return;
    const isText = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    const explained = isText && (xhr.status < 500 || (xhr.status === 503 && xhr.getResponseHeader("Retry-After")));
    const message = explained ? xhr.responseText : trouble.dataset.message;
    if (trouble.textContent !== message) trouble.textContent = message; // A screen reader says it once.
  });
}

function dismiss() {
  if (trouble.textContent) [trouble.textContent, dismissed] = ["", true];
}
document.getElementById("close-trouble")?.addEventListener("click", dismiss);
document.addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
