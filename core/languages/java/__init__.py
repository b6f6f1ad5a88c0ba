"""Java: a compile server that stays warm, and a JVM for each submission that is started ahead."""
