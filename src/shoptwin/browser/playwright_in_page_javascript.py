"""The JavaScript that a `PlaywrightTab` runs in its pages.

A script that starts with `function` is called on an element. It returns an object, with `error` if it failed.
"""

# Pages often wait a moment before they draw or fetch, so their short timers are tracked.
# A timer that keeps renewing itself is not counted.
WATCH_TIMERS = """(() => {
  const pending = window[Symbol.for('timers')] = new Set();
  const [set, clear] = [setTimeout, clearTimeout];
  let depth = 0;
  window.setTimeout = (callback, delay, ...rest) => {
    if (typeof callback !== 'function') return set(callback, delay, ...rest);
    const level = depth + 1;
    const id = set(() => {
      pending.delete(id);
      depth = level;
      try { callback(...rest); } finally { depth = 0; }
    }, delay);
    if (level <= 2 && delay < 1000) pending.add(id);
    return id;
  };
  window.clearTimeout = id => { pending.delete(id); clear(id); };
  // On a busy machine the request for the next page is reported later than the page stands still.
  window.navigation?.addEventListener('navigate', ({destination, downloadRequest}) => {
    if (!destination.sameDocument && downloadRequest === null && /^http/.test(destination.url)) pending.add('leaving');
  });
  for (const end of ['navigatesuccess', 'navigateerror'])
    window.navigation?.addEventListener(end, () => pending.delete('leaving'));
})()"""

# Resolves once no node has come or gone for `quiet` ms and no transition is running, or after 150 checks.
# Those take 1.5 s, and longer on a busy machine.
WAIT_UNTIL_QUIET = """quiet => new Promise(resolve => {
  let changed = performance.now(), checks = 0;
  const observer = new MutationObserver(() => changed = performance.now());
  observer.observe(document, {subtree: true, childList: true, characterData: true});
  const moving = () => window[Symbol.for('timers')]?.size || document.getAnimations().some(
    a => a.playState === 'running' && a.effect.getComputedTiming().endTime < 1000);
  const timer = setInterval(() => {
    const now = performance.now();
    if (++checks < 150 && (now - changed < quiet || document.readyState === 'loading' || moving())) return;
    window[Symbol.for('timers')]?.delete('leaving');
    clearInterval(timer); observer.disconnect(); resolve();
  }, 10);
})"""

# The middle of the element if a click there would reach it or its label. Otherwise the error says what is in the way.
FIND_CLICK_POINT = """function () {
  const boxes = e => [e, ...e.querySelectorAll('*')].flatMap(n => [...n.getClientRects()]);
  const findPoint = () => {
    const box = boxes(this).find(r => r.width && r.height);
    if (!box) return {error: 'it has no size'};
    const x = box.left + box.width / 2, y = box.top + box.height / 2;
    const hit = this.getRootNode().elementFromPoint(x, y);
    const reaches = hit && (this.contains(hit) || hit.closest('label')?.control === this || this.control === hit
      || (this.href && hit.closest('a')?.href === this.href) || getComputedStyle(this).pointerEvents === 'none');
    if (!reaches) return {error: hit ? `it is covered by <${hit.localName}>` : 'it is off the screen'};
    const frame = this.ownerDocument.defaultView.frameElement?.getBoundingClientRect() ?? {left: 0, top: 0};
    return {x: x + frame.left, y: y + frame.top};
  };
  if (this.target === '_blank') this.target = '_self';
  const point = findPoint();
  if (!point.error) return point;
  this.scrollIntoView({block: 'center', inline: 'center', behavior: 'instant'});
  return findPoint();
}"""

SELECT_OPTION = """function (label) {
  const option = [...this.options].find(o => o.text.replace(/\\s+/g, ' ').trim() === label.replace(/\\s+/g, ' '));
  if (!option) return {error: `it has no option "${label}"`};
  option.selected = true;
  for (const type of ['input', 'change']) this.dispatchEvent(new Event(type, {bubbles: true}));
  return {};
}"""

FOCUS = "function () { this.focus(); return {}; }"

FOCUS_AND_SELECT_TEXT = "function () { this.focus(); this.select?.(); return {}; }"

UNTICK = "function () { this.checked = false; return {}; }"

# A modal also locks the rest of the page: by being an open dialog, by `inert`, or by styles on the root.
HIDE = """function () {
  this.close?.();
  this.style.setProperty('display', 'none', 'important');
  for (const locked of document.querySelectorAll('body > [inert]')) locked.inert = false;
  for (const root of [document.documentElement, document.body]) root.style.overflow = root.style.pointerEvents = '';
  return {};
}"""
