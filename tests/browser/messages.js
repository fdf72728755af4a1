// Runs in the page: what is wrong with the message on the screen, at three scroll positions.
() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (each) => each.getBoundingClientRect();
  const named = (each) => (each.ariaLabel ?? each.textContent).trim().slice(0, 30);
  const shown = all(".toast, .waiting, #ticker p").filter((each) => box(each).width > 1);
  if (shown.length !== 1) return [`${shown.length} messages`];
  const [message] = shown;
  const controls = all("a:not(.skip), button, input, select, textarea, summary").filter(
    (each) => !message.contains(each),
  );
  const faults = new Set();

  // A control that has scrolled beneath the frame is out of sight with or without the message.
  function isCovered(control, over) {
    const { left, right, top, bottom } = box(control);
    const [x1, x2] = [Math.max(left, over.left), Math.min(right, over.right)];
    const [y1, y2] = [Math.max(top, over.top), Math.min(bottom, over.bottom)];
    if (x2 - x1 < 1 || y2 - y1 < 1) return false;
    return control.contains(document.elementFromPoint((x1 + x2) / 2, (y1 + y2) / 2));
  }

  const scroller = document.querySelector("dialog[open]") ?? document.documentElement;
  const places = () => controls.map((each) => [box(each).x, box(each).y]).join();
  for (const share of [1, 0.4, 0]) {
    scroller.scrollTop = share * scroller.scrollHeight;
    const [over, before] = [box(message), places()];
    if (over.top < 0 || over.left < 0 || over.bottom > innerHeight || over.right > innerWidth) {
      faults.add("leaves the screen");
    }
    if (over.height > 56) faults.add("takes more than two lines");
    if (box(message.querySelector(".said") ?? message).width < 56) faults.add("has no room for words");
    message.style.setProperty("display", "none");
    if (places() !== before) faults.add("moves the page");
    for (const each of controls) if (isCovered(each, over)) faults.add(`covers ${named(each)}`);
    message.style.removeProperty("display");
  }
  return [...faults];
};
