#pragma once

#include "core/base/bytes/sharedbytes.h"
#include "core/base/json.h"

#include <QList>

#include <vector>

namespace patchbay {

/// A JSON value as the text that it arrived in, so that passing it on changes no number and no escape. It is valid and
/// on one line, or else absent. Its parts share its bytes, and finding one takes time in proportion to its size.
class RawJson
{
public:
    RawJson() = default;

    /// As scanJson() checks and repairs it.
    static Result<RawJson> scan(const SharedBytes &text);
    /// Absent if it is no JSON. For text that was checked when it came in.
    static RawJson read(const QByteArray &text);
    static RawJson of(const Json &value);
    static RawJson string(const QString &text);
    static RawJson number(qint64 value) { return RawJson(QByteArray::number(value)); }
    static RawJson array(const QList<RawJson> &items);

    const SharedBytes &bytes() const { return m_text; }
    QByteArrayView text() const { return m_text.view(); }
    QByteArray toByteArray() const { return m_text.toByteArray(); }
    qsizetype size() const { return m_text.size(); }

    bool exists() const { return size() > 0; }
    /// Absent counts as null.
    bool isNull() const { return !exists() || first() == 'n'; }
    bool isTrue() const { return first() == 't'; }
    bool isBoolean() const { return isTrue() || first() == 'f'; }
    bool isNumber() const { return first() == '-' || (first() >= '0' && first() <= '9'); }
    bool isString() const { return first() == '"'; }
    bool isArray() const { return first() == '['; }
    bool isObject() const { return first() == '{'; }
    /// Whether it is this string, however that is escaped.
    bool is(std::string_view string) const;
    /// Whether these bytes occur in its text. A quick way to rule out a member at any depth.
    bool mentions(std::string_view bytes) const;

    /// Each gives an empty string or zero for a value of another type.
    QString toString() const;
    std::string toStdString() const;
    double toDouble() const { return isNumber() ? text().toDouble() : 0; }
    /// What a tree cannot hold is repaired, as by forStrictReaders().
    Json toJson() const;
    /// With JsonRepair::Strict.
    RawJson forStrictReaders() const;
    /// For a reader: over several lines, and with characters in place of their `\u` escapes.
    QByteArray indented() const;

    /// Absent if there is no such member. Of two with one key, the last counts.
    RawJson operator[](std::string_view key) const;
    /// None unless it is an array.
    QList<RawJson> items() const;

    bool operator==(const RawJson &other) const { return text() == other.text(); }

private:
    friend class RawObject;
    explicit RawJson(SharedBytes checked)
        : m_text(std::move(checked))
    {}

    char first() const { return exists() ? text().front() : '\0'; }

    SharedBytes m_text;
};

/// A JSON object that is split into its members, which can be replaced without touching the others.
class RawObject
{
public:
    struct Member
    {
        RawJson key;
        RawJson value;
    };

    RawObject() = default;
    /// Empty unless `json` is an object.
    explicit RawObject(const RawJson &json);
    static RawObject of(const Json &object) { return RawObject(RawJson::of(object)); }

    const std::vector<Member> &members() const { return m_members; }
    bool isEmpty() const { return m_members.empty(); }
    /// Absent if there is no such member. Of two with one key, the last counts.
    RawJson operator[](std::string_view key) const;
    bool contains(std::string_view key) const { return (*this)[key].exists(); }

    /// An absent value removes the member. `key` has no character that JSON would escape.
    void set(std::string_view key, const RawJson &value);
    void append(Member member);
    /// Whether there was one.
    bool remove(std::string_view key);

    /// About the size of its text.
    qsizetype size() const;
    /// The original text, unless a member has changed.
    RawJson toRaw() const;

private:
    std::vector<Member> m_members;
    RawJson m_original;
};

} // namespace patchbay
