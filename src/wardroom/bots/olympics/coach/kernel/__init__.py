"""The part of the coach that Numba compiles."""
