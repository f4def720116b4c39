"use strict";
// Controls are hidden until this runs. It works nothing out: every number is already in the page.
{% include "search.js" %}


for (const slider of document.querySelectorAll(".slider")) {
  const input = slider.querySelector("input");
  const frames = slider.querySelectorAll("template");
  // The setting takes the room of the widest, so that nothing above the track wraps as it moves.
  slider.querySelector(".setting b").dataset.every = Array.from(frames, (frame) => frame.dataset.value).join("\n");
  const show = () => {
    const frame = frames[input.value];
    slider.querySelector(".setting b").textContent = frame.dataset.value;
    slider.querySelector(".outcome").textContent = frame.dataset.text;
    slider.querySelector(".frame").replaceChildren(...frame.content.firstChild.cloneNode(true).childNodes);
    input.setAttribute("aria-valuetext", frame.dataset.value);
  };
  input.addEventListener("input", show);
  slider.querySelector("button").addEventListener("click", () => {
    input.value = input.defaultValue;
    show();
  });
  slider.querySelector(".controls").hidden = false;
  show();
}

for (const button of document.querySelectorAll("[data-copy]")) {
  const label = button.textContent;
  const source = button.parentElement.querySelector("[data-copied]");
  const copy = (event) => {
    const bullet = source.matches("ul") ? "- " : "";
    const lines = Array.from(source.children, (line) => bullet + line.textContent.trim());
    event.clipboardData.setData("text/plain", lines.join("\n"));
    event.clipboardData.setData("text/html", bullet ? source.outerHTML : source.innerHTML);
    event.preventDefault();
    button.textContent = button.dataset.copy;
    setTimeout(() => (button.textContent = label), 2000);
  };
  button.addEventListener("click", () => {
    // navigator.clipboard is missing on plain-HTTP intranets; this works everywhere.
    getSelection().selectAllChildren(source);
    document.addEventListener("copy", copy);
    document.execCommand("copy");
    document.removeEventListener("copy", copy);
    getSelection().removeAllRanges();
  });
  button.hidden = false;
}

for (const table of document.querySelectorAll("[data-sortable]")) {
  const body = table.tBodies[0];
  const rows = Array.from(body.rows);
  const collator = new Intl.Collator(undefined, { numeric: true });
  const decimal = (1.5).toLocaleString(document.documentElement.lang)[1];
  const digits = (text) => text.replace(decimal === "," ? /[.\u00a0\u202f]/g : /,/g, "").replace(",", ".").replace("−", "-");
  const number = (cell) => parseFloat(cell.dataset.order ?? (cell.matches(".r") ? digits(cell.textContent) : ""));
  for (const head of table.tHead.querySelectorAll("th")) {
    const button = document.createElement("button");
    button.type = "button";
    button.append(...head.childNodes);
    head.append(button);
    button.addEventListener("click", () => {
      const keyed = rows.map((row) => {
        const cell = row.cells[head.cellIndex];
        return { row, value: number(cell), text: cell.textContent };
      });
      const now = head.getAttribute("aria-sort");
      const descending = now ? now === "ascending" : head.matches(".r");
      const sign = descending ? -1 : 1;
      // Cells with no number, such as withheld ones, go last in either direction.
      keyed.sort(
        (a, b) => isNaN(a.value) - isNaN(b.value) || sign * (a.value - b.value || collator.compare(a.text, b.text)),
      );
      table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
      head.setAttribute("aria-sort", descending ? "descending" : "ascending");
      body.replaceChildren(); // moving rows within a full table is quadratic
      body.append(...keyed.map(({ row }) => row));
    });
  }
  if (rows.length > 20) {
    const label = Object.assign(document.createElement("label"), { className: "finder" });
    const search = Object.assign(document.createElement("input"), { type: "search" });
    label.append(table.dataset.sortable, search);
    table.parentElement.before(label);
    search.addEventListener("input", () => {
      const wanted = wordsOf(search.value);
      for (const row of rows) {
        const name = fold(row.cells[0].textContent);
        row.hidden = !wanted.every((word) => name.includes(word));
      }
    });
  }
}

addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll("details:not([open])");
  for (const details of folded) details.open = true;
  addEventListener("afterprint", () => folded.forEach((details) => (details.open = false)), { once: true });
});

// Older browsers open no fold for a link, and none does for a link to the section around it.
const unfold = (hash) => {
  const target = document.getElementById(hash.slice(1));
  const fold = target?.closest(".folded")?.querySelector("details");
  if (!fold || fold.open) return;
  fold.open = true;
  target.scrollIntoView();
};
addEventListener("hashchange", () => unfold(location.hash));
for (const link of document.querySelectorAll(".contents a")) link.addEventListener("click", () => unfold(link.hash));
unfold(location.hash);

// The section being read is the one that was jumped to, or else the last to reach the top quarter.
const contents = Array.from(document.querySelectorAll(".contents a"), (link) => ({
  link,
  section: document.getElementById(link.getAttribute("href").slice(1))?.closest("section"),
})).filter(({ section }) => section);
const markCurrent = () => {
  const top = ({ section }) => section.getBoundingClientRect().top;
  const atEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
  const reached = contents.filter((entry) => top(entry) < innerHeight / (atEnd ? 1 : 4));
  const current = reached.find((entry) => entry.section.contains(document.querySelector(":target")) && top(entry) >= 0) ?? reached.at(-1);
  for (const entry of contents) entry.link.setAttribute("aria-current", entry === current);
};
for (const name of ["scroll", "resize", "hashchange", "load"]) addEventListener(name, markCurrent);
