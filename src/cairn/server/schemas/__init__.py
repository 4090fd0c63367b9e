"""Every request, response and socket message. The page's types are generated from these."""
