#include "core/agents/foundagents.h"

#include "core/platform/operatingsystem.h"
#include "tests/support/testhome.h"
#include "tests/support/testing.h"

using namespace patchbay;
using namespace patchbay::test;

class FoundAgentsTest : public QObject
{
    Q_OBJECT

    static Environment userOf(const TestHome &box)
    {
        return {.process = {{"HOME", box.path()}, {"USERPROFILE", box.path()}}};
    }

    static QStringList namesFound(const Environment &environment)
    {
        QStringList names;
        for (const FoundAgent &found : findAgents(environment))
            names.append(found.agent->name);
        return names;
    }

private slots:
    void knowsTheUsualPlaceOfEachConfig()
    {
        QMap<QString, QString> expected{{"claude-code", ".claude.json"},
                                        {"claude-desktop", ".config/Claude/claude_desktop_config.json"},
                                        {"codex", ".codex/config.toml"},
                                        {"cursor", ".cursor/mcp.json"},
                                        {"vscode", ".config/Code/User/mcp.json"},
                                        {"gemini", ".gemini/settings.json"},
                                        {"opencode", ".config/opencode/opencode.json"},
                                        {"qwen", ".qwen/settings.json"},
                                        {"copilot", ".copilot/mcp-config.json"},
                                        {"windsurf", ".codeium/windsurf/mcp_config.json"},
                                        {"zed", ".config/zed/settings.json"},
                                        {"cline", ".cline/data/settings/cline_mcp_settings.json"},
                                        {"goose", ".config/goose/config.yaml"}};
        if (isWindows()) {
            expected.insert({{"claude-desktop", "AppData/Roaming/Claude/claude_desktop_config.json"},
                             {"vscode", "AppData/Roaming/Code/User/mcp.json"},
                             {"zed", "AppData/Roaming/Zed/settings.json"},
                             {"goose", "AppData/Roaming/Block/goose/config/config.yaml"}});
        }
        for (const KnownAgent &agent : knownAgents()) {
            const TestHome box;
            QCOMPARE(agent.usualConfigFile(currentSystem()), "~/" + expected[agent.name]);
            QCOMPARE(locateAgent(agent, userOf(box)).configFile, box.path(expected[agent.name]));
            QCOMPARE(namesFound(userOf(box)), QStringList());
            box.write(expected[agent.name], {});
            QCOMPARE(namesFound(userOf(box)), QStringList{agent.name});
        }
    }

    void followsAVariable_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("file");
        QTest::newRow("CLAUDE_CONFIG_DIR") << "claude-code" << "moved/.claude.json";
        QTest::newRow("CODEX_HOME") << "codex" << "moved/config.toml";
        QTest::newRow("GEMINI_CLI_HOME") << "gemini" << "moved/.gemini/settings.json";
        QTest::newRow("QWEN_HOME") << "qwen" << "moved/settings.json";
        QTest::newRow("COPILOT_HOME") << "copilot" << "moved/mcp-config.json";
        QTest::newRow("XDG_CONFIG_HOME") << "opencode" << "moved/opencode/opencode.json";
        QTest::newRow("VSCODE_PORTABLE") << "vscode" << "moved/user-data/User/mcp.json";
        QTest::newRow("VSCODE_APPDATA") << "vscode" << "moved/Code/User/mcp.json";
        QTest::newRow("CLINE_MCP_SETTINGS_PATH") << "cline" << "moved";
        QTest::newRow("CLINE_DATA_DIR") << "cline" << "moved/settings/cline_mcp_settings.json";
        QTest::newRow("CLINE_DIR") << "cline" << "moved/data/settings/cline_mcp_settings.json";
        QTest::newRow("GOOSE_PATH_ROOT") << "goose" << "moved/config/config.yaml";
    }

    void followsAVariable()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, file);
        const KnownAgent &agent = *knownAgent(name);
        const QString variable = QTest::currentDataTag();
        const TestHome box;
        const QString usual = locateAgent(agent, userOf(box)).configFile;
        box.write(usual, {});

        Environment environment = userOf(box);
        environment.dotEnv[variable] = box.path("unseen");
        QCOMPARE(locateAgent(agent, environment).configFile, usual);
        environment.loginShell[variable] = box.path("moved");
        QCOMPARE(locateAgent(agent, environment).configFile, box.path(file));
        environment.process[variable] = "";
        QCOMPARE(locateAgent(agent, environment).configFile, usual);
    }

    void takesTheFileThatTheAgentPrefers()
    {
        const TestHome box;
        const auto takes = [&](const char *name, const QString &file) {
            box.write(file, {});
            return locateAgent(*knownAgent(name), userOf(box)).configFile == box.path(file);
        };
        QVERIFY(takes("opencode", ".config/opencode/opencode.json"));
        QVERIFY(takes("opencode", ".config/opencode/opencode.jsonc"));
        QVERIFY(takes("claude-code", ".claude.json"));
        QVERIFY(takes("claude-code", ".claude/.config.json"));
        const QString settings = isWindows() ? "AppData/Roaming" : ".config";
        QVERIFY(takes("claude-desktop", settings + "/Claude/claude_desktop_config.json"));
        QCOMPARE(
            takes("claude-desktop",
                  "AppData/Local/Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming/Claude/claude_desktop_config.json"),
            isWindows());
        QVERIFY(takes("cline",
                      settings + "/Code/User/globalStorage/saoudrizwan.claude-dev/settings/cline_mcp_settings.json"));
        QVERIFY(takes("cline", ".cline/data/settings/cline_mcp_settings.json"));
    }

    void findsAnAgentThatHasNoConfigYet()
    {
        const TestHome box;
        box.writeProgram("bin/codex", "");
        box.write(".cursor/argv.json", {});
        Environment environment = userOf(box);
        environment.dotEnv["PATH"] = box.path("bin");
        QCOMPARE(namesFound(environment), QStringList{"cursor"});
        environment.loginShell["PATH"] = box.path("bin");
        QCOMPARE(namesFound(environment), (QStringList{"codex", "cursor"}));
    }
};

PATCHBAY_TEST(FoundAgentsTest)
#include "foundagentstest.moc"
