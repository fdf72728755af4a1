// Runs in the page, after axe. Each check looks at the open dialog, or else at the whole page,
// and returns its findings as lines of text.
window.audit = (() => {
  const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const OPENER = "[hx-target='#dialog']:not([hidden])";
  const dialogOf = (each) => each.matches(OPENER) && each.getAttribute("hx-get");
  const CONTROLS = `a[href], button, input, select, textarea, summary, ${OPENER}, [data-open],
    [hx-post]:not(form), [data-tab], [data-close], [data-copy]`;

  // A page for printing is always light and opens nothing.
  const isPaper = Boolean(document.querySelector(".paper"));

  const scope = () =>
    document.querySelector("#prompt[open]") ??
    document.querySelector("dialog[open]") ??
    document.documentElement;
  const shown = (selector) =>
    [...scope().querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const named = (element) => element.outerHTML.replace(/\s+/g, " ").slice(0, 140);

  async function violations(theme, runOnly) {
    document.documentElement.dataset.theme = theme;
    const options = { runOnly, resultTypes: ["violations"], selectors: false, preload: false };
    const found = await axe.run(scope(), { ...options, elementRef: true });
    return found.violations.map(({ id, nodes: [first, ...more] }) => {
      const why = first.failureSummary.replace(/\s+/g, " ").slice(0, 220);
      return `${id}, ${theme}, and ${more.length} more: ${named(first.element)} ${why}`;
    });
  }

  const isWider = (box) => box.scrollWidth > box.clientWidth + 1;

  // The page or dialog scrolls sideways, or text runs out of the box that is drawn around it.
  function overflow() {
    const spills = (box) => isWider(box) && getComputedStyle(box).overflowX === "visible";
    const found = shown("button, .button, .card, .chip, .banner, .toast").filter(spills);
    const lines = found.slice(-3).map((box) => `spills over: ${named(box)}`);
    if (!isWider(scope())) return lines;
    const beyond = shown("*").findLast((each) => each.getBoundingClientRect().right > innerWidth);
    return [...lines, `scrolls sideways: ${named(beyond ?? scope())}`];
  }

  // A shortcut for the pointer is fine where a control that takes focus does the same.
  function unreachable() {
    const controls = shown(CONTROLS).filter((each) => !each.disabled);
    const opened = controls.filter((each) => each.tabIndex >= 0).map(dialogOf);
    const hasTwin = (each) => dialogOf(each) && opened.includes(dialogOf(each));
    return [
      ...controls.filter((each) => each.tabIndex < 0 && !hasTwin(each)),
      ...shown("label").filter(({ control }) => control && !control.checkVisibility()),
    ].map((each) => `not reached by keyboard: ${named(each)}`);
  }

  return {
    unfold() {
      for (const each of scope().querySelectorAll("details")) each.open = true;
    },
    axe: async () => [
      ...(await violations("light", { type: "tag", values: WCAG })),
      ...(isPaper ? [] : await violations("dark", ["color-contrast"])),
    ],
    layout: () => [...overflow(), ...(isPaper ? [] : unreachable())],
    ways: () => ({
      pages: [...scope().querySelectorAll("a[href^='/']")].map((a) => a.getAttribute("href")),
      // One that sends a choice along is refused without it.
      dialogs: [...scope().querySelectorAll(`${OPENER}:not([hx-include='#picking'])`)].map(dialogOf),
    }),
    open(attribute, value) {
      for (const each of document.querySelectorAll("dialog[open]")) each.close();
      const opener = document.body.appendChild(document.createElement("button"));
      opener.setAttribute(attribute, value);
      opener.setAttribute("hx-target", "#dialog");
      htmx.process(opener);
      return new Promise((resolve, reject) => {
        document.addEventListener("haversack:dialog", () => resolve(), { once: true });
        setTimeout(() => reject(new Error(`${value} did not open`)), 15_000);
        opener.click();
        opener.remove();
      });
    },
  };
})();
