"""The page's bundled scripts and styles."""
