#include "core/connect/jsonoutline.h"

#include "core/base/bytes/rawjson.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/config/yaml/textlines.h"

#include <cstring>

namespace patchbay {
namespace {

/// Relies on the NUL that ends a QByteArray. A function that returns false has set the error.
class JsonOutliner
{
public:
    JsonOutliner(const QByteArray &text, const JsonDialect &dialect, const QList<QByteArrayView> &known)
        : m_text(text.constData(), text.size())
        , m_dialect(dialect)
        , m_known(known)
        , m_at(m_text.constData() + contentStartOf(text))
        , m_end(m_text.constData() + m_text.size())
    {}

    Result<TextNode> read()
    {
        TextNode root;
        if (!skipTrivia() || (m_at < m_end && !(readValue(&root, 0) && skipTrivia())))
            return m_error;
        if (m_at < m_end) {
            fail(Message::tr("more text follows the end of the JSON. Check the brackets."));
            return m_error;
        }
        return root;
    }

private:
    qsizetype position() const { return m_at - m_text.constData(); }

    bool fail(const Message &cause, ErrorKind kind = ErrorKind::BrokenConfig)
    {
        m_error = errorOnLine(lineAt(m_text, position()), cause, kind);
        return false;
    }

    bool failToFind(const Message &cause)
    {
        return fail(m_at < m_end ? cause : Message::tr("the file ends too early. Check the brackets and the quotes."));
    }

    bool skipTrivia()
    {
        for (;;) {
            while (*m_at == ' ' || *m_at == '\n' || *m_at == '\t' || *m_at == '\r')
                ++m_at;
            if (*m_at != '/' || (m_at[1] != '/' && m_at[1] != '*'))
                return true;
            if (!m_dialect.allowsComments)
                return fail(Message::tr("this agent does not allow comments in its config. Remove the comment."));
            if (m_at[1] == '/')
                m_at += std::strcspn(m_at, "\r\n");
            else if (const qsizetype close = m_text.indexOf("*/", position() + 2); close >= 0)
                m_at = m_text.constData() + close + 2;
            else
                return fail(Message::tr("this comment never ends. Close it with “*/”."));
        }
    }

    bool readString(QString *text)
    {
        const char *start = m_at++;
        bool hasEscapes = false;
        for (; *m_at != '"'; ++m_at) {
            if (static_cast<unsigned char>(*m_at) < ' ')
                return failToFind(
                    Message::tr("a string contains a line break or a control character. Check the quotes."));
            if (*m_at != '\\')
                continue;
            hasEscapes = true;
            ++m_at;
            const bool isCode = *m_at == 'u' && m_end - m_at > 4 && std::all_of(m_at + 1, m_at + 5, [](char digit) {
                return std::isxdigit(static_cast<unsigned char>(digit)) != 0;
            });
            if (!isCode && (*m_at == '\0' || !std::strchr("\"\\/bfnrt", *m_at)))
                return fail(Message::tr("a string contains a “\\” that starts no escape. Write it twice."));
        }
        ++m_at;
        if (text) {
            *text = hasEscapes ? RawJson::read(QByteArray(start, m_at - start)).toString()
                               : decodedValue(QByteArrayView(start + 1, m_at - 1));
        }
        return true;
    }

    bool skipDigits()
    {
        const char *start = m_at;
        while (*m_at >= '0' && *m_at <= '9')
            ++m_at;
        return m_at > start;
    }

    bool skip(char byte)
    {
        const bool isThere = *m_at == byte;
        m_at += int(isThere);
        return isThere;
    }

    bool skipWordOrNumber()
    {
        for (const char *word : {"true", "false", "null"}) {
            if (*m_at == *word && std::strncmp(m_at, word, std::strlen(word)) == 0) {
                m_at += std::strlen(word);
                return true;
            }
        }
        skip('-');
        if ((!skip('0') && !skipDigits()) || (skip('.') && !skipDigits()))
            return false;
        if (!skip('e') && !skip('E'))
            return true;
        if (!skip('+'))
            skip('-');
        return skipDigits();
    }

    /// Without a node, it only checks.
    bool readValue(TextNode *node, int depth)
    {
        const char *start = m_at;
        if (*m_at == '{' || *m_at == '[') {
            const bool isSkipped = node && depth == 1 && !m_dialect.openedKeys.contains(node->key.value(0));
            if (node)
                node->form =
                    isSkipped ? TextNode::Form::Skipped : (*m_at == '{' ? TextNode::Form::Map : TextNode::Form::List);
            if (!(isSkipped ? skipCollection() : readCollection(node, depth)))
                return false;
        } else if (!readScalar(node ? &node->text : nullptr)) {
            return false;
        }
        if (node) {
            node->valueBegin = start - m_text.constData();
            node->end = position();
        }
        return true;
    }

    bool readScalar(QString *text)
    {
        if (*m_at == '"')
            return readString(text);
        const char *start = m_at;
        if (!skipWordOrNumber())
            return failToFind(Message::tr("a value is missing or misspelt. Put text in straight double quotes."));
        if (text)
            *text = QString::fromLatin1(start, m_at - start);
        return true;
    }

    bool skipCollection()
    {
        const QByteArrayView known = m_known.value(m_skipped++);
        if (known.isEmpty() || !QByteArrayView(m_at, m_end).startsWith(known))
            return readCollection(nullptr, 1);
        m_at += known.size();
        return true;
    }

    bool readCollection(TextNode *node, int depth)
    {
        if (depth == limits::messageDepth) {
            m_error = tooDeepOnLine(lineAt(m_text, position()), limits::messageDepth);
            return false;
        }
        const char close = *m_at++ == '{' ? '}' : ']';
        if (!skipTrivia())
            return false;
        while (!skip(close)) {
            if (!readItem(node ? &node->children.emplace_back() : nullptr, close == '}', depth) || !skipComma(close))
                return false;
        }
        return true;
    }

    bool skipComma(char close)
    {
        if (!skipTrivia())
            return false;
        const char *comma = m_at;
        if (!skip(','))
            return *m_at == close || failToFind(Message::tr("a comma or a closing bracket is missing before this."));
        if (!skipTrivia())
            return false;
        if (*m_at != close || m_dialect.allowsTrailingCommas)
            return true;
        m_at = comma;
        return fail(Message::tr("this agent does not allow a comma before a closing bracket. Remove the comma."));
    }

    bool readItem(TextNode *item, bool hasKey, int depth)
    {
        if (item && ++m_nodes > limits::configNodes) {
            return fail(Message::tr("the file holds more than the limit of 1,000,000 values, counting aliases."),
                        ErrorKind::OverLimit);
        }
        if (item)
            item->begin = position();
        if (!hasKey)
            return readValue(item, depth + 1);
        if (*m_at != '"')
            return failToFind(Message::tr("a key in straight double quotes is missing."));
        if (!readString(item ? &item->key.emplace_back() : nullptr))
            return false;
        if (item)
            item->keyEnd = position();
        if (!skipTrivia())
            return false;
        if (!skip(':'))
            return failToFind(Message::tr("a colon is missing after the key."));
        return skipTrivia() && readValue(item, depth + 1);
    }

    const QByteArray m_text;
    const JsonDialect &m_dialect;
    const QList<QByteArrayView> &m_known;
    const char *m_at;
    const char *m_end;
    qsizetype m_skipped = 0;
    qsizetype m_nodes = 0;
    Error m_error;
};

} // namespace

Result<TextNode> outlineJson(const QByteArray &text, const JsonDialect &dialect, const QList<QByteArrayView> &known)
{
    return JsonOutliner(text, dialect, known).read();
}

} // namespace patchbay
