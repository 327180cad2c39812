#pragma once

#include "app/signin/doorway.h"
#include "core/api/host.h"

#include <QPointer>

namespace patchbay {

/// Answers the engine's questions for one sign-in: it listens on loopback, and hands back whatever arrives there or
/// is pasted. It sees the callback's code, but never a token. Lives on the Host's thread.
class BrowserHalf final : public SignInSession
{
    Q_OBJECT
public:
    /// Takes the doorway, which lives on another thread. If `mustListen` is false, a port that cannot be had leaves
    /// the sign-in to a paste.
    BrowserHalf(Host &host, const SignIn &command, Doorway *doorway, bool mustListen, QObject *parent);
    ~BrowserHalf() override;

    void openLink(Browser browser) override;
    void paste(const QString &address) override;

private:
    void onProgress(const Progress &progress);
    void listen(QuestionId id, const PortQuestion &question);
    void onVisit(HttpListener::ConnectionId visit, const QByteArray &query);
    void onFinished(const SignInReport &report);
    void showPage(HttpListener::ConnectionId visit, const HttpResponse &page);
    void prompt(const SignInPrompt &prompt);

    Host &m_host;
    QString m_server;
    Doorway *m_doorway;
    bool m_mustListen;
    QString m_link;
    QuestionId m_callbackQuestion = 0;
    QList<HttpListener::ConnectionId> m_visits; ///< Browsers that are waiting for their page.
};

} // namespace patchbay
