"""Bearer tokens. Only their hashes are stored; 256 random bits need no salt or stretching."""

import hashlib
import secrets


def issue() -> str:
    return secrets.token_urlsafe(32)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
