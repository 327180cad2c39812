#pragma once

#include "core/base/json.h"
#include "core/config/env/environment.h"
#include "core/config/store/home.h"
#include "tests/support/system.h"

#include <QTemporaryDir>

#include <nlohmann/json.hpp>

namespace patchbay::test {

/// A user's home folder, with a Hermes home in it, that lasts for one test.
class TestHome
{
public:
    TestHome();

    /// Relative paths are within the user's home folder.
    QString path(const QString &relative = {}) const;
    Home home() const { return {path(".hermes"), "default"}; }

    QByteArray read(const QString &relative) const;
    /// In place, as most editors write.
    void write(const QString &relative, const QByteArray &bytes) const;
    /// By rename, as Hermes writes.
    void replace(const QString &relative, const QByteArray &bytes) const;
    void remove(const QString &relative) const;
    /// For /bin/sh.
    void writeScript(const QString &relative, const QByteArray &body) const;
    /// A command for any system, in JavaScript. It has what tests/fixtures/program.cjs exports.
    void writeProgram(const QString &relative, const QByteArray &body) const;

    /// Such a program as the user's browser.
    void useBrowser(const QByteArray &body = "note('opened', args[0])");

    QByteArray config() const { return read(".hermes/config.yaml"); }
    void writeConfig(const QByteArray &yaml) const { replace(".hermes/config.yaml", yaml); }
    /// `entries` are the lines under `mcp_servers`.
    void writeServers(const QString &entries) const { writeConfig("mcp_servers:\n" + entries.toUtf8()); }

    /// The option that makes a fixture note what it receives.
    QString journalOption() const { return "--journal=" + path("journal"); }
    /// The notes so far that have this key, with this value unless it is null.
    QList<Json> journal(std::string_view key, const Json &value = nullptr) const;

    /// The environment of a program that this user starts.
    Variables variables;
    /// Where such a program starts.
    QString workingFolder;

private:
    QTemporaryDir m_folder;
};

} // namespace patchbay::test
