// Small comforts on top of pages that work without them.

document.querySelector("#sort")?.addEventListener("change", (event) => event.target.form.submit());

const openMenus = () => document.querySelectorAll(".menu details[open]");
document.addEventListener("click", (event) => {
  for (const menu of openMenus()) if (!menu.contains(event.target)) menu.open = false;
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") for (const menu of openMenus()) menu.open = false;
});

const mainPicture = document.querySelector(".gallery-main");
for (const thumbnail of document.querySelectorAll(".gallery a")) {
  thumbnail.addEventListener("click", (event) => {
    event.preventDefault();
    mainPicture.src = thumbnail.href;
  });
}

const buyForm = document.querySelector(".buy");
function showChosenOffer() {
  const chosen = [...new FormData(buyForm)].filter(([name]) => name.startsWith("option-")).map(([, value]) => value);
  for (const offer of document.querySelectorAll(".offer")) {
    const wasHidden = offer.hidden;
    offer.hidden = !JSON.parse(offer.dataset.options).every((value, index) => value === chosen[index]);
    if (offer.hidden) continue;
    if (wasHidden && offer.dataset.picture) mainPicture.src = offer.dataset.picture;
  }
  const shown = document.querySelector(".offer:not([hidden])");
  document.querySelector(".no-offer").hidden = shown !== null;
  buyForm.querySelector("button").disabled = !shown || shown.querySelector(".out") !== null;
}
if (buyForm) {
  buyForm.addEventListener("change", showChosenOffer);
  window.addEventListener("pageshow", showChosenOffer);
}

function showChosenTotals() {
  const method = document.querySelector("[name=method]:checked")?.value;
  for (const totals of method ? document.querySelectorAll("[data-method]") : []) totals.hidden = totals.dataset.method !== method;
}
document.addEventListener("change", showChosenTotals);
// Going back restores the choice without a change.
window.addEventListener("pageshow", () => setTimeout(showChosenTotals));
