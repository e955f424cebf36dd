"""Recipes in: the spider, the page reader and one reader per file format."""
