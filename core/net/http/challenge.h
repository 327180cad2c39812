#pragma once

#include "core/net/http/httptypes.h"

#include <QStringList>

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

} // namespace patchbay
