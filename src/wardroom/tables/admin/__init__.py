"""The operator's work: backups, inspection and moderation."""
