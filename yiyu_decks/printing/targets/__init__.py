"""What `export` can make."""
