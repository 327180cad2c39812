#pragma once

#include "core/auth/provider/discovery.h"
#include "core/auth/provider/oauthreply.h"

namespace patchbay {

/// One authorization request with PKCE: its link, and the one validator of its callback, however that arrives.
class CodeGrant
{
public:
    CodeGrant(Authority authority, QString callback);

    QString link(const QString &clientId, const QStringList &scopes) const;

    /// Fails if the query is not this request's answer, in which case the answer may still come.
    Status recognise(const FormFields &query) const;
    /// The code in a query that was recognised.
    Result<QString, OAuthFailure> codeIn(const FormFields &query) const;

    FormFields exchange(const QString &code) const;
    const QString &verifier() const { return m_verifier; }

private:
    Authority m_authority;
    QString m_callback;
    QString m_state;
    QString m_verifier;
};

} // namespace patchbay
