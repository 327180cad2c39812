#include "core/base/redactor.h"

#include "core/base/secrets.h"

#include <QHash>
#include <QUrl>

namespace patchbay {

namespace {

// Masking anything shorter would shred ordinary text, and give the secret away by what is missing.
constexpr qsizetype minSecretLength = 4;

/// Encoders differ in which characters they escape, but none escapes ASCII letters and digits.
QString escapedForms(char32_t character)
{
    const QString plain = QString::fromUcs4(&character, 1);
    if (character < 0x80 && QChar::isLetterOrNumber(character))
        return plain;
    const QString backslashes = R"(\\{1,7}+)"; // JSON may be quoted inside JSON.
    QString unicode;
    for (const QChar unit : plain)
        unicode += backslashes + QString("u%1").arg(uint(unit.unicode()), 4, 16, QChar(u'0'));
    const QString percent = u'%' + QString::fromLatin1(plain.toUtf8().toHex('%'));
    static const QHash<char32_t, QString> others{
        {u'\n', R"(|\\{1,7}+n)"}, {u'\r', R"(|\\{1,7}+r)"}, {u'\t', R"(|\\{1,7}+t)"}, {u' ', R"(|\+)"}};
    const QString escaped = character == u'\\' ? R"(\\\\?)" : R"(\\{0,7}+)" + QRegularExpression::escape(plain);
    return "(?>(?i:" + unicode + u'|' + percent + ")|" + escaped + others.value(character) + u')';
}

/// The mask, and a private-use character that says which secret it stands for.
QString numberedMask(qsizetype index)
{
    const char32_t number = 0xF0000 + char32_t(index);
    return secretMask.toString() + QString::fromUcs4(&number, 1);
}

} // namespace

void Redactor::add(const QString &secret)
{
    addSpelling(secret);
    addSpelling(QString::fromLatin1(QUrl::toPercentEncoding(secret)));
    addSpelling(QUrl::fromPercentEncoding(secret.toUtf8()));
    addSpelling(QString(secret).replace(u'\\', "\\\\").replace(u'"', "\\\""));
    // Logs are redacted line by line.
    for (const QString &line : secret.split(u'\n'))
        addSpelling(line.trimmed());

    constexpr qsizetype maxPatternLength = 400; // PCRE refuses large patterns.
    if (secret.size() < minSecretLength || secret.size() > maxPatternLength)
        return;
    QString pattern;
    for (const char32_t character : secret.toUcs4())
        pattern += escapedForms(character);
    if (const QRegularExpression escaped(pattern); pattern != secret && !m_escapedSecrets.contains(escaped))
        m_escapedSecrets.append(escaped);
}

void Redactor::addSpelling(const QString &spelling)
{
    if (spelling.size() < minSecretLength || m_secrets.contains(spelling))
        return;
    const auto shorter = std::ranges::find_if(std::as_const(m_secrets),
                                              [&](const QString &known) { return known.size() < spelling.size(); });
    m_secrets.insert(shorter, spelling);
}

QString Redactor::maskKnown(QString text) const
{
    static const QString mask = secretMask.toString();
    if (m_live)
        text = m_live->mask(text);
    for (const QString &secret : m_secrets)
        text.replace(secret, mask);
    if (text.contains(u'\\') || text.contains(u'%') || text.contains(u'+')) {
        for (const QRegularExpression &escaped : m_escapedSecrets)
            text.replace(escaped, mask);
    }
    return text;
}

QString Redactor::maskReversibly(QString text) const
{
    for (qsizetype i = 0; i < m_secrets.size(); ++i)
        text.replace(m_secrets[i], numberedMask(i));
    return maskKnown(text);
}

QString Redactor::unmask(QString text) const
{
    for (qsizetype i = 0; i < m_secrets.size(); ++i)
        text.replace(numberedMask(i), m_secrets[i]);
    return text;
}

QString Redactor::redact(QString text) const
{
    text = maskKnown(text);

    static const QRegularExpression labelled(
        R"(\b(?:Bearer|Basic) \K(?=[\w.~+/=-]*[\d=])[\w.~+/=-]{8,}|://[^\s/:@]*:\K(?!\$\{)[^\s/@]+(?=@))"
        R"(|(?:api[_-]?key|token|secret|password|[?&](?:key|code|sig))(?:=|\\*["']: ?\\*["']|: ['"]))"
        R"(\K(?!\$\{)(?=[^\s"'&,;]{4})(?:[^\s"'&,;\\]++|\\++(?!"))++)",
        QRegularExpression::CaseInsensitiveOption);
    return text.replace(labelled, secretMask.toString());
}

Message Redactor::redact(const Message &message) const
{
    return message.withVerbatimParts([this](const QString &text) { return redact(text); });
}

Error Redactor::redact(const Error &error) const
{
    return {error.kind, redact(error.message), redact(error.detail), error.retryAfter};
}

void LiveSecrets::add(const QStringList &secrets)
{
    constexpr qsizetype maxSecrets = 32;
    const QMutexLocker lock(&m_mutex);
    m_latest = secrets + m_latest;
    m_latest.removeAll(QString());
    m_latest.removeDuplicates();
    m_latest = m_latest.mid(0, maxSecrets);
    m_redactor = {};
    for (const QString &secret : std::as_const(m_latest))
        m_redactor.add(secret);
}

QString LiveSecrets::mask(const QString &text) const
{
    const QMutexLocker lock(&m_mutex);
    return m_redactor.maskKnown(text);
}

} // namespace patchbay
