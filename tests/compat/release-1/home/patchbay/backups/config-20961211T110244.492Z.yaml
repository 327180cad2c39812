mcp_servers:
  notes:
    command: "notes-server"
    cwd: "/"
    lazy: true
    env: {"API_KEY":"abcd1234efgh"}
  wary:
    command: "notes-server"
    cwd: "/"
    args: ["--tools-json=[{\"name\":\"t0\",\"description\":\"Stays.\",\"inputSchema\":{\"type\":\"object\"}},{\"name\":\"t1\",\"description\":\"After.\",\"inputSchema\":{\"type\":\"object\"}},{\"name\":\"t2\",\"description\":\"New.\",\"inputSchema\":{\"type\":\"object\"}}]"]
    trust: "untrusted"
    lazy: true
  hosted:
    url: "http://127.0.0.1:34075/mcp"
    oauth: {"scope":"read"}
    auth: oauth
