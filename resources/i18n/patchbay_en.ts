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
        <source>%Ln server(s) of its own</source>
        <translation>
            <numerusform>%Ln server of its own</numerusform>
            <numerusform>%Ln servers of its own</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::AllToolsPage</name>
    <message numerus="yes">
        <source>%Ln toolset(s)</source>
        <translation>
            <numerusform>%Ln toolset</numerusform>
            <numerusform>%Ln toolsets</numerusform>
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
        <source>It also has %Ln server(s) of its own.</source>
        <translation>
            <numerusform>It also has %Ln server of its own.</numerusform>
            <numerusform>It also has %Ln servers of its own.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It runs %Ln server(s) that Patchbay runs too.</source>
        <translation>
            <numerusform>It runs %Ln server that Patchbay runs too.</numerusform>
            <numerusform>It runs %Ln servers that Patchbay runs too.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::DiagnosticsPage</name>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problem</numerusform>
            <numerusform>%Ln problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln warning</numerusform>
            <numerusform>%Ln warnings</numerusform>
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
        <source>%L1 of %Ln tool(s) exposed  ·  about %2 tokens</source>
        <translation>
            <numerusform>%L1 of %Ln tool exposed  ·  about %2 tokens</numerusform>
            <numerusform>%L1 of %Ln tools exposed  ·  about %2 tokens</numerusform>
        </translation>
    </message>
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
        <source>%Ln new or changed tool(s), withheld from agents until accepted.</source>
        <translation>
            <numerusform>%Ln new or changed tool, withheld from agents until accepted.</numerusform>
            <numerusform>%Ln new or changed tools, withheld from agents until accepted.</numerusform>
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
        <source>It matches %Ln tool(s) now.</source>
        <translation>
            <numerusform>It matches %Ln tool now.</numerusform>
            <numerusform>It matches %Ln tools now.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patchbay::ServerActions</name>
    <message numerus="yes">
        <source>%1 hides %Ln tool(s) of %2</source>
        <translation>
            <numerusform>%1 hides %Ln tool of %2</numerusform>
            <numerusform>%1 hides %Ln tools of %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 includes %Ln tool(s) of %2</source>
        <translation>
            <numerusform>%1 includes %Ln tool of %2</numerusform>
            <numerusform>%1 includes %Ln tools of %2</numerusform>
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
        <source>%L1 of %Ln tool(s) exposed</source>
        <translation>
            <numerusform>%L1 of %Ln tool exposed</numerusform>
            <numerusform>%L1 of %Ln tools exposed</numerusform>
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
    <message numerus="yes">
        <source>Matches %Ln tool(s). Enter exposes what it matches; Esc cancels.</source>
        <translation>
            <numerusform>Matches %Ln tool. Enter exposes what it matches; Esc cancels.</numerusform>
            <numerusform>Matches %Ln tools. Enter exposes what it matches; Esc cancels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Matches %Ln tool(s). Enter hides what it matches; Esc cancels.</source>
        <translation>
            <numerusform>Matches %Ln tool. Enter hides what it matches; Esc cancels.</numerusform>
            <numerusform>Matches %Ln tools. Enter hides what it matches; Esc cancels.</numerusform>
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
