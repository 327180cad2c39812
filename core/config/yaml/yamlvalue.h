#pragma once

#include "core/base/clock.h"

#include <QList>
#include <QSharedDataPointer>
#include <QString>

#include <optional>

namespace patchbay {

/// What a piece of YAML means, with aliases and merge keys resolved. A scalar keeps the text that was typed, so that
/// `007` stays `007`. Copies are cheap.
class YamlValue
{
public:
    enum class Kind : quint8 { Null, Boolean, Number, Date, Text, List, Map };

    YamlValue() = default;
    static YamlValue text(const QString &text) { return scalar(Kind::Text, text); }
    static YamlValue boolean(bool value) { return scalar(Kind::Boolean, value ? "true" : "false"); }
    /// An unquoted scalar, typed as YAML 1.1 types it.
    static YamlValue plain(const QString &text);
    static YamlValue list(const QList<YamlValue> &items = {});
    static YamlValue map();
    /// The keys must differ, and there must be an item for each.
    static YamlValue map(const QStringList &keys, const QList<YamlValue> &items);

    Kind kind() const { return m_kind; }
    bool isNull() const { return m_kind == Kind::Null; }
    bool isList() const { return m_kind == Kind::List; }
    bool isMap() const { return m_kind == Kind::Map; }
    bool isScalar() const { return !isList() && !isMap(); }

    /// A scalar as typed. Empty for null.
    QString toText() const { return isNull() ? QString() : m_text; }
    /// Booleans, numbers, and the words `true yes on` and `false no off` in any case, quoted or not.
    std::optional<bool> toBool() const;
    std::optional<double> toNumber() const;
    /// A number of seconds above zero, cut to what a timer can wait.
    std::optional<Duration> toDuration() const;

    /// A list's items, or a map's values in the order of keys().
    const QList<YamlValue> &items() const;
    const QStringList &keys() const;
    bool contains(const QString &key) const { return keys().contains(key); }
    /// Null if there is no such key, or this is no map.
    YamlValue operator[](const QString &key) const { return items().value(keys().indexOf(key)); }

    /// The value under those nested keys, if there is one.
    std::optional<YamlValue> find(const QStringList &path) const;
    /// The same, but null if there is none.
    YamlValue at(const QStringList &path) const { return find(path).value_or(YamlValue()); }
    /// A copy with that value there. Nothing removes the last key, and the maps that this leaves empty.
    YamlValue with(const QStringList &path, const std::optional<YamlValue> &value) const;

    /// These turn anything that is no map into one.
    void set(const QString &key, const YamlValue &value);
    void append(const QString &newKey, const YamlValue &value);

    void remove(const QString &key);
    void rename(const QString &key, const QString &newKey);

    /// Where it was written, from 1; for a map's value, where its key was. 0 if it comes from no file.
    int line() const { return m_line; }
    void setLine(int line) { m_line = line; }

    /// Whether this map takes keys from another through `<<`. Removing one of its keys may then uncover another value.
    bool inherits() const { return m_inherits; }
    void setInherits() { m_inherits = true; }

    /// Compares meaning: neither the order of a map's keys nor lines count.
    bool operator==(const YamlValue &other) const;
    /// Whether this is `earlier` to the letter and in the same order, with every part of it `lines` further down.
    bool isMovedFrom(const YamlValue &earlier, int lines) const;

private:
    struct Members;

    static YamlValue scalar(Kind kind, const QString &text);

    QString m_text;
    QSharedDataPointer<Members>
        m_members; ///< Null for a scalar. Most values are scalars, and their size sets the cost of a parse.
    int m_line = 0;
    Kind m_kind = Kind::Null;
    bool m_inherits = false;
};

struct YamlValue::Members : QSharedData
{
    QStringList keys;
    QList<YamlValue> items;
};

} // namespace patchbay
