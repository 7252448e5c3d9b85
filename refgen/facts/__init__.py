"""What is known about the names on a page. The site, `show` and the export all take it from here."""
