"""Score rewrites against labels. Nothing here is imported when serving."""
