#pragma once

#include "core/base/result.h"

#include <QMutex>
#include <QRegularExpression>
#include <QStringList>

#include <memory>

namespace patchbay {

class LiveSecrets;

/// Masks secrets in text that came back from a server or the network, before it is stored or shown.
class Redactor
{
public:
    /// Masks `secret` from now on, also where any of its characters are percent-encoded or escaped for JSON.
    void add(const QString &secret);
    /// This redactor and its copies also mask whatever is added there, now or later.
    void follow(std::shared_ptr<const LiveSecrets> secrets) { m_live = std::move(secrets); }

    /// Besides the known secrets, this masks whatever is labelled as one, such as `token=…` or `Bearer …`.
    QString redact(QString text) const;
    Message redact(const Message &message) const;
    Error redact(const Error &error) const;
    bool knowsSecrets() const { return m_live || !m_secrets.isEmpty(); }
    /// The known secrets alone.
    QString maskKnown(QString text) const;
    /// As maskKnown(), but a redactor with the same secrets can undo it. What only live secrets or unusual escapes
    /// match stays masked.
    QString maskReversibly(QString text) const;
    QString unmask(QString text) const;

    bool operator==(const Redactor &) const = default;

private:
    void addSpelling(const QString &spelling);

    QStringList m_secrets; ///< Longest first, so that one secret inside another leaves nothing behind.
    QList<QRegularExpression> m_escapedSecrets;
    std::shared_ptr<const LiveSecrets> m_live;
};

/// The latest of the secrets that come up while a server runs, such as tokens. Any thread may use it.
class LiveSecrets
{
public:
    void add(const QStringList &secrets);
    QString mask(const QString &text) const;

private:
    mutable QMutex m_mutex;
    QStringList m_latest;
    Redactor m_redactor;
};

} // namespace patchbay
