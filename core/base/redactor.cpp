#include "core/base/redactor.h"

#include "core/base/secrets.h"

#include <QRegularExpression>
#include <QUrl>

namespace patchbay {

void Redactor::add(const QString &secret)
{
    addSpelling(secret);
    addSpelling(QString::fromLatin1(QUrl::toPercentEncoding(secret)));
    addSpelling(QUrl::fromPercentEncoding(secret.toUtf8()));
    addSpelling(QString(secret).replace(u'\\', "\\\\").replace(u'"', "\\\""));
    // Logs are redacted line by line.
    for (const QString &line : secret.split(u'\n'))
        addSpelling(line.trimmed());
}

void Redactor::addSpelling(const QString &spelling)
{
    // Masking anything shorter would shred ordinary text, and give the secret away by what is missing.
    constexpr qsizetype shortest = 4;
    if (spelling.size() < shortest || m_secrets.contains(spelling))
        return;
    const auto shorter = std::ranges::find_if(std::as_const(m_secrets),
                                              [&](const QString &known) { return known.size() < spelling.size(); });
    m_secrets.insert(shorter, spelling);
}

QString Redactor::redact(QString text) const
{
    static const QString mask = secretMask.toString();
    for (const QString &secret : m_secrets)
        text.replace(secret, mask);

    static const QRegularExpression labelled(
        R"(\b(?:Bearer|Basic) \K(?=[\w.~+/=-]*[\d=])[\w.~+/=-]{8,}|://[^\s/:@]*:\K(?!\$\{)[^\s/@]+(?=@))"
        R"(|(?:api[_-]?key|token|secret|password|[?&](?:key|code|sig))(?:=|["']: ?["']|: ['"])\K(?!\$\{)[^\s"'&,;]{4,})",
        QRegularExpression::CaseInsensitiveOption);
    return text.replace(labelled, mask);
}

Message Redactor::redact(const Message &message) const
{
    return message.withVerbatimParts([this](const QString &text) { return redact(text); });
}

Error Redactor::redact(const Error &error) const
{
    return {error.kind, redact(error.message), redact(error.detail)};
}

} // namespace patchbay
