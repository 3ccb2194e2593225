"""The HTTP routes, live updates and the page. docs/http.md describes them."""
