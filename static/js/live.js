// Keeps a live lesson's screen at the present step: see docs/live-lessons.md.
const RESEND_AFTER = 1000; // milliseconds
const screen = document.getElementById("screen");
const shown = () => screen?.querySelector(".moment");
const phone = screen?.dataset.phone;
const lastCounts = new Map();
let resending;

function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

// A version that the stream has named is the same for every phone, unless it says otherwise.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb !== "get" || detail.target !== screen) return;
  const version = detail.triggeringEvent?.detail?.version;
  if (phone && /^\d+$/.test(version)) detail.path = `${screen.dataset.shared}${version}/`;
  else detail.parameters.seen = shown().dataset.version;
});

function keepOwnPart(fragment) {
  const parts = [...fragment.querySelectorAll("[data-phones]")];
  const own = parts.find(({ dataset }) => dataset.phones.split(" ").includes(phone));
  for (const part of parts) if (own ? part !== own : part.dataset.phones) part.remove();
  if (own?.querySelector(".right")) fragment.querySelector(".live-key")?.remove();
}

// Only the timer has changed, so whatever is being typed stays.
function changeClock(fresh) {
  shown().dataset.version = fresh.dataset.version;
  document.getElementById("clock").replaceWith(fresh.querySelector("#clock"));
}

// Hands may be counted on two devices. Each sends only what was typed on it, and shows the rest.
const handFields = () => [...document.querySelectorAll("#hands input[id]")];
const isTyped = (field) => field.value !== field.defaultValue;

document.addEventListener("htmx:configRequest", ({ target, detail }) => {
  if (!target.matches(".live-hands")) return;
  for (const field of handFields()) {
    if (isTyped(field) || field === document.activeElement) continue;
    delete detail.parameters[field.name];
  }
});
document.addEventListener("htmx:afterRequest", () => {
  const saved = document.getElementById("hands-saved")?.dataset.counts.split(",");
  handFields().forEach((field, place) => {
    if (!isTyped(field) && field !== document.activeElement) field.value = saved[place];
    if (Number(field.value) === Number(saved[place])) field.defaultValue = field.value;
  });
});

// The timer may reveal a question while the teacher is still counting hands.
function keepHands(fragment) {
  for (const field of screen.querySelectorAll("#hands[open] input[id]")) {
    const next = fragment.getElementById(field.id);
    if (isTyped(field)) next?.setAttribute("value", field.value);
    next?.closest("details").setAttribute("open", "");
  }
}

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const header = detail.xhr.getResponseHeader("Live-Version");
  if (!screen || detail.target !== screen || !detail.shouldSwap || header === null) return;
  const lead = header - shown().dataset.version;
  const fragment = parse(detail.serverResponse);
  const fresh = fragment.querySelector(".moment");
  const isPush = detail.requestConfig.verb === "get";
  if (lead < 0 || (fresh && !lead && (isPush || !phone))) return void (detail.shouldSwap = false);
  if (!fresh) return;
  const isSameStep = ["step", "phase"].every((name) => fresh.dataset[name] === shown().dataset[name]);
  if (phone && isPush && isSameStep && fresh.dataset.phase === "open") {
    detail.shouldSwap = false;
    return changeClock(fresh);
  }
  if (phone) keepOwnPart(fragment);
  else keepHands(fragment);
  lastCounts.clear();
  detail.serverResponse = fresh.outerHTML;
  if (lead) scrollTo({ top: 0, behavior: "instant" });
});

// A part that has not changed is left alone, so that a tap on it is not lost.
document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  const html = detail.fragment.firstElementChild?.outerHTML.replace(/name="(csrfmiddlewaretoken|once)" value="\w+"/g, "");
  if (html && lastCounts.get(detail.target.id) === html) detail.shouldSwap = false;
  lastCounts.set(detail.target.id, html);
});

document.addEventListener("click", (event) => {
  const { target, detail: clicks } = event;
  // A tap sends a choice. The arrow keys, which also click, only move through the choices.
  if (clicks && target.matches("[data-one-tap] input[type=radio]")) target.form.requestSubmit();
  if (target.dataset.confirm && !confirm(target.dataset.confirm)) event.preventDefault();
});

// Another of the team's phones, or another tab of this one, may have changed the answer.
function showAsSent({ step, value, html }) {
  const form = document.querySelector("#answer:has(#sent):not(.htmx-request)");
  if (!form || step !== shown().dataset.step) return;
  document.getElementById("sent").innerHTML = html;
  for (const choice of form.querySelectorAll("[type=radio]")) choice.checked = choice.value === value;
}

const otherTabs = phone && new BroadcastChannel(`troxua-live-${phone}`);
otherTabs?.addEventListener("message", ({ data }) => showAsSent(data));

document.addEventListener("htmx:afterSwap", ({ target, detail }) => {
  const news = target.closest("#team-answer")?.firstElementChild;
  if (news) showAsSent({ ...news.dataset, html: news.innerHTML });
  if (!target.matches("#sent:has(.live-sent)")) return;
  const sent = detail.requestConfig.formData;
  const html = target.closest("form").querySelector("textarea") ? "" : target.innerHTML; // Its box holds other words.
  otherTabs.postMessage({ step: sent.get("step"), value: sent.get("answer"), html });
});

// What is on the screen is no longer what was sent.
for (const kind of ["input", "click"]) {
  document.addEventListener(kind, ({ target }) => {
    const isChange = kind === "input" ? target.closest("#answer") : target.closest(".turnable button");
    if (!isChange) return;
    clearTimeout(resending);
    document.getElementById("sent")?.replaceChildren();
  });
}

// A school's network drops requests, and the same answer twice is one answer.
for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.addEventListener(failure, ({ target, detail: { xhr, requestConfig } }) => {
    if (!target.querySelector("#sent") || !target.matches("form") || (xhr.status && xhr.status < 502)) return;
    const { submitter } = requestConfig.triggeringEvent;
    clearTimeout(resending);
    resending = setTimeout(() => target.isConnected && target.requestSubmit(submitter), RESEND_AFTER * (1 + Math.random()));
  });
}
document.addEventListener("submit", () => clearTimeout(resending));

// Nothing follows the end, so a tab that is left open asks no more.
document.addEventListener("htmx:confirm", (event) => {
  if (shown()?.dataset.phase === "ended") event.preventDefault();
});

// A written answer outlasts a reload. It is kept in this tab, until the lesson moves on.
const DRAFT = "troxua-live-draft";
const draftOwner = () => `${phone} ${shown().dataset.step}\n`;

function restoreDraft() {
  const [field, draft] = [screen.querySelector("textarea"), sessionStorage.getItem(DRAFT)];
  if (!field || !draft?.startsWith(draftOwner())) return sessionStorage.removeItem(DRAFT);
  const words = draft.slice(draftOwner().length);
  if (field.value === words) return;
  field.value = words;
  document.getElementById("sent").replaceChildren();
}

if (phone) {
  screen.addEventListener("input", ({ target }) => {
    if (target.matches("textarea")) sessionStorage.setItem(DRAFT, draftOwner() + target.value);
  });
  screen.addEventListener("htmx:afterSwap", ({ target }) => target === screen && restoreDraft());
  restoreDraft();
}

document.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (!detail.successful || detail.requestConfig.verb !== "post") return;
  if (!phone && target.elements?.dice) target.elements.dice.value = "";
});
