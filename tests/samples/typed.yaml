# Agent settings — 手工维护
model: small-model   # none of Patchbay's business

mcp_servers:
  # 本地
  tracker:
    command: npx
    args: ["-y", "tracker-server"]
    env:
      TRACKER_TOKEN: ${TRACKER_TOKEN}
      VERBOSITY: ${VERBOSITY:-low}
    tools:
      include: [find_ticket, open_ticket]   # no more than these

  browser:
    command: "uvx"
    args: ['browser-server']
    lazy: on
    tools: {include: "page_*", prompts: no, resources: "OFF"}

  cloud:
    url: "https://cloud.example/mcp?compact=false"
    colour: teal
    tools:
      exclude:
        - "*_billing_*"   # too many
        # - "*_dns_*"
        - '*_audit_*'

  lookup: {url: "https://lookup.example:8443/mcp/?lookupKey=not-a-real-key-42"}

  退役:
    command: ./retired
    enabled: no  # 以后再说

# the end
theme:
  dense: true
