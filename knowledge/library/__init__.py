"""The user's books and our references: importing, storing, searching and quoting them."""
