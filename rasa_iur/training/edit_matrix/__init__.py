"""Training the edit-matrix rewriter: RUN (Liu et al. 2020), with word detection and contrastive learning."""
