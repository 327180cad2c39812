<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>patchbay::AccessRuleModel</name>
    <message numerus="yes">
        <source>%Ln tool(s)</source>
        <translation>
            <numerusform>%Ln tool</numerusform>
            <numerusform>%Ln tools</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::AccessTableModel</name>
    <message numerus="yes">
        <source>%Ln tool(s)</source>
        <translation>
            <numerusform>%Ln tool</numerusform>
            <numerusform>%Ln tools</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::AddedView</name>
    <message numerus="yes">
        <source>Connected, with %Ln tool(s)</source>
        <translation>
            <numerusform>Connected, with %Ln tool</numerusform>
            <numerusform>Connected, with %Ln tools</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::AgentListModel</name>
    <message numerus="yes">
        <source>%Ln server(s)</source>
        <translation>
            <numerusform>%Ln server</numerusform>
            <numerusform>%Ln servers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tool(s)</source>
        <translation>
            <numerusform>%Ln tool</numerusform>
            <numerusform>%Ln tools</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln server(s) outside Patchbay</source>
        <translation>
            <numerusform>%Ln server outside Patchbay</numerusform>
            <numerusform>%Ln servers outside Patchbay</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::BulkPreviewDialog</name>
    <message numerus="yes">
        <source>…and %Ln more line(s)</source>
        <translation>
            <numerusform>…and %Ln more line</numerusform>
            <numerusform>…and %Ln more lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::BulkResultBar</name>
    <message numerus="yes">
        <source>Changed the rules of %Ln server(s).</source>
        <translation>
            <numerusform>Changed the rules of %Ln server.</numerusform>
            <numerusform>Changed the rules of %Ln servers.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::ConnectDialog</name>
    <message numerus="yes">
        <source>Move its %Ln server(s) into Patchbay</source>
        <translation>
            <numerusform>Move its %Ln server into Patchbay</numerusform>
            <numerusform>Move its %Ln servers into Patchbay</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::ConnectionBanner</name>
    <message numerus="yes">
        <source>This agent runs %Ln server(s) that Patchbay also runs.</source>
        <translation>
            <numerusform>This agent runs %Ln server that Patchbay also runs.</numerusform>
            <numerusform>This agent runs %Ln servers that Patchbay also runs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This agent also has %Ln server(s) outside Patchbay.</source>
        <translation>
            <numerusform>This agent also has %Ln server outside Patchbay.</numerusform>
            <numerusform>This agent also has %Ln servers outside Patchbay.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::DiagnosticsPage</name>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln warning</numerusform>
            <numerusform>%Ln warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln error</numerusform>
            <numerusform>%Ln errors</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::FailureNotifier</name>
    <message numerus="yes">
        <source>%Ln server(s) need attention</source>
        <translation>
            <numerusform>%Ln server needs attention</numerusform>
            <numerusform>%Ln servers need attention</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::Format</name>
    <message numerus="yes">
        <source>%n minute(s) ago</source>
        <translation>
            <numerusform>%n minute ago</numerusform>
            <numerusform>%n minutes ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation>
            <numerusform>%n hour ago</numerusform>
            <numerusform>%n hours ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) ago</source>
        <translation>
            <numerusform>%Ln day ago</numerusform>
            <numerusform>%Ln days ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln call(s)</source>
        <translation>
            <numerusform>%Ln call</numerusform>
            <numerusform>%Ln calls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln error</numerusform>
            <numerusform>%Ln errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tool(s) changed since first seen. Agents get the new definitions.</source>
        <translation>
            <numerusform>%Ln tool changed since first seen. Agents get the new definition.</numerusform>
            <numerusform>%Ln tools changed since first seen. Agents get the new definitions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n project(s)</source>
        <translation>
            <numerusform>%n project</numerusform>
            <numerusform>%n projects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new or changed tool(s), blocked for agents until you accept.</source>
        <translation>
            <numerusform>%Ln new or changed tool, blocked for agents until you accept.</numerusform>
            <numerusform>%Ln new or changed tools, blocked for agents until you accept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+%Ln utility tool(s)</source>
        <translation>
            <numerusform>+%Ln utility tool</numerusform>
            <numerusform>+%Ln utility tools</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln tool(s) enabled</source>
        <translation>
            <numerusform>%L1 of %Ln tool enabled</numerusform>
            <numerusform>%L1 of %Ln tools enabled</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::ImportDialog</name>
    <message numerus="yes">
        <source>Add %Ln server(s)</source>
        <translation>
            <numerusform>Add %Ln server</numerusform>
            <numerusform>Add %Ln servers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your agents have %Ln server(s)</source>
        <translation>
            <numerusform>Your agents have %Ln server</numerusform>
            <numerusform>Your agents have %Ln servers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::LogsTab</name>
    <message numerus="yes">
        <source>%Ln older line(s) dropped</source>
        <translation>
            <numerusform>%Ln older line dropped</numerusform>
            <numerusform>%Ln older lines dropped</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::ResultsBar</name>
    <message numerus="yes">
        <source>%Ln tool(s)</source>
        <translation>
            <numerusform>%Ln tool</numerusform>
            <numerusform>%Ln tools</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rule matches %Ln tool(s)</source>
        <translation>
            <numerusform>The rule matches %Ln tool</numerusform>
            <numerusform>The rule matches %Ln tools</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln similar tool(s)</source>
        <translation>
            <numerusform>%Ln similar tool</numerusform>
            <numerusform>%Ln similar tools</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln result</numerusform>
            <numerusform>%Ln results</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::RuleBar</name>
    <message numerus="yes">
        <source>%Ln rule(s)</source>
        <translation>
            <numerusform>%Ln rule</numerusform>
            <numerusform>%Ln rules</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::RuleListModel</name>
    <message numerus="yes">
        <source>Matches %Ln tool(s).</source>
        <translation>
            <numerusform>Matches %Ln tool.</numerusform>
            <numerusform>Matches %Ln tools.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::RulesDialog</name>
    <message numerus="yes">
        <source>Currently matches %Ln tool(s).</source>
        <translation>
            <numerusform>Currently matches %Ln tool.</numerusform>
            <numerusform>Currently matches %Ln tools.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::ServerActions</name>
    <message numerus="yes">
        <source>%1 disables %Ln tool(s) of %2</source>
        <translation>
            <numerusform>%1 disables %Ln tool of %2</numerusform>
            <numerusform>%1 disables %Ln tools of %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 enables %Ln tool(s) of %2</source>
        <translation>
            <numerusform>%1 enables %Ln tool of %2</numerusform>
            <numerusform>%1 enables %Ln tools of %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::ServerDelegate</name>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::ServerTableModel</name>
    <message numerus="yes">
        <source>%L1 of %Ln tool(s) enabled</source>
        <translation>
            <numerusform>%L1 of %Ln tool enabled</numerusform>
            <numerusform>%L1 of %Ln tools enabled</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::ToolsTab</name>
    <message numerus="yes">
        <source>Search %Ln tool(s)</source>
        <translation>
            <numerusform>Search %Ln tool</numerusform>
            <numerusform>Search %Ln tools</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::Tray</name>
    <message numerus="yes">
        <source>%Ln need(s) attention</source>
        <translation>
            <numerusform>%Ln needs attention</numerusform>
            <numerusform>%Ln need attention</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::UnusedToolModel</name>
    <message numerus="yes">
        <source>%L1 of %Ln unused tool(s) selected</source>
        <translation>
            <numerusform>%L1 of %Ln unused tool selected</numerusform>
            <numerusform>%L1 of %Ln unused tools selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::UnusedToolsDialog</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Disabling %Ln tool(s) saves about %1 tokens.</source>
        <translation>
            <numerusform>Disabling %Ln tool saves about %1 tokens.</numerusform>
            <numerusform>Disabling %Ln tools saves about %1 tokens.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::UnusedToolsOffer</name>
    <message numerus="yes">
        <source>Not called by any agent in 30 days: %Ln enabled tool(s). Disabling saves about %1 tokens.</source>
        <translation>
            <numerusform>Not called by any agent in 30 days: %Ln enabled tool. Disabling saves about %1 tokens.</numerusform>
            <numerusform>Not called by any agent in 30 days: %Ln enabled tools. Disabling saves about %1 tokens.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not called by any agent: %Ln enabled tool(s), about %1 tokens. But the history covers only %2.</source>
        <translation>
            <numerusform>Not called by any agent: %Ln enabled tool, about %1 tokens. But the history covers only %2.</numerusform>
            <numerusform>Not called by any agent: %Ln enabled tools, about %1 tokens. But the history covers only %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::WelcomeView</name>
    <message numerus="yes">
        <source>%1 has %Ln server(s)</source>
        <translation>
            <numerusform>%1 has %Ln server</numerusform>
            <numerusform>%1 has %Ln servers</numerusform>
        </translation>
    </message>
</context>
</TS>
