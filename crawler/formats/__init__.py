"""One reader per file format. Each turns a `Document` into entries, and is loaded when needed."""
