"""What an edition keeps of a report's findings, and what has changed since."""
