"""Programming languages: one module or folder each, behind `language.Language`, and listed in `registry`."""
