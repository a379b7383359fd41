"""Training the tracker and the rewriter. Serving never imports this package."""
