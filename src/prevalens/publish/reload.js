// Added to each page of the preview, and to no published one. A reload keeps the scroll position.

function showProblems(problems) {
  document.getElementById("prevalens-problems")?.remove();
  if (!problems.length) return;
  const panel = document.createElement("div");
  panel.id = "prevalens-problems";
  panel.setAttribute("role", "alert");
  panel.style.cssText = `position: fixed; inset: 0 0 auto; z-index: 1000; max-height: 60vh;
    overflow: auto; padding: 1rem 1.5rem; background: #fff4f2; color: #0b0c0c;
    border-bottom: 4px solid #b3261e; box-shadow: 0 0 0 100vmax #0006;
    font: 1rem/1.5 system-ui, sans-serif; white-space: pre-wrap; overflow-wrap: anywhere`;
  const heading = document.createElement("strong");
  heading.textContent = "This page is out of date. Mend the following, then save.";
  panel.append(heading, "\n\n" + problems.join("\n\n"));
  document.documentElement.append(panel);
}

function follow(page) {
  let events;
  // A browser allows six connections to a server, so hidden tabs give theirs up.
  function listen() {
    events?.close();
    if (document.hidden) return;
    events = new EventSource(`${page.events}?${encodeURIComponent(page.path)}`);
    events.onmessage = (event) => {
      const news = JSON.parse(event.data);
      if (news.version !== page.version) location.reload();
      else showProblems(news.problems);
    };
  }
  // Not before the page has loaded: a reload then would lose the scroll position.
  addEventListener("load", () => {
    showProblems(page.problems);
    listen();
    document.addEventListener("visibilitychange", listen);
  });
}
