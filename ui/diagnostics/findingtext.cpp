#include "ui/diagnostics/findingtext.h"

#include "ui/diagnostics/oneclickfix.h"

namespace patchbay {

QString FindingText::title(Check check)
{
    switch (check) {
    case Check::Config:
        return tr("Config problem");
    case Check::MissingProgram:
        return tr("Missing program");
    case Check::UnsetVariable:
        return tr("Missing environment variable");
    case Check::LiteralSecret:
        return tr("Secret in the config");
    case Check::OpenPermissions:
        return tr("File permissions too open");
    case Check::UnusedRule:
        return tr("Unused rule");
    case Check::NameCollision:
        return tr("Tool name conflict");
    case Check::UnfilteredDestructive:
        return tr("Destructive tools enabled");
    case Check::SignIn:
        return tr("Sign-in");
    case Check::Connection:
        return tr("Connection failed");
    case Check::DamagedFile:
        return tr("Damaged file");
    case Check::AgentLimit:
        return tr("Too many tools");
    case Check::AgentAccess:
        return tr("Agent access");
    case Check::AgentConnection:
        return tr("Agent config problem");
    case Check::InvisibleCharacters:
        return tr("Invisible characters");
    case Check::TokenCost:
        return tr("Too many tokens");
    case Check::Sandbox:
        return tr("Sandbox problem");
    }
    Q_UNREACHABLE();
}

QString FindingText::title(const FindingGroup &group)
{
    const int count = int(group.findings.size());
    switch (group.first().check) {
    case Check::Config:
        return group.isError() ? tr("%L1 errors in the config").arg(count)
                               : tr("%L1 warnings about the config").arg(count);
    case Check::MissingProgram:
        return tr("%L1 servers have a missing program").arg(count);
    case Check::UnsetVariable:
        return tr("%L1 environment variables are not set").arg(count);
    case Check::LiteralSecret:
        return tr("%L1 servers have a secret in the config").arg(count);
    case Check::OpenPermissions:
        return tr("%L1 files are open to other users").arg(count);
    case Check::UnusedRule:
        return tr("%L1 servers have unused rules").arg(count);
    case Check::NameCollision:
        return tr("%L1 tool name conflicts").arg(count);
    case Check::UnfilteredDestructive:
        return tr("%L1 servers have destructive tools and no filter").arg(count);
    case Check::SignIn:
        return group.isError() ? tr("%L1 servers need you to sign in").arg(count)
                               : tr("%L1 sign-ins expire soon").arg(count);
    case Check::Connection:
        return tr("%L1 servers failed to connect").arg(count);
    case Check::DamagedFile:
        return tr("%L1 files are damaged").arg(count);
    case Check::AgentLimit:
        return tr("%L1 agents get too many tools").arg(count);
    case Check::AgentAccess:
        return tr("%L1 problems with agent access").arg(count);
    case Check::AgentConnection:
        return tr("%L1 agents have a config problem").arg(count);
    case Check::InvisibleCharacters:
        return tr("%L1 servers have invisible characters in tool descriptions").arg(count);
    case Check::TokenCost:
        return title(Check::TokenCost);
    case Check::Sandbox:
        return tr("%L1 servers cannot start in their sandbox").arg(count);
    }
    Q_UNREACHABLE();
}

QString FindingText::fixButton(const Finding &finding)
{
    if (finding.oneClickFix != Problem::Fix::None)
        return oneClickFixText(finding.oneClickFix);
    switch (finding.check) {
    case Check::Config:
    case Check::MissingProgram:
        return finding.server.isEmpty() ? QString() : tr("Edit…");
    case Check::UnsetVariable:
        return finding.server.isEmpty() ? QString() : tr("Set key…");
    case Check::LiteralSecret:
        return tr("Move to .env");
    case Check::OpenPermissions:
        return tr("Make private");
    case Check::UnusedRule:
    case Check::NameCollision:
    case Check::UnfilteredDestructive:
    case Check::InvisibleCharacters:
    case Check::TokenCost:
        return tr("Show tools");
    case Check::SignIn:
        return tr("Sign in");
    case Check::Connection:
        return tr("Show logs");
    case Check::AgentLimit:
    case Check::AgentConnection:
    case Check::AgentAccess:
        return finding.agent.isEmpty() ? QString() : tr("Show agent");
    case Check::Sandbox:
        return tr("Show settings");
    case Check::DamagedFile:
        return {};
    }
    Q_UNREACHABLE();
}

} // namespace patchbay
