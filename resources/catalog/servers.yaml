# The built-in catalog, in the order in which it is shown.
#
#   id           What `install` takes, and the default name of the entry. Lower case.
#   categories   Any of popular, code, files, web, work and cloud.
#   description  What it lets an agent do, in two lines of about 32 characters. `keywords` are only for search.
#   source       Where the entry's facts were read, on the date in `checked`.
#   started      tests/catalog/run.sh starts it and lists its tools. That suite fails if this mark is wrong.
#   runtime      What a local server needs: node, uv or docker, and the lowest version if the package names one.
#   entry        The entry for config.yaml, with {NAME} where the value of an input goes. A first start downloads the
#                package, so local servers have a longer connect_timeout.
#   sandbox      Only for a server that is known to work in one: its `read` and `write` folders, its `hosts`, or `any_host`.
#   inputs       What the user is asked for: a folder, a secret or text. An optional input that is left empty drops the
#                variable, header or argument that names it. `link` is where keys are made. No secret goes into `args`.

servers:
  - id: filesystem
    title: Filesystem
    publisher: Model Context Protocol
    categories: [popular, files]
    description: {en: "Read, write and search the files in a folder.", zh: 读写和搜索指定文件夹中的文件。}
    keywords: {en: "local file access directory disk edit move list documents", zh: "本地 文件系统 目录 磁盘 编辑 访问"}
    source: https://github.com/modelcontextprotocol/servers/tree/main/src/filesystem
    checked: 2026-12-31
    started: true
    runtime: {name: node}
    sandbox: {write: ["{folder}"]}
    entry:
      command: npx
      args: [-y, "@modelcontextprotocol/server-filesystem", "{folder}"]
      connect_timeout: 180
    inputs:
      - name: folder
        kind: folder
        required: true
        label: {en: Folder, zh: 文件夹}
        help: {en: Agents can read and change everything in this folder., zh: 智能体可以读取和修改此文件夹中的所有内容。}

  - id: github
    title: GitHub
    publisher: GitHub
    categories: [popular, code]
    description: {en: "Work with repositories, issues and pull requests.", zh: 管理仓库、议题和拉取请求。}
    keywords: {en: "repo pr code review actions workflow release", zh: "代码 托管 评审 合并 工作流 发布"}
    source: https://github.com/github/github-mcp-server
    checked: 2026-12-31
    entry:
      url: https://api.githubcopilot.com/mcp/
      headers:
        Authorization: Bearer {token}
    inputs:
      - name: token
        kind: secret
        required: true
        label: {en: Personal access token, zh: 个人访问令牌}
        help: {en: Agents can do whatever the token permits., zh: 智能体可以执行该令牌允许的所有操作。}
        link: https://github.com/settings/personal-access-tokens/new

  - id: playwright
    title: Playwright
    publisher: Microsoft
    categories: [popular, web]
    description: {en: "Control a web browser: open pages, click and type.", zh: 控制浏览器：打开网页、点击和输入。}
    keywords: {en: "browser automation control navigate screenshot fill form end-to-end test", zh: "控制 操作 网页 浏览器 自动化 截图 表单 测试"}
    source: https://github.com/microsoft/playwright-mcp
    checked: 2026-12-31
    started: true
    runtime: {name: node, version: "20"}
    entry:
      command: npx
      args: [-y, "@playwright/mcp"]
      connect_timeout: 180

  - id: context7
    title: Context7
    publisher: Upstash
    categories: [popular, code]
    description: {en: Look up current docs and examples for a library., zh: 查询代码库的最新文档和示例。}
    keywords: {en: "documentation api reference framework package sdk", zh: "框架 依赖 库 接口 参考 手册"}
    source: https://github.com/upstash/context7
    checked: 2026-12-31
    entry:
      url: https://mcp.context7.com/mcp
      headers:
        Authorization: Bearer {token}
    inputs:
      - name: token
        kind: secret
        required: false
        label: {en: API key, zh: API 密钥}
        help: {en: A key raises the rate limit., zh: 使用密钥可提高请求限额。}
        link: https://context7.com/dashboard

  - id: notion
    title: Notion
    publisher: Notion
    categories: [popular, work]
    description: {en: "Search, read and edit pages and databases.", zh: 搜索、阅读和编辑页面与数据库。}
    keywords: {en: "notes wiki workspace knowledge base", zh: "笔记 知识库 工作区 文档"}
    source: https://developers.notion.com/docs/mcp
    checked: 2026-12-31
    entry:
      url: https://mcp.notion.com/mcp
      auth: oauth

  - id: linear
    title: Linear
    publisher: Linear
    categories: [popular, work]
    description: {en: "Find, create and update issues and projects.", zh: 查找、创建和更新议题与项目。}
    keywords: {en: "ticket bug tracker task roadmap planning", zh: "工单 缺陷 任务 项目管理"}
    source: https://github.com/linear/cursor-plugin
    checked: 2026-12-31
    entry:
      url: https://mcp.linear.app/mcp
      auth: oauth

  - id: fetch
    title: Fetch
    publisher: Model Context Protocol
    categories: [popular, web]
    description: {en: Read a web page as Markdown., zh: 获取网页并转换为 Markdown。}
    keywords: {en: "url download http website link", zh: "网址 链接 下载 读取 网站"}
    source: https://github.com/modelcontextprotocol/servers/tree/main/src/fetch
    checked: 2026-12-31
    started: true
    runtime: {name: uv}
    sandbox: {any_host: true}
    entry:
      command: uvx
      args: [mcp-server-fetch]
      connect_timeout: 180

  - id: deepwiki
    title: DeepWiki
    publisher: Cognition
    categories: [popular, code]
    description: {en: Ask questions about any public repository., zh: 就任意公开仓库提问。}
    keywords: {en: "open source codebase explain architecture documentation", zh: "开源 代码 解读 问答 文档"}
    source: https://docs.devin.ai/work-with-devin/deepwiki-mcp
    checked: 2026-12-31
    entry:
      url: https://mcp.deepwiki.com/mcp

  - id: git
    title: Git
    publisher: Model Context Protocol
    categories: [popular, code, files]
    description: {en: "Read history, diff and commit in a local repository.", zh: 在本地仓库中查看历史、比较和提交。}
    keywords: {en: "version control branch log status checkout", zh: "版本控制 分支 日志 差异"}
    source: https://github.com/modelcontextprotocol/servers/tree/main/src/git
    checked: 2026-12-31
    started: true
    runtime: {name: uv}
    sandbox: {write: ["{folder}"]}
    entry:
      command: uvx
      args: [mcp-server-git, --repository, "{folder}"]
      connect_timeout: 180
    inputs:
      - name: folder
        kind: folder
        required: true
        label: {en: Repository, zh: 仓库}
        help: {en: The folder must be a Git repository., zh: 该文件夹必须是 Git 仓库。}

  - id: memory
    title: Memory
    publisher: Model Context Protocol
    categories: [popular, files]
    description: {en: Remember facts from one conversation to the next., zh: 跨对话记住信息。}
    keywords: {en: "knowledge graph recall long-term persistent notes", zh: "记忆 知识图谱 长期 持久"}
    source: https://github.com/modelcontextprotocol/servers/tree/main/src/memory
    checked: 2026-12-31
    started: true
    runtime: {name: node}
    entry:
      command: npx
      args: [-y, "@modelcontextprotocol/server-memory"]
      env:
        # By default the file is in npx's cache, and is lost with it.
        MEMORY_FILE_PATH: ${HOME}/.mcp-memory.jsonl
      connect_timeout: 180

  - id: exa
    title: Exa
    publisher: Exa Labs
    categories: [popular, web]
    description: {en: Search the web and read the results., zh: 搜索网络并阅读结果。}
    keywords: {en: "internet search engine research online", zh: "联网 搜索引擎 网页 调研"}
    source: https://github.com/exa-labs/exa-mcp-server
    checked: 2026-12-31
    entry:
      url: https://mcp.exa.ai/mcp

  - id: sentry
    title: Sentry
    publisher: Sentry
    categories: [popular, code]
    description: {en: Investigate errors and slow traces in your apps., zh: 排查应用的错误和性能问题。}
    keywords: {en: "crash exception stack trace monitoring debug performance", zh: "崩溃 异常 堆栈 监控 调试"}
    source: https://github.com/getsentry/sentry-mcp
    checked: 2026-12-31
    entry:
      url: https://mcp.sentry.dev/mcp
      auth: oauth

  - id: airtable
    title: Airtable
    publisher: Airtable
    categories: [work]
    description: {en: Read and update the records in your bases., zh: 读取和更新多维表格中的记录。}
    keywords: {en: "spreadsheet table rows database", zh: "电子表格 数据表"}
    source: https://github.com/Airtable/gemini-airtable-plugin
    checked: 2026-12-31
    entry:
      url: https://mcp.airtable.com/mcp
      auth: oauth

  - id: apify
    title: Apify
    publisher: Apify
    categories: [web]
    description: {en: Collect data from sites with ready-made scrapers., zh: 用现成的爬虫采集网站数据。}
    keywords: {en: "scrape crawl actors social media maps shops", zh: "抓取 社交媒体 地图 电商"}
    source: https://github.com/apify/apify-mcp-server
    checked: 2026-12-31
    entry:
      url: https://mcp.apify.com
      auth: oauth

  - id: asana
    title: Asana
    publisher: Asana
    categories: [work]
    description: {en: Manage tasks and projects., zh: 管理任务和项目。}
    keywords: {en: "to-do team planning assign", zh: "待办 团队 计划 项目管理"}
    source: https://developers.asana.com/docs/integrating-with-asanas-mcp-server
    checked: 2026-12-31
    entry:
      url: https://mcp.asana.com/v2/mcp
      auth: oauth
      oauth:
        client_id: "{client_id}"
        client_secret: "{client_secret}"
        redirect_host: localhost
        redirect_port: 8765
    inputs:
      - name: client_id
        kind: text
        required: true
        label: {en: Client ID, zh: 客户端 ID}
        help: {en: "Create an MCP app with the redirect URL http://localhost:8765/callback.", zh: "创建一个 MCP 应用，并将重定向 URL 设为 http://localhost:8765/callback。"}
        link: https://app.asana.com/0/my-apps
      - name: client_secret
        kind: secret
        required: true
        label: {en: Client secret, zh: 客户端密钥}
        link: https://app.asana.com/0/my-apps

  - id: atlassian
    title: Atlassian
    publisher: Atlassian
    categories: [work]
    description: {en: Work with Jira issues and Confluence pages., zh: 处理 Jira 事务和 Confluence 页面。}
    keywords: {en: "rovo ticket sprint wiki bug tracker", zh: "工单 缺陷 知识库 项目管理"}
    source: https://github.com/atlassian/atlassian-mcp-server
    checked: 2026-12-31
    entry:
      url: https://mcp.atlassian.com/v2/mcp
      auth: oauth

  - id: aws-knowledge
    title: AWS Knowledge
    publisher: Amazon Web Services
    categories: [cloud]
    description: {en: Search the AWS docs and API references., zh: 搜索 AWS 文档和 API 参考。}
    keywords: {en: "amazon documentation s3 lambda ec2 regions", zh: "亚马逊 云服务 区域"}
    source: https://github.com/awslabs/mcp/tree/main/src/aws-knowledge-mcp-server
    checked: 2026-12-31
    entry:
      url: https://knowledge-mcp.global.api.aws

  - id: brave-search
    title: Brave Search
    publisher: Brave
    categories: [web]
    description: {en: "Search the web, news, images and videos.", zh: 搜索网页、新闻、图片和视频。}
    keywords: {en: "internet search engine online places", zh: "联网 搜索引擎 地点"}
    source: https://github.com/brave/brave-search-mcp-server
    checked: 2026-12-31
    started: true
    runtime: {name: node, version: "22"}
    sandbox: {hosts: [api.search.brave.com]}
    entry:
      command: npx
      args: [-y, "@brave/brave-search-mcp-server", --transport, stdio]
      env:
        BRAVE_API_KEY: "{BRAVE_API_KEY}"
      connect_timeout: 180
    inputs:
      - name: BRAVE_API_KEY
        kind: secret
        required: true
        label: {en: API key, zh: API 密钥}
        link: https://api-dashboard.search.brave.com/app/keys

  - id: chrome-devtools
    title: Chrome DevTools
    publisher: Google
    categories: [code, web]
    description: {en: Debug and profile pages in Chrome., zh: 在 Chrome 中调试页面和分析性能。}
    keywords: {en: "browser console network requests performance trace frontend", zh: "浏览器 开发者工具 控制台 网络请求 前端"}
    source: https://github.com/ChromeDevTools/chrome-devtools-mcp
    checked: 2026-12-31
    started: true
    runtime: {name: node, version: "20.19"}
    entry:
      command: npx
      args: [-y, chrome-devtools-mcp, --no-usage-statistics]
      connect_timeout: 180

  - id: cloudflare
    title: Cloudflare
    publisher: Cloudflare
    categories: [cloud]
    description: {en: "Manage Workers, DNS and the rest of your account.", zh: 管理 Workers、DNS 等账户资源。}
    keywords: {en: "cdn domain r2 d1 firewall deploy", zh: "域名 解析 防火墙 部署"}
    source: https://github.com/cloudflare/mcp
    checked: 2026-12-31
    entry:
      url: https://mcp.cloudflare.com/mcp
      auth: oauth

  - id: cloudflare-docs
    title: Cloudflare Docs
    publisher: Cloudflare
    categories: [cloud]
    description: {en: Search the Cloudflare docs., zh: 搜索 Cloudflare 文档。}
    keywords: {en: "documentation workers reference", zh: "参考 手册"}
    source: https://github.com/cloudflare/mcp-server-cloudflare
    checked: 2026-12-31
    entry:
      url: https://docs.mcp.cloudflare.com/mcp

  - id: dbhub
    title: DBHub
    publisher: Bytebase
    categories: [cloud, code]
    description: {en: "Query PostgreSQL, MySQL, SQL Server or SQLite.", zh: 查询 PostgreSQL、MySQL 等数据库。}
    keywords: {en: "sql database postgres mariadb schema table", zh: "SQLite 数据表 表结构"}
    source: https://github.com/bytebase/dbhub
    checked: 2026-12-31
    started: true
    runtime: {name: node, version: "22.5"}
    entry:
      command: npx
      args: [-y, "@bytebase/dbhub", --transport, stdio]
      env:
        DSN: "{DSN}"
      connect_timeout: 180
    inputs:
      - name: DSN
        kind: secret
        required: true
        label: {en: Connection string, zh: 连接字符串}
        help:
          en: For example, postgres://user:password@localhost:5432/shop. Agents can do whatever that user can.
          zh: 例如 postgres://user:password@localhost:5432/shop。智能体拥有该用户的全部权限。

  - id: firecrawl
    title: Firecrawl
    publisher: Firecrawl
    categories: [web]
    description: {en: Scrape websites into clean text., zh: 抓取网站并提取正文。}
    keywords: {en: "crawl extract scraping search", zh: "爬虫 采集 网页 搜索"}
    source: https://github.com/firecrawl/firecrawl-mcp-server
    checked: 2026-12-31
    entry:
      url: https://mcp.firecrawl.dev/v2/mcp
      headers:
        Authorization: Bearer {token}
    inputs:
      - name: token
        kind: secret
        required: false
        label: {en: API key, zh: API 密钥}
        help: {en: Scraping and search work without a key. Crawling needs one., zh: 抓取单个网页和搜索无需密钥，爬取整站需要密钥。}
        link: https://www.firecrawl.dev/app/api-keys

  - id: gitlab
    title: GitLab
    publisher: GitLab
    categories: [code]
    description: {en: "Work with issues, merge requests and pipelines.", zh: 管理议题、合并请求和流水线。}
    keywords: {en: "repository repo mr ci code review", zh: "代码 仓库 评审 持续集成"}
    source: https://docs.gitlab.com/user/gitlab_duo/model_context_protocol/mcp_server/
    checked: 2026-12-31
    entry:
      url: https://gitlab.com/api/v4/mcp
      auth: oauth

  - id: grafana
    title: Grafana Cloud
    publisher: Grafana Labs
    categories: [cloud]
    description: {en: "Query metrics, logs, dashboards and alerts.", zh: 查询指标、日志、仪表盘和告警。}
    keywords: {en: "monitoring observability prometheus loki incident", zh: "监控 可观测性"}
    source: https://github.com/grafana/mcp-grafana
    checked: 2026-12-31
    entry:
      url: https://mcp.grafana.com/mcp
      auth: oauth

  - id: hugging-face
    title: Hugging Face
    publisher: Hugging Face
    categories: [code]
    description: {en: "Find models, datasets, Spaces and papers.", zh: 查找模型、数据集、Space 和论文。}
    keywords: {en: "huggingface machine learning ai hub", zh: "机器学习 人工智能"}
    source: https://github.com/huggingface/hf-mcp-server
    checked: 2026-12-31
    entry:
      url: https://huggingface.co/mcp?login
      auth: oauth

  - id: intercom
    title: Intercom
    publisher: Intercom
    categories: [work]
    description: {en: Search customer conversations and contacts., zh: 搜索客户对话和联系人。}
    keywords: {en: "support helpdesk chat inbox", zh: "客服 工单 聊天"}
    source: https://github.com/intercom/claude-plugin-external
    checked: 2026-12-31
    entry:
      url: https://mcp.intercom.com/mcp
      auth: oauth

  - id: kubernetes
    title: Kubernetes
    publisher: Flux159
    categories: [cloud]
    description: {en: Inspect and manage a cluster with your kubectl., zh: 通过 kubectl 查看和管理集群。}
    keywords: {en: "k8s pods deployment helm containers logs", zh: "容器 部署 运维"}
    source: https://github.com/Flux159/mcp-server-kubernetes
    checked: 2026-12-31
    started: true
    runtime: {name: node, version: "18"}
    entry:
      command: npx
      args: [-y, mcp-server-kubernetes]
      connect_timeout: 180

  - id: markitdown
    title: MarkItDown
    publisher: Microsoft
    categories: [files]
    description: {en: Read PDF and Office files as Markdown., zh: 将 PDF 和 Office 文件转为 Markdown。}
    keywords: {en: "convert document word excel powerpoint docx xlsx pptx", zh: "转换 文档 表格 幻灯片"}
    source: https://github.com/microsoft/markitdown/tree/main/packages/markitdown-mcp
    checked: 2026-12-31
    started: true
    runtime: {name: uv}
    entry:
      command: uvx
      args: [markitdown-mcp]
      connect_timeout: 180

  - id: microsoft-learn
    title: Microsoft Learn
    publisher: Microsoft
    categories: [code, cloud]
    description: {en: Search Microsoft's docs and code samples., zh: 搜索微软文档和代码示例。}
    keywords: {en: "documentation azure dotnet c# windows", zh: "参考 手册"}
    source: https://github.com/MicrosoftDocs/mcp
    checked: 2026-12-31
    entry:
      url: https://learn.microsoft.com/api/mcp

  - id: monday
    title: monday.com
    publisher: monday.com
    categories: [work]
    description: {en: "Manage boards, items and updates.", zh: 管理看板、事项和动态。}
    keywords: {en: "project task crm planning", zh: "项目管理 任务"}
    source: https://github.com/mondaycom/mcp
    checked: 2026-12-31
    entry:
      url: https://mcp.monday.com/mcp
      auth: oauth

  - id: neon
    title: Neon
    publisher: Neon
    categories: [cloud]
    description: {en: Manage Postgres databases and run SQL., zh: 管理 Postgres 数据库并执行 SQL。}
    keywords: {en: "postgresql serverless branch migration", zh: "分支 迁移"}
    source: https://github.com/neondatabase/mcp-server-neon
    checked: 2026-12-31
    entry:
      url: https://mcp.neon.tech/mcp
      auth: oauth

  - id: netlify
    title: Netlify
    publisher: Netlify
    categories: [cloud]
    description: {en: "Create, deploy and manage sites.", zh: 创建、部署和管理站点。}
    keywords: {en: "hosting website publish", zh: "托管 网站 发布"}
    source: https://github.com/netlify/netlify-mcp
    checked: 2026-12-31
    entry:
      url: https://netlify-mcp.netlify.app/mcp
      auth: oauth

  - id: paypal
    title: PayPal
    publisher: PayPal
    categories: [work]
    description: {en: "Manage invoices, orders and disputes.", zh: 管理账单、订单和争议。}
    keywords: {en: "payments refund transactions merchant", zh: "支付 收款 退款 交易 发票"}
    source: https://developer.paypal.com/ai-tools/mcp-server
    checked: 2026-12-31
    entry:
      url: https://mcp.paypal.com/sse
      auth: oauth
      transport: sse

  - id: perplexity
    title: Perplexity
    publisher: Perplexity
    categories: [web]
    description: {en: "Research a question on the web, with sources.", zh: 联网研究问题并给出来源。}
    keywords: {en: "search answer citations sonar", zh: "搜索 问答 调研 引用"}
    source: https://github.com/perplexityai/modelcontextprotocol
    checked: 2026-12-31
    started: true
    runtime: {name: node, version: "18"}
    sandbox: {hosts: [api.perplexity.ai]}
    entry:
      command: npx
      args: [-y, "@perplexity-ai/mcp-server"]
      env:
        PERPLEXITY_API_KEY: "{PERPLEXITY_API_KEY}"
      connect_timeout: 180
    inputs:
      - name: PERPLEXITY_API_KEY
        kind: secret
        required: true
        label: {en: API key, zh: API 密钥}
        link: https://console.perplexity.ai

  - id: postman
    title: Postman
    publisher: Postman
    categories: [code]
    description: {en: Work with API collections and environments., zh: 管理 API 集合和环境。}
    keywords: {en: "rest http requests openapi workspace testing", zh: "接口 请求 测试 工作区"}
    source: https://github.com/postmanlabs/postman-mcp-server
    checked: 2026-12-31
    entry:
      url: https://mcp.postman.com/minimal
      auth: oauth

  - id: prisma
    title: Prisma Postgres
    publisher: Prisma
    categories: [cloud]
    description: {en: "Query, back up and restore your databases.", zh: 查询、备份和恢复数据库。}
    keywords: {en: "postgresql sql schema backup", zh: "表结构 数据表"}
    source: https://github.com/prisma/mcp
    checked: 2026-12-31
    entry:
      url: https://mcp.prisma.io/mcp
      auth: oauth

  - id: sequential-thinking
    title: Sequential Thinking
    publisher: Model Context Protocol
    categories: [work]
    description: {en: Work through a hard problem step by step., zh: 分步骤思考复杂问题。}
    keywords: {en: "reasoning plan think", zh: "推理 规划 思维"}
    source: https://github.com/modelcontextprotocol/servers/tree/main/src/sequentialthinking
    checked: 2026-12-31
    started: true
    runtime: {name: node}
    sandbox: {}
    entry:
      command: npx
      args: [-y, "@modelcontextprotocol/server-sequential-thinking"]
      connect_timeout: 180

  - id: stripe
    title: Stripe
    publisher: Stripe
    categories: [work]
    description: {en: "Manage payments, customers and subscriptions.", zh: 管理付款、客户和订阅。}
    keywords: {en: "billing invoice refund checkout", zh: "支付 收款 账单 退款"}
    source: https://github.com/stripe/ai
    checked: 2026-12-31
    entry:
      url: https://mcp.stripe.com
      auth: oauth

  - id: supabase
    title: Supabase
    publisher: Supabase
    categories: [cloud]
    description: {en: "Manage projects, tables and edge functions.", zh: 管理项目、数据表和边缘函数。}
    keywords: {en: "postgres postgresql sql database backend migration", zh: "数据库 后端 迁移"}
    source: https://github.com/supabase-community/supabase-mcp
    checked: 2026-12-31
    entry:
      url: https://mcp.supabase.com/mcp
      auth: oauth

  - id: svelte
    title: Svelte
    publisher: Svelte
    categories: [code]
    description: {en: Read the Svelte docs and check components., zh: 查阅 Svelte 文档并检查组件代码。}
    keywords: {en: "sveltekit documentation frontend framework", zh: "前端 框架"}
    source: https://github.com/sveltejs/ai-tools
    checked: 2026-12-31
    entry:
      url: https://mcp.svelte.dev/mcp

  - id: tavily
    title: Tavily
    publisher: Tavily
    categories: [web]
    description: {en: Search the web and extract page content., zh: 搜索网络并提取网页内容。}
    keywords: {en: "internet research crawl online", zh: "联网 搜索引擎 调研"}
    source: https://github.com/tavily-ai/tavily-mcp
    checked: 2026-12-31
    entry:
      url: https://mcp.tavily.com/mcp
      auth: oauth

  - id: terraform
    title: Terraform
    publisher: HashiCorp
    categories: [cloud]
    description: {en: Look up Terraform providers and modules., zh: 查询 Terraform 提供程序和模块。}
    keywords: {en: "infrastructure as code iac hcl registry", zh: "基础设施即代码 运维"}
    source: https://github.com/hashicorp/terraform-mcp-server
    checked: 2026-12-31
    runtime: {name: docker}
    entry:
      command: docker
      args: [run, -i, --rm, hashicorp/terraform-mcp-server]
      connect_timeout: 180

  - id: time
    title: Time
    publisher: Model Context Protocol
    categories: [work]
    description: {en: Tell the time and convert between time zones., zh: 获取当前时间并换算时区。}
    keywords: {en: "clock date timezone now today", zh: "时钟 日期 几点"}
    source: https://github.com/modelcontextprotocol/servers/tree/main/src/time
    checked: 2026-12-31
    started: true
    runtime: {name: uv}
    sandbox: {}
    entry:
      command: uvx
      args: [mcp-server-time]
      connect_timeout: 180

  - id: todoist
    title: Todoist
    publisher: Doist
    categories: [work]
    description: {en: "Add, find and complete tasks.", zh: 添加、查找和完成任务。}
    keywords: {en: "to-do todo list reminders", zh: "待办 清单 提醒"}
    source: https://github.com/Doist/todoist-mcp
    checked: 2026-12-31
    entry:
      url: https://ai.todoist.net/mcp
      auth: oauth
