"""From a claim and one overload to a function that gives both sides of the claim for a batch of samples."""
