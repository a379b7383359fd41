"""The one-pass rewriter: a matrix says which words of the context go where in the message."""
