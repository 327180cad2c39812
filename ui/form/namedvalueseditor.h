#pragma once

#include "core/config/entry/serverentry.h"

#include <QWidget>

class QBoxLayout;
class QLineEdit;

namespace patchbay {

/// Rows of a name and a value, for variables or headers. A value that is a secret shows as dots until it is revealed.
class NamedValuesEditor : public QWidget
{
    Q_OBJECT

public:
    NamedValuesEditor(const QString &name, const QString &addText);

    /// Without the rows that are blank.
    NamedValues values() const;
    void setValues(const NamedValues &values);
    void setRevealed(bool revealed);
    /// Null if there is no row.
    QLineEdit *firstValueField() const { return m_rows.isEmpty() ? nullptr : m_rows.first().value; }
    /// For the rows that are added from now on.
    void setNameSuggestions(const QStringList &names) { m_suggestions = names; }

signals:
    void changed();

private:
    struct Row
    {
        QWidget *widget;
        QLineEdit *name;
        QLineEdit *value;
    };

    Row addRow(const QString &name, const QString &value);
    void removeRow(QWidget *widget);
    void updateEchoModes();

    QBoxLayout *m_layout;
    QWidget *m_add;
    QList<Row> m_rows;
    QStringList m_suggestions;
    bool m_revealed = false;
};

} // namespace patchbay
