"use strict";
for (const finder of document.querySelectorAll(".finder")) {
  const list = document.querySelector(".cards");
  const [search, sort, status] = finder.querySelectorAll("input, select, [role=status]");
  const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const cards = Array.from(list.children, (element, place) => ({
    element,
    place,
    words: fold(element.textContent),
    order: parseFloat(element.dataset.order),
    date: element.dataset.date,
    checks: Number(element.dataset.checks),
  }));
  // A card with no estimate goes last in either direction.
  const byEstimate = (sign) => (a, b) => isNaN(a.order) - isNaN(b.order) || sign * (a.order - b.order);
  const orders = {
    title: () => 0,
    highest: byEstimate(-1),
    lowest: byEstimate(1),
    date: (a, b) => (b.date > a.date) - (b.date < a.date),
    checks: (a, b) => b.checks - a.checks,
  };
  const filter = () => {
    const wanted = fold(search.value).split(/\s+/);
    let shown = 0;
    for (const card of cards) {
      card.element.hidden = !wanted.every((word) => card.words.includes(word));
      shown += !card.element.hidden;
    }
    const { some, none } = status.dataset;
    status.textContent = shown ? some.replace("{shown}", shown.toLocaleString(status.dataset.locale)) : none;
  };
  search.addEventListener("input", filter);
  sort.addEventListener("change", () => {
    cards.sort((a, b) => orders[sort.value](a, b) || a.place - b.place);
    list.replaceChildren(); // moving cards within a full list is quadratic
    list.append(...cards.map((card) => card.element));
  });
  finder.hidden = false;
  filter();
}
