"""The browser: its host, and the builder of the site. The JavaScript is in assets/web/."""
