#pragma once

#include "core/base/error.h"

#include <QStringList>

namespace patchbay {

/// Masks secrets in text that came back from a server or the network, before it is stored or shown.
class Redactor
{
public:
    /// Masks `secret` from now on, also where it is percent-encoded or escaped for JSON.
    void add(const QString &secret);

    /// Besides the known secrets, this masks whatever is labelled as one, such as `token=…` or `Bearer …`.
    QString redact(QString text) const;
    Message redact(const Message &message) const;
    Error redact(const Error &error) const;

private:
    void addSpelling(const QString &spelling);

    QStringList m_secrets; ///< Longest first, so that one secret inside another leaves nothing behind.
};

} // namespace patchbay
