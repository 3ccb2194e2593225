// An old browser may not even parse the page's own code, so this is kept apart, in the oldest JavaScript.
// toSorted came in exactly the oldest versions that the page is built for.
if (!Array.prototype.toSorted) {
  document.body.removeChild(document.getElementById("app"));
  document.getElementById("old-browser").removeAttribute("hidden");
}
