"""/interviews: real interviews, and their contacts behind a passphrase."""
