"""JavaScript and TypeScript: a Node.js process for each submission, which is started ahead."""
