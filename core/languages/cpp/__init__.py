"""C++: each step of g++ run confined, with the standard library and the harness precompiled."""
