#include "models/servers/uritemplate.h"

#include <QRegularExpression>
#include <QUrl>

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

QRegularExpressionMatchIterator expressionsIn(const QString &uriTemplate)
{
    static const QRegularExpression expression(R"(\{([+#./;?&]?)([^{}]+)\})");
    return expression.globalMatch(uriTemplate);
}

QString nameIn(const QString &specification)
{
    return specification.section(u':', 0, 0).remove(u'*');
}

QString expanded(const QString &symbol, const QStringList &specifications, const Json &values)
{
    const bool keepsReserved = symbol == "+" || symbol == "#";
    const bool isNamed = symbol == ";" || symbol == "?" || symbol == "&";
    QStringList parts;
    for (const QString &specification : specifications) {
        const Json &value = member(values, nameIn(specification).toStdString());
        const qsizetype length = specification.contains(u':') ? specification.section(u':', 1).toInt() : -1;
        if (value.is_string())
            parts.append(
                (isNamed ? nameIn(specification) + u'=' : QString())
                + QUrl::toPercentEncoding(textOf(value).left(length), keepsReserved ? ":/?#[]@!$&'()*+,;=%" : ""));
    }
    const QString separator = keepsReserved || symbol.isEmpty() ? "," : symbol == "?" ? "&" : symbol;
    return (parts.isEmpty() || symbol == "+" ? QString() : symbol) + parts.join(separator);
}

} // namespace

QStringList variablesIn(const QString &uriTemplate)
{
    QStringList names;
    for (const QRegularExpressionMatch &match : expressionsIn(uriTemplate))
        std::ranges::transform(match.captured(2).split(u','), std::back_inserter(names), nameIn);
    return names;
}

QString expandedTemplate(const QString &uriTemplate, const Json &values)
{
    QString uri;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : expressionsIn(uriTemplate)) {
        uri += uriTemplate.sliced(copied, match.capturedStart() - copied)
               + expanded(match.captured(1), match.captured(2).split(u','), values);
        copied = match.capturedEnd();
    }
    return uri + uriTemplate.sliced(copied);
}

} // namespace patchbay
