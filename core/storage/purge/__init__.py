"""Follows an erasure through to the files: the database's own, its copies, and whatever else the product keeps."""
