#pragma once

#include "core/base/result.h"

#include <QMap>
#include <QStringList>

namespace patchbay {

/// What an agent's token starts with, so that a revoked one is still known for what it is.
inline constexpr QByteArrayView agentTokenPrefix = "patchbay-agent-";

/// Stands for a token where that must not be known. The token cannot be worked out from it.
QString tokenDigest(QByteArrayView token);

/// A home's bearer tokens for the HTTP endpoint: one for each agent that has asked, and under the empty name the one
/// for plain `serve`. Every call blocks. A damaged file is an error, and is left alone.
class EndpointTokens
{
public:
    explicit EndpointTokens(const QString &ownFolder)
        : m_folder(ownFolder)
    {}

    QStringList files() const { return {fileOf({}), fileOf("any agent")}; }

    /// By agent. A file that cannot be read adds none, so its tokens are refused.
    QMap<QString, QString> readUsable() const;
    Status check() const;
    /// Makes one, unless the agent has one.
    Result<QString> ensure(const QString &agent) const;
    /// Whether it had one.
    Result<bool> revoke(const QString &agent) const;

private:
    struct Outcome
    {
        QString token;
        bool hasChanged = false;
    };

    QString fileOf(const QString &agent) const;
    Result<Outcome> setPresent(const QString &agent, bool isPresent) const;

    QString m_folder;
};

} // namespace patchbay
