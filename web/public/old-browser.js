// An old browser may not even parse the page's own code, so this is kept apart, in the oldest JavaScript.
// toSorted came in exactly the oldest versions that the page is built for.
if (!Array.prototype.toSorted) {
  document.body.innerHTML =
    "<main><h1>This browser is too old for Wardroom</h1>" +
    "<p>It needs Firefox 115, Safari 16, Chrome 110 or Edge 110, or anything newer.</p></main>";
}
