"""Energy is counted in sixtieths of a point, which keeps every fraction in the rules exact."""

from math import gcd

POINT = 60


def read_amount(text: str) -> int:
    """`1` or `2/3`."""
    numerator, _, denominator = text.partition("/")
    return int(numerator) * POINT // int(denominator or 1)


def write_amount(energy: int) -> str:
    """`4`, `2/3` or `3 1/3`."""
    points, part = divmod(energy, POINT)
    if not part:
        return str(points)
    common = gcd(part, POINT)
    fraction = f"{part // common}/{POINT // common}"
    return f"{points} {fraction}" if points else fraction
