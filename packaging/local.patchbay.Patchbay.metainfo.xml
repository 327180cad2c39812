<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The project has no domain, so the id claims none. -->
  <id>local.patchbay.Patchbay</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Patchbay</name>
  <summary>See, sign in to and filter MCP servers</summary>
  <summary xml:lang="zh_CN">查看、登录并过滤 MCP 服务器</summary>
  <developer_name>The Patchbay contributors</developer_name>
  <description>
    <p>
      Patchbay shows which of your agents' MCP servers work and why the others do not, with each one's log, traffic and tools.
      It signs in to the hosted ones, and lets you decide, tool by tool, what an agent may see.
    </p>
    <p>It works in place on Hermes Agent's config, on this machine or through ssh, and serves the same tools to any other agent.</p>
  </description>
  <launchable type="desktop-id">patchbay.desktop</launchable>
  <provides>
    <binary>patchbay</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
