"""What the languages share that run as confined native processes: all but Python and SQL."""
