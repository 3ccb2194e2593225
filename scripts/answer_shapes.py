"""Prints the shapes in the server's OpenAPI document, from which `make types` writes the page's types."""

import json

from wardroom.server.app import Routes

print(json.dumps(Routes().openapi() | {"paths": {}}))
