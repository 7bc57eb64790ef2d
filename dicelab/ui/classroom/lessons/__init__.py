"""Lessons: pages with their settings, in order. They are kept in the browser, never here."""
