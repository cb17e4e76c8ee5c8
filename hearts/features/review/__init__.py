"""The review: a finished hand, trick by trick, with each decision judged."""
