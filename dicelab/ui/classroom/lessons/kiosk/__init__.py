"""A lesson that loops unattended. Its clock is in the browser, in web/."""
