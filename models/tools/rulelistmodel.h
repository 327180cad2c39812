#pragma once

#include "models/common/serverstore.h"

#include <QAbstractListModel>

namespace patchbay {

/// One server's filter rules with their match counts. Unused rules come first, then patterns.
class RuleListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    struct Rule
    {
        QString text;
        bool idle = false;                  ///< An `exclude` rule, ignored because there is an `include`.
        std::optional<qsizetype> matches{}; ///< Nothing while the tools are unknown.

        bool isUnused() const { return !idle && matches == 0; }
    };

    explicit RuleListModel(ServerStore &store, QObject *parent = nullptr);

    void showServer(const QString &name);
    const QList<Rule> &rules() const { return m_rules; }
    bool isAllowlist() const { return m_filter.include.has_value(); }
    static QString modeName(bool isAllowlist);
    /// "12", "unused" or "ignored".
    static QString remark(const Rule &rule);
    static QString explanation(const Rule &rule);

    void drop(const QList<int> &rows);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rules.size()); }
    QVariant data(const QModelIndex &index, int role) const override;

private:
    void reload();

    ServerStore &m_store;
    QString m_server;
    ToolFilter m_filter;
    ToolList m_tools;
    QList<Rule> m_rules;
};

} // namespace patchbay
