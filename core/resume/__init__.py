"""/resume: the claims that rounds should probe, and the topics that a job asks for."""
