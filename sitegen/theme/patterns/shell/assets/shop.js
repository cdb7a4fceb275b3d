// Comforts on top of pages that work without them.

const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// Also for what is added to the page later.
function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) handle(target, event);
  }, true);
}

// Folds: menus, drawers and the like close on Escape, or on a click elsewhere.
document.addEventListener("click", (event) => {
  for (const fold of all(".fold[open]")) if (!fold.contains(event.target)) fold.open = false;
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") for (const fold of all(".fold[open]")) fold.open = false;
});
on("click", ".drawer .closer", (button) => (button.closest(".drawer").open = false));
on("toggle", ".fold[open]", (fold) => {
  fold.querySelector("input[type=search]")?.focus();
  const list = fold.querySelector(".dropdown");
  if (!list) return;
  list.style.translate = "";
  const { left, right } = list.getBoundingClientRect();
  list.style.translate = `${Math.max(8 - left, Math.min(0, document.documentElement.clientWidth - 8 - right))}px`;
});

on("change", ".instant", (control) => control.form.requestSubmit());
%% if "clickable_divs" in layout.awkward
const pressed = (event) => event.currentTarget.nextElementSibling.click();
const enliven = () => all(".press").forEach((stand) => stand.addEventListener("click", pressed));
enliven();
new MutationObserver(enliven).observe(document.body, { childList: true, subtree: true });
%% endif

// Dialogs come from the server already open. Here they also take the focus, and close on Escape.
function lift(dialog) {
  dialog.removeAttribute("open");
  dialog.showModal();
}
all(".overlay[open]").forEach(lift);
on("click", ".overlay:not(.gate)", (dialog, event) => event.target === dialog && dialog.close());
on("close", ".overlay", (dialog) => {
  if (dialog.matches(".gate")) return dialog.showModal();
  const answer = dialog.querySelector(".answer");
  if (answer) ask(answer.action, new FormData(answer));
  dialog.remove();
});
on("submit", ".answer", (form, event) => {
  event.preventDefault();
  if (!form.closest(".overlay")) ask(form.action, new FormData(form, event.submitter));
  form.closest("dialog").close();
});

function ask(address, fields) {
  const sent = fields ? { method: "POST", body: new URLSearchParams(fields), keepalive: true } : {};
  return fetch(address, { headers: { "X-Requested-With": "fetch" }, ...sent });
}
%% if features.quick_add or features.quick_view or spec.cart_type != "page"

// Shows the dialog that the server answers with, or else the error page that it sent.
async function open(address, fields) {
  const answer = new DOMParser().parseFromString(await (await ask(address, fields)).text(), "text/html").body;
  if (!answer.firstElementChild?.matches("dialog")) return document.querySelector("main").replaceChildren(...answer.childNodes);
  for (const other of all(".overlay")) other.remove();
  const dialog = document.body.appendChild(answer.firstElementChild);
  lift(dialog);
  if (dialog.dataset.count) document.querySelector(".cart-link .count").textContent = dialog.dataset.count;
}

function openInstead(link, event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  open(link.href ?? link.form.action);
}
%% endif
%% if features.quick_add or features.quick_view
on("click", ".peek", openInstead);
%% endif
%% if spec.cart_type != "page"
// The cart's own page would fall behind a panel that changes the cart.
const panelWanted = !document.querySelector(".reckoning");
if (panelWanted) {
  on("click", ".cart-link", openInstead);
  on("submit", ".adder, .cart-panel form[method=post]", (form, event) => {
    event.preventDefault();
    open(form.action, new FormData(form, event.submitter));
  });
}
%% endif

// The price, stock and picture of the variant that is chosen.
function showOffer(form) {
  const product = form.closest(".product");
  const chosen = [...new FormData(form)].filter(([name]) => name.startsWith("option-")).map(([, value]) => value);
  %% if layout.variant_default == "none"
  if (chosen.filter(Boolean).length < JSON.parse(product.querySelector(".offer").dataset.options).length) return;
  %% endif
  let shown = null;
  for (const offer of all(".offer", product)) {
    const wasHidden = offer.hidden;
    offer.hidden = !JSON.parse(offer.dataset.options).every((value, index) => value === chosen[index]);
    if (offer.hidden) continue;
    shown = offer;
    if (!wasHidden || !offer.dataset.picture) continue;
    const picture = product.querySelector(".gallery-main");
    picture.src = offer.dataset.picture;
    picture.parentElement.scrollLeft = 0;
  }
  product.querySelector(".no-offer").hidden = shown !== null;
  form.querySelector(".buy-button:not(div)").disabled = !shown || shown.querySelector(".gone") !== null;
}
on("change", ".buy", showOffer);
window.addEventListener("pageshow", () => all(".buy").forEach(showOffer));
%% if style.stepper and features.quantity
on("click", ".stepper button", (button) => button.parentElement.querySelector("input").stepUp(Number(button.value)));
%% endif
%% if features.search and features.predictive_search

// Suggestions while typing. The arrow keys walk through them.
const hints = document.querySelector(".hints");
const searchField = hints.closest("form").querySelector("input");
%% if layout.search_role == "combobox"
searchField.setAttribute("role", "combobox");
%% endif
searchField.setAttribute("aria-controls", hints.id);
showHints([]);

function showHints(entries) {
  hints.replaceChildren(...entries.map((entry, index) => {
    const item = document.createElement("li");
    const link = item.appendChild(Object.assign(document.createElement("a"), { href: entry.url, id: `hint-${index}` }));
    item.setAttribute("role", "none");
    link.setAttribute("role", "option");
    if (entry.picture) link.append(Object.assign(new Image(), { src: entry.picture, alt: "" }));
    link.append(entry.title, Object.assign(document.createElement("small"), { textContent: entry.price ?? "" }));
    return item;
  }));
  hints.hidden = !entries.length;
  %% if layout.search_role == "combobox"
  searchField.setAttribute("aria-expanded", String(!hints.hidden));
  %% endif
  searchField.removeAttribute("aria-activedescendant");
}

let typing;
searchField.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(async () => {
    const text = searchField.value;
    const query = (words) => new URLSearchParams({ [searchField.name]: words });
    const answer = await ask(`${hints.dataset.source}?${query(text)}`);
    if (!answer.ok || text !== searchField.value) return;
    const found = await answer.json();
    const searches = found.queries.slice(0, 3).map((title) => ({ title, url: `${searchField.form.action}?${query(title)}` }));
    showHints([...searches, ...found.collections.slice(0, 2), ...found.products]);
  }, 80);
});
searchField.addEventListener("keydown", (event) => {
  const links = all("a", hints);
  const place = links.findIndex((link) => link.ariaSelected === "true");
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") return showHints([]);
  if (!(step && links.length) && !(event.key === "Enter" && place >= 0)) return;
  event.preventDefault();
  if (!step) return links[place].click();
  const next = links.at((Math.max(place, step < 0 ? 0 : -1) + step) % links.length);
  for (const link of links) link.ariaSelected = String(link === next);
  searchField.setAttribute("aria-activedescendant", next.id);
});
document.addEventListener("click", (event) => searchField.form.contains(event.target) || showHints([]));
%% endif
%% for part in feature_parts("script.js")

{
[[ part ]]
}
%% endfor
