# The demo's config. Change anything: it is deleted when the demo ends.
mcp_servers:
  cloud:
    command: node
    args: ["${DEMO}/fixtures/stdio.mjs", --tools=3300, "--capabilities=tools,resources,prompts"]
    tools:
      exclude:
        - "*_radar_*"
        - "*_accounts_*"
        - "*_web3_*" # matches nothing

  notes:
    url: http://127.0.0.1:@PORT@/mcp
    auth: oauth

  database:
    command: sh
    args: [-c, "echo 'Connecting to localhost:5432' >&2; echo 'Error: connection refused, port 5432' >&2; exit 1"]

  retired:
    command: ./old-server
    enabled: false
