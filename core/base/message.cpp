#include "core/base/message.h"

#include <QCoreApplication>

namespace patchbay {

Message Message::tr(const char *pattern)
{
    Message message;
    message.m_text = QString::fromUtf8(pattern);
    message.m_verbatim = false;
    return message;
}

Message Message::verbatim(QString text)
{
    Message message;
    message.m_text = std::move(text);
    return message;
}

Message Message::arg(Message value) const
{
    Message message = *this;
    message.m_arguments.push_back(std::move(value));
    return message;
}

Message Message::arg(const QString &text) const
{
    return arg(verbatim(text));
}

Message Message::arg(qint64 number) const
{
    return arg(QString::number(number));
}

Message Message::withVerbatimParts(const std::function<QString(const QString &)> &change) const
{
    if (m_verbatim)
        return verbatim(change(m_text));
    Message message = *this;
    for (Message &argument : message.m_arguments)
        argument = argument.withVerbatimParts(change);
    return message;
}

QString Message::words(bool isTranslated) const
{
    if (m_verbatim)
        return m_text;
    const QString pattern =
        isTranslated ? QCoreApplication::translate("patchbay::Message", m_text.toUtf8().constData()) : m_text;
    QString sentence;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int place = pattern[i] == u'%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : 0;
        if (place >= 1 && place <= std::ssize(m_arguments)) {
            sentence += m_arguments[place - 1].words(isTranslated);
            ++i;
        } else {
            sentence += pattern[i];
        }
    }
    return sentence;
}

bool Message::operator==(const Message &other) const = default;

} // namespace patchbay
