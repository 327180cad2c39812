#include "core/base/secrets.h"

#include <QRegularExpression>

namespace patchbay {
namespace {

using Spans = QList<SecretSpan>;

bool matches(const QRegularExpression &pattern, const QString &text)
{
    return pattern.match(text).hasMatch();
}

bool looksLikeToken(const QString &text)
{
    static const QRegularExpression issuedByProvider(
        R"(^(sk|pk|rk|gh[pousr]|github_pat|glpat|xox[a-z]|hf|tvly|ntn|lin_api)[-_][\w-]{8,}$|^eyJ[\w-]+\.[\w.-]+$)");
    static const QRegularExpression random(
        R"(^(?=.*[A-Za-z])(?=(?:.*\d){3})\w[\w+=%~-]{15,}$|^(?=.*\d)(?=.*[a-z])(?=.*[A-Z])[A-Za-z0-9]{20,}$)");
    static const QRegularExpression saysSo(R"(^(?=.*\d).*(secret|token|key|passw)[\w-]*$)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression oneWord(R"(^\w[\w-]{9,}$)");
    return matches(issuedByProvider, text) || matches(random, text)
           || (matches(oneWord, text) && matches(saysSo, text));
}

bool isPlainSetting(const QString &text)
{
    static const QRegularExpression setting(
        R"(^(true|false|yes|no|on|off|none|null|env|envvar|environment|oauth2?|interactive|azcli|basic|bearer|\d{1,3})?$|^(~|\.{1,2})?/[\w.-]+/|^\$\{userHome\})",
        QRegularExpression::CaseInsensitiveOption);
    return matches(setting, text);
}

/// Adds `text`, which starts at `offset`, less its variable references. A reference's default value is a literal.
void addLiteralParts(Spans &spans, const QString &text, qsizetype offset, const QString &label)
{
    static const QRegularExpression part(R"(\$\{[^}:]*:-([^}]*)\}|\$\{[^}]*\}|((?:(?!\$\{[^}]*\}).)+))",
                                         QRegularExpression::DotMatchesEverythingOption);
    const qsizetype minimum = text.contains("${") ? 4 : 1;
    for (const QRegularExpressionMatch &match : part.globalMatch(text)) {
        const int literal = match.lastCapturedIndex();
        if (literal > 0 && match.capturedLength(literal) >= minimum)
            spans.append({offset + match.capturedStart(literal), match.capturedLength(literal), label});
    }
}

void addUrlSecrets(Spans &spans, const QRegularExpressionMatch &url, qsizetype offset)
{
    const QString user = url.captured("user");
    const qsizetype passwordStart = user.indexOf(u':') + 1;
    // A token is as often the user name as the password.
    if (passwordStart > 0 && looksLikeToken(user.first(passwordStart - 1)))
        spans.append({offset + url.capturedStart("user"), passwordStart - 1, "USER"});
    addLiteralParts(spans, user.sliced(passwordStart), offset + url.capturedStart("user") + passwordStart, "PASSWORD");

    static const QRegularExpression segment("[^/]+");
    for (const QRegularExpressionMatch &match : segment.globalMatch(url.captured("path"))) {
        if (looksLikeToken(match.captured()))
            spans.append({offset + url.capturedStart("path") + match.capturedStart(), match.capturedLength()});
    }

    static const QRegularExpression parameter("(?:([^?#&=]*)=)?([^?#&]+)");
    static const QRegularExpression ordinaryWords(
        "^[A-Za-z][a-z]{0,11}([,_.][a-z]{1,12})*$|^\\d{4}-\\d\\d-\\d\\d$|^v?[\\d.]{1,6}$");
    for (const QRegularExpressionMatch &match : parameter.globalMatch(url.captured("query"))) {
        const QString name = match.captured(1);
        const QString value = match.captured(2);
        if (!isPlainSetting(value) && (isSecretName(name) || !matches(ordinaryWords, value)))
            addLiteralParts(spans, value, offset + url.capturedStart("query") + match.capturedStart(2), name);
    }
}

void addSecrets(Spans &spans, const QString &name, const QString &value, qsizetype offset)
{
    static const QRegularExpression url(
        R"(^(?:[a-z]+:)?[a-z][a-z0-9+.-]*://(?:(?<user>[^/?#]*)@)?[^/?#]*(?<path>[^?#]*)(?<query>.*))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression scheme(R"(^(?:Bearer|Basic|Token) +(\S+)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression assignment(R"(^-*([\w.-]+)(?:=|: *)(.+))",
                                               QRegularExpression::DotMatchesEverythingOption);
    // In a JSON value, a connection string or a shell command.
    static const QRegularExpression embedded(
        R"(\w+://[^\s"']+|(?:--(?<flag>[\w-]+) +(?!-)|(?<key>[\w.-]+)["']?\s*[:=]\s*["']?(?!\w+://))(?<value>(?:Bearer |Basic )?[^\s"',;{]+))");
    static const QRegularExpression compound(R"([\s;{](?<!\$\{))");

    // As MySQL's clients take a password. A port, a path or a long option with one dash is none.
    static const QRegularExpression attachedPassword(
        R"(^-p(?![\d:.]+$|[/.~]|(?:ass|wd|ort|ath|rofile|roject|roxy|retty|rint|lugin|rivate|ublic|rod)[a-z-]*(?:=|$))(\S{4,})$)");

    if (const auto match = url.match(value); match.hasMatch()) {
        addUrlSecrets(spans, match, offset);
    } else if (const auto credential = scheme.match(value); credential.hasMatch()) {
        addLiteralParts(spans, credential.captured(1), offset + credential.capturedStart(1), "API_KEY");
    } else if (const auto password = attachedPassword.match(value); password.hasMatch()) {
        addLiteralParts(spans, password.captured(1), offset + password.capturedStart(1), "PASSWORD");
    } else if (isSecretName(name) ? !isPlainSetting(value) : looksLikeToken(value) && !value.contains(u'=')) {
        addLiteralParts(spans, value, offset, name);
    } else if (const auto pair = assignment.match(value);
               pair.hasMatch() && (!matches(compound, value) || isSecretName(pair.captured(1)))) {
        addSecrets(spans, pair.captured(1), pair.captured(2), offset + pair.capturedStart(2));
    } else if (looksLikeToken(value)) {
        addLiteralParts(spans, value, offset, name);
    } else if (matches(compound, value)) {
        for (const QRegularExpressionMatch &part : embedded.globalMatch(value)) {
            if (part.hasCaptured("value")) {
                addSecrets(spans, part.captured("flag") + part.captured("key"), part.captured("value"),
                           offset + part.capturedStart("value"));
            } else if (const auto address = url.match(part.captured()); address.hasMatch()) {
                addUrlSecrets(spans, address, offset + part.capturedStart());
            }
        }
    }
}

} // namespace

bool isSecretName(const QString &name)
{
    static const QRegularExpression secret(
        R"(key(?!word|board)|token(?!s|iz)|secret|passw|passphrase|passcode|credential|cookie|signature|bearer|auth(?!or(?!iz))|(^|[^a-z])(pass|pwd|pat|sig|jwt|dsn)($|[^a-z]))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression aboutSecret(
        R"([-_](file|path|dir|type|mode|method|header|name)$|^no-|passcode.in.password$)",
        QRegularExpression::CaseInsensitiveOption);
    return matches(secret, name) && !matches(aboutSecret, name);
}

QList<SecretSpan> findSecrets(const QString &name, const QString &value)
{
    // The patterns backtrack, and no setting that a user reads is this long.
    constexpr qsizetype maxExaminedLength = 4096;
    if (value.size() > maxExaminedLength)
        return {{0, value.size(), name}};
    Spans spans;
    addSecrets(spans, name, value, 0);
    return spans;
}

QString argumentName(const QStringList &arguments, qsizetype index)
{
    static const QRegularExpression flag(R"(^--?([\w-]+)$)");
    if (index == 0 || arguments[index].startsWith("--"))
        return {};
    return flag.match(arguments[index - 1]).captured(1);
}

QString maskSecrets(const QString &name, const QString &value)
{
    QString masked = value;
    const Spans spans = findSecrets(name, value);
    for (auto span = spans.crbegin(); span != spans.crend(); ++span)
        masked.replace(span->start, span->length, secretMask.toString());
    return masked;
}

QStringList maskArguments(const QStringList &arguments)
{
    QStringList masked;
    for (qsizetype i = 0; i < arguments.size(); ++i)
        masked.append(maskSecrets(argumentName(arguments, i), arguments[i]));
    return masked;
}

} // namespace patchbay
