#pragma once

#include "core/api/signinlauncher.h"
#include "core/config/env/environment.h"
#include "core/platform/childprocess.h"

namespace patchbay {

/// Starts a browser on a link, if that is an http(s) link. It blocks while a program starts.
class BrowserLauncher : public QObject
{
    Q_OBJECT
public:
    BrowserLauncher(Variables environment, QObject *parent);
    /// Closes the built-in browser. The user's own is left alone.
    ~BrowserLauncher() override;

    /// patchbay-signin, beside this program. Empty if it is not installed.
    static QString builtInProgram();

    void open(Browser browser, const QString &link);

signals:
    void failed(const patchbay::Error &error);

private:
    /// Tries each command in turn, until one does not fail.
    void openInSystemBrowser(QStringList commands, const QString &link);
    void openInBuiltInBrowser(const QString &link);
    void closeBuiltInBrowser();

    Variables m_environment;

    std::unique_ptr<ChildProcess> m_builtIn;
};

} // namespace patchbay
