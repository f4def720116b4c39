// Added to each page of the preview, and to no published one.

const SLOW = 400; // milliseconds of rebuilding that deserve a notice
const PAUSE = 500; // between attempts to reach a server that has stopped
const LOOKS = {
  problems: `top: 0; background: #fff4f2; border-bottom: 4px solid #b3261e; box-shadow: 0 0 0 100vmax #0006`,
  status: `top: 0; background: #fd0; box-shadow: 0 0 0 100vmax #fff9`,
  download: `bottom: 0; background: #fff4f2; border-top: 4px solid #b3261e`,
  notes: `bottom: 0; max-height: 30vh; background: #fff9d6; border-top: 4px solid #8a6d00`,
};
const shown = {};

// One panel of each kind; with no heading, it goes. One that was closed stays so until it changes.
function notice(kind, heading, lines = []) {
  const words = heading ? [heading, ...lines].join() : "";
  if (shown[kind] === words) return;
  shown[kind] = words;
  document.getElementById(`prevalens-${kind}`)?.remove();
  if (!heading) return;
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const panel = make("div", { id: `prevalens-${kind}` });
  panel.setAttribute("role", kind === "notes" ? "status" : "alert");
  panel.style.cssText = `position: fixed; inset-inline: 0; z-index: ${kind === "notes" ? 999 : 1000};
    max-height: 60vh; overflow: auto; padding: 0.8rem 1.5rem; color: #0b0c0c; white-space: pre-wrap;
    font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; ${LOOKS[kind]}`;
  if (kind === "notes" || kind === "download") {
    panel.append(make("button", { textContent: "Close", style: "float: right", onclick: () => panel.remove() }));
  }
  panel.append(make("strong", { textContent: heading }), ...lines.map((line) => `\n\n${line}`));
  document.documentElement.append(panel);
}

let slowTimer;
function showNews({ problems, notes, rebuilding }) {
  notice("problems", problems.length && "This page is out of date. Mend the following, then save.", problems);
  notice("notes", notes.length && "Notes for the author, which are not published", notes);
  if (rebuilding) {
    slowTimer ??= setTimeout(() => notice("status", "Rebuilding. This page is out of date."), SLOW);
  } else {
    slowTimer = clearTimeout(slowTimer);
    notice("status");
  }
}

// A control is known by its section and its place there, so other sections may come and go.
function controls() {
  const counts = {};
  return Array.from(document.querySelectorAll("main :is(details, input, select, th:has(button))"), (element) => {
    const kind = `${element.closest("[id]").id} ${element.tagName}`;
    counts[kind] = (counts[kind] ?? 0) + 1;
    return [`${kind} ${counts[kind]}`, element];
  });
}

// A slider is kept at its setting and not its position, as an edit can change its scale.
const settings = (input) => Array.from(input.closest(".slider").querySelectorAll("template"), (frame) => frame.dataset.value);

function stateOf(element) {
  if (element.matches("details")) return element.open;
  if (element.matches("th")) return element.getAttribute("aria-sort");
  if (element.type === "checkbox") return element.checked;
  if (!element.closest(".slider")) return element.value;
  return element.value === element.defaultValue ? null : settings(element)[element.value];
}

function restore(element, state) {
  if (element.matches("details")) element.open = state;
  else if (element.matches("th") || element.type === "checkbox") {
    const button = element.querySelector("button") ?? element;
    for (let clicks = 0; clicks < 2 && stateOf(element) !== state; clicks++) button.click();
  } else {
    const value = element.closest(".slider") ? settings(element).indexOf(state) : state;
    if (value === -1) return;
    element.value = value;
    for (const name of ["input", "change"]) element.dispatchEvent(new Event(name, { bubbles: true }));
  }
}

function reloadInPlace() {
  const section = Array.from(document.querySelectorAll("section")).findLast((each) => each.getBoundingClientRect().top <= 0);
  const states = Object.fromEntries(controls().map(([key, element]) => [key, stateOf(element)]));
  const place = { states, scrollY, section: section?.id, top: section?.getBoundingClientRect().top };
  history.scrollRestoration = "manual";
  history.replaceState({ place }, "");
  location.reload();
}

function returnToPlace() {
  const place = history.state?.place;
  if (!place) return;
  history.replaceState(null, "");
  for (const [key, element] of controls()) if (place.states[key] != null) restore(element, place.states[key]);
  const section = place.section && document.getElementById(place.section);
  scrollTo(0, section ? scrollY + section.getBoundingClientRect().top - place.top : place.scrollY);
  history.scrollRestoration = "auto";
}

// A briefing is made on request, and a browser would not say why its download failed.
async function download(event) {
  const link = event.target.closest("a[download]");
  if (!link || link.origin !== location.origin || !/^http.*\.(pdf|docx)$/.test(link.href)) return;
  event.preventDefault();
  notice("download");
  const response = await fetch(link.href).catch(() => null);
  if (!response?.ok) {
    const reason = response?.status === 500 ? await response.text() : "The preview no longer has it.";
    return notice("download", "This briefing cannot be made.", [reason]);
  }
  const name = decodeURIComponent(link.pathname.split("/").pop());
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(await response.blob()), download: name }).click();
}

async function listen(page) {
  let news = page.news;
  for (;;) {
    while (document.hidden) await new Promise((seen) => document.addEventListener("visibilitychange", seen, { once: true }));
    try {
      news = await (await fetch(`${page.address}?${new URLSearchParams({ path: page.path, after: news.turn })}`)).json();
    } catch {
      slowTimer = clearTimeout(slowTimer);
      notice("problems");
      notice("status", 'The preview has stopped, so this page no longer follows your files. Run "prevalens serve" again.');
      await new Promise((done) => setTimeout(done, PAUSE));
      continue;
    }
    // A page fetched during a rebuild may be newer than the news, and would reload without end.
    if (news.version !== page.version && !news.rebuilding) return reloadInPlace();
    showNews(news);
  }
}

function follow(page) {
  addEventListener("click", download);
  addEventListener("load", () => {
    returnToPlace();
    showNews(page.news);
    listen(page);
  });
}
