#include "core/agents/endpointtokens.h"

#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/storage/versionedfile.h"

#include <QCryptographicHash>

namespace patchbay {

namespace {

VersionedFile tokenFileAt(const QString &path)
{
    return {path, 1, limits::mebibyte};
}

} // namespace

QString tokenDigest(QByteArrayView token)
{
    return QString::fromLatin1(QCryptographicHash::hash(token, QCryptographicHash::Sha256).toHex());
}

QString EndpointTokens::fileOf(const QString &agent) const
{
    return m_folder + (agent.isEmpty() ? "/endpoint-token.json" : "/agent-tokens.json");
}

QMap<QString, QString> EndpointTokens::readUsable() const
{
    QMap<QString, QString> tokens;
    for (const QString &path : files()) {
        const Result<Json> document = tokenFileAt(path).readObject();
        logFailure(lcStorage(), "read the endpoint's tokens", document);
        if (document && path == fileOf({})) {
            tokens.insert({}, textOf(member(*document, "token")));
        } else if (document) {
            for (const auto &[agent, token] : member(*document, "tokens").items()) {
                if (!agent.empty())
                    tokens.insert(QString::fromStdString(agent), textOf(token));
            }
        }
    }
    tokens.removeIf([](const QMap<QString, QString>::iterator &each) { return each->isEmpty(); });
    return tokens;
}

Status EndpointTokens::check() const
{
    for (const QString &path : files()) {
        if (const Result<Json> document = tokenFileAt(path).readObject(); !document)
            return document.error();
    }
    return Done{};
}

Result<EndpointTokens::Outcome> EndpointTokens::setPresent(const QString &agent, bool isPresent) const
{
    const VersionedFile file = tokenFileAt(fileOf(agent));
    const Result<FileLock> lock = file.lock(std::chrono::seconds(5));
    Result<Json> document = lock ? file.readObject() : lock.error();
    if (!document)
        return document.error();
    Json &holder = agent.isEmpty() ? *document : (*document)["tokens"];
    const std::string key = agent.isEmpty() ? "token" : agent.toStdString();
    if (const QString token = textOf(member(holder, key)); token.isEmpty() != isPresent)
        return Outcome{token, false};
    if (!holder.is_object())
        holder = Json::object();
    if (isPresent)
        holder[key] = agent.isEmpty() ? randomToken() : QString::fromLatin1(agentTokenPrefix) + randomToken();
    else
        holder.erase(key);
    const Status written = file.write(*document);
    return written ? Result<Outcome>(Outcome{textOf(member(holder, key)), true}) : written.error();
}

Result<QString> EndpointTokens::ensure(const QString &agent) const
{
    const Result<Outcome> outcome = setPresent(agent, true);
    return outcome ? Result<QString>(outcome->token) : outcome.error();
}

Result<bool> EndpointTokens::revoke(const QString &agent) const
{
    const Result<Outcome> outcome = setPresent(agent, false);
    return outcome ? Result<bool>(outcome->hasChanged) : outcome.error();
}

} // namespace patchbay
