
  everything:
    command: ${DEMO}/bin/mcp-server-everything
    args: [stdio]

  files:
    command: ${DEMO}/bin/mcp-server-filesystem
    args: ["${DEMO}/notes"]
    tools:
      exclude: [write_file, edit_file, move_file, create_directory]
