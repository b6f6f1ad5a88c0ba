"""Python, which runs in WebAssembly."""
