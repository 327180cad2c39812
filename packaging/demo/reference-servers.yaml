
  everything:
    command: bin/mcp-server-everything
    args: [stdio]
    cwd: ${DEMO}

  files:
    command: bin/mcp-server-filesystem
    args: [notes]
    cwd: ${DEMO}
    tools:
      include: [read_*, list_*, search_files]
