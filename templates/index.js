"use strict";
{% include "search.js" %}

for (const finder of document.querySelectorAll(".finder")) {
  const list = document.querySelector(".cards");
  const [search, sort, status] = finder.querySelectorAll("[type=search], select, [role=status]");
  const onlyAction = finder.querySelector("[type=checkbox]");
  const language = document.documentElement.lang;
  const cards = Array.from(list.children, (element, place) => ({
    element,
    place,
    words: fold(element.textContent),
    areas: JSON.parse(element.dataset.areas ?? "[]").map((name) => ({ name, words: fold(name) })),
    order: parseFloat(element.dataset.order),
    date: element.dataset.date,
    checks: Number(element.dataset.checks),
    actions: Number(element.dataset.actions),
  }));
  // A card with no estimate goes last in either direction.
  const byEstimate = (sign) => (a, b) => isNaN(a.order) - isNaN(b.order) || sign * (a.order - b.order);
  const orders = {
    title: () => 0,
    action: (a, b) => b.actions - a.actions || b.checks - a.checks,
    highest: byEstimate(-1),
    lowest: byEstimate(1),
    date: (a, b) => (b.date > a.date) - (b.date < a.date),
    checks: (a, b) => b.checks - a.checks,
  };
  const filter = () => {
    const wanted = wordsOf(search.value);
    let shown = 0;
    for (const card of cards) {
      // Words that the card lacks must all be in one of its areas, which it then names.
      const lacking = wanted.filter((word) => !card.words.includes(word));
      const areas = lacking.length ? card.areas.filter((area) => lacking.every((word) => area.words.includes(word))) : [];
      card.element.hidden = (lacking.length > 0 && !areas.length) || (onlyAction?.checked && !card.actions);
      shown += !card.element.hidden;
      const found = card.element.querySelector(".found");
      if (found) {
        const names = areas.slice(0, 8).map((area) => area.name).join(", ") + (areas.length > 8 ? "…" : "");
        found.textContent = found.dataset.words.replace("{names}", () => names);
        found.hidden = !areas.length;
      }
    }
    const { some, none } = status.dataset;
    status.textContent = shown ? some.replace("{shown}", shown.toLocaleString(language)) : none;
  };
  search.addEventListener("input", filter);
  onlyAction?.addEventListener("change", filter);
  sort.addEventListener("change", () => {
    cards.sort((a, b) => orders[sort.value](a, b) || a.place - b.place);
    list.replaceChildren(); // moving cards within a full list is quadratic
    list.append(...cards.map((card) => card.element));
  });
  finder.hidden = false;
  filter();
}
