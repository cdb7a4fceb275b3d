// Comforts for collections and search results. `all` and `on` come from shop.js.
%% if features.filters and layout.filter_position == "sidebar"

const narrow = matchMedia("(width <= 800px)");
const foldFilters = () => all(".filter-side").forEach((side) => (side.open = !narrow.matches));
narrow.addEventListener("change", foldFilters);
foldFilters();
%% endif
%% if features.filters and layout.price_filter == "slider"

// Each handle of the slider writes into its field, which is what the form sends.
on("input", ".price-range", (range, event) => {
  const [handles, fields] = [all("[type=range]", range), all("[type=number]", range)];
  const [moved, typed] = [handles.indexOf(event.target), fields.indexOf(event.target)];
  if (typed >= 0) handles[typed].value = fields[typed].value || (typed ? handles[1].max : 0);
  if (moved < 0) return;
  if (handles[0].valueAsNumber > handles[1].valueAsNumber) handles[moved].value = handles[1 - moved].value;
  fields[moved].value = handles[moved].value;
});
%% endif
%% if features.pagination and layout.pagination_kind != "numbered"

// The next page's cards join this page's.
async function loadMore(further) {
  const link = further.querySelector(".further-link");
  if (!link || further.ariaBusy) return;
  further.ariaBusy = "true";
  const answer = await fetch(link.href).catch(() => null);
  further.ariaBusy = null;
  if (!answer?.ok) return (further.dataset.failed = "");
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  for (const fallback of all("noscript", page)) fallback.remove();
  document.querySelector(".results .grid").append(...page.querySelector(".results .grid").children);
  further.replaceWith(page.querySelector(".further"));
}
on("click", ".further-link", (link, event) => {
  event.preventDefault();
  loadMore(link.closest(".further"));
});
%% if layout.pagination_kind == "infinite"

// A page more comes whenever the shopper scrolls to the last card, or points at it.
function loadIfNear() {
  const further = document.querySelector(".further");
  const last = document.querySelector(".results .grid")?.lastElementChild;
  if (further && last.getBoundingClientRect().top < innerHeight) loadMore(further);
}
for (const type of ["scroll", "wheel"]) addEventListener(type, loadIfNear, { passive: true });
on("pointerover", ".results .grid > :last-child", loadIfNear);
%% endif
%% endif
