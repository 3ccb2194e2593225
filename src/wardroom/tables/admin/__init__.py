"""The operator's work: backups, moderation and pruning."""
