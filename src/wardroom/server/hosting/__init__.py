"""The server as a process: its port, its workers and its log."""
