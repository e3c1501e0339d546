// Keeps the roller and the pages already read for when there is no connection. A page is kept
// only when it asks, and is fetched without cookies, so that nothing personal is ever stored.
const { release, addresses } = {{ settings }};
const CACHE = `troxua-${release}`;
const UNTOUCHED = new RegExp(`^/(admin|documents|((${Object.keys(addresses).join("|")})/)?(teach|join|kiosk))/`);
const MOST_PAGES = 60, MOST_PICTURES = 120;
const FRESH_FOR = 3600_000, PATIENCE = 4000; // milliseconds
const HTML = { "Content-Type": "text/html; charset=utf-8" };

const addressesFor = (path) => addresses[path.split("/")[1]] ?? Object.values(addresses)[0];
const stored = async (path) => (await caches.open(CACHE)).match(path, { ignoreVary: true });
const forget = async (path) => (await caches.open(CACHE)).delete(path, { ignoreVary: true });
const pathsIn = async (cache) => (await cache.keys()).map(({ url }) => new URL(url).pathname);
const pagesIn = async (cache) => (await pathsIn(cache)).filter((path) => path.endsWith("/"));
const pick = (list) => list[Math.floor(Math.random() * list.length)];

// Stores a file, and the static files that it names.
async function keep(path, { again = false, mayBePrivate = false } = {}) {
  const cache = await caches.open(CACHE), old = await stored(path);
  if (old && !(again && Date.now() - Date.parse(old.headers.get("Date")) > FRESH_FOR)) return;
  const reply = await fetch(path, { credentials: "omit", headers: { Purpose: "prefetch" }, cache: mayBePrivate ? "no-store" : "default" });
  const isPrivate = !mayBePrivate && /private|no-store/.test(reply.headers.get("Cache-Control"));
  if (reply.status >= 500) return;
  if (!reply.ok || reply.redirected || isPrivate) return forget(path);
  if (/html|css|json/.test(reply.headers.get("Content-Type")) || path.includes("/js/throw/")) await keepStaticFiles(await reply.clone().text(), reply.url);
  await cache.put(path, reply);
}

async function keepStaticFiles(text, address) {
  const named = text.matchAll(/(?:\b(?:href|src|data-motion)=\\?"| from "|url\(")([^"#\\]+)/g);
  const files = new Set([...named].map(([, name]) => new URL(name, address).pathname));
  await Promise.all([...files].filter((file) => file.startsWith("/static/")).map((file) => keep(file)));
}

async function keepRollerFor(page, html) {
  const { roller, table, throw: throwing } = addressesFor(page);
  if (html?.includes(`action="${throwing}"`)) {
    await Promise.all([keep(roller, { again: true, mayBePrivate: true }), keep(table, { again: true })]);
  }
}

async function keepPage(page, pictures = []) {
  if (UNTOUCHED.test(page)) return;
  const { roller, offline } = addressesFor(page);
  // The roller's page is private only for its list of throws, which is empty without cookies.
  await keep(page, { again: true, mayBePrivate: page === roller });
  await keepRollerFor(page, await (await stored(page))?.text());
  await keep(offline);
  // An upload is marked private so that no proxy keeps it. One that is sent without cookies is public.
  const own = pictures.map((address) => new URL(address)).filter((url) => url.origin === location.origin);
  await Promise.all(own.map(({ pathname: path }) => keep(path, { mayBePrivate: path.startsWith("/media/") })));

  const cache = await caches.open(CACHE), always = Object.values(addresses).flatMap(Object.values);
  const pages = (await pagesIn(cache)).filter((path) => !always.includes(path));
  const media = (await pathsIn(cache)).filter((path) => path.startsWith("/media/"));
  await Promise.all([...pages.slice(0, -MOST_PAGES), ...media.slice(0, -MOST_PICTURES)].map(forget));
}

// The home or offline page, in the address's language if that is kept, and then in the browser's.
async function storedInBestLanguage(name, path) {
  const asked = [path.split("/")[1], ...navigator.languages.flatMap((tag) => [tag.toLowerCase(), tag.split("-")[0]])];
  for (const language of [...asked, ...Object.keys(addresses)]) {
    const page = addresses[language]?.[name] && (await stored(addresses[language][name]));
    if (page) return page;
  }
}

// A picture comes in several sizes, as name.size.format, and a phone on its side asks for another.
async function storedPicture(path) {
  const name = path.match(/^\/media\/images\/[^.]+\./)?.[0];
  const others = name ? (await pathsIn(await caches.open(CACHE))).filter((each) => each.startsWith(name)) : [];
  return (await stored(path)) ?? (others.length ? stored(others[0]) : undefined);
}

// The dice may be thrown here, but all that is said of them was written by the server's rules.
function explain(table, typed, how) {
  const faces = [...typed.normalize("NFKC").replace(/[\s,;.+/|·–-]/g, "")].sort().join("");
  if (!Object.hasOwn(table.throws, faces)) return null;
  const stamp = Object.hasOwn(table.stamps, how) ? table.stamps[how] : "";
  const whole = table.throws[faces].map((line) => table.lines[line]).join("\n").replace("<slot>", stamp);
  const [, bowl, why] = whole.match(/^(.*)<div id="why"[^>]*>(.*)<\/div>\s*<div id="dice-error"/s);
  const landed = [...bowl.matchAll(/data-face="(\d)"/g)].map(([, face]) => face).join("");
  return { whole, bowl, why, landed };
}

function throwFromTable(table, form, roller) {
  const how = ["set", "staged"].find((each) => each === form.get("how")) ?? "thrown";
  const set = form.get("dice") || [0, 1, 2, 3, 4, 5].map((die) => form.get(`die${die}`)).join("");
  const fair = Array.from({ length: 6 }, () => pick("123456")).join("");
  const made = explain(table, { set, staged: pick(pick(table.rare)), thrown: fair }[how], how);
  if (!made) {
    return new Response(table.unreadable, { status: 400, headers: { ...HTML, "HX-Retarget": "#dice-error", "HX-Reswap": "innerHTML" } });
  }
  const link = `${roller}?dice=${made.landed}${how === "thrown" ? "" : `&how=${how}`}`;
  const headers = { ...HTML, "Unlisted-Throw": made.landed + how }; // See unlisted-throws.js.
  if (form.has("embedded")) return new Response(made.bowl.replace('href="#why"', `href="${link}#why"`), { headers });
  return new Response(made.whole, { headers: { ...headers, "HX-Replace-Url": link } });
}

// The empty roller that was kept, with the throw that its address names.
async function rollerShowing(page, table, query) {
  const made = explain(await table.clone().json(), query.getAll("dice").join(""), query.get("how"));
  const parts = made ? { throw: made.bowl, why: made.why } : { error: (await table.json()).unreadable };
  const html = (await page.text()).replace(/<!--(\w+)-->(.*?)<!--\/\1-->/gs, (_, name, empty) =>
    parts[name]?.replace(' fresh"', '"') ?? empty);
  return new Response(html, { headers: page.headers });
}

// The network first. With something in reserve, a silent network counts as none. The request is
// then dropped, or its late reply would record a throw that nobody saw.
async function networkOr(request, reserve, milliseconds = PATIENCE) {
  if (!reserve) return fetch(request);
  const patience = new AbortController(), timer = setTimeout(() => patience.abort(), milliseconds);
  const reply = await fetch(request, { signal: patience.signal }).catch(() => null);
  clearTimeout(timer);
  return reply && reply.status < 502 ? reply : reserve();
}

async function answerThrow(request, here) {
  const form = request.clone(), table = await stored(here.table);
  return networkOr(request, table && (async () => throwFromTable(await table.json(), await form.formData(), here.roller)));
}

// What can stand in for this very address, with nothing missing.
async function reserveFor({ pathname: path, searchParams: query }) {
  if (path === "/") {
    const home = await storedInBestLanguage("home", path);
    return home && (() => Response.redirect(home.url));
  }
  const here = addressesFor(path), page = await stored(path);
  if (path !== here.roller && String(query)) return; // It may be a filter, which is worth the wait.
  if (!page || !query.get("dice")) return page && (() => page);
  const table = await stored(here.table);
  return table && (() => rollerShowing(page, table, query));
}

async function answerVisit(event, url) {
  try {
    const { request } = event, screen = await tourReserveFor(url.pathname);
    const reply = await (screen ? networkOr(request, screen, PATIENCE_ON_TOUR) : networkOr(request, await reserveFor(url)));
    if (reply.status === 404) await forget(url.pathname);
    if (screen && reply.status !== 200) event.waitUntil(doubtTourAt(url.pathname));
    return reply;
  } catch {
    return (await stored(url.pathname)) ?? (await storedInBestLanguage("offline", url.pathname)) ?? Response.error();
  }
}

async function answerPicture(request, path) {
  const ofATour = await tourFile(path);
  if (ofATour) return ofATour;
  const picture = await storedPicture(path), reply = await networkOr(request, picture && (() => picture));
  if (reply.status === 404) await forget(path);
  return reply;
}

{% include "tours/keeping.js" %}
addEventListener("fetch", (event) => {
  const { request } = event, url = new URL(request.url), path = url.pathname;
  if (url.origin !== location.origin) return;
  if (isRecording(path) && ["audio", "video", "track"].includes(request.destination)) return event.respondWith(answerRecording(request, path));
  if (UNTOUCHED.test(path)) return;
  const here = addressesFor(path);
  if (request.method === "POST" && path === here.throw && request.headers.has("HX-Request")) {
    event.respondWith(answerThrow(request, here));
  } else if (request.method === "GET" && request.mode === "navigate") {
    event.respondWith(answerVisit(event, url));
  } else if (request.method === "GET" && path.startsWith("/static/")) {
    event.respondWith(stored(path).then((file) => file ?? fetch(request))); // Its name holds its hash.
  } else if (request.destination === "image") {
    event.respondWith(answerPicture(request, path));
  }
});

addEventListener("message", (event) => {
  const { tour, page, pictures } = event.data;
  event.waitUntil((tour ? answerTourOpened(event) : keepPage(page, pictures).then(() => reviewTours())).catch(() => {}));
});

// A new release fetches afresh whatever the old one kept, and only then takes over.
const olderCaches = async () => (await caches.keys()).filter((name) => name.startsWith("troxua-") && name !== CACHE);

addEventListener("install", (event) => event.waitUntil((async () => {
  for (const name of await olderCaches()) {
    const cache = await caches.open(name);
    for (const page of await pagesIn(cache)) await keepPage(page);
    for (const path of await pathsIn(cache)) if (path.startsWith("/media/")) await keep(path, { mayBePrivate: true });
  }
  await reviewTours({ all: true });
  await skipWaiting();
})()));

addEventListener("activate", (event) => event.waitUntil((async () => {
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
  await clients.claim();
})()));
