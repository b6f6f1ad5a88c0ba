"""Python functions that translated queries call, for what SQLite lacks or does differently."""
