greeting: "\u65E9\u4E0A\u597D. PyYAML folds a scalar of this length at about the eightieth\
  \ column, and escapes the rest."
mcp_servers:
  blank:
    args: []
    command: ./blank
    env:
      WORKERS: 4
    tools:
      exclude: []
      include: []
  notes:
    args:
    - '@example/notes'
    - /srv/notes
    command: npx
    env: {}
    tools: &id001
      exclude:
      - erase
  notes_copy:
    command: npx
    tools: *id001
plugins:
- first
