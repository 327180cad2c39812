#pragma once

#include "models/agents/connectionstore.h"
#include "models/secrets/variablemodel.h"
#include "ui/widgets/page.h"
#include "ui/widgets/tableview.h"

class QLabel;
class QPushButton;
class QSortFilterProxyModel;

namespace patchbay {

class ElidedLabel;
class EmptyState;

/// The variables that servers use and those in `.env`. A value is fetched only when the user asks for it, and is
/// forgotten when another row or page is shown.
class SecretsPage : public Page
{
    Q_OBJECT

public:
    explicit SecretsPage(ConnectionStore &connections);

    QWidget *content() const override;

private:
    QLineEdit *search() const override { return m_search; }

    void connectTable();
    void refresh();
    void showCurrent();
    std::optional<VariableInfo> current() const;
    QStringList usesOutsideServers(const VariableInfo &variable) const;
    void fetchValue(std::function<void(const QString &)> next);
    void toggleValue();
    void hideValue();
    void confirmRemoval();

    ConnectionStore &m_connections;
    ServerStore &m_store;
    VariableModel *m_model;
    QSortFilterProxyModel *m_filter;
    ElidedLabel *m_countLine;
    QLineEdit *m_search;
    QPushButton *m_add;
    TableView *m_table;
    EmptyState *m_emptyState = nullptr;
    QWidget *m_footer = nullptr;
    ElidedLabel *m_name;
    QLineEdit *m_value;
    QLabel *m_note;
    QPushButton *m_reveal;
    QPushButton *m_copy;
    QPushButton *m_set;
    QPushButton *m_remove;
    QPointer<Request> m_valueRequest;
    bool m_isRevealed = false;
};

} // namespace patchbay
