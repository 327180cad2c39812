#pragma once

#include "core/base/result.h"
#include "core/net/http/httptypes.h"

#include <QObject>
#include <QStringList>

#include <memory>

namespace patchbay {

/// What a server's `WWW-Authenticate` says about bearer tokens. All of it may be missing.
struct Challenge
{
    QString error{};
    QString description{};
    QStringList scopes{};
    QString resourceMetadata{}; ///< A URL.

    bool operator==(const Challenge &) const = default;
};

Challenge parseChallenge(const QByteArray &header);
Challenge challengeOf(const HttpHead &head);

/// Whether other credentials could change this answer: a 401, or a 403 for lack of a scope.
bool isAboutCredentials(const HttpHead &head);

QStringList splitScopes(const QString &scope);

/// What an HTTP transport needs of a sign-in. A callback may come from within the call, and is dropped if its
/// `context` is destroyed or cancelled first.
class Authorizer
{
public:
    Authorizer() = default;
    virtual ~Authorizer() = default;
    Q_DISABLE_COPY_MOVE(Authorizer)

    /// The access token as it is now. Empty if there is none.
    virtual QString token() const = 0;
    /// Renews the token first if that is due. An error never comes from within the call.
    virtual void whenReady(QObject *context, Callback<Done> done) = 0;

    struct Refusal
    {
        HttpHead head;
        QString sentToken;
        bool wasRetry = false;
    };
    /// Succeeds if the request is worth sending once more.
    virtual void recover(const Refusal &refusal, QObject *context, Callback<Done> done) = 0;
};

using AuthorizerPtr = std::shared_ptr<Authorizer>;

} // namespace patchbay
