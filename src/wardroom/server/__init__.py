"""The HTTP routes, live updates and the page. docs/build/http.md describes them."""
