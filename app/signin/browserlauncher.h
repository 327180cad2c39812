#pragma once

#include "core/api/signindesk.h"
#include "core/config/environment.h"

#include <QPointer>
#include <QProcess>

namespace patchbay {

/// Starts a browser on a link, if that is an http(s) link. It blocks while a program starts.
class BrowserLauncher : public QObject
{
    Q_OBJECT
public:
    /// `builtIn` is the path of patchbay-signin.
    BrowserLauncher(Variables environment, QString builtIn, QObject *parent);
    /// Closes the built-in browser. The person's own is left alone.
    ~BrowserLauncher() override;

    void open(Browser browser, const QString &link);

signals:
    void failed(const patchbay::Error &error);

private:
    void openInSystemBrowser(const QString &link);
    void openInBuiltInBrowser(const QString &link);
    void closeBuiltInBrowser();
    void prepare(QProcess &process) const;

    Variables m_environment;
    QString m_builtInProgram;
    std::unique_ptr<QProcess> m_builtIn;
};

} // namespace patchbay
