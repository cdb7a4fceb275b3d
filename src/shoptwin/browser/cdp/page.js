// The functions that `CdpTab.call` runs in a page. This file runs before the page's own scripts, so that it can track
// their timers and requests. A thrown string is a message for the agent.
window[Symbol.for("shoptwin")] ??= (() => {
  // Stock BrowserGym looks after half a second, so timers as short as that are run at once.
  const SHORT_MS = 500;
  const nativeSetTimeout = setTimeout.bind(window);
  const nativeClearTimeout = clearTimeout.bind(window);
  const nativeRequestFrame = requestAnimationFrame.bind(window);
  const timers = new Map();
  const requests = new Set();

  window.setTimeout = (callback, delay, ...rest) => {
    if (typeof callback !== "function" || delay > SHORT_MS) return nativeSetTimeout(callback, delay, ...rest);
    const run = () => timers.delete(id) && callback(...rest);
    const id = nativeSetTimeout(run, delay);
    timers.set(id, run);
    return id;
  };
  window.clearTimeout = (id) => {
    timers.delete(id);
    nativeClearTimeout(id);
  };

  // Keeps a promise in `requests` until it has ended, whether it succeeds or fails.
  function trackRequest(promise) {
    const ended = promise.catch(() => {}).then(() => requests.delete(ended));
    requests.add(ended);
    return promise;
  }
  const trackCallsOf = (owner, name) => {
    const original = owner[name];
    owner[name] = function (...args) {
      return trackRequest(original.apply(this, args));
    };
  };
  trackCallsOf(window, "fetch");
  for (const name of ["text", "json", "blob", "arrayBuffer"]) trackCallsOf(Response.prototype, name);
  const send = XMLHttpRequest.prototype.send;
  XMLHttpRequest.prototype.send = function (...args) {
    trackRequest(new Promise((done) => this.addEventListener("loadend", done)));
    return send.apply(this, args);
  };

  const nextTask = () => new Promise((done) => scheduler.postTask(done));
  const nextFrame = () => new Promise(nativeRequestFrame);

  function finishTransitions() {
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime <= SHORT_MS) animation.finish();
    }
  }

  // Resolves, with the page's HTTP status, once no request or short timer is left.
  async function waitUntilSettled(frames) {
    if (document.readyState !== "complete") await new Promise((done) => addEventListener("load", done));
    for (let count = 0; count < frames; count++) await nextFrame();
    // A timer that keeps renewing itself is followed only so far.
    for (let round = 0; round < 4; round++) {
      await nextTask();
      if (!requests.size && !timers.size) break;
      for (const run of [...timers.values()]) {
        try { run(); } catch {}
      }
      while (requests.size) await Promise.all(requests).then(nextTask);
    }
    finishTransitions();
    return performance.getEntriesByType("navigation")[0]?.responseStatus;
  }

  const onScreen = (box) => box.right > 0 && box.bottom > 0 && box.left < innerWidth && box.top < innerHeight;

  // Waits for the fonts, and for the pictures that a screenshot would show.
  function waitForPictures() {
    const loading = [...document.images].filter((each) => !each.complete && onScreen(each.getBoundingClientRect()));
    const decoded = loading.filter((each) => each.checkVisibility()).map((each) => each.decode().catch(() => {}));
    return Promise.all([document.fonts.ready, ...decoded]).then(() => {});
  }

  function elementByBid(bid) {
    const element = document.querySelector(`[bid="${CSS.escape(bid)}"]`);
    if (!element) throw `could not find an element with bid "${bid.slice(0, 50)}"`;
    return element;
  }

  function checkShown(element, bid) {
    const { width, height } = element.getBoundingClientRect();
    if (!(width && height && element.checkVisibility({ visibilityProperty: true }))) throw `${bid} is not shown`;
  }

  // The enabled field that the element is, or that its label stands for.
  function fieldByBid(bid) {
    const named = elementByBid(bid);
    const element = named.matches("input, select, textarea") ? named : (named.closest("label")?.control ?? named);
    checkShown(element, bid);
    if (element.matches(":disabled")) throw `${bid} is disabled`;
    return element;
  }

  function dispatchChange(element) {
    for (const type of ["input", "change"]) element.dispatchEvent(new Event(type, { bubbles: true }));
  }

  // As Playwright does it: the middle of the first box, scrolled in four ways until nothing else is in front.
  function findClickPoint(bid, mustBeEnabled) {
    const element = elementByBid(bid);
    checkShown(element, bid);
    const target = element.closest("button, [role=button], a, [role=link]") ?? element;
    if (mustBeEnabled && target.matches(":disabled")) throw `${bid} is disabled`;
    let hit = null;
    for (const block of [null, "end", "center", "start"]) {
      if (block) element.scrollIntoView({ block, inline: block, behavior: "instant" });
      else element.scrollIntoViewIfNeeded(true);
      const box = [...element.getClientRects()].find((each) => each.width * each.height > 0.99 && onScreen(each));
      if (!box) continue;
      const x = (Math.max(box.left, 0) + Math.min(box.right, innerWidth)) / 2;
      const y = (Math.max(box.top, 0) + Math.min(box.bottom, innerHeight)) / 2;
      hit = document.elementFromPoint(x, y);
      if (target.contains(hit)) return [x, y];
    }
    throw hit ? `${bid} is covered by <${hit.localName}>` : `${bid} is off the screen`;
  }

  // Focuses a field and selects its text. A field that takes no typing, such as a date, is given its value here.
  // Returns true if the text is still to be typed.
  function prepareToFill(bid, text) {
    const element = fieldByBid(bid);
    const untypable = ":is([type=checkbox], [type=radio], [type=submit], [type=button], [type=reset], [type=file], [readonly])";
    if (!element.matches(`:is(input, textarea):not(${untypable})`)) throw `${bid} takes no text`;
    if (element.type === "number" && isNaN(Number(text))) throw `${bid} takes only a number`;
    element.focus();
    if (["color", "date", "time", "datetime-local", "month", "week", "range"].includes(element.type)) {
      element.value = text.trim();
      if (element.value !== text.trim()) throw `${bid} does not take that value`;
      dispatchChange(element);
      return false;
    }
    element.select();
    return true;
  }

  function select(bid, wanted) {
    const list = fieldByBid(bid);
    if (!list.matches("select")) throw `${bid} is not a list of options`;
    const matches = (option, text) => option.value === text || option.label === text;
    const options = [...list.options].filter((option) => wanted.some((text) => matches(option, text)));
    // As in Playwright, a list that takes one option takes its first that is wanted, and misses none of the others.
    const missing = wanted.find((text) => !options.some((option) => matches(option, text)));
    if (missing !== undefined && (list.multiple || !options.length)) throw `${bid} has no option "${missing.slice(0, 100)}"`;
    list.selectedIndex = -1;
    for (const option of list.multiple ? options : options.slice(0, 1)) option.selected = true;
    dispatchChange(list);
  }

  // Before a key press, Playwright puts the caret at the start of an input that did not have the focus.
  function focus(bid, beforeKey) {
    const element = elementByBid(bid);
    const hadFocus = element === document.activeElement;
    element.focus();
    if (beforeKey && !hadFocus && element.matches("input") && element.selectionStart !== null) element.setSelectionRange(0, 0);
  }

  // Returns the selected text, and with `cut` also deletes it.
  function copy(cut) {
    const text = document.activeElement?.type === "password" ? "" : getSelection().toString();
    if (cut && text) document.execCommand("delete");
    return text;
  }

  // Clears what a tab keeps from one page to the next.
  function clearTabStorage() {
    window.name = "";
    try { sessionStorage.clear(); } catch {}
  }

  return {
    waitUntilSettled, waitForPictures, findClickPoint, prepareToFill, select, focus, copy, clearTabStorage,
    bodyText: () => document.body.innerText,
    describePage: () => ({
      url: location.href,
      title: document.title,
      focusedBid: document.activeElement?.getAttribute("bid") ?? "",
    }),
  };
})();
