"""What differs between versions of the rules: rulings, and figures that have been superseded."""
