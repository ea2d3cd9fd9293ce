"""Starting and serving the site: the commands, the server, static files and error pages."""
