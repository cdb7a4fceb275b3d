// The totals of the service that is chosen. `all` comes from shop.js.

function showChosenTotals() {
  const method = document.querySelector("[name=method]:checked")?.value;
  for (const totals of method ? all("[data-method]") : []) totals.hidden = totals.dataset.method !== method;
}
document.addEventListener("change", showChosenTotals);
// Going back restores the choice without a change.
window.addEventListener("pageshow", () => setTimeout(showChosenTotals));
