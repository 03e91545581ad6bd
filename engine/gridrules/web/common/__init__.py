"""What the table and the workshop share: checked JSON requests, and refusals."""
