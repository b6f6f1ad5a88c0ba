"""What whiteboard and reasoning rounds share."""
