<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>patchbay::AccessRuleModel</name>
    <message numerus="yes">
        <source>%Ln tool(s)</source>
        <translation>
            <numerusform>%Ln 个工具</numerusform>
        </translation>
    </message>
    <message>
        <source>Permission</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配数</translation>
    </message>
</context>
<context>
    <name>patchbay::AccessTab</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Search tools</source>
        <translation>搜索工具</translation>
    </message>
    <message>
        <source>Servers and tools</source>
        <translation>服务器和工具</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Only tools that their server marks as read-only.</source>
        <translation>仅提供被服务器标记为只读的工具。</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>规则…</translation>
    </message>
    <message>
        <source>Rules (%L1)…</source>
        <translation>规则（%L1）…</translation>
    </message>
    <message>
        <source>No servers yet</source>
        <translation>暂无服务器</translation>
    </message>
    <message>
        <source>Clear filter</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>How the agent gets its tools</source>
        <translation>工具提供方式</translation>
    </message>
    <message>
        <source>All, including new</source>
        <translation>全部（含新增）</translation>
    </message>
    <message>
        <source>Only selected</source>
        <translation>仅所选</translation>
    </message>
    <message>
        <source>Search mode replaces a long tool list with four small tools.</source>
        <translation>搜索模式用 4 个精简工具代替完整的工具列表。</translation>
    </message>
    <message>
        <source>Add a server to see its tools here.</source>
        <translation>添加服务器后，可在此查看其工具。</translation>
    </message>
    <message>
        <source>No matching tools</source>
        <translation>没有匹配的工具</translation>
    </message>
</context>
<context>
    <name>patchbay::AccessTableModel</name>
    <message numerus="yes">
        <source>%Ln tool(s)</source>
        <translation>
            <numerusform>%Ln 个工具</numerusform>
        </translation>
    </message>
    <message>
        <source>Not read-only</source>
        <translation>非只读</translation>
    </message>
    <message>
        <source>Allow this agent to use %1</source>
        <translation>允许此智能体使用 %1</translation>
    </message>
    <message>
        <source>%L1 + %L2 utility</source>
        <translation>%L1 + %L2 个辅助</translation>
    </message>
</context>
<context>
    <name>patchbay::ActivityChart</name>
    <message>
        <source>Chart of calls and errors over time</source>
        <translation>调用数与错误数的趋势图</translation>
    </message>
    <message>
        <source>From %1: %2</source>
        <translation>%1 起：%2</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
</context>
<context>
    <name>patchbay::ActivityModel</name>
    <message>
        <source>Succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Tool error</source>
        <translation>工具报错</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Needs input</source>
        <translation>需要输入</translation>
    </message>
    <message>
        <source>No error message was recorded.</source>
        <translation>未记录错误信息。</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Ascending</source>
        <translation>升序</translation>
    </message>
    <message>
        <source>Descending</source>
        <translation>降序</translation>
    </message>
</context>
<context>
    <name>patchbay::ActivityPage</name>
    <message>
        <source>Search (Ctrl+F)</source>
        <translation>搜索（Ctrl+F）</translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation>仅错误</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>最近 1 小时</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>最近 24 小时</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>最近 30 天</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Clear filter</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>Each tool call that an agent makes through Patchbay appears here.</source>
        <translation>智能体通过 Patchbay 发起的每次工具调用都会显示在这里。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>By tool</source>
        <translation>按工具</translation>
    </message>
    <message>
        <source>By agent</source>
        <translation>按智能体</translation>
    </message>
    <message>
        <source>Record arguments and results</source>
        <translation>记录参数和结果</translation>
    </message>
    <message>
        <source>Time range</source>
        <translation>时间范围</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>排序方式</translation>
    </message>
    <message>
        <source>Remove this filter</source>
        <translation>移除此筛选条件</translation>
    </message>
    <message>
        <source>They may hold private data. Turning this off deletes those that were kept.</source>
        <translation>其中可能含有隐私数据。关闭后将删除已保存的参数和结果。</translation>
    </message>
    <message>
        <source>Calls through Patchbay are kept for 30 days with their error messages, which can quote arguments. Secrets are masked.</source>
        <translation>经由 Patchbay 的调用及其错误信息保留 30 天，错误信息中可能包含参数。密钥会被脱敏。</translation>
    </message>
    <message>
        <source>Calls as CSV…</source>
        <translation>导出调用为 CSV…</translation>
    </message>
    <message>
        <source>Calls as JSON…</source>
        <translation>导出调用为 JSON…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Remove the filter “%1”</source>
        <translation>移除筛选条件“%1”</translation>
    </message>
    <message>
        <source>%L1 listed</source>
        <translation>已列出 %L1 条</translation>
    </message>
    <message>
        <source>Hermes’ calls are not included</source>
        <translation>不含 Hermes 的调用</translation>
    </message>
    <message>
        <source>The call history could not be read</source>
        <translation>无法读取调用记录</translation>
    </message>
    <message>
        <source>No calls in this time range</source>
        <translation>所选时间范围内没有调用</translation>
    </message>
    <message>
        <source>No matching calls</source>
        <translation>没有匹配的调用</translation>
    </message>
    <message>
        <source>Search finds the names of agents, servers and tools.</source>
        <translation>可按智能体、服务器和工具的名称搜索。</translation>
    </message>
    <message>
        <source>The file has only the first %L1 of %L2 calls. Narrow the time range or the search to export the rest.</source>
        <translation>共 %L2 次调用，文件中只包含前 %L1 次。请缩小时间范围或搜索范围后导出其余部分。</translation>
    </message>
    <message>
        <source>Export calls</source>
        <translation>导出调用记录</translation>
    </message>
</context>
<context>
    <name>patchbay::AddAgentDialog</name>
    <message>
        <source>Add an agent</source>
        <translation>添加智能体</translation>
    </message>
    <message>
        <source>Another name…</source>
        <translation>其他名称…</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>&amp;Agent</source>
        <translation>智能体(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>There is already an agent named “%1”.</source>
        <translation>已存在名为“%1”的智能体。</translation>
    </message>
    <message>
        <source>Any name, such as reviewer</source>
        <translation>自定义名称，例如 reviewer</translation>
    </message>
    <message>
        <source>A new agent can use all servers. Next, you can limit its access and connect it.</source>
        <translation>新智能体默认可使用所有服务器。添加后可限制其访问权限并完成连接。</translation>
    </message>
</context>
<context>
    <name>patchbay::AddedView</name>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Open browser again</source>
        <translation>重新打开浏览器</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Added as %1</source>
        <translation>已添加为 %1</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>正在登录…</translation>
    </message>
    <message>
        <source>Continue in your browser</source>
        <translation>请在浏览器中继续</translation>
    </message>
    <message>
        <source>Approve the sign-in at %1.</source>
        <translation>请在 %1 授权登录。</translation>
    </message>
    <message>
        <source>Enter the code %1 at %2.</source>
        <translation>请在 %2 输入验证码 %1。</translation>
    </message>
    <message>
        <source>Give %1 access to %2</source>
        <translation>允许 %1 访问 %2</translation>
    </message>
    <message numerus="yes">
        <source>Connected, with %Ln tool(s)</source>
        <translation>
            <numerusform>已连接，共 %Ln 个工具</numerusform>
        </translation>
    </message>
    <message>
        <source>The first start downloads the server, which can take a minute.</source>
        <translation>首次启动需要下载服务器，可能需要一分钟左右。</translation>
    </message>
    <message>
        <source>Sign-in failed</source>
        <translation>登录失败</translation>
    </message>
    <message>
        <source>See the Servers page for ways to fix this.</source>
        <translation>请前往“服务器”页面查看解决方法。</translation>
    </message>
    <message>
        <source>Grant access</source>
        <translation>授予权限</translation>
    </message>
    <message>
        <source>%1 is limited to selected servers, so it cannot use this one yet.</source>
        <translation>%1 只能使用所选的服务器，目前还不能使用此服务器。</translation>
    </message>
</context>
<context>
    <name>patchbay::AgentActivityTab</name>
    <message>
        <source>Running instances</source>
        <translation>运行中的实例</translation>
    </message>
    <message>
        <source>No other agent is connected</source>
        <translation>没有其他已连接的智能体</translation>
    </message>
    <message>
        <source>No calls yet</source>
        <translation>暂无调用</translation>
    </message>
    <message>
        <source>No call history here</source>
        <translation>此处没有调用记录</translation>
    </message>
    <message>
        <source>Calls from unnamed agents are on the Activity page.</source>
        <translation>未命名智能体的调用记录请在“活动”页面查看。</translation>
    </message>
    <message>
        <source>Cannot read the call history</source>
        <translation>无法读取调用记录</translation>
    </message>
    <message>
        <source>This agent’s calls from the last 30 days appear here.</source>
        <translation>此智能体最近 30 天的调用会显示在这里。</translation>
    </message>
</context>
<context>
    <name>patchbay::AgentListModel</name>
    <message>
        <source>Other agents</source>
        <translation>其他智能体</translation>
    </message>
    <message>
        <source>No access rules</source>
        <translation>无访问规则</translation>
    </message>
    <message numerus="yes">
        <source>%Ln server(s)</source>
        <translation>
            <numerusform>%Ln 个服务器</numerusform>
        </translation>
    </message>
    <message>
        <source>All servers</source>
        <translation>所有服务器</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>tool search</source>
        <translation>工具搜索</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tool(s)</source>
        <translation>
            <numerusform>%Ln 个工具</numerusform>
        </translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>直连</translation>
    </message>
    <message>
        <source>%L1 running</source>
        <translation>%L1 个运行中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>Needs repair</source>
        <translation>需要修复</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>已配置</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Needs restart</source>
        <translation>需要重启</translation>
    </message>
    <message numerus="yes">
        <source>%Ln server(s) outside Patchbay</source>
        <translation>
            <numerusform>%Ln 个服务器未迁入</numerusform>
        </translation>
    </message>
    <message>
        <source>Reads the config directly</source>
        <translation>直接读取配置</translation>
    </message>
    <message>
        <source>Over its tool limit</source>
        <translation>工具数超出上限</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
</context>
<context>
    <name>patchbay::AgentPane</name>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>访问权限</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>接入配置</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Running in %1</source>
        <translation>正在 %1 中运行</translation>
    </message>
    <message>
        <source>Any agent that connects without a name</source>
        <translation>连接时未指定名称的智能体</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>移除 %1？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Disconnect…</source>
        <translation>断开连接…</translation>
    </message>
    <message>
        <source>%1 does not use Patchbay yet</source>
        <translation>%1 尚未使用 Patchbay</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>连接…</translation>
    </message>
    <message>
        <source>Set up manually</source>
        <translation>手动配置</translation>
    </message>
    <message>
        <source>Patchbay is already in this agent’s config. You need the steps below only to set it up another way.</source>
        <translation>此智能体的配置中已有 Patchbay。仅在想改用其他方式配置时，才需要以下步骤。</translation>
    </message>
    <message>
        <source>%1 has no access rules of its own</source>
        <translation>%1 没有单独的访问规则</translation>
    </message>
    <message>
        <source>Connect this agent to share your servers with it and choose which tools it can use. You can review the change to its config first.</source>
        <translation>连接后，此智能体即可使用你的服务器，你还可以选择它能用哪些工具。修改其配置前会先显示预览。</translation>
    </message>
    <message>
        <source>Tools it sees</source>
        <translation>可见工具</translation>
    </message>
    <message>
        <source>Reads %1 directly</source>
        <translation>直接读取 %1</translation>
    </message>
    <message>
        <source>Not running. See the Setup tab to connect it.</source>
        <translation>未运行。连接方法见“接入配置”标签页。</translation>
    </message>
    <message>
        <source>This agent supports at most %L1 tools. Choose Automatic or Search, or select fewer servers.</source>
        <translation>此智能体最多支持 %L1 个工具。请选择“自动”或“搜索”，或减少所选服务器。</translation>
    </message>
    <message>
        <source>This deletes the agent’s access rules, so it no longer gets tools from Patchbay. You can undo this.</source>
        <translation>将删除此智能体的访问规则，它将无法再通过 Patchbay 使用工具。此操作可以撤销。</translation>
    </message>
</context>
<context>
    <name>patchbay::AgentSetup</name>
    <message>
        <source>Run this in a terminal</source>
        <translation>在终端中运行以下命令</translation>
    </message>
    <message>
        <source>Add this to %1, and keep that file out of version control</source>
        <translation>将以下内容添加到 %1，且不要将该文件纳入版本控制</translation>
    </message>
    <message>
        <source>Add this to %1</source>
        <translation>将以下内容添加到 %1</translation>
    </message>
    <message>
        <source>There is no HTTP setup for %1. Choose another connection method.</source>
        <translation>%1 没有 HTTP 接入配置。请选择其他连接方式。</translation>
    </message>
</context>
<context>
    <name>patchbay::AgentTableModel</name>
    <message>
        <source>%1  ·  MCP %2</source>
        <translation>%1  ·  MCP %2</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>No project</source>
        <translation>无项目</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Not requested yet</source>
        <translation>尚未获取</translation>
    </message>
    <message>
        <source>Connected at</source>
        <translation>连接时间</translation>
    </message>
    <message>
        <source>Enabled tools, plus the utility tools for reading resources and prompts</source>
        <translation>已启用的工具，以及用于读取资源和提示词的辅助工具</translation>
    </message>
    <message>
        <source>Tools it sees</source>
        <translation>可见工具</translation>
    </message>
</context>
<context>
    <name>patchbay::AgentsPage</name>
    <message>
        <source>Agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Add agent</source>
        <translation>添加智能体</translation>
    </message>
    <message>
        <source>Restart the engine</source>
        <translation>重启引擎</translation>
    </message>
    <message>
        <source>Connect your agents, and choose what each can use</source>
        <translation>连接智能体，并选择各自可用的工具</translation>
    </message>
    <message>
        <source>%1 Restarting the engine ends that process and interrupts its running calls.</source>
        <translation>%1重启引擎会结束该进程，并中断正在进行的调用。</translation>
    </message>
    <message>
        <source>%1 gets %2 tools. Above %3, some agents drop tools or reject the list, and models choose less accurately. Add it as an agent to let it use tool search instead.</source>
        <translation>%1 获得了 %2 个工具。超过 %3 个时，部分智能体会丢弃工具或拒绝整个列表，模型选择工具的准确率也会下降。将其添加为智能体后，即可改用工具搜索。</translation>
    </message>
</context>
<context>
    <name>patchbay::AllToolsPage</name>
    <message>
        <source>Search (Ctrl+F)</source>
        <translation>搜索（Ctrl+F）</translation>
    </message>
    <message>
        <source>No tools yet</source>
        <translation>暂无工具</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Add a server to see its tools here.</source>
        <translation>添加服务器后，可在此查看其工具。</translation>
    </message>
</context>
<context>
    <name>patchbay::ApprovalDialog</name>
    <message>
        <source>Allow %1 to call %2?</source>
        <translation>允许 %1 调用 %2？</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>允许一次</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>始终允许</translation>
    </message>
    <message>
        <source>An access rule requires your approval. The server %1 would get these arguments:</source>
        <translation>访问规则要求此调用经你批准。将向服务器 %1 发送以下参数：</translation>
    </message>
    <message>
        <source>%1 is untrusted, and this tool may change data. The call has these arguments:</source>
        <translation>%1 不受信任，且此工具可能修改数据。调用参数如下：</translation>
    </message>
</context>
<context>
    <name>patchbay::ArgumentEditor</name>
    <message>
        <source>Arguments as JSON</source>
        <translation>JSON 格式的参数</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>表单</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Edit the arguments as</source>
        <translation>参数编辑方式</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>This tool takes no arguments.</source>
        <translation>此工具无需参数。</translation>
    </message>
    <message>
        <source>Enter one JSON object, such as {&quot;name&quot;: &quot;value&quot;}.</source>
        <translation>请输入一个 JSON 对象，例如 {&quot;name&quot;: &quot;value&quot;}。</translation>
    </message>
</context>
<context>
    <name>patchbay::BrowserWindow</name>
    <message>
        <source>Sign in – Patchbay</source>
        <translation>登录 – Patchbay</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>The page tried to open a “%1:” link. This window opens only http(s) addresses.</source>
        <translation>页面试图打开“%1:”链接。此窗口只能打开 http(s) 地址。</translation>
    </message>
    <message>
        <source>Usage: patchbay-signin URL

Opens an http(s) link in a private window. Patchbay starts it for a sign-in.
</source>
        <translation>用法：patchbay-signin URL

在隐私窗口中打开 http(s) 链接。Patchbay 会在登录时启动它。
</translation>
    </message>
    <message>
        <source>Private window: cookies, passwords and history are not saved.</source>
        <translation>隐私窗口：不保存 Cookie、密码和历史记录。</translation>
    </message>
</context>
<context>
    <name>patchbay::BudgetDialog</name>
    <message>
        <source>Token budget for %1</source>
        <translation>%1 的 Token 预算</translation>
    </message>
    <message>
        <source>Default: %L1</source>
        <translation>默认：%L1</translation>
    </message>
    <message>
        <source>Default: none</source>
        <translation>默认：不限</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>&amp;Tokens</source>
        <translation>Token 数(&amp;T)</translation>
    </message>
    <message>
        <source>In Automatic mode, the agent switches to tool search when its tool list exceeds this many tokens. 0 means no limit.</source>
        <translation>在“自动”模式下，工具列表的 Token 数超过此值时，智能体会改用工具搜索。0 表示不限。</translation>
    </message>
    <message>
        <source>Enter a whole number, such as 30000.</source>
        <translation>请输入整数，例如 30000。</translation>
    </message>
</context>
<context>
    <name>patchbay::BulkPreviewDialog</name>
    <message>
        <source>Review the new rules</source>
        <translation>预览新规则</translation>
    </message>
    <message>
        <source>Rules that change</source>
        <translation>将更改的规则</translation>
    </message>
    <message>
        <source>Kind of rules</source>
        <translation>规则类型</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>通配符</translation>
    </message>
    <message>
        <source>Exact names</source>
        <translation>完整名称</translation>
    </message>
    <message>
        <source>Save rules</source>
        <translation>保存规则</translation>
    </message>
    <message>
        <source>Enabled tools: %1 → %2. Tokens: about %3 → %4.</source>
        <translation>已启用的工具：%1 → %2。Token：约 %3 → %4。</translation>
    </message>
    <message>
        <source>Hermes 0.19 does not understand patterns. It gets no tool from a pattern on an allowlist, and still gets the tools that a pattern blocks. Exact names work in every version.</source>
        <translation>Hermes 0.19 不支持通配符：白名单中的通配符不会为它启用任何工具，黑名单中的通配符也拦不住任何工具。完整名称在所有版本中都有效。</translation>
    </message>
    <message numerus="yes">
        <source>…and %Ln more line(s)</source>
        <translation>
            <numerusform>…另有 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Lines of config.yaml: %L1 added, %L2 removed</source>
        <translation>config.yaml：新增 %L1 行，删除 %L2 行</translation>
    </message>
</context>
<context>
    <name>patchbay::BulkResultBar</name>
    <message>
        <source>Tools added later are enabled only if a pattern matches.</source>
        <translation>以后新增的工具只有匹配通配符才会启用。</translation>
    </message>
    <message>
        <source>Tools added later stay disabled.</source>
        <translation>以后新增的工具保持禁用。</translation>
    </message>
    <message>
        <source>Tools added later are enabled unless a pattern matches.</source>
        <translation>以后新增的工具会自动启用，匹配通配符的除外。</translation>
    </message>
    <message>
        <source>Tools added later are enabled.</source>
        <translation>以后新增的工具会自动启用。</translation>
    </message>
    <message>
        <source>A tool added later is enabled if its server’s allowlist matches it, or its blocklist does not.</source>
        <translation>以后新增的工具如果匹配所属服务器的白名单，或不匹配其黑名单，就会启用。</translation>
    </message>
    <message numerus="yes">
        <source>Changed the rules of %Ln server(s).</source>
        <translation>
            <numerusform>已更改 %Ln 个服务器的规则。</numerusform>
        </translation>
    </message>
    <message>
        <source>The allowlist is empty.</source>
        <translation>白名单为空。</translation>
    </message>
    <message>
        <source>The blocklist is empty.</source>
        <translation>黑名单为空。</translation>
    </message>
    <message>
        <source>Allowlist: %1.</source>
        <translation>白名单：%1。</translation>
    </message>
    <message>
        <source>Blocklist: %1.</source>
        <translation>黑名单：%1。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Replaces the new patterns with the names of the tools that they match now.</source>
        <translation>将新的通配符替换为当前匹配到的工具名称。</translation>
    </message>
    <message>
        <source>Nothing to change: the rules already select these tools.</source>
        <translation>无需更改：现有规则已选中这些工具。</translation>
    </message>
    <message>
        <source>Use exact names</source>
        <translation>改用完整名称</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
</context>
<context>
    <name>patchbay::CallDetails</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>This call’s arguments and result were not kept.</source>
        <translation>未保存此调用的参数和结果。</translation>
    </message>
</context>
<context>
    <name>patchbay::CallTotalModel</name>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>总耗时</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>耗时中位数</translation>
    </message>
    <message>
        <source>Last call</source>
        <translation>最近调用</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>汇总</translation>
    </message>
</context>
<context>
    <name>patchbay::CallbackListener</name>
    <message>
        <source>Patchbay is waiting at this address for a sign-in to finish.</source>
        <translation>Patchbay 正在此地址等待登录完成。</translation>
    </message>
    <message>
        <source>This tab is out of date</source>
        <translation>此标签页已过期</translation>
    </message>
    <message>
        <source>Signed in to %1</source>
        <translation>已登录 %1</translation>
    </message>
    <message>
        <source>You can close this tab and go back to Patchbay.</source>
        <translation>你可以关闭此标签页，返回 Patchbay。</translation>
    </message>
    <message>
        <source>Nothing to see here</source>
        <translation>此页面没有内容</translation>
    </message>
    <message>
        <source>This tab belongs to a different sign-in. Close it and use the newest link.</source>
        <translation>此标签页不属于当前这次登录。请将其关闭，并使用最新的链接。</translation>
    </message>
    <message>
        <source>Sign-in to %1 failed</source>
        <translation>登录 %1 失败</translation>
    </message>
</context>
<context>
    <name>patchbay::CallbackRelay</name>
    <message>
        <source>Forwarded to %1</source>
        <translation>已转发到 %1</translation>
    </message>
    <message>
        <source>The sign-in finishes on that host. You can close this tab.</source>
        <translation>登录将在该主机上完成。你可以关闭此标签页。</translation>
    </message>
    <message>
        <source>Sign-in failed</source>
        <translation>登录失败</translation>
    </message>
</context>
<context>
    <name>patchbay::CardGrid</name>
    <message>
        <source>Servers to add</source>
        <translation>可添加的服务器</translation>
    </message>
</context>
<context>
    <name>patchbay::CatalogModel</name>
    <message>
        <source>Cannot be added</source>
        <translation>无法添加</translation>
    </message>
    <message>
        <source>Local · %1</source>
        <translation>本地 · %1</translation>
    </message>
    <message>
        <source>Hosted · sign-in</source>
        <translation>托管 · 需登录</translation>
    </message>
    <message>
        <source>Hosted</source>
        <translation>托管</translation>
    </message>
    <message>
        <source>Deprecated</source>
        <translation>已弃用</translation>
    </message>
    <message>
        <source>Unreviewed</source>
        <translation>未经审核</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Hosted · API key</source>
        <translation>托管 · 需 API 密钥</translation>
    </message>
</context>
<context>
    <name>patchbay::CatalogPage</name>
    <message>
        <source>Popular</source>
        <translation>热门</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>开发</translation>
    </message>
    <message>
        <source>Files and data</source>
        <translation>文件与数据</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>办公</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>云服务</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Search the catalog</source>
        <translation>搜索服务器库</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Not here?</source>
        <translation>没找到？</translation>
    </message>
    <message>
        <source>Search the MCP Registry</source>
        <translation>搜索 MCP 注册中心</translation>
    </message>
    <message>
        <source>More results</source>
        <translation>更多结果</translation>
    </message>
    <message>
        <source>Back to the catalog</source>
        <translation>返回服务器库</translation>
    </message>
    <message>
        <source>Change registry…</source>
        <translation>更改注册中心…</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>服务器库</translation>
    </message>
    <message>
        <source>Enter a command or URL</source>
        <translation>输入命令或 URL</translation>
    </message>
    <message>
        <source>%L1 well-known servers</source>
        <translation>%L1 个常用服务器</translation>
    </message>
    <message>
        <source>Unreviewed, from %1</source>
        <translation>来自 %1，未经审核</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Searching the registry…</source>
        <translation>正在搜索注册中心…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>What should your agent do?</source>
        <translation>想让智能体做什么？</translation>
    </message>
    <message>
        <source>No matching built-in servers</source>
        <translation>没有匹配的内置服务器</translation>
    </message>
    <message>
        <source>Try other keywords, or search the registry, whose servers are unreviewed.</source>
        <translation>请尝试其他关键词，或搜索注册中心（其中的服务器未经审核）。</translation>
    </message>
    <message>
        <source>Type part of a server’s name and press Enter. Nothing is sent until then.</source>
        <translation>输入服务器名称关键词，然后按 Enter。在此之前不会发送任何内容。</translation>
    </message>
    <message>
        <source>This can take 20 seconds.</source>
        <translation>可能需要 20 秒。</translation>
    </message>
    <message>
        <source>Search failed</source>
        <translation>搜索失败</translation>
    </message>
    <message>
        <source>No matching server names</source>
        <translation>没有名称匹配的服务器</translation>
    </message>
    <message>
        <source>The registry searches names only. Try one short word, such as “postgres”.</source>
        <translation>注册中心仅按名称搜索。请尝试简短的关键词，例如“postgres”。</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>按名称搜索</translation>
    </message>
</context>
<context>
    <name>patchbay::CliCopyDialog</name>
    <message>
        <source>Copy patchbay-cli to %1</source>
        <translation>将 patchbay-cli 复制到 %1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copied so far</source>
        <translation>复制进度</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message>
        <source>Patchbay copies its own patchbay-cli %1, with the libraries that it needs, and replaces any earlier copy. Nothing else is changed on that host, and root is not needed.</source>
        <translation>Patchbay 会复制自带的 patchbay-cli %1 及其所需的库，并替换之前的副本。不会改动该主机上的其他任何内容，也不需要 root 权限。</translation>
    </message>
    <message>
        <source>Checking the system of %1…</source>
        <translation>正在检查 %1 的系统…</translation>
    </message>
    <message>
        <source>%1 (%2) can run it. There is %3 to send.</source>
        <translation>%1（%2）可以运行它。需要传输 %3。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>patchbay::ClientForm</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Client &amp;secret</source>
        <translation>客户端密钥(&amp;S)</translation>
    </message>
    <message>
        <source>Client &amp;name</source>
        <translation>客户端名称(&amp;N)</translation>
    </message>
    <message>
        <source>Save and sign in</source>
        <translation>保存并登录</translation>
    </message>
    <message>
        <source>Optional. Stored in .env</source>
        <translation>可选。保存在 .env 中</translation>
    </message>
    <message>
        <source>Callback URL</source>
        <translation>回调地址</translation>
    </message>
    <message>
        <source>Client &amp;ID</source>
        <translation>客户端 ID(&amp;I)</translation>
    </message>
    <message>
        <source>Enter a client name.</source>
        <translation>请输入客户端名称。</translation>
    </message>
    <message>
        <source>Enter the client ID.</source>
        <translation>请输入客户端 ID。</translation>
    </message>
</context>
<context>
    <name>patchbay::ConfigFileSection</name>
    <message>
        <source>Copy path</source>
        <translation>复制路径</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Open config</source>
        <translation>打开配置</translation>
    </message>
    <message>
        <source>Config file</source>
        <translation>配置文件</translation>
    </message>
    <message>
        <source>This file is on %1. To edit it by hand, log in there.</source>
        <translation>此文件位于 %1。如需手动编辑，请登录该主机。</translation>
    </message>
    <message>
        <source>Patchbay follows changes that you make in an editor.</source>
        <translation>在编辑器中所做的更改会自动生效。</translation>
    </message>
    <message>
        <source>It is created when you add a server.</source>
        <translation>添加服务器时会自动创建。</translation>
    </message>
</context>
<context>
    <name>patchbay::ConnectDialog</name>
    <message>
        <source>Disconnect %1</source>
        <translation>断开 %1</translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation>修复 %1</translation>
    </message>
    <message>
        <source>Connect %1</source>
        <translation>连接 %1</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开连接</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>迁移</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message numerus="yes">
        <source>Move its %Ln server(s) into Patchbay</source>
        <translation>
            <numerusform>将它的 %Ln 个服务器迁入 Patchbay</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Move servers from %1</source>
        <translation>迁移 %1 的服务器</translation>
    </message>
    <message>
        <source>The servers are removed from the agent’s config, so that none runs twice.</source>
        <translation>这些服务器将从智能体的配置中移除，以免重复运行。</translation>
    </message>
    <message>
        <source>Changes to the agent’s config</source>
        <translation>对智能体配置的更改</translation>
    </message>
    <message>
        <source>Patchbay reverts its changes to this agent’s config. Your own edits are kept.</source>
        <translation>Patchbay 会还原它对此智能体配置所做的更改。你自己的修改会保留。</translation>
    </message>
    <message>
        <source>Patchbay backs up this agent’s config and adds itself as a server. Disconnect reverts the change.</source>
        <translation>Patchbay 会先备份此智能体的配置，再将自身添加为服务器。断开连接即可还原。</translation>
    </message>
    <message>
        <source>No changes to this file.</source>
        <translation>此文件无需更改。</translation>
    </message>
</context>
<context>
    <name>patchbay::ConnectionBanner</name>
    <message>
        <source>Move…</source>
        <translation>迁移…</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>修复…</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>连接…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message numerus="yes">
        <source>This agent runs %Ln server(s) that Patchbay also runs.</source>
        <translation>
            <numerusform>有 %Ln 个服务器在此智能体和 Patchbay 中重复运行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Start or restart %1 to finish connecting.</source>
        <translation>启动或重启 %1 即可完成连接。</translation>
    </message>
    <message numerus="yes">
        <source>This agent also has %Ln server(s) outside Patchbay.</source>
        <translation>
            <numerusform>此智能体还有 %Ln 个服务器未迁入 Patchbay。</numerusform>
        </translation>
    </message>
    <message>
        <source>Patchbay is not in the config of %1 yet.</source>
        <translation>%1 的配置中还没有 Patchbay。</translation>
    </message>
</context>
<context>
    <name>patchbay::Controls</name>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
</context>
<context>
    <name>patchbay::CostSummary</name>
    <message>
        <source>Budget…</source>
        <translation>预算…</translation>
    </message>
    <message>
        <source>Tools per request</source>
        <translation>每次请求的工具数</translation>
    </message>
    <message>
        <source>tokens, instead of %1</source>
        <translation>Token，完整列表需 %1</translation>
    </message>
    <message>
        <source>tokens, of a %1 budget</source>
        <translation>Token，预算 %1</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>个 Token</translation>
    </message>
    <message>
        <source>Estimated from what is sent to the model: each tool’s name, description and input schema</source>
        <translation>根据发送给模型的工具名称、描述和输入 schema 估算</translation>
    </message>
    <message>
        <source>Context usage</source>
        <translation>上下文占用</translation>
    </message>
    <message>
        <source>to search %1 tools</source>
        <translation>用于搜索 %1 个工具</translation>
    </message>
    <message>
        <source>limit: %1</source>
        <translation>上限 %1</translation>
    </message>
</context>
<context>
    <name>patchbay::DetailPane</name>
    <message>
        <source>Copy details</source>
        <translation>复制详情</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Sign-in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>报文</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>收起详情</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Show details</source>
        <translation>展开详情</translation>
    </message>
    <message>
        <source>Used by %1</source>
        <translation>使用者：%1</translation>
    </message>
    <message>
        <source>Request missing scope</source>
        <translation>申请缺少的权限范围</translation>
    </message>
</context>
<context>
    <name>patchbay::DiagnosticsPage</name>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation>复制诊断信息</translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln 个警告</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>Fix for Hermes</source>
        <translation>为 Hermes 修正</translation>
    </message>
    <message>
        <source>Allow secrets command…</source>
        <translation>允许密钥命令…</translation>
    </message>
    <message>
        <source>Run the config’s secrets command?</source>
        <translation>运行配置中的密钥命令？</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Versions, server states and problems, without secrets. Paste them into a bug report.</source>
        <translation>包含版本、服务器状态和问题，不含密钥。可粘贴到问题反馈中。</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>诊断</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln 个错误</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 dismissed</source>
        <translation>已忽略 %L1 项</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Dismissed warnings</source>
        <translation>已忽略的警告</translation>
    </message>
    <message>
        <source>Diagnostics could not run</source>
        <translation>无法运行诊断</translation>
    </message>
    <message>
        <source>No new problems</source>
        <translation>没有新问题</translation>
    </message>
    <message>
        <source>Patchbay checked programs, environment variables, secrets, file permissions, rules, tools and sign-ins.</source>
        <translation>Patchbay 已检查程序、环境变量、密钥、文件权限、规则、工具和登录状态。</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>禁用</translation>
    </message>
    <message>
        <source>Patchbay will run this command with your permissions each time it starts and each time you press Reload. You are asked again if the command changes.

%1</source>
        <translation>Patchbay 每次启动以及你每次点击“重新加载”时，都会以你的权限运行此命令。命令变更后会再次询问。

%1</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
</context>
<context>
    <name>patchbay::Dialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <translation>放弃更改？</translation>
    </message>
    <message>
        <source>What you entered here has not been saved.</source>
        <translation>你在此输入的内容尚未保存。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
</context>
<context>
    <name>patchbay::DraftSaver</name>
    <message>
        <source>It is also used by %1.</source>
        <translation>%1 也在使用它。</translation>
    </message>
    <message>
        <source>Other programs that read .env may use this variable.</source>
        <translation>其他读取 .env 的程序可能会使用此变量。</translation>
    </message>
    <message>
        <source>It is set outside .env. A value in .env would be used instead.</source>
        <translation>它在 .env 之外设置。.env 中的值将优先生效。</translation>
    </message>
    <message>
        <source>The key that you replaced comes from %1.</source>
        <translation>你替换的密钥来自 %1。</translation>
    </message>
    <message>
        <source>Where should the new key be used?</source>
        <translation>新密钥用于何处？</translation>
    </message>
    <message>
        <source>Only this server</source>
        <translation>仅此服务器</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>所有用到它的地方</translation>
    </message>
</context>
<context>
    <name>patchbay::EntryPane</name>
    <message>
        <source>Add server</source>
        <translation>添加服务器</translation>
    </message>
    <message>
        <source>Add again</source>
        <translation>再次添加</translation>
    </message>
    <message>
        <source>Show in Servers</source>
        <translation>在“服务器”中查看</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>发布者：%1</translation>
    </message>
    <message>
        <source>Unreviewed: anyone can publish to a registry. Add it only if you trust %1.</source>
        <translation>未经审核：任何人都可以向注册中心发布。请仅在信任 %1 时添加。</translation>
    </message>
    <message>
        <source>This server cannot be added. %1</source>
        <translation>无法添加此服务器。%1</translation>
    </message>
    <message>
        <source>Open website</source>
        <translation>打开网站</translation>
    </message>
</context>
<context>
    <name>patchbay::ExchangeView</name>
    <message>
        <source>Message to show</source>
        <translation>要显示的报文</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>Select a message to read it.</source>
        <translation>选择一条报文以查看内容。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save the message</source>
        <translation>保存报文</translation>
    </message>
    <message>
        <source>A notification has no response.</source>
        <translation>通知没有响应。</translation>
    </message>
    <message>
        <source>Only the start of a long message is kept.</source>
        <translation>较长的报文只保留开头部分。</translation>
    </message>
</context>
<context>
    <name>patchbay::FailureNotifier</name>
    <message numerus="yes">
        <source>%Ln server(s) need attention</source>
        <translation>
            <numerusform>%Ln 个服务器需要处理</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 needs you to sign in</source>
        <translation>%1 需要登录</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 出现故障</translation>
    </message>
</context>
<context>
    <name>patchbay::FindingList</name>
    <message>
        <source>Dismissed</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>%L1 more. Copy diagnostics has them all.</source>
        <translation>还有 %L1 项。点击“复制诊断信息”可获取全部内容。</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>展开</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Dismiss all</source>
        <translation>全部忽略</translation>
    </message>
    <message>
        <source>Restore all</source>
        <translation>全部恢复</translation>
    </message>
</context>
<context>
    <name>patchbay::FindingText</name>
    <message>
        <source>Config problem</source>
        <translation>配置问题</translation>
    </message>
    <message>
        <source>Missing program</source>
        <translation>找不到程序</translation>
    </message>
    <message>
        <source>Missing environment variable</source>
        <translation>缺少环境变量</translation>
    </message>
    <message>
        <source>Secret in the config</source>
        <translation>配置中含有明文密钥</translation>
    </message>
    <message>
        <source>File permissions too open</source>
        <translation>文件权限过于宽松</translation>
    </message>
    <message>
        <source>Unused rule</source>
        <translation>未匹配的规则</translation>
    </message>
    <message>
        <source>Tool name conflict</source>
        <translation>工具名称冲突</translation>
    </message>
    <message>
        <source>Destructive tools enabled</source>
        <translation>已启用破坏性工具</translation>
    </message>
    <message>
        <source>Sign-in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Connection failed</source>
        <translation>连接失败</translation>
    </message>
    <message>
        <source>Damaged file</source>
        <translation>文件已损坏</translation>
    </message>
    <message>
        <source>Too many tools</source>
        <translation>工具过多</translation>
    </message>
    <message>
        <source>Agent access</source>
        <translation>智能体访问权限</translation>
    </message>
    <message>
        <source>Agent config problem</source>
        <translation>智能体配置问题</translation>
    </message>
    <message>
        <source>Invisible characters</source>
        <translation>不可见字符</translation>
    </message>
    <message>
        <source>Too many tokens</source>
        <translation>Token 过多</translation>
    </message>
    <message>
        <source>%L1 errors in the config</source>
        <translation>配置中有 %L1 个错误</translation>
    </message>
    <message>
        <source>%L1 warnings about the config</source>
        <translation>配置中有 %L1 个警告</translation>
    </message>
    <message>
        <source>%L1 servers have a missing program</source>
        <translation>%L1 个服务器找不到程序</translation>
    </message>
    <message>
        <source>%L1 environment variables are not set</source>
        <translation>%L1 个环境变量未设置</translation>
    </message>
    <message>
        <source>%L1 servers have a secret in the config</source>
        <translation>%L1 个服务器的配置中含有明文密钥</translation>
    </message>
    <message>
        <source>%L1 files are open to other users</source>
        <translation>%L1 个文件可被其他用户访问</translation>
    </message>
    <message>
        <source>%L1 servers have unused rules</source>
        <translation>%L1 个服务器有未匹配的规则</translation>
    </message>
    <message>
        <source>%L1 tool name conflicts</source>
        <translation>%L1 处工具名称冲突</translation>
    </message>
    <message>
        <source>%L1 servers need you to sign in</source>
        <translation>%L1 个服务器需要登录</translation>
    </message>
    <message>
        <source>%L1 sign-ins expire soon</source>
        <translation>%L1 个登录即将过期</translation>
    </message>
    <message>
        <source>%L1 servers failed to connect</source>
        <translation>%L1 个服务器连接失败</translation>
    </message>
    <message>
        <source>%L1 files are damaged</source>
        <translation>%L1 个文件已损坏</translation>
    </message>
    <message>
        <source>%L1 agents get too many tools</source>
        <translation>%L1 个智能体的工具过多</translation>
    </message>
    <message>
        <source>%L1 problems with agent access</source>
        <translation>%L1 个智能体访问权限问题</translation>
    </message>
    <message>
        <source>%L1 agents have a config problem</source>
        <translation>%L1 个智能体的配置有问题</translation>
    </message>
    <message>
        <source>%L1 servers have invisible characters in tool descriptions</source>
        <translation>%L1 个服务器的工具描述含有不可见字符</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Move to .env</source>
        <translation>移至 .env</translation>
    </message>
    <message>
        <source>Make private</source>
        <translation>设为仅自己可访问</translation>
    </message>
    <message>
        <source>Show tools</source>
        <translation>查看工具</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Show logs</source>
        <translation>查看日志</translation>
    </message>
    <message>
        <source>Show agent</source>
        <translation>查看智能体</translation>
    </message>
    <message>
        <source>Set key…</source>
        <translation>设置密钥…</translation>
    </message>
    <message>
        <source>%L1 servers have destructive tools and no filter</source>
        <translation>%L1 个服务器含有破坏性工具，且未设置过滤规则</translation>
    </message>
    <message>
        <source>Sandbox problem</source>
        <translation>沙箱问题</translation>
    </message>
    <message>
        <source>%L1 servers cannot start in their sandbox</source>
        <translation>%L1 个服务器无法在沙箱中启动</translation>
    </message>
    <message>
        <source>Show settings</source>
        <translation>查看设置</translation>
    </message>
</context>
<context>
    <name>patchbay::FolderPicker</name>
    <message>
        <source>Up</source>
        <translation>上一级</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Folder contents</source>
        <translation>文件夹内容</translation>
    </message>
    <message>
        <source>Double-click a folder to open it, or type a path.</source>
        <translation>双击打开文件夹，或直接输入路径。</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>There is no file named “%1” in %2.</source>
        <translation>%2 中没有名为“%1”的文件。</translation>
    </message>
    <message>
        <source>This folder has more items than are shown. Type the path.</source>
        <translation>此文件夹的内容未全部显示。请直接输入路径。</translation>
    </message>
</context>
<context>
    <name>patchbay::Format</name>
    <message>
        <source>Off</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>启动中</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>待命</translation>
    </message>
    <message>
        <source>Sign-in needed</source>
        <translation>需要登录</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>stdio</source>
        <translation>stdio</translation>
    </message>
    <message>
        <source>HTTP</source>
        <translation>HTTP</translation>
    </message>
    <message>
        <source>HTTP+SSE</source>
        <translation>HTTP+SSE</translation>
    </message>
    <message>
        <source>Destructive</source>
        <translation>破坏性</translation>
    </message>
    <message>
        <source>Retry now</source>
        <translation>立即重试</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>signed in</source>
        <translation>已登录</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>刚刚</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) ago</source>
        <translation>
            <numerusform>%n 分钟前</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation>
            <numerusform>%n 小时前</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) ago</source>
        <translation>
            <numerusform>%Ln 天前</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（主机 %2）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln call(s)</source>
        <translation>
            <numerusform>%Ln 次调用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tool(s) changed since first seen. Agents get the new definitions.</source>
        <translation>
            <numerusform>有 %Ln 个工具自首次获取后已变更。智能体将使用新的定义。</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the program</source>
        <translation>查找程序</translation>
    </message>
    <message>
        <source>Reach the server</source>
        <translation>连接服务器</translation>
    </message>
    <message>
        <source>Handshake</source>
        <translation>握手</translation>
    </message>
    <message>
        <source>List tools</source>
        <translation>获取工具列表</translation>
    </message>
    <message>
        <source>List resources</source>
        <translation>获取资源列表</translation>
    </message>
    <message>
        <source>List prompts</source>
        <translation>获取提示词列表</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>调试</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>信息</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1k</translation>
    </message>
    <message>
        <source>&lt;1 ms</source>
        <translation>&lt;1 ms</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>d MMM HH:mm:ss</source>
        <translation>M月d日 HH:mm:ss</translation>
    </message>
    <message>
        <source>%1 (not encrypted)</source>
        <translation>%1（未加密）</translation>
    </message>
    <message numerus="yes">
        <source>%n project(s)</source>
        <translation>
            <numerusform>%n 个项目</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2, for %3</source>
        <translation>%1：%2，供 %3 使用</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>询问</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Set key…</source>
        <translation>设置密钥…</translation>
    </message>
    <message>
        <source>retrying in %1</source>
        <translation>%1后重试</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new or changed tool(s), blocked for agents until you accept.</source>
        <translation>
            <numerusform>有 %Ln 个工具为新增或已变更，在你接受之前智能体无法使用。</numerusform>
        </translation>
    </message>
    <message>
        <source>Read the config</source>
        <translation>读取配置</translation>
    </message>
    <message>
        <source>Start the program</source>
        <translation>启动程序</translation>
    </message>
    <message>
        <source>Check for a proxy</source>
        <translation>检查代理</translation>
    </message>
    <message numerus="yes">
        <source>+%Ln utility tool(s)</source>
        <translation>
            <numerusform>另有 %Ln 个辅助工具</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln tool(s) enabled</source>
        <translation>
            <numerusform>已启用 %L1 / %Ln 个工具</numerusform>
        </translation>
    </message>
    <message>
        <source>about %1 tokens</source>
        <translation>约 %1 Token</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>Allow…</source>
        <translation>允许…</translation>
    </message>
</context>
<context>
    <name>patchbay::HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Help and shortcuts</source>
        <translation>帮助和快捷键</translation>
    </message>
    <message>
        <source>Open the manual</source>
        <translation>打开手册</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Getting started</source>
        <translation>快速入门</translation>
    </message>
    <message>
        <source>Add a server</source>
        <translation>添加服务器</translation>
    </message>
    <message>
        <source>Pick one in the Catalog. Or use Add server or Import on the Servers page.</source>
        <translation>从“服务器库”中选择，或在“服务器”页面使用“添加服务器”或“导入”。</translation>
    </message>
    <message>
        <source>Choose its tools</source>
        <translation>选择工具</translation>
    </message>
    <message>
        <source>Select the server, and uncheck the tools that you do not need. Fewer tools use fewer tokens.</source>
        <translation>选中服务器，取消勾选不需要的工具。工具越少，占用的 Token 越少。</translation>
    </message>
    <message>
        <source>Connect an agent</source>
        <translation>连接智能体</translation>
    </message>
    <message>
        <source>On the Agents page, connect an agent and choose which servers it may use. Hermes reads the same config, and needs no setup.</source>
        <translation>在“智能体”页面连接智能体，并选择它可以使用的服务器。Hermes 读取同一份配置，无需设置。</translation>
    </message>
    <message>
        <source>Find out what went wrong</source>
        <translation>排查问题</translation>
    </message>
    <message>
        <source>A failing server shows the cause in its row. Diagnostics checks the whole config. Each status is that of Patchbay’s own connection, not of Hermes’.</source>
        <translation>出错的服务器会在所在行显示原因。“诊断”会检查整个配置。所示状态均为 Patchbay 自身连接的状态，而非 Hermes 的。</translation>
    </message>
    <message>
        <source>Undo a change</source>
        <translation>撤销更改</translation>
    </message>
    <message>
        <source>History lists your changes to the config. You can undo and redo them, even after a restart.</source>
        <translation>“历史记录”列出你对配置的更改。即使重启后也可以撤销和重做。</translation>
    </message>
    <message>
        <source>Toggle the switch or checkbox</source>
        <translation>切换开关或复选框</translation>
    </message>
    <message>
        <source>Open the details</source>
        <translation>打开详情</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>清除搜索</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>In a list</source>
        <translation>在列表中</translation>
    </message>
</context>
<context>
    <name>patchbay::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>更改内容</translation>
    </message>
    <message>
        <source>Undo this change</source>
        <translation>撤销此更改</translation>
    </message>
    <message>
        <source>Redo this change</source>
        <translation>重做此更改</translation>
    </message>
    <message>
        <source>The last 100 changes made in Patchbay.</source>
        <translation>在 Patchbay 中进行的最近 100 项更改。</translation>
    </message>
    <message>
        <source>No changes yet</source>
        <translation>暂无更改</translation>
    </message>
    <message>
        <source>Changes that you make to the config appear here, and can be undone and redone.</source>
        <translation>你对配置所做的更改会显示在这里，可以撤销和重做。</translation>
    </message>
    <message>
        <source>Variables changed in .env: %1.</source>
        <translation>.env 中更改的变量：%1。</translation>
    </message>
    <message>
        <source>Only a secret changed.</source>
        <translation>仅更改了密钥。</translation>
    </message>
    <message>
        <source>The history could not be read</source>
        <translation>无法读取历史记录</translation>
    </message>
    <message>
        <source>The same server or setting was changed again later. Undo the later changes first.</source>
        <translation>同一服务器或设置之后又被修改过。请先撤销之后的更改。</translation>
    </message>
</context>
<context>
    <name>patchbay::HomeSettings</name>
    <message>
        <source>An older version of Patchbay is running this profile. Update or restart it to change the disabled settings.</source>
        <translation>此配置档正由旧版 Patchbay 运行。请更新或重启后再更改已禁用的设置。</translation>
    </message>
    <message>
        <source>Official registry</source>
        <translation>官方注册中心</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Change the registry</source>
        <translation>更改注册中心</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Start local servers on demand</source>
        <translation>按需启动本地服务器</translation>
    </message>
    <message>
        <source>Patchbay stops each local server after checking it, and starts it again for a call.</source>
        <translation>Patchbay 检查完本地服务器后即将其停止，有调用时再启动。</translation>
    </message>
    <message>
        <source>Parallel connections</source>
        <translation>并发连接数</translation>
    </message>
    <message>
        <source>How many servers connect at the same time. 0 means no limit.</source>
        <translation>同时连接的服务器数量。0 表示不限。</translation>
    </message>
    <message>
        <source>Default call timeout</source>
        <translation>默认调用超时</translation>
    </message>
    <message>
        <source>In seconds, for servers that have no timeout of their own. 0 means 24 hours.</source>
        <translation>单位为秒，用于未单独设置超时的服务器。0 表示 24 小时。</translation>
    </message>
    <message>
        <source>Registry</source>
        <translation>注册中心</translation>
    </message>
    <message>
        <source>Where the Catalog page searches for more servers.</source>
        <translation>“服务器库”页面从这里搜索更多服务器。</translation>
    </message>
    <message>
        <source>HTTP port</source>
        <translation>HTTP 端口</translation>
    </message>
    <message>
        <source>The endpoint listens on loopback only.</source>
        <translation>端点仅监听本机回环地址。</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>HTTP endpoint</source>
        <translation>HTTP 端点</translation>
    </message>
    <message>
        <source>For agents that cannot run a command. Get their tokens on the Agents page.</source>
        <translation>供无法运行命令的智能体使用。访问令牌可在“智能体”页面获取。</translation>
    </message>
    <message>
        <source>Activity shows them for each call. They may hold private data. Turning this off deletes them.</source>
        <translation>“活动”页面会显示每次调用的参数和结果，其中可能含有隐私数据。关闭后将删除已保存的内容。</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>A shell command that prints lines of NAME=value.</source>
        <translation>逐行输出 NAME=value 的 shell 命令。</translation>
    </message>
    <message>
        <source>Secrets command</source>
        <translation>密钥命令</translation>
    </message>
    <message>
        <source>Get secrets from a command</source>
        <translation>通过命令获取密钥</translation>
    </message>
    <message>
        <source>For example, from a password manager. Hermes runs the command too.</source>
        <translation>例如从密码管理器获取。Hermes 也会运行该命令。</translation>
    </message>
    <message>
        <source>Allow Patchbay to run the command</source>
        <translation>允许 Patchbay 运行该命令</translation>
    </message>
    <message>
        <source>It runs at startup and on Reload. A changed command needs your permission again.</source>
        <translation>启动和重新加载时运行。命令更改后需要重新授权。</translation>
    </message>
    <message>
        <source>Record arguments and results</source>
        <translation>记录参数和结果</translation>
    </message>
</context>
<context>
    <name>patchbay::HostCard</name>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Profile: %1</source>
        <translation>配置档：%1</translation>
    </message>
    <message>
        <source>Engine: %1</source>
        <translation>引擎：%1</translation>
    </message>
    <message>
        <source>Host: %1. %2</source>
        <translation>主机：%1。%2</translation>
    </message>
    <message>
        <source>%1
Switch to another host or profile (%2)</source>
        <translation>%1
切换到其他主机或配置档（%2）</translation>
    </message>
    <message>
        <source>Switch host or profile</source>
        <translation>切换主机或配置档</translation>
    </message>
</context>
<context>
    <name>patchbay::HostDialog</name>
    <message>
        <source>Edit host</source>
        <translation>编辑主机</translation>
    </message>
    <message>
        <source>Add a remote host</source>
        <translation>添加远程主机</translation>
    </message>
    <message>
        <source>user@host, or a name in ~/.ssh/config</source>
        <translation>user@host，或 ~/.ssh/config 中的名称</translation>
    </message>
    <message>
        <source>~/.hermes</source>
        <translation>~/.hermes</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>&amp;Profile</source>
        <translation>配置档(&amp;P)</translation>
    </message>
    <message>
        <source>The active profile</source>
        <translation>当前使用的配置档</translation>
    </message>
    <message>
        <source>patchbay-cli, on the host’s PATH</source>
        <translation>该主机 PATH 中的 patchbay-cli</translation>
    </message>
    <message>
        <source>Patchbay connects with your own ssh, and opens no port on either side. The host needs patchbay-cli installed.</source>
        <translation>Patchbay 使用本机的 ssh 连接，两端都不会开放新端口。远程主机上需安装 patchbay-cli。</translation>
    </message>
    <message>
        <source>SSH &amp;destination</source>
        <translation>SSH 地址(&amp;D)</translation>
    </message>
    <message>
        <source>Config &amp;folder</source>
        <translation>配置目录(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;CLI path</source>
        <translation>CLI 路径(&amp;C)</translation>
    </message>
</context>
<context>
    <name>patchbay::HostMenu</name>
    <message>
        <source>Add a remote host…</source>
        <translation>添加远程主机…</translation>
    </message>
    <message>
        <source>Edit this host…</source>
        <translation>编辑此主机…</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开连接</translation>
    </message>
    <message>
        <source>Close this profile</source>
        <translation>关闭此配置档</translation>
    </message>
    <message>
        <source>Remove this host…</source>
        <translation>移除此主机…</translation>
    </message>
    <message>
        <source>Remove %1 from the list?</source>
        <translation>从列表中移除 %1？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Forward OAuth callback…</source>
        <translation>转发登录回调…</translation>
    </message>
    <message>
        <source>Nothing is changed on that host.</source>
        <translation>不会对该主机做任何更改。</translation>
    </message>
    <message>
        <source>Manage profiles</source>
        <translation>管理配置档</translation>
    </message>
    <message>
        <source>Copy patchbay-cli to this host…</source>
        <translation>将 patchbay-cli 复制到此主机…</translation>
    </message>
</context>
<context>
    <name>patchbay::HostStore</name>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
</context>
<context>
    <name>patchbay::HostView</name>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>%L1 connected</source>
        <translation>%L1 个已连接</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Undone: %1.</source>
        <translation>已撤销：%1。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Signed in to %1</source>
        <translation>已登录 %1</translation>
    </message>
    <message>
        <source>Signed out of %1</source>
        <translation>已退出 %1 的登录</translation>
    </message>
    <message>
        <source>Hermes now gets more servers</source>
        <translation>Hermes 现在会获得更多服务器</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>服务器库</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>监控</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Until this is fixed, the last valid config is shown and changes cannot be saved.</source>
        <translation>修正之前，将显示上一份有效配置，且无法保存更改。</translation>
    </message>
    <message>
        <source>%1. If Hermes is running, enter /reload-mcp there to apply this.</source>
        <translation>%1。如果 Hermes 正在运行，请在其中执行 /reload-mcp 使更改生效。</translation>
    </message>
    <message>
        <source>Undo the change</source>
        <translation>撤销此更改</translation>
    </message>
</context>
<context>
    <name>patchbay::ImportCard</name>
    <message>
        <source>Add as</source>
        <translation>添加为</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Sets in .env: %1</source>
        <translation>写入 .env：%1</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>运行：%1</translation>
    </message>
    <message>
        <source>Connects to: %1</source>
        <translation>连接到：%1</translation>
    </message>
    <message>
        <source>Fill in the placeholders above.</source>
        <translation>请替换上方的占位符。</translation>
    </message>
    <message>
        <source>Already added, as “%1”.</source>
        <translation>已添加，名称为“%1”。</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>Hide config</source>
        <translation>隐藏配置</translation>
    </message>
    <message>
        <source>Show config</source>
        <translation>显示配置</translation>
    </message>
</context>
<context>
    <name>patchbay::ImportDialog</name>
    <message>
        <source>Import servers</source>
        <translation>导入服务器</translation>
    </message>
    <message>
        <source>Text to import</source>
        <translation>要导入的文本</translation>
    </message>
    <message>
        <source>Keep secrets in .env, not in config.yaml</source>
        <translation>将密钥保存在 .env 而非 config.yaml 中</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Paste or drop JSON, YAML, a command line, a URL or an install link</source>
        <translation>粘贴或拖入 JSON、YAML、命令行、URL 或安装链接</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>从文件导入…</translation>
    </message>
    <message>
        <source>Import from a file</source>
        <translation>从文件导入</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln server(s)</source>
        <translation>
            <numerusform>添加 %Ln 个服务器</numerusform>
        </translation>
    </message>
    <message>
        <source>From my agents</source>
        <translation>从我的智能体导入</translation>
    </message>
    <message>
        <source>From the host’s agents</source>
        <translation>从远程主机的智能体导入</translation>
    </message>
    <message>
        <source>From this computer’s agents</source>
        <translation>从本机的智能体导入</translation>
    </message>
    <message>
        <source>Looking for your agents’ servers…</source>
        <translation>正在查找智能体的服务器…</translation>
    </message>
    <message>
        <source>%1 is in the catalog</source>
        <translation>服务器库中已有 %1</translation>
    </message>
    <message>
        <source>No servers were found in your agents’ configs.</source>
        <translation>在智能体的配置中未找到服务器。</translation>
    </message>
    <message numerus="yes">
        <source>Your agents have %Ln server(s)</source>
        <translation>
            <numerusform>你的智能体共有 %Ln 个服务器</numerusform>
        </translation>
    </message>
    <message>
        <source>Open in Catalog</source>
        <translation>在服务器库中打开</translation>
    </message>
</context>
<context>
    <name>patchbay::InputDialog</name>
    <message>
        <source>%1 asks for information</source>
        <translation>%1 请求你提供信息</translation>
    </message>
    <message>
        <source>%1 asks you to open a link</source>
        <translation>%1 请求打开链接</translation>
    </message>
    <message>
        <source>Open link</source>
        <translation>打开链接</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>%1 requests a model response</source>
        <translation>%1 请求模型回复</translation>
    </message>
    <message>
        <source>No agent could handle this sampling request. You can write the response yourself.</source>
        <translation>没有智能体能处理此采样请求。你可以自行填写回复。</translation>
    </message>
    <message>
        <source>This message and link come from the server. Open the link only if you trust the site.</source>
        <translation>此消息和链接来自服务器。请仅在信任该网站时打开。</translation>
    </message>
    <message>
        <source>Your answers are sent to this server. Never enter a password or an API key here.</source>
        <translation>你的回答将发送给此服务器。切勿在此输入密码或 API 密钥。</translation>
    </message>
    <message>
        <source>This link cannot be opened: it is not an http(s) URL.</source>
        <translation>此链接不是 http(s) 地址，无法打开。</translation>
    </message>
    <message>
        <source>Full URL</source>
        <translation>完整地址</translation>
    </message>
    <message>
        <source>Fix the highlighted fields.</source>
        <translation>请修正标出的字段。</translation>
    </message>
</context>
<context>
    <name>patchbay::InstallForm</name>
    <message>
        <source>Connects to</source>
        <translation>连接地址</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行命令</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Optional settings (%L1)</source>
        <translation>可选设置（%L1）</translation>
    </message>
    <message>
        <source>%1 (optional)</source>
        <translation>%1（可选）</translation>
    </message>
    <message>
        <source>Get one at %1</source>
        <translation>前往 %1 获取</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Saved in .env</source>
        <translation>保存在 .env 中</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>This field is required.</source>
        <translation>此项为必填项。</translation>
    </message>
</context>
<context>
    <name>patchbay::JsonField</name>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Enter JSON, such as &quot;text&quot;, 3, [1, 2] or {&quot;name&quot;: true}.</source>
        <translation>请输入 JSON，例如 &quot;text&quot;、3、[1, 2] 或 {&quot;name&quot;: true}。</translation>
    </message>
</context>
<context>
    <name>patchbay::JsonHighlighter</name>
    <message>
        <source>… The rest is too long to show.</source>
        <translation>… 其余内容过长，未显示。</translation>
    </message>
</context>
<context>
    <name>patchbay::KeyEditor</name>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>%1, in seconds</source>
        <translation>%1（秒）</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Browse for a file: %1</source>
        <translation>浏览文件：%1</translation>
    </message>
    <message>
        <source>Turn off “%1” for %2?</source>
        <translation>要为 %2 关闭“%1”吗？</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>确认关闭</translation>
    </message>
</context>
<context>
    <name>patchbay::KeyGroup</name>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Timeouts</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Requests from the server</source>
        <translation>来自服务器的请求</translation>
    </message>
    <message>
        <source>Sign-in (OAuth)</source>
        <translation>登录（OAuth）</translation>
    </message>
    <message>
        <source>Network and TLS</source>
        <translation>网络与 TLS</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Show %L1 more</source>
        <translation>显示另外 %L1 项</translation>
    </message>
</context>
<context>
    <name>patchbay::KeyRow</name>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重置 %1</translation>
    </message>
    <message>
        <source>1 rule</source>
        <translation>1 条规则</translation>
    </message>
    <message>
        <source>%L1 rules</source>
        <translation>%L1 条规则</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>This setting has no effect on a server with a URL.</source>
        <translation>此设置对通过 URL 连接的服务器无效。</translation>
    </message>
    <message>
        <source>This setting has no effect on a local server.</source>
        <translation>此设置对本地服务器无效。</translation>
    </message>
    <message>
        <source>The config says “%1”.</source>
        <translation>配置中的值为“%1”。</translation>
    </message>
    <message>
        <source>Hermes 0.19 ignores this setting.</source>
        <translation>Hermes 0.19 会忽略此设置。</translation>
    </message>
</context>
<context>
    <name>patchbay::LinkBanner</name>
    <message>
        <source>Edit host</source>
        <translation>编辑主机</translation>
    </message>
    <message>
        <source>Restart the engine</source>
        <translation>重启引擎</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Retry now</source>
        <translation>立即重试</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Last response: %1.</source>
        <translation>上次响应：%1。</translation>
    </message>
    <message>
        <source>Retrying in %1.</source>
        <translation>%1后重试。</translation>
    </message>
    <message>
        <source>%1 Restarting the engine ends that process and interrupts its running calls.</source>
        <translation>%1重启引擎会结束该进程，并中断正在进行的调用。</translation>
    </message>
    <message>
        <source>This window runs its own engine, which other programs cannot connect to. %1</source>
        <translation>此窗口正在使用独立的引擎，其他程序无法连接。%1</translation>
    </message>
    <message>
        <source>Copy it there…</source>
        <translation>复制过去…</translation>
    </message>
</context>
<context>
    <name>patchbay::ListField</name>
    <message>
        <source>Add item</source>
        <translation>添加一项</translation>
    </message>
    <message>
        <source>Add an item to %1</source>
        <translation>向 %1 添加一项</translation>
    </message>
    <message>
        <source>%1, item %2</source>
        <translation>%1，第 %2 项</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove item %2 of %1</source>
        <translation>移除 %1 的第 %2 项</translation>
    </message>
</context>
<context>
    <name>patchbay::LogModel</name>
    <message>
        <source>(%L1×) %2</source>
        <translation>（%L1 次）%2</translation>
    </message>
</context>
<context>
    <name>patchbay::LogsTab</name>
    <message>
        <source>Follow</source>
        <translation>自动滚动</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>所有级别</translation>
    </message>
    <message>
        <source>Info and above</source>
        <translation>信息及以上</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>警告和错误</translation>
    </message>
    <message>
        <source>Errors only</source>
        <translation>仅错误</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Nothing logged yet</source>
        <translation>暂无日志</translation>
    </message>
    <message>
        <source>Clear filter</source>
        <translation>清除筛选</translation>
    </message>
    <message numerus="yes">
        <source>%Ln older line(s) dropped</source>
        <translation>
            <numerusform>已丢弃较早的 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the log</source>
        <translation>保存日志</translation>
    </message>
    <message>
        <source>Search logs</source>
        <translation>搜索日志</translation>
    </message>
    <message>
        <source>Log level</source>
        <translation>日志级别</translation>
    </message>
    <message>
        <source>Keep the newest line in view</source>
        <translation>始终显示最新一行</translation>
    </message>
    <message>
        <source>Copy the selected lines, or all shown if none is selected</source>
        <translation>复制所选行；未选择时复制当前显示的所有行</translation>
    </message>
    <message>
        <source>The server’s stderr, log messages and connection events appear here.</source>
        <translation>服务器的 stderr、日志消息和连接事件会显示在这里。</translation>
    </message>
    <message>
        <source>No matching lines</source>
        <translation>没有匹配的日志</translation>
    </message>
    <message>
        <source>Try another level or search.</source>
        <translation>请尝试其他级别或搜索词。</translation>
    </message>
</context>
<context>
    <name>patchbay::MainWindow</name>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Patchbay</source>
        <translation>Patchbay</translation>
    </message>
    <message>
        <source>%1 – Patchbay</source>
        <translation>%1 – Patchbay</translation>
    </message>
    <message>
        <source>Keep running in the tray</source>
        <translation>在托盘中保持运行</translation>
    </message>
    <message>
        <source>Quit while agents are connected?</source>
        <translation>仍有智能体处于连接状态，确定退出吗？</translation>
    </message>
    <message>
        <source>Change the language now?</source>
        <translation>立即切换语言？</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>This closes all Run dialogs, and cancels their calls and any sign-in in progress.</source>
        <translation>这会关闭所有运行对话框，并取消其中的调用和正在进行的登录。</translation>
    </message>
    <message>
        <source>Change language</source>
        <translation>切换语言</translation>
    </message>
</context>
<context>
    <name>patchbay::Message</name>
    <message>
        <source>Give the SSH destination as HOST, USER@HOST or ssh://USER@HOST:PORT. Other options belong in ~/.ssh/config.</source>
        <translation>SSH 地址的格式应为 HOST、USER@HOST 或 ssh://USER@HOST:PORT。其他选项请写在 ~/.ssh/config 中。</translation>
    </message>
    <message>
        <source>Reach the server</source>
        <translation>连接服务器</translation>
    </message>
    <message>
        <source>Find the provider</source>
        <translation>查找提供方</translation>
    </message>
    <message>
        <source>Your approval</source>
        <translation>用户授权</translation>
    </message>
    <message>
        <source>Get the token</source>
        <translation>获取访问令牌</translation>
    </message>
    <message>
        <source>The sign-in stopped at “%1”. %2</source>
        <translation>登录在“%1”步骤中止。%2</translation>
    </message>
    <message>
        <source>The saved sign-in is not sent over plain HTTP. Use an https:// URL.</source>
        <translation>已保存的登录凭据不会通过明文 HTTP 发送。请使用 https:// URL。</translation>
    </message>
    <message>
        <source>The server wants you to sign in (HTTP 401).</source>
        <translation>服务器要求登录（HTTP 401）。</translation>
    </message>
    <message>
        <source>The sign-in has expired. Sign in again.</source>
        <translation>登录已过期。请重新登录。</translation>
    </message>
    <message>
        <source>The server no longer accepts the sign-in (HTTP 401). Sign in again.</source>
        <translation>登录凭据已被服务器拒绝（HTTP 401）。请重新登录。</translation>
    </message>
    <message>
        <source>The server no longer accepts the sign-in: “%1”. Sign in again.</source>
        <translation>登录凭据已被服务器拒绝：“%1”。请重新登录。</translation>
    </message>
    <message>
        <source>The server wants another scope, but does not say which. Set “oauth.scope”, and sign in again.</source>
        <translation>服务器需要其他权限范围，但未说明是哪个。请设置“oauth.scope”，然后重新登录。</translation>
    </message>
    <message>
        <source>The server wants the scope “%1”. The last sign-in already asked for it, so asking again would change nothing. Check what your account may do.</source>
        <translation>服务器需要权限范围“%1”。上次登录时已申请过该权限，再次申请不会有效果。请检查你的账号权限。</translation>
    </message>
    <message>
        <source>The server wants the scope “%1” too. Sign in again to ask for it.</source>
        <translation>服务器还需要权限范围“%1”。请重新登录以申请。</translation>
    </message>
    <message>
        <source>The sign-in was renewed.</source>
        <translation>登录已续期。</translation>
    </message>
    <message>
        <source>%1 Stop what holds that port, or change “oauth.redirect_port”.</source>
        <translation>%1请停止占用该端口的程序，或更改“oauth.redirect_port”。</translation>
    </message>
    <message>
        <source>%1 Set “oauth.redirect_host” to 127.0.0.1 or localhost.</source>
        <translation>%1请将“oauth.redirect_host”设为 127.0.0.1 或 localhost。</translation>
    </message>
    <message>
        <source>That address belongs to another sign-in. Use the newest link.</source>
        <translation>该地址属于另一次登录。请使用最新的链接。</translation>
    </message>
    <message>
        <source>The answer came from the issuer “%2”, not from %1. That may be an attack, so it was not used.</source>
        <translation>响应来自颁发者“%2”，而非 %1。这可能是攻击，因此未予采用。</translation>
    </message>
    <message>
        <source>The answer does not name its issuer, although %1 promises that. That may be an attack, so it was not used.</source>
        <translation>%1 声明会在响应中注明颁发者，但此响应并未注明。这可能是攻击，因此未予采用。</translation>
    </message>
    <message>
        <source>The code expired before it was entered. Try again for a new one.</source>
        <translation>验证码在输入前已过期。请重试以获取新的验证码。</translation>
    </message>
    <message>
        <source>The provider gave no code, or no HTTPS page to enter it on.</source>
        <translation>提供方未返回验证码，或未返回用于输入验证码的 HTTPS 页面。</translation>
    </message>
    <message>
        <source>A sign-in needs HTTPS, except on this machine, and “%1” is no HTTPS address.</source>
        <translation>除本机外，登录必须使用 HTTPS，而“%1”不是 HTTPS 地址。</translation>
    </message>
    <message>
        <source>The server at %1 asks for a token for another resource, %2. Patchbay does not hand it one. Check the URL.</source>
        <translation>位于 %1 的服务器请求了另一资源（%2）的令牌，Patchbay 不会提供。请检查 URL。</translation>
    </message>
    <message>
        <source>The server names %1 as its issuer, which publishes no metadata. Tell whoever runs the server.</source>
        <translation>服务器声明其颁发者为 %1，但该颁发者未发布元数据。请联系服务器管理员。</translation>
    </message>
    <message>
        <source>The metadata of %1 names another issuer, “%2”. That may be an attack, so Patchbay stops here. Tell whoever runs the server.</source>
        <translation>%1 的元数据声明了另一个颁发者“%2”。这可能是攻击，因此 Patchbay 已中止登录。请联系服务器管理员。</translation>
    </message>
    <message>
        <source>The provider says “%1”.</source>
        <translation>提供方返回“%1”。</translation>
    </message>
    <message>
        <source>The provider says “%2” (%1).</source>
        <translation>提供方返回“%2”（%1）。</translation>
    </message>
    <message>
        <source>The answer of %1 holds no “%2”.</source>
        <translation>%1 的响应中没有“%2”。</translation>
    </message>
    <message>
        <source>%1 answered HTTP %2.</source>
        <translation>%1 返回了 HTTP %2。</translation>
    </message>
    <message>
        <source>%1 answered HTTP %2: “%3”.</source>
        <translation>%1 返回了 HTTP %2：“%3”。</translation>
    </message>
    <message>
        <source>The provider’s access token holds characters that no header can carry.</source>
        <translation>提供方的访问令牌含有无法放入请求头的字符。</translation>
    </message>
    <message>
        <source>The server has moved its sign-in from %1 to %2. Sign in again.</source>
        <translation>服务器的登录服务已从 %1 迁至 %2。请重新登录。</translation>
    </message>
    <message>
        <source>The sign-in has ended, and what is saved is not enough to renew it. Sign in again.</source>
        <translation>登录已失效，且已保存的信息不足以续期。请重新登录。</translation>
    </message>
    <message>
        <source>The sign-in could not be renewed just now, and is kept. %1</source>
        <translation>登录暂时无法续期，凭据仍会保留。%1</translation>
    </message>
    <message>
        <source>The sign-in could not be renewed. %1 Sign in again.</source>
        <translation>登录无法续期。%1请重新登录。</translation>
    </message>
    <message>
        <source>The provider offers no way to revoke the tokens. To end them there too, use your account’s settings.</source>
        <translation>提供方不支持吊销令牌。如需让令牌在提供方一侧也失效，请前往你的账号设置。</translation>
    </message>
    <message>
        <source>The provider did not confirm that the tokens are revoked. %1</source>
        <translation>提供方未确认令牌已吊销。%1</translation>
    </message>
    <message>
        <source>None is published; trying %1</source>
        <translation>未发布提供方信息，尝试使用 %1</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>The saved registration</source>
        <translation>已保存的注册信息</translation>
    </message>
    <message>
        <source>Registered as “%1”</source>
        <translation>已注册为“%1”</translation>
    </message>
    <message>
        <source>The browser did not come back to %1 within %2 s. If the provider showed an error, it may not know this client or its callback.</source>
        <translation>浏览器未在 %2 秒内跳转回 %1。如果提供方显示了错误，可能是无法识别此客户端或其回调地址。</translation>
    </message>
    <message>
        <source>%1 does not offer sign-in with a device code. Sign in with a browser instead.</source>
        <translation>%1 不支持设备码登录。请改用浏览器登录。</translation>
    </message>
    <message>
        <source>%1 does not offer sign-in with a browser. Try a device code.</source>
        <translation>%1 不支持浏览器登录。请尝试设备码。</translation>
    </message>
    <message>
        <source>%1 does not list S256 under “code_challenge_methods_supported”, and MCP forbids a sign-in without PKCE. Tell whoever runs it.</source>
        <translation>%1 未在“code_challenge_methods_supported”中列出 S256，而 MCP 要求登录必须使用 PKCE。请联系其管理员。</translation>
    </message>
    <message>
        <source>%1 registers only client names that are on its own list, and “%2” is not. Patchbay does not take another product’s name by itself; you can set “oauth.client_name”.</source>
        <translation>%1 只允许其名单内的客户端名称注册，而“%2”不在其中。Patchbay 不会自动使用其他产品的名称；你可以自行设置“oauth.client_name”。</translation>
    </message>
    <message>
        <source>The server publishes nothing about signing in, so it may want a key in a header instead.</source>
        <translation>服务器未发布任何登录信息，可能需要改为在请求头中提供 API 密钥。</translation>
    </message>
    <message>
        <source>Patchbay asked for “%1”. Set “oauth.scope” to scopes that the provider knows.</source>
        <translation>Patchbay 申请的是“%1”。请将“oauth.scope”设为提供方支持的权限范围。</translation>
    </message>
    <message>
        <source>It refuses the resource “%1”. Set “oauth.resource” to another, or to false.</source>
        <translation>提供方拒绝了资源“%1”。请将“oauth.resource”设为其他资源或 false。</translation>
    </message>
    <message>
        <source>The callback was %1.</source>
        <translation>使用的回调地址为 %1。</translation>
    </message>
    <message>
        <source>It may accept a client that you register yourself.</source>
        <translation>提供方可能会接受你自行注册的客户端。</translation>
    </message>
    <message>
        <source>It does not accept this client.</source>
        <translation>提供方不接受此客户端。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Another program has held the lock on %1 for %2 s. Try again when it is done.</source>
        <translation>%1 已被其他程序锁定 %2 秒。请等待其完成后重试。</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2.</source>
        <translation>无法删除 %1：%2。</translation>
    </message>
    <message>
        <source>%1 holds no usable access token. Signing in replaces it.</source>
        <translation>%1 中没有可用的访问令牌。登录后会将其替换。</translation>
    </message>
    <message>
        <source>“%1” keeps its sign-in in the same file as this server would, %2. Rename one of them.</source>
        <translation>“%1”与此服务器会将登录凭据保存到同一个文件 %2。请重命名其中一个服务器。</translation>
    </message>
    <message>
        <source>The saved sign-in belongs to %1, so it is not sent to %2. Sign in again.</source>
        <translation>已保存的登录凭据属于 %1，因此不会发送给 %2。请重新登录。</translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 不是普通文件。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation>%1 超过了 %2 MiB 的大小上限。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. The file is unchanged.</source>
        <translation>无法写入 %1：%2。文件未被更改。</translation>
    </message>
    <message>
        <source>Cannot create the folder %1: %2.</source>
        <translation>无法创建文件夹 %1：%2。</translation>
    </message>
    <message>
        <source>It is not valid JSON (at byte %1).</source>
        <translation>内容不是有效的 JSON（第 %1 字节处）。</translation>
    </message>
    <message>
        <source>A message is nested deeper than the limit of %1 levels.</source>
        <translation>消息的嵌套深度超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2.</source>
        <translation>无法锁定 %1：%2。</translation>
    </message>
    <message>
        <source>Another program has held %1 for %2 s. Try again when it is done.</source>
        <translation>%1 已被其他程序占用 %2 秒。请等待其完成后重试。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>“%1” has changed since that edit, so the edit cannot be undone.</source>
        <translation>“%1”在此之后又被修改过，因此无法撤销该更改。</translation>
    </message>
    <message>
        <source>Another program keeps rewriting %1. Try again when it is done.</source>
        <translation>其他程序正在反复写入 %1。请等待其完成后重试。</translation>
    </message>
    <message>
        <source>The edit would make the config larger than the limit of %1 MiB.</source>
        <translation>此更改会使配置超过 %1 MiB 的大小上限。</translation>
    </message>
    <message>
        <source>The config has no server named “%1”.</source>
        <translation>配置中没有名为“%1”的服务器。</translation>
    </message>
    <message>
        <source>The config has no server named “%1”. Did you mean “%2”?</source>
        <translation>配置中没有名为“%1”的服务器。你是指“%2”吗？</translation>
    </message>
    <message>
        <source>Give the server a name.</source>
        <translation>请输入服务器名称。</translation>
    </message>
    <message>
        <source>A name cannot hold control characters, or start or end with a space.</source>
        <translation>名称不能包含控制字符，也不能以空格开头或结尾。</translation>
    </message>
    <message>
        <source>There is already a server named “%1”. Choose another name.</source>
        <translation>已存在名为“%1”的服务器。请使用其他名称。</translation>
    </message>
    <message>
        <source>Give a number of seconds above zero, or leave it empty.</source>
        <translation>请输入大于零的秒数，或留空。</translation>
    </message>
    <message>
        <source>“%1” is given twice. Remove one of them.</source>
        <translation>“%1”重复。请移除其中一个。</translation>
    </message>
    <message>
        <source>Give the program to run, such as npx or uvx.</source>
        <translation>请输入要运行的程序，例如 npx 或 uvx。</translation>
    </message>
    <message>
        <source>with “ssl_verify: false”, anybody on the way can pose as this server. Name its CA’s file instead.</source>
        <translation>设置“ssl_verify: false”后，链路上的任何人都能冒充此服务器。请改为指定其 CA 文件。</translation>
    </message>
    <message>
        <source>“%1” is ignored. Did you mean “%2”?</source>
        <translation>“%1”会被忽略。你是指“%2”吗？</translation>
    </message>
    <message>
        <source>“oauth.issuer” turns off a check against attacks. Keep it only for a provider that you trust.</source>
        <translation>“oauth.issuer”会关闭一项安全检查。请仅在信任提供方时保留。</translation>
    </message>
    <message>
        <source>with “oauth.resource”, a token may be good for more than this server. Keep it only if the provider needs it.</source>
        <translation>设置“oauth.resource”后，令牌可能不只对此服务器有效。请仅在提供方需要时保留。</translation>
    </message>
    <message>
        <source>“oauth.client_metadata_url” must be an HTTPS URL with a path.</source>
        <translation>“oauth.client_metadata_url”必须是带路径的 HTTPS URL。</translation>
    </message>
    <message>
        <source>“exclude” is ignored while there is an “include”.</source>
        <translation>存在“include”时，“exclude”会被忽略。</translation>
    </message>
    <message>
        <source>“mcp.discovery_concurrency” must be a whole number. Patchbay uses %1.</source>
        <translation>“mcp.discovery_concurrency”必须是整数。Patchbay 将使用 %1。</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>the file must hold keys and values, such as “mcp_servers:”.</source>
        <translation>文件内容必须是键值对，例如“mcp_servers:”。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值 true 或 false</translation>
    </message>
    <message>
        <source>a number of seconds above zero, such as 60</source>
        <translation>大于零的秒数，例如 60</translation>
    </message>
    <message>
        <source>a number of seconds, such as 60</source>
        <translation>秒数，例如 60</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a port number up to 65535</source>
        <translation>不超过 65535 的端口号</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>以下值之一：%1</translation>
    </message>
    <message>
        <source>a map with keys of its own</source>
        <translation>包含子键的映射</translation>
    </message>
    <message>
        <source>an empty value in “%1” is passed as empty text. Write &quot;&quot; so that Hermes can read it.</source>
        <translation>“%1”中的空值会作为空字符串传递。请写成 &quot;&quot;，以便 Hermes 读取。</translation>
    </message>
    <message>
        <source>“%1” is ignored. YAML nests keys on indented lines, not with dots.</source>
        <translation>“%1”会被忽略。YAML 通过换行缩进来嵌套键，而不是用点号。</translation>
    </message>
    <message>
        <source>“%1” must be %2.</source>
        <translation>“%1”必须是%2。</translation>
    </message>
    <message>
        <source>“%1” cannot be a header’s name. Use letters, digits and dashes.</source>
        <translation>“%1”不能用作请求头名称。请使用字母、数字和短横线。</translation>
    </message>
    <message>
        <source>The header “%1” holds a line break or a control character. Remove it.</source>
        <translation>请求头“%1”含有换行符或控制字符。请将该字符删除。</translation>
    </message>
    <message>
        <source>The URL must start with https:// or http:// and name a host.</source>
        <translation>URL 必须以 https:// 或 http:// 开头，并包含主机名。</translation>
    </message>
    <message>
        <source>A variable needs a name, without “=”. Give the name and the value apart.</source>
        <translation>变量名不能为空，也不能包含“=”。请分别填写名称和值。</translation>
    </message>
    <message>
        <source>This change needs the server’s whole list of tools. Connect the server first.</source>
        <translation>此更改需要服务器的完整工具列表。请先连接服务器。</translation>
    </message>
    <message>
        <source>A rule cannot be empty. Give a tool’s name or a pattern.</source>
        <translation>规则不能为空。请输入工具名称或通配符。</translation>
    </message>
    <message>
        <source>The filter has no rule “%1”.</source>
        <translation>过滤规则中没有“%1”。</translation>
    </message>
    <message>
        <source>A tool’s name cannot be empty.</source>
        <translation>工具名称不能为空。</translation>
    </message>
    <message>
        <source>There is no profile “%1” in %2. Choose one with --profile: %3.</source>
        <translation>%2 中没有配置档“%1”。请用 --profile 指定以下之一：%3。</translation>
    </message>
    <message>
        <source>%1 is a file. Give the folder that holds config.yaml.</source>
        <translation>%1 是文件。请指定 config.yaml 所在的文件夹。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Patchbay, and is left as it is.</source>
        <translation>%1 由较新版本的 Patchbay 写入，将保持原样。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>a second YAML document starts here. Remove the “---”.</source>
        <translation>此处开始了第二个 YAML 文档。请删除“---”。</translation>
    </message>
    <message>
        <source>*%1 refers to no finished anchor. If it is a pattern, put it in quotes.</source>
        <translation>*%1 未指向任何已定义的锚点。如果这是通配符，请加上引号。</translation>
    </message>
    <message>
        <source>the file holds more than the limit of 1,000,000 values, counting aliases.</source>
        <translation>文件中的值超过了 1,000,000 个的上限（含别名）。</translation>
    </message>
    <message>
        <source>a key must be text. Put a value that starts with “{” or “[” in quotes.</source>
        <translation>键必须是字符串。以“{”或“[”开头的值请加上引号。</translation>
    </message>
    <message>
        <source>the key “%1” is already on line %2. Remove or rename one of them.</source>
        <translation>键“%1”已出现在第 %2 行。请删除或重命名其中一个。</translation>
    </message>
    <message>
        <source>“&lt;&lt;” can merge only a map or a list of maps.</source>
        <translation>“&lt;&lt;”只能合并映射或映射列表。</translation>
    </message>
    <message>
        <source>values are nested deeper than the limit of %1 levels.</source>
        <translation>值的嵌套深度超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>this is not UTF-8 text (%1). Save the file as UTF-8.</source>
        <translation>这不是 UTF-8 文本（%1）。请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>YAML does not allow a tab here. Indent with spaces.</source>
        <translation>YAML 不允许在此处使用制表符。请用空格缩进。</translation>
    </message>
    <message>
        <source>“```” belongs to the page that this was copied from. Remove the line.</source>
        <translation>“```”是从网页上一并复制来的标记。请删除此行。</translation>
    </message>
    <message>
        <source>this line holds a no-break space. Type ordinary spaces instead.</source>
        <translation>此行含有不换行空格。请改用普通空格。</translation>
    </message>
    <message>
        <source>a value that starts with “*” must be in quotes.</source>
        <translation>以“*”开头的值必须加引号。</translation>
    </message>
    <message>
        <source>%1. Check the indentation and the quotes.</source>
        <translation>%1。请检查缩进和引号。</translation>
    </message>
    <message>
        <source>%1, %2 that starts on line %3. Check the indentation and the quotes.</source>
        <translation>%1（%2，始于第 %3 行）。请检查缩进和引号。</translation>
    </message>
    <message>
        <source>The edit would pass a limit at %1</source>
        <translation>此更改会超出限制，位于%1</translation>
    </message>
    <message>
        <source>This part of the file is written in a way that Patchbay cannot change without touching something else. Make the change in an editor.</source>
        <translation>受文件中这部分写法的限制，Patchbay 无法在不影响其他内容的情况下修改。请在编辑器中修改。</translation>
    </message>
    <message>
        <source>“%1” comes from a “&lt;&lt;” merge in the map on line %2, so it cannot be removed there alone. Make the change in an editor.</source>
        <translation>“%1”来自第 %2 行映射中的“&lt;&lt;”合并，无法只在该处移除。请在编辑器中修改。</translation>
    </message>
    <message>
        <source>This value is shared with line %1 through the anchor &amp;%2, so the change would apply there too. Make it in an editor.</source>
        <translation>此值通过锚点 &amp;%2 与第 %1 行共用，更改也会影响那里。请在编辑器中修改。</translation>
    </message>
    <message>
        <source>%1 edits are waiting to be saved. Try again in a moment.</source>
        <translation>有 %1 项更改正在等待保存。请稍后重试。</translation>
    </message>
    <message>
        <source>Line %1 of .env leaves a quote open, which would swallow “%2”. Close it, then try again.</source>
        <translation>.env 的第 %1 行有未闭合的引号，会把“%2”包含进去。请闭合引号后重试。</translation>
    </message>
    <message>
        <source>Line %1 of .env is ignored: it is not NAME=value in UTF-8, or a quote is not closed.</source>
        <translation>已忽略 .env 的第 %1 行：它不是 UTF-8 编码的 NAME=value，或引号未闭合。</translation>
    </message>
    <message>
        <source>There is no edit to undo.</source>
        <translation>没有可撤销的更改。</translation>
    </message>
    <message>
        <source>%1 is empty or gone; another program may be writing it. If that is what you meant, press Reload.</source>
        <translation>%1 为空或已不存在，可能有其他程序正在写入。如果是你有意清空或删除的，请点击“重新加载”。</translation>
    </message>
    <message>
        <source>The %1 s for connecting all servers ran out before this one was ready.</source>
        <translation>连接所有服务器的总时长已达 %1 秒上限，此服务器仍未就绪。</translation>
    </message>
    <message>
        <source>Changed the filter of %1</source>
        <translation>已更改 %1 的过滤规则</translation>
    </message>
    <message>
        <source>“%1” has no tool named “%2”.</source>
        <translation>“%1”没有名为“%2”的工具。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>已添加 %1</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>已移除 %1</translation>
    </message>
    <message>
        <source>%1 calls %2.</source>
        <translation>%1 调用 %2。</translation>
    </message>
    <message>
        <source>The tools of “%1” have changed again, so nothing was accepted. Look at them once more.</source>
        <translation>“%1”的工具再次发生变更，因此未接受任何变更。请重新审查。</translation>
    </message>
    <message>
        <source>“%1” is a local program. Only a server with a URL has a sign-in.</source>
        <translation>“%1”是本地程序。只有通过 URL 连接的服务器才能登录。</translation>
    </message>
    <message>
        <source>The “auth” of “%1” is not “oauth”. To sign in, set “auth: oauth”.</source>
        <translation>“%1”的“auth”不是“oauth”。如需登录，请设置“auth: oauth”。</translation>
    </message>
    <message>
        <source>“%1” sends a key of its own. To sign in instead, remove its Authorization header or the user in its URL.</source>
        <translation>“%1”已配置了自己的密钥。如需改用登录，请移除其 Authorization 请求头或 URL 中的用户名。</translation>
    </message>
    <message>
        <source>Signed in.</source>
        <translation>已登录。</translation>
    </message>
    <message>
        <source>Set “auth: oauth” for %1</source>
        <translation>已为 %1 设置“auth: oauth”</translation>
    </message>
    <message>
        <source>Changed the sign-in settings of %1</source>
        <translation>已更改 %1 的登录设置</translation>
    </message>
    <message>
        <source>The call history %1 cannot be used: %2. If it is damaged, move it away, and a new one is begun.</source>
        <translation>无法使用调用记录 %1：%2。如果文件已损坏，将其移走即可重新开始记录。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Cannot write the log %1: %2.</source>
        <translation>无法写入日志 %1：%2。</translation>
    </message>
    <message>
        <source>It works, and is stopped until a call needs it.</source>
        <translation>服务器运行正常，现已停止，将在有调用时启动。</translation>
    </message>
    <message>
        <source>Stopped after %1 s without a call.</source>
        <translation>%1 秒内没有调用，已停止。</translation>
    </message>
    <message>
        <source>Stopped after its lifetime of %1 s.</source>
        <translation>已达到 %1 秒的最长运行时间，已停止。</translation>
    </message>
    <message>
        <source>Sampling is off for this server. To allow it, set “sampling.enabled”.</source>
        <translation>此服务器已禁用采样。如需启用，请设置“sampling.enabled”。</translation>
    </message>
    <message>
        <source>The server has used its %1 sampling requests a minute (“sampling.max_rpm”).</source>
        <translation>服务器已用完每分钟 %1 次的采样请求额度（“sampling.max_rpm”）。</translation>
    </message>
    <message>
        <source>The server asks for a model that is not in “sampling.allowed_models”.</source>
        <translation>服务器请求的模型不在“sampling.allowed_models”中。</translation>
    </message>
    <message>
        <source>The agent answered with the model “%1”, which is not in “sampling.allowed_models”.</source>
        <translation>智能体使用模型“%1”作答，但它不在“sampling.allowed_models”中。</translation>
    </message>
    <message>
        <source>The agent’s model took longer than the %1 s of “sampling.timeout”.</source>
        <translation>智能体的模型用时超过了“sampling.timeout”规定的 %1 秒。</translation>
    </message>
    <message>
        <source>It connected, but did not list its tools within %1 s. If it is only slow, raise “connect_timeout”.</source>
        <translation>已连接，但未在 %1 秒内返回工具列表。如果只是响应慢，请调大“connect_timeout”。</translation>
    </message>
    <message>
        <source>%1 listed</source>
        <translation>共 %1 项</translation>
    </message>
    <message>
        <source>%1 does not work. %2</source>
        <translation>%1 请求失败。%2</translation>
    </message>
    <message>
        <source>%1 is partial, with %2 items. %3</source>
        <translation>%1 的结果不完整，只有 %2 项。%3</translation>
    </message>
    <message>
        <source>%1 has items without a name, which were left out: %2.</source>
        <translation>%1 中有 %2 项没有名称，已略过。</translation>
    </message>
    <message>
        <source>The connection to “%1” ended during the call, so its outcome is unknown.</source>
        <translation>与“%1”的连接在调用期间断开，调用结果未知。</translation>
    </message>
    <message>
        <source>The arguments must be a JSON object, such as {&quot;name&quot;: &quot;value&quot;}. %1</source>
        <translation>参数必须是 JSON 对象，例如 {&quot;name&quot;: &quot;value&quot;}。%1</translation>
    </message>
    <message>
        <source>“%1” has no tool named “%2”. Did you mean “%3”?</source>
        <translation>“%1”没有名为“%2”的工具。你是指“%3”吗？</translation>
    </message>
    <message>
        <source>“%1” cannot be called. %2</source>
        <translation>无法调用“%1”。%2</translation>
    </message>
    <message>
        <source>The call of “%2” was not approved, so “%1” did not get it.</source>
        <translation>对“%2”的调用未获批准，因此未发送给“%1”。</translation>
    </message>
    <message>
        <source>Nobody approved the call of “%2” in time, so “%1” did not get it.</source>
        <translation>对“%2”的调用未及时获得批准，因此未发送给“%1”。</translation>
    </message>
    <message>
        <source>“%1” is untrusted, and the arguments of “%2” are too long to be shown for approval.</source>
        <translation>“%1”不受信任，而“%2”的参数过长，无法显示以供批准。</translation>
    </message>
    <message>
        <source>%1 needs the text argument “%2”.</source>
        <translation>%1 需要字符串参数“%2”。</translation>
    </message>
    <message>
        <source>The server asks for a form, and its “elicitation.enabled” is off.</source>
        <translation>服务器请求填写表单，但其“elicitation.enabled”未启用。</translation>
    </message>
    <message>
        <source>A sign-in to “%1” is already under way. Finish or cancel that one.</source>
        <translation>正在登录“%1”。请先完成或取消当前的登录。</translation>
    </message>
    <message>
        <source>It asks for a sign-in</source>
        <translation>服务器要求登录</translation>
    </message>
    <message>
        <source>It answers</source>
        <translation>服务器已响应</translation>
    </message>
    <message>
        <source>The provider did not grant the scope “%1”, so calls that need it will still fail.</source>
        <translation>提供方未授予权限范围“%1”，需要它的调用仍会失败。</translation>
    </message>
    <message>
        <source>Restarted, so that it forgets an agent’s roots.</source>
        <translation>已重启，以清除智能体设置的根目录（roots）。</translation>
    </message>
    <message>
        <source>A new sign-in was saved.</source>
        <translation>已保存新的登录凭据。</translation>
    </message>
    <message>
        <source>Signed out.</source>
        <translation>已退出登录。</translation>
    </message>
    <message>
        <source>Connecting: %1</source>
        <translation>正在连接：%1</translation>
    </message>
    <message>
        <source>Started: %1</source>
        <translation>已启动：%1</translation>
    </message>
    <message>
        <source>Connected: %1</source>
        <translation>已连接：%1</translation>
    </message>
    <message>
        <source>Tools: %1</source>
        <translation>工具：%1</translation>
    </message>
    <message>
        <source>“%1” is connecting again. Try again in a moment.</source>
        <translation>“%1”正在重新连接。请稍后重试。</translation>
    </message>
    <message>
        <source>It has no input schema, so an agent has to guess its arguments.</source>
        <translation>此工具没有输入 schema，智能体只能猜测其参数。</translation>
    </message>
    <message>
        <source>Its input schema does not describe an object. Some agents reject that.</source>
        <translation>此工具的输入 schema 不是对象类型，部分智能体会拒绝。</translation>
    </message>
    <message>
        <source>It has no description, so a model has only its name to go by.</source>
        <translation>此工具没有描述，模型只能根据名称判断用途。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>An agent can subscribe to %1 resources at most.</source>
        <translation>每个智能体最多可订阅 %1 个资源。</translation>
    </message>
    <message>
        <source>%1 Choose another port, or stop what holds this one.</source>
        <translation>%1请换一个端口，或停止占用该端口的程序。</translation>
    </message>
    <message>
        <source>Patchbay does not know the option “%1”. Remove it or, if it is the server’s, put “--” before the command.</source>
        <translation>Patchbay 无法识别选项“%1”。请将其移除；如果它是服务器的选项，请在命令前加上“--”。</translation>
    </message>
    <message>
        <source>A quote is not closed. Check that all of the command was copied.</source>
        <translation>引号未闭合。请检查命令是否复制完整。</translation>
    </message>
    <message>
        <source>The command needs a shell, for its “%1”. Give the server’s own command alone, with the values written out.</source>
        <translation>命令中的“%1”需要 shell 才能处理。请只提供服务器本身的命令，并直接写出各个值。</translation>
    </message>
    <message>
        <source>That is more than one command. Give the one that starts the server.</source>
        <translation>这里不止一条命令。请只提供启动服务器的那一条。</translation>
    </message>
    <message>
        <source>It holds more than %1 servers. Import them in parts.</source>
        <translation>服务器数量超过 %1 个。请分批导入。</translation>
    </message>
    <message>
        <source>There is no file %1. Check the path.</source>
        <translation>文件 %1 不存在。请检查路径。</translation>
    </message>
    <message>
        <source>It has curly quotes. Replace them with straight ones.</source>
        <translation>内容中含有中文引号或弯引号。请替换为英文直引号。</translation>
    </message>
    <message>
        <source>Check that all of it was copied, and remove any “...”.</source>
        <translation>请检查是否复制完整，并删除所有“...”。</translation>
    </message>
    <message>
        <source>It is not valid TOML, on line %1. Check that all of it was copied.</source>
        <translation>第 %1 行不是有效的 TOML。请检查是否复制完整。</translation>
    </message>
    <message>
        <source>The server sent a message larger than the limit of %1 MiB.</source>
        <translation>服务器发送的消息超过了 %1 MiB 的大小上限。</translation>
    </message>
    <message>
        <source>The proxy %1:%2 wants another user and password. Put them in its URL, as in USER:PASSWORD@HOST.</source>
        <translation>代理 %1:%2 需要正确的用户名和密码。请按 USER:PASSWORD@HOST 的格式写入代理 URL。</translation>
    </message>
    <message>
        <source>No connection to %1 through the proxy %2: %3. Check the proxy’s address and password, or add the host to NO_PROXY.</source>
        <translation>无法通过代理 %2 连接到 %1：%3。请检查代理的地址和密码，或将该主机加入 NO_PROXY。</translation>
    </message>
    <message>
        <source>%1 wants a client certificate. Name one in “client_cert”.</source>
        <translation>%1 需要客户端证书。请在“client_cert”中指定。</translation>
    </message>
    <message>
        <source>The host %1 was not found. Check its spelling and your network.</source>
        <translation>找不到主机 %1。请检查拼写和网络。</translation>
    </message>
    <message>
        <source>No secure connection to %1: %2. If it has a private CA, name that file in “ssl_verify”.</source>
        <translation>无法与 %1 建立安全连接：%2。如果它使用私有 CA，请在“ssl_verify”中指定该 CA 文件。</translation>
    </message>
    <message>
        <source>%1 closed the connection before it had answered. It may not accept the certificate in “client_cert”.</source>
        <translation>%1 未响应就关闭了连接。它可能不接受“client_cert”中的证书。</translation>
    </message>
    <message>
        <source>%1 closed the connection before it had answered.</source>
        <translation>%1 未响应就关闭了连接。</translation>
    </message>
    <message>
        <source>The connection to %1 failed: %2.</source>
        <translation>连接 %1 失败：%2。</translation>
    </message>
    <message>
        <source>The server redirected more than %1 times. Check the URL.</source>
        <translation>服务器重定向超过 %1 次。请检查 URL。</translation>
    </message>
    <message>
        <source>%1 did not answer within %2 s.</source>
        <translation>%1 未在 %2 秒内响应。</translation>
    </message>
    <message>
        <source>The answer of %1 is larger than the limit of %2 MiB.</source>
        <translation>%1 的响应超过了 %2 MiB 的大小上限。</translation>
    </message>
    <message>
        <source>Patchbay listens on loopback only, and “%1” is something else.</source>
        <translation>Patchbay 只监听回环地址，而“%1”不是回环地址。</translation>
    </message>
    <message>
        <source>Cannot listen on port %1 of %2: %3.</source>
        <translation>无法监听 %2 的端口 %1：%3。</translation>
    </message>
    <message>
        <source>Through the SOCKS5 proxy %1:%2, from %3</source>
        <translation>经由 SOCKS5 代理 %1:%2（来源：%3）</translation>
    </message>
    <message>
        <source>Through the proxy %1:%2, from %3</source>
        <translation>经由代理 %1:%2（来源：%3）</translation>
    </message>
    <message>
        <source>%1 is no proxy that Patchbay can use. Write http://HOST:PORT or socks5://HOST:PORT, with special characters in a password percent-encoded.</source>
        <translation>%1 不是 Patchbay 可用的代理。请写成 http://HOST:PORT 或 socks5://HOST:PORT，密码中的特殊字符需用百分号编码。</translation>
    </message>
    <message>
        <source>Direct, on this machine</source>
        <translation>直连：位于本机</translation>
    </message>
    <message>
        <source>Direct, because of NO_PROXY</source>
        <translation>直连：匹配 NO_PROXY</translation>
    </message>
    <message>
        <source>Direct: no proxy is set</source>
        <translation>直连：未设置代理</translation>
    </message>
    <message>
        <source>the system’s settings</source>
        <translation>系统设置</translation>
    </message>
    <message>
        <source>“%1” names %2, which does not exist. Check the path.</source>
        <translation>“%1”指定的 %2 不存在。请检查路径。</translation>
    </message>
    <message>
        <source>“%1” names %2, which holds no certificate in PEM form.</source>
        <translation>“%1”指定的 %2 中没有 PEM 格式的证书。</translation>
    </message>
    <message>
        <source>The key in %1 needs its password. Write “client_cert: [CERT, KEY, PASSWORD]”, and check it.</source>
        <translation>%1 中的私钥需要密码。请写成“client_cert: [CERT, KEY, PASSWORD]”，并核对密码。</translation>
    </message>
    <message>
        <source>%1 holds no RSA or EC private key in PEM form. Name the key’s file in “client_key”.</source>
        <translation>%1 中没有 PEM 格式的 RSA 或 EC 私钥。请在“client_key”中指定私钥文件。</translation>
    </message>
    <message>
        <source>No answer within %1 s. Check that this is an MCP server; if it is only slow, raise “connect_timeout”.</source>
        <translation>%1 秒内没有响应。请确认这是 MCP 服务器；如果只是响应慢，请调大“connect_timeout”。</translation>
    </message>
    <message>
        <source>No answer to server/discover. Starting again with initialize.</source>
        <translation>server/discover 没有响应。改用 initialize 重新开始。</translation>
    </message>
    <message>
        <source>Trying another way to connect, after: %1</source>
        <translation>正在尝试其他连接方式，原因：%1</translation>
    </message>
    <message>
        <source>The server sends messages faster than they can be read.</source>
        <translation>服务器发送消息的速度超出了读取能力。</translation>
    </message>
    <message>
        <source>The server has stopped answering.</source>
        <translation>服务器已停止响应。</translation>
    </message>
    <message>
        <source>The server’s answer to %1 holds no list.</source>
        <translation>服务器对 %1 的响应中没有列表。</translation>
    </message>
    <message>
        <source>It passes the limit of 100,000 items or %1 MiB.</source>
        <translation>超过了 100,000 项或 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The server repeated a page’s cursor.</source>
        <translation>服务器返回了重复的分页游标。</translation>
    </message>
    <message>
        <source>It passes the limit of 10,000 pages.</source>
        <translation>超过了 10,000 页的上限。</translation>
    </message>
    <message>
        <source>The server’s answer to %1 is not a JSON object.</source>
        <translation>服务器对 %1 的响应不是 JSON 对象。</translation>
    </message>
    <message>
        <source>The outcome of the call is unknown, and it was not repeated. Check its effect before you try again. %1</source>
        <translation>调用结果未知，也未重新发起。重试前请先确认它是否已生效。%1</translation>
    </message>
    <message>
        <source>The server asks for input that Patchbay did not offer to give.</source>
        <translation>服务器请求了 Patchbay 未声明支持的输入。</translation>
    </message>
    <message>
        <source>The server still asks for input after %1 rounds.</source>
        <translation>经过 %1 轮后，服务器仍在请求输入。</translation>
    </message>
    <message>
        <source>The server’s request for input was refused: %1</source>
        <translation>服务器的输入请求被拒绝：%1</translation>
    </message>
    <message>
        <source>The tool gave no result within %1 s, and was told to stop. If it needs longer, raise “timeout”.</source>
        <translation>工具未在 %1 秒内返回结果，已通知其停止。如果需要更长时间，请调大“timeout”。</translation>
    </message>
    <message>
        <source>The server did not answer %2 within %1 s.</source>
        <translation>服务器未在 %1 秒内响应 %2。</translation>
    </message>
    <message>
        <source>Its x-mcp-header “%1” is no valid header name.</source>
        <translation>此工具的 x-mcp-header“%1”不是有效的请求头名称。</translation>
    </message>
    <message>
        <source>Its x-mcp-header “%1” is not on a plain property.</source>
        <translation>此工具的 x-mcp-header“%1”未标在普通属性上。</translation>
    </message>
    <message>
        <source>Its x-mcp-header “%1” is not on a string, an integer or a boolean.</source>
        <translation>此工具的 x-mcp-header“%1”未标在字符串、整数或布尔类型的属性上。</translation>
    </message>
    <message>
        <source>Its x-mcp-header “%1” is used twice.</source>
        <translation>此工具的 x-mcp-header“%1”被重复使用。</translation>
    </message>
    <message>
        <source>The header %1 is missing, or does not match the body.</source>
        <translation>请求头 %1 缺失，或与请求体不符。</translation>
    </message>
    <message>
        <source>The server forgot the session. Starting a new one.</source>
        <translation>服务器端的会话已失效。正在新建会话。</translation>
    </message>
    <message>
        <source>The server gave no new session within %1 s.</source>
        <translation>服务器未在 %1 秒内提供新会话。</translation>
    </message>
    <message>
        <source>The server refused the request: “%1” (error %2).</source>
        <translation>服务器拒绝了请求：“%1”（错误 %2）。</translation>
    </message>
    <message>
        <source>The server already has the limit of %1 unanswered requests.</source>
        <translation>服务器未响应的请求已达 %1 个的上限。</translation>
    </message>
    <message>
        <source>Start with “hello”, for protocol %1.</source>
        <translation>请先发送“hello”，协议版本为 %1。</translation>
    </message>
    <message>
        <source>The running engine, version %1, does not know “%2”. Restart it.</source>
        <translation>运行中的引擎（%1 版）无法识别“%2”。请重启引擎。</translation>
    </message>
    <message>
        <source>A command needs a whole number of its own as its id.</source>
        <translation>每条命令都需要一个唯一的整数作为 id。</translation>
    </message>
    <message>
        <source>Cannot listen on %1: %2.</source>
        <translation>无法监听 %1：%2。</translation>
    </message>
    <message>
        <source>That engine is still there, or has been started again. Stop it where it was started, such as in its service.</source>
        <translation>该引擎仍在运行，或已被再次启动。请通过启动它的方式（例如系统服务）将其停止。</translation>
    </message>
    <message>
        <source>%1 is not a folder that only you can enter. Remove it, or set XDG_RUNTIME_DIR.</source>
        <translation>%1 不是仅限你本人访问的文件夹。请将其删除，或设置 XDG_RUNTIME_DIR。</translation>
    </message>
    <message>
        <source>That is no http(s) link. Give the whole link that the program printed; a shell needs quotes around it.</source>
        <translation>这不是 http(s) 链接。请提供程序输出的完整链接；在 shell 中需加引号。</translation>
    </message>
    <message>
        <source>The link has no “redirect_uri”, so its port is unknown. Give the whole link; a shell needs quotes around it.</source>
        <translation>链接中没有“redirect_uri”，无法确定端口。请提供完整链接；在 shell 中需加引号。</translation>
    </message>
    <message>
        <source>The link’s “redirect_uri” names no port, so there is none to listen on. Give the program a port.</source>
        <translation>链接的“redirect_uri”未指定端口，无法监听。请为程序指定端口。</translation>
    </message>
    <message>
        <source>%1 The link needs that port on this computer too: stop what holds it, or have the program make a new link.</source>
        <translation>%1此链接也需要使用本机的该端口：请停止占用它的程序，或让登录程序生成新链接。</translation>
    </message>
    <message>
        <source>The browser did not come back within %1 s. Have the program make a new link.</source>
        <translation>浏览器未在 %1 秒内跳转回来。请让程序生成新链接。</translation>
    </message>
    <message>
        <source>The provider refused the sign-in: “%1”. Have the program make a new link.</source>
        <translation>提供方拒绝了登录：“%1”。请让程序生成新链接。</translation>
    </message>
    <message>
        <source>The program on %1 answered the callback with HTTP %2. See what it printed.</source>
        <translation>%1 上的程序对回调返回了 HTTP %2。请查看它的输出。</translation>
    </message>
    <message>
        <source>The program on %1 has taken the callback, and finishes the sign-in there.</source>
        <translation>%1 上的程序已收到回调，将在该主机上完成登录。</translation>
    </message>
    <message>
        <source>The sshd of %1 forwards no connections. Allow that with AllowTcpForwarding, or paste the browser’s address into the program.</source>
        <translation>%1 的 sshd 不允许端口转发。请启用 AllowTcpForwarding，或将浏览器中的地址粘贴到程序中。</translation>
    </message>
    <message>
        <source>Nothing answered on port %2 of %1. The program may have stopped waiting: start its sign-in again.</source>
        <translation>%1 的端口 %2 没有响应。程序可能已停止等待，请重新发起登录。</translation>
    </message>
    <message>
        <source>%1 was not ready within %2 s. Check that “ssh %1 true” works in a terminal.</source>
        <translation>%1 未在 %2 秒内就绪。请检查“ssh %1 true”能否在终端中正常运行。</translation>
    </message>
    <message>
        <source>There is no “ssh” on the PATH. Install OpenSSH’s client, such as Debian’s openssh-client.</source>
        <translation>PATH 中没有“ssh”。请安装 OpenSSH 客户端，例如 Debian 的 openssh-client。</translation>
    </message>
    <message>
        <source>%1 could not be started: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>The host key of %1 has changed, so this may be another machine. Once you know why, remove the old key with “ssh-keygen -R”.</source>
        <translation>%1 的主机密钥已变更，对方可能是另一台主机。查明原因后，请用“ssh-keygen -R”移除旧密钥。</translation>
    </message>
    <message>
        <source>The host key of %1 is not trusted yet. Run “ssh %1” in a terminal, and compare the fingerprint.</source>
        <translation>%1 的主机密钥尚未受信任。请在终端中运行“ssh %1”并核对指纹。</translation>
    </message>
    <message>
        <source>%1 accepted no key or password. Check the user’s name, or add your key with “ssh-copy-id %1”.</source>
        <translation>%1 的公钥和密码认证均未通过。请检查用户名，或用“ssh-copy-id %1”添加你的公钥。</translation>
    </message>
    <message>
        <source>No host is known as %1. Check its spelling, your network and ~/.ssh/config.</source>
        <translation>找不到名为 %1 的主机。请检查拼写、网络和 ~/.ssh/config。</translation>
    </message>
    <message>
        <source>Nothing accepts SSH connections at %1. Check that sshd runs there, and the port.</source>
        <translation>%1 拒绝 SSH 连接。请检查 sshd 是否在运行，以及端口是否正确。</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check that it is on, and your network or VPN.</source>
        <translation>无法访问 %1。请确认它已开机，并检查网络或 VPN。</translation>
    </message>
    <message>
        <source>The connection to %1 was cancelled.</source>
        <translation>已取消连接 %1。</translation>
    </message>
    <message>
        <source>%1 let you in, but did not run the command. Check the account’s shell, and any forced command.</source>
        <translation>已登录 %1，但它没有运行命令。请检查账号的 shell，以及是否设置了强制命令。</translation>
    </message>
    <message>
        <source>On %1, the command ended with code %2: %3</source>
        <translation>命令在 %1 上结束，退出码为 %2：%3</translation>
    </message>
    <message>
        <source>The SSH connection to %1 failed. Try “ssh %1” in a terminal.</source>
        <translation>与 %1 的 SSH 连接失败。请在终端中尝试“ssh %1”。</translation>
    </message>
    <message>
        <source>%1 has version %2 of patchbay-cli, which version %3 cannot work with. Update the older of the two.</source>
        <translation>%1 上的 patchbay-cli 为 %2 版，与 %3 版不兼容。请更新较旧的一方。</translation>
    </message>
    <message>
        <source>The engine has stopped answering, so the outcome is unknown.</source>
        <translation>引擎已停止响应，因此结果未知。</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>未做任何更改。%1</translation>
    </message>
    <message>
        <source>Too many commands are waiting for the engine. Try again in a moment.</source>
        <translation>等待引擎处理的命令过多。请稍后重试。</translation>
    </message>
    <message>
        <source>HTTP %1</source>
        <translation>HTTP %1</translation>
    </message>
    <message>
        <source>HTTP %1: “%2”</source>
        <translation>HTTP %1：“%2”</translation>
    </message>
    <message>
        <source>The server answered %1.</source>
        <translation>服务器返回了 %1。</translation>
    </message>
    <message>
        <source>The server wants you to sign in or send a key (HTTP 401). Set “auth: oauth”, or add a header.</source>
        <translation>服务器要求登录或提供 API 密钥（HTTP 401）。请设置“auth: oauth”，或添加请求头。</translation>
    </message>
    <message>
        <source>The URL gives something other than MCP (%1). Check the URL.</source>
        <translation>该 URL 返回的不是 MCP 内容（%1）。请检查 URL。</translation>
    </message>
    <message>
        <source>The server answered %1. Check the URL’s path.</source>
        <translation>服务器返回了 %1。请检查 URL 的路径。</translation>
    </message>
    <message>
        <source>The working directory %1 does not exist. Create it, or change “cwd”.</source>
        <translation>工作目录 %1 不存在。请创建它，或更改“cwd”。</translation>
    </message>
    <message>
        <source>%1 is not executable. Run chmod +x on it, or name its interpreter as the command.</source>
        <translation>%1 不可执行。请对它运行 chmod +x，或将其解释器设为命令。</translation>
    </message>
    <message>
        <source>There is no program named “%1”. A command is not split at spaces: put its arguments in “args”.</source>
        <translation>没有名为“%1”的程序。命令不会按空格拆分：请将参数写在“args”中。</translation>
    </message>
    <message>
        <source>There is no program at %1. Correct the command.</source>
        <translation>程序 %1 不存在。请修正命令。</translation>
    </message>
    <message>
        <source>“%1” was not found. Install it, or give its full path. Looked in: %2</source>
        <translation>找不到“%1”。请安装它，或提供完整路径。已查找：%2</translation>
    </message>
    <message>
        <source>The server ended its event stream early.</source>
        <translation>服务器提前结束了事件流。</translation>
    </message>
    <message>
        <source>%1 answers</source>
        <translation>%1 已响应</translation>
    </message>
    <message>
        <source>Process %1, in %2</source>
        <translation>进程 %1，工作目录 %2</translation>
    </message>
    <message>
        <source>%1 could not be started: %2. If it is a script, check its first line.</source>
        <translation>无法启动 %1：%2。如果它是脚本，请检查第一行。</translation>
    </message>
    <message>
        <source>The server has stopped reading its input. Restart it.</source>
        <translation>服务器已停止读取输入。请重启服务器。</translation>
    </message>
    <message>
        <source>Ended by signal %1 (%2)</source>
        <translation>被信号 %1（%2）终止</translation>
    </message>
    <message>
        <source>Exited with code %1</source>
        <translation>已退出，退出码为 %1</translation>
    </message>
    <message>
        <source>%1, and wrote nothing to stderr.</source>
        <translation>%1，且未向 stderr 写入任何内容。</translation>
    </message>
    <message>
        <source>%1 and wrote nothing to stderr. Check that the command is an MCP server that speaks stdio.</source>
        <translation>%1，且未向 stderr 写入任何内容。请确认该命令是使用 stdio 的 MCP 服务器。</translation>
    </message>
    <message>
        <source>%1: “%2”. Another program, such as Hermes, probably runs this server already and holds its port or lock.</source>
        <translation>%1：“%2”。可能已有其他程序（如 Hermes）在运行此服务器，并占用了它的端口或锁。</translation>
    </message>
    <message>
        <source>%1: “%2”.</source>
        <translation>%1：“%2”。</translation>
    </message>
    <message>
        <source>The server refused: %1</source>
        <translation>服务器已拒绝：%1</translation>
    </message>
    <message>
        <source>The folder that holds config.yaml. By default $HERMES_HOME, else ~/.hermes.</source>
        <translation>config.yaml 所在的文件夹。默认为 $HERMES_HOME，未设置时为 ~/.hermes。</translation>
    </message>
    <message>
        <source>--home needs a folder.</source>
        <translation>--home 需要指定文件夹。</translation>
    </message>
    <message>
        <source>--host-program goes with --host.</source>
        <translation>--host-program 需与 --host 一起使用。</translation>
    </message>
    <message>
        <source>Displays this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>%1 See “patchbay --help”.</source>
        <translation>%1请参阅“patchbay --help”。</translation>
    </message>
    <message>
        <source>The link is no http(s) address of a sign-in, so it was not opened.</source>
        <translation>此链接不是用于登录的 http(s) 地址，因此未打开。</translation>
    </message>
    <message>
        <source>The engine never finished the sign-in. Try again.</source>
        <translation>引擎未能完成登录。请重试。</translation>
    </message>
    <message>
        <source>The link is no http(s) address, so it was not opened.</source>
        <translation>此链接不是 http(s) 地址，因此未打开。</translation>
    </message>
    <message>
        <source>No browser could be started with “%1”. Open the link yourself.</source>
        <translation>无法通过“%1”启动浏览器。请手动打开链接。</translation>
    </message>
    <message>
        <source>The built-in browser stopped: %1</source>
        <translation>内置浏览器已停止：%1</translation>
    </message>
    <message>
        <source>The variable %1 is not set.</source>
        <translation>变量 %1 未设置。</translation>
    </message>
    <message>
        <source>Sign in, in the window or with “patchbay-cli login %1”.</source>
        <translation>请在窗口中登录，或运行“patchbay-cli login %1”。</translation>
    </message>
    <message>
        <source>Its program cannot be started: %1</source>
        <translation>无法启动此服务器的程序：%1</translation>
    </message>
    <message>
        <source>Its calls need a sign-in, or another scope.</source>
        <translation>调用此服务器需要登录，或需要其他权限范围。</translation>
    </message>
    <message>
        <source>Its sign-in cannot renew itself, and ends at %1.</source>
        <translation>此登录无法自动续期，将于 %1 过期。</translation>
    </message>
    <message>
        <source>These rules match none of its tools: %1</source>
        <translation>以下规则未匹配此服务器的任何工具：%1</translation>
    </message>
    <message>
        <source>Correct or remove them. A rule is a tool’s whole name or a pattern, and case matters.</source>
        <translation>请修正或移除这些规则。规则可以是完整的工具名称或通配符，区分大小写。</translation>
    </message>
    <message>
        <source>Its tool “%1”, and “%2” of “%3”, are both registered as %4.</source>
        <translation>此服务器的工具“%1”与“%3”的“%2”都注册为 %4。</translation>
    </message>
    <message>
        <source>Correct %1 in an editor.</source>
        <translation>请在编辑器中修正 %1。</translation>
    </message>
    <message>
        <source>Other users of this machine have access to %1.</source>
        <translation>同一主机上的其他用户可以访问 %1。</translation>
    </message>
    <message>
        <source>Make it private: chmod go= %1</source>
        <translation>请设为仅自己可访问：chmod go= %1</translation>
    </message>
    <message>
        <source>Cannot change the mode of %1: %2.</source>
        <translation>无法更改 %1 的权限：%2。</translation>
    </message>
    <message>
        <source>That edit is no longer in the history.</source>
        <translation>该更改已不在历史记录中。</translation>
    </message>
    <message>
        <source>Moved the secrets of %1 to .env</source>
        <translation>已将 %1 的密钥移到 .env</translation>
    </message>
    <message>
        <source>It runs only as an MCP task, and Patchbay starts no tasks. The server will refuse a call from here.</source>
        <translation>此工具只能作为 MCP 任务运行，而 Patchbay 不发起任务。服务器会拒绝从这里发出的调用。</translation>
    </message>
    <message>
        <source>Move it to .env, as %1. Patchbay’s private backups of the config keep it for a while.</source>
        <translation>请将其移到 .env（变量名 %1）。该密钥仍会在 Patchbay 的私有配置备份中保留一段时间。</translation>
    </message>
    <message>
        <source>Added the rule %1 to %2</source>
        <translation>已为 %2 添加规则 %1</translation>
    </message>
    <message>
        <source>Removed the rule %1 from %2</source>
        <translation>已从 %2 移除规则 %1</translation>
    </message>
    <message>
        <source>The engine already has the limit of %1 unanswered commands from this program.</source>
        <translation>此程序发给引擎的未应答命令已达上限（%1 条）。</translation>
    </message>
    <message>
        <source>The metadata at %1 redirects to %2, and Patchbay reads it only at its own origin. Tell whoever runs the server.</source>
        <translation>%1 处的元数据重定向到了 %2，而 Patchbay 只从同源地址读取元数据。请联系服务器管理员。</translation>
    </message>
    <message>
        <source>The provider issued a token of the type “%1”, and Patchbay can use only bearer tokens. Ask the provider for a client that gets those.</source>
        <translation>提供方颁发了“%1”类型的令牌，而 Patchbay 只支持 Bearer 令牌。请向提供方申请使用 Bearer 令牌的客户端。</translation>
    </message>
    <message>
        <source>It may be refusing “offline_access”, which Patchbay added so that the sign-in can be renewed.</source>
        <translation>提供方可能拒绝了“offline_access”。Patchbay 添加此权限范围是为了自动续期。</translation>
    </message>
    <message>
        <source>The renewed sign-in is only in memory until it can be saved, so leave Patchbay running. %1</source>
        <translation>续期后的登录凭据在保存成功前只存在于内存中，请保持 Patchbay 运行。%1</translation>
    </message>
    <message>
        <source>Patchbay has reached the system’s limit of %1 open files. Raise the hard limit (“ulimit -Hn”), and start it again.</source>
        <translation>Patchbay 已达到系统的打开文件数上限（%1 个）。请提高硬限制（“ulimit -Hn”）后重新启动。</translation>
    </message>
    <message>
        <source>The references in .env make %1 larger than the limit of %2 MiB.</source>
        <translation>.env 中的变量引用使 %1 超过了 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>Patchbay fills in ${%1:-…}, but Hermes 0.19 passes it on as text. Set the variable in .env, and write ${%1}.</source>
        <translation>Patchbay 会展开 ${%1:-…}，但 Hermes 0.19 会将其原样传递。请在 .env 中设置该变量，并写成 ${%1}。</translation>
    </message>
    <message>
        <source>%1 is empty, so Hermes passes ${env:%1} on as text. Write ${%1}.</source>
        <translation>%1 为空，因此 Hermes 会将 ${env:%1} 原样传递。请写成 ${%1}。</translation>
    </message>
    <message>
        <source>the variable %1 is not set. %2</source>
        <translation>变量 %1 未设置。%2</translation>
    </message>
    <message>
        <source>“identity_header” is ignored. It needs a header’s “name”, and a “value” or “value_from: profile”.</source>
        <translation>已忽略“identity_header”。它需要请求头的“name”，以及“value”或“value_from: profile”。</translation>
    </message>
    <message>
        <source>Hermes drops the characters beyond ASCII from %1 in .env, and Patchbay keeps them. If they came in by pasting, type the value again.</source>
        <translation>Hermes 会删除 .env 中 %1 的非 ASCII 字符，而 Patchbay 会保留。如果这些字符是粘贴时带入的，请重新输入该值。</translation>
    </message>
    <message>
        <source>“timeouts.mcp.tool_call” is ignored. It must be a number of seconds.</source>
        <translation>已忽略“timeouts.mcp.tool_call”。它必须是秒数。</translation>
    </message>
    <message>
        <source>“platform_toolsets” now lists no server that is on for %1, so Hermes gives it all of them. To give it none, add no_mcp to its list.</source>
        <translation>“platform_toolsets”中 %1 的列表已不含任何已启用的服务器，因此 Hermes 会向其提供全部服务器。如果不想提供任何服务器，请在列表中加入 no_mcp。</translation>
    </message>
    <message>
        <source>Hermes reads “%1: %2” as true. Write false.</source>
        <translation>Hermes 会把“%1: %2”当作 true。请写成 false。</translation>
    </message>
    <message>
        <source>Hermes ignores “disabled”, and runs this server. Write “enabled: false”.</source>
        <translation>Hermes 会忽略“disabled”并运行此服务器。请写成“enabled: false”。</translation>
    </message>
    <message>
        <source>Hermes fails on an empty “%1”. Remove the key.</source>
        <translation>“%1”为空会导致 Hermes 出错。请删除此键。</translation>
    </message>
    <message>
        <source>with “keepalive_interval: 0”, Hermes pings every 5 s instead of never. Write a long interval, such as 86400.</source>
        <translation>设置“keepalive_interval: 0”时，Hermes 会每 5 秒 ping 一次，而不是停止 ping。请改用较长的间隔，例如 86400。</translation>
    </message>
    <message>
        <source>Hermes needs a plain number in “%1”, without quotes or variables.</source>
        <translation>Hermes 要求“%1”是纯数字，不能带引号或变量。</translation>
    </message>
    <message>
        <source>Hermes knows this transport only as “sse”, in lower case.</source>
        <translation>Hermes 只识别小写的传输方式“sse”。</translation>
    </message>
    <message>
        <source>Hermes fails on “%1” unless it is text. Put it in quotes.</source>
        <translation>“%1”不是字符串时 Hermes 会出错。请加上引号。</translation>
    </message>
    <message>
        <source>a number, date or boolean in “%1” is passed as typed. Put it in quotes: Hermes fails on it.</source>
        <translation>“%1”中的数字、日期或布尔值会按原样传递。请加上引号，否则 Hermes 会出错。</translation>
    </message>
    <message>
        <source>Hermes cannot sign in with “oauth.%1” unless it is text, and may delete the saved tokens. Put it in quotes.</source>
        <translation>“oauth.%1”不是字符串时，Hermes 无法登录，还可能删除已保存的令牌。请加上引号。</translation>
    </message>
    <message>
        <source>Hermes fails on a list in “oauth.scope”. Write one text, with spaces between the scopes.</source>
        <translation>“oauth.scope”是列表时 Hermes 会出错。请写成一个字符串，用空格分隔各权限范围。</translation>
    </message>
    <message>
        <source>Hermes passes “~” on as it is. Write ${HOME}.</source>
        <translation>Hermes 会将“~”原样传递。请写成 ${HOME}。</translation>
    </message>
    <message>
        <source>Hermes 0.19 ignores “cwd”, and starts the server in its own folder. Give it absolute paths.</source>
        <translation>Hermes 0.19 会忽略“cwd”，并在自己的目录中启动服务器。请使用绝对路径。</translation>
    </message>
    <message>
        <source>Hermes refuses to start a shell whose script has “%1”, as malware does. If you trust the script, put it in a file and run that.</source>
        <translation>脚本中含有“%1”的 shell 命令常见于恶意软件，Hermes 会拒绝启动。如果你信任此脚本，请将其保存为文件再运行。</translation>
    </message>
    <message>
        <source>Hermes does not read the rule %1 as a name. Put it in quotes.</source>
        <translation>Hermes 不会把规则 %1 当作名称。请加上引号。</translation>
    </message>
    <message>
        <source>Patchbay fills in %1, but Hermes 0.19 passes it on as text. If Hermes uses this server, write the folder itself.</source>
        <translation>Patchbay 会替换 %1，但 Hermes 0.19 会将它原样传递。如果 Hermes 也使用此服务器，请直接写出目录。</translation>
    </message>
    <message>
        <source>Hermes 0.19 passes %1 on as text. Write %2.</source>
        <translation>Hermes 0.19 会将 %1 原样传递。请写成 %2。</translation>
    </message>
    <message>
        <source>Hermes 0.19 reads no patterns, so it does not get %1. Add the names beside the pattern.</source>
        <translation>Hermes 0.19 不支持通配符，因此无法使用 %1。请在通配符之外再添加这些名称。</translation>
    </message>
    <message>
        <source>Hermes 0.19 reads no patterns, so it still gets %1. Add the names beside the pattern.</source>
        <translation>Hermes 0.19 不支持通配符，因此仍可使用 %1。请在通配符之外再添加这些名称。</translation>
    </message>
    <message>
        <source>%1 is not a JSON object, and is left as it is. Correct it or delete it.</source>
        <translation>%1 不是 JSON 对象，已保持原样。请修正或删除它。</translation>
    </message>
    <message>
        <source>In %1, “%2” must be true or false, without quotes.</source>
        <translation>%1 中的“%2”必须是 true 或 false，且不带引号。</translation>
    </message>
    <message>
        <source>In %1, “%2” must be a number from 1 to 65535, without quotes.</source>
        <translation>%1 中的“%2”必须是 1 到 65535 之间的数字，且不带引号。</translation>
    </message>
    <message>
        <source>Hermes may get it from “secrets.%1”, which Patchbay does not read. Export %2 where Patchbay starts, or add it to .env.</source>
        <translation>Hermes 可能从“secrets.%1”获取该变量，而 Patchbay 不读取该来源。请在启动 Patchbay 的环境中导出 %2，或将其添加到 .env。</translation>
    </message>
    <message>
        <source>“secrets.command” did not print it. Add it there, or to .env.</source>
        <translation>“secrets.command”没有输出该变量。请将其添加到该命令的输出或 .env 中。</translation>
    </message>
    <message>
        <source>Correct the file in an editor, or delete it to go back to the defaults.</source>
        <translation>请在编辑器中修正该文件，或删除它以恢复默认设置。</translation>
    </message>
    <message>
        <source>Restore the file from a backup, or move it away.</source>
        <translation>请从备份恢复该文件，或将其移走。</translation>
    </message>
    <message>
        <source>Restore the file from a backup, or delete it to approve the tools as they are now.</source>
        <translation>请从备份恢复该文件，或删除它以批准当前的工具。</translation>
    </message>
    <message>
        <source>Hermes misses %1, because .env starts with a byte order mark. Save it as UTF-8 without one, or put a comment on its first line.</source>
        <translation>.env 以字节顺序标记（BOM）开头，因此 Hermes 读不到 %1。请保存为不带 BOM 的 UTF-8，或在第一行写一条注释。</translation>
    </message>
    <message>
        <source>Line %1 of %2 is damaged, so some approved tools may ask for approval again.</source>
        <translation>%2 的第 %1 行已损坏，部分已批准的工具可能需要重新批准。</translation>
    </message>
    <message>
        <source>Fixed %1 for Hermes</source>
        <translation>已为 Hermes 修正 %1</translation>
    </message>
    <message>
        <source>Another program holds the call history %1. New calls are stored once it lets go.</source>
        <translation>其他程序正在占用调用记录 %1。占用解除后会保存新的调用。</translation>
    </message>
    <message>
        <source>“secrets.command” printed more than the limit of 1 MiB.</source>
        <translation>“secrets.command”的输出超过了 1 MiB 的上限。</translation>
    </message>
    <message>
        <source>“secrets.command” did not end within %1 s.</source>
        <translation>“secrets.command”未在 %1 秒内结束。</translation>
    </message>
    <message>
        <source>“secrets.command” failed, with exit code %1.</source>
        <translation>“secrets.command”执行失败，退出码为 %1。</translation>
    </message>
    <message>
        <source>%1 Try it in a terminal, then press Reload.</source>
        <translation>%1请先在终端中试运行，然后点击“重新加载”。</translation>
    </message>
    <message>
        <source>Hermes 0.19 registers its utility tool of the same name in this one’s place.</source>
        <translation>Hermes 0.19 会用同名的辅助工具取代此工具。</translation>
    </message>
    <message>
        <source>The agent has left more than the limit of %1 MiB unread, so the endpoint stops.</source>
        <translation>智能体未读取的输出超过了 %1 MiB 的上限，端点已停止。</translation>
    </message>
    <message>
        <source>The answer of %1 is not valid HTTP. Check the URL’s scheme and port.</source>
        <translation>%1 的响应不是有效的 HTTP。请检查 URL 的协议和端口。</translation>
    </message>
    <message>
        <source>No answer within %1 s. The server wrote: “%2”. If it is only slow, raise “connect_timeout”.</source>
        <translation>%1 秒内没有响应。服务器输出：“%2”。如果只是响应慢，请调大“connect_timeout”。</translation>
    </message>
    <message>
        <source>The server might read the argument “%1” as “%2”. Send only “%2”.</source>
        <translation>服务器可能把参数“%1”当作“%2”。请只发送“%2”。</translation>
    </message>
    <message>
        <source>%1 Its last progress was “%2”.</source>
        <translation>%1最后报告的进度是“%2”。</translation>
    </message>
    <message>
        <source>The server answered %1, and asks for a pause of %2 s.</source>
        <translation>服务器返回了 %1，并要求等待 %2 秒。</translation>
    </message>
    <message>
        <source>The browser “%1” ended with code %2. Open the link yourself.</source>
        <translation>浏览器“%1”已退出，退出码为 %2。请手动打开链接。</translation>
    </message>
    <message>
        <source>“%1” gets the same registered name. Hermes drops both while both are exposed: hide one.</source>
        <translation>此工具与“%1”的注册名称相同。两者同时启用时，Hermes 会将它们都丢弃，请禁用其一。</translation>
    </message>
    <message>
        <source>a number or boolean in “%1” is passed as typed. Put it in quotes: Hermes fails on it.</source>
        <translation>“%1”中的数字或布尔值会按原样传递。请加上引号，否则 Hermes 会出错。</translation>
    </message>
    <message>
        <source>Patchbay fills in the default of ${%1:-…}, but Hermes may pass it on as text.</source>
        <translation>Patchbay 会填入 ${%1:-…} 的默认值，但 Hermes 可能将其作为文本原样传递。</translation>
    </message>
    <message>
        <source>the variable %1 is not set. Add it to .env, beside config.yaml.</source>
        <translation>变量 %1 未设置。请将其添加到与 config.yaml 同目录的 .env 中。</translation>
    </message>
    <message>
        <source>Print Patchbay’s own log to stderr.</source>
        <translation>将 Patchbay 自身的日志输出到 stderr。</translation>
    </message>
    <message>
        <source>The server wants another scope, but does not say which. Check “oauth.scope”, and what the provider allows this client.</source>
        <translation>服务器需要其他权限范围，但未说明是哪个。请检查“oauth.scope”以及提供方授予此客户端的权限。</translation>
    </message>
    <message>
        <source>The server wants the scope “%1”. Add it to “oauth.scope”, and allow it for this client at the provider.</source>
        <translation>服务器需要权限范围“%1”。请将其加入“oauth.scope”，并在提供方处为此客户端授权。</translation>
    </message>
    <message>
        <source>The server refuses a token that the provider has just issued (HTTP 401). Check “oauth.scope”, and that this client may use the server.</source>
        <translation>服务器拒绝了提供方刚颁发的令牌（HTTP 401）。请检查“oauth.scope”，并确认此客户端有权访问该服务器。</translation>
    </message>
    <message>
        <source>Got a token with the client credentials.</source>
        <translation>已使用客户端凭据获取令牌。</translation>
    </message>
    <message>
        <source>In the provider’s settings, allow this client the client credentials grant.</source>
        <translation>请在提供方的设置中为此客户端启用客户端凭据授权。</translation>
    </message>
    <message>
        <source>Set “oauth.scope” to scopes that this client may have.</source>
        <translation>请将“oauth.scope”设为此客户端可用的权限范围。</translation>
    </message>
    <message>
        <source>Patchbay asked for “%1”. Set “oauth.scope” to scopes that this client may have.</source>
        <translation>Patchbay 申请了“%1”。请将“oauth.scope”设为此客户端可用的权限范围。</translation>
    </message>
    <message>
        <source>Check “oauth.client_id” and “oauth.client_secret”. If they are right, set “oauth.token_endpoint_auth_method” to the client’s method.</source>
        <translation>请检查“oauth.client_id”和“oauth.client_secret”。若两者无误，请将“oauth.token_endpoint_auth_method”设为此客户端的认证方式。</translation>
    </message>
    <message>
        <source>Check this client in the provider’s settings.</source>
        <translation>请在提供方的设置中检查此客户端。</translation>
    </message>
    <message>
        <source>The provider gave no token just now, and will be asked again. %1</source>
        <translation>提供方暂时未颁发令牌，稍后将重试。%1</translation>
    </message>
    <message>
        <source>The client credentials got no token. %1 %2</source>
        <translation>无法使用客户端凭据获取令牌。%1%2</translation>
    </message>
    <message>
        <source>The server does not say where to get a token, and Patchbay sends no secret to a guessed address. It may want a key in a header instead.</source>
        <translation>服务器未说明在何处获取令牌，Patchbay 不会向猜测的地址发送客户端密钥。该服务器可能需要在请求头中提供 API 密钥。</translation>
    </message>
    <message>
        <source>%1 lists no way to send a client’s secret, and Patchbay does not support “private_key_jwt”. If it does take a secret, set “oauth.token_endpoint_auth_method”.</source>
        <translation>%1 未列出任何使用客户端密钥的认证方式，而 Patchbay 不支持“private_key_jwt”。若它确实接受密钥，请设置“oauth.token_endpoint_auth_method”。</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>不需要</translation>
    </message>
    <message>
        <source>“flow: client_credentials” needs “oauth.client_id” and “oauth.client_secret”.</source>
        <translation>“flow: client_credentials”需要“oauth.client_id”和“oauth.client_secret”。</translation>
    </message>
    <message>
        <source>“flow: client_credentials” has to send the secret. Remove “oauth.token_endpoint_auth_method”.</source>
        <translation>“flow: client_credentials”必须发送密钥。请删除“oauth.token_endpoint_auth_method”。</translation>
    </message>
    <message>
        <source>Hermes 0.19 ignores “flow: client_credentials”, and needs a sign-in of its own for this server.</source>
        <translation>Hermes 0.19 会忽略“flow: client_credentials”，需要单独登录此服务器。</translation>
    </message>
    <message>
        <source>It is not UTF-8 text.</source>
        <translation>内容不是 UTF-8 文本。</translation>
    </message>
    <message>
        <source>“%1” already runs for the limit of %2 projects. Close an agent that works in another one.</source>
        <translation>“%1”已达到 %2 个项目的上限。请关闭在其他项目中工作的智能体。</translation>
    </message>
    <message>
        <source>Stopped the instance for %1, which no agent uses any more.</source>
        <translation>已停止 %1 的实例，因为已没有智能体使用它。</translation>
    </message>
    <message>
        <source>%1 has fields that strict clients would refuse, such as “%2” of %3. Agents get the items without them.</source>
        <translation>%1 含有校验严格的客户端会拒绝的字段，例如 %3 的“%2”。提供给智能体时已去除这些字段。</translation>
    </message>
    <message>
        <source>Connecting for the project %2: %1</source>
        <translation>正在为项目 %2 连接：%1</translation>
    </message>
    <message>
        <source>Strict clients would refuse its “%1”, so agents get it without that.</source>
        <translation>校验严格的客户端会拒绝此工具的“%1”，因此提供给智能体时已去除该字段。</translation>
    </message>
    <message>
        <source>The engine does not answer. To end it, run “patchbay-cli status --restart-engine”.</source>
        <translation>引擎没有响应。如需结束引擎，请运行“patchbay-cli status --restart-engine”。</translation>
    </message>
    <message>
        <source>The server’s result is of a type that Patchbay does not know, %1. Update Patchbay.</source>
        <translation>Patchbay 无法识别服务器结果的类型 %1。请更新 Patchbay。</translation>
    </message>
    <message>
        <source>The server needs you to open a link first: “%1”. Open %2 and then try again.</source>
        <translation>服务器需要你先打开一个链接：“%1”。请打开 %2 后重试。</translation>
    </message>
    <message>
        <source>The server’s answer is damaged, and is in its log. %1 A server must print nothing else to stdout.</source>
        <translation>服务器的响应已损坏，内容见其日志。%1服务器不得向 stdout 输出其他内容。</translation>
    </message>
    <message>
        <source>The server’s task ended without a result, as “%1”. %2</source>
        <translation>服务器的任务以“%1”状态结束，没有结果。%2</translation>
    </message>
    <message>
        <source>An agent’s name is one line of 1 to %1 characters, with no space at either end.</source>
        <translation>智能体名称须为一行，长 1 到 %1 个字符，且首尾不能有空格。</translation>
    </message>
    <message>
        <source>The agent “%1” has no access. Add it on Patchbay’s Agents page, or run: patchbay-cli access %2 --all-servers</source>
        <translation>智能体“%1”没有访问权限。请在 Patchbay 的“智能体”页面添加，或运行：patchbay-cli access %2 --all-servers</translation>
    </message>
    <message>
        <source>%1, %2 The file is left as it is, and agents get nothing until it is fixed.</source>
        <translation>%1，%2文件保持原样；修正之前，智能体无法使用任何工具。</translation>
    </message>
    <message>
        <source>%1 could not be read after this change, so it is left as it is.</source>
        <translation>此更改会使 %1 无法读取，因此文件保持原样。</translation>
    </message>
    <message>
        <source>A newer Patchbay wrote this file. Update Patchbay.</source>
        <translation>此文件由较新版本的 Patchbay 写入。请更新 Patchbay。</translation>
    </message>
    <message>
        <source>“format” must be %1.</source>
        <translation>“format”必须为 %1。</translation>
    </message>
    <message>
        <source>“%1” must hold lines of the form “key: value”.</source>
        <translation>“%1”的内容必须是“键: 值”形式的行。</translation>
    </message>
    <message>
        <source>“%1” is not a key here. The keys are: %2.</source>
        <translation>此处不支持键“%1”。可用的键：%2。</translation>
    </message>
    <message>
        <source>“%1” must be text.</source>
        <translation>“%1”必须是字符串。</translation>
    </message>
    <message>
        <source>“servers” is empty. Write [] for none, or remove it for all.</source>
        <translation>“servers”为空。写 [] 表示没有服务器，删除此键表示全部。</translation>
    </message>
    <message>
        <source>“read_only” must be true or false.</source>
        <translation>“read_only”必须为 true 或 false。</translation>
    </message>
    <message>
        <source>“mode” must be auto, list or search.</source>
        <translation>“mode”必须为 auto、list 或 search。</translation>
    </message>
    <message>
        <source>“token_budget” must be a whole number, such as 30000, or 0 for no budget.</source>
        <translation>“token_budget”必须是整数，例如 30000；0 表示不限。</translation>
    </message>
    <message>
        <source>Two tools of “%1” are named “%2”.</source>
        <translation>“%1”有两个工具都名为“%2”。</translation>
    </message>
    <message>
        <source>The value of “%1” is ambiguous. Put text in quotes.</source>
        <translation>“%1”的值有歧义。字符串请加引号。</translation>
    </message>
    <message>
        <source>“%1” cannot be a tool’s name. Use up to 64 ASCII letters, digits, _ and -.</source>
        <translation>“%1”不能用作工具名称。请使用最多 64 个 ASCII 字母、数字、_ 和 -。</translation>
    </message>
    <message>
        <source>A pinned argument needs its name, with no space at either end.</source>
        <translation>固定参数需要名称，且首尾不能有空格。</translation>
    </message>
    <message>
        <source>The value of “%1” is not JSON. Text goes in double quotes, as in &quot;acme&quot;.</source>
        <translation>“%1”的值不是 JSON。字符串需加双引号，例如 &quot;acme&quot;。</translation>
    </message>
    <message>
        <source>“%1” is not marked read-only. Use call_tool.</source>
        <translation>“%1”未标记为只读。请使用 call_tool。</translation>
    </message>
    <message>
        <source>The call of “%2” needs approval, and its arguments are too long to be shown.</source>
        <translation>调用“%2”需要批准，但其参数过长，无法显示。</translation>
    </message>
    <message>
        <source>“%1” keeps its name, since agents’ rules could not follow it. %2</source>
        <translation>智能体的规则无法随之更新，因此“%1”未重命名。%2</translation>
    </message>
    <message>
        <source>%1 is given a list of %2 tools, and takes only %3.</source>
        <translation>%1 获得了 %2 个工具，但它最多支持 %3 个。</translation>
    </message>
    <message>
        <source>If the server has another name now, set its access again. Otherwise remove the name.</source>
        <translation>如果该服务器已改名，请重新设置其访问权限；否则请删除此名称。</translation>
    </message>
    <message>
        <source>Arguments of “%1” are pinned for the server “%2”, which is not in the config.</source>
        <translation>“%1”的固定参数属于配置中不存在的服务器“%2”。</translation>
    </message>
    <message>
        <source>Correct the server’s name in agents.yaml, or remove the override there.</source>
        <translation>请在 agents.yaml 中修正服务器名称，或删除该自定义设置。</translation>
    </message>
    <message>
        <source>Delete the file, and give your agents new tokens.</source>
        <translation>请删除该文件，并为智能体配置新的令牌。</translation>
    </message>
    <message>
        <source>Added the agent %1</source>
        <translation>已添加智能体 %1</translation>
    </message>
    <message>
        <source>Changed the access of %1</source>
        <translation>已更改 %1 的访问权限</translation>
    </message>
    <message>
        <source>Allowed %1 for %2</source>
        <translation>已允许 %2 使用 %1</translation>
    </message>
    <message>
        <source>Set %1 to ask for %2</source>
        <translation>已设置 %2 使用 %1 前需先询问</translation>
    </message>
    <message>
        <source>Blocked %1 for %2</source>
        <translation>已禁止 %2 使用 %1</translation>
    </message>
    <message>
        <source>Removed the agent %1</source>
        <translation>已移除智能体 %1</translation>
    </message>
    <message>
        <source>“%1” is a utility tool, whose arguments cannot be pinned.</source>
        <translation>“%1”是辅助工具，不能固定其参数。</translation>
    </message>
    <message>
        <source>“%1” already has a tool named “%2”. Choose another name.</source>
        <translation>“%1”已有名为“%2”的工具。请使用其他名称。</translation>
    </message>
    <message>
        <source>%1 To end it, run “patchbay-cli status --restart-engine”.</source>
        <translation>%1如需结束引擎，请运行“patchbay-cli status --restart-engine”。</translation>
    </message>
    <message>
        <source>“%1” is pinned twice. Remove one of its rows.</source>
        <translation>固定参数“%1”重复。请移除其中一行。</translation>
    </message>
    <message>
        <source>The value of “%1” is masked. Type all of it again.</source>
        <translation>“%1”的值已脱敏。请重新输入完整的值。</translation>
    </message>
    <message>
        <source>“%1” is not a rule. Write one SERVER:PATTERN with no spaces, such as github:delete_*.</source>
        <translation>“%1”不是有效的规则。每条规则应写成“服务器:通配符”且不含空格，例如 github:delete_*。</translation>
    </message>
    <message>
        <source>That would bring back rules for “%1”, which is no longer in the config. First undo its rename or removal.</source>
        <translation>这会恢复针对“%1”的规则，但它已不在配置中。请先撤销对它的重命名或移除。</translation>
    </message>
    <message>
        <source>Correct the rule, or remove it.</source>
        <translation>请修正或移除该规则。</translation>
    </message>
    <message>
        <source>Let it search its tools, or give it fewer servers.</source>
        <translation>请让该智能体改用工具搜索，或减少其可用的服务器。</translation>
    </message>
    <message>
        <source>Changed the servers of %1</source>
        <translation>已更改 %1 的服务器</translation>
    </message>
    <message>
        <source>Made %1 read-only</source>
        <translation>已将 %1 设为只读</translation>
    </message>
    <message>
        <source>Changed how %1 is offered its tools</source>
        <translation>已更改 %1 的工具提供方式</translation>
    </message>
    <message>
        <source>Changed the token budget of %1</source>
        <translation>已更改 %1 的 Token 预算</translation>
    </message>
    <message>
        <source>Changed the rules of %1</source>
        <translation>已更改 %1 的规则</translation>
    </message>
    <message>
        <source>There is already an agent named “%1”. Use that name.</source>
        <translation>已存在名为“%1”的智能体。请使用该名称。</translation>
    </message>
    <message>
        <source>The agent “%1” has no access to remove.</source>
        <translation>智能体“%1”没有可移除的访问权限。</translation>
    </message>
    <message>
        <source>“%1” takes a value of type %2, written as JSON.</source>
        <translation>“%1”需要 %2 类型的值，以 JSON 书写。</translation>
    </message>
    <message>
        <source>In the catalog’s entry on line %1, “%2” is missing or wrong.</source>
        <translation>服务器库第 %1 行的条目中，“%2”缺失或有误。</translation>
    </message>
    <message>
        <source>These values would form “${”, which reads a variable of .env. Change them.</source>
        <translation>这些值会组成“${”，从而读取 .env 中的变量。请修改。</translation>
    </message>
    <message>
        <source>%1 cannot be added. %2</source>
        <translation>无法添加 %1。%2</translation>
    </message>
    <message>
        <source>“%1” is set to stdio, the transport that the package declares.</source>
        <translation>“%1”已设为 stdio，即该软件包声明的传输方式。</translation>
    </message>
    <message>
        <source>“%1” needs a value.</source>
        <translation>请填写“%1”。</translation>
    </message>
    <message>
        <source>The value of “%1” is too long. Check what you pasted.</source>
        <translation>“%1”的值过长。请检查粘贴的内容。</translation>
    </message>
    <message>
        <source>The value of “%1” holds a line break or a control character. Remove it.</source>
        <translation>“%1”的值包含换行符或控制字符。请将其删除。</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>“%1”必须是以下值之一：%2。</translation>
    </message>
    <message>
        <source>%1 takes no inputs.</source>
        <translation>%1 无需任何输入。</translation>
    </message>
    <message>
        <source>%1 has no such input. It has: %2.</source>
        <translation>%1 没有此输入项。可用的输入项：%2。</translation>
    </message>
    <message>
        <source>Give the whole path of the folder “%1”, or start it with ~/.</source>
        <translation>请填写文件夹“%1”的完整路径，或以 ~/ 开头。</translation>
    </message>
    <message>
        <source>There is no folder %1. Create it, or choose another.</source>
        <translation>文件夹 %1 不存在。请先创建，或选择其他文件夹。</translation>
    </message>
    <message>
        <source>Its package is of the type “%1”. Patchbay installs from npm, PyPI and Docker images.</source>
        <translation>其软件包类型为“%1”。Patchbay 仅支持从 npm、PyPI 和 Docker 镜像安装。</translation>
    </message>
    <message>
        <source>“%1” is not one version of a package.</source>
        <translation>“%1”不是确定的软件包版本。</translation>
    </message>
    <message>
        <source>Its publisher suggests “%1” to run it. Patchbay uses %2.</source>
        <translation>发布者建议用“%1”运行。Patchbay 使用 %2。</translation>
    </message>
    <message>
        <source>Its options are listed without dashes. Patchbay puts “--” before each.</source>
        <translation>其选项名称缺少连字符。Patchbay 会在每个选项前加上“--”。</translation>
    </message>
    <message>
        <source>“%1” is not the name of an option.</source>
        <translation>“%1”不是有效的选项名称。</translation>
    </message>
    <message>
        <source>It takes the secret “%1” as an argument, which other users of the machine could read.</source>
        <translation>此服务器通过命令行参数接收密钥“%1”，同一主机上的其他用户可能读取到该密钥。</translation>
    </message>
    <message>
        <source>Options that would put a secret among its arguments are left out.</source>
        <translation>已省略会把密钥放入命令行参数的选项。</translation>
    </message>
    <message>
        <source>It sets %1, which changes what is run.</source>
        <translation>此服务器设置了 %1，这会改变实际运行的内容。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a variable.</source>
        <translation>“%1”不是有效的变量名。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a package.</source>
        <translation>“%1”不是有效的软件包名称。</translation>
    </message>
    <message>
        <source>Its package is in another package registry, %1.</source>
        <translation>其软件包位于其他软件包仓库：%1。</translation>
    </message>
    <message>
        <source>Its optional arguments for the launcher are left out.</source>
        <translation>已省略传给启动器的可选参数。</translation>
    </message>
    <message>
        <source>Its “runtimeArguments” hold “%1”, so something other than its package might run.</source>
        <translation>其“runtimeArguments”包含“%1”，可能会运行该软件包以外的程序。</translation>
    </message>
    <message>
        <source>“%1” opens part of this machine to the container. Read the command.</source>
        <translation>“%1”会让容器访问主机的部分资源。请仔细检查命令。</translation>
    </message>
    <message>
        <source>Get it, with npm, from nodejs.org or with a version manager such as nvm.</source>
        <translation>请从 nodejs.org 或通过 nvm 等版本管理器安装（需包含 npm）。</translation>
    </message>
    <message>
        <source>Get it with “pipx install uv”, or from docs.astral.sh.</source>
        <translation>请运行“pipx install uv”，或从 docs.astral.sh 获取。</translation>
    </message>
    <message>
        <source>Get it from your distribution, or from docs.docker.com.</source>
        <translation>请通过发行版的软件源安装，或从 docs.docker.com 获取。</translation>
    </message>
    <message>
        <source>%1 did not give its version within %2 s.</source>
        <translation>%1 未在 %2 秒内返回版本号。</translation>
    </message>
    <message>
        <source>It needs %1, and “%2” was not found.</source>
        <translation>需要 %1，但未找到“%2”。</translation>
    </message>
    <message>
        <source>%1 was found, but does not run.</source>
        <translation>已找到 %1，但无法运行。</translation>
    </message>
    <message>
        <source>It needs %1 %2 or later, and %3 is installed.</source>
        <translation>需要 %1 %2 或更高版本，当前安装的是 %3。</translation>
    </message>
    <message>
        <source>%1 %2 is installed</source>
        <translation>已安装 %1 %2</translation>
    </message>
    <message>
        <source>It holds “%1”, which would hand it one of your own variables.</source>
        <translation>其配置包含“%1”，会借此读取你的环境变量。</translation>
    </message>
    <message>
        <source>One of its values holds a line break or an invisible character.</source>
        <translation>其配置中有值包含换行符或不可见字符。</translation>
    </message>
    <message>
        <source>It uses the transport “%1”, which Patchbay does not know.</source>
        <translation>此服务器使用 Patchbay 不支持的传输方式“%1”。</translation>
    </message>
    <message>
        <source>“%1” is not a server’s URL.</source>
        <translation>“%1”不是有效的服务器 URL。</translation>
    </message>
    <message>
        <source>Its URL is plain HTTP, so nothing that is sent to it is encrypted.</source>
        <translation>其 URL 使用明文 HTTP，发送的内容不会加密。</translation>
    </message>
    <message>
        <source>The key is sent after “Bearer”. For another scheme, type it before the key.</source>
        <translation>密钥将跟在“Bearer”之后发送。如需其他认证方案，请写在密钥前面。</translation>
    </message>
    <message>
        <source>It lists neither a package nor a URL, so there is nothing to install.</source>
        <translation>此服务器既未提供软件包也未提供 URL，无法安装。</translation>
    </message>
    <message>
        <source>Its publisher has marked it as deprecated.</source>
        <translation>发布者已将其标记为弃用。</translation>
    </message>
    <message>
        <source>The registry has deleted it, which often means spam or malware.</source>
        <translation>注册中心已将其删除，这通常意味着垃圾内容或恶意软件。</translation>
    </message>
    <message>
        <source>Its name is not of the form namespace/name.</source>
        <translation>其名称不符合“命名空间/名称”的格式。</translation>
    </message>
    <message>
        <source>These optional settings are left out: %1.</source>
        <translation>已省略以下可选设置：%1。</translation>
    </message>
    <message>
        <source>%1 loads only the servers in “mcp.allowed”, and calls their tools without asking. If you want that for Patchbay, add “patchbay” to the list and connect again.</source>
        <translation>%1 只加载“mcp.allowed”中的服务器，且调用其工具时不再询问。如果希望 Patchbay 也如此，请将“patchbay”加入该列表后重新连接。</translation>
    </message>
    <message>
        <source>a pattern in “mcp.excluded” matches “patchbay”. Change it and connect again.</source>
        <translation>“mcp.excluded”中的某个通配符匹配“patchbay”。请修改后重新连接。</translation>
    </message>
    <message>
        <source>a server named “patchbay” is already there, and does not start patchbay-cli. Rename or remove it.</source>
        <translation>已存在名为“patchbay”的服务器，但它启动的不是 patchbay-cli。请重命名或删除它。</translation>
    </message>
    <message>
        <source>this is UTF-16 text. Save the file as UTF-8.</source>
        <translation>这是 UTF-16 文本。请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>this is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>这不是 UTF-8 文本。请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>this agent cannot read a file that starts with a BOM. Save it as UTF-8 without one.</source>
        <translation>此智能体无法读取以 BOM 开头的文件。请保存为不带 BOM 的 UTF-8。</translation>
    </message>
    <message>
        <source>the file must hold a map of settings. Fix it in an editor.</source>
        <translation>文件内容必须是设置项的映射。请在编辑器中修正。</translation>
    </message>
    <message>
        <source>“%1” must be a map from names to servers. Fix it in an editor.</source>
        <translation>“%1”必须是从名称到服务器的映射。请在编辑器中修正。</translation>
    </message>
    <message>
        <source>more text follows the end of the JSON. Check the brackets.</source>
        <translation>JSON 结束后还有多余内容。请检查括号。</translation>
    </message>
    <message>
        <source>the file ends too early. Check the brackets and the quotes.</source>
        <translation>文件意外结束。请检查括号和引号。</translation>
    </message>
    <message>
        <source>this agent does not allow comments in its config. Remove the comment.</source>
        <translation>此智能体的配置不允许注释。请删除该注释。</translation>
    </message>
    <message>
        <source>this comment never ends. Close it with “*/”.</source>
        <translation>此注释未结束。请用“*/”闭合。</translation>
    </message>
    <message>
        <source>a value is missing or misspelt. Put text in straight double quotes.</source>
        <translation>值缺失或拼写有误。请用英文双引号括起字符串。</translation>
    </message>
    <message>
        <source>a comma or a closing bracket is missing before this.</source>
        <translation>此处之前缺少逗号或右括号。</translation>
    </message>
    <message>
        <source>this agent does not allow a comma before a closing bracket. Remove the comma.</source>
        <translation>此智能体不允许尾随逗号。请删除该逗号。</translation>
    </message>
    <message>
        <source>a key in straight double quotes is missing.</source>
        <translation>缺少用英文双引号括起的键。</translation>
    </message>
    <message>
        <source>a colon is missing after the key.</source>
        <translation>键后缺少冒号。</translation>
    </message>
    <message>
        <source>this key or table is already defined. Remove or rename one of them.</source>
        <translation>此键或表已定义。请删除或重命名其中一个。</translation>
    </message>
    <message>
        <source>TOML does not allow CR alone as a line break. Save the file with LF or CRLF.</source>
        <translation>TOML 不允许单独用 CR 换行。请以 LF 或 CRLF 保存文件。</translation>
    </message>
    <message>
        <source>this is not valid TOML. Check the quotes and the brackets.</source>
        <translation>这不是有效的 TOML。请检查引号和括号。</translation>
    </message>
    <message>
        <source>The registry at %1 has had too many requests (429). Try again in %2 s.</source>
        <translation>注册中心 %1 收到的请求过多（429）。请在 %2 秒后重试。</translation>
    </message>
    <message>
        <source>The registry at %1 has had too many requests (429). Try again later.</source>
        <translation>注册中心 %1 收到的请求过多（429）。请稍后重试。</translation>
    </message>
    <message>
        <source>%1 does not answer as an MCP registry does. Check the registry’s URL.</source>
        <translation>%1 的响应不符合 MCP 注册中心的格式。请检查注册中心 URL。</translation>
    </message>
    <message>
        <source>%1 sent more than %2 servers in one page.</source>
        <translation>%1 在一页中返回了超过 %2 个服务器。</translation>
    </message>
    <message>
        <source>The registry at %1 has no server “%2”, or has deleted it.</source>
        <translation>注册中心 %1 中没有服务器“%2”，或已将其删除。</translation>
    </message>
    <message>
        <source>The registry at %1 answered with HTTP %2. Try again later.</source>
        <translation>注册中心 %1 返回了 HTTP %2。请稍后重试。</translation>
    </message>
    <message>
        <source>The registry at %1 refused the request with HTTP %2.</source>
        <translation>注册中心 %1 拒绝了请求（HTTP %2）。</translation>
    </message>
    <message>
        <source>A registry names a server as namespace/name, such as io.github.ada/notes.</source>
        <translation>注册中心中的服务器名称格式为“命名空间/名称”，例如 io.github.ada/notes。</translation>
    </message>
    <message>
        <source>The registry could not be read. %1</source>
        <translation>无法读取注册中心。%1</translation>
    </message>
    <message>
        <source>It has the placeholder %1.</source>
        <translation>其配置含有占位符 %1。</translation>
    </message>
    <message>
        <source>It stays in %1. %2</source>
        <translation>保留在 %1 中。%2</translation>
    </message>
    <message>
        <source>Patchbay has it already, as “%1”.</source>
        <translation>Patchbay 中已有此服务器，名称为“%1”。</translation>
    </message>
    <message>
        <source>It moves into Patchbay.</source>
        <translation>将迁入 Patchbay。</translation>
    </message>
    <message>
        <source>It moves into Patchbay, as “%1”.</source>
        <translation>将迁入 Patchbay，名称为“%1”。</translation>
    </message>
    <message>
        <source>Sets in .env: %1</source>
        <translation>写入 .env：%1</translation>
    </message>
    <message>
        <source>If it needs a sign-in, sign in again in Patchbay.</source>
        <translation>如需登录，请在 Patchbay 中重新登录。</translation>
    </message>
    <message>
        <source>Patchbay’s window asks before calls of: %1.</source>
        <translation>调用以下工具前，Patchbay 窗口会先询问：%1。</translation>
    </message>
    <message>
        <source>%1 is left as it is. %2</source>
        <translation>%1 未作更改。%2</translation>
    </message>
    <message>
        <source>%1 keeps its access, and gets these servers.</source>
        <translation>%1 保留现有访问权限，并获得这些服务器。</translation>
    </message>
    <message>
        <source>%1 keeps the access that it has.</source>
        <translation>%1 保留现有访问权限。</translation>
    </message>
    <message>
        <source>%1 starts with just the tools that it has now.</source>
        <translation>%1 初始仅可使用它现有的工具。</translation>
    </message>
    <message>
        <source>%1 starts with access to all servers.</source>
        <translation>%1 初始可访问所有服务器。</translation>
    </message>
    <message>
        <source>Any agent that connects without a name gains the moved servers too.</source>
        <translation>未命名的智能体也将能使用迁入的服务器。</translation>
    </message>
    <message>
        <source>These gain the moved servers too: %1, and any agent that connects without a name.</source>
        <translation>%1 以及未命名的智能体也将能使用迁入的服务器。</translation>
    </message>
    <message>
        <source>It stays in Patchbay too, for %1.</source>
        <translation>同时保留在 Patchbay 中，供 %1 使用。</translation>
    </message>
    <message>
        <source>It stays in Patchbay too, for an agent that runs without a name.</source>
        <translation>同时保留在 Patchbay 中，供正在运行的未命名智能体使用。</translation>
    </message>
    <message>
        <source>It stays in Patchbay too, since it has been changed there.</source>
        <translation>此服务器在 Patchbay 中已被修改，因此也会保留在 Patchbay 中。</translation>
    </message>
    <message>
        <source>It leaves Patchbay.</source>
        <translation>将从 Patchbay 中移除。</translation>
    </message>
    <message>
        <source>The access of %1 is kept, for when you connect it again.</source>
        <translation>%1 的访问权限会保留，供再次连接时使用。</translation>
    </message>
    <message>
        <source>The access of %1 is removed.</source>
        <translation>%1 的访问权限将被移除。</translation>
    </message>
    <message>
        <source>%1 is damaged, so it is not known what connecting changed. Remove it. Copies of the agent’s config are in %2.</source>
        <translation>%1 已损坏，无法得知连接时做了哪些更改。请删除该文件。智能体配置的备份位于 %2。</translation>
    </message>
    <message>
        <source>%1 starts Patchbay as %2, which is no longer there.</source>
        <translation>%1 通过 %2 启动 Patchbay，但该程序已不存在。</translation>
    </message>
    <message>
        <source>Repair it on the Agents page, or run: patchbay-cli connect %1</source>
        <translation>请在“智能体”页面修复，或运行：patchbay-cli connect %1</translation>
    </message>
    <message>
        <source>“%1” has changed in its agent’s config. Start the import again.</source>
        <translation>“%1”在其智能体的配置中已更改。请重新导入。</translation>
    </message>
    <message>
        <source>You may not read the folder %1.</source>
        <translation>没有读取文件夹 %1 的权限。</translation>
    </message>
    <message>
        <source>Disconnected %1</source>
        <translation>已断开 %1</translation>
    </message>
    <message>
        <source>Added %1 servers</source>
        <translation>已添加 %1 个服务器</translation>
    </message>
    <message>
        <source>“%1” is a server of the catalog. Add it there, or run: patchbay-cli install %1</source>
        <translation>“%1”是服务器库中的服务器。请在服务器库中添加，或运行：patchbay-cli install %1</translation>
    </message>
    <message>
        <source>%1 asks before each call of: %2.</source>
        <translation>%1 在每次调用以下工具前都会询问：%2。</translation>
    </message>
    <message>
        <source>It passes “%1” to its container, and that variable is not set here. Add it to .env.</source>
        <translation>此服务器会将“%1”传给容器，但该变量未设置。请将其添加到 .env。</translation>
    </message>
    <message>
        <source>It is only for the project %1.</source>
        <translation>此服务器仅用于项目 %1。</translation>
    </message>
    <message>
        <source>Its only server is Patchbay itself, so there is nothing to import.</source>
        <translation>其中唯一的服务器就是 Patchbay 本身，没有可导入的内容。</translation>
    </message>
    <message>
        <source>“%1” must be a map of names to servers. Correct the file.</source>
        <translation>“%1”必须是从名称到服务器的映射。请修正该文件。</translation>
    </message>
    <message>
        <source>The command needs a name, and then the server’s command or URL. Check that all of it was copied.</source>
        <translation>该命令需要一个名称，以及服务器的命令或 URL。请检查是否已完整复制。</translation>
    </message>
    <message>
        <source>Its agent runs it in a sandbox or on another machine, by “%1”.</source>
        <translation>智能体根据“%1”在沙箱中或其他主机上运行此服务器。</translation>
    </message>
    <message>
        <source>It signs in with a client that was registered for another program. That client must also allow Patchbay’s callback address.</source>
        <translation>此服务器使用为其他程序注册的客户端登录。该客户端还必须允许 Patchbay 的回调地址。</translation>
    </message>
    <message>
        <source>“%1” was read as a variable, as some agents read it.</source>
        <translation>已将“%1”解析为变量，与部分智能体的行为一致。</translation>
    </message>
    <message>
        <source>Its agent asks for the value of “%1”, and keeps it.</source>
        <translation>“%1”的值由智能体询问并保存。</translation>
    </message>
    <message>
        <source>%1 does not fill in the variable “%2” there, but Patchbay would.</source>
        <translation>%1 不会在此处展开变量“%2”，但 Patchbay 会。</translation>
    </message>
    <message>
        <source>Agents differ on the unit of “%1”. It was read as milliseconds.</source>
        <translation>各智能体对“%1”的单位定义不同，已按毫秒读取。</translation>
    </message>
    <message>
        <source>Agents differ on the unit of “%1”. It was read as seconds.</source>
        <translation>各智能体对“%1”的单位定义不同，已按秒读取。</translation>
    </message>
    <message>
        <source>It gets a value through “%1”, which only its agent can supply. Add that value yourself.</source>
        <translation>此服务器通过“%1”获取的值只能由原智能体提供。请自行添加该值。</translation>
    </message>
    <message>
        <source>Patchbay has no exact equivalent of its rule in “%1”. Check its filter.</source>
        <translation>Patchbay 没有与“%1”中的规则完全对应的设置。请检查其过滤规则。</translation>
    </message>
    <message>
        <source>The settings of %1 allow this server by name, and do not allow Patchbay.</source>
        <translation>%1 的设置按名称允许此服务器，但不允许 Patchbay。</translation>
    </message>
    <message>
        <source>A file that may hold rules for it cannot be read. %1</source>
        <translation>无法读取可能包含此服务器规则的文件。%1</translation>
    </message>
    <message>
        <source>It stays in Patchbay, since the agent now has another server of that name.</source>
        <translation>智能体中已有另一个同名服务器，因此此服务器保留在 Patchbay 中。</translation>
    </message>
    <message>
        <source>It is in another file, %1.</source>
        <translation>此服务器位于另一个文件 %1 中。</translation>
    </message>
    <message>
        <source>So it is added as untrusted: Patchbay asks before each call, except of a tool that is marked read-only.</source>
        <translation>因此将其添加为不受信任：除标记为只读的工具外，每次调用前 Patchbay 都会询问。</translation>
    </message>
    <message>
        <source>The project %1 has a server of the same name in its place.</source>
        <translation>项目 %1 中的同名服务器会取代此服务器。</translation>
    </message>
    <message>
        <source>%1 asks before it calls this server, and calls Patchbay without asking.</source>
        <translation>%1 调用此服务器前会询问，而调用 Patchbay 时不会询问。</translation>
    </message>
    <message>
        <source>“%1” needs a value too, or “%2” would take its place.</source>
        <translation>“%1”也需要填写，否则“%2”会占用它的位置。</translation>
    </message>
    <message>
        <source>“%1” is passed as an argument. While the server runs, other users of the machine can read any password in it, even one that is kept in .env.</source>
        <translation>“%1”会作为命令行参数传递。服务器运行期间，同一主机上的其他用户可以读取其中的密码，即使密码保存在 .env 中。</translation>
    </message>
    <message>
        <source>“%1” is given twice, and takes one value.</source>
        <translation>“%1”被指定了两次，但它只接受一个值。</translation>
    </message>
    <message>
        <source>It does not say how its on/off options are written, so Patchbay guesses. Read the command.</source>
        <translation>此服务器未说明开关选项的写法，Patchbay 只能推测。请检查命令。</translation>
    </message>
    <message>
        <source>It sets %1, which lets another host supply its package.</source>
        <translation>此服务器设置了 %1，其软件包可能改由其他主机提供。</translation>
    </message>
    <message>
        <source>It uses “--env-file”, which would hand it every key in a file of yours.</source>
        <translation>此服务器使用了“--env-file”，会获得你某个文件中的所有密钥。</translation>
    </message>
    <message>
        <source>It mounts “%1”, which would hand it your keys.</source>
        <translation>此服务器挂载了“%1”，会获得你的密钥。</translation>
    </message>
    <message>
        <source>A registry’s URL must start with https:// or http://, and have no password, “?” or “#”.</source>
        <translation>注册中心的 URL 必须以 https:// 或 http:// 开头，且不能包含密码、“?”或“#”。</translation>
    </message>
    <message>
        <source>It is unreviewed, and published by %1.</source>
        <translation>此服务器未经审核，发布者为 %1。</translation>
    </message>
    <message>
        <source>The backup goes to %1.</source>
        <translation>备份将保存到 %1。</translation>
    </message>
    <message>
        <source>If it is running, restart it afterwards.</source>
        <translation>如果该智能体正在运行，请在完成后重启。</translation>
    </message>
    <message>
        <source>Added Patchbay to %1</source>
        <translation>已将 Patchbay 添加到 %1</translation>
    </message>
    <message>
        <source>Another “%1” differs from it in its command, URL or keys.</source>
        <translation>另一个“%1”的命令、URL 或密钥与此服务器不同。</translation>
    </message>
    <message>
        <source>Register client</source>
        <translation>注册客户端</translation>
    </message>
    <message>
        <source>Save the token</source>
        <translation>保存访问令牌</translation>
    </message>
    <message>
        <source>The config folder, the profile and the CLI path must each be one line of text.</source>
        <translation>配置目录、配置档和 CLI 路径都必须是单行文本。</translation>
    </message>
    <message>
        <source>Patchbay’s engine (process %1) is not responding.</source>
        <translation>Patchbay 引擎（进程 %1）没有响应。</translation>
    </message>
    <message>
        <source>The engine has reached its limit of %1 windows, commands and agents. Close one of them.</source>
        <translation>连接到引擎的窗口、命令和智能体已达 %1 个的上限。请关闭其中一个。</translation>
    </message>
    <message>
        <source>The running engine is version %1 (%2, process %3), which is not compatible with version %4.</source>
        <translation>运行中的引擎为 %1 版（%2，进程 %3），与 %4 版不兼容。</translation>
    </message>
    <message>
        <source>The running engine (process %1) is an older version. It cannot enforce access rules or apply tool customizations.</source>
        <translation>运行中的引擎（进程 %1）版本较旧，不支持访问规则和工具的自定义设置。</translation>
    </message>
    <message>
        <source>The client in the config</source>
        <translation>配置中的客户端</translation>
    </message>
    <message>
        <source>That is not the sign-in’s callback URL. Copy the full URL from the browser’s address bar: it starts with %1.</source>
        <translation>这不是此次登录的回调地址。请从浏览器地址栏复制以 %1 开头的完整地址。</translation>
    </message>
    <message>
        <source>The server now names %1 as its issuer, but the configured client belongs to %2, and is not sent there. Register a client with the new issuer, and put its ID in “oauth.client_id”.</source>
        <translation>服务器现在声明其颁发者为 %1，但配置中的客户端属于 %2，因此不会发送给新的颁发者。请向新的颁发者注册客户端，并将其 ID 填入“oauth.client_id”。</translation>
    </message>
    <message>
        <source>%1 does not support dynamic client registration. Create a client in its settings, with the callback URL %2, and give Patchbay the client ID.</source>
        <translation>%1 不支持动态客户端注册。请在其设置中创建客户端，回调地址填写 %2，再将客户端 ID 提供给 Patchbay。</translation>
    </message>
    <message>
        <source>The value of “%1” contains “${”, which would be read as a variable. Give another value, or one whole ${NAME}.</source>
        <translation>“%1”的值包含“${”，会被解析为变量。请使用其他值，或只填写一个完整的 ${NAME}。</translation>
    </message>
    <message>
        <source>Its package listens on HTTP, and a server’s config cannot both start a program and connect by URL. Start it yourself, then add its URL.</source>
        <translation>其软件包通过 HTTP 提供服务，而同一服务器无法既启动程序又通过 URL 连接。请自行启动，再添加其 URL。</translation>
    </message>
    <message>
        <source>“%1” on line %2 has no command or URL yet. Edit the server first.</source>
        <translation>第 %2 行的“%1”还没有命令或 URL。请先编辑该服务器。</translation>
    </message>
    <message>
        <source>Fix the filter first. %1</source>
        <translation>请先修正过滤规则。%1</translation>
    </message>
    <message>
        <source>The value is too long. Use at most %1 characters.</source>
        <translation>值过长，最多 %1 个字符。</translation>
    </message>
    <message>
        <source>The value still holds a masked secret. Type it in full.</source>
        <translation>值中仍含有已脱敏的密钥。请完整输入。</translation>
    </message>
    <message>
        <source>The value holds a line break or a control character. Remove it.</source>
        <translation>值中含有换行符或控制字符，请将其删除。</translation>
    </message>
    <message>
        <source>The number is too large. Use at most %1.</source>
        <translation>数值过大，最大为 %1。</translation>
    </message>
    <message>
        <source>Choose the client certificate first.</source>
        <translation>请先选择客户端证书。</translation>
    </message>
    <message>
        <source>“%1” has an invalid value. Remove it first, under Invalid values.</source>
        <translation>“%1”的值无效，请先在“无效的值”中将其移除。</translation>
    </message>
    <message>
        <source>Enter a whole number up to 999999, or 0 for no limit.</source>
        <translation>请输入不超过 999999 的整数，0 表示不限。</translation>
    </message>
    <message>
        <source>Enter a number of seconds up to 999999, such as 120 or 2.5.</source>
        <translation>请输入不超过 999999 的秒数，例如 120 或 2.5。</translation>
    </message>
    <message>
        <source>Enter true or false.</source>
        <translation>请输入 true 或 false。</translation>
    </message>
    <message>
        <source>Part of the command is hidden. Press Reveal to edit it, or type the whole command.</source>
        <translation>命令的一部分已隐藏。请点击“显示”后再编辑，或输入完整命令。</translation>
    </message>
    <message>
        <source>Patchbay does not edit the key “%1”.</source>
        <translation>Patchbay 不支持编辑配置项“%1”。</translation>
    </message>
    <message>
        <source>“%1” on line %2 of the config must hold keys and values. Fix it there first.</source>
        <translation>配置第 %2 行的“%1”必须是键值映射。请先在配置中修正。</translation>
    </message>
    <message>
        <source>Enter a value for %1.</source>
        <translation>请输入 %1 的值。</translation>
    </message>
    <message>
        <source>The value of %1 is larger than the limit of %2 KiB.</source>
        <translation>%1 的值超过了 %2 KiB 的上限。</translation>
    </message>
    <message>
        <source>The value of %1 contains a null character. Copy it again.</source>
        <translation>%1 的值包含空字符。请重新复制。</translation>
    </message>
    <message>
        <source>The value of %1 contains ${…}, which .env reads as another variable, and that one is not set.</source>
        <translation>%1 的值包含 ${…}，.env 会将其视为另一个变量，但该变量未设置。</translation>
    </message>
    <message>
        <source>Enter a value for at least one variable.</source>
        <translation>请至少为一个变量输入值。</translation>
    </message>
    <message>
        <source>Use only letters, digits and underscores in the name, as in GITHUB_TOKEN.</source>
        <translation>名称只能包含字母、数字和下划线，例如 GITHUB_TOKEN。</translation>
    </message>
    <message>
        <source>%1 is already in .env. Replace its value on the Secrets page.</source>
        <translation>.env 中已有 %1。请在“密钥”页面替换它的值。</translation>
    </message>
    <message>
        <source>%1 is not in .env.</source>
        <translation>.env 中没有 %1。</translation>
    </message>
    <message>
        <source>Something else may use %1, so nothing was removed. Try again without deleting it.</source>
        <translation>%1 可能仍在别处使用，因此未移除任何内容。请保留该变量后重试。</translation>
    </message>
    <message>
        <source>“mcp_servers” must be a map of server names to their settings, without dashes.</source>
        <translation>“mcp_servers”必须是服务器名称到配置的映射，名称前不加短横线。</translation>
    </message>
    <message>
        <source>a single string</source>
        <translation>单个字符串</translation>
    </message>
    <message>
        <source>a list of strings, such as [&quot;-y&quot;, &quot;package&quot;]; quote an item that contains “: ”</source>
        <translation>字符串列表，例如 [&quot;-y&quot;, &quot;package&quot;]；含有“: ”的项需加引号</translation>
    </message>
    <message>
        <source>a map of names to strings, such as NAME: value</source>
        <translation>名称到字符串的映射，例如 NAME: value</translation>
    </message>
    <message>
        <source>a string or a list of strings</source>
        <translation>字符串或字符串列表</translation>
    </message>
    <message>
        <source>true, false or a string</source>
        <translation>布尔值（true、false）或字符串</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>The program that runs this server.</source>
        <translation>运行此服务器的程序。</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Working directory</source>
        <translation>工作目录</translation>
    </message>
    <message>
        <source>The folder that the server starts in.</source>
        <translation>服务器启动时所在的文件夹。</translation>
    </message>
    <message>
        <source>Your home folder</source>
        <translation>用户主目录</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>Variables that the server gets, such as its API key.</source>
        <translation>传给服务器的变量，例如 API 密钥。</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>The address of this server.</source>
        <translation>此服务器的地址。</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>传输方式</translation>
    </message>
    <message>
        <source>Automatic tries Streamable HTTP, then HTTP+SSE.</source>
        <translation>“自动”先尝试 Streamable HTTP，再尝试 HTTP+SSE。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>HTTP+SSE only</source>
        <translation>仅 HTTP+SSE</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>请求头</translation>
    </message>
    <message>
        <source>Sent with each request, such as an API key.</source>
        <translation>随每个请求发送，例如 API 密钥。</translation>
    </message>
    <message>
        <source>Call timeout</source>
        <translation>调用超时</translation>
    </message>
    <message>
        <source>How long a tool call may take.</source>
        <translation>单次工具调用的最长时间。</translation>
    </message>
    <message>
        <source>Timeout %1 s</source>
        <translation>超时 %1 秒</translation>
    </message>
    <message>
        <source>Connection timeout</source>
        <translation>连接超时</translation>
    </message>
    <message>
        <source>How long the server may take to connect and list its tools.</source>
        <translation>服务器完成连接并列出工具的最长时间。</translation>
    </message>
    <message>
        <source>Connection timeout %1 s</source>
        <translation>连接超时 %1 秒</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>A disabled server keeps its settings, but does not run.</source>
        <translation>已禁用的服务器会保留配置，但不会运行。</translation>
    </message>
    <message>
        <source>Start on demand</source>
        <translation>按需启动</translation>
    </message>
    <message>
        <source>Use the saved list of tools, and connect on the first call.</source>
        <translation>使用已缓存的工具列表，首次调用时才连接。</translation>
    </message>
    <message>
        <source>On demand</source>
        <translation>按需启动</translation>
    </message>
    <message>
        <source>Ask before calls that may write</source>
        <translation>可能写入的调用需先询问</translation>
    </message>
    <message>
        <source>You approve each call through Patchbay unless the server marks the tool read-only. New and changed tools wait for your review.</source>
        <translation>经由 Patchbay 的每次调用都需你批准，服务器标记为只读的工具除外。新增和有变更的工具需经你审查。</translation>
    </message>
    <message>
        <source>Asks first</source>
        <translation>先询问</translation>
    </message>
    <message>
        <source>Stop when idle</source>
        <translation>空闲时停止</translation>
    </message>
    <message>
        <source>Stop the server after this many seconds without a call. The next call starts it again.</source>
        <translation>超过此秒数没有调用即停止服务器，下次调用时再启动。</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Stops when idle</source>
        <translation>空闲即停</translation>
    </message>
    <message>
        <source>Maximum lifetime</source>
        <translation>最长运行时间</translation>
    </message>
    <message>
        <source>Stop the server after this many seconds, but never during a call. The next call starts it again.</source>
        <translation>运行达到此秒数后停止服务器，但不会中断调用。下次调用时再启动。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Limited lifetime</source>
        <translation>限时运行</translation>
    </message>
    <message>
        <source>Protocol version</source>
        <translation>协议版本</translation>
    </message>
    <message>
        <source>Which MCP handshake to try first. Change it only if the server does not connect.</source>
        <translation>优先尝试哪种 MCP 握手方式。仅在服务器无法连接时修改。</translation>
    </message>
    <message>
        <source>Stateless first</source>
        <translation>优先无状态协议</translation>
    </message>
    <message>
        <source>Legacy only</source>
        <translation>仅旧版协议</translation>
    </message>
    <message>
        <source>Protocol: %1</source>
        <translation>协议：%1</translation>
    </message>
    <message>
        <source>Keepalive interval</source>
        <translation>保活间隔</translation>
    </message>
    <message>
        <source>How often to check that the server still responds. Less than 5 seconds counts as 5.</source>
        <translation>每隔多久检查一次服务器是否仍有响应。不足 5 秒按 5 秒计。</translation>
    </message>
    <message>
        <source>Verify the TLS certificate</source>
        <translation>验证 TLS 证书</translation>
    </message>
    <message>
        <source>For a private certificate authority, keep this on and choose its CA bundle.</source>
        <translation>如使用私有证书颁发机构，请保持开启并选择其 CA 证书文件。</translation>
    </message>
    <message>
        <source>CA bundle (optional)</source>
        <translation>CA 证书文件（可选）</translation>
    </message>
    <message>
        <source>Anyone on the network could then pose as this server, and read your API keys and data. For a self-signed certificate, choose its CA bundle instead.</source>
        <translation>关闭后，网络上的任何人都可能冒充此服务器，读取你的 API 密钥和数据。如果是自签名证书，请改为选择其 CA 证书文件。</translation>
    </message>
    <message>
        <source>TLS unchecked</source>
        <translation>未验证 TLS</translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation>客户端证书</translation>
    </message>
    <message>
        <source>A PEM file, for a server that requires mutual TLS.</source>
        <translation>PEM 文件，用于要求双向 TLS 的服务器。</translation>
    </message>
    <message>
        <source>Client key</source>
        <translation>客户端私钥</translation>
    </message>
    <message>
        <source>The private key, if it is not in the certificate’s file.</source>
        <translation>私钥不在证书文件中时填写。</translation>
    </message>
    <message>
        <source>Client key password</source>
        <translation>私钥密码</translation>
    </message>
    <message>
        <source>For an encrypted key. It is saved in .env.</source>
        <translation>用于已加密的私钥。密码保存在 .env 中。</translation>
    </message>
    <message>
        <source>Identity header</source>
        <translation>身份请求头</translation>
    </message>
    <message>
        <source>The name of an extra header that tells the server who is calling, such as X-User-Id.</source>
        <translation>向服务器表明调用方身份的附加请求头名称，例如 X-User-Id。</translation>
    </message>
    <message>
        <source>Identity source</source>
        <translation>身份来源</translation>
    </message>
    <message>
        <source>What the identity header holds.</source>
        <translation>身份请求头的内容来源。</translation>
    </message>
    <message>
        <source>The identity value</source>
        <translation>身份值</translation>
    </message>
    <message>
        <source>The profile’s name</source>
        <translation>配置档名称</translation>
    </message>
    <message>
        <source>Identity value</source>
        <translation>身份值</translation>
    </message>
    <message>
        <source>The text to send in the identity header.</source>
        <translation>在身份请求头中发送的文本。</translation>
    </message>
    <message>
        <source>Authentication</source>
        <translation>认证方式</translation>
    </message>
    <message>
        <source>Automatic offers a sign-in when the server asks for one. Hermes signs in only with OAuth.</source>
        <translation>“自动”会在服务器要求时提示登录。只有选择 OAuth，Hermes 才会登录。</translation>
    </message>
    <message>
        <source>OAuth</source>
        <translation>OAuth</translation>
    </message>
    <message>
        <source>API key or none</source>
        <translation>API 密钥或无需认证</translation>
    </message>
    <message>
        <source>Allowlist</source>
        <translation>白名单</translation>
    </message>
    <message>
        <source>If there is one, only the tools that it matches are enabled.</source>
        <translation>设置后，仅启用与之匹配的工具。</translation>
    </message>
    <message>
        <source>Blocklist</source>
        <translation>黑名单</translation>
    </message>
    <message>
        <source>The tools that it matches are disabled.</source>
        <translation>与之匹配的工具将被禁用。</translation>
    </message>
    <message>
        <source>Resource tools</source>
        <translation>资源工具</translation>
    </message>
    <message>
        <source>Add list_resources and read_resource, if the server has resources.</source>
        <translation>服务器提供资源时，添加 list_resources 和 read_resource。</translation>
    </message>
    <message>
        <source>Prompt tools</source>
        <translation>提示词工具</translation>
    </message>
    <message>
        <source>Add list_prompts and get_prompt, if the server has prompts.</source>
        <translation>服务器提供提示词时，添加 list_prompts 和 get_prompt。</translation>
    </message>
    <message>
        <source>Allow forms (elicitation)</source>
        <translation>允许表单（elicitation）</translation>
    </message>
    <message>
        <source>A tool may ask you for input while it runs.</source>
        <translation>工具运行时可以请你输入信息。</translation>
    </message>
    <message>
        <source>No forms</source>
        <translation>禁用表单</translation>
    </message>
    <message>
        <source>Form timeout</source>
        <translation>表单超时</translation>
    </message>
    <message>
        <source>How long you have to fill in a form.</source>
        <translation>填写表单的最长时间。</translation>
    </message>
    <message>
        <source>Allow sampling</source>
        <translation>允许采样</translation>
    </message>
    <message>
        <source>The server may send prompts to your agent’s model, which uses your tokens.</source>
        <translation>服务器可以向智能体的模型发送提示词，这会消耗你的 Token。</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>采样</translation>
    </message>
    <message>
        <source>Tokens per sampling request</source>
        <translation>单次采样 Token 上限</translation>
    </message>
    <message>
        <source>A request for more tokens is lowered to this number.</source>
        <translation>请求的 Token 数超过此值时，按此值处理。</translation>
    </message>
    <message>
        <source>Sampling timeout</source>
        <translation>采样超时</translation>
    </message>
    <message>
        <source>How long the model may take to respond.</source>
        <translation>等待模型响应的最长时间。</translation>
    </message>
    <message>
        <source>Sampling requests per minute</source>
        <translation>每分钟采样请求数</translation>
    </message>
    <message>
        <source>Further requests are refused.</source>
        <translation>超出的请求将被拒绝。</translation>
    </message>
    <message>
        <source>Allowed models</source>
        <translation>允许的模型</translation>
    </message>
    <message>
        <source>Separate names with commas. A response from another model never reaches the server.</source>
        <translation>用逗号分隔名称。其他模型的响应不会发给服务器。</translation>
    </message>
    <message>
        <source>Any model</source>
        <translation>任意模型</translation>
    </message>
    <message>
        <source>Preferred model</source>
        <translation>首选模型</translation>
    </message>
    <message>
        <source>A hint for the agent, which chooses the model.</source>
        <translation>仅供智能体参考，模型由智能体选择。</translation>
    </message>
    <message>
        <source>Client ID</source>
        <translation>客户端 ID</translation>
    </message>
    <message>
        <source>For an OAuth client that you registered with the provider.</source>
        <translation>用于你在提供方注册的 OAuth 客户端。</translation>
    </message>
    <message>
        <source>Client secret</source>
        <translation>客户端密钥</translation>
    </message>
    <message>
        <source>That client’s secret, if it has one. It is saved in .env.</source>
        <translation>该客户端的密钥（如有）。保存在 .env 中。</translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation>权限范围</translation>
    </message>
    <message>
        <source>The permissions to ask for at the next sign-in. Separate them with spaces.</source>
        <translation>下次登录时申请的权限，用空格分隔。</translation>
    </message>
    <message>
        <source>What the server asks for</source>
        <translation>按服务器要求</translation>
    </message>
    <message>
        <source>Sign-in method</source>
        <translation>登录方式</translation>
    </message>
    <message>
        <source>Client credentials need a client ID and a secret, and no one signs in.</source>
        <translation>客户端凭据需要客户端 ID 和密钥，无需人工登录。</translation>
    </message>
    <message>
        <source>Browser</source>
        <translation>浏览器</translation>
    </message>
    <message>
        <source>Device code</source>
        <translation>设备码</translation>
    </message>
    <message>
        <source>Client credentials</source>
        <translation>客户端凭据</translation>
    </message>
    <message>
        <source>Client authentication</source>
        <translation>客户端认证方式</translation>
    </message>
    <message>
        <source>How the client secret is sent to the provider.</source>
        <translation>向提供方发送客户端密钥的方式。</translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation>不发送</translation>
    </message>
    <message>
        <source>HTTP Basic</source>
        <translation>HTTP Basic</translation>
    </message>
    <message>
        <source>In the request body</source>
        <translation>放在请求体中</translation>
    </message>
    <message>
        <source>Client name</source>
        <translation>客户端名称</translation>
    </message>
    <message>
        <source>The name that Patchbay registers with the provider.</source>
        <translation>Patchbay 向提供方注册时使用的名称。</translation>
    </message>
    <message>
        <source>Sign-in timeout</source>
        <translation>登录超时</translation>
    </message>
    <message>
        <source>How long to wait for you to finish in the browser.</source>
        <translation>等待你在浏览器中完成登录的最长时间。</translation>
    </message>
    <message>
        <source>Callback host</source>
        <translation>回调主机</translation>
    </message>
    <message>
        <source>The host in the callback URL: 127.0.0.1 or localhost.</source>
        <translation>回调地址中的主机：127.0.0.1 或 localhost。</translation>
    </message>
    <message>
        <source>Callback port</source>
        <translation>回调端口</translation>
    </message>
    <message>
        <source>Set it if the provider accepts only one callback URL.</source>
        <translation>提供方只接受固定回调地址时设置。</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Public callback URL</source>
        <translation>公网回调地址</translation>
    </message>
    <message>
        <source>An address that a reverse proxy forwards to the callback port.</source>
        <translation>由反向代理转发到回调端口的地址。</translation>
    </message>
    <message>
        <source>Client metadata URL</source>
        <translation>客户端元数据 URL</translation>
    </message>
    <message>
        <source>The HTTPS address of a Client ID Metadata Document.</source>
        <translation>客户端 ID 元数据文档的 HTTPS 地址。</translation>
    </message>
    <message>
        <source>Use the client metadata document</source>
        <translation>使用客户端元数据文档</translation>
    </message>
    <message>
        <source>When this is off, Patchbay registers a client instead.</source>
        <translation>关闭后，Patchbay 改为注册客户端。</translation>
    </message>
    <message>
        <source>Trusted issuer</source>
        <translation>信任的颁发者</translation>
    </message>
    <message>
        <source>Accept this issuer in the provider’s metadata. That turns off a check against attacks.</source>
        <translation>接受提供方元数据中的此颁发者（issuer）。这会关闭一项防攻击检查。</translation>
    </message>
    <message>
        <source>Issuer overridden</source>
        <translation>已指定颁发者</translation>
    </message>
    <message>
        <source>Send the resource parameter</source>
        <translation>发送 resource 参数</translation>
    </message>
    <message>
        <source>It ties a token to this server. Change it only if the provider refuses it.</source>
        <translation>该参数将访问令牌绑定到此服务器。仅在提供方拒绝时修改。</translation>
    </message>
    <message>
        <source>The server’s own</source>
        <translation>由服务器决定</translation>
    </message>
    <message>
        <source>Assume PKCE</source>
        <translation>假定支持 PKCE</translation>
    </message>
    <message>
        <source>For a provider that supports PKCE without saying so. With any other, a sign-in could be taken over.</source>
        <translation>用于支持 PKCE 但未声明的提供方。若提供方不支持，登录可能被劫持。</translation>
    </message>
    <message>
        <source>User agent</source>
        <translation>User-Agent</translation>
    </message>
    <message>
        <source>The User-Agent header of requests to the provider.</source>
        <translation>向提供方发送请求时的 User-Agent 请求头。</translation>
    </message>
    <message>
        <source>the server needs a “command” or a “url”, indented under its name.</source>
        <translation>服务器需要“command”或“url”，请缩进写在其名称下方。</translation>
    </message>
    <message>
        <source>“command” is ignored, because the server has a “url”.</source>
        <translation>此服务器已设置“url”，因此“command”会被忽略。</translation>
    </message>
    <message>
        <source>Patchbay sends the configured Authorization header instead of the sign-in, but Hermes may do the opposite. Remove one of the two.</source>
        <translation>Patchbay 会发送配置中的 Authorization 请求头而非登录凭据，但 Hermes 可能正好相反。请移除其中一个。</translation>
    </message>
    <message>
        <source>an empty “include” disables every tool. Remove it to enable them.</source>
        <translation>“include”为空会禁用所有工具。移除该键即可启用。</translation>
    </message>
    <message>
        <source>Hermes 0.19 reads “include: []” as no filter, and enables the tools. Write [&quot;&quot;].</source>
        <translation>Hermes 0.19 会把“include: []”当作没有过滤规则，从而启用这些工具。请写成 [&quot;&quot;]。</translation>
    </message>
    <message>
        <source>It may come from “secrets.command”, which Patchbay runs only once you allow it, in Patchbay’s window or with “patchbay-cli secrets-command allow”. Or add %1 to .env.</source>
        <translation>该变量可能来自“secrets.command”。在 Patchbay 窗口中或通过“patchbay-cli secrets-command allow”允许后，Patchbay 才会运行该命令。也可以将 %1 添加到 .env。</translation>
    </message>
    <message>
        <source>The pattern “%1” enables that tool. Remove the pattern, or replace it with the names to keep.</source>
        <translation>通配符“%1”启用了该工具。请移除此通配符，或将其替换为要保留的工具名称。</translation>
    </message>
    <message>
        <source>The pattern “%1” disables that tool. Remove the pattern, or replace it with the names to disable.</source>
        <translation>通配符“%1”禁用了该工具。请移除此通配符，或将其替换为要禁用的工具名称。</translation>
    </message>
    <message>
        <source>Use up to 64 lowercase letters, digits, “-” and “_”, starting with a letter or digit.</source>
        <translation>请使用小写字母、数字、“-”和“_”，以字母或数字开头，最多 64 个字符。</translation>
    </message>
    <message>
        <source>There is already a profile “%1”. Choose another name.</source>
        <translation>配置档“%1”已存在。请换一个名称。</translation>
    </message>
    <message>
        <source>Hermes reserves the name “%1”. Choose another name.</source>
        <translation>“%1”是 Hermes 的保留名称。请换一个名称。</translation>
    </message>
    <message>
        <source>“%1” has changed since that edit was undone, so the edit cannot be redone.</source>
        <translation>撤销该更改后“%1”又被修改过，因此无法重做。</translation>
    </message>
    <message>
        <source>Patchbay is running for the profile “%1”. Close the window, daemon or agent that uses it, then try again.</source>
        <translation>Patchbay 正在使用配置档“%1”。请关闭使用它的窗口、守护进程或智能体后重试。</translation>
    </message>
    <message>
        <source>%1 could not be moved to the trash, so nothing was deleted. If its disk has no trash, delete the folder yourself. Cause: %2</source>
        <translation>无法将 %1 移到回收站，因此未删除任何内容。如果所在磁盘没有回收站，请手动删除该文件夹。原因：%2</translation>
    </message>
    <message>
        <source>The default profile holds all the others, so it cannot be renamed or deleted.</source>
        <translation>默认配置档包含其他所有配置档，因此无法重命名或删除。</translation>
    </message>
    <message>
        <source>There is no profile “%1”.</source>
        <translation>配置档“%1”不存在。</translation>
    </message>
    <message>
        <source>The Hermes gateway is running for “%1”. Stop it first: hermes -p %1 gateway stop</source>
        <translation>“%1”的 Hermes 网关正在运行。请先停止：hermes -p %1 gateway stop</translation>
    </message>
    <message>
        <source>Cannot rename %1 to %2. Check that the name is free and that you may write there.</source>
        <translation>无法将 %1 重命名为 %2。请确认名称未被占用且你有写入权限。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB. Make the change in an editor.</source>
        <translation>文件超过了 %1 MiB 的上限。请在编辑器中手动修改。</translation>
    </message>
    <message>
        <source>a string contains a line break or a control character. Check the quotes.</source>
        <translation>字符串中含有换行符或控制字符。请检查引号。</translation>
    </message>
    <message>
        <source>a string contains a “\” that starts no escape. Write it twice.</source>
        <translation>字符串中的“\”不是有效的转义。请写成“\\”。</translation>
    </message>
    <message>
        <source>“%2” is new or has changed, and “%1” is untrusted. Review the tool in Patchbay’s window, or with “patchbay-cli review %1”.</source>
        <translation>工具“%2”为新增或已变更，而“%1”不受信任。请在 Patchbay 窗口中审查，或运行“patchbay-cli review %1”。</translation>
    </message>
    <message>
        <source>The tool “%2” of “%1” is disabled. Enable it first.</source>
        <translation>“%1”的工具“%2”已禁用。请先启用。</translation>
    </message>
    <message>
        <source>The prompts of “%1” are disabled.</source>
        <translation>“%1”的提示词已禁用。</translation>
    </message>
    <message>
        <source>The resources of “%1” are disabled.</source>
        <translation>“%1”的资源已禁用。</translation>
    </message>
    <message>
        <source>The agent “%1” has no access to the server “%2”.</source>
        <translation>智能体“%1”无权访问服务器“%2”。</translation>
    </message>
    <message>
        <source>The access rules of “%1” block “%3” of “%2”.</source>
        <translation>“%1”的访问规则禁止使用“%2”的“%3”。</translation>
    </message>
    <message>
        <source>The access rules of “%1” block the prompts of “%2”.</source>
        <translation>“%1”的访问规则禁止使用“%2”的提示词。</translation>
    </message>
    <message>
        <source>The access rules of “%1” block the resources of “%2”.</source>
        <translation>“%1”的访问规则禁止使用“%2”的资源。</translation>
    </message>
    <message>
        <source>The agent “%1” has read-only access, and “%2” is not marked read-only.</source>
        <translation>智能体“%1”只有只读权限，而“%2”未标记为只读。</translation>
    </message>
    <message>
        <source>This agent’s access rules require approval for each call of “%2”, and no window can ask for “serve --private”. Leave that option out, or allow the tool.</source>
        <translation>此智能体的访问规则要求每次调用“%2”都经过批准，但“serve --private”不支持在窗口中批准。请去掉该选项，或允许该工具。</translation>
    </message>
    <message>
        <source>This agent’s access rules require approval for each call of “%2”, and no window is open to ask. Open Patchbay’s window, or allow the tool.</source>
        <translation>此智能体的访问规则要求每次调用“%2”都经过批准，但 Patchbay 窗口未打开。请打开窗口，或允许该工具。</translation>
    </message>
    <message>
        <source>“%1” is untrusted, so each call of “%2” needs approval, and no window is open to ask. Open Patchbay’s window, or set “trust: full”.</source>
        <translation>“%1”不受信任，每次调用“%2”都需要批准，但 Patchbay 窗口未打开。请打开窗口，或设置“trust: full”。</translation>
    </message>
    <message>
        <source>There is no edit to redo.</source>
        <translation>没有可重做的更改。</translation>
    </message>
    <message>
        <source>%1 It is skipped from now on.</source>
        <translation>%1此后将跳过该更改。</translation>
    </message>
    <message>
        <source>That edit has not been undone.</source>
        <translation>该更改尚未撤销。</translation>
    </message>
    <message>
        <source>Its “patchbay” server is set up for another host or another agent. Remove that server first.</source>
        <translation>其中的“patchbay”服务器是为其他主机或其他智能体配置的。请先移除该服务器。</translation>
    </message>
    <message>
        <source>Its “patchbay” server has %1, so it would lose the moved servers. Remove that option first.</source>
        <translation>其中的“patchbay”服务器带有 %1，因此该智能体将无法使用迁入的服务器。请先移除该选项。</translation>
    </message>
    <message>
        <source>%1 has no access to any server. Select some on the Agents page.</source>
        <translation>%1 无权访问任何服务器。请在“智能体”页面选择。</translation>
    </message>
    <message>
        <source>Until now it used Patchbay with another config folder or profile.</source>
        <translation>此前该智能体通过 Patchbay 使用的是其他配置目录或配置档。</translation>
    </message>
    <message>
        <source>Unless its config says otherwise, a local server then starts in your home folder, and gets few of your environment variables.</source>
        <translation>除非另有配置，本地服务器将在用户主目录中启动，且只继承少量环境变量。</translation>
    </message>
    <message>
        <source>Patchbay is disabled in the config of %1.</source>
        <translation>Patchbay 在 %1 的配置中已被禁用。</translation>
    </message>
    <message>
        <source>%1 asks for the access rules of “%2”, which do not exist.</source>
        <translation>%1 要使用“%2”的访问规则，但该规则不存在。</translation>
    </message>
    <message>
        <source>The config of %1 no longer starts Patchbay for this config folder.</source>
        <translation>%1 的配置已不再为此配置目录启动 Patchbay。</translation>
    </message>
    <message>
        <source>The access rules of “%1” name the server “%2”, which is not in the config.</source>
        <translation>“%1”的访问规则引用了配置中不存在的服务器“%2”。</translation>
    </message>
    <message>
        <source>The access rule “%2” of “%1” matches no tool.</source>
        <translation>“%1”的访问规则“%2”未匹配任何工具。</translation>
    </message>
    <message>
        <source>Add it on the Agents page and use the setup there, or add --search to its command.</source>
        <translation>请在“智能体”页面添加该智能体并使用其接入配置，或在其命令中加上 --search。</translation>
    </message>
    <message>
        <source>A secret is stored as plain text in config.yaml, where a copy or a screenshot would leak it.</source>
        <translation>config.yaml 中存有明文密钥，复制文件或截图都可能导致泄露。</translation>
    </message>
    <message>
        <source>Add the line %1=… to .env, beside the config. Or edit the server, and type the value in place of ${%1}.</source>
        <translation>请在配置文件同目录的 .env 中添加一行 %1=…；或编辑该服务器，用实际的值替换 ${%1}。</translation>
    </message>
    <message>
        <source>Fix the server’s config in %1.</source>
        <translation>请在 %1 中修正此服务器的配置。</translation>
    </message>
    <message>
        <source>Install the program, or fix the server’s command and working directory.</source>
        <translation>请安装该程序，或修正服务器的命令和工作目录。</translation>
    </message>
    <message>
        <source>Read the server’s log, or use Test connection (“patchbay-cli probe”) to see which step fails.</source>
        <translation>请查看服务器日志，或使用“测试连接”（“patchbay-cli probe”）找出失败的步骤。</translation>
    </message>
    <message>
        <source>No rule disables any of this server’s tools, so agents get the destructive ones too: %1</source>
        <translation>没有规则禁用此服务器的任何工具，因此智能体也能使用以下破坏性工具：%1</translation>
    </message>
    <message>
        <source>Disable those that no agent needs, or keep only the read-only tools.</source>
        <translation>请禁用智能体用不到的工具，或仅启用只读工具。</translation>
    </message>
    <message>
        <source>Disable one of the two tools.</source>
        <translation>请禁用其中一个工具。</translation>
    </message>
    <message>
        <source>Rename one of the two servers, or disable one of the tools.</source>
        <translation>请重命名其中一个服务器，或禁用其中一个工具。</translation>
    </message>
    <message>
        <source>Delete the file. The warnings that you dismissed are then shown again.</source>
        <translation>请删除该文件。之前忽略的警告会重新显示。</translation>
    </message>
    <message>
        <source>At most %1 warnings can be dismissed.</source>
        <translation>最多可忽略 %1 个警告。</translation>
    </message>
    <message>
        <source>These tools have invisible characters in their descriptions: %1</source>
        <translation>以下工具的描述含有不可见字符：%1</translation>
    </message>
    <message>
        <source>A model reads them and you cannot, so they can hide instructions. Disable these tools unless you trust the server.</source>
        <translation>你看不到这些字符，模型却能读取，因此其中可能藏有指令。除非你信任此服务器，否则请禁用这些工具。</translation>
    </message>
    <message>
        <source>The enabled tools cost about %1 tokens, and this server’s share is %2. Many models have a context window of only %3.</source>
        <translation>已启用的工具约占 %1 Token，其中此服务器占 %2。许多模型的上下文窗口只有 %3。</translation>
    </message>
    <message>
        <source>Disable the tools that you do not need, or switch your agents to search mode on the Agents page.</source>
        <translation>请禁用不需要的工具，或在“智能体”页面将智能体切换为搜索模式。</translation>
    </message>
    <message>
        <source>%1 (error %2)</source>
        <translation>%1（错误码 %2）</translation>
    </message>
    <message>
        <source>“calls” in %1 is not a list. Correct the file or delete it.</source>
        <translation>%1 中的“calls”不是列表。请修正或删除该文件。</translation>
    </message>
    <message>
        <source>Give the call a name of at most %1 characters.</source>
        <translation>请为此调用命名，最多 %1 个字符。</translation>
    </message>
    <message>
        <source>The arguments are larger than %1 KiB, so they cannot be saved. Shorten them.</source>
        <translation>参数超过 %1 KiB，无法保存。请精简参数。</translation>
    </message>
    <message>
        <source>Only arguments that are a JSON object can be saved.</source>
        <translation>参数必须是 JSON 对象才能保存。</translation>
    </message>
    <message>
        <source>A tool can have %1 saved calls. Delete one first.</source>
        <translation>每个工具最多保存 %1 个调用。请先删除一个。</translation>
    </message>
    <message>
        <source>%1 is full. Delete some saved calls first.</source>
        <translation>%1 已满。请先删除一些已保存的调用。</translation>
    </message>
    <message>
        <source>The first connection attempt timed out after %1 s. The next attempt gets the full “connect_timeout”.</source>
        <translation>首次连接在 %1 秒后超时。下次尝试将使用完整的“connect_timeout”时长。</translation>
    </message>
    <message>
        <source>No agent or Patchbay window was available to answer.</source>
        <translation>没有可以处理此请求的智能体或 Patchbay 窗口。</translation>
    </message>
    <message>
        <source>%1 %2, protocol version %3, over %4</source>
        <translation>%1 %2，协议版本 %3，通过 %4 连接</translation>
    </message>
    <message>
        <source>The server was removed or moved to another site during the sign-in.</source>
        <translation>登录期间，该服务器已被移除或改为指向其他站点。</translation>
    </message>
    <message>
        <source>Disabled.</source>
        <translation>已禁用。</translation>
    </message>
    <message>
        <source>“%1” is disabled. Enable it first.</source>
        <translation>“%1”已禁用。请先启用。</translation>
    </message>
    <message>
        <source>Disabled read-only mode for %1</source>
        <translation>已取消 %1 的只读限制</translation>
    </message>
    <message>
        <source>Changed the customization of %1</source>
        <translation>已更改 %1 的自定义设置</translation>
    </message>
    <message>
        <source>Disabled the tool %1</source>
        <translation>已禁用工具 %1</translation>
    </message>
    <message>
        <source>Enabled the tool %1</source>
        <translation>已启用工具 %1</translation>
    </message>
    <message>
        <source>Disabled %1 tools of %2</source>
        <translation>已禁用 %2 的 %1 个工具</translation>
    </message>
    <message>
        <source>Enabled %1 tools of %2</source>
        <translation>已启用 %2 的 %1 个工具</translation>
    </message>
    <message>
        <source>Enabled %1</source>
        <translation>已启用 %1</translation>
    </message>
    <message>
        <source>Disabled %1</source>
        <translation>已禁用 %1</translation>
    </message>
    <message>
        <source>Enabled %1 servers</source>
        <translation>已启用 %1 个服务器</translation>
    </message>
    <message>
        <source>Disabled %1 servers</source>
        <translation>已禁用 %1 个服务器</translation>
    </message>
    <message>
        <source>The server “%1” is named twice. Put its changes together.</source>
        <translation>服务器“%1”出现了两次。请合并对它的更改。</translation>
    </message>
    <message>
        <source>Changed the filters of %1 servers</source>
        <translation>已更改 %1 个服务器的过滤规则</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>已重置 %1</translation>
    </message>
    <message>
        <source>Changed %1</source>
        <translation>已更改 %1</translation>
    </message>
    <message>
        <source>Patchbay cannot edit the config of “%1”. It supports: %2. For any other agent, paste the setup from the Agents page.</source>
        <translation>Patchbay 无法自动配置“%1”。支持的智能体：%2。其他智能体请从“智能体”页面复制接入配置。</translation>
    </message>
    <message>
        <source>“%1” is not a setting that can be changed here.</source>
        <translation>“%1”不是可在此处修改的设置。</translation>
    </message>
    <message>
        <source>Reset “%1” for %2</source>
        <translation>已重置 %2 的“%1”</translation>
    </message>
    <message>
        <source>Changed “%1” for %2</source>
        <translation>已更改 %2 的“%1”</translation>
    </message>
    <message>
        <source>Removed the key “%1” from %2</source>
        <translation>已从 %2 移除配置项“%1”</translation>
    </message>
    <message>
        <source>These agents are connected to the profile “%1”: %2. First disconnect them on its Agents page.</source>
        <translation>以下智能体已连接到配置档“%1”：%2。请先在该配置档的“智能体”页面断开连接。</translation>
    </message>
    <message>
        <source>Replaced the value of %1</source>
        <translation>已替换 %1 的值</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>已设置 %1</translation>
    </message>
    <message>
        <source>Removed %1 from .env</source>
        <translation>已从 .env 移除 %1</translation>
    </message>
    <message>
        <source>Signed out of “%1”. %2</source>
        <translation>已退出“%1”的登录。%2</translation>
    </message>
    <message>
        <source>Could not sign out of “%1”. %2</source>
        <translation>无法退出“%1”的登录。%2</translation>
    </message>
    <message>
        <source>Removed %1 servers</source>
        <translation>已移除 %1 个服务器</translation>
    </message>
    <message>
        <source>If you use Hermes, it needs “auth: oauth” in the server’s config to use this sign-in, and that could not be written. %1</source>
        <translation>如果你使用 Hermes，服务器配置中需有“auth: oauth”才能使用此登录，但该设置未能写入。%1</translation>
    </message>
    <message>
        <source>“%1” uses client credentials, so it has no sign-in with a browser or a code. To sign in with your own account, remove its “oauth.flow”.</source>
        <translation>“%1”使用客户端凭据，无法通过浏览器或设备码登录。如需使用个人账号登录，请删除其“oauth.flow”。</translation>
    </message>
    <message>
        <source>Its input schema has “%1” at its root. Some model providers refuse a whole request for that: disable the tool if an agent fails.</source>
        <translation>此工具的输入 schema 根节点含有“%1”，部分模型提供商会因此拒绝整个请求。如果智能体出错，请禁用此工具。</translation>
    </message>
    <message>
        <source>Hermes 0.19 does not shorten this tool’s name to 64 characters, and many models refuse a longer one. If you use Hermes, disable the tool, or give the server a shorter name.</source>
        <translation>Hermes 0.19 不会将此工具的名称缩短到 64 个字符，而许多模型不接受更长的名称。如果你使用 Hermes，请禁用此工具，或缩短服务器名称。</translation>
    </message>
    <message>
        <source>This tool is blocked for agents. %1</source>
        <translation>已禁止智能体使用此工具。%1</translation>
    </message>
    <message>
        <source>Its description has invisible characters, which a model still reads: %1.</source>
        <translation>其描述含有不可见字符，模型仍会读取这些字符：%1。</translation>
    </message>
    <message>
        <source>“%1” gets the same registered name. While both are enabled, Hermes loses at least one of them: disable one.</source>
        <translation>此工具与“%1”的注册名称相同。两者同时启用时，Hermes 至少会丢失其中一个，请禁用其一。</translation>
    </message>
    <message>
        <source>The connection to the engine ended before it answered, so the outcome is unknown.</source>
        <translation>引擎尚未响应，连接就已断开，因此结果未知。</translation>
    </message>
    <message>
        <source>%1: %2 To sign in, the user presses Sign in in Patchbay’s window, or runs: patchbay-cli login %1</source>
        <translation>%1：%2如需登录，用户可在 Patchbay 窗口中点击“登录”，或运行：patchbay-cli login %1</translation>
    </message>
    <message>
        <source>The connection ended before the change was confirmed. It may or may not be saved: check after reconnecting.</source>
        <translation>连接在更改得到确认前已断开，无法确定是否已保存。请在连接恢复后检查。</translation>
    </message>
    <message>
        <source>Another user or machine has locked this config folder, and its engine cannot be reached.</source>
        <translation>此配置目录已被其他用户或主机锁定，且无法连接到其引擎。</translation>
    </message>
    <message>
        <source>The link redirects to %1, which is not an http address on localhost. It needs no forwarding: open it in any browser.</source>
        <translation>此链接会跳转回 %1，而这不是本机的 http 地址。无需转发回调，用任意浏览器打开即可。</translation>
    </message>
    <message>
        <source>The connection to %1 was lost. Start forwarding again.</source>
        <translation>与 %1 的连接已断开。请重新开始转发。</translation>
    </message>
    <message>
        <source>ssh rejects its configuration. Fix ~/.ssh/config, and check it with “ssh %1”.</source>
        <translation>ssh 的配置有误。请修正 ~/.ssh/config，再用“ssh %1”检查。</translation>
    </message>
    <message>
        <source>patchbay-cli cannot be run on %1. Install it there, or give its path. Forwarding an OAuth callback works without it.</source>
        <translation>无法在 %1 上运行 patchbay-cli。请在该主机上安装，或指定其路径。转发登录回调无需安装。</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>与 %1 的连接已断开。</translation>
    </message>
    <message>
        <source>Its tool rules do not fit into one filter, so fewer tools are enabled here. Check its filter.</source>
        <translation>其工具规则无法用一组过滤规则表示，因此导入后启用的工具会更少。请检查其过滤规则。</translation>
    </message>
    <message>
        <source>Left out, since these do not apply here: %1.</source>
        <translation>以下内容在此不适用，已略过：%1。</translation>
    </message>
    <message>
        <source>These servers are built into their agent or come from its extensions, so Patchbay cannot start them.</source>
        <translation>这些服务器是智能体内置的或来自其扩展，因此 Patchbay 无法启动。</translation>
    </message>
    <message>
        <source>No MCP server was found in this text. A server needs a “command” or a “url”.</source>
        <translation>未找到 MCP 服务器。服务器配置需要包含“command”或“url”。</translation>
    </message>
    <message>
        <source>“%1” is an installer, not a server. Give the server’s own command, its URL or its JSON config.</source>
        <translation>“%1”是安装命令，不是服务器。请提供服务器自身的命令、URL 或 JSON 配置。</translation>
    </message>
    <message>
        <source>This link contains no readable server config. Copy the full link again.</source>
        <translation>此链接中没有可读取的服务器配置。请重新复制完整链接。</translation>
    </message>
    <message>
        <source>It is disabled or limited in the project %1. In Patchbay that applies to all projects.</source>
        <translation>此服务器在项目 %1 中被禁用或受限。在 Patchbay 中，该限制对所有项目生效。</translation>
    </message>
    <message>
        <source>It has an on/off setting or a tool list that %1 may ignore. Patchbay applies it.</source>
        <translation>其启用状态或工具列表可能被 %1 忽略，但在 Patchbay 中会生效。</translation>
    </message>
    <message>
        <source>Patchbay fills in “%1” in the arguments from your environment variables, not from the server’s “env”. Add it to .env.</source>
        <translation>Patchbay 使用你的环境变量（而非此服务器的“env”）展开参数中的“%1”。请将其添加到 .env。</translation>
    </message>
    <message>
        <source>“%1” is not a list of names, so every tool is disabled.</source>
        <translation>“%1”不是名称列表，因此所有工具均被禁用。</translation>
    </message>
    <message>
        <source>%1 It is added as disabled.</source>
        <translation>%1添加后将处于禁用状态。</translation>
    </message>
    <message>
        <source>The server uses MCP protocol version %1, and Patchbay supports %2 to %3. Update whichever is older.</source>
        <translation>服务器使用 MCP 协议版本 %1，而 Patchbay 支持 %2 至 %3。请更新较旧的一方。</translation>
    </message>
    <message>
        <source>This server is Patchbay’s own endpoint for this config, so Patchbay skips it.</source>
        <translation>此服务器是 Patchbay 自身为此配置提供的端点，因此已跳过。</translation>
    </message>
    <message>
        <source>The server refused the API key in the configured headers (%1). Check the key, or sign in.</source>
        <translation>服务器拒绝了请求头中配置的 API 密钥（%1）。请检查密钥，或改用登录。</translation>
    </message>
    <message>
        <source>The server refused the API key in the configured headers (%1). Check the key.</source>
        <translation>服务器拒绝了请求头中配置的 API 密钥（%1）。请检查密钥。</translation>
    </message>
    <message>
        <source>The server asks for messages at another site, %1, which would get the configured headers. Patchbay does not send them.</source>
        <translation>服务器要求将消息发往另一个站点 %1，这会向该站点泄露配置的请求头，因此 Patchbay 不会发送。</translation>
    </message>
    <message>
        <source>The server redirects to an address without HTTPS. Use its secure form, %1, as the server’s URL.</source>
        <translation>服务器重定向到了未使用 HTTPS 的地址。请将服务器 URL 改为其 HTTPS 形式：%1。</translation>
    </message>
    <message>
        <source>The server redirects to another site, %1. If you trust that site, use its address as the server’s URL.</source>
        <translation>服务器重定向到了另一个站点 %1。如果你信任该站点，请将服务器 URL 改为此地址。</translation>
    </message>
    <message>
        <source>The server redirects to %1 with HTTP %2, which would drop the request. Use that address as the server’s URL.</source>
        <translation>服务器以 HTTP %2 重定向到 %1，这会丢失请求内容。请将服务器 URL 改为此地址。</translation>
    </message>
    <message>
        <source>A setting of %1 was not saved: %2</source>
        <translation>%1 的一项设置未保存：%2</translation>
    </message>
    <message>
        <source>Enter a port from 1 to 65535.</source>
        <translation>请输入 1 到 65535 之间的端口。</translation>
    </message>
    <message>
        <source>The profile to use. By default the active one.</source>
        <translation>要使用的配置档。默认为当前配置档。</translation>
    </message>
    <message>
        <source>Manage a remote host over SSH. --home and --profile then refer to that host.</source>
        <translation>通过 SSH 管理远程主机。此时 --home 和 --profile 均针对该主机。</translation>
    </message>
    <message>
        <source>The path of patchbay-cli on the remote host, if it is not on the PATH.</source>
        <translation>远程主机上 patchbay-cli 的路径（不在 PATH 中时指定）。</translation>
    </message>
    <message>
        <source>“%1” could not open %2. Open it yourself.</source>
        <translation>“%1”无法打开 %2。请手动打开。</translation>
    </message>
    <message>
        <source>A desktop app for managing the MCP servers that your agents use.</source>
        <translation>用于管理智能体所用 MCP 服务器的桌面应用。</translation>
    </message>
    <message>
        <source>patchbay opens the window and takes no commands. For commands, use patchbay-cli.</source>
        <translation>patchbay 用于打开窗口，不接受子命令。子命令请使用 patchbay-cli。</translation>
    </message>
    <message>
        <source>Set it on the Secrets page, or add it to .env, beside config.yaml.</source>
        <translation>请在“密钥”页面设置它，或将其添加到 config.yaml 旁的 .env 中。</translation>
    </message>
    <message>
        <source>%1 is built up over several lines of .env. Change it in that file.</source>
        <translation>%1 的值由 .env 中的多行拼接而成，请直接在该文件中修改。</translation>
    </message>
    <message>
        <source>Passed to the command, without a shell.</source>
        <translation>直接传给命令，不经过 shell。</translation>
    </message>
    <message>
        <source>Its registry entry is too large.</source>
        <translation>其注册中心条目过大。</translation>
    </message>
    <message>
        <source>A value that you changed still holds a masked secret. Type it in full, or press Reveal secrets before you edit it.</source>
        <translation>你修改的值中仍含有已脱敏的密钥。请完整输入，或在编辑前先点击“显示密钥”。</translation>
    </message>
    <message>
        <source>The search text is too long. The registry searches only names.</source>
        <translation>搜索内容过长。注册中心只搜索名称。</translation>
    </message>
    <message>
        <source>Nothing is waiting for that response any more.</source>
        <translation>该请求已不再等待响应。</translation>
    </message>
    <message>
        <source>The response type does not match the request.</source>
        <translation>响应类型与请求不匹配。</translation>
    </message>
    <message>
        <source>Only a warning can be dismissed. Give the warning’s key.</source>
        <translation>只能忽略警告。请提供该警告的 key。</translation>
    </message>
    <message>
        <source>Refused the server’s %1 request. %2</source>
        <translation>已拒绝服务器的 %1 请求。%2</translation>
    </message>
    <message>
        <source>No OAuth callback listener is available. Try again.</source>
        <translation>没有可用的 OAuth 回调监听器。请重试。</translation>
    </message>
    <message>
        <source>Your agents restrict this server differently. Only what all of them allow is kept.</source>
        <translation>各智能体对此服务器的限制不同，仅保留它们都允许的部分。</translation>
    </message>
    <message>
        <source>Nothing accepts connections at %1. Check the port, and that the server is running.</source>
        <translation>%1 拒绝连接。请检查端口，并确认服务器正在运行。</translation>
    </message>
    <message>
        <source>“%1” is not among the sandbox’s folders and hosts.</source>
        <translation>“%1”不在沙箱的文件夹和主机列表中。</translation>
    </message>
    <message>
        <source>“%1” has a URL and runs elsewhere. Only a local server can have a sandbox.</source>
        <translation>“%1”通过 URL 连接，在别处运行。只有本地服务器可以使用沙箱。</translation>
    </message>
    <message>
        <source>The command or the arguments of “%1” are invalid. Edit the server first.</source>
        <translation>“%1”的命令或参数无效。请先编辑该服务器。</translation>
    </message>
    <message>
        <source>Sandboxed</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>the sandbox lets this server change your whole home folder, and so the programs that you run. Grant a smaller folder.</source>
        <translation>沙箱允许此服务器修改你的整个主目录，因此它也能改动你运行的程序。请授权范围更小的文件夹。</translation>
    </message>
    <message>
        <source>for Hermes, the sandbox needs “--env NAME” for each variable of “env”, and “--home” for a config folder that is not the usual one.</source>
        <translation>由 Hermes 启动时，沙箱需要为“env”中的每个变量写上“--env NAME”；配置目录不在默认位置时，还需要“--home”。</translation>
    </message>
    <message>
        <source>Give the host without a user name or a password.</source>
        <translation>请只填写主机，不要包含用户名或密码。</translation>
    </message>
    <message>
        <source>“*” is not a host. To allow every host, choose “Any host” (--any-host).</source>
        <translation>“*”不是主机。要允许所有主机，请选择“任意主机”（--any-host）。</translation>
    </message>
    <message>
        <source>It sees none of your files.</source>
        <translation>看不到你的任何文件。</translation>
    </message>
    <message>
        <source>It can read %1.</source>
        <translation>可读取 %1。</translation>
    </message>
    <message>
        <source>It can read and write %1.</source>
        <translation>可读写 %1。</translation>
    </message>
    <message>
        <source>It can read %1, and read and write %2.</source>
        <translation>可读取 %1，可读写 %2。</translation>
    </message>
    <message>
        <source>It can connect to any host.</source>
        <translation>可连接任意主机。</translation>
    </message>
    <message>
        <source>It has no network.</source>
        <translation>无法联网。</translation>
    </message>
    <message>
        <source>It can connect to %1.</source>
        <translation>可连接 %1。</translation>
    </message>
    <message>
        <source>A sandbox takes up to %1 folders and %1 hosts. Remove some.</source>
        <translation>一个沙箱最多允许 %1 个文件夹和 %1 个主机。请移除一部分。</translation>
    </message>
    <message>
        <source>The sandbox cannot confine %1, whose containers run outside it. Leave the sandbox off, and limit the container with %1’s own options.</source>
        <translation>沙箱无法限制 %1，因为容器在沙箱之外运行。请关闭沙箱，改用 %1 自己的选项来限制容器。</translation>
    </message>
    <message>
        <source>Repairing it writes this installation’s path into the config.</source>
        <translation>修复会把当前安装的路径写入配置。</translation>
    </message>
    <message>
        <source>Until then the server does not start. The sandbox is in the server’s Settings tab.</source>
        <translation>问题解决之前，服务器不会启动。沙箱的设置位于该服务器的“设置”标签页。</translation>
    </message>
    <message>
        <source>It is added without a sandbox. %1</source>
        <translation>添加时不会启用沙箱。%1</translation>
    </message>
    <message>
        <source>Turned off the sandbox of %1</source>
        <translation>已关闭 %1 的沙箱</translation>
    </message>
    <message>
        <source>Changed the sandbox of %1</source>
        <translation>已更改 %1 的沙箱</translation>
    </message>
    <message>
        <source>Turned on the sandbox of %1</source>
        <translation>已开启 %1 的沙箱</translation>
    </message>
    <message>
        <source>“%1” has no packages of its own. Only a sandboxed npx or uvx server does.</source>
        <translation>“%1”没有单独安装的软件包。只有在沙箱中通过 npx 或 uvx 运行的服务器才有。</translation>
    </message>
    <message>
        <source>%1, in a sandbox</source>
        <translation>%1（在沙箱中）</translation>
    </message>
    <message>
        <source>The sandbox needs bubblewrap, and “bwrap” is not on the PATH. Install it, for example with “sudo apt install bubblewrap”.</source>
        <translation>沙箱需要 bubblewrap，但 PATH 中没有“bwrap”。请先安装，例如运行“sudo apt install bubblewrap”。</translation>
    </message>
    <message>
        <source>The sandbox needs bubblewrap 0.12 or later, and %1 says “%2”. Update it.</source>
        <translation>沙箱需要 bubblewrap 0.12 或更高版本，而 %1 报告的是“%2”。请更新。</translation>
    </message>
    <message>
        <source>The sandbox works only on x86-64 and ARM64 processors. Leave it off here.</source>
        <translation>沙箱只支持 x86-64 和 ARM64 处理器。请在这台机器上关闭沙箱。</translation>
    </message>
    <message>
        <source>This machine does not let bubblewrap create a sandbox: “%1”. Allow unprivileged user namespaces (on Ubuntu, with an AppArmor profile for bwrap), or leave the sandbox off.</source>
        <translation>这台机器不允许 bubblewrap 创建沙箱：“%1”。请允许非特权用户命名空间（在 Ubuntu 上需为 bwrap 添加 AppArmor 配置），或关闭沙箱。</translation>
    </message>
    <message>
        <source>%1 could not be started in the sandbox. If it needs a folder, grant that. The log has the details.</source>
        <translation>无法在沙箱中启动 %1。如果它需要某个文件夹，请授权。详情见日志。</translation>
    </message>
    <message>
        <source>A sandbox cannot be given %1. Choose a smaller folder.</source>
        <translation>不能把 %1 授权给沙箱。请选择范围更小的文件夹。</translation>
    </message>
    <message>
        <source>%1 is a link that the server could change. If you mean %2, grant that folder instead.</source>
        <translation>%1 是服务器可以改动的链接。如果要授权的是 %2，请直接授权该文件夹。</translation>
    </message>
    <message>
        <source>The sandbox cannot hide %1, which your config folder links to. Grant a folder that does not hold it.</source>
        <translation>配置目录链接到了 %1，沙箱无法隐藏它。请授权不包含它的文件夹。</translation>
    </message>
    <message>
        <source>The sandbox’s network could not be set up: %1.</source>
        <translation>无法设置沙箱的网络：%1。</translation>
    </message>
    <message>
        <source>Its sandbox is started by %1, which is no longer there. Repair it in Diagnostics, or with “patchbay-cli sandbox NAME”.</source>
        <translation>它的沙箱由 %1 启动，但该程序已不存在。请在“诊断”中修复，或运行“patchbay-cli sandbox NAME”。</translation>
    </message>
    <message>
        <source>%1 could not be removed: %2. Remove it yourself.</source>
        <translation>无法删除 %1：%2。请手动删除。</translation>
    </message>
    <message>
        <source>%1 could not be renamed. Check its permissions.</source>
        <translation>无法重命名 %1。请检查其权限。</translation>
    </message>
    <message>
        <source>%1 is a shim, which cannot run in a sandbox. Make the real program’s full path the command.</source>
        <translation>%1 是一个转发程序（shim），无法在沙箱中运行。请把命令改为实际程序的完整路径。</translation>
    </message>
    <message>
        <source>--id takes up to 100 letters, digits, dots and dashes.</source>
        <translation>--id 最多 100 个字符，只能包含字母、数字、点和连字符。</translation>
    </message>
    <message>
        <source>Sandboxed. %1</source>
        <translation>在沙箱中运行。%1</translation>
    </message>
    <message>
        <source>“%1” is not a valid host or port. Write it like api.example.com, *.example.com or 127.0.0.1:5432.</source>
        <translation>“%1”不是有效的主机或端口。请按 api.example.com、*.example.com 或 127.0.0.1:5432 的格式填写。</translation>
    </message>
    <message>
        <source>Allowed %1 to connect to any host</source>
        <translation>已允许 %1 连接任意主机</translation>
    </message>
    <message>
        <source>Limited %1 to its listed hosts</source>
        <translation>已限制 %1 只能连接列出的主机</translation>
    </message>
    <message>
        <source>Allowed %1 to read %2</source>
        <translation>已允许 %1 读取 %2</translation>
    </message>
    <message>
        <source>Allowed %1 to read and write %2</source>
        <translation>已允许 %1 读写 %2</translation>
    </message>
    <message>
        <source>Allowed %1 to connect to %2</source>
        <translation>已允许 %1 连接 %2</translation>
    </message>
    <message>
        <source>Removed %2 from the sandbox of %1</source>
        <translation>已从 %1 的沙箱中移除 %2</translation>
    </message>
    <message>
        <source>It needs a Unix socket, so it works only with its sandbox off. %1</source>
        <translation>服务器需要 Unix 套接字，只有关闭沙箱才能运行。%1</translation>
    </message>
    <message>
        <source>It may need a folder that its sandbox does not allow. %1</source>
        <translation>服务器可能需要某个尚未授权给沙箱的文件夹。%1</translation>
    </message>
    <message>
        <source>It could not start in its sandbox. %1</source>
        <translation>无法在沙箱中启动。%1</translation>
    </message>
    <message>
        <source>%1 is a file. Give the sandbox the folder that holds it.</source>
        <translation>%1 是文件。请授权它所在的文件夹。</translation>
    </message>
    <message>
        <source>There is no folder %1. Create it, or leave it out of the sandbox’s folders.</source>
        <translation>文件夹 %1 不存在。请先创建，或不要把它列入沙箱的文件夹。</translation>
    </message>
    <message>
        <source>A sandbox cannot be given %1, because your config folder and your session’s folder always stay hidden. Choose another folder.</source>
        <translation>不能把 %1 授权给沙箱，配置目录和会话目录始终对沙箱隐藏。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>The log has the details.</source>
        <translation>详情见日志。</translation>
    </message>
    <message>
        <source>The server’s packages could not be installed. %1</source>
        <translation>无法安装服务器的软件包。%1</translation>
    </message>
    <message>
        <source>Get Docker Desktop, from docs.docker.com.</source>
        <translation>请从 docs.docker.com 获取 Docker Desktop。</translation>
    </message>
    <message>
        <source>%1 runs %2, and this patchbay-cli is for Linux %3. Install one that is built for that host.</source>
        <translation>%1 的系统是 %2，而本机的 patchbay-cli 适用于 Linux %3。请安装为该主机构建的版本。</translation>
    </message>
    <message>
        <source>This patchbay-cli needs glibc %2 or later, which %1 does not have. Build it from source there.</source>
        <translation>本机的 patchbay-cli 需要 glibc %2 或更高版本，而 %1 不满足要求。请在该主机上从源码构建。</translation>
    </message>
    <message>
        <source>patchbay-cli could not be packed on this computer. Install it on the host yourself.</source>
        <translation>无法在本机打包 patchbay-cli。请自行在该主机上安装。</translation>
    </message>
    <message>
        <source>patchbay-cli could not be set up on %1, and nothing was replaced there. Check that it has tar, gzip and free space.</source>
        <translation>无法在 %1 上安装 patchbay-cli，该主机上的文件未被替换。请检查它是否装有 tar 和 gzip，以及是否有足够的空间。</translation>
    </message>
    <message>
        <source>The copy to %1 made no progress for %2 s. Try again.</source>
        <translation>向 %1 的复制已停滞 %2 秒。请重试。</translation>
    </message>
    <message>
        <source>There is no “ssh” on the PATH. In Windows’ settings, add the optional feature “OpenSSH Client”.</source>
        <translation>PATH 中没有“ssh”。请在 Windows 设置中添加可选功能“OpenSSH 客户端”。</translation>
    </message>
    <message>
        <source>%1 is not a program that Windows can start. Name its interpreter, such as node, as the command.</source>
        <translation>%1 不是 Windows 能直接启动的程序。请把它的解释器（如 node）设为命令。</translation>
    </message>
    <message>
        <source>Crashed with code %1</source>
        <translation>崩溃，代码 %1</translation>
    </message>
    <message>
        <source>A batch file cannot take an argument with a line break. Remove it, or run the program that the file starts</source>
        <translation>批处理文件不能接收含换行的参数。请删除换行，或直接运行该文件所启动的程序</translation>
    </message>
    <message>
        <source>Patchbay has no sandbox on Windows. Run the server without one, or on a Linux host.</source>
        <translation>Patchbay 在 Windows 上没有沙箱。请不使用沙箱运行该服务器，或改在 Linux 主机上运行。</translation>
    </message>
    <message>
        <source>Cannot make %1 private: %2.</source>
        <translation>无法将 %1 设为私有：%2。</translation>
    </message>
    <message>
        <source>Make it private: in its Properties, on the Security tab, remove everyone but you and SYSTEM.</source>
        <translation>请将其设为私有：在“属性”的“安全”选项卡中，只保留你自己和 SYSTEM。</translation>
    </message>
    <message>
        <source>Another program has a file open in it.</source>
        <translation>其中有文件正被其他程序打开。</translation>
    </message>
    <message>
        <source>A batch file cannot run in a network folder. Map that to a drive letter, or change “cwd”</source>
        <translation>批处理文件不能在网络文件夹中运行。请将其映射为盘符，或修改“cwd”</translation>
    </message>
    <message>
        <source>Repaired the sandbox of %1</source>
        <translation>已修复 %1 的沙箱</translation>
    </message>
    <message>
        <source>The engine was started from %1, which is no longer there. Quit Patchbay and your agents, and open Patchbay from its new folder.</source>
        <translation>引擎是从 %1 启动的，而该文件夹已不存在。请退出 Patchbay 和你的智能体，再从新文件夹打开 Patchbay。</translation>
    </message>
</context>
<context>
    <name>patchbay::MovedBanner</name>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>Agents: %1</source>
        <translation>智能体：%1</translation>
    </message>
    <message>
        <source>Sandboxed servers: %1</source>
        <translation>沙箱中的服务器：%1</translation>
    </message>
    <message>
        <source>The running engine. Repairing restarts it, which interrupts its running calls.</source>
        <translation>正在运行的引擎。修复会将其重启，并中断正在进行的调用。</translation>
    </message>
    <message>
        <source>Patchbay has moved. These still use its old path:</source>
        <translation>Patchbay 的位置已改变。以下各项仍在使用旧路径：</translation>
    </message>
</context>
<context>
    <name>patchbay::NamedValuesEditor</name>
    <message>
        <source>Remove this row</source>
        <translation>移除此行</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>patchbay::NextStepBanner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Connect %1…</source>
        <translation>连接 %1…</translation>
    </message>
    <message>
        <source>Choose an agent</source>
        <translation>选择智能体</translation>
    </message>
    <message>
        <source>No agent uses these servers yet.</source>
        <translation>还没有智能体使用这些服务器。</translation>
    </message>
    <message>
        <source>%1 has connected.</source>
        <translation>%1 已连接。</translation>
    </message>
    <message>
        <source>Start or restart %1 to finish connecting.</source>
        <translation>启动或重启 %1 即可完成连接。</translation>
    </message>
</context>
<context>
    <name>patchbay::ObjectField</name>
    <message>
        <source>required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Also sent, and editable as JSON: %1</source>
        <translation>还会发送以下字段，可在 JSON 中编辑：%1</translation>
    </message>
</context>
<context>
    <name>patchbay::OfferedToolModel</name>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Available through search</source>
        <translation>可通过搜索使用</translation>
    </message>
</context>
<context>
    <name>patchbay::OfferedToolsTab</name>
    <message>
        <source>Search tools</source>
        <translation>搜索工具</translation>
    </message>
    <message>
        <source>No tools</source>
        <translation>没有工具</translation>
    </message>
    <message>
        <source>Clear filter</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>Customize…</source>
        <translation>自定义…</translation>
    </message>
    <message>
        <source>Tools it sees</source>
        <translation>可见工具</translation>
    </message>
    <message>
        <source>Hermes connects to servers directly, so it only follows which servers and tools are enabled. Custom names, custom descriptions and pinned arguments do not apply to it.</source>
        <translation>Hermes 直接连接服务器，因此只受服务器和工具启用状态的影响。自定义名称、描述和固定参数对它无效。</translation>
    </message>
    <message>
        <source>An agent that connects without a name gets every enabled tool, as you customized it. Add the agent to limit what it can use.</source>
        <translation>连接时未指定名称的智能体可使用所有已启用的工具（含自定义设置）。添加该智能体后即可限制其使用范围。</translation>
    </message>
    <message>
        <source>This agent gets no tools</source>
        <translation>此智能体无法使用任何工具</translation>
    </message>
    <message>
        <source>None of this agent’s servers has a tool that it is allowed to use.</source>
        <translation>此智能体的服务器中没有允许它使用的工具。</translation>
    </message>
    <message>
        <source>No matching tools</source>
        <translation>没有匹配的工具</translation>
    </message>
</context>
<context>
    <name>patchbay::OptionField</name>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
</context>
<context>
    <name>patchbay::OverrideDialog</name>
    <message>
        <source>Pin an argument</source>
        <translation>添加固定参数</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation>描述(&amp;D)</translation>
    </message>
    <message>
        <source>Pinned arguments</source>
        <translation>固定参数</translation>
    </message>
    <message>
        <source>This tool takes no arguments.</source>
        <translation>此工具无需参数。</translation>
    </message>
    <message>
        <source>Customize %1</source>
        <translation>自定义 %1</translation>
    </message>
    <message>
        <source>This applies to every agent that connects through Patchbay. Hermes connects to servers directly, so it is not affected.</source>
        <translation>适用于所有通过 Patchbay 连接的智能体。Hermes 直接连接服务器，不受影响。</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>默认：%1</translation>
    </message>
    <message>
        <source>A pinned value is sent with every call. Agents cannot see or change it.</source>
        <translation>固定的值会随每次调用发送，智能体无法查看或修改。</translation>
    </message>
    <message>
        <source>Available arguments: %1</source>
        <translation>可用参数：%1</translation>
    </message>
    <message>
        <source>This tool has no argument named “%1”.</source>
        <translation>此工具没有名为“%1”的参数。</translation>
    </message>
</context>
<context>
    <name>patchbay::OverviewTab</name>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>传输方式</translation>
    </message>
    <message>
        <source>Capabilities</source>
        <translation>能力</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Toolset</source>
        <translation>工具集</translation>
    </message>
    <message>
        <source>Working directory</source>
        <translation>工作目录</translation>
    </message>
    <message>
        <source>config.yaml, line %1</source>
        <translation>config.yaml 第 %1 行</translation>
    </message>
    <message>
        <source>Hermes platforms</source>
        <translation>Hermes 平台</translation>
    </message>
    <message>
        <source>None: it is in agent.disabled_toolsets</source>
        <translation>无（已列入 agent.disabled_toolsets）</translation>
    </message>
    <message>
        <source>Project instances</source>
        <translation>项目实例</translation>
    </message>
    <message>
        <source>Opens a new connection, times each step and shows where it fails.</source>
        <translation>新建一个连接，记录每一步的耗时，并指出失败的位置。</translation>
    </message>
    <message>
        <source>This is Patchbay’s connection. An agent that reads the config directly makes its own.</source>
        <translation>这是 Patchbay 的连接。直接读取配置的智能体会自行建立连接。</translation>
    </message>
    <message>
        <source>Run test</source>
        <translation>开始测试</translation>
    </message>
    <message>
        <source>Connection test</source>
        <translation>连接测试</translation>
    </message>
    <message>
        <source>None: no tool is enabled</source>
        <translation>无（未启用任何工具）</translation>
    </message>
    <message>
        <source>Protocol version</source>
        <translation>协议版本</translation>
    </message>
    <message>
        <source>All except %1 (see platform_toolsets)</source>
        <translation>除 %1 外的全部（见 platform_toolsets）</translation>
    </message>
    <message>
        <source>Command or URL</source>
        <translation>命令或 URL</translation>
    </message>
    <message>
        <source>Defined in</source>
        <translation>配置位置</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>Off. It can use all your files and the network.</source>
        <translation>未开启。服务器可以访问你的所有文件和网络。</translation>
    </message>
</context>
<context>
    <name>patchbay::PastEditModel</name>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>已生效</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Modified later</source>
        <translation>之后又有更改</translation>
    </message>
</context>
<context>
    <name>patchbay::ProbeView</name>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Connection successful.</source>
        <translation>连接成功。</translation>
    </message>
    <message>
        <source>Failed at “%1”.</source>
        <translation>在“%1”步骤失败。</translation>
    </message>
</context>
<context>
    <name>patchbay::ProfileNameDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
</context>
<context>
    <name>patchbay::ProfileSection</name>
    <message>
        <source>New profile…</source>
        <translation>新建配置档…</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>配置档</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>切换</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>切换到 %1</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>新建配置档</translation>
    </message>
    <message>
        <source>The profile starts empty, with no servers or secrets.</source>
        <translation>新配置档是空的，不含服务器和密钥。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation>重命名“%1”</translation>
    </message>
    <message>
        <source>The profile’s servers are stopped while its folder is renamed. Scripts, and any command alias or service that Hermes made for it, keep the old name.</source>
        <translation>重命名文件夹期间，该配置档的服务器会停止。脚本以及 Hermes 为其创建的命令别名或服务仍使用旧名称。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>“%1” was not deleted</source>
        <translation>未删除“%1”</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1？</translation>
    </message>
    <message>
        <source>Delete the profile “%1”</source>
        <translation>删除配置档“%1”</translation>
    </message>
    <message>
        <source>Move to trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>Each profile has its own servers, secrets and sign-ins. Hermes uses the same profiles.</source>
        <translation>每个配置档都有各自的服务器、密钥和登录信息。Hermes 使用相同的配置档。</translation>
    </message>
    <message>
        <source>Its servers, secrets and sign-ins go to the trash. So do any memories, sessions and skills that Hermes keeps there. You can restore the folder from the trash on that machine.</source>
        <translation>其中的服务器、密钥、登录信息，以及 Hermes 保存的记忆、会话和技能都将移到回收站。你可以从所在主机的回收站恢复此文件夹。</translation>
    </message>
</context>
<context>
    <name>patchbay::PromptController</name>
    <message>
        <source>A tool call is waiting for your answer in Patchbay.</source>
        <translation>有工具调用正在 Patchbay 中等待你处理。</translation>
    </message>
</context>
<context>
    <name>patchbay::PromptView</name>
    <message>
        <source>Copy code</source>
        <translation>复制验证码</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Built-in browser</source>
        <translation>内置浏览器</translation>
    </message>
    <message>
        <source>A private window, for a second account or a machine without a browser</source>
        <translation>隐私窗口，适用于登录其他账号或本机没有浏览器的情况</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Enter this code on any device</source>
        <translation>在任意设备上输入此验证码</translation>
    </message>
    <message>
        <source>Continue in your browser</source>
        <translation>请在浏览器中继续</translation>
    </message>
    <message>
        <source>Approve the sign-in at %1. Patchbay does the rest.</source>
        <translation>请在 %1 授权登录，Patchbay 会自动完成后续步骤。</translation>
    </message>
    <message>
        <source>Open browser</source>
        <translation>打开浏览器</translation>
    </message>
    <message>
        <source>%1:%2 left</source>
        <translation>剩余 %1:%2</translation>
    </message>
    <message>
        <source>Last page did not load? Paste its URL</source>
        <translation>最后的页面打不开？请粘贴其 URL</translation>
    </message>
    <message>
        <source>The URL of the browser’s last page</source>
        <translation>浏览器最后一个页面的 URL</translation>
    </message>
    <message>
        <source>Reopen browser</source>
        <translation>重新打开浏览器</translation>
    </message>
</context>
<context>
    <name>patchbay::Question</name>
    <message>
        <source>Patchbay</source>
        <translation>Patchbay</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>patchbay::QuitNotice</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Another process runs the servers, so the agents keep their tools.</source>
        <translation>服务器由另一个进程运行，智能体仍可使用它们的工具。</translation>
    </message>
    <message>
        <source>This window’s HTTP endpoint closes until Patchbay or its daemon runs again.</source>
        <translation>此窗口的 HTTP 端点将关闭，直到 Patchbay 或其守护进程再次运行。</translation>
    </message>
    <message>
        <source>The servers will stop, and calls in progress will fail.</source>
        <translation>服务器将停止，正在进行的调用会失败。</translation>
    </message>
    <message>
        <source>Agents that use “patchbay-cli serve” restart the servers automatically.</source>
        <translation>使用“patchbay-cli serve”的智能体会自动重新启动服务器。</translation>
    </message>
    <message>
        <source>While the window is closed, calls that need your approval are denied.</source>
        <translation>窗口关闭后，需要你批准的调用会被拒绝。</translation>
    </message>
</context>
<context>
    <name>patchbay::RegistryDialog</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Change registry</source>
        <translation>更改注册中心</translation>
    </message>
    <message>
        <source>Enter any registry that supports the MCP Registry API. Leave the URL empty to use the official one.</source>
        <translation>可填写任何兼容 MCP Registry API 的注册中心。留空则使用官方注册中心。</translation>
    </message>
</context>
<context>
    <name>patchbay::RelayDialog</name>
    <message>
        <source>user@host, or a name in ~/.ssh/config</source>
        <translation>user@host，或 ~/.ssh/config 中的名称</translation>
    </message>
    <message>
        <source>Open browser again</source>
        <translation>重新打开浏览器</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>正在连接 %1…</translation>
    </message>
    <message>
        <source>Approve the sign-in at %1. Patchbay is waiting on port %2.</source>
        <translation>请在 %1 授权登录。Patchbay 正在端口 %2 上等待。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Forward OAuth callback</source>
        <translation>转发登录回调</translation>
    </message>
    <message>
        <source>The full sign-in link that the program printed</source>
        <translation>程序输出的完整登录链接</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>转发</translation>
    </message>
    <message>
        <source>Start the sign-in on the remote host (for example with “hermes mcp login”) and leave it waiting. Approve it in your browser here, and Patchbay forwards the callback over SSH. Nothing needs to be installed on the host.</source>
        <translation>先在远程主机上发起登录（例如运行“hermes mcp login”）并保持等待。在本机浏览器中授权后，Patchbay 会通过 SSH 转发回调。远程主机上无需安装任何程序。</translation>
    </message>
    <message>
        <source>SSH &amp;destination</source>
        <translation>SSH 地址(&amp;D)</translation>
    </message>
    <message>
        <source>Sign-in &amp;link</source>
        <translation>登录链接(&amp;L)</translation>
    </message>
</context>
<context>
    <name>patchbay::RemovalDialog</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The server is removed from config.yaml, so no agent can use it. You can undo this. To keep its settings, disable it instead.</source>
        <translation>该服务器将从 config.yaml 中移除，所有智能体都无法再使用。此操作可以撤销。如需保留配置，请改为禁用。</translation>
    </message>
    <message>
        <source>Secrets stay in .env, since they cannot be listed. %1</source>
        <translation>无法列出密钥，因此它们将保留在 .env 中。%1</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>移除“%1”</translation>
    </message>
    <message>
        <source>Remove %L1 servers</source>
        <translation>移除 %L1 个服务器</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1？</translation>
    </message>
    <message>
        <source>Also sign out</source>
        <translation>同时退出登录</translation>
    </message>
    <message>
        <source>Deletes and revokes the access tokens for %1. Undo cannot bring a sign-in back.</source>
        <translation>删除并吊销 %1 的访问令牌。撤销操作无法恢复登录。</translation>
    </message>
    <message>
        <source>Delete %1 from .env</source>
        <translation>从 .env 删除 %1</translation>
    </message>
    <message>
        <source>Also delete these secrets, which no other server uses:</source>
        <translation>同时删除以下密钥（其他服务器均未使用）：</translation>
    </message>
    <message>
        <source>Other programs that read .env may still need some of them.</source>
        <translation>其他读取 .env 的程序可能仍需要其中一些。</translation>
    </message>
    <message>
        <source>This removes %1 from config.yaml, so no agent can use them. You can undo this.</source>
        <translation>将从 config.yaml 中移除 %1，智能体将无法再使用它们。此操作可以撤销。</translation>
    </message>
</context>
<context>
    <name>patchbay::ResourcePromptModel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>URI</source>
        <translation>URI</translation>
    </message>
</context>
<context>
    <name>patchbay::ResourcePromptTab</name>
    <message>
        <source>Search prompts</source>
        <translation>搜索提示词</translation>
    </message>
    <message>
        <source>Search resources</source>
        <translation>搜索资源</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>On standby</source>
        <translation>待命</translation>
    </message>
    <message>
        <source>Start now</source>
        <translation>立即启动</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>This list appears once the server is connected.</source>
        <translation>服务器连接后将显示此列表。</translation>
    </message>
    <message>
        <source>This server has no prompts</source>
        <translation>此服务器没有提示词</translation>
    </message>
    <message>
        <source>This server has no resources</source>
        <translation>此服务器没有资源</translation>
    </message>
    <message>
        <source>Get prompt</source>
        <translation>获取提示词</translation>
    </message>
    <message>
        <source>Start the server to see this list.</source>
        <translation>启动服务器后即可查看此列表。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>The list could not be loaded</source>
        <translation>无法加载列表</translation>
    </message>
    <message>
        <source>Select a prompt.</source>
        <translation>请选择一个提示词。</translation>
    </message>
    <message>
        <source>Select a resource.</source>
        <translation>请选择一个资源。</translation>
    </message>
</context>
<context>
    <name>patchbay::ResultParts</name>
    <message>
        <source>The other parts are not shown. Save the whole result to read them.</source>
        <translation>其余部分未显示。保存完整结果即可查看。</translation>
    </message>
    <message>
        <source>Structured content</source>
        <translation>结构化内容</translation>
    </message>
    <message>
        <source>The result is empty.</source>
        <translation>结果为空。</translation>
    </message>
</context>
<context>
    <name>patchbay::ResultView</name>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Result as JSON</source>
        <translation>JSON 格式的结果</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Show the result as</source>
        <translation>结果显示方式</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Whole result as JSON</source>
        <translation>完整结果（JSON）</translation>
    </message>
    <message>
        <source>Save the result</source>
        <translation>保存结果</translation>
    </message>
</context>
<context>
    <name>patchbay::ResultsBar</name>
    <message>
        <source>Enable only these</source>
        <translation>仅启用这些</translation>
    </message>
    <message>
        <source>Acts on the listed tools. Resource and prompt tools have their own switches, and stay as they are.</source>
        <translation>作用于列出的工具。资源工具和提示词工具有单独的开关，不受影响。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tool(s)</source>
        <translation>
            <numerusform>%Ln 个工具</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rule matches %Ln tool(s)</source>
        <translation>
            <numerusform>此规则匹配 %Ln 个工具</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln similar tool(s)</source>
        <translation>
            <numerusform>%Ln 个相近的工具</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln 个结果</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 Token</translation>
    </message>
    <message>
        <source>%L1 enabled</source>
        <translation>已启用 %L1 个</translation>
    </message>
    <message>
        <source>Enable all</source>
        <translation>全部启用</translation>
    </message>
    <message>
        <source>Enable these</source>
        <translation>启用这些</translation>
    </message>
    <message>
        <source>Disable all</source>
        <translation>全部禁用</translation>
    </message>
    <message>
        <source>Disable these</source>
        <translation>禁用这些</translation>
    </message>
</context>
<context>
    <name>patchbay::RuleBar</name>
    <message>
        <source>Edit rules</source>
        <translation>编辑规则</translation>
    </message>
    <message>
        <source>Close rules</source>
        <translation>收起规则</translation>
    </message>
    <message>
        <source>No rules</source>
        <translation>无规则</translation>
    </message>
    <message>
        <source>+%L1</source>
        <translation>+%L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s)</source>
        <translation>
            <numerusform>%Ln 条规则</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::RuleChip</name>
    <message>
        <source>Rule %1, %2</source>
        <translation>规则 %1，%2</translation>
    </message>
    <message>
        <source>Press Space to edit, or Delete to remove.</source>
        <translation>按空格键编辑，按 Delete 移除。</translation>
    </message>
</context>
<context>
    <name>patchbay::RuleEditor</name>
    <message>
        <source>Filter mode</source>
        <translation>过滤模式</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Resource tools</source>
        <translation>资源工具</translation>
    </message>
    <message>
        <source>Prompt tools</source>
        <translation>提示词工具</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>A tool’s name, or a pattern such as get_*. Enter saves it, and Esc cancels.</source>
        <translation>工具名称，或 get_* 这样的通配符。按 Enter 保存，按 Esc 取消。</translation>
    </message>
    <message>
        <source>Enter edits a rule, and Delete removes it.</source>
        <translation>按 Enter 编辑规则，按 Delete 移除。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Others disabled</source>
        <translation>其他工具均禁用</translation>
    </message>
    <message>
        <source>Others enabled</source>
        <translation>其他工具均启用</translation>
    </message>
    <message>
        <source>Enable a name or pattern…</source>
        <translation>要启用的名称或通配符…</translation>
    </message>
    <message>
        <source>Disable a name or pattern…</source>
        <translation>要禁用的名称或通配符…</translation>
    </message>
    <message>
        <source>list_resources and read_resource</source>
        <translation>list_resources 和 read_resource</translation>
    </message>
    <message>
        <source>This server has no resources</source>
        <translation>此服务器没有资源</translation>
    </message>
    <message>
        <source>list_prompts and get_prompt</source>
        <translation>list_prompts 和 get_prompt</translation>
    </message>
    <message>
        <source>This server has no prompts</source>
        <translation>此服务器没有提示词</translation>
    </message>
    <message>
        <source>Enable new tools without asking?</source>
        <translation>自动启用新增的工具？</translation>
    </message>
    <message>
        <source>The same tools stay enabled. But with a blocklist, a tool that %1 adds later is enabled as soon as it appears, unless a rule matches it.</source>
        <translation>当前启用的工具保持不变。但使用黑名单后，%1 以后新增的工具只要不匹配任何规则，就会立即启用。</translation>
    </message>
    <message>
        <source>Use a blocklist</source>
        <translation>使用黑名单</translation>
    </message>
</context>
<context>
    <name>patchbay::RuleListModel</name>
    <message>
        <source>ignored</source>
        <translation>已忽略</translation>
    </message>
    <message numerus="yes">
        <source>Matches %Ln tool(s).</source>
        <translation>
            <numerusform>匹配 %Ln 个工具。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Allowlist</source>
        <translation>白名单</translation>
    </message>
    <message>
        <source>Blocklist</source>
        <translation>黑名单</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>未匹配</translation>
    </message>
    <message>
        <source>This blocklist rule is ignored while the server has an allowlist.</source>
        <translation>服务器使用白名单时，此黑名单规则不生效。</translation>
    </message>
    <message>
        <source>No tool matches this rule. A rule is a full tool name, or a pattern with * ? or [ ], and is case-sensitive.</source>
        <translation>没有工具匹配此规则。规则可以是完整的工具名称，或含 *、?、[ ] 的通配符，区分大小写。</translation>
    </message>
    <message>
        <source>The server’s tools have not been loaded yet.</source>
        <translation>尚未获取服务器的工具列表。</translation>
    </message>
</context>
<context>
    <name>patchbay::RulesDialog</name>
    <message>
        <source>Rules for %1</source>
        <translation>%1 的规则</translation>
    </message>
    <message>
        <source>Add rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>Permission</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Any server</source>
        <translation>任意服务器</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>通配符</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Remove selected</source>
        <translation>移除所选</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>A pattern also covers the tools that a server adds later.</source>
        <translation>通配符也适用于服务器以后新增的工具。</translation>
    </message>
    <message>
        <source>Rules use the original tool names, not custom ones. Block takes priority over Ask, and Allow makes an exception to a broader rule.</source>
        <translation>规则使用工具的原始名称，而非自定义名称。“禁止”优先于“询问”；“允许”用于为范围更大的规则设置例外。</translation>
    </message>
    <message>
        <source>No tool currently matches. Use the names shown on the Access tab.</source>
        <translation>当前未匹配任何工具。请使用“访问权限”标签页中显示的名称。</translation>
    </message>
    <message numerus="yes">
        <source>Currently matches %Ln tool(s).</source>
        <translation>
            <numerusform>当前匹配 %Ln 个工具。</numerusform>
        </translation>
    </message>
    <message>
        <source>Name, or a pattern like delete_*</source>
        <translation>工具名称或通配符，例如 delete_*</translation>
    </message>
</context>
<context>
    <name>patchbay::RunDialog</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Recent calls</source>
        <translation>最近的调用</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Run %1?</source>
        <translation>运行 %1？</translation>
    </message>
    <message>
        <source>The server marks this tool as destructive. Patchbay cannot undo what it does.</source>
        <translation>服务器将此工具标记为破坏性工具。Patchbay 无法撤销其操作。</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Running: %1</source>
        <translation>正在运行：%1</translation>
    </message>
    <message>
        <source>Succeeded in %1</source>
        <translation>成功，耗时 %1</translation>
    </message>
    <message>
        <source>The result appears here.</source>
        <translation>结果会显示在这里。</translation>
    </message>
    <message>
        <source>Cancel call</source>
        <translation>取消调用</translation>
    </message>
    <message>
        <source>Cancelled. The server may have done part of the work.</source>
        <translation>已取消。服务器可能已执行了部分操作。</translation>
    </message>
    <message>
        <source>Progress of the call</source>
        <translation>调用进度</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Saved calls: %1</source>
        <translation>已保存的调用：%1</translation>
    </message>
    <message>
        <source>Replace the arguments?</source>
        <translation>替换当前参数？</translation>
    </message>
    <message>
        <source>What you entered has not been run or saved.</source>
        <translation>你输入的内容尚未运行或保存。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Not run. Fix the marked arguments first.</source>
        <translation>未运行。请先修正标出的参数。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>The tool reported an error after %1</source>
        <translation>工具报错，耗时 %1</translation>
    </message>
    <message>
        <source>Stop the running call?</source>
        <translation>停止正在运行的调用？</translation>
    </message>
    <message>
        <source>The server may have done part of the work.</source>
        <translation>服务器可能已执行了部分操作。</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>停止并关闭</translation>
    </message>
</context>
<context>
    <name>patchbay::RuntimeLine</name>
    <message>
        <source>Get %1</source>
        <translation>获取 %1</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Looking for %1…</source>
        <translation>正在查找 %1…</translation>
    </message>
</context>
<context>
    <name>patchbay::SandboxLine</name>
    <message>
        <source>Run in a sandbox</source>
        <translation>在沙箱中运行</translation>
    </message>
    <message>
        <source>It can use all your files and the network.</source>
        <translation>服务器可以访问你的所有文件和网络。</translation>
    </message>
    <message>
        <source>Its packages are downloaded first. %1</source>
        <translation>会先下载软件包。%1</translation>
    </message>
</context>
<context>
    <name>patchbay::SandboxSection</name>
    <message>
        <source>Reinstall packages</source>
        <translation>重新安装软件包</translation>
    </message>
    <message>
        <source>Host, or host:port</source>
        <translation>主机名[:端口]</translation>
    </message>
    <message>
        <source>A sandboxed server keeps the version that it first installed, until you reinstall.</source>
        <translation>沙箱中的服务器会一直使用首次安装的版本，直到你重新安装。</translation>
    </message>
    <message>
        <source>Run in a sandbox</source>
        <translation>在沙箱中运行</translation>
    </message>
    <message>
        <source>The server cannot see your files or reach the network, except for the folders and hosts that you allow.</source>
        <translation>除你允许的文件夹和主机外，服务器看不到你的文件，也无法联网。</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>Add folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Such as api.example.com, *.example.com or 127.0.0.1:5432.</source>
        <translation>例如 api.example.com、*.example.com 或 127.0.0.1:5432。</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Any host</source>
        <translation>任意主机</translation>
    </message>
    <message>
        <source>It can connect anywhere, including this computer and your local network, and send what it has read.</source>
        <translation>服务器可以连接任何地址，包括本机和局域网，并把读到的内容发送出去。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Access to %1</source>
        <translation>对 %1 的访问权限</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Read and write</source>
        <translation>读写</translation>
    </message>
    <message>
        <source>Allow reading</source>
        <translation>允许读取</translation>
    </message>
    <message>
        <source>Allow writing too</source>
        <translation>允许读写</translation>
    </message>
    <message>
        <source>Keep blocked</source>
        <translation>保持拦截</translation>
    </message>
    <message>
        <source>It sees everything in the folders that you allow, except your config folder.</source>
        <translation>已允许的文件夹中，除配置目录外的所有内容都对服务器可见。</translation>
    </message>
    <message>
        <source>Allow %1 to connect to any host?</source>
        <translation>允许 %1 连接任意主机吗？</translation>
    </message>
    <message>
        <source>Not allowed. Its command names this folder, or a file in it.</source>
        <translation>尚未授权。启动命令用到了此文件夹或其中的文件。</translation>
    </message>
    <message>
        <source>Not allowed. It tried to connect to this host.</source>
        <translation>尚未授权。服务器曾尝试连接此主机。</translation>
    </message>
</context>
<context>
    <name>patchbay::SaveCallDialog</name>
    <message>
        <source>Save this call</source>
        <translation>保存此调用</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The arguments are stored unencrypted in %1, which only your account can read. Leave out passwords and anything else that should not stay on disk.</source>
        <translation>参数会以明文保存在 %1 中，仅你的账号可读。请勿包含密码或其他不应留在磁盘上的内容。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>patchbay::SavedCallBar</name>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Saved calls</source>
        <translation>已保存的调用</translation>
    </message>
    <message>
        <source>Delete the saved call</source>
        <translation>删除已保存的调用</translation>
    </message>
    <message>
        <source>Save call…</source>
        <translation>保存调用…</translation>
    </message>
    <message>
        <source>Delete the saved call “%1”?</source>
        <translation>删除已保存的调用“%1”？</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
</context>
<context>
    <name>patchbay::Schema</name>
    <message>
        <source>greater than %1</source>
        <translation>大于 %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>不小于 %1</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>小于 %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>不大于 %1</translation>
    </message>
    <message>
        <source>Use this format: %1</source>
        <translation>请使用此格式：%1</translation>
    </message>
    <message>
        <source>It must match %1</source>
        <translation>必须匹配 %1</translation>
    </message>
    <message>
        <source>Its length must be %1.</source>
        <translation>长度必须%1。</translation>
    </message>
    <message>
        <source>Enter text, in quotes.</source>
        <translation>请输入文本，并加上双引号。</translation>
    </message>
    <message>
        <source>It must be %1.</source>
        <translation>数值必须%1。</translation>
    </message>
    <message>
        <source>Enter a whole number, such as 3.</source>
        <translation>请输入整数，例如 3。</translation>
    </message>
    <message>
        <source>Enter a number, such as 2.5.</source>
        <translation>请输入数字，例如 2.5。</translation>
    </message>
    <message>
        <source>Enter one of the allowed values, such as %1.</source>
        <translation>请输入允许的值，例如 %1。</translation>
    </message>
    <message>
        <source>The number of items must be %1.</source>
        <translation>项数必须%1。</translation>
    </message>
    <message>
        <source>Enter a list, such as [1, 2].</source>
        <translation>请输入列表，例如 [1, 2]。</translation>
    </message>
    <message>
        <source>Enter one JSON object, such as {&quot;name&quot;: &quot;value&quot;}.</source>
        <translation>请输入一个 JSON 对象，例如 {&quot;name&quot;: &quot;value&quot;}。</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
</context>
<context>
    <name>patchbay::SchemaField</name>
    <message>
        <source>This field is required.</source>
        <translation>此项为必填项。</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>默认：%1</translation>
    </message>
</context>
<context>
    <name>patchbay::SecretsPage</name>
    <message>
        <source>Search (Ctrl+F)</source>
        <translation>搜索（Ctrl+F）</translation>
    </message>
    <message>
        <source>Add secret</source>
        <translation>添加密钥</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>API keys for your servers</source>
        <translation>服务器使用的 API 密钥</translation>
    </message>
    <message>
        <source>%L1 in .env</source>
        <translation>.env 中有 %L1 个</translation>
    </message>
    <message>
        <source>%L1 missing</source>
        <translation>缺失 %L1 个</translation>
    </message>
    <message>
        <source>The secrets cannot be read</source>
        <translation>无法读取密钥</translation>
    </message>
    <message>
        <source>No secrets yet</source>
        <translation>暂无密钥</translation>
    </message>
    <message>
        <source>API keys that you enter for a server are saved in .env, and are listed here.</source>
        <translation>为服务器输入的 API 密钥会保存到 .env，并显示在这里。</translation>
    </message>
    <message>
        <source>The search looks at names, sources and servers.</source>
        <translation>可按名称、来源和服务器搜索。</translation>
    </message>
    <message>
        <source>Clear search</source>
        <translation>清除搜索</translation>
    </message>
    <message>
        <source>Hermes reads .env too, and may use this variable itself, such as for a model.</source>
        <translation>Hermes 也会读取 .env，自身可能会使用此变量，例如用于模型。</translation>
    </message>
    <message>
        <source>Other programs that read .env may use this variable.</source>
        <translation>其他读取 .env 的程序可能会使用此变量。</translation>
    </message>
    <message>
        <source>Replace value…</source>
        <translation>替换值…</translation>
    </message>
    <message>
        <source>Set value…</source>
        <translation>设置值…</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Not in .env</source>
        <translation>不在 .env 中</translation>
    </message>
    <message>
        <source>No server uses it.</source>
        <translation>没有服务器使用它。</translation>
    </message>
    <message>
        <source>Used by %1.</source>
        <translation>使用者：%1。</translation>
    </message>
    <message>
        <source>Its value comes from your shell, or from the program that started Patchbay.</source>
        <translation>它的值来自你的 shell，或启动 Patchbay 的程序。</translation>
    </message>
    <message>
        <source>Its value comes from “secrets.command” in config.yaml.</source>
        <translation>它的值来自 config.yaml 中的“secrets.command”。</translation>
    </message>
    <message>
        <source>It is also set outside .env, so these servers get that value instead: %1.</source>
        <translation>此变量在 .env 之外也有设置，以下服务器将改用该值：%1。</translation>
    </message>
    <message>
        <source>These servers need it, and may stop working: %1.</source>
        <translation>以下服务器依赖此变量，可能无法正常运行：%1。</translation>
    </message>
    <message>
        <source>You can undo this.</source>
        <translation>此操作可以撤销。</translation>
    </message>
    <message>
        <source>Remove %1 from .env</source>
        <translation>从 .env 移除 %1</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>No matching secrets</source>
        <translation>没有匹配的密钥</translation>
    </message>
</context>
<context>
    <name>patchbay::ServerActions</name>
    <message>
        <source>Add server…</source>
        <translation>添加服务器…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Copy as JSON</source>
        <translation>复制为 JSON</translation>
    </message>
    <message>
        <source>Copy as YAML</source>
        <translation>复制为 YAML</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Undo “%1”</source>
        <translation>撤销“%1”</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Start now</source>
        <translation>立即启动</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>Replace with names</source>
        <translation>替换为名称</translation>
    </message>
    <message>
        <source>Browse the catalog</source>
        <translation>浏览服务器库</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>禁用</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>测试连接</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>创建副本…</translation>
    </message>
    <message>
        <source>Set key…</source>
        <translation>设置密钥…</translation>
    </message>
    <message>
        <source>Redo “%1”</source>
        <translation>重做“%1”</translation>
    </message>
    <message numerus="yes">
        <source>%1 disables %Ln tool(s) of %2</source>
        <translation>
            <numerusform>%1 禁用了 %2 的 %Ln 个工具</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 enables %Ln tool(s) of %2</source>
        <translation>
            <numerusform>%1 启用了 %2 的 %Ln 个工具</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace the pattern with names to keep the other tools disabled; new tools that match it will no longer be disabled. Remove the pattern to enable them all.</source>
        <translation>将通配符替换为名称：其他工具保持禁用，但今后匹配该通配符的新工具不再自动禁用。移除通配符：这些工具将全部启用。</translation>
    </message>
    <message>
        <source>Replace the pattern with names to keep the other tools enabled; new tools that match it will no longer be enabled. Remove the pattern to disable them all.</source>
        <translation>将通配符替换为名称：其他工具保持启用，但今后匹配该通配符的新工具不再自动启用。移除通配符：这些工具将全部禁用。</translation>
    </message>
    <message>
        <source>Remove pattern</source>
        <translation>移除通配符</translation>
    </message>
    <message>
        <source>Copy as JSON, without the sandbox</source>
        <translation>复制为 JSON（不含沙箱）</translation>
    </message>
    <message>
        <source>Copy as YAML, without the sandbox</source>
        <translation>复制为 YAML（不含沙箱）</translation>
    </message>
    <message>
        <source>Allow %1 to connect to %2?</source>
        <translation>允许 %1 连接 %2 吗？</translation>
    </message>
    <message>
        <source>The server could send this host anything that it can read, including its keys. Allowing it restarts the server.</source>
        <translation>服务器可以把它能读到的任何内容发送给此主机，包括它的密钥。允许后服务器将重启。</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Keep blocked</source>
        <translation>保持拦截</translation>
    </message>
</context>
<context>
    <name>patchbay::ServerDelegate</name>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 个警告</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::ServerDialog</name>
    <message>
        <source>Edit server</source>
        <translation>编辑服务器</translation>
    </message>
    <message>
        <source>Add a server</source>
        <translation>添加服务器</translation>
    </message>
    <message>
        <source>Keep secrets in .env, not in config.yaml</source>
        <translation>将密钥保存在 .env 而非 config.yaml 中</translation>
    </message>
    <message>
        <source>Reveal secrets</source>
        <translation>显示密钥</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Add server</source>
        <translation>添加服务器</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Hide secrets</source>
        <translation>隐藏密钥</translation>
    </message>
    <message>
        <source>Browse the catalog</source>
        <translation>浏览服务器库</translation>
    </message>
    <message>
        <source>Don’t know the command?</source>
        <translation>不知道该用什么命令？</translation>
    </message>
    <message>
        <source>Duplicate server</source>
        <translation>创建服务器副本</translation>
    </message>
    <message>
        <source>Tokens, keys and passwords that you type here are saved in .env. config.yaml only names their variables.</source>
        <translation>在此输入的令牌、密钥和密码会保存到 .env，config.yaml 中只保留变量名。</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>测试连接</translation>
    </message>
    <message>
        <source>Run in a sandbox, without my files or the network</source>
        <translation>在沙箱中运行，不允许访问我的文件和网络</translation>
    </message>
    <message>
        <source>You can allow folders and hosts afterwards, in the server’s Settings tab.</source>
        <translation>之后可以在该服务器的“设置”标签页中允许文件夹和主机。</translation>
    </message>
</context>
<context>
    <name>patchbay::ServerForm</name>
    <message>
        <source>A short name, such as github</source>
        <translation>简短的名称，例如 github</translation>
    </message>
    <message>
        <source>Your home folder</source>
        <translation>用户主目录</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>添加变量</translation>
    </message>
    <message>
        <source>https://example.com/mcp</source>
        <translation>https://example.com/mcp</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Add header</source>
        <translation>添加请求头</translation>
    </message>
    <message>
        <source>120</source>
        <translation>120</translation>
    </message>
    <message>
        <source>60</source>
        <translation>60</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Type</source>
        <translation>类型(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>命令(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>参数(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Working directory</source>
        <translation>工作目录(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Environment</source>
        <translation>环境变量(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;URL</source>
        <translation>URL(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Bearer token</source>
        <translation>Bearer 令牌(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Headers</source>
        <translation>请求头(&amp;H)</translation>
    </message>
    <message>
        <source>npx, uvx, a path, or a full command line</source>
        <translation>npx、uvx、路径或完整的命令行</translation>
    </message>
    <message>
        <source>Local command (stdio)</source>
        <translation>本地命令（stdio）</translation>
    </message>
    <message>
        <source>URL (Streamable HTTP)</source>
        <translation>URL（Streamable HTTP）</translation>
    </message>
    <message>
        <source>URL (legacy SSE)</source>
        <translation>URL（旧版 SSE）</translation>
    </message>
    <message>
        <source>One per line, without quotes</source>
        <translation>每行一个，不加引号</translation>
    </message>
    <message>
        <source>Browse for the command</source>
        <translation>浏览并选择命令</translation>
    </message>
    <message>
        <source>Browse for the working directory</source>
        <translation>浏览并选择工作目录</translation>
    </message>
    <message>
        <source>Connection timeout</source>
        <translation>连接超时</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Call timeout</source>
        <translation>调用超时</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Filled in from the command or URL</source>
        <translation>根据命令或 URL 自动填写</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>尝试 %1</translation>
    </message>
</context>
<context>
    <name>patchbay::ServerSettingsTab</name>
    <message>
        <source>Search settings (Ctrl+F)</source>
        <translation>搜索设置（Ctrl+F）</translation>
    </message>
    <message>
        <source>Settings to list</source>
        <translation>要显示的设置</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Choose tools</source>
        <translation>选择工具</translation>
    </message>
    <message>
        <source>The settings could not be read</source>
        <translation>无法读取设置</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Some settings are only for local servers, or only for those with a URL.</source>
        <translation>部分设置仅适用于本地服务器，或仅适用于通过 URL 连接的服务器。</translation>
    </message>
    <message>
        <source>Clear filter</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>No matching settings</source>
        <translation>没有匹配的设置</translation>
    </message>
</context>
<context>
    <name>patchbay::ServerTable</name>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Show the menu</source>
        <translation>显示菜单</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Order in the file</source>
        <translation>配置文件顺序</translation>
    </message>
</context>
<context>
    <name>patchbay::ServerTableModel</name>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>%L1 / %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Enable %1</source>
        <translation>启用 %1</translation>
    </message>
    <message>
        <source>Actions for %1</source>
        <translation>%1 的操作</translation>
    </message>
    <message>
        <source>On</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Signing in</source>
        <translation>正在登录</translation>
    </message>
    <message>
        <source>Signing in: waiting for your approval in the browser.</source>
        <translation>正在登录：等待你在浏览器中授权。</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>正在登录…</translation>
    </message>
    <message>
        <source>%1, last loaded %2</source>
        <translation>%1（上次获取：%2）</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln tool(s) enabled</source>
        <translation>
            <numerusform>已启用 %L1 / %Ln 个工具</numerusform>
        </translation>
    </message>
    <message>
        <source>About %L1 tokens</source>
        <translation>约 %L1 Token</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>About how many tokens the enabled tools add to each request to the model</source>
        <translation>已启用的工具在每次模型请求中大约占用的 Token 数</translation>
    </message>
    <message>
        <source>The fastest round trip on this connection</source>
        <translation>此连接的最短往返时间</translation>
    </message>
    <message>
        <source>The server lists its tools, but you are not signed in.</source>
        <translation>已获取工具列表，但你尚未登录。</translation>
    </message>
    <message>
        <source>A call needs the scope “%1”, which this sign-in does not include.</source>
        <translation>有调用需要权限范围“%1”，但当前登录未获得此授权。</translation>
    </message>
    <message>
        <source>Blocked by the sandbox: %1.</source>
        <translation>沙箱已拦截：%1。</translation>
    </message>
</context>
<context>
    <name>patchbay::ServersPage</name>
    <message>
        <source>Search (Ctrl+F)</source>
        <translation>搜索（Ctrl+F）</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>The MCP servers that your agents use</source>
        <translation>你的智能体使用的 MCP 服务器</translation>
    </message>
    <message>
        <source>%L1 of %L2 connected</source>
        <translation>已连接 %L1 / %L2</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>正在连接 %1…</translation>
    </message>
    <message>
        <source>Not connected to %1</source>
        <translation>未连接到 %1</translation>
    </message>
    <message>
        <source>Reading the config…</source>
        <translation>正在读取配置…</translation>
    </message>
    <message>
        <source>Clear search</source>
        <translation>清除搜索</translation>
    </message>
    <message>
        <source>Compact rows</source>
        <translation>紧凑行</translation>
    </message>
    <message>
        <source>%L1 of %L2 selected</source>
        <translation>已选择 %L1 项，共 %L2 项</translation>
    </message>
    <message>
        <source>The host’s servers appear once it is connected.</source>
        <translation>连接到该主机后将显示其服务器。</translation>
    </message>
    <message>
        <source>Engine unavailable</source>
        <translation>引擎不可用</translation>
    </message>
    <message>
        <source>Restart the engine to see your servers.</source>
        <translation>重启引擎后将显示服务器。</translation>
    </message>
    <message>
        <source>Cannot read the config</source>
        <translation>无法读取配置</translation>
    </message>
    <message>
        <source>Fix the file in an editor. Your servers appear as soon as you save.</source>
        <translation>请在编辑器中修正该文件，保存后即会显示服务器。</translation>
    </message>
    <message>
        <source>No matching servers</source>
        <translation>没有匹配的服务器</translation>
    </message>
    <message>
        <source>Search covers names, commands, URLs, statuses and errors.</source>
        <translation>可按名称、命令、URL、状态或错误信息搜索。</translation>
    </message>
</context>
<context>
    <name>patchbay::SettingsPage</name>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>For this app, and for the profile “%1”</source>
        <translation>适用于本应用和配置档“%1”</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Help and shortcuts</source>
        <translation>帮助和快捷键</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>System follows your desktop.</source>
        <translation>“跟随系统”使用桌面的主题。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The Chinese translation was written by a language model.</source>
        <translation>中文翻译由语言模型完成。</translation>
    </message>
    <message>
        <source>Keep running in the tray</source>
        <translation>在托盘中保持运行</translation>
    </message>
    <message>
        <source>Closing the window leaves the servers running.</source>
        <translation>关闭窗口后服务器继续运行。</translation>
    </message>
    <message>
        <source>App</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Forward OAuth callback</source>
        <translation>转发登录回调</translation>
    </message>
    <message>
        <source>Use this computer’s browser to finish a sign-in that another program started on a remote host.</source>
        <translation>用本机浏览器完成其他程序在远程主机上发起的登录。</translation>
    </message>
    <message>
        <source>Forward…</source>
        <translation>转发…</translation>
    </message>
    <message>
        <source>About Patchbay %1</source>
        <translation>关于 Patchbay %1</translation>
    </message>
    <message>
        <source>Quit Patchbay</source>
        <translation>退出 Patchbay</translation>
    </message>
    <message>
        <source>One line for each server, so that more of them fit.</source>
        <translation>每个服务器只占一行，以显示更多服务器。</translation>
    </message>
    <message>
        <source>Patchbay is under the MIT license. It uses Qt, which is under the LGPL, version 3.</source>
        <translation>Patchbay 采用 MIT 许可证。它使用的 Qt 采用 LGPL 第 3 版。</translation>
    </message>
    <message>
        <source>For this app</source>
        <translation>适用于本应用</translation>
    </message>
</context>
<context>
    <name>patchbay::SetupPane</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Serve over HTTP</source>
        <translation>通过 HTTP 提供服务</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Shared servers</source>
        <translation>共享服务器</translation>
    </message>
    <message>
        <source>Shared, over HTTP</source>
        <translation>通过 HTTP 共享</translation>
    </message>
    <message>
        <source>Copy token</source>
        <translation>复制令牌</translation>
    </message>
    <message>
        <source>HTTP endpoint</source>
        <translation>HTTP 端点</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>端口(&amp;P)</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>Revoke token…</source>
        <translation>吊销令牌…</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>已吊销</translation>
    </message>
    <message>
        <source>Revoke this token?</source>
        <translation>吊销此令牌？</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>吊销</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>接入配置</translation>
    </message>
    <message>
        <source>Connection method</source>
        <translation>连接方式</translation>
    </message>
    <message>
        <source>Private servers (--private)</source>
        <translation>独享服务器（--private）</translation>
    </message>
    <message>
        <source>Agents share each server’s state, such as browser tabs or a session. With --private, an agent runs its own copies of the servers in its working directory, and is not listed here.</source>
        <translation>各智能体共享服务器的状态，例如浏览器标签页或会话。使用 --private 时，智能体会在自己的工作目录中单独运行服务器，且不会在此列出。</translation>
    </message>
    <message>
        <source>For agents that cannot run a command. The endpoint listens on localhost only, while this window or the daemon runs. The token identifies the agent.</source>
        <translation>适用于无法运行命令的智能体。端点仅监听本机地址，在此窗口或守护进程运行期间可用，并通过令牌识别智能体。</translation>
    </message>
    <message>
        <source>%1. Also enable the HTTP endpoint.</source>
        <translation>%1。还需启用 HTTP 端点。</translation>
    </message>
    <message>
        <source>Enter a port from 1 to 65535.</source>
        <translation>请输入 1 到 65535 之间的端口。</translation>
    </message>
    <message>
        <source>Anything that uses this token is disconnected immediately. Copy the setup again to get a new token.</source>
        <translation>使用此令牌的连接会立即断开。再次复制接入配置即可获得新令牌。</translation>
    </message>
</context>
<context>
    <name>patchbay::SignInActions</name>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Sign in with the built-in browser</source>
        <translation>使用内置浏览器登录</translation>
    </message>
    <message>
        <source>Sign in with a device code</source>
        <translation>使用设备码登录</translation>
    </message>
    <message>
        <source>Sign out…</source>
        <translation>退出登录…</translation>
    </message>
    <message>
        <source>Sign in to all</source>
        <translation>全部登录</translation>
    </message>
    <message>
        <source>Sign in again</source>
        <translation>重新登录</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1？</translation>
    </message>
    <message>
        <source>Sign out of “%1”</source>
        <translation>退出“%1”的登录</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>退出登录</translation>
    </message>
    <message>
        <source>Get a new token</source>
        <translation>获取新令牌</translation>
    </message>
    <message>
        <source>Request missing scope</source>
        <translation>申请缺少的权限范围</translation>
    </message>
    <message>
        <source>Patchbay asks the provider to revoke the token, and gets a new one with the client credentials when needed.</source>
        <translation>Patchbay 会请求提供方吊销此令牌，并在需要时使用客户端凭据获取新令牌。</translation>
    </message>
    <message>
        <source>Every agent that uses this sign-in is signed out too. The provider is asked to revoke the tokens.</source>
        <translation>使用此登录的所有智能体也会退出登录。Patchbay 会请求提供方吊销令牌。</translation>
    </message>
</context>
<context>
    <name>patchbay::SignInFacts</name>
    <message>
        <source>Not signed in.</source>
        <translation>未登录。</translation>
    </message>
    <message>
        <source>Sign-in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>None: sign in again when it expires</source>
        <translation>无（过期后需重新登录）</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Issuer</source>
        <translation>颁发者</translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation>权限范围</translation>
    </message>
    <message>
        <source>Token expires</source>
        <translation>令牌到期时间</translation>
    </message>
    <message>
        <source>Renewal</source>
        <translation>续期</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Client credentials</source>
        <translation>客户端凭据</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Missing scopes</source>
        <translation>缺少的权限范围</translation>
    </message>
</context>
<context>
    <name>patchbay::SignInTab</name>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Sign-in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Enter a client name</source>
        <translation>输入客户端名称</translation>
    </message>
    <message>
        <source>Use localhost</source>
        <translation>使用 localhost</translation>
    </message>
    <message>
        <source>Use a browser</source>
        <translation>使用浏览器</translation>
    </message>
    <message>
        <source>Skip (%L1 more)</source>
        <translation>跳过（还有 %L1 个）</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel sign-in</source>
        <translation>取消登录</translation>
    </message>
    <message>
        <source>Assume PKCE…</source>
        <translation>假定支持 PKCE…</translation>
    </message>
    <message>
        <source>Assume that this provider supports PKCE?</source>
        <translation>假定此提供方支持 PKCE？</translation>
    </message>
    <message>
        <source>Some providers, such as Amazon Cognito and Microsoft Entra ID, support PKCE without listing it. If this one does not, a program that intercepts the callback could take over the sign-in.</source>
        <translation>Amazon Cognito、Microsoft Entra ID 等提供方支持 PKCE，但未在元数据中声明。如果此提供方实际不支持，截获回调的程序就可能劫持此次登录。</translation>
    </message>
    <message>
        <source>Assume PKCE and sign in</source>
        <translation>假定支持 PKCE 并登录</translation>
    </message>
    <message>
        <source>Having trouble?</source>
        <translation>遇到问题？</translation>
    </message>
    <message>
        <source>If the provider shows an error, it may not know this client or its callback URL. Try one of these:</source>
        <translation>如果提供方显示错误，可能是无法识别此客户端或其回调地址。请尝试：</translation>
    </message>
    <message>
        <source>Re-register client</source>
        <translation>重新注册客户端</translation>
    </message>
    <message>
        <source>Enter a client ID</source>
        <translation>输入客户端 ID</translation>
    </message>
</context>
<context>
    <name>patchbay::SshQuestionDialog</name>
    <message>
        <source>Connecting to %1</source>
        <translation>正在连接 %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Yes, continue</source>
        <translation>是，继续</translation>
    </message>
    <message>
        <source>ssh says:</source>
        <translation>ssh 提示：</translation>
    </message>
    <message>
        <source>ssh is asking for this. Patchbay passes it on and does not store it.</source>
        <translation>这是 ssh 要求输入的内容。Patchbay 只负责转交，不会保存。</translation>
    </message>
</context>
<context>
    <name>patchbay::StatusBar</name>
    <message>
        <source>Servers are saved in %1</source>
        <translation>服务器配置保存在 %1</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
</context>
<context>
    <name>patchbay::StepMark</name>
    <message>
        <source>Passed</source>
        <translation>已通过</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>未开始</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>进行中</translation>
    </message>
</context>
<context>
    <name>patchbay::StrayList</name>
    <message>
        <source>Invalid values</source>
        <translation>无效的值</translation>
    </message>
    <message>
        <source>Unknown keys</source>
        <translation>未知配置项</translation>
    </message>
    <message>
        <source>The server cannot start with these values. Remove them, then set them again.</source>
        <translation>这些值导致服务器无法启动。请先移除，再重新设置。</translation>
    </message>
    <message>
        <source>Patchbay ignores these keys. Hermes or another program may still use them.</source>
        <translation>Patchbay 会忽略这些配置项，但 Hermes 或其他程序可能仍在使用。</translation>
    </message>
    <message>
        <source>%L1 more are not shown. Search to find them.</source>
        <translation>另有 %L1 项未显示，可通过搜索查找。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
</context>
<context>
    <name>patchbay::TableView</name>
    <message>
        <source>Sort by</source>
        <translation>排序方式</translation>
    </message>
</context>
<context>
    <name>patchbay::ToolActionBar</name>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Run…</source>
        <translation>运行…</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>禁用</translation>
    </message>
    <message>
        <source>Customize…</source>
        <translation>自定义…</translation>
    </message>
</context>
<context>
    <name>patchbay::ToolBrowser</name>
    <message>
        <source>Search tools</source>
        <translation>搜索工具</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Destructive</source>
        <translation>破坏性</translation>
    </message>
    <message>
        <source>New or changed</source>
        <translation>新增或变更</translation>
    </message>
    <message>
        <source>Filter tools</source>
        <translation>筛选工具</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>已启用</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>With warnings</source>
        <translation>有警告</translation>
    </message>
    <message>
        <source>Group by prefix</source>
        <translation>按前缀分组</translation>
    </message>
    <message>
        <source>Original order</source>
        <translation>原始顺序</translation>
    </message>
    <message>
        <source>Enable selected</source>
        <translation>启用所选</translation>
    </message>
    <message>
        <source>Disable selected</source>
        <translation>禁用所选</translation>
    </message>
    <message>
        <source>This rule matches no tools</source>
        <translation>此规则未匹配任何工具</translation>
    </message>
    <message>
        <source>A rule is a full tool name, or a pattern such as *delete*. Rules are case-sensitive.</source>
        <translation>规则可以是完整的工具名称，或 *delete* 这样的通配符，区分大小写。</translation>
    </message>
    <message>
        <source>No matching tools</source>
        <translation>没有匹配的工具</translation>
    </message>
    <message>
        <source>Search covers names, descriptions and parameters.</source>
        <translation>可按名称、描述或参数搜索。</translation>
    </message>
    <message>
        <source>Show all tools</source>
        <translation>显示全部工具</translation>
    </message>
</context>
<context>
    <name>patchbay::ToolInspector</name>
    <message>
        <source>Tool details</source>
        <translation>工具详情</translation>
    </message>
    <message>
        <source>Select a tool to read its description and schema.</source>
        <translation>选择一个工具以查看其描述和 schema。</translation>
    </message>
    <message>
        <source>%1 · about %L2 tokens</source>
        <translation>%1 · 约 %L2 Token</translation>
    </message>
    <message>
        <source>The server has added this tool.</source>
        <translation>服务器新增了此工具。</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>%1, required</source>
        <translation>%1，必填</translation>
    </message>
    <message>
        <source>Input schema</source>
        <translation>输入 schema</translation>
    </message>
    <message>
        <source>Name in Hermes</source>
        <translation>在 Hermes 中的名称</translation>
    </message>
    <message>
        <source>This tool’s definition has changed since it was approved:</source>
        <translation>此工具的定义在批准后已变更：</translation>
    </message>
    <message>
        <source>Customized for every agent except Hermes</source>
        <translation>自定义设置（适用于 Hermes 以外的所有智能体）</translation>
    </message>
</context>
<context>
    <name>patchbay::ToolTableModel</name>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已变更</translation>
    </message>
    <message>
        <source>Enable %1</source>
        <translation>启用 %1</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Collapsed. Enter expands it.</source>
        <translation>已收起。按 Enter 展开。</translation>
    </message>
    <message>
        <source>Expanded. Enter collapses it.</source>
        <translation>已展开。按 Enter 收起。</translation>
    </message>
    <message>
        <source>Other tools</source>
        <translation>其他工具</translation>
    </message>
    <message>
        <source>%L1 of %L2 enabled</source>
        <translation>已启用 %L1 / %L2</translation>
    </message>
    <message>
        <source>last loaded %1</source>
        <translation>上次获取：%1</translation>
    </message>
    <message>
        <source>No tools enabled</source>
        <translation>未启用任何工具</translation>
    </message>
    <message>
        <source>Enabled by the “%1” switch</source>
        <translation>由“%1”开关启用</translation>
    </message>
    <message>
        <source>Disabled by the “%1” switch</source>
        <translation>由“%1”开关禁用</translation>
    </message>
    <message>
        <source>Resource tools</source>
        <translation>资源工具</translation>
    </message>
    <message>
        <source>Prompt tools</source>
        <translation>提示词工具</translation>
    </message>
    <message>
        <source>Disabled: its definition is invalid</source>
        <translation>已禁用：定义无效</translation>
    </message>
    <message>
        <source>Disabled until you accept it</source>
        <translation>接受之前保持禁用</translation>
    </message>
    <message>
        <source>Disabled: not on the allowlist</source>
        <translation>已禁用：不在白名单中</translation>
    </message>
    <message>
        <source>Enabled: not on the blocklist</source>
        <translation>已启用：不在黑名单中</translation>
    </message>
    <message>
        <source>Enabled by name</source>
        <translation>按名称启用</translation>
    </message>
    <message>
        <source>Disabled by name</source>
        <translation>按名称禁用</translation>
    </message>
    <message>
        <source>Enabled by %1</source>
        <translation>由 %1 启用</translation>
    </message>
    <message>
        <source>Disabled by %1</source>
        <translation>由 %1 禁用</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>操作类型</translation>
    </message>
    <message>
        <source>Estimated from what is sent to the model: the tool’s name, description and input schema</source>
        <translation>根据发送给模型的工具名称、描述和输入 schema 估算</translation>
    </message>
    <message>
        <source>Calls through Patchbay in the last 30 days. Calls that Hermes makes are not counted.</source>
        <translation>最近 30 天通过 Patchbay 的调用次数，不含 Hermes 发起的调用。</translation>
    </message>
    <message>
        <source>What the server says that the tool does. A tool that does not say counts as writing.</source>
        <translation>服务器声明的工具行为。未声明的工具按写入处理。</translation>
    </message>
</context>
<context>
    <name>patchbay::ToolsTab</name>
    <message>
        <source>Review</source>
        <translation>审查</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>全部接受</translation>
    </message>
    <message numerus="yes">
        <source>Search %Ln tool(s)</source>
        <translation>
            <numerusform>搜索 %Ln 个工具</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a few servers connect at a time.</source>
        <translation>每次只会同时连接少量服务器。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>No tools yet</source>
        <translation>暂无工具</translation>
    </message>
    <message>
        <source>This server has no tools</source>
        <translation>此服务器没有工具</translation>
    </message>
    <message>
        <source>Remove the allowlist</source>
        <translation>移除白名单</translation>
    </message>
    <message>
        <source>The server is not connected, so this is its last known list of tools. You can still edit the rules.</source>
        <translation>服务器未连接，这是上次获取的工具列表。你仍可编辑规则。</translation>
    </message>
    <message>
        <source>An agent that uses tool search is not affected.</source>
        <translation>使用工具搜索的智能体不受影响。</translation>
    </message>
    <message>
        <source>The enabled tools take %1 tokens, and many models hold only %2. Search, then enable only what you need.</source>
        <translation>已启用的工具占用 %1 Token，而许多模型的上下文只有 %2。请先搜索，再只启用需要的工具。</translation>
    </message>
    <message>
        <source>The allowlist is empty, so this server’s tools are all disabled.</source>
        <translation>白名单为空，此服务器的工具已全部禁用。</translation>
    </message>
    <message>
        <source>Last loaded %1</source>
        <translation>上次获取：%1</translation>
    </message>
    <message>
        <source>This server is disabled</source>
        <translation>此服务器已禁用</translation>
    </message>
    <message>
        <source>Enable it to see its tools.</source>
        <translation>启用后即可查看其工具。</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Waiting to start…</source>
        <translation>等待启动…</translation>
    </message>
    <message>
        <source>The first start may take a while to download packages.</source>
        <translation>首次启动可能需要下载软件包，请稍候。</translation>
    </message>
    <message>
        <source>Sign in to see this server’s tools</source>
        <translation>登录后即可查看此服务器的工具</translation>
    </message>
    <message>
        <source>You stay signed in after a restart.</source>
        <translation>重启后仍保持登录。</translation>
    </message>
    <message>
        <source>Tools appear once the server connects.</source>
        <translation>服务器连接后将显示工具。</translation>
    </message>
    <message>
        <source>Show logs</source>
        <translation>查看日志</translation>
    </message>
</context>
<context>
    <name>patchbay::TrafficModel</name>
    <message>
        <source>To server</source>
        <translation>发往服务器</translation>
    </message>
    <message>
        <source>From server</source>
        <translation>来自服务器</translation>
    </message>
    <message>
        <source>HTTP</source>
        <translation>HTTP</translation>
    </message>
    <message>
        <source>Sign-in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>报文</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Notification</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
</context>
<context>
    <name>patchbay::TrafficTab</name>
    <message>
        <source>Traffic</source>
        <translation>报文</translation>
    </message>
    <message>
        <source>All traffic</source>
        <translation>全部报文</translation>
    </message>
    <message>
        <source>MCP messages</source>
        <translation>MCP 报文</translation>
    </message>
    <message>
        <source>HTTP</source>
        <translation>HTTP</translation>
    </message>
    <message>
        <source>Sign-in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>仅失败</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>No traffic yet</source>
        <translation>暂无报文</translation>
    </message>
    <message>
        <source>Clear filter</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>Search traffic</source>
        <translation>搜索报文</translation>
    </message>
    <message>
        <source>Filter traffic</source>
        <translation>筛选报文</translation>
    </message>
    <message>
        <source>Last 1,000 messages, secrets masked</source>
        <translation>最近 1,000 条报文，密钥已脱敏</translation>
    </message>
    <message>
        <source>Requests to this server appear here, with their responses.</source>
        <translation>发往此服务器的请求及其响应会显示在这里。</translation>
    </message>
    <message>
        <source>No matching messages</source>
        <translation>没有匹配的报文</translation>
    </message>
    <message>
        <source>The search covers requests and responses.</source>
        <translation>搜索范围包括请求和响应。</translation>
    </message>
    <message>
        <source>Export traffic</source>
        <translation>导出报文</translation>
    </message>
</context>
<context>
    <name>patchbay::Tray</name>
    <message>
        <source>Open Patchbay</source>
        <translation>打开 Patchbay</translation>
    </message>
    <message>
        <source>Keep running when the window is closed</source>
        <translation>关闭窗口后继续运行</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>%L1 of %L2 connected</source>
        <translation>已连接 %L1 / %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln need(s) attention</source>
        <translation>
            <numerusform>%Ln 个需要处理</numerusform>
        </translation>
    </message>
    <message>
        <source>Patchbay: %1</source>
        <translation>Patchbay：%1</translation>
    </message>
</context>
<context>
    <name>patchbay::UnusedToolModel</name>
    <message numerus="yes">
        <source>%L1 of %Ln unused tool(s) selected</source>
        <translation>
            <numerusform>%Ln 个未使用的工具，已选 %L1 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Server and tool</source>
        <translation>服务器和工具</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>No calls at all. It may be new or renamed.</source>
        <translation>没有任何调用，可能是新添加或已重命名的服务器。</translation>
    </message>
</context>
<context>
    <name>patchbay::UnusedToolsDialog</name>
    <message>
        <source>Disable unused tools</source>
        <translation>禁用未使用的工具</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>禁用</translation>
    </message>
    <message>
        <source>No agent called these tools in the last 30 days. You can enable them again on the Tools page.</source>
        <translation>最近 30 天内没有智能体调用过这些工具。之后可在“工具”页面重新启用。</translation>
    </message>
    <message>
        <source>No agent called these tools, but the history covers only %1, not 30 days. You can enable them again on the Tools page.</source>
        <translation>没有智能体调用过这些工具，但调用记录未满 30 天（%1）。之后可在“工具”页面重新启用。</translation>
    </message>
    <message>
        <source>part of a day</source>
        <translation>不到一天</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>That is too short to tell which tools your agents need, so none is selected.</source>
        <translation>记录时间太短，无法判断智能体需要哪些工具，因此默认未选中任何工具。</translation>
    </message>
    <message>
        <source>Hermes’ calls are not counted, and a tool that you disable is disabled for Hermes too.</source>
        <translation>Hermes 的调用未计入，而禁用的工具对 Hermes 同样不可用。</translation>
    </message>
    <message>
        <source>Calls that go straight to a server, not through Patchbay, are not counted.</source>
        <translation>不经过 Patchbay、直接发给服务器的调用未计入。</translation>
    </message>
    <message>
        <source>Unused tools</source>
        <translation>未使用的工具</translation>
    </message>
    <message>
        <source>Select the tools to disable.</source>
        <translation>请选择要禁用的工具。</translation>
    </message>
    <message numerus="yes">
        <source>Disabling %Ln tool(s) saves about %1 tokens.</source>
        <translation>
            <numerusform>禁用 %Ln 个工具可节省约 %1 Token。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::UnusedToolsOffer</name>
    <message>
        <source>Review unused tools…</source>
        <translation>查看未使用的工具…</translation>
    </message>
    <message>
        <source>Unused tools could not be counted. %1</source>
        <translation>无法统计未使用的工具。%1</translation>
    </message>
    <message numerus="yes">
        <source>Not called by any agent in 30 days: %Ln enabled tool(s). Disabling saves about %1 tokens.</source>
        <translation>
            <numerusform>30 天内有 %Ln 个已启用的工具未被任何智能体调用。禁用可节省约 %1 Token。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not called by any agent: %Ln enabled tool(s), about %1 tokens. But the history covers only %2.</source>
        <translation>
            <numerusform>有 %Ln 个已启用的工具未被任何智能体调用，约 %1 Token。但调用记录的时间跨度较短（%2）。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::VariableDialog</name>
    <message>
        <source>Add a secret</source>
        <translation>添加密钥</translation>
    </message>
    <message>
        <source>It is saved in .env. To use it in a server’s settings, write its name as ${NAME}.</source>
        <translation>密钥保存在 .env 中。要在服务器配置中使用，请写作 ${NAME}。</translation>
    </message>
    <message>
        <source>The value is saved in .env.</source>
        <translation>该值将保存到 .env。</translation>
    </message>
    <message>
        <source>The value is saved in .env, and is used instead of the current one.</source>
        <translation>该值将保存到 .env，并取代当前的值。</translation>
    </message>
    <message>
        <source>These servers restart with it: %1.</source>
        <translation>这些服务器将使用新值重启：%1。</translation>
    </message>
    <message>
        <source>Replace value</source>
        <translation>替换值</translation>
    </message>
    <message>
        <source>Set value</source>
        <translation>设置值</translation>
    </message>
    <message>
        <source>Set key for “%1”</source>
        <translation>为“%1”设置密钥</translation>
    </message>
    <message>
        <source>The server cannot start until these variables are set. Their values are saved in .env.</source>
        <translation>设置这些变量后服务器才能启动。它们的值将保存到 .env。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Show what I type</source>
        <translation>显示输入内容</translation>
    </message>
</context>
<context>
    <name>patchbay::VariableModel</name>
    <message>
        <source>%1 (config.yaml)</source>
        <translation>%1（config.yaml）</translation>
    </message>
    <message>
        <source>%1 (.env)</source>
        <translation>%1（.env）</translation>
    </message>
    <message>
        <source>No server</source>
        <translation>无服务器使用</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>系统环境</translation>
    </message>
    <message>
        <source>Secrets command</source>
        <translation>密钥命令</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>It is also used in config.yaml, under %1.</source>
        <translation>config.yaml 的 %1 部分也在使用它。</translation>
    </message>
    <message>
        <source>It is also used in .env, by %1.</source>
        <translation>.env 中的 %1 也在使用它。</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用者</translation>
    </message>
</context>
<context>
    <name>patchbay::WelcomeView</name>
    <message>
        <source>Browse the catalog</source>
        <translation>浏览服务器库</translation>
    </message>
    <message>
        <source>Add a server</source>
        <translation>添加服务器</translation>
    </message>
    <message>
        <source>Enter a command or URL…</source>
        <translation>输入命令或 URL…</translation>
    </message>
    <message>
        <source>Welcome to Patchbay</source>
        <translation>欢迎使用 Patchbay</translation>
    </message>
    <message>
        <source>Looking for agents…</source>
        <translation>正在查找智能体…</translation>
    </message>
    <message>
        <source>Found on this computer: %1.</source>
        <translation>在本机找到：%1。</translation>
    </message>
    <message>
        <source>Found on %1: %2.</source>
        <translation>在 %1 上找到：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln server(s)</source>
        <translation>
            <numerusform>%1 有 %Ln 个服务器</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste a snippet from a README, or open a config file.</source>
        <translation>粘贴 README 中的配置片段，或打开配置文件。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>%1 is set up.</source>
        <translation>%1 已配置。</translation>
    </message>
    <message>
        <source>Connect %1…</source>
        <translation>连接 %1…</translation>
    </message>
    <message>
        <source>A connected agent gets the servers that you add here.</source>
        <translation>连接后，智能体即可使用你在这里添加的服务器。</translation>
    </message>
    <message>
        <source>Connect an agent</source>
        <translation>连接智能体</translation>
    </message>
    <message>
        <source>Open the Agents page</source>
        <translation>打开“智能体”页面</translation>
    </message>
    <message>
        <source>An MCP server gives your AI agent tools: your files, a browser, GitHub, Notion and more.</source>
        <translation>MCP 服务器为 AI 智能体提供工具，使其能够使用你的文件、浏览器、GitHub、Notion 等。</translation>
    </message>
    <message>
        <source>Could not look for agents. %1</source>
        <translation>无法查找智能体。%1</translation>
    </message>
    <message>
        <source>No supported agent was found on this computer.</source>
        <translation>未在本机找到支持的智能体。</translation>
    </message>
    <message>
        <source>No supported agent was found on %1.</source>
        <translation>未在 %1 上找到支持的智能体。</translation>
    </message>
    <message>
        <source>Import your existing servers</source>
        <translation>导入已有的服务器</translation>
    </message>
    <message>
        <source>Hermes needs no setup: it reads %1 directly.</source>
        <translation>Hermes 无需配置，它会直接读取 %1。</translation>
    </message>
    <message>
        <source>Any agent that supports MCP can use Patchbay. Copy its setup from the Agents page.</source>
        <translation>任何支持 MCP 的智能体都能使用 Patchbay。可在“智能体”页面复制接入配置。</translation>
    </message>
</context>
</TS>
