// Comforts for a product's page. `all` and `on` come from shop.js.
%% if layout.gallery == "thumbnails"

on("click", ".thumbs a", (thumb, event) => {
  event.preventDefault();
  document.querySelector(".gallery-main").src = thumb.href;
  for (const other of all(".thumbs a")) other.ariaCurrent = other === thumb ? "true" : null;
});
%% elif layout.gallery == "carousel"

on("click", ".arrows button", (arrow) => {
  const reel = document.querySelector(".reel");
  const pitch = reel.children[1].offsetLeft - reel.children[0].offsetLeft;
  const count = reel.children.length;
  reel.scrollLeft = pitch * ((Math.round(reel.scrollLeft / pitch) + Number(arrow.value) + count) % count);
});
%% endif
%% if layout.description_layout == "tabs"

const tabs = all(".tabs button");
function showTab(chosen) {
  for (const tab of tabs) {
    tab.ariaSelected = String(tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    document.getElementById(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
  }
}
showTab(tabs[0]);
on("click", ".tabs button", showTab);
on("keydown", ".tabs button", (tab, event) => {
  const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
  if (!step) return;
  const next = tabs.at((tabs.indexOf(tab) + step) % tabs.length);
  showTab(next);
  next.focus();
});
%% endif
