#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace patchbay {

/// A sentence that has not been translated yet: its English pattern and its arguments. The engine makes messages, and
/// the client shows them in its own language. rewordings.h keeps their ids stable.
class Message
{
public:
    Message() = default;

    /// Named tr so that lupdate collects the pattern, under the context "Message".
    static Message tr(const char *pattern);
    /// Text from a server, a config or a user. It is never translated, and a "%1" in it stays text.
    static Message verbatim(QString text);

    /// Supplies the next of %1 to %9.
    [[nodiscard]] Message arg(Message value) const;
    [[nodiscard]] Message arg(const QString &text) const;
    [[nodiscard]] Message arg(qint64 number) const;

    /// A copy with every verbatim part passed through `change`.
    [[nodiscard]] Message withVerbatimParts(const std::function<QString(const QString &)> &change) const;

    bool isVerbatim() const { return m_verbatim; }
    /// The pattern, or the verbatim text.
    const QString &text() const { return m_text; }
    const std::vector<Message> &arguments() const { return m_arguments; }

    bool isEmpty() const { return m_text.isEmpty(); }
    /// For the user, in their language.
    QString toString() const { return words(true); }
    /// For programs, models and files.
    QString toEnglish() const { return words(false); }

    bool operator==(const Message &other) const;

private:
    QString words(bool isTranslated) const;

    QString m_text;
    std::vector<Message> m_arguments;
    bool m_verbatim = true;
};

} // namespace patchbay
